"""The suite runner. The ticproof command starts it with its own path, then its arguments."""
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from importlib import import_module

from arguments import parse_arguments
from errors import BadInput
from text import printable

BAD_INPUT, FAULT = 2, 3


def dispatch(program: str, words: list[str]) -> int:
    """Each command is a function in a module of the same name."""
    given = parse_arguments(program, words)
    command: Callable[[Namespace], int] = getattr(import_module(given.command), given.command)
    return command(given)


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


def main() -> int:
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        status = dispatch(sys.argv[1], sys.argv[2:])
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # as in `ticproof check | head`; Python would flush again at its exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (BadInput, OSError) as error:
        print(f"ticproof: {printable(describe(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("ticproof: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except Exception:
        sys.excepthook(*sys.exc_info())
        return FAULT


if __name__ == "__main__":
    sys.exit(main())
