"""The verdicts of tools/random_play/run, with this engine standing in for the reference."""
import os
import shlex
import subprocess

from support import GAME, PROGRAM, ROOT, CommandTest


class RandomPlayTest(CommandTest):
    def against(self, tampering, status):
        """Plays one seed. The stand-in's trace passes through the given shell command."""
        script = f'#!/bin/sh\n{shlex.quote(str(PROGRAM))} trace "$@" | {tampering}\n'
        self.write("reference", script).chmod(0o755)
        done = subprocess.run(
            [ROOT / "tools/random_play/run", "./reference", "cases", "2", "2", *GAME],
            cwd=self.folder, env=os.environ | {"BUILD": str(PROGRAM.parent)},
            capture_output=True, encoding="utf-8", timeout=600)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertEqual((self.folder / "cases/2/demo.lmp").exists(), status == 1)
        return done.stdout

    def test_an_equal_trace_agrees(self):
        self.assertRegex(self.against("cat", 0), r"^1 agree, 1200 tics and 1\d\d frames equal")

    def test_what_a_reference_printed_before_it_stopped_counts(self):
        self.assertIn("1 reference-stops, 9 tics", self.against("head -n 9; exit 3", 0))

    def test_a_difference_fails_and_keeps_its_case(self):
        for tampering, verdict in (("awk 'NR == 5 { $5 = 0 } 1'", "differs at tic 5"),
                                   ("awk 'NR == 14 { $7 = 0 } 1'", "differs at tic 14"),
                                   ("awk 'NR < 10'", "differs at tic 10"),
                                   ("cat; echo 1201", "stops-alone at tic 1201")):
            self.assertIn(f"cases/2: {verdict}\n", self.against(tampering, 1))
