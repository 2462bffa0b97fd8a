"""A suite's keys, and the options of `ticproof case` that they stand for."""
from collections.abc import Callable
from typing import Any

Table = dict[str, Any]
Reader = Callable[[str, Any], list[str]]


class BadKey(Exception):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def as_text(key: str, value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        raise BadKey(key, f"{key} must be one text in quotes, or one number")
    if not str(value).strip() or "\0" in str(value):
        raise BadKey(key, f"{key} must not be empty, nor hold a NUL")
    return str(value)


def as_path(key: str, value: Any) -> str:
    return as_text(key, value).replace("\\", "/")


def as_switch(key: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise BadKey(key, f"{key} must be true or false, without quotes")
    return value


def as_count(key: str, value: Any) -> int:
    if not as_text(key, value).isdecimal() or int(value) == 0:
        raise BadKey(key, f"{key} must be a whole number above 0")
    return int(value)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def flag(key: str, value: Any) -> list[str]:
    return [f"--{key}"] if as_switch(key, value) else []


def text(key: str, value: Any) -> list[str]:
    return [f"--{key}={as_text(key, value)}"]


def word(key: str, value: Any) -> list[str]:
    return [f"--{key}={as_text(key, value).strip().lower()}"]


def count(key: str, value: Any) -> list[str]:
    return [f"--{key}={as_count(key, value)}"]


def path(key: str, value: Any) -> list[str]:
    return [f"--{key}={as_path(key, value)}"]


def demo(key: str, value: Any) -> list[str]:
    return [f"--playdemo={as_path(key, value)}"]


def each(read: Reader) -> Reader:
    return lambda key, value: [option for item in as_list(value) for option in read(key, item)]


def pairs(key: str, value: Any) -> list[str]:
    """Either {dither = "off"} or ["dither=off"]."""
    if not isinstance(value, dict):
        return each(text)(key, value)
    return [f"--{key}={name}={as_text(key, item)}" for name, item in normalise(value).items()]


GAME_KEYS: dict[str, Reader] = {
    "iwad": path, "file": each(path), "deh": each(path), "nodeh": flag, "gameversion": word,
    "solo-net": flag, "spechit-base": text, "tall-patches": flag, "falling-items": flag,
    "ignore": each(word), "fail-on": each(word), "zone-size": pairs, "stress": flag,
}
PLAY_KEYS: dict[str, Reader] = {
    "demo": demo, "camera": each(text), "tics": count, "expect": pairs, "limits": flag,
    "engine": text, "checkpoints": text, "iwad-hash": word, "late-file": path,
}
VIEW_KEYS: dict[str, Reader] = {
    "size": word, "frames": count, "screen": word, "option": pairs, "switch": each(text),
}
RUNNER_KEYS = ["name", "golden", "renderers", "inspect", "timeout"]


def normalise(table: Table) -> Table:
    """People type `IWAD` and `solo_net`."""
    result: Table = {}
    for key, value in table.items():
        plain = key.lower().replace("_", "-")
        if plain in result:
            raise BadKey(plain, f"{plain} is given twice")
        result[plain] = value
    return result


def refuse_unknown(table: Table, known: list[str]) -> None:
    for key in table:
        if key not in known:
            from difflib import get_close_matches
            hints = "".join(f"; did you mean {near}?" for near in get_close_matches(key, known, 1))
            raise BadKey(key, f"there is no key {key}{hints}")


def to_options(table: Table, readers: dict[str, Reader]) -> list[str]:
    return [option for key, read in readers.items() if key in table
            for option in read(key, table[key])]
