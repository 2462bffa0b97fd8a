"""The command lines of init, check, bless and merge."""
import argparse
import os
import re
import shlex
from pathlib import Path

SUITE = "ticproof.toml"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


def shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text} is not I/N, with I from 1 to N")
    return int(match[1]), int(match[2])


def command_line(text: str) -> list[str]:
    """Cases run in their suite's folder, so paths from this one are made absolute."""
    words = shlex.split(text)
    if not words:
        raise argparse.ArgumentTypeError("the command is empty")
    return [os.path.abspath(word) if "/" in word and os.path.exists(word) else word
            for word in words]


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip() not in ("", "none")]


def add_selection(parser: argparse.ArgumentParser, program: str) -> None:
    add = parser.add_argument
    add("suite", nargs="?", type=Path, default=Path(SUITE), metavar="SUITE",
        help=f"a suite or its folder; {SUITE} by default")
    add("--case", action="append", default=[], metavar="NAME",
        help="only this case, or those that a pattern with * matches; repeatable")
    add("--jobs", "-j", type=positive, default=len(os.sched_getaffinity(0)), metavar="N",
        help="how many cores to use; all by default")
    add("--timeout", type=positive, metavar="SECONDS",
        help="the longest that any case may take, whatever the suite says")
    add("--skips-fail", action="store_true", help="a skipped case fails")
    add("--program", type=command_line, default=[program], metavar="COMMAND",
        help="the build of ticproof that plays the cases")


def add_outputs(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--report", type=Path, metavar="DIR", help="write DIR/index.html, a self-contained page")
    add("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    add("--json", type=Path, metavar="FILE", help="write every result, as merge reads them")
    add("--csv", type=Path, metavar="FILE", help="write a row for each demo")
    add("--github", action="store_true", help="print GitHub Actions annotations")
    add("--verbose", "-v", action="store_true", help="show passing cases and all findings too")


def add_check(parser: argparse.ArgumentParser, program: str) -> None:
    add_selection(parser, program)
    add_outputs(parser)
    add = parser.add_argument
    add("--pictures", type=Path, metavar="DIR",
        help="where a failure's pictures go: the report's folder, or else ticproof-failures")
    add("--renderers", type=names, metavar="R,R", help="leave out the other renderers, or none")
    add("--stress", action="store_true", help="run every case under memory stress")
    add("--shard", type=shard, default=(1, 1), metavar="I/N", help="run the Ith of N shares")
    add("--scheduler", metavar="ADDRESS", help="run the cases on this Dask scheduler's workers")
    add("--list", action="store_true", help="print the cases' names, and run nothing")
    add("--skip-status", type=int, default=1, metavar="N",
        help="the exit status if every case is skipped; 1 by default")


def add_bless(parser: argparse.ArgumentParser, program: str) -> None:
    add_selection(parser, program)
    parser.add_argument("--reference", type=command_line, metavar="COMMAND",
                        help="bless only what this engine's portable trace confirms")


def add_merge(parser: argparse.ArgumentParser, program: str) -> None:
    parser.add_argument("results", nargs="+", type=Path, metavar="FILE",
                        help="what check --shard I/N --json wrote, for each I")
    add_outputs(parser)


def add_init(parser: argparse.ArgumentParser, program: str) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=Path("."), metavar="FOLDER",
        help=f"searched with all its subfolders; the suite is FOLDER/{SUITE}")
    add("--iwad", metavar="FILE", help="needed unless the folder holds just one IWAD")
    add("--file", action="append", type=Path, metavar="FILE",
        help="a PWAD for every demo, in place of those beside it; repeatable")
    add("--renderers", type=names, default=["classic"], metavar="R,R",
        help="whose frames are compared, or none; classic by default")
    add("--outcome", action="store_true",
        help="ask only for each demo's exit, time and scores, with no goldens")
    parser.set_defaults(program=[program])


COMMANDS = {
    "init": (add_init, "Make a suite from a folder of WADs and demos.",
             "my-map --iwad freedoom2.wad"),
    "check": (add_check, "Compare a suite with its goldens.",
              "ticproof.toml --report report --junit results.xml"),
    "bless": (add_bless, "Write a suite's goldens, and say what changed.",
              "ticproof.toml --case 'map0*'"),
    "merge": (add_merge, "Join the results of a suite's shards.",
              "shard-1.json shard-2.json --report report"),
}


def parse_arguments(program: str, words: list[str]) -> argparse.Namespace:
    command = words[0]
    add, summary, example = COMMANDS[command]
    parser = argparse.ArgumentParser(
        f"ticproof {command}", description=summary, allow_abbrev=False,
        epilog=f"example: ticproof {command} {example}",
        formatter_class=lambda prog: argparse.HelpFormatter(prog, max_help_position=25, width=100))
    add(parser, program)
    parser.set_defaults(command=command)
    return parser.parse_args(words[1:])
