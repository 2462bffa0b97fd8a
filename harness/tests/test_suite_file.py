"""Suites as people write them."""
from suites import SuiteTest

CLEAN = '''# café
iwad = "testgame.wad"
[[case]]
name = "run"
file = ["./my.wad"]
demo = "run.lmp"
solo-net = true
gameversion = "1.9"
tics = 20
renderers = ["classic"]
'''


class SuiteFileTest(SuiteTest):
    def test_other_spellings_give_the_same_golden(self):
        self.write("ticproof.toml", CLEAN)
        self.ticproof("bless")
        for old, new in (("\n", "\r\n"), ("# ", "\ufeff# "), (" = ", "\t=\t"), ("iwad", "IWAD"),
                         ("[[case]]", "[[Case]]"), ("[[case]]", "[case]"), ("solo-", "solo_"),
                         ('["./my.wad"]', "'.\\my.wad'"), ('"1.9"', "1.9"), ("20", '"20"'),
                         ('["classic"]', '"Classic"'), ('name = "run"', "")):
            with self.subTest(new):
                self.write("ticproof.toml", CLEAN.replace(old, new))
                self.assertEqual(self.ticproof("bless").stdout, "1 unchanged\n")

    def test_a_mistake_is_refused_with_its_line(self):
        for old, new, message in (
                ("renderers", "renderer", ":10: there is no key renderer; did you mean renderers?"),
                ("iwad", "iwads", ":2: there is no key iwads"),
                ("true", '"yes"', ":7: solo-net must be true or false"),
                ("20", "0", ":9: tics must be a whole number above 0"),
                ('"run.lmp"', '["a", "b"]', ":6: demo must be one text"),
                ('"testgame.wad"', "1979-05-27", ":2: iwad must be one text"),
                ('demo = "run.lmp"', "", ":3: run needs one of demo, camera and inspect"),
                ('renderers = ["classic"]', "frames = 5", ":10: frames does nothing without"),
                ("tics = 20", "golden = false", ":10: renderers does nothing with golden = false"),
                ("tics = 20", '[[case]]\ndemo = "RUN.lmp"', ":9: the case at line 3 is named run"),
                ('"run"', '"a\\u001b"', ":4: a name must be printable"),
                ('"run"', "run", "not valid TOML: Invalid value (at line 4")):
            with self.subTest(new):
                self.write("ticproof.toml", CLEAN.replace(old, new))
                self.assertIn(message, self.ticproof("check", status=2).stderr)

    def test_another_encoding_is_refused_by_name(self):
        for encoding in ("utf-16", "cp1252"):
            self.write("ticproof.toml", CLEAN.encode(encoding))
            self.assertIn(":1: this is not UTF-8", self.ticproof("check", status=2).stderr)

    def test_a_missing_suite_or_case_is_wrong_usage(self):
        self.assertIn("there is no suite", self.ticproof("check", status=2).stderr)
        self.write("ticproof.toml", CLEAN)
        self.assertIn("has no case ran", self.ticproof("check", "--case", "ran", status=2).stderr)

    def test_paths_are_from_the_suite_and_no_name_leaves_the_golden_folder(self):
        self.write("sub/ticproof.toml", 'iwad = "../testgame.wad"\ntics = 5\ndemo = "../run.lmp"\n'
                   '[[case]]\nname = "../up"\n[[case]]\nname = ".."')
        self.ticproof("bless", "sub")
        self.assertEqual(sorted(path.name for path in (self.folder / "sub/golden").iterdir()),
                         ["%2E%2E", "%2E.%2Fup"])
        self.ticproof("check", "sub/ticproof.toml")
