"""Projects in the game: opened where they lie, installed from packs, and updated."""
import configparser
import subprocess

import tap
from driver import Program, until
from screen import holding

DATA = "home/.local/share/quadrille"
OBJECTS = '<objects><object type="hero" x="0" y="0"/><object type="exit" x="4" y="0"/></objects>'


def project(folder, first="One", floor="#####"):
    folder.mkdir(exist_ok=True)
    for name, title in (("a", first), ("b", "Two"), ("c", "Three")):
        (folder / f"{name}.level.xml").write_text(
            f'<level format="2" game="clockwork" id="{name}" project="p.project.xml"><title>{title}</title>'
            f'<terrain><row>.....</row><row>#####</row><row>{floor}</row></terrain>{OBJECTS}</level>')
    levels = "".join(f'<level file="{name}.level.xml"/>' for name in "abc")
    (path := folder / "p.project.xml").write_text(
        f'<project format="1" game="clockwork" id="p"><title>Up &lt;b></title><levels>{levels}</levels></project>')
    return path


def pack(folder, name, **changes):
    subprocess.run([tap.BUILD / "quadrille-cli", "export", project(folder / name, **changes), "-o",
                    path := folder / f"{name}.pack.xml"], check=True, capture_output=True)
    return path


def win(game, level):
    game.click(level, "push button")
    game.find("Game board")
    with holding("d"):
        game.find("Level cleared!")


def test_an_update_keeps_wins_and_the_times_of_levels_that_play_the_same(folder):
    def installed():
        return sorted((folder / DATA / "packs").glob("[!.]*/*/*.project.xml"))
    with Program(folder, "quadrille", pack(folder, "first")) as game:
        win(game, "One")
    progress = configparser.ConfigParser()
    progress.read(folder / DATA / "progress.ini")
    assert progress["p/a"].getboolean("cleared")
    [old] = installed()
    with Program(folder, "quadrille", renamed := pack(folder, "renamed", first="Uno")) as game:
        game.find("Update “Up <b>”?")
        game.keys("Return")
        assert game.find("Uno") and game.find("Best time:*")
        game.click("Back")
        game.find("Up <b> · Two")
    assert len(installed()) == 1 and not old.exists()
    with Program(folder, "quadrille", renamed) as game:
        game.find("Uno")
    with Program(folder, "quadrille", pack(folder, "rebuilt", floor="#...#")) as game:
        game.find("Keep Both")
        game.keys("alt+k")
        assert game.find("One") and game.find("Won") and not game.lookup("Best time:*")
    assert len(installed()) == 2


def test_a_failed_update_leaves_the_old_version(folder):
    with Program(folder, "quadrille", pack(folder, "first")) as game:
        game.find("One")
    with Program(folder, "quadrille", pack(folder, "renamed", first="Uno")) as game:
        game.find("Update “Up <b>”?")
        (folder / DATA / "packs/.unpacking").write_text("in the way")
        game.keys("Return")
        game.find("Could not install the pack")
        game.keys("Escape")
        game.wait_title("Quadrille")
        game.click("Up <b>", "push button")
        game.find("One")


def test_a_project_is_one_card_in_my_levels_and_plays_round_a_missing_level(folder):
    path = project(folder / "p")
    (folder / "p/b.level.xml").unlink()
    (folder / DATA).mkdir(parents=True)
    (folder / DATA / "my-levels.ini").write_text(
        f"[my-levels]\nformat=1\nfiles={path.as_uri()};{(folder / 'p/a.level.xml').as_uri()};\n")
    with Program(folder, "quadrille") as game:
        game.click("My Levels", "push button")
        assert game.find("A project for Clockwork, with 3 levels") and not game.lookup("One")
        game.click("Up <b>", "push button")
        game.click("b*", "push button")
        game.find("Could not open “b.level.xml”")
        game.keys("Escape")
        until(lambda: len(game.windows()) == 1, "the message to go")
        win(game, "One")
        game.leave_results("Level cleared!")
        game.wait_title("Three")
        game.click("Back")
        game.find("Three", "push button")
        game.click("Back")
        assert game.find("My Levels") and game.find("1 of 3 levels won")
    with Program(folder, "quadrille", path) as game:
        game.find("Best time:*")
    path.write_text('<project format="1" game="&lt;b>"/>')
    with Program(folder, "quadrille", path) as game:
        game.find("This project cannot be opened")


def test_a_long_pack_is_shown_a_hundred_at_a_time_from_the_first_level_to_win(folder):
    entries = "".join(f'<entry><level format="2" game="clockwork" id="n{number}"><title>Room {number}</title>'
                      f'<terrain><row>.....</row><row>#####</row></terrain>{OBJECTS}</level></entry>' for number in range(1, 104))
    (path := folder / "long.pack.xml").write_text(f'<pack format="2"><title>Long</title>{entries}</pack>')
    (folder / DATA).mkdir(parents=True)
    (folder / DATA / "progress.ini").write_text(
        "[progress]\nformat=1\n" + "".join(f"[n{number}]\ncleared=true\n" for number in range(1, 102)))
    with Program(folder, "quadrille", path) as game:
        assert game.find("101 of 103 levels won") and game.find("Levels 101 to 103") and not game.lookup("Room 1")
        game.keys("Return")
        game.wait_title("Room 102")


tap.run(globals())
