"""Random clicks and keys at each window, for QD_MONKEY_SECONDS. A crash or a GTK warning fails it."""
import os
import random
import signal
import sys
import time

import tap
from driver import Program, shipped_level, until
from screen import xdotool

SECONDS = int(os.environ.get("QD_MONKEY_SECONDS", "600"))
SEED = int(os.environ.get("QD_MONKEY_SEED", "1"))
KEYS = ("Tab shift+Tab Return Escape Escape space Up Down Left Right Delete BackSpace Home End Page_Up plus minus comma "
        "F1 F2 F3 F4 F5 F5 F6 F7 F8 F9 F10 alt+1 alt+2 alt+3 alt+4 alt+Left ctrl+z ctrl+z ctrl+y ctrl+c ctrl+v ctrl+x ctrl+a "
        "ctrl+n ctrl+r ctrl+e ctrl+d ctrl+Tab ctrl+comma ctrl+shift+p ctrl+shift+n ctrl+f ctrl+k "
        "ctrl+bracketleft ctrl+bracketright shift+Down alt+Up").split() + list("abcdefhiklmnopqrsuvwxyz123456")
# GTK miscounts a press that a popover or the window manager takes over, in any program.
GTKS_OWN = "Broken accounting of active state"
# These lead out of the program: to the machine's files, or to a browser.
OUTSIDE = ("Open", "Save", "Export", "Choose", "Import Obs", "Add a Sh", "Add a Sc", "Add a P", "Try a", "About")


def gesture(dice, x, y, width, height):
    def place(top=0):
        return "mousemove", x + dice.randrange(width), y + dice.randrange(min(top, height - 1), height)
    kind = dice.random()
    if kind < 0.45:
        return "key", dice.choice(KEYS)
    if kind < 0.85:
        return *place(), "click", dice.choice((1, 1, 1, 1, 1, 3, 4, 5))
    button = dice.choice((1, 1, 3))
    # Not from the header, which would drag the window off the screen.
    return *place(top=50), "mousedown", button, *place(), "sleep", 0.03, *place(), "mouseup", button


def pester(program, dice, deadline):
    while time.monotonic() < deadline and program.process.poll() is None:
        answer = xdotool("getactivewindow", "getwindowpid", "getwindowgeometry", "--shell", "getwindowname").splitlines()
        if len(answer) < 8:
            xdotool("search", "--pid", program.pid, "windowactivate", "%@", "sleep", 0.2)
        elif int(answer[0]) != program.pid:
            # The editor, which the game started.
            os.kill(int(answer[0]), signal.SIGKILL)
            time.sleep(0.3)
        elif answer[7].startswith(OUTSIDE):
            xdotool("key", "Escape", "sleep", 0.3)
        else:
            xdotool(*gesture(dice, *(int(line.split("=")[1]) for line in answer[2:6])), "sleep", 0.06)


# Afresh every minute, so that no one corner takes all the time.
def let_loose(folder, name, files):
    dice = random.Random(SEED)
    deadline = time.monotonic() + SECONDS
    faults = []
    while time.monotonic() < deadline:
        (home := folder / str(dice.random())).mkdir()
        try:
            with Program(home, name, *files(dice, home), GTK_A11Y="none", G_DEBUG="fatal-criticals",
                         ASAN_OPTIONS="detect_leaks=0:verify_asan_link_order=0:handle_sigtrap=1") as program:
                pester(program, dice, min(deadline, time.monotonic() + 60))
                if program.is_running():
                    program.crash()
            faults += [line for line in program.log.read_text().splitlines() if "-WARNING" in line and GTKS_OWN not in line]
        except AssertionError as crash:
            faults.append(str(crash))
            print(crash, file=sys.stderr, flush=True)
        until(lambda: xdotool("getactivewindow", "getwindowpid") != str(program.pid), "the window to go")
    assert not faults, "\n".join(faults)


def copied_level(dice, home):
    level = dice.choice(sorted(tap.SOURCE.glob("data/levels/*/*.level.xml")))
    return [shipped_level(home / level.name, f"{level.parent.name}/{level.name.removesuffix('.level.xml')}")]


def test_the_game(folder):
    let_loose(folder, "quadrille", lambda dice, home: dice.choice(
        ([], [], copied_level(dice, home), *([file] for file in sorted(tap.SOURCE.glob("tests/samples/*.[pr]*.xml"))))))


def test_the_editor(folder):
    let_loose(folder, "quadrille-editor", copied_level)


tap.run(globals())
