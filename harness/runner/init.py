"""ticproof init"""
import json
import os
import shlex
from argparse import Namespace
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import keys
from arguments import SUITE
from errors import BadInput
from files import write_whole
from keys import Table
from survey import Survey, ask
from text import counted, printable

# A recording may run on a little into the next map. Any longer is what a desync looks like.
MAX_TAIL_TICS = 20 * 35
ANY_EXIT: Table = {"expect": {"exit": "any"}}


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)  # for these values, JSON is TOML


def table_text(table: Table) -> str:
    return "".join(f"{key} = {as_toml(value)}\n" for key, value in table.items() if value != [])


def game_keys(survey: Survey, path: Path, given: Namespace) -> Table:
    pwads = ([Path(os.path.relpath(file, survey.folder)) for file in given.file] if given.file
             else survey.pwads_for(path))
    return {"file": list(map(str, pwads)), "deh": list(map(str, survey.patches_for(path, pwads)))}


def outcome(survey: Survey, case: Table) -> Table:
    """What the demo achieves today. One that ends lost in a map is expected to exit, and fails."""
    options = keys.to_options({"iwad": survey.iwad} | case, keys.GAME_KEYS | keys.PLAY_KEYS)
    try:
        run = ask(survey.program, survey.folder, "replay", *options)
    except BadInput:
        return ANY_EXIT  # the check will report this, and the other demos still deserve theirs
    levels = run["levels"]
    exited = [level for level in levels if level["ending"] != "unfinished"]
    if not levels:
        return ANY_EXIT
    if not exited or exited != levels and run["tics"] - run["last_exit_tic"] > MAX_TAIL_TICS:
        return {"expect": {"exit": levels[-1]["map"]}}
    last = exited[-1]
    wanted = {last["ending"].replace(" ", "-"): last["map"], "time": last["time"]}
    return {"expect": wanted | {score: last[score][0] for score in ("kills", "items", "secrets")}}


def demo_cases(survey: Survey, given: Namespace) -> list[Table]:
    cases: list[Table] = [
        {"name": printable(str(demo.with_suffix(""))), **game_keys(survey, demo, given),
         "demo": str(demo)} for demo in survey.demos]
    uses = Counter(case["name"].casefold() for case in cases)
    for number, case in enumerate(cases, 1):
        case["name"] += f" ({number})" if uses[case["name"].casefold()] > 1 else ""
    if not given.outcome:
        return cases
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        outcomes = pool.map(partial(outcome, survey), cases)
        return [case | wanted for case, wanted in zip(cases, outcomes)]


def wad_cases(survey: Survey, given: Namespace) -> list[Table]:
    """Each set of WADs that has maps is inspected once."""
    cases: dict[tuple[str, ...], Table] = {}
    for wad in given.file or filter(survey.maps_in, survey.pwads):
        game = game_keys(survey, wad, given)
        cases.setdefault(tuple(game["file"]),
                         {"name": printable(f"inspect {wad}"), **game, "inspect": True})
    return list(cases.values())


def warn_of_unused(survey: Survey, cases: list[Table]) -> None:
    used = {file for case in cases if "demo" in case for file in case["file"] + case["deh"]}
    for path in survey.pwads + survey.patches:
        if survey.demos and str(path) not in used:
            print(printable(f"warning: no demo is played with {path}"))
    for path in survey.other_iwads:
        print(printable(f"warning: {path} is left out, since it is marked as an IWAD"))


def init(given: Namespace) -> int:
    path: Path = given.folder / SUITE
    if path.exists():
        raise BadInput(f"{path} is already there; edit it, or remove it first")
    iwad = given.iwad
    if iwad and os.path.exists(iwad):
        iwad = iwad if os.path.isabs(iwad) else os.path.relpath(iwad, given.folder)
    for file in given.file or []:
        if not file.is_file():
            raise BadInput(f"there is no file {file}")
    survey = Survey(given.folder, iwad, given.program)
    ask(survey.program, survey.folder, "inspect", f"--iwad={survey.iwad}")  # refuses a bad IWAD
    cases = demo_cases(survey, given) + ([] if given.outcome else wad_cases(survey, given))
    if not cases:
        raise BadInput(f"{given.folder} holds no demos (.lmp) or PWADs with maps")
    defaults: Table = (
        {"golden": False, "fail-on": ["demo-without-end", "demo-ends-in-tic"]} if given.outcome
        else {"golden": "golden", "renderers": given.renderers, "limits": True})
    tables = [{"iwad": survey.iwad} | defaults, *cases]
    try:
        write_whole(path, "\n[[case]]\n".join(map(table_text, tables)))
    except UnicodeEncodeError as error:
        line = error.object[:error.end].splitlines()[-1]
        raise BadInput(f"a file's name is not UTF-8, so a suite cannot hold it: {line}") from None
    if not given.file:
        warn_of_unused(survey, cases)
    print(printable(f"wrote {path} with {counted(len(cases), 'case')}; next, run ticproof "
                    f"{'check' if given.outcome else 'bless'} {shlex.quote(str(given.folder))}"))
    return 0
