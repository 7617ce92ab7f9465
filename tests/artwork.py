"""Small picture files, and levels that use them."""
import struct
import zlib

PLAYERS = '<objects><object type="player" x="1" y="0"/><object type="player" x="3" y="0"/></objects>'
ENDLESS = ('<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="10000000"/></filter>'
           '<rect width="64" height="64" filter="url(#f)"/>')


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(colour, side=32, extra=b""):
    """A square of one colour, 0xRRGGBB, at a bit a pixel."""
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 3, 0, 0, 0))
            + chunk(b"PLTE", colour.to_bytes(3, "big")) + extra
            + chunk(b"IDAT", zlib.compress(bytes((1 + (side + 7) // 8) * side))) + chunk(b"IEND", b""))


def svg(body, prologue=""):
    return (f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="0 0 64 64">{body}</svg>').encode()


def level_with_sheets(path, files):
    """A Blast level of four cells, whose first shows the first sheet."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (path.parent / name).write_bytes(contents)
    sheets = "".join(f'<sheet number="{i + 1}" file="{name}"/>' for i, name in enumerate(files))
    path.write_text(f'<level format="1" game="blast"><terrain><row>....</row></terrain>{PLAYERS}<sheets>{sheets}</sheets>'
                    '<layers><layer name="art"><row>1:0</row></layer></layers></level>')
    return path


def level_with_pictures(path, files):
    """The same, whose first cell is a block with the first picture."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for name, contents in files.items():
        (path.parent / name).write_bytes(contents)
    pictures = "".join(f'<picture name="p{i}" file="{name}"/>' for i, name in enumerate(files))
    path.write_text('<level format="1" game="blast"><blocks><block symbol="q" name="q" like="wall" picture="p0"/></blocks>'
                    f'<terrain><row>q...</row></terrain>{PLAYERS}<pictures>{pictures}</pictures></level>')
    return path


def sheet(columns, rows, side, margin=0, spacing=0):
    """A PNG sheet whose tiles each have a colour of their own, and a lighter corner. The first is blank."""
    def pixel(x, y):
        (column, across), (row, down) = divmod(x - margin, side + spacing), divmod(y - margin, side + spacing)
        if not (0 <= column < columns and 0 <= row < rows and across < side and down < side) or column == row == 0:
            return bytes(4)
        light = 20 * (across + down < side // 2)
        return bytes((column * 70 % 220 + light, row * 90 % 220 + light, (column + row) % 2 * 200 + light, 255))
    width, height = (2 * margin + count * (side + spacing) - spacing for count in (columns, rows))
    lines = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(width)) for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b""))
