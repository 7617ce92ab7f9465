"""The editor's tools and panels, with the toy game for what Blast's schema lacks."""
import subprocess

import tap
from driver import Editor, Program, elements, level_file, rows, until
from screen import holding

TOY = "tests/toy-editor"
BLANK = "....... " * 5


def test_links_paths_directions_and_hits(folder):
    path = level_file(folder / "toy.level.xml", "toy", BLANK, '<objects><object type="hero" x="0" y="0"/></objects>')
    with Editor(folder, path, name=TOY) as editor:
        editor.measure(7, 5)
        for name, cell in (("Door", (1, 0)), ("Switch", (5, 0))):
            editor.click(name, "push button")
            editor.drag(cell)
        editor.click("Pick", "label")
        editor.find("Click the object to link to*")
        editor.drag((1, 0))
        editor.find("Door at 1, 0")
        editor.click("Lift", "push button")
        editor.drag((0, 4))
        editor.click("Draw", "label")
        editor.find("Click to add a point*")
        editor.drag((3, 4))
        editor.drag((3, 2))
        editor.keys("Escape")
        editor.drag((3, 2), (4, 3))
        editor.click("Arrow", "push button")
        editor.keys("m")
        editor.drag((1, 1))
        editor.click("Bramble", "push button")
        editor.click("Design a Block Like This", "push button")
        editor.click("Hits", "spin button")
        editor.keys("ctrl+a", "7", "Return")
        editor.drag((3, 1))
        editor.save()
        assert rows(path).split()[1] == ".e.M.w.", path.read_text()
        assert elements(path, "block") == [{"symbol": "M", "name": "My Bramble", "like": "crumbling", "hits": "7"}]
        door, switch, lift = elements(path, "object")[1:]
        assert switch["opens"] == door["id"] and lift["route"] == "3,0 4,-1"

        editor.click("Delete This Block", "push button")
        editor.find("It is used in 1 place*")
        editor.click("Replace and Delete", "label")
        editor.save()
        assert rows(path).split()[1] == ".e.x.w." and elements(path, "block") == []
        editor.keys("F5")
        editor.find("Game board")
        editor.keys("d")
        editor.find("Level cleared!")


def test_several_objects_are_edited_at_once(folder):
    players = '<objects><object type="player" x="0" y="0"/><object type="player" x="1" y="0" lives="5"/></objects>'
    path = level_file(folder / "many.level.xml", "blast", BLANK, players)
    with Editor(folder, path) as editor:
        editor.measure(7, 5)
        editor.keys("ctrl+a")
        editor.click("Give Them All This Value")
        editor.save()
        assert [player["lives"] for player in elements(path, "object")] == ["3", "3"]


def test_the_keyboard_alone_paints(folder):
    path = level_file(folder / "keys.level.xml", "blast", BLANK)
    with Editor(folder, path) as editor:
        editor.measure(7, 5)
        editor.keys("Return", "Up", "Up", "period", "l")
        with holding("shift"):
            editor.keys("Left", "Left", "Left")
        editor.keys("Up", "b", "Return")
        editor.save()
        assert rows(path) == "....... ...x... ...xxxx ....... ......#"


def test_the_obstacle_table_takes_a_spreadsheet_and_edits_in_place(folder):
    path = level_file(folder / "table.level.xml", "blast", BLANK)
    with Editor(folder, path) as editor:
        editor.measure(7, 5)
        editor.offer_clipboard("=a\twall\t1\t1\t2\t1\r\nb\tcrate\t4\t3\t1\t1\r\n")
        editor.keys("ctrl+v")
        editor.click("Width, row 1")
        editor.keys("ctrl+a", "5", "Return", "ctrl+a", "3", "Return", "ctrl+a", "4", "Return", "ctrl+z")
        editor.keys("Down", "ctrl+a", "x", "Return")
        editor.find("“Width” must be a number*")
        editor.click("Move the Rows Up", "push button")
        editor.drag((2, 1), (2, 0))
        editor.save()
        assert elements(path, "obstacle") == [
            {"name": "b", "x": "4", "y": "3", "width": "1", "height": "1", "block": "crumbling"},
            {"name": "=a", "x": "1", "y": "0", "width": "3", "height": "1", "block": "wall"}]
        editor.command("turn obstacles into cells")
        editor.save()
        assert rows(path).split()[0] == ".###..." and len(elements(path, "obstacle")) == 1


