"""The end of a run: the files that were asked for, a last line, and the exit status."""
import json
from argparse import Namespace
from pathlib import Path

from errors import BadInput
from files import can_write_in, write_whole
from result import Result, Run, tally

STATUS_OF_VERDICT = {"pass": 0, "skip": 0, "fail": 1, "timeout": 1, "error": 2, "crash": 3}
INPUT_SUFFIXES = (".toml", ".wad", ".lmp", ".deh")


def exit_status(cases: list[Result], skip_status: int = 1) -> int:
    print(tally(cases))
    if all(case["verdict"] == "skip" for case in cases):
        print("nothing ran, so nothing is proved")
        return skip_status if cases else 1
    return max(STATUS_OF_VERDICT[case["verdict"]] for case in cases)


def vet_outputs(given: Namespace) -> None:
    """Before the run, which may be long. `check --json ticproof.toml` is an easy slip."""
    page = given.report and given.report / "index.html"
    paths: list[Path] = [path for path in (given.json, given.junit, given.csv, page) if path]
    for path in paths:
        if path.suffix.lower() in INPUT_SUFFIXES:
            raise BadInput(f"results will not be written to {path}, which is named like an input")
        if path.is_dir():
            raise BadInput(f"cannot write {path}: it is a folder")
        is_device = path.exists() and not path.is_file()
        if not is_device and not can_write_in(path.resolve().parent):
            raise BadInput(f"cannot write {path}: {path.parent} is not a folder that can be "
                           "written to")


def write_outputs(run: Run, given: Namespace) -> None:
    """Each format is loaded only when it is wanted, as most runs take less time than that."""
    if given.json:
        write_whole(given.json, json.dumps(run) + "\n")
    if given.junit:
        from formats.junit import junit_xml
        write_whole(given.junit, junit_xml(run))
    if given.csv:
        from formats.rows import csv_rows
        write_whole(given.csv, csv_rows(run))
    if given.report:
        from formats.report import html_report
        write_whole(given.report / "index.html", html_report(run))
    if given.github:
        from formats.github import annotations
        print(annotations(run), end="")
