"""The whole loop: play, edit, paint, playtest, save, and play the saved file."""
import tap
from driver import Editor, Program, Windows, elements, level_file, rows, until
from screen import active_pid

PLAYERS = '<objects><object type="player" x="0" y="0" lives="1"/><object type="player" x="6" y="4" lives="1"/></objects>'


def test_paint_undo_redo_playtest_save_and_reopen(folder):
    path = level_file(folder / "loop.level.xml", "blast", "....... " * 5, PLAYERS)
    with Editor(folder, path) as editor:
        editor.measure(7, 5)
        editor.drag((1, 2), (5, 2))
        editor.wait_title("• loop")
        editor.keys("ctrl+z")
        editor.wait_title("loop")
        editor.keys("ctrl+shift+z")
        editor.click("Crate", "push button")
        editor.keys("u")
        editor.drag((2, 0), (4, 1))
        editor.keys("F5")
        editor.find("1:*")
        editor.keys("d", "space", "e", "Delete", "ctrl+z", "Escape")
        editor.find("Playtest")
        editor.save()
        assert rows(path) == "..xxx.. ..xxx.. .#####. ....... .......", rows(path)
        assert [(start["x"], start["y"]) for start in elements(path, "object")] == [("0", "0"), ("6", "4")]
        editor.keys("ctrl+q")
        editor.wait_exit()
    with Editor(folder) as editor:
        editor.click("loop.level.xml", "push button")
        editor.measure(7, 5)
        editor.keys("e")
        editor.drag((3, 2))
        editor.save()
        assert rows(path) == "..xxx.. ..xxx.. .##.##. ....... ......."


def test_a_file_is_played_with_the_keys_to_its_result_and_rematch(folder):
    # Both are walled in, so whoever drops a bomb loses.
    path = level_file(folder / "duel.level.xml", "blast", ".#. ### ###", PLAYERS.replace('x="6" y="4"', 'x="2" y="0"'))
    with Program(folder, "quadrille", path) as game:
        game.find("Esc")
        game.find("1:*")
        game.keys("Escape")
        game.find("Paused")
        game.click("Resume", "label")
        game.keys("space")
        game.find("Bot 2 wins!")
        game.find("1 win")
        game.click("Rematch", "label")
        game.find("1:*")
        game.keys("ctrl+o")
        game.find("Paused")


def test_two_people_share_the_keyboard(folder):
    path = level_file(folder / "two.level.xml", "blast", ".b#r.", PLAYERS.replace('x="6" y="4"', 'x="4" y="0"'))
    with Program(folder, "quadrille", path) as game:
        game.find("Game board")
        game.keys("Escape")
        game.click("Players", "label")
        game.click("Normal bot")
        game.keys("Up", "Up", "Return")
        game.find("The new players take*")
        game.click("Start Again", "label")
        game.find("1:*")
        game.keys("d", "Left")
        until(lambda: [widget.name for widget in game.widgets() if widget.name in list("123456789")]
              == list("133124"), "each player to take their bonus")


def test_edit_level_opens_a_copy(folder):
    with Program(folder, "quadrille") as game:
        game.click("Blast", "label")
        game.click("Crossroads", "label")
        game.find("Bot 4")
        game.click("Edit Level", "label")
        game.wait_title("Blast – Quadrille Editor")
        editor = Windows(active_pid())
        # The editor's file chooser reports to the game's log.
        game.gtk_leaks = True
        try:
            game.find("Paused")
            editor.find("Crossroads – *")
            editor.keys("ctrl+s")
            editor.wait_title("Save the Project")
        finally:
            editor.close()


def test_a_party_game_is_heard_until_it_is_muted(folder):
    heard = folder / "sound.raw"
    level = tap.SOURCE / "data/levels/blast/12-avalanche.level.xml"
    with Program(folder, "quadrille", level, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard)) as game:
        game.find("Bot 8")
        until(lambda: heard.exists() and heard.read_bytes().strip(b"\0"), "a sound")
        game.keys("m")
        settings = folder / "home/.config/quadrille/preferences.ini"
        until(lambda: settings.exists() and "muted=true" in settings.read_text(), "the setting")
        until(lambda: not heard.read_bytes()[-100000:].strip(b"\0"), "the sound to die away")
        size = heard.stat().st_size
        until(lambda: heard.stat().st_size > size + 300000, "more sound")
        assert not heard.read_bytes()[size:].strip(b"\0")
    with Program(folder, "quadrille", level, SDL_AUDIODRIVER="none") as game:
        game.find("2:2*")


def test_the_windows_speak_french(folder):
    with Program(folder, "quadrille", LANGUAGE="fr") as game:
        game.find("Mes niveaux")
        game.keys("Return")
        game.find("Joueur 1")
        assert game.lookup("Crossroads") is None


def test_the_tutorial_can_be_followed_while_it_shows(folder):
    with Editor(folder) as editor:
        editor.find("Arena")
        editor.keys("F1")
        editor.find("Step 1 of 6*")
        editor.keys("ctrl+n")
        editor.wait_title("New Level")
        editor.keys("Return")
        editor.measure(15, 13)
        editor.keys("F1", "F1")
        editor.find("Step 3 of 6*")
        editor.click("Previous Step")
        editor.find("Step 2 of 6*")
        editor.drag((1, 2))
        editor.wait_title("• New Level")
        editor.keys("ctrl+z")
        editor.wait_title("New Level")
        editor.keys(*["F1"] * 5)
        editor.wait_gone("Close the Tutorial")


tap.run(globals())
