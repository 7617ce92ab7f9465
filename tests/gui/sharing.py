"""A level goes from the editor to the game, and back, as a picture and as text."""
import subprocess

import tap
from driver import Editor, Program, level_file, rows, until

DUEL = '<title>Gift</title><objects><object type="player" x="0" y="0"/><object type="player" x="3" y="0"/></objects>'


def clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout


def export(level, name):
    subprocess.run([tap.BUILD / "quadrille-cli", "export", level, "-o", level.with_name(name)], check=True)
    return level.with_name(name)


def test_the_editor_copies_pastes_exports_and_opens_a_level(folder):
    with Editor(folder, level_file(folder / "a.level.xml", "blast", "..#.", DUEL)) as editor:
        editor.gtk_leaks = True
        editor.keys("ctrl+shift+c")
        editor.find("Copied the level as text")
        line = until(clipboard, "the line")
        editor.act("export-picture")
        editor.choose_file("Export a Picture", folder / "gift.png")
        until((folder / "gift.png").exists, "the picture")
        editor.offer_clipboard(line[:-30])
        editor.keys("ctrl+v")
        editor.find("The end of the level’s text is cut off*")
        editor.keys("Return")
        editor.wait_title("Gift")
        editor.keys("ctrl+w")
        editor.wait_title("Quadrille Editor")
        editor.offer_clipboard(f"Look:\n```{line[:50]}\n{line[50:]}``` Good?")
        editor.keys("ctrl+v")
        editor.wait_title("Gift")
    with Editor(folder, folder / "gift.png") as editor:
        editor.wait_title("Gift")
        editor.keys("ctrl+s")
        editor.choose_file("Save the Level", folder / "b.level.xml")
        until((folder / "b.level.xml").exists, "the copy")
        assert rows(folder / "b.level.xml") == "..#."


def test_the_game_plays_a_shared_level_and_keeps_it_with_its_record(folder):
    level = level_file(folder / "a.level.xml", "clockwork", "... ###", '<title>Gift</title><objects>'
                       '<object type="hero" x="1" y="0"/><object type="exit" x="1" y="0"/></objects>')
    with Program(folder, "quadrille", export(level, "gift.png")) as game:
        game.wait_title("Gift")
        game.find("A new best time*")
    subprocess.run([tap.BUILD / "quadrille-cli", "render", level, "-o", folder / "plain.png"], check=True)
    with Program(folder, "quadrille", folder / "plain.png") as game:
        game.find("This picture holds no level*")
        game.keys("Return")
        game.click("Shared Levels", "label")
        game.find("Best time*")
        game.offer_clipboard(export(level, "gift.txt").read_text())
        game.keys("ctrl+v")
        game.wait_title("Gift")
    [kept] = (folder / "home/.local/share/quadrille/shared").glob("*/*.level.xml")
    with Editor(folder, kept) as editor:
        editor.gtk_leaks = True
        editor.keys("ctrl+s")
        editor.wait_title("Save the Level")


tap.run(globals())
