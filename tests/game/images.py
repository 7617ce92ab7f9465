"""A stranger's pictures are drawn, or refused by name."""
import base64
import zlib

import gi

import tap
from artwork import ENDLESS, chunk, level_with_pictures, level_with_sheets, png, svg
from command import cli

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

RED = 0xff0000


def render(level, *options):
    done = cli("render", level, "-o", level.parent / "out.png", *options)
    return GdkPixbuf.Pixbuf.new_from_file(str(level.parent / "out.png")), done.stderr


def first_cell(level):
    picture, said = render(level, "--cell", 32)
    start = 16 * picture.get_rowstride() + 16 * picture.get_n_channels()
    return int.from_bytes(picture.get_pixels()[start:start + 3], "big"), said


def placeholder(folder):
    level = level_with_pictures(folder / "missing/l.xml", {"p.png": b""})
    return first_cell(level)[0]


def embedding(contents, kind="png"):
    return svg(f'<image width="64" height="64" xlink:href="data:image/{kind};base64,{base64.b64encode(contents).decode()}"/>')


def test_sound_drawings_are_drawn_without_a_word(folder):
    entities = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY paint "red">]>'
    square = '<rect width="64" height="64" fill="red"/>'
    for drawing in (svg(square), svg(square.replace("red", "&paint;"), entities), embedding(png(RED, 2000)),
                    svg(square).decode().encode("utf-16")):
        level = level_with_pictures(folder / "l.xml", {"p.svg": drawing})
        assert "p.svg" not in cli("check", level).stderr and first_cell(level) == (RED, "")


def test_costly_and_damaged_drawings_are_named_and_show_as_placeholders(folder):
    laughs = "".join(f'<g id="g{i + 1}">' + f'<use xlink:href="#g{i}"/>' * 10 + "</g>" for i in range(12))
    missing = placeholder(folder)
    for drawing, words in ((svg(ENDLESS), "drawing `p.svg` takes more than the limit"),
                           (svg(f'<rect id="g0" width="64" height="64"/>{laughs}'), "drawing `p.svg` takes more than the limit"),
                           (embedding(png(RED, 12000)), "`p.svg` holds an image that is over the limit"),
                           (zlib.compress(svg("")), "`p.svg` is damaged"), (b"<html></html>", "`p.svg` is damaged")):
        level = level_with_pictures(folder / "l.xml", {"p.svg": drawing})
        colour, said = first_cell(level)
        assert colour == missing and words in said, said
    assert "`p.svg` is damaged" in cli("check", level).stderr


def test_a_link_in_a_drawing_is_not_followed_and_gets_advice(folder):
    level = level_with_pictures(folder / "l.xml", {"p.svg": svg('<image width="64" height="64" xlink:href="t.png"/>')})
    (folder / "t.png").write_bytes(png(RED))
    assert "`p.svg` links to another file, which is not drawn; embed" in cli("check", level).stderr
    assert first_cell(level)[0] != RED


def test_an_embedded_image_in_another_format_is_left_out_and_named(folder):
    blue = GdkPixbuf.Pixbuf.new(GdkPixbuf.Colorspace.RGB, False, 8, 4, 4)
    blue.fill(0x0000ffff)
    drawing = embedding(blue.save_to_bufferv("tiff", [], [])[1], "tiff")
    drawing = drawing.replace(b"<image", b'<rect width="64" height="64" fill="red"/><image')
    colour, said = first_cell(level_with_pictures(folder / "l.xml", {"p.svg": drawing}))
    assert colour == RED and "`p.svg` holds an image that is damaged, or is not PNG" in said


def test_many_endless_drawings_share_one_limit(folder):
    level = level_with_pictures(folder / "l.xml", {f"{i}.svg": svg(f"{ENDLESS}<!--{i}-->") for i in range(50)})
    said = cli("check", level).stderr
    assert said.count("takes more than the limit") == 2 and said.count("is left out") == 48


def test_a_png_file_cannot_hide_gigabytes_in_its_notes(folder):
    note = chunk(b"zTXt", b"note\0\0" + zlib.compress(bytes([65]) * 7_000_000))
    colour, said = first_cell(level_with_sheets(folder / "l.xml", {"s.png": png(RED, extra=note * 900)}))
    assert colour == RED or "`s.png`" in said


def test_the_budget_is_for_all_of_a_levels_pictures(folder):
    level = level_with_sheets(folder / "l.xml", {f"s{i}.png": png(RED + i, 8192) for i in range(3)})
    assert "error: with `s1.png`, the level’s sheets and pictures are over the limit of 100 million pixels" \
        in cli("check", level, status=1).stderr
    colour, said = first_cell(level)
    assert colour == RED and "warning: with `s1.png`" in said
    assert "l.xml:1: warning: with `s1.png`" in cli("export", level, "-o", folder / "m.tmx").stderr
    cli("format", level, "-o", level)
    assert ".png" not in cli("check", level_with_sheets(level, {f"s{i}.png": png(i, 512) for i in range(255)})).stderr


def test_damaged_and_oversized_sheets_are_named(folder):
    sheets = {"a.png": svg(ENDLESS), "b.png": png(RED, 8193), "c.png": png(RED)[:60]}
    said = cli("check", level_with_sheets(folder / "l.xml", sheets)).stderr
    assert "`c.png` is damaged" in said
    assert "`a.png` is damaged, or is not a PNG file" in said and "`b.png` is over the limit of 8192" in said


def test_a_maps_images_are_read_by_type(folder):
    def import_image(name):
        (folder / "m.tmx").write_text('<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">'
                                      f'<imagelayer name="picture"><image source="{name}"/></imagelayer></map>')
        return cli("import", folder / "m.tmx", "--game", "blast", "-o", folder / f"{name}.xml").stderr

    square = GdkPixbuf.Pixbuf.new(GdkPixbuf.Colorspace.RGB, False, 8, 16, 16)
    square.fill(0xfe0000ff)
    for kind in ("png", "jpeg", "bmp", "tiff"):
        square.savev(str(folder / f"t.{kind}"), kind, [], [])
    (folder / "t.svg").write_bytes(svg('<rect width="64" height="64" fill="#fe0000"/>'))
    for name in ("t.png", "t.jpeg", "t.bmp", "t.svg"):
        assert name not in import_image(name) and first_cell(folder / f"{name}.xml")[0] == 0xfe0000, name
    for name in ("endless.png", "endless.svg"):
        (folder / name).write_bytes(svg(ENDLESS))
    assert "is not a PNG, JPEG, GIF or BMP file" in import_image("t.tiff")
    assert "`endless.png` cannot be read" in import_image("endless.png")
    assert "takes more than the limit" in import_image("endless.svg")


def test_a_thumbnail_is_drawn_at_the_size_asked_for(folder):
    for size, wanted in (("15x13", (120, 104)), ("1001x501", (128, 65))):
        cli("new", "blast", "--size", size, "-o", folder / "l.xml")
        picture, _ = render(folder / "l.xml", "--size", 128)
        assert (picture.get_width(), picture.get_height()) == wanted
    assert "cannot be used together" in cli("render", "blast", "--size", 9, "--cell", 9, "-o", folder / "x.png", status=2).stderr


tap.run(globals())
