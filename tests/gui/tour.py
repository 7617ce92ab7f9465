"""Goes through every page and dialog by keys and actions alone, so in any language. Each stop yields its name."""
import subprocess
import time

import tap
from driver import Editor, Program, until, xdotool

LEVELS = tap.SOURCE / "data/levels"


def active():
    return xdotool("getactivewindow")


def opening(open_it):
    before = active()
    open_it()
    until(lambda: active() not in (before, ""), "a dialog")


def close(program):
    opening(lambda: program.keys("Escape"))


def preferences(program):
    opening(lambda: program.keys("ctrl+comma"))
    for page in ("general", "controls", "language"):
        yield f"preferences-{page}"
        program.keys("Right", "space")
    close(program)


def game(folder, **environment):
    subprocess.run([tap.BUILD / "quadrille-cli", "run", LEVELS / "woods/03-a-little-help.level.xml", "--seat=1=easy",
                    "--ticks=1500", "--record", folder / "woods.replay.xml"], check=True, capture_output=True)
    with Program(folder, "quadrille", tap.SOURCE / "tests/samples/format-1.pack.xml", **environment) as program:
        yield program, "pack"
        program.keys("Escape")
        yield program, "launcher"
        for number, name in enumerate(("blast", "woods", "clockwork", "briscola"), 1):
            program.keys(f"alt+{number}")
            yield program, name
            program.keys(*(["Down"] if number < 4 else []), "Return")
            time.sleep(2.5)
            yield program, f"{name}-play"
            opening(lambda: program.keys("F1"))
            yield program, f"{name}-lessons"
            close(program)
            if number == 4:
                program.keys("Escape")
            yield program, f"{name}-paused"
            program.keys("alt+Left")
        for stop in preferences(program):
            yield program, stop
    with Program(folder, "quadrille", folder / "woods.replay.xml", **environment) as program:
        time.sleep(2)
        program.keys("Right", "Right", "space")
        yield program, "replay"


def act(name):
    subprocess.run(["gdbus", "call", "--session", "--dest", "app.quadrille.Editor",
                    "--object-path", "/app/quadrille/Editor/window/1",
                    "--method", "org.gtk.Actions.Activate", name, "[]", "{}"], check=True, capture_output=True)


def editor(folder, **environment):
    with Editor(folder, **environment) as program:
        yield program, "welcome"
        act("tutorial")
        yield program, "tutorial"
        for name in ("new", "search", "shortcuts"):
            opening(lambda: act(name))
            yield program, name
            close(program)
    for level, stops in (("blast/09-back-doors", "show-level resize translate pack playtest stop show-test"),
                         ("woods/03-a-little-help", "show-level show-waves add-obstacle add-layer show-history playtest"),
                         ("clockwork/08-the-attic", "show-level new-type workshop-draw workshop-animate workshop-script")):
        (folder / level).parent.mkdir()
        (copy := folder / level.split("/")[0] / "1.level.xml").write_bytes((LEVELS / f"{level}.level.xml").read_bytes())
        with Editor(folder / level.split("/")[0], copy, **environment) as program:
            for name in stops.split():
                is_dialog = name in ("resize", "translate", "pack", "new-type")
                opening(lambda: act(name)) if is_dialog else act(name)
                yield program, f"{level.split('/')[0]}-{name}"
                if is_dialog:
                    close(program)
    with Editor(folder, next((tap.SOURCE / "tests/samples").glob("*.tmx")), **environment) as program:
        time.sleep(1)
        yield program, "import"
