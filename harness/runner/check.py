"""ticproof check"""
import base64
from argparse import Namespace
from pathlib import Path

from batch import run_cases, select
from errors import BadInput
from files import can_write_in
from result import FORMAT, Result, Run
from suite import Case, folder_name, load_suite
from terminal import print_result
from verdict import exit_status, vet_outputs, write_outputs

PICTURE_ROLES = ("expected", "actual", "difference")


def keep_renderers(cases: list[Case], wanted: list[str]) -> list[Case]:
    unused = set(wanted) - {name for case in cases for view in case.views
                            for name in view.renderers()}
    if unused:
        raise BadInput(f"no case is drawn by {', '.join(sorted(unused))}")
    return [case._replace(views=[view for view in case.views if view.renderers() <= set(wanted)])
            for case in cases]


def remove_old_pictures(folder: Path) -> None:
    for role in PICTURE_ROLES:
        for picture in folder.glob(f"*-[0-9]*-{role}.png"):
            picture.unlink()


def embed_pictures(result: Result, folder: Path) -> None:
    """A report may be made on another machine, from the JSON alone."""
    for entry in result["details"]["pictures"]:
        entry["png"] = {role: base64.b64encode((folder / entry[role]).read_bytes()).decode()
                        for role in PICTURE_ROLES if role in entry}


def check(given: Namespace) -> int:
    vet_outputs(given)
    suite = load_suite(given.suite)
    everywhere = select(suite, given.case)
    if given.renderers is not None:
        everywhere = keep_renderers(everywhere, given.renderers)
    cases = everywhere[given.shard[0] - 1::given.shard[1]]
    if given.list:
        print(*(case.name for case in cases), sep="\n")
        return 0
    pictures: Path = given.pictures or given.report or Path("ticproof-failures")
    writable = bool(given.scheduler) or can_write_in(pictures)

    def prepare(case: Case) -> list[str]:
        folder = pictures.absolute() / folder_name(case.name)
        wanted = writable and bool(case.golden)
        if wanted and folder.is_dir():
            remove_old_pictures(folder)
        return ["--stress"] * given.stress + [f"--pictures={folder}"] * wanted

    def take(result: Result) -> None:
        if result["details"].get("pictures"):
            folder = pictures / folder_name(result["name"])
            result["details"]["picture_folder"] = str(folder)
            if given.report or given.json:
                embed_pictures(result, folder)
        elif not writable and result["details"].get("differences"):
            result["details"]["notes"].append(f"no pictures: {pictures} cannot be written to")
        print_result(result, str(suite.path), given.verbose)

    results = run_cases(suite, cases, given, prepare, take)
    write_outputs(Run(format=FORMAT, suite=str(suite.path), shard=list(given.shard),
                      names=[case.name for case in everywhere], cases=results), given)
    if everywhere and not cases:
        print("this shard has no cases")
        return 0
    return exit_status(results, given.skip_status)
