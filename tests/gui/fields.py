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
