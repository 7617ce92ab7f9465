"""The editor's files and the pictures beside them, while other programs change them."""
import shutil

import tap
from artwork import level_with_sheets, png
from driver import Editor, elements, level_file, rows, until
from screen import pixels

RED, BLUE = 0xff0000, 0x0000ff


def paint(editor):
    editor.measure(4, 1)
    editor.drag((2, 0))
    editor.wait_title("•")


def wait_for_first_cell(editor, colour):
    until(lambda: pixels(*editor.pixel((0, 0)), 1, 1) == [colour], f"the colour {colour:06x}")


def save_as(editor, path):
    editor.keys("ctrl+shift+s")
    editor.choose_file("Save the Level", path)


def test_a_save_asks_about_a_file_that_no_monitor_saw_change(folder):
    (folder / "work/levels").mkdir(parents=True)
    path = level_file(folder / "work/levels/l.level.xml", "blast", "....")
    with Editor(folder, path) as editor:
        paint(editor)
        shutil.copytree(folder / "work", folder / "newer")
        level_file(folder / "newer/levels/l.level.xml", "blast", "xxxxx")
        (folder / "work").rename(folder / "older")
        (folder / "newer").rename(folder / "work")
        editor.keys("ctrl+s")
        editor.find("Overwrite the changes on disk?")
        assert rows(path) == "xxxxx"
        editor.click("Overwrite", "label")
        until(lambda: rows(path) == "..#.", "the save")


def test_a_redrawn_sheet_shows_keeps_its_name_and_is_what_gets_copied(folder):
    path = level_with_sheets(folder / "a/l.level.xml", {"sheet.png": png(RED)})
    (folder / "b").mkdir()
    with Editor(folder, path) as editor:
        editor.measure(4, 1)
        wait_for_first_cell(editor, RED)
        (folder / "a/sheet.png").write_bytes(png(BLUE))
        wait_for_first_cell(editor, BLUE)
        editor.wait_title("l.level.xml")
        save_as(editor, folder / "b/copy")
        until((copy := folder / "b/copy.level.xml").exists, "the copy")
        assert (folder / "b/sheet.png").read_bytes() == png(BLUE)
        editor.wait_title("copy.level.xml")
        paint(editor)
        (folder / "b/sheet.png").write_bytes(png(RED))
        editor.save()
        editor.keys("ctrl+z")
        editor.save()
        wait_for_first_cell(editor, RED)
        assert elements(copy, "sheet")[0]["file"] == "sheet.png" and len(list(copy.parent.iterdir())) == 2


def test_a_free_name_is_said_and_a_completed_name_is_asked_about(folder):
    path = level_with_sheets(folder / "a/l.level.xml", {"sheet.png": png(RED)})
    other = level_with_sheets(folder / "b/yard.level.xml", {"sheet.png": png(BLUE)})
    with Editor(folder, path) as editor:
        editor.measure(4, 1)
        save_as(editor, folder / "b/yard.xml")
        editor.find("Replace “yard.level.xml”?")
        editor.click("Replace", "label")
        editor.find("Another file has the name “sheet.png”, so “2-sheet.png” is used instead")
        assert elements(other, "sheet")[0]["file"] == "2-sheet.png" and (folder / "b/sheet.png").read_bytes() == png(BLUE)


def test_a_signal_to_end_writes_a_draft_that_still_follows_its_sheet(folder):
    path = level_with_sheets(folder / "a/l.level.xml", {"sheet.png": png(RED)})
    with Editor(folder, path) as editor:
        paint(editor)
        editor.terminate()
    (folder / "a/sheet.png").write_bytes(png(BLUE))
    with Editor(folder) as editor:
        editor.click("Recover", "label")
        editor.save()
        assert rows(path) == "..#." and elements(path, "sheet")[0]["file"] == "sheet.png"
        assert sorted(file.name for file in path.parent.iterdir()) == ["l.level.xml", "sheet.png"]
        assert (folder / "a/sheet.png").read_bytes() == png(BLUE)


tap.run(globals())
