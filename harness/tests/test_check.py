"""What check makes of each kind of change."""
import re

from game_files import map_wad, pwad, read_wad, with_thing
from suites import COLUMN, HEALTH_BONUS, SuiteTest
from support import IWAD, PROGRAM

ALL_THREE = 'frames = 25\nrenderers = ["classic", "mappers", "gl"]'


def without_sprite(name):
    """A PWAD in which each of that sprite's pictures is one empty column."""
    blank = bytes([1, 0, 1, 0, 0, 0, 0, 0, 12, 0, 0, 0, 255])
    lumps = [(lump, blank) for lump, _ in read_wad(IWAD) if lump.startswith(name)]
    return pwad([("SS_START", b""), *lumps, ("SS_END", b"")])


class CheckTest(SuiteTest):
    def test_a_missing_golden_fails_and_is_not_made(self):
        self.suite('demo = "run.lmp"')
        self.assertIn("there is no golden golden/run/hashes.txt", self.failure())
        self.assertFalse((self.folder / "golden").exists())

    def failure(self, *arguments, **environment):
        return self.ticproof("check", *arguments, status=1, **environment).stdout

    def test_a_suite_that_runs_nothing_fails(self):
        self.suite()
        self.assertIn("nothing ran", self.failure())

    def test_a_case_for_another_iwad_is_skipped_with_the_reason(self):
        self.suite('demo = "run.lmp"\ngolden = false',
                   'name = "other"\ndemo = "run.lmp"\niwad-hash = "0123456789abcdef"',
                   'name = "absent"\ndemo = "DEMO1"\niwad = "absent.wad"\niwad-hash = "0"')
        output = self.ticproof("check").stdout
        for text in ("is another version", "absent.wad is not installed", "2 skipped, 1 passed"):
            self.assertIn(text, output)
        self.assertIn("2 failed, 1 passed", self.failure("--skips-fail"))
        self.assertIn("nothing ran", self.failure("--case", "other"))
        self.ticproof("check", "--case", "other", "--skip-status", "77", status=77)

    def test_a_changed_world_is_told_from_a_desync(self):
        self.blessed()
        self.write("my.wad", with_thing(HEALTH_BONUS, -200, 100))
        output = self.failure()
        self.assertIn("an input file changed: my.wad", output)
        self.assertIn("the world differs, but the player's path is the same", output)
        self.assertIn("things: first differs at tic 1, game time 0:00.03, in MAP01 (0, 48)", output)
        self.assertNotIn("players:", output)

        self.write("my.wad", with_thing(COLUMN, *self.spot_at(60)))
        desync = re.search(r"desync at tic (\d+), game time 0:01.\d\d: the player is in MAP01 "
                           r"\(.*\), not MAP01 \((-?\d+), (-?\d+)\)", self.failure())
        self.assertLess(int(desync[1]), 60)
        self.assertEqual([int(desync[2]), int(desync[3])], self.spot_at(int(desync[1])))

    def test_every_column_of_the_golden_is_compared(self):
        self.blessed(ALL_THREE)
        text = self.hashes.read_text()
        row = re.search(r"^100 .*", text, re.MULTILINE)[0]
        names = "players things world game classic mappers gl".split()
        for column, name in enumerate(names, 3):
            cells = row.split()
            cells[column] = re.sub("[0-9a-f]", "0", cells[column])
            self.hashes.write_text(text.replace(row, " ".join(cells)))
            output = self.failure()
            self.assertIn("the engine changed", output)
            self.assertEqual(re.findall(r"(\w+): first differs at tic (\d+)", output),
                             [(name, "100")])

    def test_an_input_that_changes_nothing_passes_with_a_note(self):
        self.blessed()
        self.write("my.wad", map_wad() + b"padding")
        self.assertIn("changed, to no effect: my.wad", self.ticproof("check").stdout)

    def test_cases_share_the_hash_of_a_large_file_only_while_it_is_unchanged(self):
        (self.folder / "shared").mkdir()

        def input_line(*sharing):
            self.ticproof("case", "--iwad=testgame.wad", "--file=big.wad", "run.lmp", "--tics=1",
                          "--golden=kept", "--bless", *sharing)
            return re.search("input file .*", (self.folder / "kept/hashes.txt").read_text())[0]

        for size in (1 << 20, 1 << 21):
            self.write("big.wad", pwad([("FILLER", bytes(size))]))
            self.assertEqual([input_line("--shared-hashes=shared") for _ in range(2)],
                             [input_line()] * 2)
        self.assertEqual(len([entry for entry in (self.folder / "shared").iterdir()
                              if f"-{(self.folder / 'big.wad').stat().st_size}-" in entry.name]), 1)

    def test_changed_settings_are_named(self):
        self.blessed('renderers = ["classic"]')
        case = 'file = ["my.wad"]\ndemo = "run.lmp"\n'
        for keys, expected in (
                ('tics = 150\nsolo-net = true', 'settings changed: "1.9" is now "1.9 solo-net"'),
                ('tics = 149', "the run has 149 tics, and the golden 150"),
                ('tics = 150\nrenderers = ["mappers"]', "mappers: the golden has no frames of it"),
                ('tics = 150\nrenderers = ["classic"]\nsize = 0', 'not "frames=1 size=320x240')):
            self.suite(case + keys)
            self.assertIn(expected, self.failure())

    def test_a_failure_leaves_pictures_and_never_touches_the_golden(self):
        self.blessed(ALL_THREE)
        before = self.stored()
        self.write("my.wad", without_sprite("SHOT"))
        output = self.failure()
        self.assertIn("only the pictures differ", output)
        self.assertEqual(self.stored(), before)
        pictures = self.folder / "ticproof-failures" / "run"
        for renderer in ("classic", "mappers", "gl"):
            self.assertIn(f"{renderer}: first differs at tic 25", output)
            expected, = pictures.glob(f"{renderer}-*-expected.png")
            stem = expected.name.removesuffix("-expected.png")
            self.assertEqual(expected.read_bytes(), before[f"golden/run/{stem}.png"][0])
            self.assertTrue((pictures / f"{stem}-actual.png").exists())
            self.assertTrue((pictures / f"{stem}-difference.png").exists())
        self.write("my.wad", map_wad())
        self.ticproof("check")
        self.assertEqual(list(pictures.iterdir()), [])

    def test_a_changed_palette_fails_though_the_indices_are_equal(self):
        self.blessed('renderers = ["classic"]')
        self.write("my.wad", pwad([("PLAYPAL", dict(read_wad(IWAD))["PLAYPAL"][::-1])]))
        self.assertIn("classic: first differs at tic 1,", self.failure())

    def test_every_driver_passes_and_still_misses_a_sprite(self):
        self.blessed('frames = 25\nrenderers = ["gl"]')
        for driver in ({"GALLIUM_DRIVER": "softpipe"}, {"GALLIUM_OVERRIDE_CPU_CAPS": "sse2"},
                       {"LP_NUM_THREADS": "3"}):
            self.write("my.wad", map_wad())
            self.ticproof("check", **driver)
            self.write("my.wad", without_sprite("SBOX"))
            self.assertIn("gl: first differs at tic 25", self.failure(**driver))

    def test_a_renderer_that_is_left_out_is_not_switched_to(self):
        self.blessed('frames = 25\nrenderers = ["classic"]\nswitch = ["1:mappers"]')
        self.write("my.wad", without_sprite("SBOX"))
        self.ticproof("check", "--renderers", "classic,mappers", status=1)
        self.ticproof("check", "--renderers", "classic")

    def test_a_pass_by_tolerance_says_so(self):
        self.blessed('frames = 50\nrenderers = ["gl"]')
        self.hashes.write_text(re.sub(r"\w{8}~", "00000000~", self.hashes.read_text(), count=1))
        said = "gl: 1 of 3 frames passed by tolerance, not by hash"
        self.assertIn(said, self.ticproof("check", "--report", "report").stdout)
        self.assertIn(said, (self.folder / "report" / "index.html").read_text())

    def test_an_outcome_needs_no_golden(self):
        case = ('demo = "run.lmp"\ngolden = false\n'
                'expect = {exit = "MAP01", time = "%s", kills = %d}')
        self.suite(case % ("0:59", 5))
        self.ticproof("check")
        self.suite(case % ("0:05", 50))
        output = self.failure()
        self.assertIn("expected a time of at most 0:05.97", output)
        self.assertIn("expected at least 50 kills", output)

    def test_cameras_need_no_demo(self):
        self.suite('name = "views"\nfile = ["my.wad"]\ncamera = ["MAP01:0,700,270", "MAP01"]')
        self.ticproof("bless")
        self.ticproof("check")
        self.write("my.wad", without_sprite("SHOT"))
        self.assertIn("classic: first differs at tic 2", self.failure())

    def test_a_finding_warns_unless_it_is_ignored_or_fatal(self):
        self.write("my.wad", with_thing(4242, 0, 100))
        for case in ('demo = "run.lmp"\ngolden = false\n', 'name = "wad"\ninspect = true\n'):
            case += 'file = ["my.wad"]\n'
            self.suite(case)
            self.assertIn("warning: unknown-thing", self.ticproof("check").stdout)
            self.suite(case + 'ignore = ["unknown-thing"]')
            self.assertNotIn("unknown-thing", self.ticproof("check").stdout)
            self.suite(case + 'fail-on = ["unknown-thing"]')
            self.assertIn("unknown-thing", self.failure())

    def test_another_engine_can_be_the_one_under_test(self):
        self.write("wrong.wad", with_thing(HEALTH_BONUS, -200, 100))
        case = f'demo = "run.lmp"\ntics = 50\ngolden = false\nengine = "\'{PROGRAM}\' trace %s"'
        self.suite(case % "" + '\nrenderers = ["classic"]\nframes = 10')
        self.assertIn("agrees on 50 tics and 5 frames", self.ticproof("check").stdout)
        self.suite(case % "--file wrong.wad")
        self.assertRegex(self.failure(), "the engine under test: .*tic 1")

    def test_stress_changes_no_hash(self):
        self.blessed(ALL_THREE)
        self.assertIn("1 passed", self.ticproof("check", "--stress").stdout)
