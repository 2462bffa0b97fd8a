from rooms import STARTS, sector, two_rooms
from support import DEMOS, GAME, CommandTest, demo

MINE = [*GAME, "--file", "my.wad"]
SPECTRE = (100, 0, 180, 58, 15)


def cameras(*places):
    return [word for place in places for word in ("--camera", place)]


class Cameras(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("my.wad", two_rooms(things=[*STARTS, SPECTRE]))

    def shot(self, *arguments):
        self.ticproof("shot", *arguments, "-o", "shot.png")
        return (self.folder / "shot.png").read_bytes()

    def idle_demo(self):
        return self.write("idle.lmp", bytes([109, 3, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0,
                                             0, 0, 0, 0, 0x80]))

    def test_a_map_alone_is_the_first_tic_of_an_idle_demo(self):
        self.assertEqual(self.shot(*GAME, "--camera", "map01"),
                         self.shot(*GAME, self.idle_demo(), "--tic", 1))

    def test_a_place_is_what_a_player_who_started_there_sees(self):
        self.write("moved.wad", two_rooms(things=[(30, 50, 315, 1, 7), SPECTRE]))
        expected = self.shot(*GAME, "--file", "moved.wad", self.idle_demo(), "--tic", 1)
        for place in ("30,50,315", "30,50,-45", "30, 50, 315, 41"):
            self.assertEqual(self.shot(*MINE, "--camera", f"MAP01:{place}"), expected)
        for place in ("31,50,315", "30,50,314", "30,50,315,60"):
            self.assertNotEqual(self.shot(*MINE, "--camera", f"MAP01:{place}"), expected)

    def test_a_picture_does_not_depend_on_the_other_cameras(self):
        for renderer in ("classic", "mappers"):
            game = [*MINE, "--renderer", renderer]
            many = cameras("MAP02", "MAP01:-200,0,90", "MAP01:0,0,0", "MAP03")
            self.assertEqual(self.shot(*game, *many, "--tic", 3),
                             self.shot(*game, *cameras("MAP01:0,0,0")))

    def test_replay_has_a_tic_for_each_at_any_thread_count(self):
        many = cameras(*(f"MAP01:{x},0,{7 * x}" for x in range(-20, 20)))
        one, three = (self.json("replay", *MINE, *many, "--renderer", "classic", "--hash-state",
                                "--threads", threads) for threads in (1, 3))
        self.assertEqual((one["tics"], one["frames"], one["end"]["x"]), (40, 40, 19))
        self.assertEqual(one, three)

    def test_episodes(self):
        end = self.json("replay", "--iwad", DEMOS / "retail.wad", *cameras("E1M1", "e4m6"))["end"]
        self.assertEqual(end["phase"], "E4M6")

    def test_refusals(self):
        self.write("door.wad", two_rooms(name="MAP02", east=sector(ceiling=0)))
        for place, message in {
            "MAP01:300,0,0": "(300, 0) is outside the map",
            "MAP01:-300,0,0": "outside the map",
            "MAP01:0,129,0": "outside the map",
            "MAP01:-300,128,0": "outside the map",
            "MAP01:9,9,0,128": "between the floor at 0 and the ceiling at 128",
            "MAP02:9,9,0": "sector 1, which is shut",
            "MAP77": "no map MAP77",
            "PLAYPAL": "named like MAP01",
            "MAP01:": "MAP:X,Y,ANGLE",
            "MAP01:1,2": "MAP:X,Y,ANGLE",
            "MAP01:1,2,3,4,5": "MAP:X,Y,ANGLE",
            "MAP01:1.5,2,3": "whole numbers",
            "MAP01:65536,0,0": "whole numbers",
        }.items():
            done = self.ticproof("replay", *MINE, "--file", "door.wad", *cameras("MAP01", place),
                                 status=2)
            self.assertIn(f"--camera {place}: ", done.stderr)
            self.assertIn(message, done.stderr)
        done = self.ticproof("replay", *GAME, demo("showcase"), "--camera", "MAP01", status=2)
        self.assertIn("not both", done.stderr)
