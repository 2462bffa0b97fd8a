from rooms import LOWER_UNPEGGED, STARTS, UPPER_UNPEGGED, sector, side, two_rooms
from game_files import first_lumps, pwad, read_wad
from support import DEMOS, GAME, IWAD, CommandTest


class InspectTest(CommandTest):
    def findings(self, **parts):
        self.write("my.wad", two_rooms(**parts))
        return self.json("inspect", *GAME, "--file", "my.wad")["findings"]

    def expect(self, kind, text, **parts):
        found = self.findings(**parts)
        self.assertEqual([finding["kind"] for finding in found], [kind], found)
        self.assertIn(text, found[0]["message"])

    def expect_none(self, **parts):
        self.assertEqual(self.findings(**parts), [])


class Walls(InspectTest):
    def test_a_sound_map_has_no_findings(self):
        self.expect_none()

    def test_an_unknown_name_is_found_once(self):
        self.expect("missing-texture", '"NOSUCH"', west_wall="NOSUCH")
        self.expect("missing-flat", '"NOSUCH"', east=sector(flat="NOSUCH"))

    def test_bare_walls_that_leave_a_hole(self):
        self.expect("bare-wall", "MAP01: line 1 at (-256, 0): its front has no middle",
                    west_wall="-")
        self.expect("bare-wall", "no middle", west_wall="UNUSED")

    def test_a_bare_step_is_a_hole_only_if_its_top_is_out_of_sight(self):
        self.expect_none(east=sector(floor=24), divide=side(0, lower="-"))
        self.expect("bare-wall", "no lower", east=sector(floor=64), divide=side(0, lower="-"))
        self.expect_none(east=sector(floor=-64, tag=1), back=side(1, lower="-"))

    def test_a_door_needs_a_face_unless_it_is_see_through(self):
        self.expect("bare-wall", "no upper", east=sector(ceiling=0), divide=side(0, upper="-"))
        self.expect_none(east=sector(floor=1, ceiling=1), divide=side(0, upper="-"))

    def test_no_wall_is_needed_between_two_skies(self):
        self.expect_none(west=sector(flat="F_SKY1"), east=sector(ceiling=0, flat="F_SKY1"),
                         divide=side(0, upper="-"))

    def test_a_room_that_nobody_sees_may_be_bare(self):
        closet = {"east": sector(floor=200, ceiling=300), "east_wall": "-"}
        self.expect_none(**closet)
        self.expect("bare-wall", "line 4", **closet, things=[*STARTS, (128, 0, 0, 14, 7)])
        self.expect("bare-wall", "line 4", east=sector(200, 300, tag=1), east_wall="-")

    def test_medusa(self):
        self.expect("medusa", "line 6 at (0, 0)", divide=side(0, middle="LITBRICK"))
        self.expect("medusa", "back middle texture COLLAGE", back=side(1, middle="COLLAGE"))
        self.expect_none(divide=side(0, middle="FENCE"), west_wall="LITBRICK")

    def test_tutti_frutti_follows_height_offset_and_pegging(self):
        self.expect("tutti-frutti", "STEP is solid for only 16 rows, so 112 rows", west_wall="STEP")
        self.expect("tutti-frutti", "GRATE", west_wall="GRATE")
        step, lintel = sector(floor=16), sector(ceiling=112)
        self.expect_none(east=step, divide=side(0, lower="STEP"))
        self.expect("tutti-frutti", "so 8 rows", east=step, divide=side(0, lower="STEP", y=8))
        self.expect("tutti-frutti", "so 16 rows", east=step, divide=side(0, lower="STEP"),
                    flags=LOWER_UNPEGGED)
        self.expect_none(east=lintel, divide=side(0, upper="ODD"))
        self.expect("tutti-frutti", "so 4 rows", east=lintel, divide=side(0, upper="ODD", y=4))
        self.expect_none(east=lintel, divide=side(0, upper="ODD", y=4), flags=UPPER_UNPEGGED)

    def test_a_missing_patch_in_a_texture_that_no_map_uses(self):
        names = first_lumps()["PNAMES"].replace(b"SKY4", b"GONE")
        self.expect("bad-texture", "texture SKY4 uses patch GONE", PNAMES=names)


