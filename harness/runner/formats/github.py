"""GitHub Actions' workflow commands, which put each failure beside its case in the suite."""
from result import Run
from text import printable


def escape_data(text: str) -> str:
    return printable(text).replace("%", "%25")


def escape_property(text: str) -> str:
    return escape_data(text).replace(":", "%3A").replace(",", "%2C")


def annotations(run: Run) -> str:
    return "".join(
        f"::{'warning' if case['verdict'] == 'skip' else 'error'} "
        f"file={escape_property(run['suite'])},line={case['line']},"
        f"title={escape_property(case['name'])}::{'%0A'.join(map(escape_data, case['messages']))}\n"
        for case in run["cases"] if case["verdict"] != "pass")
