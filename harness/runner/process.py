"""Running one command. Dask's workers get this module by value, so it imports none of ours."""
import contextlib
import os
import signal
import subprocess
import time
from collections.abc import Callable

POLL_SECONDS = 0.1
GRACE_SECONDS = 5

# The command, its folder, and the seconds that it may take.
Job = tuple[list[str], str, int]
# The exit status or minus the signal (None after a time-out), both outputs, and the seconds taken.
Ending = tuple[int | None, str, str, float]


def end_group(child: "subprocess.Popen[str]") -> None:
    """Lets the command remove its drafts, then ends whatever it started."""
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGTERM)
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(GRACE_SECONDS)
        os.killpg(child.pid, signal.SIGKILL)


def execute(job: Job, cancelled: Callable[[], bool] = bool) -> Ending:
    command, folder, timeout = job
    start = time.monotonic()
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, encoding="utf-8", errors="replace",
                          start_new_session=True) as child:
        try:
            while time.monotonic() - start < timeout and not cancelled():
                with contextlib.suppress(subprocess.TimeoutExpired):
                    output, messages = child.communicate(timeout=POLL_SECONDS)
                    return child.returncode, output, messages, time.monotonic() - start
        finally:
            end_group(child)
    return None, "", "", time.monotonic() - start
