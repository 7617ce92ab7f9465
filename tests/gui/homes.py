"""The home folders that releases left behind open whole in both windows."""
import hashlib
import shutil
import subprocess

import tap
from driver import Editor, Program


def move_in(folder, name):
    home = shutil.copytree(tap.SOURCE / "tests/released/0.1" / name, folder / "home")
    for path in (*home.rglob("*.ini"), *home.rglob("origin")):
        path.write_text(path.read_text().replace("/home/user", str(home)))
    return home


def test_a_player_keeps_wins_stars_and_an_unfinished_game(folder):
    home = move_in(folder, "home-player")
    with Program(folder, "quadrille") as game:
        assert game.find("1 of 13 levels won")
        game.keys("alt+2")
        assert game.find("Best: 3 stars")
        game.keys("alt+3")
        assert game.find("1 of 38 levels won")
        game.keys("alt+4")
        game.click("Continue the Last Game", "label")
        assert game.find("Game board")
    assert ".level.xml]" not in (home / ".local/share/quadrille/progress.ini").read_text()
    assert not list(home.rglob("*.damaged-*"))


def test_the_rebuilt_races_keep_their_wins_and_open_the_next_world(folder):
    """Their times were set in other levels, and so are not shown."""
    progress = move_in(folder, "home-player") / ".local/share/quadrille/progress.ini"
    races = sorted(tap.SOURCE.glob("tests/released/0.1/races/*.level.xml"))[1:]
    with progress.open("a") as file:
        for seconds, race in enumerate(races, 11):
            file.write(f"[clockwork/{race.name}]\ncleared=true\nmilliseconds={seconds}000\n")
    with Program(folder, "quadrille") as game:
        game.keys("alt+3")
        game.find("10 of 38 levels won")
        game.keys("Return")
        game.wait_title("Up the Garden Wall")
    assert "milliseconds=19000" in progress.read_text()


def test_an_installed_pack_keeps_its_best_time_under_the_id_and_is_not_installed_again(folder):
    data = move_in(folder, "home-friend") / ".local/share/quadrille"
    gift = tap.SOURCE / "tests/released/0.1/home-designer/levels/Toad-Trouble.pack.xml"
    # The release named the folder after the pack's checksum, and the stored pack has another sheet than it had then.
    next(data.glob("packs/*")).rename(data / f"packs/Toad-Trouble-{hashlib.sha256(gift.read_bytes()).hexdigest()[:12]}")
    with Program(folder, "quadrille", gift) as game:
        assert game.find("Best time: 0:30.06*")
    [pack] = (data / "packs").iterdir()
    assert "[95a67c0b3d83235c]" in (data / "progress.ini").read_text()
    for level in pack.glob("*/*.level.xml"):
        subprocess.run([tap.BUILD / "quadrille-cli", "format", level, "-o", level], check=True)
        level.write_text(level.read_text().replace("</title>", " again</title>"))
    with Program(folder, "quadrille") as game:
        game.click("Toad Trouble", "push button")
        assert game.find("Best time: 0:30.06*")


def test_a_designer_keeps_drafts_stamps_and_levels(folder):
    home = move_in(folder, "home-designer")
    with Editor(folder) as editor:
        editor.click("Recover", "label")
        editor.wait_title("•")
        assert editor.find("Stamp of*")
    with Program(folder, "quadrille") as game:
        game.click("My Levels", "push button")
        assert game.find("0 of 4 levels won")
    assert not list(home.rglob("*.damaged-*"))


tap.run(globals())
