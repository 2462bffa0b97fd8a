"""ticproof merge"""
import json
from argparse import Namespace
from pathlib import Path

from errors import BadInput
from result import FORMAT, Run
from terminal import print_result
from verdict import exit_status, vet_outputs, write_outputs


def load_run(path: Path) -> Run:
    try:
        run: Run = json.loads(path.read_bytes())
    except ValueError as error:
        raise BadInput(f"{path} is not JSON: {error}") from None
    if not isinstance(run, dict) or run.keys() != Run.__required_keys__ or run["format"] != FORMAT:
        raise BadInput(f"{path} is not what this release's check --json writes")
    return run


def join(paths: list[Path]) -> Run:
    runs = [load_run(path) for path in paths]
    first, shards = runs[0], runs[0]["shard"][1]
    for path, run in zip(paths, runs):
        if run["names"] != first["names"] or run["shard"][1] != shards:
            raise BadInput(f"{path} and {paths[0]} are not shards of one run")
    for number in range(1, shards + 1):
        copies = sum(run["shard"][0] == number for run in runs)
        if copies != 1:
            raise BadInput(f"shard {number}/{shards} is {'given twice' if copies else 'missing'}")
    results = {case["name"]: case for run in runs for case in run["cases"]}
    lost = [name for name in first["names"] if name not in results]
    if lost:
        raise BadInput(f"no shard has a result for {lost[0]}")
    return Run(format=FORMAT, suite=first["suite"], shard=[1, 1], names=first["names"],
               cases=[results[name] for name in first["names"]])


def merge(given: Namespace) -> int:
    vet_outputs(given)
    run = join(given.results)
    for result in run["cases"]:
        print_result(result, run["suite"], given.verbose)
    write_outputs(run, given)
    return exit_status(run["cases"])
