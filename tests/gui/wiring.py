"""Wires and areas in the editor: drawn, listed, removed and resized."""
import tap
from driver import Editor, elements, level_file

ROWS = "............ " * 5 + "############"
DOORS = ('<objects><object type="hero" x="0" y="4"/><object type="switch" x="2" y="4"/><object type="door" x="5" y="4"/>'
         '<object type="door" x="8" y="4"/><object type="exit" x="11" y="4"/></objects>')


def objects(path, kind):
    return [found for found in elements(path, "object") if found["type"] == kind]


def test_wires_are_dragged_listed_inverted_and_removed(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ROWS, DOORS)
    with Editor(folder, path) as editor:
        editor.measure(12, 6)
        editor.click("Draw Wires")
        editor.drag((2, 4), (4, 2), (5, 3))
        editor.drag((2, 4), (8, 4))
        editor.find("Remove the Wire to Gate at 5, 4")
        assert not editor.lookup("Wired to") and not editor.lookup("Inverted")
        editor.click("Show Gate at 8, 4")
        editor.find("Remove the Wire From Switch at 2, 4")
        editor.click("Inverted", "check box")
        editor.save()
        assert objects(path, "switch")[0]["wire.to"] == "door-1, door-2"
        assert [door.get("wire.inverted") for door in objects(path, "door")] == [None, "true"]

        editor.click("Remove the Wire From Switch at 2, 4")
        editor.wait_gone("Inverted")
        editor.drag((5, 4), button=3)
        editor.click("Add a Wire to This")
        editor.drag((2, 4))
        editor.save()
        assert objects(path, "switch")[0]["wire.to"] == "door-2"
        editor.keys("Escape")
        editor.drag((2, 4), (3, 5))
        editor.find("“Floor” has no use for power")


def test_the_keyboard_wires_a_block_and_classic_blast_has_no_tool(folder):
    path = folder / "a.level.xml"
    path.write_text('<level format="2" game="blast"><terrain><row>.....</row><row>...EE</row><row>.....</row></terrain>'
                    '<objects><object type="knob" x="2" y="1"/></objects>'
                    '<scripts><script name="own">object knob { on step { power on } }</script></scripts></level>')
    with Editor(folder, path) as editor:
        editor.keys("q", "Up", "Return")
        editor.find("Click each thing to wire it to*")
        editor.keys("Right", "Right", "Return", "Escape")
        editor.save()
        assert objects(path, "wire end") == [{"type": "wire end", "x": "4", "y": "1", "id": "wire-end-1"}]
        editor.keys("Left", "Left", "shift+Right")
        editor.save()
        assert objects(path, "wire end") == []
    with Editor(folder, level_file(folder / "b.level.xml", "blast", "... ...")) as editor:
        editor.find("Draw Obstacles")
        assert not editor.lookup("Draw Wires")


def test_a_hint_area_is_drawn_given_its_text_and_resized(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ROWS, DOORS)
    with Editor(folder, path) as editor:
        editor.measure(12, 6)
        editor.keys("ctrl+k")
        editor.type("hint area")
        editor.keys("Return", "F3")
        editor.drag((0, 4), (3, 2))
        editor.find("F2 edits its text*")
        editor.keys("F2")
        editor.type("Mind the <gap>")
        editor.click("Width", "spin button")
        editor.keys("ctrl+a")
        editor.type("6")
        editor.keys("Return")
        x, y = editor.pixel((2, 2))
        editor.drag_pixels((x, y - editor.size // 2), (x, y - editor.size * 3 // 2))
        editor.save()
        assert objects(path, "hint area") == [
            {"type": "hint area", "x": "0", "y": "4", "text": "Mind the <gap>", "corner": "5,-3"}]


tap.run(globals())
