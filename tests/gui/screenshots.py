"""Takes the pictures in docs/pictures from the real windows."""
import subprocess
import tempfile
import time
from pathlib import Path

import tap
from driver import Editor, Program
from screen import xdotool

LEVELS = tap.SOURCE / "data/levels"


def shoot(name, width=None):
    xdotool("mousemove", 1365, 767, "sleep", 1)
    subprocess.run(["import", "-window", xdotool("getactivewindow"), *(["-resize", str(width)] if width else []), "-strip",
                    "-depth", "8", tap.SOURCE / "docs/pictures" / f"{name}.png"], check=True)


def record(folder, level, *options):
    subprocess.run([tap.BUILD / "quadrille-cli", "run", level, *options, "--record", folder / "game.xml"], check=True,
                   capture_output=True)
    return folder / "game.xml"


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    (data := folder / "home/.local/share/quadrille").mkdir(parents=True)
    (data / "progress.ini").write_text("[progress]\nformat=1\n[taught]\nblast=true\nwoods=true\nclockwork=true\nbriscola=true\n")
    with Editor(folder, next(LEVELS.glob("blast/08*"))):
        time.sleep(1)
        shoot("editor")
    with Program(folder, "quadrille"):
        shoot("launcher")
    with Program(folder, "quadrille", next(LEVELS.glob("blast/06*"))):
        time.sleep(7)
        shoot("blast", 720)
    with Program(folder, "quadrille", record(folder, next(LEVELS.glob("woods/09*")), "--seat=1=hard")) as game:
        time.sleep(3)
        game.keys("space", "Home", *["Right"] * 9, "space")
        shoot("woods", 720)
    with Program(folder, "quadrille", next(LEVELS.glob("clockwork/12*"))):
        xdotool("sleep", 1, "keydown", "d", "sleep", 0.6, "keyup", "d")
        shoot("clockwork", 720)
    with Program(folder, "quadrille") as game:
        game.find("Briscola")
        game.keys("alt+4", "Return")
        time.sleep(4)
        shoot("briscola", 720)
