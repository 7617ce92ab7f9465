"""Gamepads, through SDL's virtual ones, and changing the keys and buttons."""
import subprocess

import tap
from driver import Program, level_file, until
from pads import A, B, DOWN, DUEL, HOP, LEFT, RB, RIGHT, START, X, Y, Padded
from screen import holding


def test_a_gamepad_goes_through_the_menus_and_plays(folder):
    with Padded(folder) as game:
        game.find("Clockwork")
        game.say("plug", 0)
        game.press(0, RIGHT, RIGHT, A)
        game.find("Wound Up")
        game.press(0, RIGHT, A, LEFT, A)
        game.wait_title("Wound Up")
        game.press(0, START)
        game.find("Paused")
        game.press(0, B)
        game.wait_gone("Paused")
        game.say("unplug", 0)
        game.find("Gamepad 1 was unplugged.")
        game.say("plug", 0)
        game.press(0, DOWN, DOWN, RB, A)
        game.find("Tea Time")
        game.press(0, B)
        game.find("My Levels")
        game.press(0, START, DOWN, DOWN, DOWN, A)
        game.wait_title("Preferences")
        game.press(0, DOWN, A, A, DOWN, LEFT)
        settings = folder / "home/.config/quadrille/preferences.ini"
        until(lambda: "style='dark'" in settings.read_text() and "effects-volume=75" in settings.read_text(), "the settings")
        game.press(0, B)
        game.wait_title("Quadrille")


def test_the_stick_has_a_dead_zone(folder):
    with Padded(folder, level_file(folder / "hop.level.xml", "clockwork", ".... ####", HOP)) as game:
        game.say("plug", 0)
        game.press(0, DOWN)
        game.say("axis", 0, 0, 8000)
        game.wait_seconds(2)
        assert not game.lookup("Level cleared!")
        game.say("axis", 0, 0, 14000)
        game.find("Level cleared!")


def test_eight_gamepads_join_and_a_ninth_is_ignored(folder):
    with Padded(folder, tap.SOURCE / "data/levels/blast/12-avalanche.level.xml") as game:
        game.find("Bot 8")
        game.keys("Escape")
        for pad in range(9):
            game.say("plug", pad)
            game.press(pad, X)
        game.click("Start Again", "label")
        game.find("Player 8")
        assert game.lookup("Gamepad 8") and not game.lookup("Gamepad 9") and not game.lookup("Bot *")


def test_each_gamepad_has_its_own_seat(folder):
    with Padded(folder) as game:
        game.find("Blast")
        game.keys("Return")
        game.find("Crossroads")
        for pad in (0, 1):
            game.say("plug", pad)
            game.press(pad, X)
        game.find("Gamepad 2")
        game.keys("ctrl+o")
        game.choose_file("Open a Level", level_file(folder / "duel.level.xml", "blast", ".###.", DUEL))
        game.find("1:*")
        game.press(1, A)
        game.find("Player 1 wins!")


def test_a_gamepad_presses_the_buttons_under_the_board_and_plays_cards(folder):
    level = tap.SOURCE / "data/levels/woods/01-the-clearing.level.xml"
    with Padded(folder, level) as game:
        game.say("plug", 0)
        first, second = level.read_text().split("<hint>")[1].splitlines()[:2]
        game.find(first[:20] + "*")
        game.press(0, RB, Y)
        game.find(second.strip()[:20] + "*")
        game.press(0, START, DOWN, DOWN, RB, A, B, RIGHT, RIGHT, A)
        game.find("How to Play")
        game.press(0, A)
        saved = folder / "home/.local/share/quadrille/unfinished/briscola.replay.xml"
        until(lambda: game.press(0, A) or saved.exists() and " 1 play " in saved.read_text(), "a card to be played")


def test_keys_are_rebound_with_conflicts_named(folder):
    path = level_file(folder / "hop.level.xml", "clockwork", ".... ####", HOP)
    with Padded(folder, path) as game:
        game.find("Game board")
        game.keys("ctrl+comma")
        game.wait_title("Preferences")
        game.click("Controls", "label")
        game.click("Right, on the keyboard: D")
        game.keys("p")
        game.find("“P” is kept for “Pause”*")
        game.keys("f")
        game.find("In Woods, this key will no longer*")
        game.click("Right, on the keyboard: F")
        game.keys("i")
        game.find("“I” is already “Up” for player 3")
        game.keys("Return")
        game.wait_title("Preferences")
        game.say("plug", 0)
        game.click("Right, on the gamepad: ▶")
        game.press(0, 8)
        game.find("Right, on the gamepad: R3")
    with Padded(folder, path) as game:
        game.find("Game board")
        game.keys("s")
        with holding("d"):
            game.wait_seconds(2)
        assert not game.lookup("Level cleared!")
        with holding("i"):
            game.find("Level cleared!")
        game.click("Start Again", "label")
        game.wait_gone("Level cleared!")
        game.say("plug", 0)
        game.say("button", 0, 8, 1)
        game.find("Level cleared!")


def test_the_keys_keep_their_places_on_azerty(folder):
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        leftwards = '<objects><object type="hero" x="3" y="0"/><object type="exit" x="0" y="0"/></objects>'
        with Program(folder, "quadrille", level_file(folder / "hop.level.xml", "clockwork", ".... ####", leftwards)) as game:
            game.find("Z")
            with holding(38):
                game.find("Level cleared!")
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


tap.run(globals())
