"""Auto-tiling in the editor: dressing a block, the rule editor, and a layer's automatic tiles."""
import struct
import zlib

import tap
from artwork import chunk
from driver import Editor, elements, level_file, rows, write_project

ROOM = "........ .###.... .###..#. .###.... ........"
SHEET = '<sheets><sheet number="1" file="rock.png" tile-width="8" tile-height="8"/></sheets>'
RULES = ('<rulesets><ruleset name="rock" covers="wall*"><key symbol="W" blocks="wall*"/><group name="Walls">'
         '<rule name="Top" pattern=". !W . / . W . / . . ." tiles="1:9"/><rule name="Fill" pattern="W" tiles="1:15"/></group>'
         '<group name="Snow" use="chosen"><rule pattern="!W" tiles="1:8"/></group></ruleset></rulesets>')


def room(folder, rest=""):
    """Its sheet is 6 by 5 tiles, with a 3 x 3 whose top left is at column 2, row 1."""
    lines = b"".join(b"\0" + b"".join(b"\x80\x60\x40\xff" if 18 <= x < 38 and 10 <= y < 30 else bytes(4) for x in range(48))
                     for y in range(40))
    (folder / "rock.png").write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 48, 40, 8, 6, 0, 0, 0))
                                      + chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b""))
    return level_file(folder / "a.level.xml", "clockwork", ROOM, SHEET + rest)


def rule_named(path, name):
    return next(rule for rule in elements(path, "rule") if rule.get("name") == name)


def test_a_block_is_dressed_in_the_layout_that_fits_and_then_again(folder):
    path = room(folder)
    with Editor(folder, path) as editor:
        editor.click("Dress It in Your Tiles…", "push button")
        editor.find("Fits best")
        editor.click("Dress")
        editor.save()
        assert rule_named(path, "Middle")["tiles"] == "1:15"

        editor.act("dress-block")
        editor.find("This replaces the rule set “wall”.")
        editor.click("Tiles", "img")
        editor.keys(*["Left"] * 3, *["Up"] * 2, "alt+d")
        editor.save()
        assert rule_named(path, "Middle")["tiles"] == "1:7"
        assert [layer["rules"] for layer in elements(path, "layer")] == ["wall"] and len(elements(path, "ruleset")) == 1
        editor.keys("ctrl+z", "ctrl+z")
        editor.save()
        assert not elements(path, "layer") and not elements(path, "ruleset")


def test_a_tile_leads_to_its_rule_and_a_new_rule_is_drawn(folder):
    path = room(folder, RULES + '<layers><layer name="Rock" rules="rock"/></layers>')
    with Editor(folder, path) as editor:
        editor.act("find-rule")
        editor.measure(8, 5)
        editor.drag((2, 2))
        editor.find("Fill, of “rock”")
        editor.keys("Escape")
        editor.wait_gone("Fill, of “rock”")
        editor.drag((6, 0))

        editor.click("Add a Rule")
        x, y, width, height = editor.place("Pattern")
        editor.drag_pixels((x + width // 6, y + height // 2), button=3)
        editor.keys("Right", "Down", "space")
        editor.click("Choose the Rule’s Tiles")
        editor.click("Tiles", "img")
        editor.keys(*["Left"] * 5, *["Up"] * 4, *["Right"] * 3, *["Down"] * 2)
        editor.click("Use", "push button")
        editor.click("Move Up")
        editor.click("Use “Fill”")
        editor.save()
        new, top, fill, _ = elements(path, "rule")
        assert (new["pattern"], new["tiles"], new["opaque"]) == (". . . / !W W . / . W .", "1:15", "1:15")
        assert len({new["seed"], top["seed"], fill["seed"]}) == 3 and fill["active"] == "false"
        assert rows(path).startswith("......#. ")

        editor.click("Close the Rule Editor")
        editor.find("Properties")


def test_a_layer_takes_rules_and_bakes_them(folder):
    path = room(folder, RULES)
    with Editor(folder, path) as editor:
        editor.act("add-layer")
        editor.click("Rule set of the layer")
        editor.keys("Down", "Return")
        editor.click("Shuffle the Random Tiles")
        editor.click("Snow", "check box")
        editor.save()
        layer, = elements(path, "layer")
        assert (layer["rules"], layer["groups"]) == ("rock", "Snow") and int(layer["seed"]) > 0
        editor.click("Edit Rules", "push button")
        editor.find("Use “Top”")
        editor.click("Close the Rule Editor")
        editor.click("Bake", "push button")
        editor.save()
        assert all("rules" not in layer for layer in elements(path, "layer")) and "1:9 1:9 1:9" in path.read_text()


def test_a_shared_rule_set_is_changed_for_the_project(folder):
    path = write_project(folder, "clockwork", RULES.replace("1:", ""), (ROOM, '<layers><layer rules="rock"/></layers>'))
    with Editor(folder, path) as editor:
        editor.act("show-rules")
        editor.find("The project shares these rules*")
        editor.click("Top", "list item")
        editor.keys("ctrl+d", "alt+Down", "alt+Down", "Return")
        editor.save()
        assert [(rule.get("name"), rule.get("active")) for rule in elements(path, "rule")][:3] == [
            ("Top", None), ("Fill", None), ("Top", "false")]
        assert not elements(folder / "levels/1.level.xml", "ruleset")


def test_rules_are_learnt_from_a_patch(folder):
    patch = "<row>.</row><row>. 1:8 1:9 1:10</row><row>. 1:14 1:15 1:16</row><row>. 1:20 1:21 1:22</row>"
    path = room(folder, f'<layers><layer name="Rock">{patch}</layer></layers>')
    with Editor(folder, path) as editor:
        editor.act("learn-rules")
        editor.find("Decorate a Patch First")
        editor.keys("Escape")
        editor.act("focus-tiles")
        editor.click("Learn from an Example…", "push button")
        editor.find("1 cell, pieced together")
        editor.keys("alt+u")
        editor.save()
        assert [(ruleset["name"], ruleset["covers"]) for ruleset in elements(path, "ruleset")] == [("Rock", "wall")]
        assert elements(path, "layer")[0]["rules"] == "Rock"
        editor.keys("ctrl+z")
        editor.save()
        assert not elements(path, "ruleset")


def test_tiles_behind_a_wall_are_offered_its_place(folder):
    path = room(folder, '<layers><layer name="Rock"/></layers>')
    with Editor(folder, path) as editor:
        editor.measure(8, 5)
        editor.act("focus-tiles")
        editor.drag((0, 0), (1, 1))
        assert editor.lookup("Show Them Instead") is None
        editor.drag((2, 2), (3, 2))
        editor.click("Show Them Instead")
        editor.save()
        assert elements(path, "layer")[0]["covers"] == "wall*"


tap.run(globals())
