"""The soak command."""
import re

from support import GAME, PROGRAM, CommandTest, demo

FAULTY = ["--renderer", PROGRAM.parent / "harness" / "soak" / "faulty_renderer.so"]


class SoakTest(CommandTest):
    def test_random_play_passes_and_leaves_nothing(self):
        done = self.ticproof("soak", *GAME, "--tics", 8000, "--falling-items")
        self.assertGreaterEqual(int(re.fullmatch(r"ok: (\d+) tics\n", done.stdout)[1]), 8000)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_given_demo_is_played_to_its_end(self):
        tics = self.json("replay", *GAME, demo("showcase"))["tics"]
        done = self.ticproof("soak", *GAME, "--from", demo("showcase"), "--renderer", "mappers")
        self.assertEqual(done.stdout, f"ok: {tics} tics\n")

    def test_a_crash_names_its_seed_and_leaves_a_short_demo_that_repeats_it(self):
        done = self.ticproof("soak", *GAME, *FAULTY, "--map", "MAP13", "--seed", 4, status=1)
        seed, tic = re.match(r"FAIL: seed (\d+), tic (\d+): it exits with status 9",
                             done.stdout).groups()
        name = f"soak-{seed}.lmp"
        self.assertLess(self.json("replay", *GAME, name)["tics"], min(int(tic), 40))
        for again in (["--from", name], ["--map", "MAP13", "--tics", 1]):
            done = self.ticproof("soak", *GAME, *FAULTY, "--seed", seed, *again, status=1)
            self.assertIn(f"FAIL: seed {seed}, ", done.stdout)
        self.ticproof("soak", *GAME, "--seed", seed, "--from", name)

    def test_a_finding_can_be_the_failure(self):
        quirks = [*GAME, "--file", demo("x").parents[1] / "quirks.wad"]
        self.ticproof("soak", *quirks, "--from", demo("quirk-spechit"), "-o", "short.lmp",
                      "--fail-on", "spechit-overflow", status=1)
        short = self.json("replay", *quirks, "short.lmp")
        self.assertIn("spechit-overflow", [found["kind"] for found in short["findings"]])
        self.assertLess(short["tics"], self.json("replay", *quirks, demo("quirk-spechit"))["tics"])

    def test_wrong_usage(self):
        for arguments, message in [
            (["--map", "MAP08"], "there is no map MAP08"),
            (["--renderer", "crayon"], "no renderer crayon"),
            (["--from", demo("roam-co-op-3")], "of one player"),
            (["--from", demo("showcase"), "--map", "MAP01"], "the map is that of the demo"),
            (["--memory-report"], "zones of its own"),
        ]:
            with self.subTest(message):
                self.assertIn(message, self.ticproof("soak", *GAME, *arguments, status=2).stderr)
