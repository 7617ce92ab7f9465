"""Making a character and a picture in the real editor."""
import json
import subprocess
from xml.etree import ElementTree

import gi

import tap
from driver import Editor, elements, level_file, rows, until

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

ROWS = ".......... .......... .......... .......... .......... ##########"
OBJECTS = '<objects><object type="hero" x="1" y="4"/><object type="exit" x="9" y="4"/></objects>'
VIOLET = "#b07be0"


def cli(*arguments):
    return subprocess.run([tap.BUILD / "quadrille-cli", *arguments], capture_output=True, text=True, check=True).stdout


def renders(path, colour):
    cli("render", path, "-o", path.with_suffix(".png"))
    return bytes.fromhex(colour[1:]) in GdkPixbuf.Pixbuf.new_from_file(str(path.with_suffix(".png"))).get_pixels()


def drag_from_middle(editor, name, right, down):
    x, y, width, height = editor.place(name)
    x, y = x + width // 2, y + height * 3 // 5
    editor.drag_pixels((x, y), (x + right // 2, y + down // 2), (x + right, y + down))


def script(path):
    return ElementTree.parse(path).find("scripts/script").text


def test_a_new_enemy_is_drawn_animated_scripted_placed_and_plays(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Editor(folder, path) as editor:
        editor.measure(10, 6)
        editor.keys("ctrl+shift+n")
        editor.wait_title("New Character")
        editor.type("Toad")
        editor.keys("Return")
        editor.wait_title("•")
        editor.click(VIOLET)
        drag_from_middle(editor, "Pixel canvas", -60, 0)
        editor.keys("F3")
        drag_from_middle(editor, "Pose canvas", 0, -30)
        editor.keys("F4")
        editor.click("after rest*")
        editor.keys("ctrl+Right", "ctrl+Right", "ctrl+Right")
        editor.type(" [hero.x > 999]")
        editor.find("after rest [hero.x > 999]*")
        editor.keys("ctrl+z")
        editor.wait_gone("after rest [*")
        editor.keys("End", "Left", "Left", "BackSpace")
        editor.find("Line 21:*")
        editor.type("2")
        editor.wait_gone("Line 21:*")
        editor.keys("ctrl+p")
        editor.measure(10, 6)
        editor.drag((6, 4))
        editor.save()
    assert "frame 30 { skin at 0 -" in script(path) and "vy = -2 }" in script(path) and "999" not in script(path), script(path)
    assert renders(path, VIOLET)
    ticks = [json.loads(line) for line in cli("run", path, "--ticks", "100", "--trace").splitlines()]
    toads = [each for tick in ticks for each in tick.get("objects", []) if each["type"] == "toad"]
    assert toads[0]["state"] == "waiting" and min(toad["vy"] for toad in toads if toad["state"] == "leaping") == -7.5


def test_the_animate_tab_lists_what_the_script_has_and_edits_what_is_chosen(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Editor(folder, path) as editor:
        editor.measure(10, 6)
        editor.keys("ctrl+shift+n")
        editor.wait_title("New Character")
        editor.type("Toad")
        editor.keys("Return")
        editor.wait_title("•")
        editor.keys("F3")
        editor.click("leap")
        editor.wait_gone("Frame 2")
        editor.click("crouch")
        editor.find("Frame 2")
        for ticks, button in (("41", "Frame 2"), ("42", "Add a Frame Like This")):
            editor.click("The frame’s length*", "spin button")
            editor.keys("ctrl+a", *ticks)
            editor.click(button)
        editor.click("Add an Animation for This State")
        editor.click("Add an Animation for This State")
        editor.find("waiting-2")
        editor.keys("ctrl+z", "ctrl+z")
        editor.wait_gone("waiting-2")
        editor.click("jaws (active)")
        editor.wait_gone("Picture…")
        editor.keys("Right")
        editor.save()
    assert script(path).count("frame 41") == 1 and script(path).count("frame 42") == 2, script(path)
    assert "jaws (2 4 10 6)" in script(path) and "animation waiting" not in script(path), script(path)


def test_a_script_opens_at_its_cursor_and_gets_the_keys_back_from_the_test_room(folder):
    with Editor(folder, level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)) as editor:
        editor.click("Beetle", "push button")
        editor.keys("ctrl+e", "F4", "F6", "Escape")
        editor.type("s")
        editor.find("shared")
        editor.find("Line 1:*")
        # With the cursor out of view, typing must raise no warning from GTK.
        editor.keys("Escape")
        editor.hover("Script text")
        editor.turn_wheel(8)
        editor.type(" ")
        editor.keys("ctrl+End")
        editor.type(" ")
        editor.find("Line 1:*")


def test_a_limb_shows_as_it_is_after_a_change_is_refused(folder):
    text = "object imp { limb a moth-body } //".ljust(256 * 1024 - 2, "x")
    imp = f'<scripts><script name="imp.clock">{text}</script></scripts><objects><object type="imp" x="4" y="4"/></objects>'
    with Editor(folder, level_file(folder / "c.level.xml", "clockwork", ROWS, imp)) as editor:
        editor.act("select-all")
        editor.act("workshop")
        editor.click("Flip the Limb")
        editor.until(lambda: any("limit of 256 KiB" in widget.name for widget in editor.widgets()), "the refusal")
        assert ":checked" not in editor.find("Flip the Limb").states


def test_a_playtest_lights_the_state_and_a_click_goes_to_its_line(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Editor(folder, path) as editor:
        editor.measure(10, 6)
        editor.keys("F5")
        editor.find("Timeline")
        editor.keys("F2")
        editor.click("free (now)")
        editor.find("Built in: a change*")
        editor.keys("End")
        editor.type(" // mine")
        editor.save()
        editor.keys("ctrl+w")
    assert "object hero" in script(path) and "{ // mine" in script(path)


def test_a_blast_block_gets_a_drawn_picture(folder):
    own = '<blocks><block symbol="q" name="own" like="wall"/></blocks>'
    path = level_file(folder / "b.level.xml", "blast", "..... ..q.. .....", own)
    with Editor(folder, path) as editor:
        editor.measure(5, 3)
        editor.drag((2, 1), button=3)
        editor.click("Picture", "push button")
        editor.click("Draw a New One")
        editor.wait_title("•")
        editor.click(VIOLET)
        editor.click(VIOLET)
        assert ":checked" in editor.find(VIOLET).states
        editor.keys("f")
        drag_from_middle(editor, "Pixel canvas", 0, 0)
        editor.click("Add a Frame Like This")
        editor.keys("ctrl+z")
        editor.save()
    assert [picture.get("frames") for picture in elements(path, "picture")] == [None] and renders(path, VIOLET)


def test_a_tiled_map_is_mapped_previewed_imported_and_exported_again(folder):
    with Editor(folder, tap.SOURCE / "tests/samples/old.tmx") as editor:
        editor.wait_title("Import a Tiled Map")
        editor.find("• The objects “Treasure”*")
        editor.click("Tile 0 of tileset 1")
        editor.click("The chosen tile", "combo box")
        editor.keys("Down", "Down", "Return")
        editor.keys("alt+i")
        editor.wait_title("old")
        editor.keys("ctrl+s")
        editor.choose_file("Save", folder / "new.level.xml")
        until((folder / "new.level.xml").exists, "the level")
        editor.act("export-map")
        editor.choose_file("Export", folder / "new.tmx")
        until((folder / "new.tmx").exists, "the map")
    assert rows(folder / "new.level.xml") == ".##. ##.#", rows(folder / "new.level.xml")
    assert cli("import", folder / "new.tmx", "--game", "blast") == (folder / "new.level.xml").read_text()


tap.run(globals())
