"""A map of two rooms, from x = -256 to 0 and from 0 to 256, whose every part a test can choose."""
import struct

from game_files import pwad

STARTS = [(-128, 40 * player - 60, 0, player + 1, 7) for player in range(4)]
TWO_SIDED, UPPER_UNPEGGED, LOWER_UNPEGGED = 4, 8, 16
DIVIDE = 6  # the line between the rooms; its front faces west


def sector(floor=0, ceiling=128, special=0, tag=0, flat="SLABS"):
    name = flat.encode()
    return struct.pack("<hh8s8shhh", floor, ceiling, name, name, 160, special, tag)


def side(room, upper="BRICK", lower="BRICK", middle="-", x=0, y=0):
    return struct.pack("<hh8s8s8sH", x, y, upper.encode(), lower.encode(), middle.encode(), room)


def two_rooms(west=sector(), east=sector(), divide=side(0), back=side(1), flags=0,
              west_wall="BRICK", east_wall="BRICK", special=0, things=STARTS, name="MAP01",
              divide_special=0, degrees=(180, 90, 0, 0, 270, 180), **lumps):
    """Line 1 is the west wall, and has the special. Line 4 is the east wall. The degrees are those
    that the outer walls' segs claim."""
    corners = [(0, -128), (-256, -128), (-256, 128), (0, 128), (256, 128), (256, -128)]
    walls = ["BRICK", west_wall, "BRICK", "BRICK", east_wall, "BRICK"]
    lines = [(i, (i + 1) % 6, 1, special * (i == 1), 0, i, -1) for i in range(6)]
    lines.append((3, 0, TWO_SIDED | flags, divide_special, 0, 6, 7))
    segs = [(i, (i + 1) % 6, degrees[i] * 65536 // 360, i, 0, 0) for i in range(6)]
    segs[3:3] = [(3, 0, 49152, DIVIDE, 0, 0), (0, 3, 16384, DIVIDE, 1, 0)]
    cells = struct.pack("<4h", -264, -136, 5, 3) + struct.pack("<h", 4 + 15) * 15
    return pwad(({
        name: b"",
        "THINGS": b"".join(struct.pack("<5h", *thing) for thing in things),
        "LINEDEFS": b"".join(struct.pack("<7h", *line) for line in lines),
        "SIDEDEFS": b"".join(side(i // 3, middle=walls[i]) for i in range(6)) + divide + back,
        "VERTEXES": b"".join(struct.pack("<2h", *corner) for corner in corners),
        "SEGS": b"".join(struct.pack("<6H", *seg) for seg in segs),
        "SSECTORS": struct.pack("<4h", 4, 0, 4, 4),
        "NODES": struct.pack("<12h2H", 0, 128, 0, -256, 128, -128, -256, 0, 128, -128, 0, 256,
                             0x8000, 0x8001),
        "SECTORS": west + east,
        "REJECT": b"\0",
        "BLOCKMAP": cells + struct.pack("<8h", *range(7), -1),
    } | lumps).items())
