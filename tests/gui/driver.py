"""Drives real windows: keys and the mouse through xdotool, and reading through the accessibility tree."""
import atexit
import ctypes
import os
import subprocess
import time
from xml.etree import ElementTree

import gi

import tap

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

PATIENCE = int(os.environ.get("QD_PATIENCE", "30"))
manager = subprocess.Popen(["openbox", "--config-file", tap.SOURCE / "tests/gui/openbox.xml"],
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
atexit.register(manager.terminate)


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if result := condition():
                return result
        except GLib.Error:
            pass  # A widget went away while it was being read.
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what}")


def pixels(x, y, width, height):
    """The colours, as 0xRRGGBB, in a rectangle of the screen."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    root = ctypes.c_ulong(xlib.XDefaultRootWindow(display))
    image = ctypes.c_void_p(xlib.XGetImage(display, root, x, y, width, height, ctypes.c_ulong(0xffffff), 2))
    found = [xlib.XGetPixel(image, column, row) for row in range(height) for column in range(width)]
    xlib.XDestroyImage(image)
    xlib.XCloseDisplay(display)
    return found


def level_file(path, game, rows, rest=""):
    settings = '<settings rules="classic"/>' if game == "blast" else ""
    terrain = "".join(f"<row>{row}</row>" for row in rows.split())
    path.write_text(f'<level format="1" game="{game}">{settings}<terrain>{terrain}</terrain>{rest}</level>')
    return path


def rows(path):
    return " ".join(row.text for row in ElementTree.parse(path).iterfind("terrain/row"))


def elements(path, name):
    return [element.attrib for element in ElementTree.parse(path).iter(name)]


def descendants(node):
    for i in range(node.get_child_count()):
        child = node.get_child_at_index(i)
        if child is not None:
            yield child
            yield from descendants(child)


class Program:
    """One of our programs, with a home folder of its own. Any GTK warning or sanitizer report fails the test."""

    def __init__(self, folder, name, *arguments, stdin=None, **environment):
        # With no frame and no animation, widgets are where the accessibility tree says, at once.
        style = folder / "home/.config/gtk-4.0"
        style.mkdir(parents=True, exist_ok=True)
        (style / "gtk.css").write_text("window.csd, window.solid-csd { padding: 0; margin: 0; box-shadow: none; border: 0; }")
        (style / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n")
        self.log = folder / "stderr"
        with self.log.open("a") as log:
            self.process = subprocess.Popen([tap.BUILD / name, *arguments], stdin=stdin, stdout=log, stderr=log, cwd=folder, env={
                **os.environ, "HOME": str(folder / "home"), "G_DEBUG": "fatal-warnings", "ASAN_OPTIONS": "detect_leaks=0",
                "GSETTINGS_SCHEMA_DIR": str(tap.BUILD / "data"), **environment})
        self.pid = self.process.pid

    def __enter__(self):
        until(lambda: xdotool("getactivewindow", "getwindowpid") == str(self.pid) or self.process.poll() is not None, "a window")
        return self

    def __exit__(self, kind, *rest):
        if kind is not None and (pictures := os.environ.get("QD_FAILURE_PICTURES")):
            subprocess.run(["import", "-window", "root", f"{pictures}/{self.pid}.png"])
        status = self.process.poll()
        self.process.kill()
        self.process.wait()
        log = self.log.read_text()
        assert status in (None, 0, -9) and "Sanitizer" not in log and "runtime error" not in log, f"status {status}: {log}"

    def widgets(self):
        desktop = Atspi.get_desktop(0)
        for i in range(desktop.get_child_count()):
            application = desktop.get_child_at_index(i)
            if application is not None and application.get_process_id() == self.pid:
                application.set_cache_mask(Atspi.Cache.NONE)
                yield from descendants(application)

    def active_window(self):
        title = xdotool("getactivewindow", "getwindowname")
        application = until(lambda: next(self.widgets(), None), "the accessibility tree").get_parent()
        windows = [application.get_child_at_index(i) for i in range(application.get_child_count())]
        return next((window for window in windows if window.get_name() == title), windows[-1])

    def spoken_name(self, widget):
        """GTK 4.8 names a widget after its class when it has no name. A screen reader then reads what is inside it, or its
        description. A menu button is two widgets, of which the outer has the name."""
        outer = [widget.get_parent()] if widget.get_parent().get_role_name() in ("push button", "combo box") else []
        names = [node.get_name() for node in (widget, *outer, *descendants(widget))] + [widget.get_description()]
        return next((name for name in names if name and not name.startswith(("Gtk", "Adw", "Qd"))), None)

    def lookup(self, name, role=None):
        """The first widget with a name, or with a prefix that ends in *. A stack's other pages are searched too."""
        for widget in self.widgets():
            found = widget.get_name().replace("_", "")
            if (found.startswith(name[:-1]) if name.endswith("*") else found == name) \
                    and role in (None, widget.get_role_name()) and widget.get_extents(Atspi.CoordType.WINDOW).width > 0:
                return widget
        return None

    def find(self, name, role=None):
        return until(lambda: self.lookup(name, role), f"the widget {name!r}")

    def wait_title(self, start):
        until(lambda: xdotool("getactivewindow", "getwindowname").startswith(start), f"the title {start!r}")

    def place(self, widget):
        window = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
        box = widget.get_extents(Atspi.CoordType.WINDOW)
        return int(window["X"]) + box.x, int(window["Y"]) + box.y, box.width, box.height

    def click(self, name, role=None):
        def settled():
            widget = self.find(name, role)
            before = self.place(widget)
            time.sleep(0.2)
            return self.place(widget) == before and before
        x, y, width, height = until(settled, f"{name!r} to stay still")
        xdotool("mousemove", x + width // 2, y + height // 2, "sleep", 0.1, "mousedown", 1, "sleep", 0.05, "mouseup", 1,
                "sleep", 0.2)

    def keys(self, *keys):
        xdotool("key", "--delay", 90, *keys)

    def type(self, text):
        xdotool("type", "--delay", 25, text)

    def choose_file(self, title, path):
        self.wait_title(title)
        until(lambda: self.lookup("Cancel"), "the file chooser")
        self.keys("ctrl+a")
        self.type(str(path))
        xdotool("sleep", 0.5, "key", "Return")


