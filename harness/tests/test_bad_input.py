"""Bad and odd files are refused with their cause, or played with a finding: see docs/inputs.md."""
import struct

import game_files
from game_files import MAP_LUMPS, first_lumps, lmp, read_wad
from support import GAME, IWAD, CommandTest

FIRST_LUMPS = first_lumps()
MAP = dict(read_wad(IWAD)[:MAP_LUMPS])
WILD = 30000
PNG = b"\x89PNG\r\n\x1a\n" + bytes(64)


def pwad(lumps):
    return game_files.pwad(lumps.items())


def with_word(data, at, number):
    """A copy with other 16 bits at that place, which may count from the end."""
    copy = bytearray(data)
    struct.pack_into("<H", copy, at, number)
    return bytes(copy)


def spoilt(name, at, number):
    return MAP | {name: with_word(MAP[name], at, number)}


def extended(name, record):
    return MAP | {name: MAP[name] + record}


def with_thing(kind):
    return extended("THINGS", MAP["THINGS"][:6] + struct.pack("<hh", kind, 7))


class InputTest(CommandTest):
    def arguments(self, wad=None, demo=None, patch=None):
        self.write("run.lmp", lmp() if demo is None else demo)
        line = ["replay", *GAME, "run.lmp", "--hash-state", "--renderer", "classic"]
        if wad is not None:
            line += ["--file", self.write("odd.wad", pwad(wad) if isinstance(wad, dict) else wad)]
        if patch is not None:
            line += ["--deh", self.write("odd.deh", patch)]
        return line

    def refuses(self, *words, **files):
        with self.subTest(words):
            done = self.ticproof(*self.arguments(**files), status=2)
            self.assertEqual(done.stdout, "")
            for word in words:
                self.assertIn(word, done.stderr.splitlines()[-1])

    def plays(self, *kinds, saying="", **files):
        """Requires findings of just these kinds, and returns the hashes of states and frames."""
        result = self.json(*self.arguments(**files))
        self.assertEqual({finding["kind"] for finding in result["findings"]}, set(kinds))
        self.assertIn(saying, " ".join(finding["message"] for finding in result["findings"]))
        self.assertEqual(result["tics"], 20)
        return result["state_hash"], result["frame_hash"]


class Wads(InputTest):
    def test_a_broken_directory_is_refused(self):
        self.refuses("odd.wad", "empty", wad=b"")
        self.refuses("odd.wad", "cut short", wad=b"PWAD\1\0")
        self.refuses("odd.wad", "cut short", wad=pwad(MAP)[:-1])
        self.refuses("odd.wad", "negative", wad=b"PWAD" + struct.pack("<ii", -1, 12))
        self.refuses("odd.wad", "2147483647 lumps", wad=b"PWAD" + struct.pack("<ii", 2**31 - 1, 12))

    def test_other_files_are_named(self):
        self.refuses("odd.wad", "zip", wad=b"PK\3\4" + bytes(64))
        self.refuses("odd.wad", "text file", wad=b"Title : My first map\r\n")
        self.refuses("odd.wad", "DeHackEd", wad=b"Patch File for DeHackEd v3.0\n")

    def test_a_pwad_is_no_iwad(self):
        done = self.ticproof("replay", "--iwad", self.write("my.wad", pwad(MAP)), "DEMO1", status=2)
        self.assertIn("my.wad: it is a PWAD", done.stderr)

    def test_a_lump_past_the_end_matters_once_it_is_needed(self):
        self.refuses("odd.wad", "BLOCKMAP", "past the end", wad=with_word(pwad(MAP), -10, 1))
        spare = with_word(pwad(MAP | {"SPARE": b""}), -10, 1)
        self.assertEqual(self.plays("lump-past-end", saying="SPARE", wad=spare), self.plays())

    def test_the_layout_and_spelling_of_a_directory_are_free(self):
        lumps = with_thing(2014)
        expected = self.plays(wad=lumps)
        self.assertNotEqual(expected, self.plays())
        loose = {name.lower() + "\0junk": data for name, data in lumps.items()}
        self.assertEqual(self.plays(wad=loose), expected)
        # The added lump begins at byte 0, and so overlaps the header and the first lumps.
        overlapping = with_word(pwad(lumps | {"SPARE": bytes(500)}), -16, 0)
        self.assertEqual(self.plays(wad=overlapping + b"after the directory"), expected)


