"""What became of a case, and of a whole run. Both are kept as JSON."""
import json
import signal
from collections import Counter
from typing import Any, TypedDict

from process import Ending

FORMAT = 1
VERDICT_OF_STATUS = {0: "pass", 1: "fail", 2: "error", 77: "skip"}
VERDICTS = {"fail": "failed", "error": "had bad input", "crash": "crashed", "timeout": "timed out",
            "skip": "skipped", "pass": "passed"}
MAX_MESSAGE_LINES = 40


class Result(TypedDict):
    name: str
    line: int
    verdict: str
    seconds: float
    messages: list[str]  # why it did not pass
    details: dict[str, Any]  # what `ticproof case` printed


class Run(TypedDict):
    format: int
    suite: str
    shard: list[int]
    names: list[str]  # of the cases in every shard
    cases: list[Result]


def went_wrong(result: Result) -> bool:
    return result["verdict"] not in ("pass", "skip")


def tally(cases: list[Result]) -> str:
    counts = Counter(case["verdict"] for case in cases)
    return ", ".join(f"{counts[verdict]} {word}" for verdict, word in VERDICTS.items()
                     if counts[verdict]) or "no cases"


def describe_finding(finding: dict[str, Any]) -> str:
    when = f" at tic {finding['tic']}" if "tic" in finding else ""
    return f"{finding['kind']}{when}: {finding['message']}"


def parse_details(output: str) -> dict[str, Any] | None:
    try:
        details = json.loads(output)
    except ValueError:
        return None
    return details if isinstance(details, dict) else None


def judge(name: str, line: int, ending: Ending) -> Result:
    status, output, errors, seconds = ending
    details = parse_details(output)
    messages = [message.removeprefix("ticproof: ") for message in errors.splitlines()]
    verdict = "timeout" if status is None else VERDICT_OF_STATUS.get(status, "crash")
    if verdict in ("pass", "fail") and details is None:
        verdict = "crash"
    if status is None:
        messages = [f"it was stopped after {seconds:.0f} s; the key timeout allows more"]
    elif verdict == "crash":
        messages.append(f"it was ended by a signal: {signal.strsignal(-status)}" if status < 0
                        else f"it exited with status {status}")
    elif verdict == "error":
        messages = messages[-1:]
    elif details is not None:
        reasons = details.get("failures", []) + details.get("differences", [])
        messages = [] if verdict == "pass" else reasons or messages
    return Result(name=name, line=line, verdict=verdict, seconds=round(seconds, 3),
                  messages=messages[-MAX_MESSAGE_LINES:], details=details or {})
