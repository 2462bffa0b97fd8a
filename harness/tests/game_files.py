"""Reads and writes the WADs and demos that tests edit. Lumps are pairs of a name and bytes."""
import struct

from support import IWAD

MAP_LUMPS = 11


def read_wad(path):
    data = path.read_bytes()
    count, start = struct.unpack_from("<ii", data, 4)
    entries = struct.iter_unpack("<ii8s", data[start:start + 16 * count])
    return [(name.rstrip(b"\0").decode(), data[at:at + size]) for at, size, name in entries]


def pwad(lumps):
    body = directory = b""
    for name, data in lumps:
        directory += struct.pack("<ii8s", 12 + len(body), len(data), name.encode())
        body += data
    return b"PWAD" + struct.pack("<ii", len(lumps), 12 + len(body)) + body + directory


def map_wad(name="MAP01", **edits):
    """A PWAD of one of the game's maps. Each edit is a function of the lump that it names."""
    lumps = read_wad(IWAD)
    first = [lump for lump, _ in lumps].index(name)
    return pwad([(lump, edits.get(lump, bytes)(data))
                 for lump, data in lumps[first:first + MAP_LUMPS]])


def with_thing(kind, x, y):
    return map_wad(THINGS=lambda things: things + struct.pack("<5h", x, y, 0, kind, 7))


def first_lumps():
    """The first lump of each name in the test game, so MAP01's for a map's."""
    return dict(reversed(read_wad(IWAD)))


def lmp(skill=2, map_number=1, viewer=0, players=(1, 0, 0, 0), end=b"\x80"):
    """Twenty tics of walking and shooting."""
    start = bytes([109, skill, 1, map_number, 0, 0, 0, 0, viewer, *players])
    return start + bytes([25, 0, 0, 1]) * 20 * sum(players) + end
