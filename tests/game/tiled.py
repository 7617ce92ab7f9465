"""Tiled maps in and out, with Tiled itself as the judge."""
import base64
import os
import re
import subprocess
import zlib
from xml.etree import ElementTree

import gi

import tap
from command import LEVELS, SAMPLE, beside_checkout, cli, migrated

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

OLD = tap.SOURCE / "tests/samples/old.tmx"


def tiled(folder, *arguments):
    subprocess.run(arguments, check=True, capture_output=True,
                   env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)})


def share_that_differs(folder, level, tmx, *options):
    """Among the pixels that Tiled paints fully. Under the rest the level has its ground."""
    cli("render", level, "--cell", ElementTree.parse(tmx).getroot().get("tilewidth"), "-o", folder / "ours.png")
    tiled(folder, "tmxrasterizer", *options, tmx, folder / "theirs.png")
    ours, theirs = (GdkPixbuf.Pixbuf.new_from_file(str(folder / name)).add_alpha(False, 0, 0, 0)
                    for name in ("ours.png", "theirs.png"))
    assert (ours.get_width(), ours.get_height()) == (theirs.get_width(), theirs.get_height()), tmx
    a, b = ours.get_pixels(), theirs.get_pixels()
    painted = [i for i in range(0, len(b), 4 * max(len(b) // 200000 | 1, 1)) if b[i + 3] == 255]
    return sum(max(abs(a[i + k] - b[i + k]) for k in range(3)) > 24 for i in painted) / max(len(painted), 1)


def keep_only_tile_layers(level, object_layers):
    """Tiled draws objects as outlines, and the game as what they have become."""
    tree = ElementTree.parse(level)
    for section in tree.iterfind("*"):
        for item in list(section):
            if item.tag in ("object", "obstacle") or (item.tag == "layer" and item.get("name") in object_layers):
                section.remove(item)
    tree.write(level)


def test_the_collected_maps_look_as_they_do_in_tiled_or_are_refused_by_name(folder):
    for tmx in sorted(beside_checkout("data/tmx").rglob("*.tmx")):
        root = ElementTree.parse(tmx).getroot()
        if root.get("orientation") != "orthogonal":
            assert f"`{root.get('orientation')}`" in cli("import", tmx, "--game", "woods", status=1).stderr
            continue
        level = folder / "a.level.xml"
        cli("import", tmx, "--game", "woods", "-o", level)
        # Tiled 1.8 cannot read zstd, so those are compared with their twins below.
        if "zst" not in tmx.name:
            names = [group.get("name") for group in root.iterfind(".//objectgroup[@name]")]
            keep_only_tile_layers(level, names)
            assert share_that_differs(folder, level, tmx, *[word for name in names for word in ("--hide-layer", name)]) == 0, tmx
    assets = beside_checkout("data/tmx/mapeditor_rs-tiled/assets")
    kinds = ("csv", "base64", "base64_zlib", "base64_gzip", "base64_zstandard")
    assert len({cli("import", assets / f"tiled_{kind}.tmx", "--game", "woods").stdout for kind in kinds}) == 1


def test_an_old_map_is_guessed_and_what_is_left_out_is_listed(folder):
    done = cli("import", OLD, "--game", "blast", "-o", folder / "a.level.xml")
    level = ElementTree.parse(folder / "a.level.xml")
    assert "`Treasure`" in done.stderr and (folder / "old.png").exists()
    assert [row.text for row in level.iterfind("terrain/row")] == ["....", "##.#"]
    assert level.find("layers/layer/row").text == ". 1:0 1:0h"
    assert level.find("objects/object").attrib == {"type": "player", "x": "0", "y": "0", "seat": "1"}
    assert level.find("obstacles/obstacle").attrib == {"x": "2", "y": "1", "width": "1", "height": "1", "block": "crumbling"}


def test_tiles_off_the_grid_are_redrawn_where_tiled_draws_them(folder):
    flips = ",".join(str(1 + i % 2 + (i << 29)) for i in range(8))
    (folder / "a.tmx").write_text(
        '<map orientation="orthogonal" width="8" height="3" tilewidth="12" tileheight="12">'
        f'<tileset firstgid="1" tilewidth="8" tileheight="6"><tileoffset x="2" y="-1"/>'
        f'<image source="{OLD.with_suffix(".png")}"/>'
        f'</tileset><layer width="8" height="3"><data encoding="csv">{"0," * 8}{flips}{",0" * 8}</data></layer></map>')
    cli("import", folder / "a.tmx", "--game", "woods", "-o", folder / "a.level.xml")
    assert share_that_differs(folder, folder / "a.level.xml", folder / "a.tmx") == 0


def test_a_missing_tileset_or_image_is_a_warning_and_the_numbers_are_kept(folder):
    (folder / "a.tmx").write_text(
        '<map width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="gone.tsx"/>'
        '<tileset firstgid="50" tilewidth="8" tileheight="8"><image source="/dev/zero"/></tileset>'
        '<layer><data encoding="csv">8,61</data></layer></map>')
    done = cli("import", folder / "a.tmx", "--game", "woods")
    assert "<row>1:7 2:11</row>" in done.stdout and "`gone.tsx`" in done.stderr and "`/dev/zero`" in done.stderr


def test_a_faulty_or_hostile_map_is_refused_by_name(folder):
    bomb = base64.b64encode(zlib.compress(bytes(1 << 24))).decode()
    for size, body, part in [
        (2, '<layer><data encoding="csv">1,2,3</data></layer>', "the 4 tiles"),
        (2, '<layer><data encoding="csv">1,x,3,4</data></layer>', "tile 2"),
        (2, f'<layer><data encoding="base64" compression="zlib">{bomb}</data></layer>', "unpacked size"),
        (2, '<layer><data encoding="base64" compression="lzma">AA==</data></layer>', "`lzma`"),
        (2, "<group>" * 200, "nested deeper"),
        (2049, "", "limit of 2048"),
        (2048, '<layer><data encoding="base64" compression="zlib">AA==</data></layer>' * 9, "limit of 128 MiB"),
    ]:
        (folder / "a.tmx").write_text(f'<map width="{size}" height="{size}" tilewidth="8" tileheight="8">{body}</map>')
        assert part in cli("import", folder / "a.tmx", "--game", "woods", status=1).stderr


SHARED = re.compile(r"<block .*?/>|<script name.*?</script>", re.S)


def alone(level, folder):
    """A shipped level's text with what it needs of its project."""
    cli("format", level, "-o", folder / "alone.level.xml")
    return (folder / "alone.level.xml").read_text()


def as_tiled_draws_it(level, folder):
    """A map that is too large for pictures of its scenery keeps its decorations unseen."""
    if "-scenery-" in (folder / "a.tmx").read_text():
        return level
    (folder / "bare.level.xml").write_text(re.sub(r'<decoration .*?/>| darkness="\d+"', "", alone(level, folder)))
    return folder / "bare.level.xml"


def own_part(text, level):
    """Less the blocks and scripts of its project. A map has them all, used or not, to be painted with."""
    for shared in SHARED.findall(next(level.parent.glob("*.project.xml")).read_text()):
        # A block gets another symbol where the level has taken its own.
        text = re.sub(" *" + re.sub('symbol=".+?"', 'symbol="."', re.escape(shared), count=1) + "\n", "", text)
    return re.sub(r" *<(blocks|scripts)>\n *</\1>\n", "", text)


def test_every_shipped_level_comes_back_byte_for_byte_even_through_tiled(folder):
    for number, level in enumerate([SAMPLE, *LEVELS]):
        cli("export", level, "-o", folder / "a.tmx")
        game = ElementTree.parse(level).getroot().get("game")
        if number % 5 == 0:
            drawn = as_tiled_draws_it(level, folder)
            assert level == SAMPLE or share_that_differs(folder, drawn, folder / "a.tmx") < 0.02, level
            tiled(folder, "tiled", "--export-map", folder / "a.tmx", folder / "a.tmx")
        done = cli("import", folder / "a.tmx", "--game", game, "-o", folder / "a.level.xml")
        text = (folder / "a.level.xml").read_text()
        if level == SAMPLE:
            assert text == migrated(level.read_text())
            continue
        expected = alone(level, folder)
        assert own_part(text, level) == own_part(expected, level) and done.stderr == "", (level, done)
        assert set(SHARED.findall(expected)) <= set(SHARED.findall(text)), level


def test_wires_and_areas_come_back_and_a_rectangle_becomes_an_area(folder):
    level = folder / "a.level.xml"
    level.write_text(r"""<level format="2" game="clockwork"><terrain><row>......</row><row>......</row></terrain><objects>
        <object type="switch" x="0" y="1" wire.to="a\,b, end"/><object type="door" x="2" y="1" id="a,b" wire.inverted="true"/>
        <object type="wire end" x="3" y="1" id="end"/><object type="hint area" x="5" y="1" text="Hi" corner="-2,-1"/>
        </objects></level>""")
    cli("format", level, "-o", level)
    cli("export", level, "-o", folder / "a.tmx")
    tiled(folder, "tiled", "--export-map", folder / "a.tmx", folder / "a.tmx")
    cli("import", folder / "a.tmx", "-o", folder / "b.level.xml")
    assert (folder / "b.level.xml").read_text() == level.read_text() and 'wire.inverted="true"' in level.read_text()
    (folder / "c.tmx").write_text("""<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
        <objectgroup><object id="1" type="goal area" x="16" y="32" width="48" height="32"/></objectgroup></map>""")
    cli("import", folder / "c.tmx", "--game", "woods", "-o", level)
    assert '<object type="goal area" x="1" y="2" corner="2,1"/>' in level.read_text()


def test_a_painted_tile_and_a_moved_object_are_all_that_changes(folder):
    level = folder / "attic.level.xml"
    cli("format", tap.SOURCE / "tests/released/0.1/races/08-the-attic.level.xml", "-o", level)
    cli("export", level, "-o", folder / "a.tmx")
    tmx = ElementTree.parse(folder / "a.tmx")
    data = tmx.find("layer[@name='Terrain']/data")
    gids = data.text.split(",")
    gids[64] = str(int(tmx.find("tileset/tile[@type='crumbling']").get("id")) + 1)
    data.text = ",".join(gids)
    hero = tmx.find("objectgroup/object[@type='hero']")
    hero.set("x", str(float(hero.get("x")) + 35))
    tmx.write(folder / "a.tmx")
    tiled(folder, "tiled", "--export-map", folder / "a.tmx", folder / "b.tmx")
    expected = level.read_text().replace("<row>.", "<row>x", 1).replace('"hero" x="2"', '"hero" x="3"')
    assert cli("import", folder / "b.tmx", "--game", "clockwork").stdout == expected


def test_art_looks_the_same_in_tiled_and_comes_back(folder):
    (folder / "a.level.xml").write_text("""<level format="2" game="blast"><settings theme="t"/>
        <terrain><row>....</row><row>.#x.</row><row>....</row></terrain>
        <pictures><picture name="green" colours="#00ff00"><row>0</row></picture></pictures>
        <rulesets><ruleset name="r"><key symbol="W" blocks="wall"/>
          <group><rule pattern="W" tiles="1" offset-x="-16" offset-y="16"/></group></ruleset></rulesets>
        <themes><theme name="t"><layer rules="frost/walls"/>
          <skin block="empty" picture="green"/><skin block="wall" picture="blast/ice"/></theme></themes>
        <layers><layer name="Own" rules="r"><decoration tile="2" x="3.25" y="1.5"/></layer></layers></level>""")
    cli("export", folder / "a.level.xml", "-o", folder / "a.tmx")
    assert share_that_differs(folder, folder / "a.level.xml", folder / "a.tmx") < 0.02
    assert cli("import", folder / "a.tmx", "--game", "blast").stdout == cli("format", folder / "a.level.xml").stdout


tap.run(globals())
