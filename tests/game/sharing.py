"""A level as a picture and as a line of text, on the command line. The bundles here are made as docs/formats.md says."""
import random
import struct
import zlib

import tap
from command import LEVELS, SAMPLE, cli

DIGITS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
SHEET = (tap.SOURCE / "tests/samples/old.png").read_bytes()


def room(rest="", root=""):
    return f'<level format="2" game="blast" {root}><terrain><row>#..#</row></terrain>{rest}</level>'


def line(contents, version=1, size=None):
    bundle = struct.pack(">BI", version, len(contents) if size is None else size) + zlib.compress(contents)
    bundle += struct.pack(">I", zlib.crc32(bundle))
    text = ""
    for group in (bundle[at:at + 8] for at in range(0, len(bundle), 8)):
        number, width = int.from_bytes(group, "big"), (0, 2, 3, 5, 6, 7, 9, 10, 11)[len(group)]
        text += "".join(DIGITS[number // 58 ** place % 58] for place in reversed(range(width)))
    return f"QuadrilleLvl{text}LvlEnd"


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_comes_back_as_format_writes_it(folder, level, suffix):
    formatted, imported = folder / f"formatted{suffix}", folder / f"imported{suffix}"
    formatted.mkdir()
    imported.mkdir()
    cli("format", level, "-o", formatted / "a.level.xml")
    cli("export", level, "-o", folder / f"shared{suffix}")
    cli("import", folder / f"shared{suffix}", "-o", imported / "a.level.xml")
    assert files(imported) == files(formatted)
    return files(imported)


def test_an_unplayable_level_of_a_project_comes_back_alone_with_its_files(folder):
    (folder / "p/art").mkdir(parents=True)
    (folder / "p/levels").mkdir()
    (folder / "p/art/sheet.png").write_bytes(SHEET)
    (folder / "p/levels/large.png").write_bytes(SHEET + random.Random(1).randbytes(3 << 19))
    (folder / "p/p.project.xml").write_text("""<project format="1" game="blast">
        <blocks><block symbol="t" name="tough" like="wall" picture="art"/><block symbol="u" name="unused" like="wall"/></blocks>
        <pictures><picture name="art" file="art/sheet.png"/></pictures>
        <levels><level file="levels/a.level.xml"/></levels></project>""")
    level = folder / "p/levels/a.level.xml"
    level.write_text(room('<!-- a note --><title>Żółw</title><sheets><sheet number="1" file="large.png"/>'
                          '<sheet number="2" file="gone.png"/></sheets>', 'project="../p.project.xml"').replace("#..#", "#t.#"))
    cli("check", level, status=1)
    for suffix in ".png", ".txt":
        found = {str(name): contents for name, contents in assert_comes_back_as_format_writes_it(folder, level, suffix).items()}
        assert set(found) == {"a.level.xml", "art/sheet.png", "large.png"}
        assert b"tough" in found["a.level.xml"] and b"unused" not in found["a.level.xml"]
    assert "only when `-o`" in cli("import", folder / "shared.png").stderr


def test_a_picture_is_the_rendering_and_keeps_the_solution(folder):
    level = next(path for path in LEVELS if "<solution" in path.read_text())
    assert b"<solution" in b"".join(assert_comes_back_as_format_writes_it(folder, level, ".png").values())
    cli("render", level, "-o", folder / "plain.png")
    assert (folder / "shared.png").read_bytes().startswith((folder / "plain.png").read_bytes()[:-12])
    (folder / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0\0\x10JFIF")
    for stripped in "plain.png", "photo.jpg":
        assert "holds no level" in cli("import", folder / stripped, status=1).stderr


def test_the_game_is_asked_for_only_where_the_file_does_not_name_it(folder):
    (folder / "a.xml").write_text(room(f"<description>{line(b'no level')}</description>"))
    for name in "a.tmx", "a.txt":
        cli("export", folder / "a.xml", "-o", folder / name)
        assert cli("import", folder / name).stdout == cli("format", folder / "a.xml").stdout
    assert "leave out `--game`" in cli("import", folder / "a.txt", "--game", "woods", status=1).stderr
    (folder / "a.csv").write_text("x,y,width,height\n1,1,1,1\n")
    for unnamed in folder / "a.csv", SAMPLE.with_name("old.tmx"):
        assert "needs --game" in cli("import", unnamed, status=2).stderr


def test_a_newer_oversized_or_intruding_bundle_is_refused(folder):
    def bringing(name):
        return room(f'<sheets><sheet number="1" file="{name}"/></sheets>').encode() + b"\0" + name.encode() + b"\0\0\0\0\1x"
    plain = room().encode() + b"\0"
    assert "#..#" in cli("import", "/dev/stdin", stdin=f"try `{line(plain)}`, it is hard").stdout
    for text, message in ((line(plain, version=2), "newer Quadrille"),
                          (line(bytes(65 << 20)), "limit of 64 MiB"),
                          (line(plain + bytes(65 << 20), size=len(plain)), "altered"),
                          (line(plain + b"extra\0\0\0\0\0"), "altered"),
                          (line(b"<!DOCTYPE level>" + plain), "DOCTYPE"),
                          *((line(bringing(name)), "hidden or outside")
                            for name in ("../x.png", "a\\b/../../x.png", f"{folder}/x.png", ".config/x.png"))):
        assert message in cli("import", "/dev/stdin", "-o", folder / "new/a.xml", stdin=text, status=1).stderr
    assert not files(folder)


tap.run(globals())
