"""Reading a suite. docs/suites.md defines the format."""
import re
import tomllib
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import keys
from arguments import SUITE
from errors import BadInput
from keys import BadKey, Table
from text import printable

CASE_KEYS = [*keys.GAME_KEYS, *keys.PLAY_KEYS, *keys.VIEW_KEYS, *keys.RUNNER_KEYS]
DEFAULT_TIMEOUT = 600
MAX_FOLDER_NAME = 240
MAX_VIEWS = 8


class View(NamedTuple):
    renderer: str
    options: list[str]

    def renderers(self) -> set[str]:
        """Its own, and those that it switches to."""
        return {self.renderer, *(option.partition(":")[2] for option in self.options
                                 if option.startswith("--switch="))}


class Case(NamedTuple):
    name: str
    line: int
    command: str  # "case" or "inspect"
    options: list[str]
    views: list[View]
    golden: str | None  # its folder, from the suite's
    timeout: int


class Suite(NamedTuple):
    path: Path
    cases: list[Case]


def folder_name(name: str) -> str:
    """Any name makes one folder, which any system can check out."""
    return re.sub(r'[%/\\:*?"<>|]|^[. ]|[. ]$', lambda found: f"%{ord(found[0]):02X}", name)


def read_view(entry: Any, case: Table) -> View:
    own = keys.normalise(entry) if isinstance(entry, dict) else {"renderer": entry}
    keys.refuse_unknown(own, ["renderer", *keys.VIEW_KEYS])
    if "renderer" not in own:
        raise BadKey("renderers", 'each table in renderers needs renderer = "NAME"')
    renderer = keys.as_path("renderers", own["renderer"])
    return View(renderer.lower() if renderer.isalpha() else renderer,
                keys.to_options(case | own, keys.VIEW_KEYS))


def read_name(table: Table) -> str:
    if "name" not in table and "demo" not in table:
        raise BadKey("name", "a case with no demo needs a name")
    name = (keys.as_text("name", table["name"]) if "name" in table
            else PurePosixPath(keys.as_path("demo", table["demo"])).stem)
    if not name or printable(name) != name or len(folder_name(name).encode()) > MAX_FOLDER_NAME:
        raise BadKey("name", f"a name must be printable, and at most {MAX_FOLDER_NAME} bytes")
    return name


def read_golden(table: Table, name: str) -> str | None:
    folder = table.get("golden", "golden")
    if folder is False:
        return None
    return f"{keys.as_path('golden', folder)}/{folder_name(name)}"


def refuse_idle(own: Table, idle: list[str], reason: str) -> None:
    """A key that does nothing would look like a check that passed."""
    for key in idle:
        if own.get(key):
            raise BadKey(key, f"{key} does nothing {reason}")


def game_options(own: Table, defaults: Table) -> list[str]:
    """A case's own fail-on overrules the suite's ignore. The suite's fail-on is for all cases, so
    it may name kinds that this one does not look for."""
    options = keys.to_options(defaults | own, keys.GAME_KEYS)
    if "fail-on" in own and "ignore" not in own:
        overruled = {option.replace("--fail-on=", "--ignore=") for option in options
                     if option.startswith("--fail-on=")}
        return [option for option in options if option not in overruled]
    return [option if "fail-on" in own else re.sub("^--fail-on=", "--suite-fail-on=", option)
            for option in options]


def read_case(own: Table, defaults: Table, line: int) -> Case:
    keys.refuse_unknown(own, CASE_KEYS)
    table = defaults | own
    name = read_name(table)
    if "iwad" not in table:
        raise BadKey("iwad", f"{name} has no iwad")
    options = game_options(own, defaults)
    timeout = keys.as_count("timeout", table.get("timeout", DEFAULT_TIMEOUT))
    if keys.as_switch("inspect", table.get("inspect", False)):
        refuse_idle(own, [*keys.PLAY_KEYS, *keys.VIEW_KEYS, "renderers"], "with inspect = true")
        return Case(name, line, "inspect", options, [], None, timeout)

    if ("demo" in table) == ("camera" in table):
        raise BadKey("demo", f"{name} needs one of demo, camera and inspect")
    golden = read_golden(table, name)
    renderers = keys.as_list(table.get("renderers", ["classic"] if "camera" in table else []))
    if len(renderers) > MAX_VIEWS:
        raise BadKey("renderers", f"a case may have {MAX_VIEWS} renderers at most")
    draws = bool(golden) or "engine" in table
    if not draws:
        refuse_idle(own, [*keys.VIEW_KEYS, "renderers", "camera"], "with golden = false")
    if not renderers:
        refuse_idle(own, list(keys.VIEW_KEYS), "without renderers")
    views = [read_view(entry, table) for entry in renderers] if draws else []
    return Case(name, line, "case", options + keys.to_options(table, keys.PLAY_KEYS), views, golden,
                timeout)


class Lines:
    """Finds what a message is about, since tomllib keeps no positions."""

    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.headers = [number for number, line in enumerate(self.lines, 1)
                        if re.match(r"\s*\[\[\s*case\s*]]", line, re.IGNORECASE)]

    def of_case(self, index: int) -> int:
        return self.headers[index] if 0 <= index < len(self.headers) else 1

    def of_key(self, key: str, index: int) -> int:
        """In that case, or else above the first. An index of -1 is above the first."""
        ends = [*self.headers, len(self.lines) + 1]
        own = range(self.of_case(index), ends[min(index + 1, len(self.headers))])
        pattern = re.compile(rf"(^|[\s{{,\[]){re.escape(key)}\s*[=\].]", re.IGNORECASE)
        return next((number for number in [*own, *range(1, ends[0])]
                     if pattern.search(self.lines[number - 1].replace("_", "-"))), own.start)


def read_cases(document: Table, lines: Lines, path: Path) -> list[Case]:
    cases: dict[str, Case] = {}
    index = -1
    try:
        defaults = keys.normalise(document)
        keys.refuse_unknown(defaults, ["case", *(key for key in CASE_KEYS if key != "name")])
        tables = keys.as_list(defaults.pop("case", []))
        for index, table in enumerate(tables):
            if not isinstance(table, dict):
                raise BadKey("case", "each case must be a table that starts with [[case]]")
            case = read_case(keys.normalise(table), defaults, lines.of_case(index))
            twin = cases.setdefault(case.name.casefold(), case)
            if twin is not case:
                raise BadKey("name", f"the case at line {twin.line} is named {twin.name} too")
    except BadKey as error:
        raise BadInput(f"{path}:{lines.of_key(error.key, index)}: {error}") from None
    return list(cases.values())


def load_suite(path: Path) -> Suite:
    path = path / SUITE if path.is_dir() else path
    try:
        text = path.read_text(encoding="utf-8-sig")
        document = tomllib.loads(text)
    except FileNotFoundError:
        raise BadInput(f"there is no suite {path}; ticproof init makes one") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}:{line}: this is not UTF-8; save the suite as UTF-8") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"{path} is not valid TOML: {error}") from None
    return Suite(path, read_cases(document, Lines(text), path))
