"""JUnit, CSV, annotations and the report, for a case whose names are all markup."""
import csv
import html
import json
import re
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

from game_files import map_wad, with_thing
from suites import COLUMN, SuiteTest
from support import DEMOS, PROGRAM, demo

NAME = "=<img src=x onerror=alert(1)>,'&\" 100%::"
WAD = "<b>\x1b[31m.wad"

PROBE = """<script>addEventListener('load', () => {
    const all = selector => [...document.querySelectorAll(selector)];
    const [input] = all('input'), expected = input.previousSibling;
    const before = getComputedStyle(expected).clipPath;
    input.value = 20;
    input.dispatchEvent(new Event('input', {bubbles: true}));
    document.title = JSON.stringify({
        names: all('summary b').map(node => node.textContent),
        messages: all('.messages')[0].textContent,
        commands: all('code').map(node => node.textContent),
        widths: all('img').map(node => node.naturalWidth),
        clips: [before, getComputedStyle(expected).clipPath],
        paths: all('polyline').map(node => node.getTotalLength()),
        bars: all('.timeline rect').length,
        plots: all('.fail .limit').length,
        fetched: performance.getEntriesByType('resource').length});
})</script>"""


class OutputsTest(SuiteTest):
    def setUp(self):
        super().setUp()
        self.write(WAD, map_wad())
        self.suite('demo = "run.lmp"\ntics = 150',
                   f'name = {json.dumps(NAME)}\nfile = {json.dumps(WAD)}\ndemo = "run.lmp"\n'
                   'tics = 150\nrenderers = ["classic"]\nlimits = true',
                   f'demo = "{demo("quirk-spechit")}"\nfile = "{DEMOS}/quirks.wad"\ngolden = false')
        self.ticproof("bless")
        self.write(WAD, with_thing(COLUMN, *self.spot_at(60)))

    def test_the_formats_for_programs(self):
        output = self.ticproof("check", "--junit", "out.xml", "--csv", "out.csv", "--github",
                               status=1).stdout
        self.assertNotIn("\x1b", output)
        self.assertIn("\n::error file=ticproof.toml,line=6,title==<img src=x onerror=alert(1)>%2C"
                      "'&\" 100%25%3A%3A::an input file changed: <b>\\x1b[31m.wad%0Adesync",
                      output.replace("\\x1B", "\\x1b"))

        suite = ElementTree.parse(self.folder / "out.xml").find("testsuite")
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("3", "1"))
        self.assertEqual(suite[1].get("name"), NAME)
        self.assertIn("desync at tic", suite[1].find("failure").text)

        with open(self.folder / "out.csv", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual([row["case"] for row in rows], ["run", "'" + NAME, "quirk-spechit"])
        self.assertEqual((rows[0]["levels"], rows[0]["times"]), ("MAP01", "0:04.29"))
        self.assertRegex(rows[2]["overflows"], r"spechit-overflow at tic \d+")

    @unittest.skipUnless(shutil.which("chromium"), "chromium is missing")
    def test_the_report_in_a_browser(self):
        self.ticproof("check", "--report", "report", status=1)
        report = (self.folder / "report/index.html").read_text()
        page = self.write("alone/page.html", report + PROBE)
        shown = subprocess.run(
            ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--no-first-run",
             "--disable-background-networking", "--disable-component-update",
             "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={self.folder}/profile",
             "--dump-dom", page.as_uri()], capture_output=True, text=True, check=True, timeout=300)
        seen = json.loads(html.unescape(re.search("<title>(.*?)</title>", shown.stdout)[1]))
        self.assertEqual(seen["names"], [NAME, "run", "quirk-spechit"])
        self.assertIn("changed: <b>", seen["messages"])
        self.assertEqual(seen["widths"], [320] * 4)
        self.assertEqual([re.search(r"\d+%", clip)[0] for clip in seen["clips"]], ["50%", "80%"])
        self.assertNotEqual(*seen["paths"])
        self.assertGreaterEqual(seen["bars"], 4)
        self.assertEqual((seen["plots"], seen["fetched"]), (12, 0))

        statuses = [subprocess.run(command, shell=True, cwd=self.folder, capture_output=True,
                                   env={"PATH": str(PROGRAM.parent)}).returncode
                    for command in seen["commands"] + seen["commands"][:1]]
        self.assertEqual(statuses, [1, 0, 0])
