"""Small suites on the bundled game, for the runner's tests."""
import json
import shutil
import time

from game_files import map_wad
from support import IWAD, CommandTest, demo

HEALTH_BONUS, COLUMN = 2014, 30


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class SuiteTest(CommandTest):
    """Its folder has the game, the showcase's demo, and its map as my.wad."""

    def setUp(self):
        super().setUp()
        shutil.copy(IWAD, self.folder)
        shutil.copy(demo("showcase"), self.folder / "run.lmp")
        self.write("my.wad", map_wad())

    def suite(self, *cases, top=""):
        self.write("ticproof.toml", f'iwad = "testgame.wad"\n{top}\n'
                   + "".join(f"[[case]]\n{case}\n" for case in cases))

    def blessed(self, keys=""):
        self.suite(f'file = ["my.wad"]\ndemo = "run.lmp"\ntics = 150\n{keys}')
        self.ticproof("bless")

    def results(self, *arguments, status=0, **environment):
        self.ticproof("check", *arguments, "--json", "out.json", status=status, **environment)
        return json.loads((self.folder / "out.json").read_text())["cases"]

    def stored(self):
        return {str(path.relative_to(self.folder)): (path.read_bytes(), path.stat().st_mtime_ns)
                for path in (self.folder / "golden").rglob("*") if path.is_file()}

    @property
    def hashes(self):
        return self.folder / "golden" / "run" / "hashes.txt"

    def spot_at(self, tic):
        line = next(row for row in self.hashes.read_text().splitlines()
                    if row.startswith(f"{tic} "))
        return [int(number) for number in line.split()[2].split(",")]
