"""The replay command, and the options that all commands share."""
import shutil

from support import DEMOS, GAME, IWAD, CommandTest, demo

TALLY = [*GAME, demo("tally")]
QUIRKS = DEMOS / "quirks.wad"
ODD = [*GAME, "--file", QUIRKS, demo("fatal-17th-button")]


class ResultTest(CommandTest):
    def frame_hash(self, *arguments):
        return self.json("replay", *TALLY, "--tics", 40, "--frames", 10, *arguments)["frame_hash"]

    def test_the_summary(self):
        text = self.ticproof("replay", *TALLY).stdout
        self.assertRegex(text, r"MAP15 +0:02.11 +exit +kills 1/1 +items 4/5 +secrets 1/1")
        self.assertIn("518 tics (0:14.80), ending in MAP16", text)
        result = self.json("replay", *TALLY)
        self.assertEqual([(level["map"], level["ending"], level["tics"])
                          for level in result["levels"]],
                         [("MAP15", "exit", 74), ("MAP16", "unfinished", 11)])

    def test_hashes_follow_the_run_and_not_the_threads(self):
        def hashes(*arguments):
            result = self.json("replay", *TALLY, "--hash-state", "--renderer", "classic",
                               "--frames", 25, *arguments)
            return result["state_hash"], result["frame_hash"]
        whole = hashes("--threads", 1)
        self.assertEqual(whole, hashes("--threads", 3))
        self.assertFalse(set(whole) & set(hashes("--tics", 400)))

    def test_each_drawing_option_changes_the_frames(self):
        ways = (["classic"], ["classic", "--size", "640x400"], ["classic", "--screen", "view"],
                ["classic", "--switch", "25:mappers"], ["mappers"],
                ["mappers", "--option", "mapping=affine"])
        self.assertEqual(len({self.frame_hash("--renderer", *way) for way in ways}), len(ways))

    def test_restarting_the_renderer_changes_nothing(self):
        self.assertEqual(self.frame_hash("--renderer", "classic"),
                         self.frame_hash("--renderer", "classic", "--switch", "25:classic"))

    def test_expectations(self):
        def expect(*wanted, status):
            options = [f"--expect={each}" for each in wanted]
            return self.json("replay", *TALLY, *options, status=status)["failures"]
        met = ("exit=MAP15", "time=0:02.11", "kills=100%", "items=4", "secrets=1")
        self.assertEqual(expect(*met, status=0), [])
        for wanted, failure in ((["exit=MAP16"], "an exit from MAP16"),
                                (["secret-exit=MAP15"], "the secret exit"),
                                (["exit=MAP15", "time=0:02.09"], "but it took 0:02.11"),
                                (["exit=MAP15", "items=81%"], "but got 4 of 5")):
            self.assertIn(failure, expect(*wanted, status=1)[0])

    def test_statistics_files(self):
        self.ticproof("replay", *TALLY, "--statdump", "stats.txt", "--levelstat")
        self.assertIn("Items: 4 / 5 (80%)", (self.folder / "stats.txt").read_text())
        self.assertEqual((self.folder / "levelstat.txt").read_text(),
                         "MAP15 - 0:02.11 (0:02)  K: 1/1  I: 4/5  S: 1/1\n")

    def test_the_spechit_address_is_a_setting(self):
        def state(*arguments):
            return self.json("replay", *GAME, "--file", QUIRKS, demo("quirk-spechit"),
                             "--hash-state", *arguments)["state_hash"]
        self.assertEqual(state("--spechit-base", "0x01C09C98"), state())
        self.assertNotEqual(state("--spechit-base", "0x84F968E8"), state())

    def test_findings_warn_unless_told_otherwise(self):
        self.assertIn("button-limit at tic 48", self.ticproof("replay", *ODD).stderr)
        self.assertEqual(self.ticproof("replay", *ODD, "--ignore", "button-limit").stderr, "")
        self.ticproof("replay", *ODD, "--fail-on", "button-limit", status=1)
        self.ticproof("replay", *ODD, "--fail-on", "any", status=1)
        self.ticproof("replay", *ODD, "--fail-on", "lift-limit")


class UsageTest(CommandTest):
    def test_other_spellings(self):
        def state(*arguments, **environment):
            done = self.ticproof("replay", "--hash-state", *arguments, **environment)
            return done.stdout.splitlines()[-1]
        wanted, lmp = state(*ODD), ODD[-1]
        shutil.copy(lmp, self.folder / "run.lmp")
        self.assertEqual(state("-iwad", IWAD, "-file", QUIRKS, "-timedemo", "run"), wanted)
        self.assertEqual(state("-iwad", IWAD, "-merge", QUIRKS, lmp), wanted)
        self.assertEqual(state(lmp, f"--iwad={IWAD}", f"--file={QUIRKS}"), wanted)
        self.assertEqual(state("--iwad", IWAD.name, *ODD[2:], DOOMWADDIR=str(DEMOS)), wanted)

    def test_wrong_options(self):
        for arguments, message in (
                (["--fast"], "no option --fast"),
                (["--tics"], "--tics needs a value"),
                (["--tics", "ten"], '"ten" is not valid for --tics'),
                (["--tics", "99999999999"], "not valid for --tics"),
                (["--threads", 0], "1 to 256"),
                (["--json=yes"], "--json takes no value"),
                (["--gameversion", "2.0"], "final2"),
                (["--expect", "fun=1"], 'cannot expect "fun=1"'),
                (["--size", "640x400"], "need --renderer"),
                (["--renderer", "classic", "--size", "100x100"], "from 320x200"),
                (["--renderer", "glide"], "no renderer glide"),
                (["--renderer", "classic", "--renderer", "gl"], "given twice"),
                (["--renderer", "classic", "--option", "shiny=1"], "shiny"),
                (["--renderer", "classic", "--switch", "9:gl", "--switch", "5:gl"], "tics rising"),
                (["--statdump", "absent/stats.txt"], "cannot write absent/stats.txt"),
                (["--zone-size", "attic=1M"], "no zone is named attic"),
                (["other.lmp"], "two demos are given")):
            with self.subTest(arguments):
                done = self.ticproof("replay", *TALLY, *arguments, status=2)
                self.assertIn(message, done.stderr)

    def test_wrong_files(self):
        self.write("notes.txt", "This is no WAD, and no demo either.\n")
        for arguments, message in (
                ([demo("tally")], "no IWAD is given"),
                (GAME, "no demo is given"),
                (["--iwad", "absent.wad", demo("tally")], "no IWAD absent.wad"),
                (["--iwad", "notes.txt", demo("tally")], "notes.txt"),
                ([*TALLY, "--deh", "absent.deh"], "absent.deh"),
                ([*GAME, "absent"], "no demo absent"),
                ([*GAME, "notes.txt"], "not a Doom demo"),
                ([*GAME, demo("fatal-unknown-thing")], "no map MAP27")):
            with self.subTest(arguments):
                done = self.ticproof("replay", *arguments, status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")