def test_the_focus_keeps_its_column_when_undo_removes_its_row(folder):
    path = level_file(folder / "table.level.xml", "blast", BLANK,
                      '<obstacles><obstacle x="1" y="1" width="2" height="1" block="wall"/></obstacles>')
    with Editor(folder, path) as editor:
        editor.click("Width, row 1")
        editor.click("Duplicate the Rows", "push button")
        editor.click("Width, row 2")
        editor.keys("ctrl+z")
        editor.wait_gone("Width, row 2")
        editor.keys("ctrl+a", "3", "Return")
        editor.save()
        assert elements(path, "obstacle") == [{"x": "1", "y": "1", "width": "3", "height": "1", "block": "wall"}]


def test_a_selection_goes_to_another_tab_and_to_other_programs(folder):
    block = '<blocks><block symbol="t" name="slow" like="crumbling" crumble-time="4"/></blocks>'
    target = level_file(folder / "target.level.xml", "blast", BLANK)
    source = level_file(folder / "source.level.xml", "blast", "t#..... " + "....... " * 4, block)
    with Editor(folder, target, source) as editor:
        editor.measure(7, 5)
        editor.keys("r")
        editor.drag((0, 0), (1, 1))
        editor.keys("ctrl+c")
        until(lambda: subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True).stdout == b"t#\n..\n",
              "the rows on the clipboard")
        editor.keys("ctrl+Prior")
        editor.wait_title("target")
        editor.find("Cell 1, 1")
        editor.keys("ctrl+v")
        editor.wait_title("•")
        editor.keys("z", "Left")
        editor.save()
        assert rows(target) == "....... .t..... .#..... ....... ......."
        assert elements(target, "block") == elements(source, "block")


def test_a_problem_is_fixed_with_one_button_and_a_resize_says_what_it_cuts(folder):
    path = level_file(folder / "fix.level.xml", "blast", BLANK)
    with Editor(folder, path) as editor:
        editor.click("Add Starts", "push button")
        editor.find("None found*")
        editor.act("resize")
        editor.wait_title("Resize")
        editor.keys("ctrl+a", "4", "Tab")
        editor.find("This cuts off:\n• 1 object")
        editor.click("Resize", "label")
        editor.find("The level needs starts*")
        editor.save()
        assert rows(path) == " ".join(["...."] * 5) and len(elements(path, "object")) == 1


def test_a_new_level_gets_art_and_a_kept_stamp_and_is_saved_as(folder):
    sheet = folder / "far/sheet.png"
    sheet.parent.mkdir()
    subprocess.run([tap.BUILD / "quadrille-cli", "render", "blast", "--cell", "32", "-o", sheet], check=True)
    with Editor(folder) as editor:
        editor.click("Open field", "label")
        editor.click("Create", "label")
        editor.wait_title("New Level –")
        editor.measure(15, 13)
        editor.act("add-sheet")
        editor.choose_file("Add a Sheet", sheet)
        editor.wait_title("The Grid of")
        editor.keys("Return")
        editor.wait_title("•")
        editor.find("Remove This Sheet")
        editor.drag((2, 1), (3, 1))
        editor.drag((2, 1), (3, 2), button=3)
        editor.click("Keep as a Stamp", "push button")
        editor.find("Stamp of 2 × 2 cells")
        editor.drag((5, 1))
        editor.keys("ctrl+s")
        editor.choose_file("Save the Level", folder / "art.level.xml")
        editor.wait_title("art.level.xml")
        assert "<row>. . 1:0 1:0 . 1:0 1:0</row>" in (folder / "art.level.xml").read_text()
        assert (folder / "sheet.png").read_bytes() == sheet.read_bytes()


def test_a_new_game_gets_the_palette_undo_playtest_and_replays(folder):
    path = level_file(folder / "toy.level.xml", "toy", BLANK, '<objects><object type="hero" x="0" y="0"/></objects>')
    with Editor(folder, path, name=TOY) as editor:
        editor.measure(7, 5)
        editor.click("Door", "push button")
        editor.drag((2, 0))
        editor.drag((3, 3))
        editor.keys("ctrl+z", "F5")
        editor.find("Game board")
        until(lambda: editor.keys("d") or editor.lookup("Level cleared!"), "the playtest to be won")
        editor.keys("Escape")
        editor.save()
    assert [(found["type"], found["x"]) for found in elements(path, "object")] == [("hero", "0"), ("door", "2")]
    with Program(folder, "tests/toy-quadrille") as game:
        game.find("A game for tests.")
        # A fifth game's card pushes the others out of sight.
        game.point(683, 400)
        game.turn_wheel(15)
        game.click("My Levels", "push button")
        game.click("toy", "push button")
        until(lambda: game.keys("d") or game.lookup("Level cleared!"), "the game to be won")
        game.click("Watch Replay", "label")
        assert game.find("Position in the replay") and game.find("Level cleared!")


tap.run(globals())
