"""What a level's end leaves behind. The figures are the reference's, and Woof's for levelstat."""
import shutil

from rooms import STARTS, two_rooms
from support import DEMOS, GAME, IWAD, CommandTest, demo

SIGNATURE = "Patch File for DeHackEd v3.0\n\n"
EXIT_SWITCH, SECRET_SWITCH, ZOMBIEMAN, DEATHMATCH_START = 11, 51, 3004, 11
WAIT, USE = bytes(4), bytes([0, 0, 0, 2])
AT_THE_SWITCH = [(-224, 40 * i - 60, 180, kind, 7)
                 for i in range(len(STARTS)) for kind in (i + 1, DEATHMATCH_START)]


class EndingTest(CommandTest):
    def level(self, number, tics_after, special=EXIT_SWITCH, players=1, deathmatch=0, things=()):
        """The arguments for a demo that throws the switch on tic 41."""
        header = [109, 2, 1, number, deathmatch, 0, 0, 0, 0, *(i < players for i in range(4))]
        tics = [WAIT] * 40 + [USE] + [WAIT] * tics_after
        self.write("run.lmp", bytes(header) + b"".join(tic * players for tic in tics) + b"\x80")
        self.write("level.wad", two_rooms(special=special, name=f"MAP{number:02}",
                                          things=[*AT_THE_SWITCH, *things]))
        return [*GAME, "--file", "level.wad", "run.lmp"]

    def statistics(self, *arguments):
        self.ticproof("replay", *arguments, "--statdump", "dump.txt", "--levelstat")
        return [(self.folder / name).read_text() for name in ("dump.txt", "levelstat.txt")]

    def frame(self, tic, *arguments):
        trace = self.ticproof("trace", *arguments, "--tics", tic, "--frames", tic).stdout
        return trace.splitlines()[-1].split()[6]

    def test_an_exit_on_the_last_tic_counts(self):
        later = self.statistics(*self.level(15, 5, SECRET_SWITCH))
        run = self.level(15, 0, SECRET_SWITCH)
        self.assertEqual(self.statistics(*run), later)
        self.assertEqual(later[1], "MAP15s - 0:01.17 (0:01)  K: 0/0  I: 0/0  S: 0/0\n")
        result = self.json("replay", *run, "--expect", "secret-exit=MAP15")
        self.assertEqual([level["ending"] for level in result["levels"]], ["secret exit"])

    def test_map_33_has_no_par_time_and_no_title(self):
        run = self.level(33, 300)
        self.assertIn("Time: 0:01 (par: -521:-10)", self.statistics(*run)[0])
        self.assertEqual(self.frame(320, *run), "74fc0dc0a709b747")

    def test_a_kill_by_nobody_counts_in_co_op_only(self):
        self.write("blast.deh", SIGNATURE + "Pointer 0 (Frame 175)\nCodep Frame = 811\n")
        for deathmatch, kills in ((0, "K: 1/1"), (1, "K: 0/1")):
            run = self.level(1, 1, players=2, deathmatch=deathmatch,
                             things=[(200, 0, 0, ZOMBIEMAN, 7)])
            self.assertIn(kills, self.statistics(*run, "--deh", "blast.deh")[1])

    def test_only_final_doom_tells_its_own_stories(self):
        shutil.copy(IWAD, self.folder / "tnt.wad")
        self.write("tnt.deh", SIGNATURE + "# *allow-extended-strings*\n[STRINGS]\nT1TEXT = TNT\n")
        story = ["--deh", DEMOS / "patches/story.deh", "--deh", "tnt.deh", demo("chapter-1")]
        doom2 = self.frame(200, *GAME, *story)
        self.assertNotEqual(self.frame(200, "--iwad", "tnt.wad", *story), doom2)
        self.assertEqual(self.frame(200, "--iwad", "tnt.wad", *story, "--gameversion=1.9"), doom2)
