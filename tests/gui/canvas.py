"""The canvas in the hand: where it opens, scrolling at its edge, rows and columns, and arranging objects."""
import tap
from driver import Editor, elements, level_file, rows
from screen import holding_button


def places(path, kind):
    return [(int(each["x"]), int(each["y"])) for each in elements(path, "object") if each["type"] == kind]


def test_every_game_has_a_blank_level_on_the_first_screen(folder):
    with Editor(folder) as editor:
        editor.find("Blank", "push button")
        cards = [each.place() for each in editor.widgets() if each.matches("Blank", "push button")]
        _, top, _, height = editor.windows()[0].place()
        assert len(cards) == 3 and all(y + tall <= top + height <= 768 for _, y, _, tall in cards)
        editor.click("Blank", "push button")
        editor.find("Width", "spin button")
        assert not editor.lookup("Seed")
        editor.keys("Return")
        editor.measure(15, 13)


def test_a_long_level_opens_at_its_hero_and_scrolls_under_a_drag(folder):
    objects = '<objects><object type="hero" x="58" y="4"/><object type="exit" x="1" y="4"/></objects>'
    path = level_file(folder / "long.level.xml", "clockwork", ("." * 60 + " ") * 5 + "#" * 60, objects)
    with Editor(folder, path) as editor:
        editor.find("50%")
        x, y, width, height = editor.place("Level canvas")
        row = y + 54 + (height - 66 - 6 * 32) // 2 + 48
        editor.point(x + width - 12 - 80, row)
        editor.find("Cell 57, 1")
        with holding_button():
            editor.settle()
            editor.point(x - 150, row)
            editor.until(lambda: not editor.lookup("Cell *"), "the drag to pass the level's left end")
        editor.point(x + 12 + 80, row)
        editor.find("Cell 2, 1")
        editor.keys("alt+Left")
        editor.find("50%")
        editor.save()
        assert rows(path).split()[1] == "#" * 59 + ".."


def test_rows_and_columns_come_and_go_and_the_wall_is_carried(folder):
    path = level_file(folder / "a.level.xml", "blast", "##### #x..# #...# #####")
    with Editor(folder, path) as editor:
        editor.measure(5, 4)
        editor.point(*editor.pixel((2, 1)))
        editor.keys("alt+Up", "ctrl+Delete")
        editor.keys("ctrl+r")
        editor.wait_title("Resize the Level")
        editor.type("6")
        editor.click("Carry the outer wall", "check box")
        editor.click("Resize", "label")
        editor.save()
        assert rows(path) == "###### #....# #x...# #....# ######"


def test_objects_are_taken_by_their_pictures_duplicated_and_aligned(folder):
    objects = '<objects><object type="hero" x="0" y="4"/><object type="lift" x="3" y="1"/></objects>'
    path = level_file(folder / "c.level.xml", "clockwork", ".......... " * 5 + "#" * 10, objects)
    with Editor(folder, path) as editor:
        editor.measure(10, 6)
        editor.keys("v")
        editor.drag((3.7, 1.3), (3.7, 2.3))
        editor.find("Lift at 3, 2")
        editor.keys("ctrl+d", "Up")
        editor.find("Lift at 6, 1")
        editor.drag((9, 0), (2, 3))
        editor.click("Align Bottoms", "push button")
        editor.save()
        assert places(path, "lift") == [(3, 2), (6, 2)]


tap.run(globals())
