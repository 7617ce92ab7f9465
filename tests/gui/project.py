"""Projects in the editor's window."""
import re
import subprocess

import screen
import tap
from artwork import png
from driver import Editor, elements, rows, until, write_project

BRAMBLE = '<blocks><block symbol="t" name="tough" like="crumbling" hits="5"/></blocks>'


def listed(path):
    return [level["file"] for level in elements(path, "level")]


def test_a_project_is_made_arranged_saved_and_exported(folder):
    with Editor(folder) as editor:
        editor.click("New Project…", "label")
        editor.wait_title("New Project")
        editor.type("Toad <Hall>")
        editor.keys("Return")
        editor.wait_title("• Toad <Hall>")
        editor.keys("ctrl+shift+a", "ctrl+j", "ctrl+d")
        editor.find("3. Level 2 (copy)*")
        editor.keys("ctrl+j", "F2")
        editor.type("Pond")
        editor.keys("Return")
        editor.find("3. Pond*")
        editor.keys("ctrl+j", "alt+Up", "alt+Up")
        editor.find("1. Pond*")
        editor.click("3. Level 2*")
        editor.keys("Delete")
        editor.wait_gone("3. Level 2*")
        editor.keys("ctrl+z")
        editor.find("3. Level 2*")
        editor.keys("ctrl+s")
        editor.choose_file("Save the Project", folder / "hall.project.xml")
        editor.wait_title("Toad <Hall>")
        assert listed(folder / "hall/hall.project.xml") == [f"levels/level-{name}.level.xml" for name in ("2-copy", "1", "2")]
        for _ in range(2):
            editor.click("Export the Pack", "push button")
            editor.find("Exported “hall.pack.xml”. Nobody has cleared levels 1, 2 and 3.")
    subprocess.run([tap.BUILD / "quadrille-cli", "check", folder / "hall/hall.pack.xml"], check=True)


