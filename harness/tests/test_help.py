"""Every command's --help, and the man page that is made from them."""
import re
import shlex
import subprocess

from support import PROGRAM, CommandTest

OPTION = r"--[a-z][\w-]*"


class HelpTest(CommandTest):
    def setUp(self):
        super().setUp()
        names = re.findall(r"^  (\w+) ", self.ticproof("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"replay", "diff", "check"}, set(names))
        self.helps = {name: self.ticproof(name, "--help").stdout for name in names}

    def test_each_has_an_example_that_gets_as_far_as_its_files(self):
        for name, text in self.helps.items():
            with self.subTest(name):
                self.assertTrue(text.startswith(f"usage: ticproof {name} "))
                example = re.search(rf"^example: ticproof ({name} .*)", text, re.MULTILINE)[1]
                words = shlex.split(re.sub(r"--iwad \S+", "--iwad absent.wad", example))
                done = subprocess.run([PROGRAM, *words], cwd=self.folder, capture_output=True,
                                      text=True)
                self.assertEqual(done.returncode, 2)
                self.assertNotIn("usage:", done.stderr)
                files = [word for word in words[1:] if re.fullmatch(r"\w[\w-]*[.-]\w+", word)]
                self.assertTrue(any(file in done.stderr for file in files), done.stderr)

    def test_the_man_page_has_an_entry_for_each_option(self):
        page = PROGRAM.with_name("ticproof.1").read_text().replace("\\-", "-")
        sections = dict(re.findall(r"^\.SS (\w+)\n(.*?)(?=^\.S[SH] )", page, re.M | re.S))
        self.assertEqual(list(sections), list(self.helps))
        for name, text in self.helps.items():
            with self.subTest(name):
                listed = re.findall(rf"^  (?:-\w, )?({OPTION})", text, re.MULTILINE)
                entries = re.findall(rf"^\.TP\n\\fB(?:-\w, )?({OPTION})", sections[name], re.M)
                self.assertEqual(entries, listed)
                self.assertIn(f"Example:\n.IP\nticproof {name} ", sections[name])

    def test_an_unknown_command(self):
        self.assertIn("there is no command dance", self.ticproof("dance", status=2).stderr)
