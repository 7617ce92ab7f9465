"""The launcher and what it leads to: progress, the designer's levels, packs and replays."""
import re
import shutil
import subprocess
import time
from xml.etree import ElementTree

import tap
from driver import Editor, Program, level_file, until
from screen import holding

HOP = '<objects><object type="hero" x="0" y="0"/><object type="exit" x="3" y="0"/></objects>'
DATA = "home/.local/share/quadrille"
SAMPLES = tap.SOURCE / "tests/samples"


def run_to_the_exit(game):
    game.find("Game board")
    with holding("d"):
        game.find("Level cleared!")


def test_two_clicks_play_the_controls_are_taught_once_and_continue_returns(folder):
    with Program(folder, "quadrille") as game:
        assert game.find("0 of 13 levels won") and not game.lookup("Continue")
        game.click("Woods", "push button")
        game.click("The Clearing", "push button")
        for lesson, key in (("Walk, and keep*", "a"), ("Aim with these*", "e"), ("Shoot with this*", "space"),
                            ("Call the first wave*", "n")):
            game.find(lesson)
            game.keys(key)
        until(lambda: "woods=true" in (folder / DATA / "progress.ini").read_text(), "the lessons to end")

    def continues():
        with Program(folder, "quadrille") as game:
            game.find("Woods · The Clearing")
            # On a busy machine the card comes late, and then leaves the focus where it is.
            if not any({"continue-card", ":focus"} <= set(widget.states) for widget in game.widgets()):
                return False
            game.keys("Return")
            game.wait_title("The Clearing")
            assert game.find("Game board") and not game.lookup("Walk, and keep*")
            game.keys("F11")
            return until(lambda: not game.lookup("Main Menu") and not game.lookup("Back"), "the header to go")
    until(continues, "a start with the focus on Continue")


def test_the_first_formats_of_progress_and_preferences_open(folder):
    for name, place in (("progress", DATA), ("preferences", "home/.config/quadrille")):
        (folder / place).mkdir(parents=True)
        shutil.copy(SAMPLES / f"format-1.{name}.ini", folder / place / f"{name}.ini")
    with Program(folder, "quadrille") as game:
        game.find("Woods · Bank on It")
        game.keys("alt+2")
        assert game.find("Best: 2 stars") and game.find("1 of 11 levels won")
        game.keys("alt+3")
        game.find("1 of 38 levels won")
        game.keys("alt+1")
        assert game.find("Won") and game.find("T")


def test_damaged_files_are_set_aside_and_newer_ones_left_alone(folder):
    (folder / DATA).mkdir(parents=True)
    (settings := folder / "home/.config/quadrille").mkdir(parents=True)
    (settings / "preferences.ini").write_bytes(b"\0\0 damaged")
    (folder / DATA / "progress.ini").write_text(newer := "[progress]\nformat=2\n")
    with Program(folder, "quadrille") as game:
        assert game.find("Could not open “preferences.ini”") and game.find("A newer Quadrille wrote this file*")
        game.keys("Escape", "Escape")
        game.wait_title("Quadrille")
        game.keys("alt+3")
        game.find("Wound Up")
        game.keys("Return")
        game.wait_title("Wound Up")
    assert [kept.read_bytes() for kept in settings.glob("preferences.ini.damaged-*")] == [b"\0\0 damaged"]
    assert (folder / DATA / "progress.ini").read_text() == newer


def test_saved_levels_are_listed_and_travel_in_a_pack(folder):
    first = level_file(folder / "first.level.xml", "clockwork", "..... #####", HOP)
    with Editor(folder, first, SAMPLES / "format-1.pack.xml") as editor:
        editor.wait_title("Level Pack")
        editor.click("Add “first” to the pack")
        editor.click("Play “first” earlier")
        editor.click("Take “Duel” out of the pack")
        editor.click("Export…", "label")
        editor.choose_file("Export the Pack", pack := folder / "gift.pack.xml")
        editor.wait_title("first")
        editor.keys("ctrl+s")
        until((folder / DATA / "my-levels.ini").exists, "the list of levels")
    assert [title.text for title in ElementTree.parse(pack).iterfind("entry/level/title")] == ["Hop", "first"]
    with Program(folder, "quadrille") as game:
        game.click("My Levels", "push button")
        game.click("first", "push button")
        run_to_the_exit(game)
    (friend := folder / "friend").mkdir()
    for _ in range(2):
        with Program(friend, "quadrille", pack) as game:
            game.find("Two <small> rooms")
    [installed] = (friend / DATA / "packs").iterdir()
    assert (installed / "01/art/dot.png").read_bytes().startswith(b"\x89PNG")
    with Program(friend, "quadrille") as game:
        game.click("Two <small> rooms", "push button")
        game.click("Hop", "push button")
        run_to_the_exit(game)
        game.leave_results("Level cleared!")
        game.wait_title("first")
        game.click("Back")
        game.find("1 of 2 levels won")
        game.click("Remove Pack", "label")
        game.find("Remove “Two <small> rooms”?")
        game.keys("alt+r")
        until(lambda: not installed.exists(), "the pack to go")


