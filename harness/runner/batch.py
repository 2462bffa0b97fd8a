"""Choosing a suite's cases, and running each in a process of its own."""
from argparse import Namespace
from collections.abc import Callable, Generator
from contextlib import closing
from fnmatch import fnmatchcase
from tempfile import TemporaryDirectory

from errors import BadInput
from local import run_locally
from process import Ending, Job
from result import Result, judge
from suite import Case, Suite
from terminal import Progress


def select(suite: Suite, patterns: list[str]) -> list[Case]:
    names = {case.name for case in suite.cases}
    chosen: set[str] = set() if patterns else names
    for pattern in patterns:
        wanted = pattern.casefold()
        matches = ({name for name in names if name.casefold() == wanted}
                   or {name for name in names if fnmatchcase(name.casefold(), wanted)})
        if not matches:
            raise BadInput(f"{suite.path} has no case {pattern}")
        chosen |= matches
    return [case for case in suite.cases if case.name in chosen]


def make_job(suite: Suite, case: Case, extra: list[str], threads: int, given: Namespace) -> Job:
    options = [*case.options, *extra]
    for view in case.views:
        options += [f"--renderer={view.renderer}", *view.options]
    options += [f"--golden={case.golden}"] if case.golden else []
    timeout = given.timeout or case.timeout
    options += ([f"--threads={threads}", f"--timeout={timeout}"] if case.command == "case"
                else ["--json"])
    return [*given.program, case.command, *options], str(suite.path.absolute().parent), timeout


def run_sharing_hashes(jobs: list[Job], cases: list[Case],
                       width: int) -> Generator[tuple[int, Ending], None, None]:
    """An IWAD takes longer to hash than a short demo takes to play."""
    with TemporaryDirectory(prefix="ticproof-") as folder:
        for (command, _, _), case in zip(jobs, cases):
            command += [f"--shared-hashes={folder}"] * (case.command == "case")
        yield from run_locally(jobs, width)


def run_cases(suite: Suite, cases: list[Case], given: Namespace,
              extra_options: Callable[[Case], list[str]],
              take: Callable[[Result], None]) -> list[Result]:
    """Passes each result to `take` as it comes, and returns them all in the suite's order."""
    scheduler = getattr(given, "scheduler", None)
    threads = 1 if scheduler else min(256, -(-given.jobs // max(1, len(cases))))
    jobs = [make_job(suite, case, extra_options(case), threads, given) for case in cases]
    if scheduler:
        from cluster import run_on_cluster
        endings = run_on_cluster(jobs, scheduler)
    else:
        endings = run_sharing_hashes(jobs, cases, given.jobs)
    results: dict[int, Result] = {}
    progress = Progress(len(cases))
    try:
        progress.show()
        with closing(endings):
            for index, ending in endings:
                result = results[index] = judge(cases[index].name, cases[index].line, ending)
                if result["verdict"] == "skip" and given.skips_fail:
                    result["verdict"] = "fail"
                    result["messages"].append("it cannot run, and --skips-fail is given")
                progress.write("")
                take(result)
                progress.count(result)
    finally:
        progress.write("")
    return [results[index] for index in range(len(cases))]
