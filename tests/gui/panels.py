"""The editor's panels: searching, folding, and tables with several rows selected."""
import subprocess

import tap
from driver import Editor, elements, level_file, rows, until
from screen import holding

BLANK = "....... " * 5


def clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout


def test_an_object_is_found_shown_and_deleted(folder):
    beetles = "".join(f'<object type="beetle" x="{x}" y="1"/>' for x in range(1, 299))
    path = level_file(folder / "a.level.xml", "clockwork", f"{'.' * 300} {'.' * 300} {'.' * 299}#",
                      f'<objects>{beetles}<object type="beetle" id="king" x="299" y="2"/></objects>')
    with Editor(folder, path) as editor:
        editor.find("This “Beetle” starts inside a wall; give it room")
        editor.keys("ctrl+f")
        editor.type("KING bee")
        editor.find("1 of 299")
        editor.click("Beetle · king at 299, 2")
        editor.find("Beetle at 299, 2", "label")
        editor.hover("Level canvas")
        assert int(editor.find("Cell *").name.split()[1].rstrip(",")) > 280
        editor.keys("Delete")
        editor.find("No object has that name*")
        editor.keys("ctrl+f")
        editor.type("7, 1")
        editor.keys("Return", "Escape", "Delete")
        editor.save()
        assert {int(found["x"]) for found in elements(path, "object")} == set(range(1, 299)) - {7}


def test_the_palette_searches_remembers_and_shows_a_new_block(folder):
    path = level_file(folder / "toy.level.xml", "clockwork", BLANK)
    with Editor(folder, path) as editor:
        editor.measure(7, 5)
        canvas = editor.place("Level canvas")
        editor.keys("ctrl+k")
        editor.type("crumb")
        editor.wait_gone("Hero")
        editor.keys("Return")
        editor.drag((1, 1))
        editor.click("Recent: Floor")
        editor.drag((2, 1))
        editor.hover("Hero", "push button")
        editor.turn_wheel(12)
        editor.act("new-block")
        top = editor.place("Recent: Floor")[1]
        until(lambda: top < editor.place("My Floor", "push button")[1] < editor.place("Terrain")[1], "the new block to show")
        editor.click("Name", "text")
        editor.keys("ctrl+a")
        editor.type("W" * 22)
        editor.find("W" * 22, "push button")
        assert editor.place("Level canvas") == canvas
        editor.act("add-layer")
        editor.click("Name", "text")
        editor.type("W" * 22)
        assert editor.place("Level canvas") == canvas
        editor.save()
        assert rows(path).split()[1] == ".x#...."


def test_a_greyed_field_says_why(folder):
    with Editor(folder, level_file(folder / "toy.level.xml", "toy", BLANK), name="tests/toy-editor") as editor:
        editor.click("Bramble", "push button")
        field = editor.find("Hits", "spin button")
        assert ":sensitive" not in field.states
        assert editor.find(field.description, "label").name.startswith("Only a block that you design")
        editor.click("Design a Block Like This", "push button")
        editor.wait_gone("Only a block that you design*")


def test_sides_and_sections_fold_and_stay_folded(folder):
    path = level_file(folder / "a.level.xml", "blast", BLANK)
    with Editor(folder, path) as editor:
        canvas = editor.place("Level canvas")
        editor.click("Terrain")
        editor.wait_gone("Crate")
        editor.keys("ctrl+bracketleft", "ctrl+bracketright")
        assert editor.place("Level canvas")[2] == editor.windows()[0].width
        editor.click("Left Panel")
    with Editor(folder, path) as editor:
        editor.find("Player", "push button")
        assert not editor.lookup("Crate") and not editor.lookup("Problems")
        editor.keys("F3")
        editor.find("Author")
        until(lambda: editor.place("Level canvas") == canvas, "the sides to have their widths")


def test_several_obstacles_are_moved_copied_duplicated_and_deleted(folder):
    obstacles = "".join(f'<obstacle name="{name}" x="{x}" y="0" width="1" height="1" block="wall"/>'
                        for x, name in enumerate("abcd"))
    path = level_file(folder / "a.level.xml", "blast", BLANK, f"<obstacles>{obstacles}</obstacles>")
    with Editor(folder, path) as editor:
        canvas, narrow = editor.place("Level canvas"), editor.place("Name, row 1")[2]
        editor.click("Name, row 2")
        with holding("ctrl"):
            editor.click("X, row 4")
        editor.keys("alt+Up", "ctrl+c")
        until(lambda: [row.split("\t")[0] for row in clipboard().splitlines()] == ["name", "b", "d"], "the rows to be copied")
        editor.keys("ctrl+d")
        editor.click("Name, row 1")
        editor.keys("shift+Down", "Delete")
        editor.save()
        assert [(found["name"], found["x"]) for found in elements(path, "obstacle")] == [
            ("d", "3"), ("b", "4"), ("d", "6"), ("c", "2")]
        editor.click("Name, row 1")
        editor.type("the long wall by the pond")
        editor.keys("Return")
        assert editor.place("Name, row 1")[2] > narrow and editor.place("Level canvas") == canvas


def test_several_waves_are_moved_duplicated_deleted_and_pasted(folder):
    squads = "".join(f'<squad count="{count}"/>' for count in (1, 2, 3, 4))
    path = level_file(folder / "a.level.xml", "woods", BLANK, f"<waves>{squads}</waves>")
    with Editor(folder, path) as editor:
        editor.keys("F7")
        editor.click("Selected, row 1")
        editor.keys("Down", "Down", "space", "alt+Down", "ctrl+c", "ctrl+d")
        editor.click("Count, row 1")
        with holding("shift"):
            editor.click("Count, row 3")
        editor.keys("Delete", "ctrl+v")
        editor.find("Count, row 5")
        editor.save()
        assert [found["count"] for found in elements(path, "squad")] == ["3", "1", "3", "1", "3"]


def test_the_panels_follow_another_level_in_the_same_tab(folder):
    def write(name, kind):
        return level_file(folder / "a.level.xml", "woods", BLANK,
                          f'<blocks><block symbol="t" name="{name}" like="wall"/></blocks><waves><squad/></waves>'
                          f'<objects><object type="{kind}" x="1" y="1"/></objects>')
    with Editor(folder, write("hedge", "rose")) as editor:
        editor.keys("F7", "ctrl+f")
        editor.find("Rose at 1, 1")
        editor.click("Selected, row 1")
        editor.click("Your own")
        write("fence", "gate")
        editor.click("Reload")
        editor.find("Gate at 1, 1")
        assert ":checked" not in editor.find("Selected, row 1").states and not editor.lookup("fence")
        editor.click("Your own")
        editor.find("fence", "push button")


tap.run(globals())
