"""One HTML page that needs no other file."""
from pathlib import Path
from typing import Any

from formats import figures
from formats.markup import Markup, tag
from result import VERDICTS, Result, Run, describe_finding, tally, went_wrong
from terminal import can_be_blessed, reproduction
from text import counted

MAX_FINDINGS = 200
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
SLIDE = Markup("addEventListener('input', ({target}) =>"
               " target.parentNode.style.setProperty('--split', target.value + '%'))")


def bullets(lines: list[str], kind: str) -> list[Markup]:
    return [tag("ul", *(tag("li", line) for line in lines), class_=kind)] if lines else []


def levels_table(levels: list[dict[str, Any]]) -> Markup:
    scores = ("kills", "items", "secrets")
    rows = ([level["map"], level["ending"], level["time"],
             *(f"{level[score][0]}/{level[score][1]}" for score in scores)] for level in levels)
    head = tag("tr", *(tag("th", name) for name in ("map", "ending", "time", *scores)))
    return tag("table", head, *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))


def commands(result: Result, suite: str) -> Markup:
    offered = [("Reproduce it", "check")] + [("Accept it", "bless")] * can_be_blessed(result)
    return tag("dl", *(part for title, command in offered for part in (
        tag("dt", title), tag("dd", tag("code", reproduction(suite, result["name"], command))))))


def evidence(details: dict[str, Any]) -> list[Markup]:
    parts = [figures.frames(entry) for entry in details.get("pictures", [])]
    if any(track["first"] or track["tolerated"] for track in details.get("tracks", [])):
        parts.append(figures.timeline(details["tracks"], details["tics"]))
    if details.get("overview"):
        parts.append(figures.overview(details["overview"]))
    if details.get("limits"):
        parts.append(tag("div", *map(figures.limit_plot, details["limits"]), class_="limits"))
    if details.get("levels"):
        parts.append(levels_table(details["levels"]))
    return parts


def case_section(result: Result, suite: str) -> Markup:
    details = result["details"]
    findings = details.get("findings", [])
    warnings = [describe_finding(finding) for finding in findings[:MAX_FINDINGS]]
    if len(findings) > MAX_FINDINGS:
        warnings.append(f"and {len(findings) - MAX_FINDINGS} more, which --json lists")
    asides = [*details.get("notes", []), *[counted(len(findings), "finding")] * bool(findings)]
    heading = tag("summary", tag("span", VERDICTS[result["verdict"]], class_="verdict"),
                  tag("b", result["name"]), tag("small", "; ".join(asides)))
    return tag("details", heading, *bullets(result["messages"], "messages"),
               *[commands(result, suite)] * went_wrong(result), *evidence(details),
               *bullets(warnings, "findings"), class_=result["verdict"],
               **({} if result["verdict"] == "pass" else {"open": ""}))


def html_report(run: Run) -> str:
    cases = sorted(run["cases"], key=lambda case: list(VERDICTS).index(case["verdict"]))
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    head = tag("head", tag("meta", charset="utf-8"),
               tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
               tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
               tag("title", f"ticproof: {tally(cases)}"), tag("style", Markup(style)))
    body = tag("body", tag("h1", tally(cases)), tag("p", "ticproof check ", run["suite"]),
               *(case_section(case, run["suite"]) for case in cases), tag("script", SLIDE))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"