def test_a_long_list_opens_at_the_level_and_its_rows_are_dragged(folder):
    project = write_project(folder / "p", "woods", "", *[("..", "")] * 30)
    with Editor(folder, folder / "p/levels/28.level.xml") as editor:
        _, top, _, height = editor.place("Levels of the project")
        editor.until(lambda: top < editor.place("28. Room 28*")[1] < top + height, "the list to scroll")
        x, y, _, row = editor.place("28. Room 28*")
        editor.drag_pixels(*[(x + 90, y + row // 2 - step * row // 2) for step in range(5)])
        editor.find("26. Room 28*")
        editor.keys("ctrl+j", "Tab")
        assert ":focus" in editor.find("Map", "push button").states
        editor.keys("shift+Tab")
        assert ":focus" in editor.find("26. Room 28*").states
        editor.keys("Menu")
        editor.click("Move the Level Up", "label")
        editor.save()
        assert listed(project)[24] == "levels/28.level.xml"


def test_a_shared_change_names_the_levels_that_it_broke(folder):
    walk = ('<objects><object type="hero" x="0" y="1"/><object type="exit" x="7" y="1"/></objects>'
            "<solution><input>0 1 +right</input></solution>")
    floor = '<scripts><script name="floor.clock">block deck { title("Deck"); symbol "d"; shape solid }</script></scripts>'
    (script := folder / "floor.clock").write_text('block deck { title("Deck"); symbol "d" }')
    levels = [(f"........ ........ {ground}", walk) for ground in ("########", "##dddd##", "########", "#dddddd#")]
    with Editor(folder, write_project(folder / "p", "clockwork", floor, *levels)) as editor:
        editor.find("4 of 4 levels cleared")
        editor.act("add-script")
        editor.choose_file("Add a Script", script)
        editor.find("Changing “Deck” broke levels 2 and 4.")
        editor.click("Show", "label")
        editor.wait_title("Check All")
        editor.find("Nobody has cleared levels 2 and 4.")
        editor.click("Show", "label")
        editor.find("Room 2 – *")
        editor.keys("ctrl+z")
        editor.find("4 of 4 levels cleared")
        editor.find("Room 1 – *")


def test_unsaved_work_outlives_a_crash_and_other_programs(folder):
    project = write_project(folder / "p", "woods", BRAMBLE, *[("t... ....", "")] * 3)
    one, two, three = (folder / f"p/levels/{number}.level.xml" for number in (1, 2, 3))
    three.write_text("<level")
    with Editor(folder, two) as editor:
        editor.find("3. 3 – Cannot be read")
        editor.measure(4, 2)
        editor.drag((2, 0))
        editor.keys("alt+Prior")
        editor.measure(4, 2)
        editor.drag((3, 1))
        until(lambda: any("...#" in path.read_text() for path in folder.rglob("project.draft.xml")), "the draft")
        editor.crash()
    with Editor(folder) as editor:
        editor.click("Recover", "label")
        editor.wait_title("• Trial")
        three.write_text(one.read_text().replace("t...", "tttt"))
        editor.click("Reload", "label")
        editor.find("3. Room 1*")
        editor.save()
        assert [rows(path) for path in (one, two, three)] == ["t... ...#", "t.#. ....", "tttt ...."]
        assert "tough" not in one.read_text() and "tough" in project.read_text()
        editor.measure(4, 2)
        editor.drag((1, 1))
        one.write_text(theirs := one.read_text().replace("t...", "tt.."))
        editor.keys("ctrl+s")
        editor.click("Cancel", "label")
        assert one.read_text() == theirs
        editor.click("Keep Mine", "label")
        editor.save()
        assert rows(one) == "t... .#.#"


def test_reloading_the_project_keeps_unsaved_levels(folder):
    project = write_project(folder / "p", "woods", BRAMBLE, *[("t... ....", "")] * 3)
    one, two, three = (folder / f"p/levels/{number}.level.xml" for number in (1, 2, 3))
    with Editor(folder, one) as editor:
        for cell in ((2, 0), (3, 1)):
            editor.measure(4, 2)
            editor.drag(cell)
            editor.keys("alt+Next")
        listing = project.read_text().replace("Trial", "Theirs")
        project.write_text(re.sub(r'<level file="levels/2[^>]*>', "", listing))
        editor.click("Reload", "label")
        editor.wait_title("• Theirs")
        editor.find("3. Room 2*")
        editor.save()
    assert [rows(path) for path in (one, two, three)] == ["t.#. ....", "t... ...#", "t... ...."]
    assert listed(project) == [f"levels/{number}.level.xml" for number in (1, 3, 2)]
    assert "tough" not in one.read_text() + two.read_text()


def test_keys_reach_only_the_level_in_view(folder):
    write_project(folder / "p", "woods", "", *[(".... ....", "")] * 2)
    with Editor(folder, folder / "p/levels/1.level.xml") as editor:
        editor.keys("alt+Next", "ctrl+a", "F3")
        editor.click("Title", "text")
        editor.keys("End")
        editor.type("b")
        editor.find("2. Room 2b*")
        editor.keys("ctrl+j", "alt+Down")
        editor.save()
    for number, title in ((1, "Room 1"), (2, "Room 2b")):
        path = folder / f"p/levels/{number}.level.xml"
        assert f"<title>{title}</title>" in path.read_text() and rows(path) == ".... ...."


def test_a_save_respects_the_files_of_levels_out_of_view(folder):
    sheet = '<sheets><sheet number="1" file="sheet.png"/></sheets>'
    project = write_project(folder / "p", "woods", "", (".... ....", ""), (".... ....", sheet))
    (picture := folder / "p/levels/sheet.png").write_bytes(png(0xff0000))
    one = folder / "p/levels/1.level.xml"
    with Editor(folder, project) as editor:
        editor.measure(4, 2)
        editor.drag((2, 0))
        picture.write_bytes(png(0x0000ff))
        one.write_text(theirs := one.read_text().replace("....", "#...", 1))
        editor.keys("ctrl+shift+s")
        editor.choose_file("Save the Project", folder / "p/p")
        editor.click("Replace", "label")
        editor.find("Overwrite the changes on disk?")
        assert one.read_text() == theirs
        editor.click("Overwrite", "label")
        editor.wait_title("Trial")
    assert rows(one) == "..#. ...." and picture.read_bytes() == png(0x0000ff)
    assert list((folder / "p").rglob("*.png")) == [picture]


def test_a_thumbnail_follows_undo_and_redo(folder):
    path = write_project(folder / "game", "blast", "", ("... ...", ""), ("... ...", ""))
    with Editor(folder, path) as editor:
        def thumbnail():
            x, y, width, height = next(each for each in editor.widgets() if each.kind == "QdStill").place()
            return screen.pixels(x + width // 2, y + height // 4, 4, 4)

        editor.measure(3, 2)
        editor.find("0 of 2 levels cleared")
        plain = editor.until(lambda: len(set(thumbnail())) > 1 and thumbnail(), "the thumbnail")
        editor.drag((1, 0))
        editor.until(lambda: thumbnail() != plain, "the wall")
        editor.keys("ctrl+z")
        editor.until(lambda: thumbnail() == plain, "the undo")
        editor.keys("ctrl+shift+z")
        editor.until(lambda: thumbnail() != plain, "the redo")


tap.run(globals())
