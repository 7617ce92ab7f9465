"""Clockwork in the real windows: playing to a best time, and the editor's jump arc and scripts."""
import re

import tap
from driver import Editor, Program, elements, level_file, until
from screen import holding, pixels

ROWS = ".......... .......... .......... .......... ...o...... ##########"
OBJECTS = '<objects><object type="hero" x="1" y="4"/><object type="exit" x="8" y="4"/></objects>'


def run_to_the_door(game):
    game.find("Find the way out.")
    with holding("Right"):
        game.find("Level cleared!")


def test_a_win_keeps_its_best_time_and_damaged_records_are_set_aside(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Program(folder, "quadrille", path) as game:
        run_to_the_door(game)
        game.find("1 gear")
        game.find("A new best time*")
    [records] = folder.rglob("progress.ini")
    records.write_text(re.sub(r"milliseconds=\d+", "milliseconds=120", records.read_text()))
    with Program(folder, "quadrille", path) as game:
        run_to_the_door(game)
        game.find("Best time: 0:00.12")
        records.write_text("damaged")
        game.keys("alt+a")
        run_to_the_door(game)
        game.find("Could not open “progress.ini”")
    assert [kept.read_text() for kept in folder.rglob("progress.ini.damaged-*")] == ["damaged"]
    assert "milliseconds" in records.read_text()


def test_the_editor_shows_the_jump_and_a_scripts_types_and_removes_the_script(folder):
    script = ('<scripts><script name="imp.clock">object imp { title("Little imp"); limb a moth-body\n'
              'property mood = 2 from 0 to 9 title("Mood") }</script></scripts>')
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, script + OBJECTS)
    with Editor(folder, path) as editor:
        editor.measure(10, 6)
        editor.point(*editor.pixel((5, 4)))
        x, y = editor.pixel((7, 1))
        size = editor.size

        def shows_gold():
            colours = pixels(x - size, y - size, 2 * size, 2 * size)
            return sum(colour >> 16 & 255 > 200 and colour & 255 < 110 for colour in colours) > 20
        until(shows_gold, "the arc")
        editor.click("Little imp")
        editor.drag((5, 4))
        editor.find("Mood")
        editor.save()
        assert "imp" in [each["type"] for each in elements(path, "object")]
        editor.keys("ctrl+z")
        editor.click("Level")
        editor.hover("Title", "label")
        editor.turn_wheel(15)
        editor.click("Remove the Script")
        editor.drag((5, 3))
        editor.save()
        assert elements(path, "script") == [] and "imp" not in path.read_text()


tap.run(globals())
