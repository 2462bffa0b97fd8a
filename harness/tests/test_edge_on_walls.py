"""A seg whose stored angle is off can be seen from behind. It shrinks to the horizon's row, and the
original reads past its table of tangents. The hashes and checksums are of the reference's frames.
"""
import itertools
import zlib

from game_files import lmp
from pictures import png_pixels
from rooms import two_rooms
from support import GAME, CommandTest

HORIZON = 84 * 320


class EdgeOnWallTest(CommandTest):
    def beside(self, wall, degrees_off):
        """The arguments for a look along the eastern room's north or south wall."""
        north, south = (degrees_off, 180) if wall == "north" else (0, 180 - degrees_off)
        start = (-200, 110 if wall == "north" else -110, 0, 1, 7)
        self.write("map.wad", two_rooms(things=[start], degrees=(180, 90, 0, north, 270, south)))
        return [*GAME, "--file", "map.wad", self.write("demo.lmp", lmp())]

    def test_just_past_the_table_every_pixel_is_the_references(self):
        for wall, wanted in (("north", "d22f276ce4e49c1c"), ("south", "9e2605bc5956ef7f")):
            line = self.ticproof("trace", *self.beside(wall, 5), "--tics", 1, "--frames", 1).stdout
            self.assertEqual(line.split()[6], wanted)

    def test_far_past_the_table_only_that_walls_pixels_may_differ(self):
        for wall, first, last, wanted in (("north", 146, 153, 0x00DCD56E),
                                          ("south", 167, 174, 0xB5DF79FD)):
            self.ticproof("shot", *self.beside(wall, 11), "--tic", 1, "-o", "frame.png")
            pixels = png_pixels(self.folder / "frame.png")
            del pixels[HORIZON + first:HORIZON + last + 1]
            self.assertEqual(zlib.crc32(bytes(itertools.chain(*pixels))), wanted)
