import re

from game_files import lmp
from rooms import STARTS, two_rooms
from support import DEMOS, GAME, ROOT, CommandTest, demo

QUIRKS = [*GAME, "--file", DEMOS / "quirks.wad"]
SPAWN_SPOT, BOSS_EYE = 87, 89
NAMES = ["visplanes", "drawsegs", "sprites", "openings", "solidsegs", "intercepts", "spechits",
         "lifts", "ceilings", "buttons", "scrollers", "savegame"]


class Limits(CommandTest):
    def limits(self, *arguments):
        return {row["name"]: row for row in self.json("replay", *arguments, "--limits")["limits"]}

    def test_the_view_counts_are_those_of_the_trace(self):
        trace = self.ticproof("trace", *GAME, demo("showcase"), "--frames", 1, "--limits").stdout
        lines = [line.split() for line in trace.splitlines()]
        limits = self.limits(*GAME, demo("showcase"))
        self.assertEqual(list(limits), NAMES)
        for column, name in enumerate(NAMES[:4], 8):
            counts = [0 if line[column] == "-" else int(line[column]) for line in lines]
            row, step = limits[name], limits[name]["step"]
            peak = max(counts)
            self.assertEqual((row["peak"], row["tic"]), (peak, counts.index(peak) + 1))
            self.assertEqual(row["series"],
                             [max(counts[at:at + step]) for at in range(0, len(counts), step)])
            self.assertLessEqual(len(row["series"]), 400)

    def test_counts_that_were_read_from_the_reference(self):
        """The sizes of its savegames, and the highest entries that it wrote in its tables."""
        for game, name, tic, limit, count in [
            (GAME, "sectors", 396, "savegame", 2314),
            (GAME, "lines-walked", 396, "savegame", 17104),
            (GAME, "lines-switched", 396, "savegame", 10484),
            (GAME, "roam-co-op-3", 275, "savegame", 14606),
            (QUIRKS, "quirk-31st-ceiling", 165, "savegame", 5538),
            (QUIRKS, "quirk-donut", 77, "savegame", 797),
            (GAME, "lines-switched", 27, "solidsegs", 12),
            (QUIRKS, "quirk-intercepts", 51, "intercepts", 148),
            (QUIRKS, "quirk-spechit", 15, "spechits", 15),
        ]:
            with self.subTest(name=name, limit=limit):
                series = self.limits(*game, demo(name), "--tics", tic)[limit]["series"]
                self.assertEqual(series[tic - 1], count)

    def test_a_33rd_spawn_spot_is_a_finding(self):
        for count, status in ((32, 0), (33, 1)):
            spots = [(-240 + 6 * i, 100, 0, SPAWN_SPOT, 7) for i in range(count)]
            self.write("boss.wad", two_rooms(things=[*STARTS, (200, 0, 180, BOSS_EYE, 7), *spots]))
            self.ticproof("replay", *GAME, "--file", "boss.wad", self.write("walk.lmp", lmp()),
                          "--fail-on", "spawn-spot-overflow", status=status)

    def test_each_table_past_its_limit(self):
        for name, limit, kind, peak in [
            ("fatal-31st-lift", "lifts", "lift-limit", (31, 13, "MAP02", 100, 0)),
            ("quirk-31st-ceiling", "ceilings", "ceiling-overflow", (31, 13, "MAP01", 100, 0)),
            ("fatal-17th-button", "buttons", "button-limit", (17, 48, "MAP09", 32, 64)),
            ("fatal-65th-scroller", "scrollers", "scroller-limit", (65, 1, "MAP10", 0, 0)),
            ("quirk-spechit", "spechits", "spechit-overflow", (15, 15, "MAP05", 433, 440)),
            ("quirk-intercepts", "intercepts", "intercepts-overflow", (148, 51, "MAP06", 1, 0)),
        ]:
            with self.subTest(name):
                result = self.json("replay", *QUIRKS, demo(name), "--limits", "--fail-on", kind,
                                   status=1)
                row = result["limits"][NAMES.index(limit)]
                self.assertEqual(tuple(row[key] for key in ("peak", "tic", "map", "x", "y")), peak)

    def test_every_excess_is_found_and_can_be_ignored_or_fail(self):
        self.write("my.wad", two_rooms(things=STARTS + [(200, 0, 0, 2014, 7)] * 1200))
        places = ["MAP01:0,0,0", "MAP01:0,0,180", "MAP01:50,5,10"]
        command = ["replay", *GAME, "--file", "my.wad", *(f"--camera={at}" for at in places)]
        found = self.json(*command, "--limits", "--ignore", "savegame-limit")["findings"]
        self.assertEqual([(finding["kind"], finding["tic"], finding["message"].split(";")[0])
                          for finding in found],
                         [("sprite-limit", tic, f"{places[tic - 1]}: 1200 sprites")
                          for tic in (1, 3)])
        self.assertRegex(self.ticproof(*command, "--limits").stdout,
                         r"sprites +1200 +128 +937% +tic 1 .* in MAP01 at \(0, 0\) +OVER\n")
        self.ticproof(*command, "--fail-on", "savegame-limit", status=1)
        self.ticproof(*command, "--fail-on", "visplane-limit")

    def test_threads_change_nothing(self):
        one, four = (self.json("replay", *QUIRKS, demo("quirk-intercepts"), "--limits", "--threads",
                               threads) for threads in (1, 4))
        self.assertEqual(one, four)

    def test_a_demo_of_no_tics(self):
        self.write("empty.lmp", demo("showcase").read_bytes()[:13] + b"\x80")
        row = self.limits(*GAME, "empty.lmp")["savegame"]
        self.assertEqual((row["peak"], row["series"]), (0, []))


class Kinds(CommandTest):
    def test_a_kind_that_cannot_be_found_is_refused(self):
        replay = ["replay", *GAME, demo("showcase"), "--tics", 1]
        for arguments, message in [
            ([*replay, "--fail-on", "visplanes"], "no finding is of that kind"),
            ([*replay, "--ignore", "medusaa"], "no finding is of that kind"),
            ([*replay, "--fail-on", "medusa"], "inspect does"),
            (["inspect", *GAME, "--fail-on", "visplane-limit"], "replay does"),
        ]:
            self.assertIn(message, self.ticproof(*arguments, status=2).stderr)
        self.ticproof(*replay, "--ignore", "medusa", "--fail-on", "x-own-kind")

    def test_the_list_agrees_with_the_manual_and_the_code(self):
        table = ROOT / "harness/cli/finding_kinds.c"
        listed = set(re.findall(r'\{"([a-z0-9-]+)", BY_', table.read_text()))
        manual = (ROOT / "docs/findings.md").read_text()
        self.assertEqual(set(re.findall(r"^\| `([a-z0-9-]+)` \|", manual, re.M)), listed)

        code = "".join(path.read_text() for folder in ("engine", "harness")
                       for path in (ROOT / folder).rglob("*.[ch]")
                       if path != table and "test" not in str(path.relative_to(ROOT)))
        calls = r'\b(?:report_finding|\w*report|\w*note\w*)\([^,;"]+,\s*"([a-z0-9-]+)"'
        self.assertLessEqual(set(re.findall(calls, code)), listed)
        self.assertEqual([kind for kind in listed if f'"{kind}"' not in code], [])
