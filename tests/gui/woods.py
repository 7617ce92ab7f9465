"""Woods in the real windows: playing with the mouse and with the keys, and the editor's guides and waves."""
import tap
from driver import Editor, Program, elements, level_file, stays, until
from screen import holding, holding_button, pixels

OBJECTS = ('<objects><object type="hero" x="5" y="1"/><object type="rose" x="8" y="1"/><object type="gate" x="0" y="1"/>'
           '</objects>')
FRAIL = OBJECTS.replace('"rose" x="8"', '"rose" petals="1" x="6"')
ROWS = "...#..... ......... ...#....."


def test_the_mouse_builds_is_refused_a_seal_and_shoots_to_a_win(folder):
    path = level_file(folder / "w.level.xml", "woods", ROWS, OBJECTS + '<waves><squad count="2"/></waves>')
    with Program(folder, "quadrille", path) as game:
        game.click("Slower, 30 acorns")
        x, y, width, height = game.place("Game board")
        size = (width - 16) // 9

        def point(column, row):
            for nudge in (0, 1):
                game.point(x + width // 2 + (column - 4) * size + nudge, y + height // 2 + 17 + (row - 1) * size + nudge)
        point(3, 1)
        game.find("An ally there would seal off a gate from the roses")
        point(1, 0)
        game.click_here()
        game.find("70")
        game.click("Call Wave")
        point(0, 1)
        with holding_button():
            game.find("Level cleared!")
        game.find("3 stars out of 3")


def test_the_keys_alone_build_upgrade_sell_and_aim(folder):
    path = level_file(folder / "w.level.xml", "woods", ROWS, FRAIL + '<waves><squad count="1"/></waves>')
    with Program(folder, "quadrille", path) as game:
        game.find("100")
        game.keys("4", "Up", "space")
        game.find("90")
        game.keys("5", "w")
        game.find("This upgrade costs 15 acorns. The blocker will last longer*")
        game.keys("Return")
        game.find("75")
        game.keys("6", "Up", "space")
        game.find("100")
        game.keys("f", "n")
        game.find("The last rose fell in wave 1 of 1")
        game.keys("alt+a")
        game.find("100")
        game.keys("4", "Left", "Left", "Left", "Up", "space")
        game.find("90")
        game.keys("n")
        with holding("space"):
            game.find("93")


def test_a_held_fire_key_does_not_dismiss_the_results(folder):
    path = level_file(folder / "w.level.xml", "woods", ROWS,
                      FRAIL + '<waves><squad count="3" spacing="0" enemy="shellback"/></waves>')
    with Program(folder, "quadrille", path) as game:
        game.find("100")
        game.keys("f", "n")
        with holding("space"):
            stays(lambda: game.lookup("Game over"), "the results", 1.5)
        game.settle()
        game.find("Game over")


def count(editor, cell, colour):
    x, y = editor.pixel(cell)
    half = editor.size // 2 - 4

    def is_near(found):
        return all(abs((found >> shift & 255) - (colour >> shift & 255)) < 45 for shift in (0, 8, 16))
    return sum(map(is_near, pixels(x - half, y - half, 2 * half, 2 * half)))


def test_the_editor_shows_routes_probes_and_a_sealed_gate_and_takes_waves(folder):
    path = level_file(folder / "w.level.xml", "woods", ROWS, OBJECTS)
    with Editor(folder, path) as editor:
        editor.measure(9, 3)
        until(lambda: count(editor, (6, 1), 0xfff8ec) > 10, "the route")
        editor.keys("j")
        editor.drag((0, 0), (6, 2))
        until(lambda: count(editor, (6, 2), 0xf2643f) > 500 and count(editor, (3, 1), 0xfff8ec) > 500, "the search to arrive")
        editor.keys("k")
        editor.drag((6, 0), (8, 0))
        until(lambda: count(editor, (4, 0), 0xff9d5c) > 10, "the rebound")
        editor.keys("b")
        editor.drag((3, 1))
        editor.find("The gate at 0, 1 has no way to a rose*")
        until(lambda: count(editor, (6, 1), 0xfff8ec) == 0, "the route to go")
        editor.keys("ctrl+z", "F7")
        editor.offer_clipboard("1\t0\tall\tHopper\t3\t0,5\n")
        editor.click("Add a Row of Waves")
        editor.click("Count, row 1")
        editor.keys("ctrl+a", "7", "Return", "ctrl+v")
        editor.click("Enemy, row 2")
        editor.keys("Down", "Down", "Return")
        editor.save()
        assert elements(path, "squad") == [
            {"count": "7"}, {"wave": "1", "delay": "0", "gate": "all", "enemy": "shellback", "count": "3", "spacing": "0.5"}]


tap.run(globals())