class Maps(InputTest):
    def test_missing_and_misplaced_lumps_are_refused(self):
        self.refuses("odd.wad: MAP01", "THINGS lump is missing", wad={"MAP01": b""})
        swapped = dict.fromkeys(["MAP01", "LINEDEFS", "THINGS"]) | MAP
        self.refuses("odd.wad: MAP01", "LINEDEFS stands in the place of THINGS", wad=swapped)
        self.refuses("odd.wad: MAP01", "Hexen", wad=MAP | {"BEHAVIOR": b""})

    def test_a_record_that_cannot_be_played_is_named(self):
        self.refuses("odd.wad: MAP01: LINEDEFS record 2", "no front side",
                     wad=spoilt("LINEDEFS", 2 * 14 + 10, 0xFFFF))
        self.refuses("LINEDEFS record 0", "side 30000", wad=spoilt("LINEDEFS", 10, WILD))
        self.refuses("SIDEDEFS record 0", "sector 30000", wad=spoilt("SIDEDEFS", 28, WILD))
        self.refuses("SSECTORS record 0", "seg 30000", wad=spoilt("SSECTORS", 2, WILD))
        self.refuses("MAP01", "player 1", wad=MAP | {"THINGS": b""})

    def test_a_wild_index_is_mended(self):
        self.plays("bad-index", saying="LINEDEFS record 0", wad=spoilt("LINEDEFS", 0, WILD))
        self.plays("bad-index", saying="SEGS record 0", wad=spoilt("SEGS", 6, WILD))
        self.plays("bad-index", saying="NODES record 0", wad=spoilt("NODES", 26, WILD))

    def test_an_unused_record_may_hold_anything(self):
        expected = self.plays()
        side = MAP["SIDEDEFS"][:28] + b"\xff\x7f"
        for name, record in ("SIDEDEFS", side), ("SEGS", b"\x7f" * 12), ("SSECTORS", b"\x7f" * 4):
            self.assertEqual(self.plays(wad=extended(name, record)), expected)

    def test_odd_trees_play(self):
        root = len(MAP["NODES"]) // 28 - 1
        self.plays("bsp-cycle", wad=spoilt("NODES", -2, root))
        self.plays(wad=MAP | {"NODES": b"", "SSECTORS": MAP["SSECTORS"][:4]})

    def test_short_tables_play(self):
        for size in 0, 10:
            self.plays("reject-overflow", wad=MAP | {"REJECT": MAP["REJECT"][:size]})
            cut = MAP | {"BLOCKMAP": MAP["BLOCKMAP"][:size]}
            self.plays("blockmap-built", wad=cut)
            self.ticproof("diff", *GAME, "run.lmp", "--versus", "--file", "odd.wad")
        self.plays("endless-block-list", wad=MAP | {"BLOCKMAP": MAP["BLOCKMAP"][:-2]})

    def test_things_that_doom_lacks_are_left_out(self):
        expected = self.plays()
        self.assertEqual(self.plays("ignored-thing", wad=with_thing(0)), expected)
        for kind in 4001, 4004, WILD:
            played = self.plays("unknown-thing", saying=str(kind), wad=with_thing(kind))
            self.assertEqual(played, expected)


