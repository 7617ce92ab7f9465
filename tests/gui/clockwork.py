"""Clockwork in the real windows: records, ghosts, teams and assists, and the editor's jump arc, slopes, rooms and scripts."""
import re

import tap
from driver import Editor, Program, elements, level_file, rows, stays, until, write_project
from screen import holding, pixels

ROWS = ".......... .......... .......... .......... ...o...... ##########"
OBJECTS = '<objects><object type="hero" x="1" y="4"/><object type="exit" x="8" y="4"/></objects>'


def run_to_the_exit(game):
    game.find("Run with *")
    with holding("Right"):
        game.find("Level cleared!")


def test_a_win_keeps_its_best_time_and_damaged_records_are_set_aside(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Program(folder, "quadrille", path) as game:
        run_to_the_exit(game)
        assert game.find("1 of 1") and any(widget.name.endswith(" · 1 of 1 gear") for widget in game.widgets())
        game.find("A new best time*")
    [records] = folder.rglob("progress.ini")
    records.write_text(re.sub(r"milliseconds=\d+", "milliseconds=120", records.read_text()))
    with Program(folder, "quadrille", path) as game:
        run_to_the_exit(game)
        game.find("Best time: 0:00.12")
        records.write_text("damaged")
        game.keys("alt+a")
        run_to_the_exit(game)
        game.find("Could not open “progress.ini”")
    assert [kept.read_text() for kept in folder.rglob("progress.ini.damaged-*")] == ["damaged"]
    assert "milliseconds" in records.read_text()


def test_the_clock_waits_and_r_restarts_and_a_win_earns_a_medal_and_a_ghost(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, '<settings gold="0.1" silver="60" bronze="90"/>' + OBJECTS)
    with Program(folder, "quadrille", path) as game:
        game.find("0 of 1")
        stays(lambda: game.lookup("0:00") is not None, "the clock to wait")
        game.keys("Left")
        game.wait_gone("0:00")
        game.keys("r")
        game.find("0:00")
        run_to_the_exit(game)
        game.find("Silver medal for 1:00: earned")
        [ghost] = folder.rglob("best.replay.xml")
    with Program(folder, "quadrille", ghost) as game:
        game.click("Race This Run")
        game.keys("Left")
        game.wait_seconds(3)
        with holding("Right"):
            game.find("The ghost’s time was *")


def test_assists_are_marked_until_a_win_without_them(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Program(folder, "quadrille", path) as game:
        for is_assisted in (True, False):
            game.keys("Escape" if is_assisted else "shift")
            game.click("Assists")
            game.click("No falls")
            game.find("Assists count from the next start*")
            game.click("Start Again")
            run_to_the_exit(game)
            game.find("A new best time with assists: *" if is_assisted else "A new best time: *")
            [records] = folder.rglob("progress.ini")
            assert ("assisted-time=true" in records.read_text()) == is_assisted


def test_a_second_player_joins_from_the_pause_card_and_wins_for_both(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Program(folder, "quadrille", path) as game:
        game.keys("Escape")
        game.click("Players")
        assert game.lookup("Player 3") is None
        game.click("Nobody")
        game.keys("Up", "Return")
        game.find("Player 3")
        game.keys("r")
        run_to_the_exit(game)
    [replay] = folder.rglob("game.replay.xml")
    assert 'heroes="2"' in replay.read_text() and " 2 +right" in replay.read_text() and " 1 +right" not in replay.read_text()


def test_a_drag_of_the_slope_tool_makes_a_ramp(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Editor(folder, path) as editor:
        editor.measure(10, 6)
        editor.keys("shift+l")
        editor.drag((4, 4), (7, 3))
        editor.save()
    assert rows(path).split()[3:5] == ["......ab..", "...oab##.."]


def test_a_doorway_is_led_to_another_level_and_playtested_through_it(folder):
    doorway = '<object type="room door" x="1" y="4"%s/>'
    attic = doorway % ' to="room-1"' + '<object type="exit" x="8" y="4"/>'
    project = write_project(folder, "clockwork", "",
                            (ROWS, f'<objects><object type="hero" x="3" y="4"/>{doorway % ""}</objects>'),
                            (ROWS, f"<hint>Mind the beams.</hint><objects>{attic}</objects>"))
    for number in (1, 2):
        level = folder / f"levels/{number}.level.xml"
        level.write_text(level.read_text().replace("<level ", f'<level id="room-{number}" '))
    with Editor(folder, project) as editor:
        editor.measure(10, 6)
        editor.keys("v")
        editor.drag((1, 4))
        editor.click("No other level")
        editor.keys("Down", "Return")
        editor.keys("F5")
        editor.find("Run with *")
        until(lambda: editor.keys("Left") or editor.lookup("Press W to go through the doorway."), "the doorway")
        until(lambda: editor.keys("Up", "Left") or editor.lookup("Mind the beams."), "the other room")
        with holding("Right"):
            editor.find("Level cleared!")
    with Editor(folder, folder / "levels/2.level.xml") as editor:
        editor.find("Level canvas")
        editor.keys("F5")
        editor.find("Mind the beams.")
        editor.keys("Right", "Escape")
        editor.find("Level canvas")


def test_analyse_proposes_medals(folder):
    path = level_file(folder / "c.level.xml", "clockwork", ROWS, OBJECTS)
    with Editor(folder, path) as editor:
        editor.keys("F9")
        editor.find("Just holding right wins.")
        editor.click("Use the Proposed Medal Times")
        editor.wait_gone("Use the Proposed Medal Times")
        editor.save()
    [settings] = elements(path, "settings")
    assert 0 < float(settings["gold"]) < float(settings["silver"]) < float(settings["bronze"])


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
