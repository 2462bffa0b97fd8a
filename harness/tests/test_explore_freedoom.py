"""The explorer on real maps, each of which needs one of its harder skills."""
import unittest
from pathlib import Path

from support import DEMOS, CommandTest

FOLDER = Path("/usr/share/games/doom")


@unittest.skipUnless((FOLDER / "freedoom2.wad").exists(), "freedoom is missing")
class FreedoomTest(CommandTest):
    def exits(self, iwad, name, *settings):
        game = ["--iwad", FOLDER / iwad]
        self.ticproof("explore", *game, "--map", name, *settings, "--tics", 3000000, "-o", "a.lmp")
        self.ticproof("replay", *game, "a.lmp", "--expect", f"exit={name}")

    def test_it_climbs_a_ladder_that_is_finer_than_its_grid(self):
        header_size, command_size, tics_to_the_river = 13, 4, 3950
        whole = (DEMOS / "found" / "map25-nomonsters.lmp").read_bytes()
        self.write("river.lmp", whole[:header_size + command_size * tics_to_the_river] + b"\x80")
        self.exits("freedoom2.wad", "MAP25", "--from", "river.lmp")

    def test_it_outlives_a_cyberdemon(self):
        self.exits("freedoom1.wad", "E2M8", "--skill", 4)

    def test_it_fires_rockets_at_a_brain_from_a_moving_lift(self):
        self.exits("freedoom2.wad", "MAP30", "--skill", 2)
