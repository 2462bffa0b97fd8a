"""A real Dask scheduler and two workers on loopback."""
import importlib.util
import json
import subprocess
import sys
import unittest

from suites import SuiteTest, wait_until
from support import PROGRAM

# The first worker to meet the fifth case dies of it.
DEADLY = f"""#!/bin/sh
case "$*" in *--tics=5\\ *) mkdir killed 2>/dev/null && kill -KILL $PPID && exit ;; esac
exec '{PROGRAM}' "$@"
"""


@unittest.skipUnless(importlib.util.find_spec("distributed"), "python3-distributed is missing")
class ClusterTest(SuiteTest):
    def start(self, module, *arguments):
        child = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.{module}", "--host", "127.0.0.1",
             "--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file",
             "scheduler.json", *arguments], cwd=self.folder, stderr=subprocess.DEVNULL)
        self.addCleanup(child.wait)
        self.addCleanup(child.kill)
        return child

    def test_the_results_equal_the_local_run_s_though_a_worker_is_killed(self):
        self.suite(*(f'name = "{n}"\ndemo = "run.lmp"\ntics = {n}' for n in range(1, 13)),
                   top='renderers = ["classic"]\ncheckpoints = 1')
        self.start("dask_scheduler", "--port", "0")
        workers = [self.start("dask_worker", "--no-nanny", "--nthreads", "1", "--local-directory",
                              self.folder) for _ in range(2)]
        self.ticproof("bless")
        (self.folder / "golden/7/hashes.txt").unlink()
        local = self.results(status=1)

        self.write("deadly", DEADLY).chmod(0o755)
        description = self.folder / "scheduler.json"
        wait_until(lambda: description.exists() and description.read_text().endswith("}"))
        address = json.loads(description.read_text())["address"]
        remote = self.results("--scheduler", address, "--program", "./deadly", status=1)
        self.assertEqual([case | {"seconds": 0} for case in remote],
                         [case | {"seconds": 0} for case in local])
        self.assertCountEqual([worker.poll() for worker in workers], [None, -9])
