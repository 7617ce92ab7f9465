"""The journey of docs/first-game.md, with two short levels."""
import tap
from driver import Editor, Program, until
from screen import holding


def run_to_the_door(program):
    with holding("Right"):
        program.find("Level cleared!")


def paint_gears(editor, *cells):
    editor.keys("ctrl+k")
    editor.type("gear")
    editor.keys("Return", "b")
    editor.drag(*cells)


def export(editor, pack):
    before = pack.exists() and pack.read_bytes()
    editor.click("Export the Pack", "push button")
    until(lambda: pack.exists() and pack.read_bytes() != before, "the pack")


def test_a_game_is_made_sent_changed_and_updated(folder):
    (friend := folder / "friend").mkdir()
    pack = folder / "hall/hall.pack.xml"
    with Editor(folder) as editor:
        editor.keys("ctrl+alt+n")
        editor.type("Toad Hall")
        editor.click("Game", "combo box")
        editor.keys("Down", "Down", "Return")
        editor.click("Create", "label")
        editor.wait_title("• Toad Hall")
        editor.keys("ctrl+shift+n")
        editor.type("Toad")
        editor.keys("Return")
        editor.click("Move to the Project", "label")
        editor.click("Place It", "label")
        editor.measure(24, 14)
        editor.drag((18, 12))
        editor.drag((22, 12), (7, 12))
        paint_gears(editor, (3, 12))
        editor.keys("r")
        editor.drag((3, 11), (5, 12))
        editor.keys("ctrl+shift+b")
        editor.type("Treasure")
        editor.keys("Return", "F5")
        run_to_the_door(editor)
        editor.keys("alt+k", "ctrl+j", "ctrl+d", "ctrl+shift+m")
        editor.click("Unlocked by", "combo box")
        editor.keys("Down", "Return")
        editor.click("Project", "page tab")
        editor.click("Ending", "text")
        editor.type("Tea")
        editor.keys("ctrl+s")
        editor.choose_file("Save the Project", folder / "hall.project.xml")
        editor.find("2 of 2 levels cleared")
        export(editor, pack)

        with Program(friend, "quadrille", pack) as game:
            game.click("Level 1", "push button")
            run_to_the_door(game)
            game.find("1 of 1")

        editor.click("1. Level 1*")
        editor.click("Back to the Level", "push button")
        editor.measure(24, 14)
        editor.keys("r")
        editor.drag((3, 12))
        editor.keys("ctrl+shift+o")
        editor.measure(24, 14)
        paint_gears(editor, (4, 12), (5, 12))
        export(editor, pack)

    with Program(friend, "quadrille", pack) as game:
        game.click("Update", "label")
        game.find("1 of 2 levels won")
        game.click("Level 1 (copy)", "push button")
        run_to_the_door(game)
        game.find("3 of 3")
        game.leave_results("Level cleared!")
        game.find("Tea")


tap.run(globals())
