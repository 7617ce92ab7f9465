"""The playtest's controls, the trail, the solution and the analysis, in the real editor."""
import re

import tap
from driver import Editor, elements, level_file, until
from screen import holding, pixels

ROWS = ".......... .......... .......... .......... .......... ##########"
OBJECTS = '<objects><object type="hero" x="1" y="4"/><object type="exit" x="8" y="4"/></objects>'


def tick(editor):
    found = until(lambda: re.search(r", tick (\d+)", " ".join(widget.name for widget in editor.widgets())), "the timeline")
    return int(found.group(1))


def has_colour(editor, cell, colour):
    x, y = editor.pixel(cell)
    return any(all(abs((pixel >> shift & 255) - (colour >> shift & 255)) < 45 for shift in (0, 8, 16))
               for pixel in pixels(x - editor.size // 2, y - editor.size // 2, editor.size, editor.size))


def test_a_playtest_starts_at_the_pointer_steps_rewinds_and_is_inspected(folder):
    with Editor(folder, level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)) as editor:
        editor.measure(10, 6)
        editor.keys("shift+F5")
        editor.find("The playtest cannot start at the pointer")
        editor.keys("Escape")
        editor.wait_title("c.level")
        editor.point(*editor.pixel((5, 4)))
        editor.keys("shift+F5")
        until(lambda: tick(editor) > 30, "some play to rewind")
        editor.keys("p")
        paused = tick(editor)
        editor.keys("F3")
        editor.find("Player 1*")
        editor.keys("Escape")
        editor.wait_gone("Paused")
        editor.keys("bracketright", "bracketright", "bracketleft")
        until(lambda: tick(editor) == paused + 1, "one tick more")
        until(lambda: editor.keys("Page_Up") or editor.lookup("0:00.00, tick 0"), "the start")
        editor.keys("F2", "ctrl+1", "minus")
        editor.click("Values")
        editor.find("88.00  80.00")
        editor.find("0.5×")
        with holding("Right"):
            editor.keys("bracketright")
        assert tick(editor) == 1 and editor.lookup("88.00  80.00"), "a step in the past follows the recording"
        editor.keys("p")
        with holding("Right"):
            editor.find("Level cleared!")
        editor.keys("alt+k", "Escape", "shift+F9")
        editor.find("These inputs win in*")
        editor.find("Not cleared yet*")


def test_a_won_run_becomes_the_solution_and_an_edit_breaks_it(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Editor(folder, path) as editor:
        editor.measure(10, 6)
        editor.keys("F5")
        with holding("Right"):
            editor.find("Level cleared!")
        editor.keys("alt+k")
        editor.find("Clockwork, 10 × 6, cleared ✓")
        editor.find("These inputs win in*")
        until(lambda: has_colour(editor, (6, 4), 0x62d0ff), "the trail")
        editor.save()
        assert len(elements(path, "solution")) == 1
        editor.drag((5, 4))
        editor.find("The stored solution no longer wins: it fails at cell 4, 4*")
        editor.find("Clockwork, 10 × 6")
        until(lambda: not has_colour(editor, (7, 4), 0x62d0ff), "the trail to end at the new wall")
        editor.keys("ctrl+z")
        editor.find("Clockwork, 10 × 6, cleared ✓")


def test_an_analysis_can_be_cancelled_and_draws_what_it_found(folder):
    rows = "......o... " + ROWS
    path = level_file(folder / "c.level.xml", "clockwork", rows, OBJECTS.replace('y="4"', 'y="5"'))
    with Editor(folder, path) as editor:
        editor.measure(10, 7)
        editor.keys("F9")
        editor.click("Cancel")
        editor.wait_gone("Cancel")
        assert not editor.lookup("The search*")
        editor.drag((6, 4))
        editor.keys("F9")
        editor.find("It reached 1 of 1 gear.")
        until(lambda: has_colour(editor, (3, 4), 0x547050), "the reached area")
        editor.keys("F2")
        until(lambda: not has_colour(editor, (3, 4), 0x547050), "the picture to go with its tab")
        editor.keys("shift+F9")
        editor.click("Keep the Bots’ Win as the Solution")
        editor.find("Cleared: the stored solution wins*")
        editor.drag((3, 5))
        editor.find("The level has changed since this analysis.")


tap.run(globals())
