"""ticproof bless"""
import shlex
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Any

from batch import run_cases, select
from result import Result, describe_finding
from suite import Suite, load_suite
from terminal import print_entry
from text import counted
from verdict import STATUS_OF_VERDICT

CAMERA_DEMO_NAME = "cameras"


def stale_goldens(suite: Suite) -> list[Path]:
    """Those beside the suite's own that no case has."""
    used = {suite.path.parent / case.golden for case in suite.cases if case.golden}
    homes = {golden.parent for golden in used}
    return sorted({text.parent for home in homes for text in home.glob("*/hashes.txt")} - used)


def what_happened(result: Result) -> str:
    if result["verdict"] != "pass":
        return "skipped" if result["verdict"] == "skip" else "not blessed"
    details = result["details"]
    return "new" if details["new"] else "changed" if details["differences"] else "unchanged"


def doubts(details: dict[str, Any]) -> list[str]:
    """A golden of the wrong WAD, or of a desync, would pass from now on."""
    lines = [f"warning: {describe_finding(finding)}" for finding in details["findings"]
             if finding["kind"] == "unused-maps"]
    if not details["last_exit_tic"] and details["demo"] != CAMERA_DEMO_NAME:
        lines.append(f"it reaches no exit in its {counted(details['tics'], 'tic')}")
    return lines


def print_change(result: Result) -> None:
    happened, details = what_happened(result), result["details"]
    if happened == "new":
        print_entry(happened, result["name"], details["notes"] + doubts(details))
    elif happened == "changed":
        print_entry(happened, result["name"],
                    details["differences"] + details["notes"] + doubts(details))
    elif happened != "unchanged":
        print_entry(result["verdict"].upper(), result["name"],
                    details.get("failures") or result["messages"])


def bless(given: Namespace) -> int:
    suite = load_suite(given.suite)
    cases = [case for case in select(suite, given.case) if case.golden]
    options = ["--bless", *([f"--reference={shlex.join(given.reference)}"]
                            if given.reference else [])]
    results = run_cases(suite, cases, given, lambda case: options, print_change)
    for golden in stale_goldens(suite):
        print_entry("stale", str(golden),
                    ["no case of this suite has it; delete it unless another suite does"])
    counts = Counter(map(what_happened, results))
    print(", ".join(f"{count} {word}" for word, count in sorted(counts.items()))
          or "no case has a golden")
    if results and counts["skipped"] == len(results):
        return 1
    return max((STATUS_OF_VERDICT[result["verdict"]] for result in results), default=0)
