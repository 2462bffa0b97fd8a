"""The options that size, stress and list the zones."""
from support import GAME, CommandTest, demo

REPLAY = ["replay", *GAME, demo("showcase"), "--hash-state", "--threads", 1, "--json"]


def listing(done):
    """The columns of --memory-report, by zone."""
    rows = [line.split() for line in done.stderr.splitlines()[1:]]
    return {name: [int(cell) for cell in cells] for name, *cells in rows}


class Memory(CommandTest):
    PEAK_SIZE, PEAK_USE, PURGES = 2, 4, -1

    def test_stress_changes_no_hash(self):
        for renderer in "classic", "mappers", "gl":
            with self.subTest(renderer):
                line = [*REPLAY, "--renderer", renderer, "--frames", 50, "--memory-report"]
                calm, stressed = self.ticproof(*line), self.ticproof(*line, "--stress")
                self.assertEqual(stressed.stdout, calm.stdout)
                self.assertEqual(listing(calm)["renderer"][self.PURGES], 0)
                self.assertGreater(listing(stressed)["renderer"][self.PURGES], 0)

    def test_a_small_zone_purges_and_changes_no_hash(self):
        line = [*REPLAY, "--renderer", "classic", "--frames", 5, "--memory-report"]
        roomy = self.ticproof(*line)
        kibibytes = listing(roomy)["renderer"][self.PEAK_USE] * 9 // 10 // 1024
        tight = self.ticproof(*line, "--zone-size", f"renderer={kibibytes}K")
        self.assertEqual(tight.stdout, roomy.stdout)
        self.assertEqual(listing(tight)["renderer"][self.PEAK_SIZE], kibibytes * 1024)
        self.assertGreater(listing(tight)["renderer"][self.PURGES], 0)

    def test_an_exhausted_zone_is_named(self):
        for zone in "content", "game", "renderer":
            done = self.ticproof(*REPLAY, "--renderer", "classic", "--zone-size", f"{zone}=128K",
                                 status=2)
            self.assertIn(f"zone {zone} is exhausted", done.stderr)

    def test_a_wrong_size_or_name_is_refused(self):
        self.assertIn("128K", self.ticproof(*REPLAY, "--zone-size", "game=127K", status=2).stderr)
        done = self.ticproof(*REPLAY, "--zone-size", "gmae=1M", status=2)
        self.assertIn("no zone is named gmae", done.stderr)
