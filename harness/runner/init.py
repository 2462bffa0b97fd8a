"""ticproof init"""
import json
import os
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
    """What the demo achieves today. One that exits no map is expected to, and so fails."""
    options = keys.to_options({"iwad": survey.iwad} | case, keys.GAME_KEYS | keys.PLAY_KEYS)
    try:
        levels = ask(survey.program, survey.folder, "replay", *options)["levels"]
    except BadInput:
        return {}  # the check will report this, and the other demos still deserve theirs
    exited = [level for level in levels if level["ending"] != "unfinished"]
    if not exited:
        return {"expect": {"exit": levels[0]["map"]}}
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


def init(given: Namespace) -> int:
    path: Path = given.folder / SUITE
    if path.exists():
        raise BadInput(f"{path} is already there; edit it, or remove it first")
    iwad = given.iwad
    if iwad and os.path.exists(iwad):
        iwad = iwad if os.path.isabs(iwad) else os.path.relpath(iwad, given.folder)
    survey = Survey(given.folder, iwad, given.program)
    cases = demo_cases(survey, given) + ([] if given.outcome else wad_cases(survey, given))
    if not cases:
        raise BadInput(f"{given.folder} holds no demos (.lmp) or PWADs with maps")
    defaults: Table = {"golden": False} if given.outcome else {
        "golden": "golden", "renderers": given.renderers, "limits": True}
    tables = [{"iwad": survey.iwad} | defaults, *cases]
    try:
        write_whole(path, "\n[[case]]\n".join(map(table_text, tables)))
    except UnicodeEncodeError as error:
        line = error.object[:error.end].splitlines()[-1]
        raise BadInput(f"a file's name is not UTF-8, so a suite cannot hold it: {line}") from None
    print(printable(f"wrote {path} with {counted(len(cases), 'case')}; next, run ticproof "
                    f"{'check' if given.outcome else 'bless'} {given.folder}"))
    return 0
