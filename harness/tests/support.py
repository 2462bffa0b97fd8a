"""What the end-to-end tests share. ctest sets TICPROOF to the program under test."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DEMOS = ROOT / "demos"
IWAD = DEMOS / "testgame.wad"
GAME = ["--iwad", IWAD]
PROGRAM = Path(os.environ.get("TICPROOF", ROOT / "build" / "ticproof")).resolve()


def demo(name):
    return DEMOS / "lmp" / f"{name}.lmp"


class CommandTest(unittest.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="ticproof-test-"))
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def ticproof(self, *arguments, status=0, **environment):
        done = subprocess.run(
            [PROGRAM, *map(str, arguments)], cwd=self.folder, env=os.environ | environment,
            capture_output=True, encoding="utf-8", timeout=600)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def json(self, *arguments, status=0):
        return json.loads(self.ticproof(*arguments, "--json", status=status).stdout)
