"""Writing goldens, and reading them back in whatever state they are."""
import shutil

from game_files import with_thing
from suites import HEALTH_BONUS, SuiteTest
from support import PROGRAM


class BlessTest(SuiteTest):
    def test_it_says_what_changed_and_rewrites_nothing_else(self):
        self.suite('name = "a"\nfile = ["my.wad"]\ndemo = "run.lmp"',
                   'name = "b"\ndemo = "run.lmp"', top='renderers = ["classic"]\ntics = 60')
        self.assertIn("2 new", self.ticproof("bless").stdout)
        before = self.stored()
        self.assertEqual(len(before), 8)
        self.assertIn("2 unchanged", self.ticproof("bless").stdout)
        self.write("my.wad", with_thing(HEALTH_BONUS, -200, 100))
        self.assertIn("1 unchanged", self.ticproof("bless", "--case", "b").stdout)
        self.assertEqual(self.stored(), before)
        output = self.ticproof("bless").stdout
        self.assertIn("changed a\n        an input file changed: my.wad", output)
        self.assertIn("1 changed, 1 unchanged", output)
        self.ticproof("check")

    def test_it_lists_stale_goldens_and_removes_only_its_own_pictures(self):
        self.blessed('renderers = ["classic", "mappers"]')
        self.write("golden/run/notes.png", "mine")
        shutil.copytree(self.folder / "golden/run", self.folder / "golden/old")
        self.suite('demo = "run.lmp"\ntics = 150\nrenderers = ["classic"]\ncheckpoints = 1')
        self.assertIn("stale   golden/old", self.ticproof("bless").stdout)
        self.assertEqual(sorted(path.name for path in self.hashes.parent.iterdir()),
                         ["classic-76.png", "hashes.txt", "notes.png"])
        self.assertTrue((self.folder / "golden/old/hashes.txt").exists())

    def test_it_does_not_accept_a_failed_expectation(self):
        self.suite('demo = "run.lmp"\nexpect = {exit = "MAP09"}')
        self.assertIn("expected an exit from MAP09", self.ticproof("bless", status=1).stdout)
        self.assertEqual(self.stored(), {})

    def test_a_golden_says_what_the_reference_confirmed(self):
        self.blessed('renderers = ["classic", "mappers"]\nframes = 10')
        self.assertIn("tics=150 confirmed=0", self.hashes.read_text())
        self.ticproof("bless", "--reference", f"'{PROGRAM}' trace")
        self.assertIn("1 unchanged", self.ticproof("bless").stdout)
        for line in ("tics=150 confirmed=150", "classic frames=10 confirmed=15",
                     "mappers frames=10 confirmed=0"):
            self.assertIn(line, self.hashes.read_text())
        self.write("my.wad", with_thing(HEALTH_BONUS, -200, 100))
        self.ticproof("bless")
        self.assertNotRegex(self.hashes.read_text(), "confirmed=[1-9]")

    def test_nothing_is_blessed_against_the_reference(self):
        self.suite('demo = "run.lmp"\ntics = 50')
        for reference in (f"'{PROGRAM}' trace --solo-net", "true", "false"):
            self.assertIn("the reference:",
                          self.ticproof("bless", "--reference", reference, status=1).stdout)
        self.assertEqual(self.stored(), {})

    def test_a_golden_as_git_and_editors_save_it_is_the_same(self):
        self.blessed('renderers = ["classic"]')
        text = self.hashes.read_bytes()
        for saved in (text.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf" + text, text.rstrip(),
                      text.replace(b"\n", b" \n") + b"\n\n"):
            self.hashes.write_bytes(saved)
            self.assertEqual(self.ticproof("check").stdout, "1 passed\n")

    def test_a_damaged_golden_fails_with_its_line_and_can_be_blessed(self):
        self.blessed()
        lines = self.hashes.read_text().splitlines(keepends=True)
        for damaged, message in (
                (lines[:100], "cut short at line 101"), ([], "cut short at line 1"),
                (lines[:50] + lines[51:], "damaged at line 51"),
                (lines + lines[-1:], f"damaged at line {len(lines) + 1}"),
                (lines[:20] + ["<<<<<<< HEAD\n"] + lines[20:], "damaged at line 21")):
            self.hashes.write_text("".join(damaged))
            self.assertIn(message, self.ticproof("check", status=1).stdout)
        self.ticproof("bless")
        self.assertEqual(self.hashes.read_text(), "".join(lines))

    def test_a_lost_or_swapped_picture_fails(self):
        self.blessed('renderers = ["classic"]')
        first, second, _ = self.hashes.parent.glob("*.png")
        first.replace(second)
        output = self.ticproof("check", status=1).stdout
        self.assertIn(f"cannot read golden/run/{first.name}", output)
        self.assertIn(f"{second.name} is not the picture that was blessed", output)

    def test_a_later_release_s_golden_is_left_alone(self):
        self.blessed()
        self.hashes.write_text(self.hashes.read_text().replace("golden 1", "golden 2"))
        before = self.stored()
        for command in ("check", "bless"):
            self.assertIn("from a later release", self.ticproof(command, status=2).stdout)
        self.assertEqual(self.stored(), before)
