"""Small suites on the bundled game, and edits to its files, for the runner's tests."""
import json
import shutil
import struct
import time

from support import IWAD, CommandTest, demo

MAP_LUMPS = 11
HEALTH_BONUS, COLUMN = 2014, 30


def read_wad(path):
    data = path.read_bytes()
    count, start = struct.unpack_from("<ii", data, 4)
    entries = struct.iter_unpack("<ii8s", data[start:start + 16 * count])
    return [(name.rstrip(b"\0").decode(), data[at:at + size]) for at, size, name in entries]


def pwad(lumps):
    body = directory = b""
    for name, data in lumps:
        directory += struct.pack("<ii8s", 12 + len(body), len(data), name.encode())
        body += data
    return b"PWAD" + struct.pack("<ii", len(lumps), 12 + len(body)) + body + directory


def map_wad(name="MAP01", **edits):
    """A PWAD of one of the game's maps. Each edit is a function of the lump that it names."""
    lumps = read_wad(IWAD)
    first = [lump for lump, _ in lumps].index(name)
    return pwad([(lump, edits.get(lump, bytes)(data))
                 for lump, data in lumps[first:first + MAP_LUMPS]])


def with_thing(kind, x, y):
    return map_wad(THINGS=lambda things: things + struct.pack("<5h", x, y, 0, kind, 7))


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