def test_a_win_over_bots_leads_to_the_next_level_and_a_loss_to_a_rematch(folder):
    # One bomb reaches both, so whoever has more lives wins.
    entries = "".join(
        f'<entry><level format="1" game="blast"><title>{title}</title><settings rules="classic"/><terrain><row>..</row></terrain>'
        f'<objects><object type="player" x="0" y="0" lives="{lives}"/><object type="player" x="1" y="0" lives="{3 - lives}"/>'
        '</objects></level></entry>' for title, lives in (("Ahead", 2), ("Behind", 1), ("Last", 2)))
    (pack := folder / "duels.pack.xml").write_text(f'<pack format="1"><title>Duels</title>{entries}</pack>')
    with Program(folder, "quadrille", pack) as game:
        game.click("Ahead", "push button")
        for result in ("Player 1 wins!", "Bot 2 wins!"):
            game.find("1:*")
            game.keys("space")
            game.find(result)
            assert bool(game.lookup("Next Level")) == (result == "Player 1 wins!")
            game.leave_results(result)
            game.wait_title("Behind")


def test_a_game_is_kept_watched_and_saved(folder):
    with Program(folder, "quadrille", level_file(folder / "hop.level.xml", "clockwork", ".... ####", HOP)) as game:
        run_to_the_exit(game)
        game.click("Watch Replay", "label")
        game.find("Position in the replay")
        game.find("Level cleared!")
        game.keys("Home")
        until(lambda: game.lookup("0:00 / *") and not game.lookup("Level cleared!"), "the start")
        game.keys("plus", "plus", "space")
        game.find("Level cleared!")
        game.click("Save…", "label")
        game.choose_file("Save the Replay", saved := folder / "kept.replay.xml")
        until(saved.exists, "the file")
    subprocess.run([tap.BUILD / "quadrille-cli", "replay", saved], check=True, capture_output=True)
    with Program(folder, "quadrille") as game:
        game.click("Replays", "push button")
        game.find("Clockwork · 0:*")
    saved.write_text(re.sub(r"(<hashes>\n(\w+ ){5})\w+", r"\g<1>00000000", saved.read_text()))
    with Program(folder, "quadrille", saved) as game:
        game.find("This replay no longer matches the rules, so it stops early: tick 6 *")
        game.find("The recording ends here")


def test_a_card_game_is_watched_move_by_move(folder):
    subprocess.run([tap.BUILD / "quadrille-cli", "run", "briscola", "--seat=1=easy", "--seat=2=easy",
                    "--record", folder / "cards"], check=True, capture_output=True)
    with Program(folder, "quadrille", folder / "cards") as game:
        game.find("Pause")
        game.keys("space", "End", "Left", "Left")
        game.find("38 / 40")
        game.keys("space")
        until(lambda: game.lookup("Player 1 wins!") or game.lookup("Player 2 wins!"), "the result")


def test_the_game_speed_slows_the_clock(folder):
    (settings := folder / "home/.config/quadrille").mkdir(parents=True)
    (settings / "preferences.ini").write_text("[preferences]\nformat=1\ngame-speed=30\n")
    started = time.monotonic()
    with Program(folder, "quadrille", level_file(folder / "hop.level.xml", "clockwork", ".... ####", HOP)) as game:
        game.find("Game board")
        game.keys("s")
        game.find("0:02")
        assert time.monotonic() - started > 2 / 0.3


tap.run(globals())
