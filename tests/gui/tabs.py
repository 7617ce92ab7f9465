"""The editor's window around its levels: the welcome page, the tabs, and the dialogs that open from them."""
import tap
from driver import Editor, level_file, rows, shipped_level


def test_the_welcome_page_opens_a_copy_and_lists_recent_files(folder):
    first, second = (level_file(folder / f"{name}.level.xml", "blast", "... ... ...") for name in ("first", "second #2"))
    with Editor(folder, first, second) as editor:
        for name in ("second #2", "first"):
            editor.wait_title(f"{name}.level.xml –")
            editor.act("close")
        editor.wait_title("Quadrille Editor")
        editor.find("first.level.xml", "push button")
        assert not editor.lookup("Levels that you open*")
        editor.click("second #2.level.xml", "push button")
        editor.wait_title("second #2.level.xml –")
        first.unlink()
        editor.act("close")
        editor.find("second #2.level.xml", "push button")
        assert not editor.lookup("first.level.xml")
        editor.click("Crossroads", "push button")
        editor.wait_title("Blast –")
        editor.find("Crossroads – *")
        editor.act("save")
        editor.wait_title("Save the Project")
        editor.keys("Escape")


def test_the_header_follows_the_tab_and_quitting_asks_about_each(folder):
    small = level_file(folder / "small.level.xml", "blast", "... ... ...")
    with Editor(folder, small, shipped_level(folder / "doors.level.xml", "blast/09-back-doors")) as editor:
        editor.act("add-obstacle")
        editor.wait_title("• Back Doors –")
        editor.act("playtest")
        editor.find("Stop", "label")
        editor.click("small.level.xml", "label")
        editor.wait_title("small.level.xml –")
        editor.find("Blast, 3 × 3")
        assert editor.lookup("Playtest", "label") and not editor.lookup("Stop", "label")
        editor.act("add-layer")
        editor.act("quit")
        editor.find("Save the changes to “small.level.xml”?")
        editor.keys("alt+s")
        editor.find("Save the changes to “Back Doors”?")
        editor.keys("Escape")
        editor.wait_title("• Back Doors –")
        editor.find("Stop", "label")
        assert "<layer" in small.read_text()


def test_tabs_that_were_opened_together_are_freed(folder):
    with Editor(folder, *(level_file(folder / f"{name}.level.xml", "blast", "...") for name in "abc")) as editor:
        editor.keys("ctrl+w", "ctrl+w")
        editor.wait_title("a.level.xml –")


def test_the_search_leads_to_a_resize_about_an_anchor(folder):
    path = level_file(folder / "corner.level.xml", "blast", "... ... ..#")
    with Editor(folder, path) as editor:
        editor.keys("ctrl+shift+p")
        editor.wait_title("Commands")
        editor.type("resi")
        editor.wait_gone("New Level…")
        editor.keys("Return")
        editor.wait_title("Resize the Level")
        editor.keys("ctrl+a", "2", "Tab")
        editor.find("This cuts off:*")
        editor.click("Bottom right")
        editor.find("Nothing is cut off.")
        editor.click("Resize", "label")
        editor.save()
    assert rows(path) == ".. .. .#"


def test_a_level_of_a_pack_opens_as_a_copy(folder):
    with Editor(folder, tap.SOURCE / "tests/samples/format-1.pack.xml") as editor:
        editor.wait_title("Level Pack")
        editor.click("Play “Duel” later")
        editor.find("2. Duel")
        assert ":sensitive" not in editor.find("Play “Hop” earlier").states
        assert ":sensitive" in editor.find("Play “Duel” earlier").states
        editor.click("Open a copy of “Hop”")
        editor.keys("Escape")
        editor.wait_title("Hop –")


tap.run(globals())
