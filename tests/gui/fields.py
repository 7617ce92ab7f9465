"""Numbers typed into the editor's fields."""
import tap
from driver import Editor, elements, level_file, rows


def retype(editor, text):
    editor.keys("ctrl+a")
    editor.type(text)


def test_a_field_reads_numbers_as_a_file_does(folder):
    beetle = '<objects><object type="beetle" x="3" y="2"/></objects>'
    path = level_file(folder / "a.level.xml", "clockwork", "....... " * 5, beetle)
    with Editor(folder, path) as editor:
        editor.measure(7, 5)
        editor.keys("ctrl+a")
        editor.click("Speed", "spin button")
        retype(editor, "1,5")
        editor.keys("Return")
        editor.save()
        assert elements(path, "object")[0]["speed"] == "1.5"
        editor.click("Speed", "spin button")
        retype(editor, "fast")
        editor.keys("Return")
        editor.find("“Speed” must be a number, not “fast”")
        retype(editor, "2E0")
        editor.keys("Return")
        editor.save()
        assert elements(path, "object")[0]["speed"] == "2"


def test_typing_is_saved_taken_back_and_undone_with_the_caret_in_its_field(folder):
    path = level_file(folder / "a.level.xml", "blast", "... ... ...")
    path.write_text(path.read_text().replace("classic", "party"))
    with Editor(folder, level_file(folder / "b.level.xml", "blast", "..."), path) as editor:
        editor.keys("F3")
        editor.click("Title", "text")
        editor.type("Pit")
        editor.save()
        editor.type("s")
        editor.keys("ctrl+Home")
        editor.type("Big ")
        editor.wait_title("• Big Pits –")
        editor.keys("Escape")
        editor.wait_title("Pit –")
        editor.until(lambda: editor.keys("Tab") or any(
            ":focus" in part.states for part in editor.find("Rounds", "spin button").descendants()), "the focus on Rounds")
        rounds = editor.find("Rounds", "spin button").value
        retype(editor, "7")
        editor.keys("ctrl+s")
        editor.until(lambda: elements(path, "settings")[0].get("rounds") == "7", "the typed number to be saved")
        retype(editor, "8")
        editor.keys("Escape", "Return")
        assert editor.find("Rounds", "spin button").value == 7
        editor.keys("ctrl+z")
        assert editor.find("Rounds", "spin button").value == rounds != 7


def test_the_resize_preview_follows_the_typing(folder):
    path = level_file(folder / "a.level.xml", "blast", "...............#.... " * 5)
    with Editor(folder, path) as editor:
        editor.keys("ctrl+r")
        editor.find("Nothing is cut off.")
        retype(editor, "1,000")
        editor.keys("Tab")
        editor.find("“Width” is “1,000”, which could be 1 or 1000*")
        editor.click("Resize", "label")
        editor.wait_title("Resize the Level")
        editor.click("Width", "spin button")
        retype(editor, "12")
        editor.find("This cuts off:*")
        editor.click("Resize", "label")
        editor.save()
        assert rows(path).split() == ["." * 12] * 5


def test_a_new_level_waits_for_a_good_size(folder):
    with Editor(folder) as editor:
        editor.click("Open field", "label")
        editor.click("Width", "spin button")
        retype(editor, "9999")
        editor.find("“Width” must be from*")
        retype(editor, "2,1E1")
        editor.click("Create", "label")
        editor.wait_title("New Level –")
        editor.measure(21, 13)


tap.run(globals())
