"""The explore command."""
import re
import struct

from pictures import png_chunks
from game_files import map_wad, with_thing
from suites import COLUMN
from support import GAME, CommandTest, demo

RED_KEYS = {13, 38}
HEADER_SIZE, COMMAND_SIZE = 13, 4


def without_things(name, kinds):
    def drop(things):
        records = struct.iter_unpack("<5h", things)
        return b"".join(struct.pack("<5h", *record) for record in records if record[3] not in kinds)
    return map_wad(name, THINGS=drop)


class ExploreTest(CommandTest):
    def explore(self, *arguments, output="found.lmp", tics=50000, status=0):
        return self.ticproof("explore", *GAME, *arguments, "--tics", tics, "-o", output,
                             status=status).stdout

    def bytes_of(self, name):
        return (self.folder / name).read_bytes()

    def test_it_exits_a_map_with_a_door_a_lift_and_monsters(self):
        time = re.match(r"MAP01: exit in (\S+)\n", self.explore("--map", "map01", "--skill", 4))[1]
        self.assertEqual(self.bytes_of("found.lmp")[:HEADER_SIZE],
                         bytes([109, 3, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0]))
        played = self.json("replay", *GAME, "found.lmp", "--expect", "exit=MAP01")
        self.assertEqual(played["levels"][0]["time"], time)
        self.assertLessEqual(played["tics"], played["levels"][0]["tics"] + 2)

    def test_it_kills_the_bosses_that_a_map_needs_dead(self):
        for name in ("MAP07", "MAP30"):
            self.explore("--map", name, "--skill", 2, tics=200000)
            self.ticproof("replay", *GAME, "found.lmp", "--expect", f"exit={name}")

    def test_each_exit_of_a_map_with_two(self):
        for goal in ("exit", "secret-exit"):
            self.explore("--map", "MAP15", "--goal", goal)
            self.ticproof("replay", *GAME, "found.lmp", "--expect", f"{goal}=MAP15")

    def test_a_secret_exit_that_is_not_there_is_not_searched_for(self):
        said = self.explore("--map", "MAP01", "--goal", "secret-exit", status=1)
        self.assertIn("no secret exit found\nthe map has no line for that exit\n", said)
        self.assertIn("searched: 0 tics", said)

    def test_the_seed_decides_the_demo_and_the_threads_do_not(self):
        def found(seed, threads):
            said = self.explore("--map", "MAP01", "--seed", seed, "--threads", threads)
            return said, self.bytes_of("found.lmp")
        self.assertEqual(found(5, 1), found(5, 3))
        self.assertNotEqual(found(5, 1), found(6, 1))

    def test_the_worst_view_is_the_last_frame_and_beats_the_first(self):
        for column, limit in enumerate(("visplanes", "drawsegs", "sprites"), start=8):
            with self.subTest(limit):
                said = self.explore("--map", "MAP01", "--goal", limit, tics=1200)
                count, tic = re.match(rf"MAP01: (\d+) {limit} at tic (\d+)", said).groups()
                self.assertIn(f"room for {256 if limit == 'drawsegs' else 128}\n", said)
                trace = self.ticproof("trace", *GAME, "found.lmp", "--frames", 1, "--limits")
                rows = [line.split() for line in trace.stdout.splitlines()]
                self.assertEqual((rows[-1][0], rows[-1][column]), (tic, count))
                self.assertGreater(int(count), int(rows[0][column]))

    def test_a_failure_tells_and_draws_how_far_it_got(self):
        self.write("locked.wad", without_things("MAP04", RED_KEYS))
        self.write("found.lmp", "precious")
        said = self.explore("--file", "locked.wad", "--map", "MAP04", "--nomonsters", tics=15000,
                            status=1)
        reached, sectors = re.search(r"sectors reached: (\d+) of (\d+)", said).groups()
        self.assertLess(int(reached), int(sectors))
        self.assertIn("keys held: blue, yellow\n", said)
        self.assertEqual(set(re.findall(r"opened by line \d+(.*)", said)), {" with the red key"})
        self.assertEqual(self.bytes_of("found.lmp"), b"precious")
        self.assertIn("picture: found.lmp.png\n", said)
        colours_used = png_chunks(self.bytes_of("found.lmp.png"))[b"PLTE"]
        for colour in ("1e6b3a", "303030", "ff8c00"):
            self.assertIn(bytes.fromhex(colour), colours_used)

    def test_a_repair_keeps_what_still_works(self):
        self.explore("--map", "MAP01", "--nomonsters", output="old.lmp")
        length = self.json("replay", *GAME, "old.lmp")["tics"]
        place = self.json("replay", *GAME, "old.lmp", "--tics", length * 3 // 4)["end"]
        edited = ["--file", self.write("edit.wad", with_thing(COLUMN, place["x"], place["y"]))]
        self.ticproof("replay", *GAME, *edited, "old.lmp", "--expect", "exit=MAP01", status=1)

        kept = int(re.search(r"kept: (\d+) of", self.explore(*edited, "--from", "old.lmp"))[1])
        self.assertGreater(kept, length // 2)
        size = HEADER_SIZE + COMMAND_SIZE * kept
        self.assertEqual(self.bytes_of("found.lmp")[:size], self.bytes_of("old.lmp")[:size])
        self.ticproof("replay", *GAME, *edited, "found.lmp", "--expect", "exit=MAP01")

    def test_a_demo_that_works_is_left_whole(self):
        self.explore("--from", demo("secret-exits"))
        self.assertEqual(self.bytes_of("found.lmp"), demo("secret-exits").read_bytes())

    def test_a_repair_can_be_of_a_later_map(self):
        levels = self.json("replay", *GAME, demo("secret-exits"))["levels"]
        last = levels[-1]["map"]
        self.assertGreater(len(levels), 1)
        self.assertRegex(self.explore("--from", demo("secret-exits"), "--map", last), f"^{last}: ")
        again = self.json("replay", *GAME, "found.lmp")["levels"]
        self.assertEqual(again[:len(levels) - 1], levels[:-1])
        self.assertNotEqual(again[len(levels) - 1]["ending"], "unfinished")

    def test_wrong_usage(self):
        for arguments, message in [
            ([], "--map NAME or --from DEMO"),
            (["--map", "MAP08"], "there is no map MAP08"),
            (["--map", "MAP01", "--skill", 6], "1 to 5"),
            (["--map", "MAP01", "--goal", "cake"], "secret-exit"),
            (["--map", "MAP01", "--gameversion", "1.2"], "Doom 1.9 demos"),
            (["--map", "MAP01", "-o", "absent/found.lmp"], "cannot write"),
            (["--from", demo("roam-co-op-3")], "of one player"),
            (["--from", demo("showcase"), "--skill", 1], "those of the demo"),
            (["--from", demo("showcase"), "--map", "MAP30"], "never comes to MAP30"),
        ]:
            with self.subTest(message):
                done = self.ticproof("explore", *GAME, "-o", "found.lmp", *arguments, status=2)
                self.assertIn(message, done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
