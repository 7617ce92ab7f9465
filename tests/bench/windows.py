"""Measures the real windows: starting, frames, idling, memory and the first playtest."""
import ctypes
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

import tap
from driver import Program, bus, level_file
from report import report
from screen import pixels, xdotool

F5 = 71
LEVELS = tap.SOURCE / "data/levels"
xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
xlib.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(xlib.XOpenDisplay(None))


class Probed(Program):
    def __init__(self, name, *arguments):
        self.home = tempfile.TemporaryDirectory()
        self.frame_log = Path(self.home.name) / "frames"
        self.frame_log.touch()
        super().__init__(Path(self.home.name), name, *arguments, GTK_A11Y="none", GSK_RENDERER="cairo",
                         LD_PRELOAD=str(tap.BUILD / "tests/libframe-probe.so"), QD_FRAME_LOG=str(self.frame_log),
                         XDG_CACHE_HOME=os.environ["HOME"] + "/cache")
        self.started = time.monotonic()
        # Looking for the window meanwhile would take one of the cores.
        time.sleep(1.5)

    def frames(self, since=0):
        spans = [[int(word) / 1e6 for word in line.split()] for line in self.frame_log.read_text().splitlines()]
        return [span for span in spans if len(span) == 2 and span[0] >= since]

    def megabytes(self):
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    def processor_seconds(self):
        return sum(map(int, Path(f"/proc/{self.pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def start_up():
    def measure(*command):
        runs = []
        for _ in range(5):
            with Probed(*command) as program:
                runs.append(((program.frames()[0][1] - program.started) * 1000, program.megabytes()))
        return [statistics.median(column) for column in zip(*runs)]
    empty_time, empty_memory = measure("tests/empty-window")
    report("Start: an empty libadwaita window", empty_time, "ms")
    report("Memory: an empty libadwaita window", empty_memory, "MB")
    for name in ("quadrille", "quadrille-editor"):
        report(f"Start: {name}", measure(name)[0], "ms", 1.5 * empty_time)
        times, sizes = zip(*(measure(name, next(LEVELS.glob(level))) for level in ("blast/11*", "woods/10*", "clockwork/10*")))
        report(f"Start: {name} on a level, the slowest of three games", max(times), "ms", 1.5 * empty_time)
        report(f"Memory: {name} on a level, over the empty window", max(sizes) - empty_memory, "MB", 40)


def frames():
    """The busiest level of each game, and those whose themes have the most parallax, animation and light."""
    jumps = ["space"] * 30
    for name, keys in (("blast/10", []), ("blast/11", []), ("blast/12", []), ("woods/10", ["n"] * 4),
                       ("clockwork/03", jumps), ("clockwork/06", jumps), ("clockwork/10", jumps)):
        with Probed("quadrille", next(LEVELS.glob(f"{name}*"))) as game:
            xdotool("getactivewindow", "windowsize", 1280, 720, "sleep", 3, "keydown", "d")
            since = time.monotonic()
            for key in keys:
                xdotool("key", "--delay", 400, key)
            time.sleep(max(since + 15 - time.monotonic(), 0))
            xdotool("keyup", "d")
            spans = game.frames(since)
        report(f"Window: frames a second, {name} at 1280 x 720", (len(spans) - 1) / (spans[-1][0] - spans[0][0]), "", 59.5, True)
        report(f"Window: frame work at the 99th percentile, {name}",
               statistics.quantiles([(end - start) * 1000 for start, end in spans], n=100)[98], "ms", 16)


def idling():
    level = next(LEVELS.glob("woods/01*"))
    for what, command, keys in (("a paused game", ("quadrille", level), ["Escape"]), ("the launcher", ("quadrille",), []),
                                ("the editor", ("quadrille-editor", level), [])):
        with Probed(*command) as program:
            program.keys(*keys)
            time.sleep(5)
            since, before = time.monotonic(), program.processor_seconds()
            time.sleep(10)
            report(f"Idle: redraws in ten seconds, {what}", len(program.frames(since)), "", 0)
            report(f"Idle: share of a core, {what}", (program.processor_seconds() - before) * 10, "%", 1)


def playtests():
    with Probed("quadrille-editor", next(LEVELS.glob("blast/01*"))) as editor:
        sizes = []
        for count in (200, 1000):
            before = len(editor.frames())
            xdotool("key", "--delay", 120, *["F5", "Escape"] * count)
            time.sleep(3)
            assert len(editor.frames()) - before > count
            sizes.append(editor.megabytes())
    report("Memory: growth in 1,000 playtests, after 200", sizes[1] - sizes[0], "MB", 1)


def time_key(keycode, strip):
    before = pixels(*strip)
    start = time.monotonic()
    for is_down in (1, 0):
        xtest.XTestFakeKeyEvent(display, keycode, is_down, 0)
    xlib.XFlush(display)
    while pixels(*strip) == before and time.monotonic() < start + 5:
        time.sleep(0.002)
    return (time.monotonic() - start) * 1000


def time_playtest(level):
    with Probed("quadrille-editor", level):
        time.sleep(1)
        window = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
        # Below the tallest scoreboard, which has the colour of the palette.
        palette = (int(window["X"]) + 20, int(window["Y"]) + 300, 100, 1)
        return time_key(F5, palette)


def first_playtest():
    for game in ("blast", "woods", "clockwork"):
        levels = sorted((LEVELS / game).glob("*.level.xml"))
        report(f"Playtest: first F5 to first frame, slowest level of {game}", max(map(time_playtest, levels)), "ms", 100)


def object_list():
    beetles = "".join(f'<object type="beetle" id="b{i}" x="{i % 1000}" y="{i // 1000}"/>' for i in range(100000))
    with tempfile.TemporaryDirectory() as folder:
        level = level_file(Path(folder) / "many.level.xml", "clockwork", f"{'.' * 1000} " * 100, f"<objects>{beetles}</objects>")
        with Probed("quadrille-editor", level) as editor:
            def work_of(key):
                def spent():
                    return int(Path(f"/proc/{editor.pid}/schedstat").read_text().split()[0]) / 1e6
                before = spent()
                xdotool("key", key)
                time.sleep(0.7)
                return spent() - before
            editor.until(editor.frames, "the first frame")
            time.sleep(5)
            report("Object list: opening it on 100,000 objects", work_of("ctrl+f"), "ms")
            report("Object list: the slowest key of a search in them",
                   max(map(work_of, ["b", "9", "9", "9", "Return", *["BackSpace"] * 4])), "ms", 100)


def write_project(folder, count):
    """Generated Clockwork levels of 100 x 40, each with one of a shared character."""
    script = 'object toad { title("Toad"); body 12 10; control gravity; limb skin "woods/rose" }'
    (folder / "levels").mkdir(parents=True)
    for seed in range(count):
        text = subprocess.check_output([tap.BUILD / "quadrille-cli", "new", "clockwork", "--size=100x40", f"--seed={seed}"])
        (folder / f"levels/{seed}.level.xml").write_bytes(
            text.replace(b"<level ", b'<level project="../big.project.xml" ')
            .replace(b"</objects>", b'<object type="toad" x="3" y="30"/></objects>'))
    listed = "".join(f'<level file="levels/{seed}.level.xml"/>' for seed in range(count))
    (path := folder / "big.project.xml").write_text(
        f'<project format="1" game="clockwork"><scripts><script name="toad.clock">{script}</script></scripts>'
        f"<levels>{listed}</levels></project>")
    (folder / "toad.clock").write_text(script.replace("woods/rose", "woods/gate"))
    return path


def time_project(path):
    """From each request to the end of the first frame after it."""
    def until_drawn(request):
        time.sleep(1)
        start = time.monotonic()
        request()
        time.sleep(0.5)
        return (editor.until(lambda: editor.frames(start), "a frame")[0][1] - start) * 1000

    def acting(*actions):
        return statistics.median(until_drawn(lambda: editor.ask("ActivateAction", "s", action)) for action in actions)

    def open_file():
        bus.call_sync("app.quadrille.Editor", "/app/quadrille/Editor", "org.freedesktop.Application", "Open",
                      GLib.Variant("(asa{sv})", ([path.as_uri()], {})), None, 0, -1)

    with Probed("quadrille-editor") as editor:
        time.sleep(3)
        opening = until_drawn(open_file)
        editor.until(lambda: is_idle(editor), "the checks")
        switch = acting(*["next-level"] * 9)
        editor.act("add-script")
        editor.choose_file("Add a Script", path.with_name("toad.clock"))
        return opening, switch, acting(*["undo", "redo"] * 3, "undo")


def projects():
    with tempfile.TemporaryDirectory() as folder:
        small, large = (time_project(write_project(Path(folder) / str(count), count)) for count in (200, 2000))
    for what, figure, of_large, target in zip(("opening", "a switch of level", "drawing a shared change"),
                                              small, large, (500, 50, 50)):
        report(f"Project: {what}, 200 levels of 100 x 40", figure, "ms", target)
        report(f"Project: {what}, 2,000 levels, as a multiple", of_large / figure, "", 12)


def pan(program):
    """Drags with the middle button round the window's centre, with more moves than frames."""
    window = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
    x, y = int(window["X"]) + int(window["WIDTH"]) // 2, int(window["Y"]) + int(window["HEIGHT"]) // 2
    xdotool("mousemove", x, y, "mousedown", 2)
    since = time.monotonic()
    while (elapsed := time.monotonic() - since) < 6:
        xtest.XTestFakeMotionEvent(display, -1, x + int(300 * math.sin(2 * elapsed)), y + int(200 * math.sin(3 * elapsed)), 0)
        xlib.XFlush(display)
        time.sleep(0.004)
    xdotool("mouseup", 2)
    return program.frames(since + 0.1)


def is_idle(program):
    before = program.processor_seconds()
    time.sleep(1)
    return program.processor_seconds() - before < 0.1


def maps():
    with tempfile.TemporaryDirectory() as folder:
        path = write_project(Path(folder), 200)
        worlds = (f'<level world="World {number // 34 + 1}" unlock="previous" file' for number in range(200))
        path.write_text(re.sub("<level file", lambda match: next(worlds), path.read_text()))
        for name in ("quadrille", "quadrille-editor"):
            with Probed(name, path) as program:
                if name == "quadrille-editor":
                    program.act("map")
                program.until(lambda: any(widget.kind == "QdMapCard" for widget in program.widgets()), "the map")
                for what, keys in (("all in view", ["0"]), ("zoomed in", ["equal"] * 7)):
                    program.keys(*keys)
                    program.until(lambda: is_idle(program), "the thumbnails and the checks")
                    spans = pan(program)
                    report(f"Map: frames a second, panning 200 levels of 100 x 40, {name}, {what}",
                           (len(spans) - 1) / (spans[-1][0] - spans[0][0]), "", 59.5, True)
                    report(f"Map: median frame work, {name}, {what}",
                           statistics.median((end - start) * 1000 for start, end in spans), "ms", 16)


for part in (projects, maps, start_up, frames, idling, first_playtest, playtests, object_list):
    if part.__name__ in sys.argv[1:] or len(sys.argv) == 1:
        part()
