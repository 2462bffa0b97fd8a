"""diff between two set-ups of this engine."""
import re
import struct

from game_files import map_wad
from suites import HEALTH_BONUS
from support import DEMOS, GAME, CommandTest, demo

ROAM = [*GAME, demo("roam-easy")]
MAP = "MAP17"
HEADER_SIZE = 13
PATCH_HEADER = "Patch File for DeHackEd v3.0\nDoom version = 19\nPatch format = 6\n\n"


def bonus_at(x, y):
    return struct.pack("<5h", x, y, 0, HEALTH_BONUS, 7)


class DiffTest(CommandTest):
    def diff(self, *arguments, status=1):
        return self.ticproof("diff", *ROAM, *arguments, status=status).stdout

    def objects(self, report):
        return report.split("A versus B:\n")[1].split("\n\n")[0].splitlines()

    def test_equal_runs_agree(self):
        copy = self.write("copy.wad", map_wad(MAP))
        report = self.diff("--versus", "--file", copy, "--frames", 100, status=0)
        self.assertIn("agree on all 1200 tics and 12 frames", report)

    def test_an_added_thing_is_named_wherever_it_is_in_the_list(self):
        for change in (lambda things: things + bonus_at(-100, 150),
                       lambda things: bonus_at(-100, 150) + things):
            wad = self.write("bonus.wad", map_wad(MAP, THINGS=change))
            report = self.diff("--versus", "--file", wad)
            self.assertIn("first differ at tic 1 (MAP17", report)
            self.assertRegex(self.objects(report)[0],
                             r"thing \d+ \(health bonus at -100, 150\) is only in B")
            self.assertEqual(report.count("only in"), 1)
            self.assertRegex(report, r"The path of player 0 parts at tic \d\d+ \(MAP17")

    def test_a_sector_is_named_with_both_values(self):
        def raised(sectors):
            floor, ceiling = struct.unpack_from("<hh", sectors)
            self.ceiling = ceiling
            return struct.pack("<hh", floor, ceiling + 8) + sectors[4:]
        wad = self.write("high.wad", map_wad(MAP, SECTORS=raised))
        report = self.diff("--tics", 5, "--versus", "--file", wad)
        low, high = self.ceiling, self.ceiling + 8
        self.assertIn(f"sector 0: ceiling {low << 16} ({low}) versus {high << 16} ({high})", report)
        self.assertIn("paths are the same as far as both runs go, to tic 5", report)

    def test_a_changed_rule_shows_at_the_tic_where_the_traces_part(self):
        patch = self.write("imp.deh", PATCH_HEADER + "Thing 12\nPain chance = 0\n")
        plain = self.ticproof("trace", *ROAM).stdout.splitlines()
        patched = self.ticproof("trace", *ROAM, "--deh", patch).stdout.splitlines()
        tic = next(i for i, (a, b) in enumerate(zip(plain, patched), 1) if a != b)
        report = self.diff("--versus", "--deh", patch)
        self.assertIn(f"first differ at tic {tic} ", report)
        self.assertRegex(self.objects(report)[0], r"\(imp at .*\): state 455 versus \d+, flags 0x")
        self.diff("--versus", "--deh", patch, "--tics", tic - 1, status=0)

    def test_draws_name_their_callers_from_where_they_part(self):
        patch = self.write("imp.deh", PATCH_HEADER + "Thing 12\nHit points = 1\n")
        report = self.diff("--versus", "--deh", patch)
        self.assertIn("health 60 versus 1", report)
        self.assertRegex(report, r"both make the same \d+")
        wad = self.write("bonus.wad", map_wad(MAP, THINGS=lambda t: t + bonus_at(-100, 150)))
        _, first, second = self.diff("--versus", "--file", wad).split("Random draws of ")
        for draws in (first, second):
            self.assertRegex(draws, r"\n  \d\d that both have, and then\n")
        self.assertRegex(second.splitlines()[4], r"^  \d+ \d+ spawn_thing$")
        self.assertNotIn("spawn_thing", first.splitlines()[4])

    def test_two_demos(self):
        changed = bytearray(demo("roam-easy").read_bytes())
        changed[HEADER_SIZE + 4 * 99 + 2] ^= 1
        report = self.diff("--versus", self.write("turned.lmp", bytes(changed)))
        self.assertIn("first differ at tic 100 ", report)
        self.assertIn("input first differs at tic 100, for player 0", report)
        self.assertRegex(report, r"\(player at .*\): .*angle \d+ \([\d.]+ degrees\) versus")

    def test_a_shorter_demo_is_a_difference(self):
        short = demo("roam-easy").read_bytes()[:HEADER_SIZE + 4 * 50] + b"\x80"
        report = self.diff("--versus", self.write("short.lmp", short))
        self.assertIn("agree on the first 50 tics", report)
        self.assertIn("B ends at tic 50", report)

    def test_a_picture_alone_differs_only_if_frames_are_asked_for(self):
        def other_floors(sectors):
            rows = [sectors[at:at + 26] for at in range(0, len(sectors), 26)]
            return b"".join(row[:4] + rows[0][12:20] + row[12:] for row in rows)
        wad = self.write("floors.wad", map_wad(MAP, SECTORS=other_floors))
        self.diff("--tics", 20, "--versus", "--file", wad, status=0)
        report = self.diff("--tics", 20, "--frames", 10, "--versus", "--file", wad)
        self.assertRegex(report, r"tic 10 .* in the frame\.\nThe state is the same")

    def test_the_second_set_up_inherits_what_it_does_not_name(self):
        frail, sturdy = DEMOS / "patches/frail.deh", DEMOS / "patches/sturdy.deh"
        wad = self.write("bonus.wad", map_wad(MAP, THINGS=lambda t: t + bonus_at(-100, 150)))
        for option in (["--deh", sturdy], ["--file", wad], ["--solo-net"], ["--falling-items"],
                       ["--gameversion", "1.2"]):
            with self.subTest(option):
                self.diff("--versus", *option)
                self.diff(*option, "--versus", demo("roam-easy"), status=0)
        report = self.diff("--deh", sturdy, "--versus", "--deh", frail)
        self.assertNotIn("sturdy", re.search("^B: .*", report, re.MULTILINE)[0])

    def test_file_names_stay_text(self):
        odd = self.write("a\x1b[2J.lmp", demo("roam-easy").read_bytes())
        self.assertIn("a\\x1b[2J.lmp", self.diff("--tics", 1, "--versus", odd, status=0))

    def test_wrong_usage(self):
        empty = self.write("empty.lmp", demo("roam-easy").read_bytes()[:HEADER_SIZE] + b"\x80")
        for arguments, message in (
                ([], "needs a second set-up"),
                (["--versus"], "--versus needs what differs"),
                (["--versus", "--nodeh", "--versus", "--solo-net"], "given twice"),
                (["--versus", "--file", "absent.wad"], "absent.wad"),
                (["--versus", "absent.lmp"], "no demo absent.lmp"),
                (["--versus", "--renderer", "gl"], "no option --renderer"),
                (["--versus", empty], "no tics to compare")):
            with self.subTest(arguments):
                self.assertIn(message, self.ticproof("diff", *ROAM, *arguments, status=2).stderr)
