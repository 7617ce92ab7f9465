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


def focus(editor):
    widget = [widget for widget in editor.widgets() if ":focus" in widget.states][-1]
    return next(filter(None, (widget.name, widget.parent.name, widget.spoken_name())), "")


def test_a_block_is_dressed_in_the_layout_that_fits_and_then_again(folder):
    path = room(folder)
    with Editor(folder, path) as editor:
        editor.click("Dress It in Your Tiles…", "push button")
        editor.find("Fits best")
        editor.click("Dress")
        editor.save()
        assert rule_named(path, "Middle")["tiles"] == "1:15"

        editor.act("dress-block")
        editor.find("This replaces the rule set “Floor”.")
        editor.click("Tiles", "img")
        editor.keys(*["Left"] * 3, *["Up"] * 2, "alt+d")
        editor.save()
        assert rule_named(path, "Middle")["tiles"] == "1:7"
        assert [layer["rules"] for layer in elements(path, "layer")] == ["Floor"] and len(elements(path, "ruleset")) == 1

        editor.act("dress-block")
        editor.find("Fits best")
        editor.keys("Tab")
        assert focus(editor) == "Sheet"
        editor.keys("shift+Tab")
        assert focus(editor) == "3 × 3"
        editor.keys("alt+d")
        # The frame starts where it was left, so nothing changes.
        editor.wait_title("a.level.xml")
        editor.keys("ctrl+z", "ctrl+z")
        editor.save()
        assert not elements(path, "layer") and not elements(path, "ruleset")


def test_a_block_is_dressed_in_every_level_or_in_one(folder):
    path = write_project(folder, "clockwork", "", (ROOM, SHEET), (ROOM, ""))
    room(folder / "levels").unlink()
    first, second = folder / "levels/1.level.xml", folder / "levels/2.level.xml"
    with Editor(folder, path) as editor:
        editor.act("dress-block")
        editor.click("Dress")
        editor.find("The block is dressed in 2 levels*")
        editor.save()
        assert elements(path, "sheet")[0]["file"] == "levels/rock.png" and elements(second, "layer")[0]["rules"] == "Floor"

        editor.act("dress-block")
        editor.find("This replaces the rule set “Floor” in every level of the project.")
        editor.click("In every level of the project", "check box")
        editor.find("Only this level is dressed.")
        editor.click("Dress")
        editor.save()
        assert [elements(level, "layer")[0]["rules"] for level in (first, second)] == ["Floor 2", "Floor"]
        editor.act("undo")
        editor.act("undo")
        editor.save()
        assert not elements(path, "ruleset") and not elements(second, "layer") and elements(first, "sheet")


def test_the_keyboard_goes_from_a_rule_to_its_options(folder):
    path = room(folder, RULES.replace(' covers="wall*"', "") + '<layers><layer name="Rock" rules="rock"/></layers>')
    with Editor(folder, path) as editor:
        editor.act("show-rules")
        editor.click("Fill", "list item")
        editor.keys("shift+Tab")
        assert focus(editor) == "Delete"
        editor.keys("Tab")
        assert focus(editor) == "Fill"
        stops = []
        while "Chance" not in stops:
            editor.keys("Tab")
            assert len(stops := [*stops, focus(editor)]) < 20, stops
        assert "Pattern" in stops and "Snow" not in stops
        editor.keys("Down")
        editor.find("The block “Floor” lies in front of this rule’s tiles.")
        editor.keys(*["shift+Tab"] * (len(stops) - 1 - stops.index("Show Them Instead")), "space")
        editor.wait_gone("Show Them Instead")
        editor.save()
        assert rule_named(path, "Fill")["chance"] == "99" and elements(path, "layer")[0]["covers"] == "wall*"


def test_a_panel_stays_still_under_its_popover(folder):
    path = room(folder, '<layers><layer name="Rock"/></layers>')
    with Editor(folder, path) as editor:
        editor.act("focus-tiles")
        editor.click("Learn from an Example…", "push button")
        editor.keys("Escape", "Tab", "space")
        editor.find("Floor", "check box")
        before = editor.place("Rule set of the layer")
        for _ in range(12):
            editor.keys("Tab")
            assert editor.place("Rule set of the layer") == before
        editor.keys("space", "Escape")
        editor.save()
        assert elements(path, "layer")[0]["covers"]


def test_the_tile_chooser_keeps_its_sheet_and_shows_all_or_some(folder):
    def tiles():
        editor.click("Tiles", "img")
        editor.keys(*["Down"] * 30, *["Right"] * 12)
        return editor.find("Tiles", "img").description

    with Editor(folder, room(folder)) as editor:
        editor.act("edit-theme")
        editor.click("Decorations", "page tab")
        editor.click("Add Tiles…")
        editor.click("Sheet")
        editor.keys("Up", "Return")
        of_all = tiles()
        editor.click("All")
        assert tiles() != of_all
        editor.keys("Escape")
        editor.wait_gone("All")
        editor.click("Add Tiles…")
        assert ":checked" in editor.find("All").states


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
        editor.find("Learn from an Example…", "push button")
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