class ThingsAndLimits(InspectTest):
    def test_things_of_any_skill_or_mode(self):
        for options in (1, 2, 4, 16 | 1):
            self.expect("unknown-thing", "thing 4 at (10, 20): type 9999",
                        things=[*STARTS, (10, 20, 0, 9999, options)])
        self.expect_none(things=[*STARTS, (10, 20, 0, 9999, 0)])

    def test_a_thing_without_a_sprite(self):
        patch = b"Patch File for DeHackEd v3.0\n\nFrame 806\nSprite subnumber = 20\n"
        self.expect("missing-sprite", "type 2035", things=[*STARTS, (99, 0, 0, 2035, 7)],
                    DEHACKED=patch)

    def test_starts(self):
        self.expect("missing-start", "player 1", things=STARTS[1:])
        self.expect("missing-co-op-start", "player 3", things=STARTS[:2])
        self.expect("deathmatch-starts", "it has 3", things=STARTS + [(99, 0, 0, 11, 7)] * 3)
        self.expect_none(things=STARTS + [(99, 0, 0, 11, 7)] * 4)

    def test_specials(self):
        self.expect("unknown-sector-special", "sector 1 has special 15", east=sector(special=15))
        self.expect("unknown-line-special", "MAP01: line 1", special=242)
        self.expect("door-without-sector", "line 1", special=1)

    def test_static_limits(self):
        found = self.json("inspect", *GAME, "--file", DEMOS / "quirks.wad")["findings"]
        found = {(finding["kind"], finding["message"][:5]) for finding in found}
        self.assertLessEqual({("ceiling-overflow", "MAP01"), ("lift-limit", "MAP02"),
                              ("scroller-limit", "MAP10")}, found)
        self.expect("savegame-limit", "bytes", things=STARTS + [(99, 0, 0, 2014, 7)] * 1200)
        self.expect_none(things=STARTS + [(99, 0, 0, 2014, 7)] * 1100)
        self.expect("index-limit", "32769 sides", back=side(1) * 32762)
        self.expect_none(back=side(1) * 32761)

    def test_a_flood_of_one_kind_is_cut_short(self):
        found = self.findings(things=STARTS + [(x, 0, 0, 9999, 7) for x in range(80)])
        self.assertEqual(len(found), 51)
        self.assertIn("30 more", found[-1]["message"])


class Command(InspectTest):
    def test_which_maps(self):
        self.write("my.wad", two_rooms(name="MAP02"))
        self.write("art.wad", pwad([("EXTRA", b"1")]))
        every = self.json("inspect", *GAME)["maps"]
        self.assertEqual(every, [name for name, _ in read_wad(IWAD) if name.startswith("MAP")])
        self.assertEqual(self.json("inspect", *GAME, "--file", "art.wad")["maps"], every)
        mine = ["inspect", *GAME, "--file", "my.wad"]
        self.assertEqual(self.json(*mine)["maps"], ["MAP02"])
        self.assertCountEqual(self.json(*mine, "--all-maps")["maps"], every)
        self.assertEqual(self.json(*mine, "--map", "map01")["maps"], ["MAP01"])
        for name in ("MAP77", "PLAYPAL"):
            done = self.ticproof(*mine, "--map", "MAP01", "--map", name, status=2)
            self.assertIn(f"no map {name}", done.stderr)

    def test_it_goes_on_after_a_refused_map_and_fails(self):
        self.write("a.wad", two_rooms(LINEDEFS=b""))
        self.write("b.wad", two_rooms(name="E1M1"))
        self.write("c.wad", two_rooms(name="MAP02", west_wall="-"))
        command = ["inspect", *GAME, "-file", "a.wad", "b.wad", "c.wad"]
        found = self.json(*command, status=1)["findings"]
        self.assertEqual([finding["kind"] for finding in found],
                         ["refused-map", "refused-map", "bare-wall"])
        self.ticproof(*command, "--ignore", "refused-map")

    def test_ignore_warn_or_fail(self):
        self.write("my.wad", two_rooms(west_wall="-"))
        command = ["inspect", *GAME, "--file", "my.wad"]
        self.assertRegex(self.ticproof(*command).stdout, "^bare-wall: MAP01.*\n1 map, 1 finding\n$")
        self.ticproof(*command, "--fail-on", "bare-wall", status=1)
        self.ticproof(*command, "--fail-on", "medusa")
        done = self.ticproof(*command, "--fail-on", "any", "--ignore", "bare-wall")
        self.assertEqual(done.stdout, "1 map, 0 findings\n")

    def test_names_stay_text(self):
        self.write("my.wad", two_rooms(name='\x1b[2J"'))
        done = self.ticproof("inspect", *GAME, "--file", "my.wad", status=1)
        self.assertNotIn("\x1b", done.stdout + done.stderr)
        self.assertEqual(len(self.json("inspect", *GAME, "--file", "my.wad", status=1)["maps"]), 1)