class Editor(Program):
    def __init__(self, folder, *arguments, name="quadrille-editor", **environment):
        super().__init__(folder, name, *arguments, **environment)

    def measure(self, width, height):
        """Works out where a fitted level's cells are, and checks that against the status line."""
        def agrees():
            x, y, canvas_width, canvas_height = self.place(self.find("Level canvas"))
            self.size = min((canvas_width - 24) // width, (canvas_height - 66) // height, 80)
            self.origin = (x + (canvas_width - self.size * width) // 2, y + 54 + (canvas_height - 66 - self.size * height) // 2)
            xdotool("mousemove", *self.pixel((width - 1, height - 1)), "sleep", 0.2)
            return self.lookup(f"Cell {width - 1}, {height - 1}")
        until(agrees, "the level to be laid out")

    def pixel(self, cell):
        return [int(origin + (along + 0.5) * self.size) for origin, along in zip(self.origin, cell)]

    def drag(self, *cells, button=1):
        moves = [word for cell in cells[1:] for word in ("mousemove", *self.pixel(cell), "sleep", 0.05)]
        xdotool("mousemove", *self.pixel(cells[0]), "sleep", 0.05, "mousedown", button, *moves, "mouseup", button, "sleep", 0.1)

    def command(self, words):
        self.keys("ctrl+shift+p")
        self.wait_title("Commands")
        self.type(words)
        self.keys("Return")
        until(lambda: xdotool("getactivewindow", "getwindowname") not in ("Commands", ""), "the search to close")

    def save(self):
        self.wait_title("•")
        self.keys("ctrl+s")
        until(lambda: not xdotool("getactivewindow", "getwindowname").startswith("•"), "the save")
