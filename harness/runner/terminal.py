"""Results and progress, for people at a terminal or reading a log."""
import shlex
import sys

from result import Result, describe_finding, went_wrong
from text import printable

CLEAR_LINE = "\r\033[K"
MAX_FINDINGS = 3


class Progress:
    """A line on standard error that rewrites itself, if that is a terminal."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.done = self.wrong = 0
        self.shown = sys.stderr.isatty()

    def write(self, text: str) -> None:
        if self.shown:
            print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)

    def show(self) -> None:
        self.write(f"{self.done} of {self.total} cases done, {self.wrong} failing")

    def count(self, result: Result) -> None:
        self.done += 1
        self.wrong += went_wrong(result)
        self.show()


def print_entry(label: str, name: str, lines: list[str]) -> None:
    print(f"{label:<7} {printable(name)}", *(f"        {printable(line)}" for line in lines),
          sep="\n", flush=True)


def reproduction(suite: str, name: str, command: str) -> str:
    where = f"./{suite}" if suite.startswith("-") else suite
    case = [f"--case={name}"] if name.startswith("-") else ["--case", name]
    return shlex.join(["ticproof", command, where, *case])


def can_be_blessed(result: Result) -> bool:
    return bool(result["details"].get("differences")) and not result["details"]["failures"]


def print_result(result: Result, suite: str, verbose: bool) -> None:
    details = result["details"]
    lines = result["messages"] + details.get("notes", [])
    warnings = [text for text in map(describe_finding, details.get("findings", []))
                if text not in lines]
    shown = warnings if verbose else warnings[:MAX_FINDINGS]
    lines += [f"warning: {text}" for text in shown]
    if len(warnings) > len(shown):
        lines.append(f"and {len(warnings) - len(shown)} more, which --verbose shows")
    if details.get("pictures"):
        lines.append(f"pictures are in {details['picture_folder']}")
    if can_be_blessed(result):
        lines.append(f"to accept it: {reproduction(suite, result['name'], 'bless')}")
    if lines or verbose:
        passed = result["verdict"] == "pass"
        print_entry("pass" if passed else result["verdict"].upper(), result["name"], lines)
