"""Many cases at once: isolation, interrupts, shards and progress."""
import json
import os
import pty
import signal
import subprocess
from pathlib import Path

from suites import SuiteTest, wait_until
from support import PROGRAM

# Stands in for the program, and misbehaves for some demos.
FICKLE = f"""#!/bin/sh
case "$*" in
    *crash.lmp*) kill -SEGV $$ ;;
    *hang.lmp*) sleep 600 & echo $! > pid.part && mv pid.part pid; wait ;;
    *silent.lmp*) exit 0 ;;
esac
exec '{PROGRAM}' "$@"
"""


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


class BatchTest(SuiteTest):
    def batch(self, *cases):
        self.write("fickle", FICKLE).chmod(0o755)
        self.suite(*cases, top="golden = false\ntics = 10")

    def test_a_crash_or_a_time_out_is_that_case_s_result(self):
        self.batch('demo = "crash.lmp"', 'demo = "hang.lmp"\ntimeout = 1', 'demo = "silent.lmp"',
                   'demo = "lost.lmp"', 'demo = "run.lmp"')
        results = self.results("--program", "./fickle", status=3)
        self.assertEqual([case["verdict"] for case in results],
                         ["crash", "timeout", "crash", "error", "pass"])
        self.assertIn("Segmentation fault", results[0]["messages"][-1])
        self.assertIn("there is no demo lost.lmp", results[3]["messages"][0])

    def test_an_interrupt_leaves_no_process_or_file(self):
        self.batch('demo = "run.lmp"', 'demo = "hang.lmp"')
        before, pid = set(self.folder.iterdir()), self.folder / "pid"
        for number in (signal.SIGINT, signal.SIGTERM):
            with subprocess.Popen([PROGRAM, "check", "--program", "./fickle", "--junit", "out.xml"],
                                  cwd=self.folder, stderr=subprocess.PIPE) as runner:
                wait_until(pid.exists)
                runner.send_signal(number)
                self.assertIn(b"interrupted", runner.communicate()[1])
            self.assertEqual(runner.returncode, 130)
            wait_until(lambda: not is_running(pid.read_text().strip()))
            pid.unlink()
            self.assertEqual(set(self.folder.iterdir()), before)

    def test_shards_merge_into_the_whole_run(self):
        self.batch(*(f'name = "{n}"\ndemo = "run.lmp"' for n in range(2)),
                   'demo = "run.lmp"\nexpect = {kills = 99}')
        whole = self.results(status=1)
        shards = [f"{number}.json" for number in range(1, 5)]
        for number, path in enumerate(shards, 1):
            self.ticproof("check", "--shard", f"{number}/4", "--json", path,
                          status=int(number == 3))
        output = self.ticproof("merge", *reversed(shards), "--json", "all.json", status=1).stdout
        self.assertIn("1 failed, 2 passed", output)
        merged = json.loads((self.folder / "all.json").read_text())["cases"]
        self.assertEqual([case | {"seconds": 0} for case in merged],
                         [case | {"seconds": 0} for case in whole])
        for given, message in ((shards[:2], "shard 3/4 is missing"),
                               (shards + shards[:1], "shard 1/4 is given twice"),
                               (shards + ["out.json"], "not shards of one run"),
                               (["run.lmp"], "not JSON")):
            self.assertIn(message, self.ticproof("merge", *given, status=2).stderr)

    def test_progress_shows_only_on_a_terminal(self):
        self.batch('demo = "run.lmp"')
        self.assertEqual(self.ticproof("check").stderr, "")
        ours, theirs = pty.openpty()
        subprocess.run([PROGRAM, "check"], cwd=self.folder, stderr=theirs, check=True,
                       stdout=subprocess.DEVNULL)
        self.assertIn(b"of 1 cases done", os.read(ours, 1000))
        os.close(ours)
        os.close(theirs)
