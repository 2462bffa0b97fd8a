"""The optional rule --falling-items."""
import re

from game_files import lmp, with_thing
from suites import HEALTH_BONUS
from support import GAME, CommandTest


class FallingItemsTest(CommandTest):
    def setUp(self):
        super().setUp()
        start = self.json("replay", *GAME, self.write("walk.lmp", lmp()), "--tics", 1)["end"]
        self.write("bonus.wad", with_thing(HEALTH_BONUS, start["x"], start["y"]))
        self.write("shuffle.lmp", bytes([109, 2, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0])
                   + bytes([5, 0, 0, 0, 251, 0, 0, 0]) * 40 + b"\x80")

    def state(self, tic, *rule):
        """The player's fields, and those of the last thing."""
        dump = self.ticproof("trace", *GAME, "--file", "bonus.wad", "shuffle.lmp", "--dump", tic,
                             *rule).stdout
        return [{name: int(value) for name, value in re.findall(r"(\w+)=(-?\d+)", line)}
                for line in (re.findall(f"^{kind} .*", dump, re.M)[-1]
                             for kind in ("player", "thing"))]

    def test_without_it_an_item_is_taken_once(self):
        player, _ = self.state(80)
        self.assertEqual((player["health"], player["items"]), (101, 1))

    def test_the_item_goes_to_the_ceiling_and_falls(self):
        player, item = self.state(1, "--falling-items")
        self.assertEqual(player["health"], 101)
        self.assertEqual(item["z"] + item["height"], item["ceilingz"])
        self.assertLess(self.state(4, "--falling-items")[1]["z"], item["z"])

    def test_it_can_be_taken_again_but_counts_once(self):
        player, _ = self.state(80, "--falling-items")
        self.assertGreater(player["health"], 102)
        self.assertEqual(player["items"], 1)
