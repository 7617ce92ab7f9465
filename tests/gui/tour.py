"""Goes through every page and dialog by keys, actions and places, so in any language. Each stop yields its name."""
import subprocess

import tap
from artwork import PLAYERS, sheet
from driver import Editor, Program, level_file, shipped_level, until
from screen import active_window

LEVELS = tap.SOURCE / "data/levels"


def opening(open_it):
    before = active_window()
    open_it()
    until(lambda: active_window() not in (before, 0), "a dialog")


def close(program):
    opening(lambda: program.keys("Escape"))


def wait_for_play(program):
    """Until the board shows, and Blast's countdown is over."""
    def is_playing():
        shown = program.widgets()
        return any(widget.kind == "QdBoard" for widget in shown) and not any("countdown" in widget.states for widget in shown)
    until(is_playing, "play")


def preferences(program):
    opening(lambda: program.keys("ctrl+comma"))
    for number, page in enumerate(("general", "controls", "language")):
        tabs = until(lambda: [widget for widget in program.widgets() if widget.role == "page tab" and widget.width > 0],
                     "the tabs")
        program.click(tabs[number].name.replace("_", ""), "page tab")
        yield f"preferences-{page}"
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
            until(lambda: number == 4 or any(widget.kind in ("QdCardButton", "QdMapCard") and ":focus" in widget.states
                                             for widget in program.widgets()), "the levels")
            yield program, name
            program.keys(*(["Down"] if number < 3 else []), "Return")
            wait_for_play(program)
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
        wait_for_play(program)
        program.keys("Right", "Right", "space")
        yield program, "replay"


def tilesets(folder, **environment):
    folder.mkdir()
    (folder / "a.png").write_bytes(sheet(6, 4, 32))
    path = level_file(folder / "1.level.xml", "blast", ".### ....",
                      f'{PLAYERS}<sheets><sheet number="1" file="a.png"/></sheets>'
                      '<layers><layer name="1"><row>. 1:8 1:9 1:10</row></layer></layers>')
    with Editor(folder, path, **environment) as program:
        program.act("focus-tiles")
        program.keys("Right", "shift+Right")
        yield program, "tiles"
        for name in ("sheet-grid", "animate-tile", "make-picture", "dress-block", "learn-rules"):
            opening(lambda: program.act(name))
            yield program, name
            close(program)
        program.act("find-rule")
        program.keys("Right", "Return")
        yield program, "rules"


def editor(folder, **environment):
    with Editor(folder, **environment) as program:
        yield program, "welcome"
        program.act("tutorial")
        yield program, "tutorial"
        for name in ("new", "search", "shortcuts"):
            opening(lambda: program.act(name))
            yield program, name
            close(program)
    for level, stops in (("blast/09-back-doors", "show-level library resize translate pack playtest stop show-test"),
                         ("woods/03-a-little-help",
                          "show-level show-waves show-goals add-obstacle add-layer show-history playtest"),
                         ("clockwork/08-the-attic",
                          "show-level show-sounds find-object new-type workshop-cards workshop-draw workshop-animate "
                          "workshop-script")):
        (folder / level).parent.mkdir()
        copy = shipped_level(folder / level.split("/")[0] / "1.level.xml", level)
        with Editor(folder / level.split("/")[0], copy, **environment) as program:
            for name in stops.split():
                is_dialog = name in ("library", "resize", "translate", "pack", "new-type")
                opening(lambda: program.act(name)) if is_dialog else program.act(name)
                yield program, f"{level.split('/')[0]}-{name}"
                if is_dialog:
                    close(program)
    yield from tilesets(folder / "tilesets", **environment)
    with Editor(folder, LEVELS / "woods/03-a-little-help.level.xml", **environment) as program:
        opening(lambda: program.act("edit-theme"))
        yield program, "theme-backdrop"
        # By keyboard, since GTK 4.8 leaks as it closes a dialog that its tooltip window was made for.
        for name in ("light", "skins", "decorations", "music"):
            program.keys("Right", "space")
            assert any(widget.kind == f"Qd{name.title()}Page" for widget in program.widgets())
            yield program, f"theme-{name}"
        close(program)
    with Editor(folder, LEVELS / "blast/blast.project.xml", **environment) as program:
        yield program, "project"
        program.act("decorate")
        yield program, "decoration-in-hand"
        program.keys("shift+Return")
        yield program, "decoration"
        program.act("map")
        yield program, "map"
        program.act("map")
        for name in ("new-project", "rename-level", "check-all"):
            opening(lambda: program.act(name))
            yield program, name
            close(program)
    with Editor(folder, next((tap.SOURCE / "tests/samples").glob("*.tmx")), **environment) as program:
        until(lambda: len(program.windows()) == 2, "the dialog")
        yield program, "import"
