"""Patches that make a monster act as a player, or the reverse. The hashes are the reference's."""
from game_files import lmp
from rooms import STARTS, sector, two_rooms
from support import DEMOS, CommandTest

ZOMBIEMAN, MEGASPHERE, SCROLL = 3004, 83, 48
BESIDE_A_MEGASPHERE = [*STARTS, (200, 0, 180, ZOMBIEMAN, 7), (200, 0, 0, MEGASPHERE, 7)]
GREEDY_ZOMBIEMAN = "Thing 2\nBits = 4196358\n"
CHASING_PLAYER = ("Thing 1\nSpeed = 40\nFar attack frame = 0\n\n"
                  "Pointer 0 (Frame 151)\nCodep Frame = 176\n\nFrame 151\nNext frame = 151\n")


class SwappedRolesTest(CommandTest):
    def play(self, patch, rooms, iwad="testgame.wad", status=0):
        return self.ticproof(
            "trace", "--iwad", DEMOS / iwad, "--file", self.write("map.wad", rooms),
            "--deh", self.write("patch.deh", f"Patch File for DeHackEd v3.0\n\n{patch}"),
            self.write("walk.lmp", lmp()), status=status)

    def last_things(self, *arguments):
        return self.play(*arguments).stdout.split()[-2]

    def test_a_monster_that_picks_up_an_item_is_an_error(self):
        done = self.play(GREEDY_ZOMBIEMAN, two_rooms(things=BESIDE_A_MEGASPHERE), status=2)
        self.assertIn("tic 11, MAP01: a thing of type 2 picks up an item", done.stderr)

    def test_a_megasphere_is_no_item_in_doom(self):
        rooms = two_rooms(things=BESIDE_A_MEGASPHERE, name="E1M1")
        self.assertEqual(self.last_things(GREEDY_ZOMBIEMAN, rooms, "retail.wad"),
                         "799d9af8ec6d81f0")

    def test_a_chasing_player_takes_any_special_line_for_a_door(self):
        rooms = two_rooms(east=sector(floor=64), divide_special=SCROLL, things=[(-48, 0, 0, 1, 7)])
        self.assertEqual(self.last_things(CHASING_PLAYER, rooms), "2622c3c2917e5804")
