"""Making a suite from a folder."""
import tomllib

from game_files import map_wad, pwad, with_thing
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
