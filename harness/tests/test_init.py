"""Making a suite from a folder."""
import tomllib

from game_files import lmp, map_wad, pwad, with_thing
from suites import COLUMN, SuiteTest
from support import IWAD, demo


class InitTest(SuiteTest):
    def made(self, *arguments):
        self.ticproof("init", "maps", "--iwad", IWAD, *arguments)
        return tomllib.loads((self.folder / "maps/ticproof.toml").read_text())["case"]

    def add_demos(self, *names):
        for name in names:
            self.write(f"maps/{name}", demo("showcase").read_bytes())

    def test_three_commands_gate_a_wad(self):
        for command in ("init", "bless", "check"):
            self.ticproof(command)
        self.write("my.wad", with_thing(COLUMN, *self.spot_at(60)))
        self.assertIn("desync at tic", self.ticproof("check", status=1).stdout)

    def test_a_suite_is_never_overwritten(self):
        self.write("ticproof.toml", "mine")
        self.assertIn("already there", self.ticproof("init", status=2).stderr)
        self.assertEqual((self.folder / "ticproof.toml").read_text(), "mine")

    def test_each_demo_gets_the_files_that_belong_to_it(self):
        for name in ("map1.wad", "MAP10.WAD", "b/only.wad"):
            self.write(f"maps/{name}", map_wad())
        self.write("maps/art.wad", pwad([("NOTE", b"shared by all")]))
        self.write("maps/map1.deh", "Patch File for DeHackEd v3.0\n")
        self.add_demos("map1-max.lmp", "demos/map10.LMP", 'b/é "x".lmp', ".git/old.lmp")
        cases = {case["name"]: case.get("file", []) + case.get("deh", [])
                 for case in self.made() if "demo" in case}
        self.assertEqual(cases, {"map1-max": ["art.wad", "map1.wad", "map1.deh"],
                                 "demos/map10": ["MAP10.WAD", "art.wad"],
                                 'b/é "x"': ["b/only.wad"]})

    def test_it_does_not_guess(self):
        self.add_demos("run.lmp")
        self.assertIn("holds no IWADs", self.ticproof("init", "maps", status=2).stderr)
        for name in ("a.wad", "b.wad"):
            self.write(f"maps/{name}", map_wad())
        refusal = self.ticproof("init", "maps", "--iwad", IWAD, status=2).stderr
        self.assertIn("a.wad and b.wad hold the same maps", refusal)
        self.assertEqual(self.made("--file", "maps/b.wad")[0]["file"], ["b.wad"])

    def test_an_archive_is_checked_by_outcome(self):
        self.add_demos("good.lmp")
        whole = demo("showcase").read_bytes()
        self.write("maps/short.lmp", whole[:413] + b"\x80")
        self.write("maps/junk.lmp", "not a demo")
        self.assertEqual(self.made("--outcome")[0]["expect"]["exit"], "MAP01")
        verdicts = {case["name"]: case["verdict"] for case in self.results("maps", status=2)}
        self.assertEqual(verdicts, {"good": "pass", "junk": "error", "short": "fail"})

    def test_an_archive_fails_a_run_that_is_lost_or_cut_after_its_first_exit(self):
        whole = demo("tally").read_bytes()
        self.write("maps/whole.lmp", whole)
        self.write("maps/lost.lmp", whole[:-1] + bytes(4 * 21 * 35) + b"\x80")
        self.write("maps/cut.lmp", whole[:-1])
        self.write("maps/none.lmp", whole[:13] + b"\x80")
        self.made("--outcome")
        messages = {case["name"]: case["messages"] for case in self.results("maps", status=1)}
        self.assertEqual(messages["whole"], [])
        self.assertIn("expected an exit from MAP16", messages["lost"][0])
        self.assertIn("no end marker", messages["cut"][0])
        self.assertIn("exit", messages["none"][0])

    def test_wads_and_demos_may_lie_in_folders_side_by_side(self):
        self.write("maps/wads/My Map.WAD", map_wad())
        self.write("maps/patches/fix.deh", "Patch File for DeHackEd v3.0\n")
        self.add_demos("demos/run.lmp")
        case = self.made()[0]
        self.assertEqual((case["file"], case["deh"]), (["wads/My Map.WAD"], ["patches/fix.deh"]))

    def test_files_that_no_demo_gets_are_named(self):
        for name in ("a/a.wad", "b/b.wad"):
            self.write(f"maps/{name}", map_wad())
        self.write("maps/a/marked.wad", b"I" + map_wad()[1:])
        self.add_demos("a/run.lmp")
        said = self.ticproof("init", "maps", "--iwad", IWAD).stdout
        self.assertIn("no demo is played with b/b.wad", said)
        self.assertIn("a/marked.wad is left out", said)
        self.assertEqual(said.count("warning"), 2)

    def test_a_missing_wad_makes_no_suite(self):
        self.add_demos("run.lmp")
        for words in (["--iwad", "lost.wad"], ["--iwad", IWAD, "--file", "lost.wad"]):
            refusal = self.ticproof("init", "maps", "--outcome", *words, status=2).stderr
            self.assertIn("lost.wad", refusal)
        self.assertFalse((self.folder / "maps/ticproof.toml").exists())

    def test_a_demo_that_is_mended_later_must_still_reach_an_exit(self):
        self.write("maps/run.lmp", "not a demo")
        self.made("--outcome")
        self.write("maps/run.lmp", lmp())
        self.assertIn("an exit from any map", self.ticproof("check", "maps", status=1).stdout)
        self.add_demos("run.lmp")
        self.ticproof("check", "maps")
