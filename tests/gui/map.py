"""A project's map, in the editor and in the game."""
import artwork
import screen
import tap
from driver import Editor, Program, elements, stays, write_project
from pads import RB, RIGHT, A, Padded

ROOM = ("....... #######", '<objects><object type="exit" x="0" y="0"/><object type="hero" x="3" y="0"/>'
        '<object type="exit" id="back" x="6" y="0"/></objects>')


def middle(program, name):
    x, y, width, height = program.place(name, "push button")
    return x + width // 2, y + height // 2


def places(path):
    return [(int(level["x"]), int(level["y"])) for level in elements(path, "level")]


def test_levels_are_moved_joined_grouped_and_locked(folder):
    path = write_project(folder / "game", "clockwork", "", *[ROOM] * 4)
    with Editor(folder, path) as editor:
        editor.keys("ctrl+shift+m")
        x, y, width, height = editor.place("Room 2", "push button")
        editor.drag_pixels((x + 20, y + 20), (x + 20, y + 60), (x + 20, y + 20 + height))
        editor.keys("shift+Down", "shift+Down")
        x, y, width, height = editor.place("Room 1", "push button")
        editor.hover("Room 1", "push button")
        editor.drag_pixels((x + width, y + height // 2), middle(editor, "Room 3"))
        editor.find("To “Room 3”")
        editor.click("Secret exit", "check box")
        editor.click("Door", "combo box")
        editor.keys("Down", "Down", "Return")
        editor.click("Room 3", "push button")
        editor.keys("ctrl+Right")
        editor.find("2 levels")
        editor.click("World", "text")
        editor.type("Far <Hills>")
        editor.click("Unlocked by", "combo box")
        editor.keys("Down", "Down", "Return")
        editor.find("“Room 3” is unlocked by stars, but Clockwork has none*")
        editor.save()
        assert places(path) == [(0, 0), (12, 9), (24, 0), (36, 0)]
        assert [(level.get("world"), level.get("unlock")) for level in elements(path, "level")] == (
            [(None, None)] * 2 + [("Far <Hills>", "stars")] * 2)
        assert [(way["secret"], way["door"]) for way in elements(path, "exit")] == [("true", "back")]

        editor.act("undo")
        x, y = middle(editor, "Room 1")
        editor.point((x + middle(editor, "Room 3")[0]) // 2, y)
        editor.click_here()
        editor.keys("Delete")
        editor.save()
        assert not elements(path, "exit") and "unlock" not in elements(path, "level")[2]
        editor.keys("Down", "Return")
        editor.find("Level canvas")
        editor.find("Room 2 – Clockwork*")


def test_the_project_gets_an_ending_and_a_title_picture(folder):
    path = write_project(folder / "game", "clockwork", "", ROOM)
    (folder / "cover.png").write_bytes(artwork.png(0xff00ff))
    with Editor(folder, path) as editor:
        editor.act("map")
        editor.click("Project", "page tab")
        editor.click("Ending", "text")
        editor.type("Home & dry")
        editor.click("Title picture", "push button")
        editor.choose_file("Add a Picture", folder / "cover.png")
        editor.find("Remove the Title Picture")
        editor.click("Other languages", "push button")
        editor.wait_title("Translate the Project")
        x, y, _, _ = [widget for widget in editor.widgets() if widget.matches("Ending", "text")][-1].place()
        editor.point(x + 10, y + 10)
        editor.click_here()
        editor.type("Fin")
        editor.keys("Escape")
        editor.save()
        [picture] = elements(path, "picture")
        assert elements(path, "project")[0]["picture"] == picture["name"]
        assert (path.parent / picture["file"]).read_bytes() == artwork.png(0xff00ff)
        assert ">Home &amp; dry</ending>" in path.read_text() and ">Fin</ending>" in path.read_text()
        editor.click("Remove the Title Picture")
        editor.save()
        assert not elements(path, "picture")


def walk_out(game, key):
    with screen.holding(key):
        game.find("Level cleared!")
    game.leave_results("Level cleared!")


def test_a_player_unlocks_levels_finds_a_secret_and_earns_the_ending(folder):
    path = write_project(folder / "game", "clockwork", '<ending>Home &amp; dry</ending><exits>'
                         '<exit from="levels/1.level.xml" to="levels/2.level.xml" secret="true" door="back"/></exits>',
                         *[ROOM] * 3)
    path.write_text(path.read_text().replace('<level file="levels/2', '<level secret="true" file="levels/2')
                    .replace('<level file="levels/3', '<level unlock="previous" file="levels/3'))
    with Program(folder, "quadrille", path) as game:
        assert game.find("Room 3", "push button").description.startswith("Locked: Win “Room 1” first")
        assert not game.lookup("Room 2")
        game.click("Room 3", "push button")
        stays(lambda: game.lookup("Room 3", "push button"), "the map", 0.3)
        game.keys("Left", "Return")
        game.wait_title("Room 1")
        walk_out(game, "d")
        game.wait_title("Room 2")
        walk_out(game, "a")
        game.wait_title("Room 3")
        walk_out(game, "a")
        game.find("Home & dry")
        game.keys("Return")
    with Program(folder, "quadrille", path) as game:
        game.find("Ending", "label")
        game.click("Room 2", "push button")
        game.wait_title("Room 2")


def test_a_gamepad_crosses_a_map_that_is_larger_than_the_window(folder):
    path = write_project(folder / "game", "clockwork", "", *[ROOM] * 3)
    for number in (1, 2, 3):
        path.write_text(path.read_text().replace(f'{number}.level.xml"', f'{number}.level.xml" x="{number * 200}"'))
    with Padded(folder, path) as game:
        game.find("Room 1", "push button")
        game.say("plug", 0)
        game.press(0, RIGHT, RB)
        left, _, width, _ = game.place("Map", "group")
        game.until(lambda: left < middle(game, "Room 3")[0] < left + width, "the view to follow")
        game.press(0, A)
        game.wait_title("Room 3")


tap.run(globals())
