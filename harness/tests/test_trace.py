"""The trace command, and that docs/trace.md describes it."""
import re
import shlex

from rooms import two_rooms
from support import GAME, ROOT, CommandTest, demo

TALLY = [*GAME, demo("tally")]
ROAM = [*GAME, demo("roam-easy")]
MANUAL = (ROOT / "docs/trace.md").read_text()
HASH = "[0-9a-f]{16}"


class TraceTest(CommandTest):
    def trace(self, *arguments):
        return self.ticproof("trace", *arguments).stdout.splitlines()

    def test_a_line_for_each_tic(self):
        lines = self.trace(*TALLY)
        self.assertEqual(len(lines), self.json("replay", *TALLY)["tics"])
        for tic, line in enumerate(lines, 1):
            self.assertRegex(line, rf"^{tic} (MAP1[56] \d+( {HASH}){{3}}|inter \d+ - - -)$")
        self.assertEqual(self.trace(*TALLY, "--tics", 40), lines[:40])

    def test_frames_screens_and_limits(self):
        for options, in_level, between in (
                ([], rf"{HASH} \d+", f"{HASH} 0"),
                (["--screen", "view"], rf"{HASH} \d+", "- -"),
                (["--limits"], rf"{HASH}( \d+){{5}}", f"{HASH} 0 - - - -")):
            lines = self.trace(*TALLY, "--tics", 100, "--frames", 50, *options)
            self.assertRegex(lines[49], rf"^50 MAP15 \d+( {HASH}){{3}} {in_level}$")
            self.assertRegex(lines[99], rf"^100 inter \d+ - - - {between}$")
            self.assertEqual(len(lines[50].split()), 6)

    def test_threads_change_nothing(self):
        one, three = (self.trace(*ROAM, "--frames", 20, "--threads", n) for n in (1, 3))
        self.assertEqual(one, three)

    def test_the_draws_account_for_the_random_index(self):
        indices = [0] + [int(line.split()[2]) for line in self.trace(*ROAM)]
        for tic in (1, 2, 200, 258, 300, 1200):
            *draws, last = self.trace(*ROAM, "--draws", tic)
            self.assertEqual(last, f"{tic} MAP17 {indices[tic]}")
            self.assertEqual((indices[tic - 1] + len(draws)) % 256, indices[tic])
            for step, draw in enumerate(draws, 1):
                self.assertEqual(int(draw.split()[0]), (indices[tic - 1] + step) % 256)

    def test_a_draw_tells_whose_turn_it_is(self):
        self.assertRegex(self.trace(*ROAM, "--draws", 1)[0], r"^1 8 \w+$")
        draws = "\n".join(self.trace(*ROAM, "--draws", 200) + self.trace(*ROAM, "--draws", 62))
        for actor in ("shotgunner at -172, -388", "sector 7", "player at "):
            self.assertIn(f" for {actor}", draws)

    def test_the_manual_lists_every_field_in_order(self):
        records = {line.split()[0]: line for line in self.trace(*TALLY, "--dump", 1)[1:]}
        self.assertEqual(list(records), ["player", "thing", "level", "sector", "line"])
        section = MANUAL.split("## The fields")[1].split("\n## ")[0]
        cells = re.findall(r"^\|(?: \w+ \|)? (`[^|]*)\|", section, re.MULTILINE)
        self.assertEqual(re.findall(r"\w+", " ".join(cells)),
                         re.findall(r"(\w+)=", " ".join(records.values())))

    def test_the_manual_shows_real_output(self):
        (self.folder / "demos").symlink_to(ROOT / "demos")
        examples = re.findall(r"^    \$ ticproof trace (.*)\n((?:    .*\n)+)", MANUAL, re.MULTILINE)
        self.assertEqual(len(examples), 3)
        for arguments, shown in examples:
            lines = self.trace(*shlex.split(arguments))
            for line in shown.splitlines():
                start = line.strip().removesuffix("...")
                self.assertTrue(any(real.startswith(start) for real in lines), line)

    def test_blood_that_sprays_shifts_the_blame_as_in_the_reference(self):
        self.write("duel.wad", two_rooms(things=[(-128, 60, 0, 1, 7), (-32, 60, 180, 65, 7)]))
        self.write("spray.deh", "Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 9000\n\n"
                   "Thing 11\nHit points = 9000\nPain chance = 0\n\n"
                   "Pointer 0 (Frame 92)\nCodep Frame = 119\n")
        self.write("duel.lmp", bytes([109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0])
                   + bytes(4) * 60 + bytes([0, 0, 0, 1]) * 240 + b"\x80")
        last = self.trace(*GAME, "--file", "duel.wad", "--deh", "spray.deh", "duel.lmp")[-1]
        self.assertEqual(last.split()[4], "ff8b7a11937688be")

    def test_wrong_usage(self):
        for arguments, message in (
                (["--limits"], "--limits needs --frames"),
                (["--dump", 9999], "the demo ends at tic 518, before tic 9999"),
                (["--draws", 519], "the demo ends at tic 518, before tic 519"),
                (["--dump", 0], "not valid for --dump"),
                (["--draws", 0], "not valid for --draws"),
                (["--dump", 1, "--draws", 1], "not both"),
                (["--dump", 1, "--levelstat"], "no statistics"),
                (["--screen", "wide"], "not valid for --screen"),
                (["--renderer", "gl"], "no option --renderer")):
            with self.subTest(arguments):
                done = self.ticproof("trace", *TALLY, *arguments, status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")
