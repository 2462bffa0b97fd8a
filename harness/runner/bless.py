"""ticproof bless"""
import shlex
from argparse import Namespace
from collections import Counter
from pathlib import Path

from batch import run_cases, select
from result import Result
from suite import Suite, load_suite
from terminal import print_entry
from verdict import STATUS_OF_VERDICT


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


def print_change(result: Result) -> None:
    happened, details = what_happened(result), result["details"]
    if happened == "new":
        print_entry(happened, result["name"], details["notes"])
    elif happened == "changed":
        print_entry(happened, result["name"], details["differences"] + details["notes"])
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
        print_entry("stale", str(golden), ["no case of this suite has it, so you may delete it"])
    counts = Counter(map(what_happened, results))
    print(", ".join(f"{count} {word}" for word, count in sorted(counts.items()))
          or "no case has a golden")
    if results and counts["skipped"] == len(results):
        return 1
    return max((STATUS_OF_VERDICT[result["verdict"]] for result in results), default=0)
