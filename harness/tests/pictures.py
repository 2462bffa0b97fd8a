"""Reading what the command draws."""
import collections
import struct
import zlib

PNG_RGB, PNG_INDEXED = 2, 3


def paeth(left, above, corner):
    guess = left + above - corner
    return min((left, above, corner), key=lambda known: abs(guess - known))


PNG_FILTERS = [
    lambda left, above, corner: 0,
    lambda left, above, corner: left,
    lambda left, above, corner: above,
    lambda left, above, corner: (left + above) // 2,
    paeth,
]


def png_size(path):
    data = path.read_bytes()
    assert data.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack_from(">II", data, 16)


def png_chunks(data):
    chunks, at = collections.defaultdict(bytes), 8
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        chunks[kind] += data[at + 8:at + 8 + size]
        at += size + 12
    return chunks


def png_pixels(path):
    """The (red, green, blue) of each pixel, row by row."""
    chunks = png_chunks(path.read_bytes())
    width, _, bits, colour_type = struct.unpack_from(">IIBB", chunks[b"IHDR"])
    step = {(8, PNG_RGB): 3, (8, PNG_INDEXED): 1}[bits, colour_type]
    rows, stride = zlib.decompress(chunks[b"IDAT"]), 1 + step * width
    values, above = [], [0] * (step + stride)
    for start in range(0, len(rows), stride):
        predict, row = PNG_FILTERS[rows[start]], [0] * step
        for i, byte in enumerate(rows[start + 1:start + stride]):
            row.append((byte + predict(row[i], above[i + step], above[i])) % 256)
        values += row[step:]
        above = row
    if colour_type == PNG_INDEXED:
        return [tuple(chunks[b"PLTE"][3 * index:3 * index + 3]) for index in values]
    return list(zip(values[0::3], values[1::3], values[2::3]))


def y4m_frames(data):
    """The header's words, and each 4:4:4 frame's bytes."""
    header, _, body = data.partition(b"\n")
    words = header.decode().split()
    step = len(b"FRAME\n") + 3 * int(words[1][1:]) * int(words[2][1:])
    assert len(body) % step == 0
    frames = [body[at:at + step] for at in range(0, len(body), step)]
    assert all(frame.startswith(b"FRAME\n") for frame in frames)
    return words, [frame.removeprefix(b"FRAME\n") for frame in frames]
