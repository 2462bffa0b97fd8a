"""Reads and writes the WADs and demos that tests spoil. Lumps are a dict of bytes by name."""
import struct

from support import IWAD

MAP_LUMPS = ("THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS",
             "REJECT", "BLOCKMAP")
HEADER_SIZE = 12


def first_lumps(*names):
    """The first lump of each name in the test game, so MAP01's for a map's."""
    data = IWAD.read_bytes()
    count, start = struct.unpack_from("<ii", data, 4)
    entries = reversed(list(struct.iter_unpack("<ii8s", data[start:start + 16 * count])))
    lumps = {name.rstrip(b"\0").decode(): data[at:at + size] for at, size, name in entries}
    return {name: lumps[name] for name in names}


def header(count, start):
    return b"PWAD" + struct.pack("<ii", count, start)


def directory(lumps, start):
    entries = b""
    for name, data in lumps.items():
        entries += struct.pack("<ii8s", start, len(data), name.encode())
        start += len(data)
    return entries


def pwad(lumps):
    body = b"".join(lumps.values())
    return header(len(lumps), HEADER_SIZE + len(body)) + body + directory(lumps, HEADER_SIZE)


def with_word(data, at, number):
    """A copy with other 16 bits at that place, which may count from the end."""
    copy = bytearray(data)
    struct.pack_into("<H", copy, at, number)
    return bytes(copy)


def lmp(skill=2, map_number=1, viewer=0, players=(1, 0, 0, 0), end=b"\x80"):
    """Twenty tics of walking and shooting."""
    start = bytes([109, skill, 1, map_number, 0, 0, 0, 0, viewer, *players])
    return start + bytes([25, 0, 0, 1]) * 20 * sum(players) + end
