"""A row for each demo, as CSV."""
import csv
import io

from result import Result, Run
from text import printable

SCORES = ("kills", "items", "secrets")
COLUMNS = ["case", "verdict", "demo", "version", "skill", "players", "tics", "levels", "endings",
           "times", *(column for score in SCORES for column in (score, f"max_{score}")),
           "overflows", "message"]


def as_cell(text: str) -> str:
    """A spreadsheet would take these for a formula."""
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + printable(text)


def row(result: Result) -> dict[str, str]:
    details = result["details"]
    cells = {key: details[key] for key in COLUMNS[2:7] if key in details}
    cells |= {"case": result["name"], "verdict": result["verdict"],
              "message": "; ".join(result["messages"])}
    if "levels" in details:
        for column, key in (("levels", "map"), ("endings", "ending"), ("times", "time")):
            cells[column] = "; ".join(level[key] for level in details["levels"])
        for score in SCORES:
            cells[score] = sum(level[score][0] for level in details["levels"])
            cells[f"max_{score}"] = sum(level[score][1] for level in details["levels"])
    cells["overflows"] = "; ".join(
        finding["kind"] + (f" at tic {finding['tic']}" if "tic" in finding else "")
        for finding in details.get("findings", [])
        if finding["kind"].endswith(("-overflow", "-limit")))
    return {column: as_cell(str(value)) for column, value in cells.items()}


def csv_rows(run: Run) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows(map(row, run["cases"]))
    return text.getvalue()
