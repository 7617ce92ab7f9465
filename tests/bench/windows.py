"""Times the real editor, from a key's press to the first changed pixels on the screen."""
import ctypes
import tempfile
import time
from pathlib import Path

import tap
from driver import Editor, pixels, xdotool

F5 = 71
xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
xlib.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(xlib.XOpenDisplay(None))


def report(measure, figure, unit, target):
    print(f"{measure:62} {figure:10.4f} {unit:3} at most  {target:<8} {'met' if figure <= target else 'MISSED'}", flush=True)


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
    with tempfile.TemporaryDirectory() as folder, Editor(Path(folder), level, GTK_A11Y="none"):
        time.sleep(2)
        window = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
        palette = (int(window["X"]) + 20, int(window["Y"]) + 110, 100, 1)
        return time_key(F5, palette)


for game in ("blast", "woods", "clockwork"):
    levels = sorted((tap.SOURCE / "data/levels" / game).glob("*.xml"))
    report(f"Playtest: first F5 to first frame, slowest level of {game}", max(map(time_playtest, levels)), "ms", 100)