class Graphics(InputTest):
    def keeps_the_game(self, *kinds, saying, wad):
        state, frames = self.plays(*kinds, saying=saying, wad=wad)
        sound_state, sound_frames = self.plays()
        self.assertEqual(state, sound_state)
        self.assertNotEqual(frames, sound_frames)

    def test_broken_textures_are_drawn_without_their_patches(self):
        self.keeps_the_game("bad-texture", saying="past the end of PNAMES",
                            wad={"PNAMES": with_word(FIRST_LUMPS["PNAMES"], 0, 0)})
        records = struct.iter_unpack("8s", FIRST_LUMPS["PNAMES"][4:])
        names = [name.rstrip(b"\0").decode() for name, in records]
        self.keeps_the_game("bad-picture", saying="is a PNG", wad=dict.fromkeys(names, PNG))

    def test_a_missing_texture_is_left_blank(self):
        sides = MAP["SIDEDEFS"][:20] + b"NOWHERE\0" + MAP["SIDEDEFS"][28:]
        self.plays("missing-texture", saying="NOWHERE", wad=MAP | {"SIDEDEFS": sides})

    def test_a_picture_is_drawn_as_far_as_it_goes(self):
        pistol = FIRST_LUMPS["PISGA0"]
        for picture in pistol[:len(pistol) // 2], with_word(pistol, 8 + 4 * 10, 0xFFFF), PNG:
            self.keeps_the_game("bad-picture", saying="odd.wad: PISGA0",
                                wad={"S_START": b"", "PISGA0": picture, "S_END": b""})

    def test_a_sprite_may_lack_rotations(self):
        self.plays("missing-rotation", saying="TROO",
                   wad={"S_START": b"", "TROOV1": FIRST_LUMPS["PISGA0"], "S_END": b""})

    def test_a_broken_list_is_refused(self):
        self.refuses("odd.wad: TEXTURE1", "30000", wad={"TEXTURE1": struct.pack("<i", WILD)})


class Demos(InputTest):
    def test_a_broken_demo_is_refused(self):
        self.refuses("run.lmp", "empty", demo=b"")
        self.refuses("run.lmp", "header", demo=lmp()[:9])
        self.refuses("run.lmp", "middle of tic 20", demo=lmp()[:-2])
        self.refuses("run.lmp", "no players", demo=lmp(players=(0, 0, 0, 0)))
        self.refuses("run.lmp", "player 2", demo=lmp(viewer=1))
        self.refuses("run.lmp", "player 201", demo=lmp(viewer=200))
        self.refuses("no map MAP99", demo=lmp(map_number=99))

    def test_an_odd_demo_plays(self):
        self.assertEqual(self.plays("demo-without-end", demo=lmp(end=b"")), self.plays())
        nightmare = self.plays(demo=lmp(skill=4))
        self.assertEqual(self.plays("skill-out-of-range", demo=lmp(skill=9)), nightmare)

    def test_a_file_may_be_named_like_a_lump(self):
        self.write("map01.lmp", lmp())
        for name in "map01.lmp", "map01":
            result = self.json("replay", *GAME, name, "--hash-state")
            self.assertEqual(result["state_hash"], self.plays()[0])


class Patches(InputTest):
    CLEAN = ("Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 57\n\n"
             "Pointer 5 (Frame 14)\nCodep Frame = 0\n\nText 4 4\nPISGSHTG\n")

    def test_a_patch_means_the_same_however_it_was_saved(self):
        expected = self.plays(patch=self.CLEAN)
        self.assertNotEqual(expected, self.plays())
        for old, new in (("\n", "\r\n"), (" = ", "\t=\t"), ("Initial Health", "INITIAL health"),
                         ("Pointer 5", "Pointer 0"), ("SHTG\n", "SHTG")):
            self.assertEqual(self.plays(patch=self.CLEAN.replace(old, new)), expected)
        self.assertEqual(self.plays("dehacked-signature", patch="\ufeff" + self.CLEAN), expected)

    def test_what_the_original_misreads_is_reported_with_its_line(self):
        self.plays("dehacked-misread", "dehacked-ignored", saying="odd.deh: line 5",
                   patch=self.CLEAN.replace("57\n\n", "57\n"))
        self.plays("dehacked-misread", "missing-sprite", saying="odd.deh: line 10",
                   patch=self.CLEAN.replace("Text 4 4", "Text 4 3"))
        self.plays("dehacked-ignored", saying="odd.deh: line 6",
                   patch=self.CLEAN.replace("Pointer", "POINTER"))

    def test_other_files_are_refused(self):
        self.refuses("odd.deh: line 1", "UTF-16", patch=self.CLEAN.encode("utf-16"))
        self.refuses("odd.deh: line 1", "WAD", patch=pwad(MAP))
        self.refuses("odd.deh: line 1", "not a DeHackEd patch", patch="")
