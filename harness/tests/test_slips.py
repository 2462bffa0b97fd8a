"""Slips that people make must not pass in silence, nor cost them a file."""
import os
import struct
import subprocess

from game_files import lmp, map_wad, pwad, with_thing
from suites import COLUMN, SuiteTest
from support import GAME, PROGRAM, demo

UNKNOWN_THING = 9999


class WrongWadTest(SuiteTest):
    def kinds(self, wad):
        self.write("other.wad", wad)
        run = self.json("replay", *GAME, "--file", "other.wad", "run.lmp", "--tics", 1)
        return [finding["kind"] for finding in run["findings"]]

    def test_a_demo_that_begins_outside_the_pwad_is_a_finding(self):
        self.assertEqual(self.kinds(map_wad()), [])
        self.assertEqual(self.kinds(pwad([("NOTE", b"no maps")])), [])
        self.assertEqual(self.kinds(map_wad("MAP02")), ["unused-maps"])
        self.assertEqual(self.kinds(map_wad().replace(b"MAP01", b"E1M1\0")), ["unused-maps"])

    def test_bless_tells_of_a_doubtful_run(self):
        self.write("other.wad", map_wad("MAP02"))
        self.suite('demo = "run.lmp"\nfile = "other.wad"\ntics = 10')
        said = self.ticproof("bless").stdout
        self.assertIn("begins in the IWAD's MAP01, and not in a PWAD's map such as MAP02", said)
        self.assertIn("it reaches no exit in its 10 tics", said)
        self.suite('demo = "run.lmp"', 'name = "view"\ncamera = "MAP01"')
        self.assertNotIn("no exit", self.ticproof("bless").stdout)

    def test_a_time_needs_an_exit(self):
        self.ticproof("replay", *GAME, demo("tally"), "--expect", "time=5:00")
        lost = self.ticproof("replay", *GAME, "run.lmp", "--tics", 9, "--expect", "time=5:00",
                             status=1)
        self.assertIn("reaches no exit", lost.stdout)

    def test_files_are_refused_for_what_they_are(self):
        self.assertIn("a WAD, not a demo",
                      self.ticproof("replay", *GAME, "my.wad", status=2).stderr)
        self.write("udmf.wad", pwad([("DM01", b""), ("TEXTMAP", b"//"), ("ENDMAP", b"")]))
        self.assertIn("UDMF",
                      self.ticproof("inspect", *GAME, "--file", "udmf.wad", status=1).stdout)

    def test_a_harmless_finding_does_not_excuse_a_reference_that_fails(self):
        self.write("my.wad", map_wad(
            LINEDEFS=lambda lines: lines[:6] + struct.pack("<h", 260) + lines[8:]))
        self.write("short.lmp", lmp())
        self.suite('demo = "short.lmp"\nfile = "my.wad"')
        self.ticproof("bless", "--reference", "false", status=1)
        self.write("my.wad", with_thing(UNKNOWN_THING, 0, 0))
        self.ticproof("bless", "--reference", "false")


class FailOnTest(SuiteTest):
    PLAY = 'demo = "run.lmp"\ntics = 2\ngolden = false'
    INSPECT = 'name = "maps"\ninspect = true'

    def setUp(self):
        super().setUp()
        self.write("my.wad", with_thing(UNKNOWN_THING, 0, 0))

    def verdicts(self, top, *cases, status):
        self.suite(*cases, top=f'file = "my.wad"\n{top}')
        return [(case["verdict"], case["messages"]) for case in self.results(status=status)]

    def test_a_suite_may_name_kinds_that_only_some_cases_look_for(self):
        top = 'fail-on = ["visplane-limit", "medusa"%s]'
        self.verdicts(top % "", self.PLAY, self.INSPECT, status=0)
        for verdict, messages in self.verdicts(top % ', "unknown-thing"', self.PLAY, self.INSPECT,
                                               status=1):
            self.assertEqual(verdict, "fail")
            self.assertRegex(messages[0], "^unknown-thing.*9999")
        self.verdicts(top % ', "nonsense"', self.PLAY, status=2)

    def test_a_case_may_not_name_a_kind_that_it_never_finds(self):
        refusal = self.verdicts("", f'{self.PLAY}\nfail-on = "medusa"', status=2)
        self.assertIn("does not look for that; inspect does", refusal[0][1][0])

    def test_the_more_particular_of_ignore_and_fail_on_wins(self):
        for top, own, status in (('ignore = "any"', 'fail-on = "unknown-thing"', 1),
                                 ('ignore = "any"', 'fail-on = "any"', 1),
                                 ('ignore = "unknown-thing"', 'fail-on = "unknown-thing"', 1),
                                 ('ignore = "any"\nfail-on = "unknown-thing"', "", 1),
                                 ('ignore = "unknown-thing"', 'fail-on = "any"', 0),
                                 ('fail-on = "unknown-thing"', 'ignore = "unknown-thing"', 0)):
            with self.subTest(top=top, own=own):
                self.verdicts(top, f"{self.PLAY}\n{own}", status=status)


class OutputTest(SuiteTest):
    def test_no_input_is_written_over(self):
        self.blessed()
        inputs = {path: path.read_bytes() for path in self.folder.glob("*.*")}
        game = ["--iwad", "testgame.wad", "--file", "my.wad", "run.lmp"]
        for words in (["check", "--json", "ticproof.toml"], ["check", "--csv", "my.wad"],
                      ["shot", *game, "--tic", 1, "-o", "./run.lmp"],
                      ["replay", *game, "--y4m", "my.wad"],
                      ["replay", *game, "--statdump", "testgame.wad"]):
            self.assertIn("an input", self.ticproof(*words, status=2).stderr)
        self.assertEqual(inputs, {path: path.read_bytes() for path in inputs})

    def test_an_output_that_cannot_be_written_is_refused_before_the_run(self):
        self.suite('demo = "run.lmp"')
        for words in (["--csv", "."], ["--report", "my.wad"], ["--junit", "my.wad/a/b.xml"]):
            done = self.ticproof("check", *words, status=2)
            self.assertEqual(done.stdout, "")
            self.assertIn("cannot write", done.stderr)

    def test_a_failure_is_told_even_where_its_pictures_cannot_be_written(self):
        self.blessed('renderers = "classic"')
        self.write("my.wad", with_thing(COLUMN, *self.spot_at(60)))
        self.write("ticproof-failures", "in the way")
        said = self.ticproof("check", status=1).stdout
        self.assertIn("desync at tic", said)
        self.assertIn("no pictures", said)

    def test_a_closed_pipe_ends_a_run_quietly_and_not_as_a_pass(self):
        self.suite('demo = "run.lmp"\ntics = 1')
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for command in ("check", "bless"):
            done = subprocess.run([PROGRAM, command], cwd=self.folder, stdout=writer,
                                  stderr=subprocess.PIPE)
            self.assertEqual((done.returncode, done.stderr), (141, b""), command)

    def test_letter_case_does_not_matter_in_names(self):
        self.blessed()
        self.ticproof("check", "--case", "RUN", "--case", "R*")
        self.ticproof("replay", "-IWAD", "testgame.wad", "-PlayDemo", "run", "--tics", 1,
                      "--renderer", "Classic")
