"""Drives real windows. Input is real, or an action; probe.c says what the windows show, and when they have caught up."""
import os
import re
import subprocess
import sys
import time
from xml.etree import ElementTree

from gi.repository import Gio, GLib

import faults
import screen
import tap
import widgets

PATIENCE = int(os.environ.get("QD_PATIENCE", "60"))
POLL_SECONDS = 0.05
WHEEL_UP, WHEEL_DOWN = 4, 5
# With no frame and no animation, widgets are in their places at once. No two clicks are near enough to be a double click.
STYLE = "window.csd, window.solid-csd { padding: 0; margin: 0; box-shadow: none; border: 0; }"
SETTINGS = "[Settings]\ngtk-enable-animations={animations}\ngtk-cursor-blink=0\ngtk-double-click-time=1\n"
bus = Gio.bus_get_sync(Gio.BusType.SESSION)


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(POLL_SECONDS)
    return result


def stays(condition, what, seconds=1.2):
    """For what must not happen. By default, for longer than a held key takes to begin repeating."""
    until(condition, what)
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        assert condition(), f"{what} did not last"
        time.sleep(POLL_SECONDS / 2)


def build_probe():
    """Meson makes it for `./dev test`. This serves any other build folder, such as that of an older release."""
    sources = [tap.SOURCE / "tests/gui" / name for name in ("live-objects.c", "probe.c")]
    library = tap.BUILD / "tests/libwindow-probe.so"
    if not library.exists() or any(library.stat().st_mtime < source.stat().st_mtime for source in sources):
        library = os.path.join(os.environ["XDG_RUNTIME_DIR"], library.name)
        flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "gtk4-x11"], text=True).split()
        subprocess.run(["cc", "-shared", "-fPIC", *sources, "-o", library, *flags], check=True)
    return str(library)


PROBE = build_probe()


def level_file(path, game, rows, rest=""):
    settings = '<settings rules="classic"/>' if game == "blast" else ""
    terrain = "".join(f"<row>{row}</row>" for row in rows.split())
    path.write_text(f'<level format="1" game="{game}">{settings}<terrain>{terrain}</terrain>{rest}</level>')
    return path


def write_project(folder, game, shared, *levels):
    """Each level is its rows and any further XML."""
    (folder / "levels").mkdir(parents=True)
    for number, (terrain, rest) in enumerate(levels, 1):
        terrain = "".join(f"<row>{row}</row>" for row in terrain.split())
        (folder / f"levels/{number}.level.xml").write_text(
            f'<level format="2" game="{game}" project="../p.project.xml"><title>Room {number}</title>'
            f"<terrain>{terrain}</terrain>{rest}</level>")
    listed = "".join(f'<level file="levels/{number}.level.xml"/>' for number in range(1, len(levels) + 1))
    (path := folder / "p.project.xml").write_text(
        f'<project format="1" game="{game}"><title>Trial</title>{shared}<levels>{listed}</levels></project>')
    return path


def shipped_level(path, name):
    """A copy that stands alone, since the editor would open the original's whole project."""
    subprocess.run([tap.BUILD / "quadrille-cli", "format", tap.SOURCE / f"data/levels/{name}.level.xml", "-o", path], check=True)
    return path


def rows(path):
    return " ".join(row.text for row in ElementTree.parse(path).iterfind("terrain/row"))


def elements(path, name):
    return [element.attrib for element in ElementTree.parse(path).iter(name)]


class Windows:
    """The windows of a running process."""

    def __init__(self, pid):
        self.pid = pid
        # GTK 4.8 leaks in its file chooser, and whenever another program takes a selection or the clipboard.
        self.gtk_leaks = False

    def is_running(self):
        try:
            with open(f"/proc/{self.pid}/stat") as status:
                return status.read().rpartition(") ")[2][0] != "Z"
        except (FileNotFoundError, ProcessLookupError):
            return False

    def ask(self, method, signature="", *arguments):
        """The probe's answer, or None while the program starts, restarts or ends."""
        try:
            answer = bus.call_sync(f"app.quadrille.Probe.p{self.pid}", "/", "app.quadrille.Probe", method,
                                   GLib.Variant(f"({signature})", arguments), None, Gio.DBusCallFlags.NO_AUTO_START,
                                   PATIENCE * 1000)
        except GLib.Error as error:
            if not any(error.matches(Gio.dbus_error_quark(), code) for code in (
                    Gio.DBusError.NAME_HAS_NO_OWNER, Gio.DBusError.SERVICE_UNKNOWN, Gio.DBusError.NO_REPLY)):
                raise
            return None
        return answer[0] if len(answer) else True

    def settle(self):
        """Waits until the input so far is handled and drawn."""
        return self.ask("Settle")

    def until(self, condition, what):
        def check():
            was_running = self.is_running()
            result = condition()
            assert result or was_running, f"the program ended before {what}"
            return result
        return until(check, what)

    def describe(self, *question):
        found = widgets.parse(self.ask(*question) or "")
        self.gtk_leaks |= any(widget.kind == "GtkFileChooserDialog" for widget in found)
        return found

    def windows(self):
        return self.describe("DescribeWindows")

    def widgets(self, hidden_too=False):
        """Those on the screen, or also those on hidden pages."""
        return self.describe("Describe", "b", hidden_too)

    def lookup(self, name, role=None):
        """The first widget on the screen with a name, or with a prefix that ends in *."""
        return next((widget for widget in self.widgets() if widget.matches(name, role) and widget.width > 0), None)

    def find(self, name, role=None):
        return self.until(lambda: self.lookup(name, role), f"the widget {name!r}")

    def wait_gone(self, name):
        self.until(lambda: (shown := self.widgets()) and not any(widget.matches(name) for widget in shown), f"{name!r} to go")

    def wait_title(self, start):
        self.until(lambda: screen.title().startswith(start), f"the title {start!r}")
        self.settle()

    def wait_keyboard(self):
        """The window manager takes a moment to move the focus to a dialog, and back."""
        def has_keyboard():
            windows = self.windows()
            modal = [window for window in windows if {":top", ":modal"} <= set(window.states)]
            return any(window.surface == screen.active_window() and (":active" in window.states or self.has_popover())
                       for window in modal or windows)
        if not has_keyboard():
            self.until(has_keyboard, "the keyboard's focus")
            self.settle()

    def has_popover(self):
        return any(widget.parent and widget.surface != widget.parent.surface for widget in self.widgets())

    def keys(self, *keys):
        for key in keys:
            self.wait_keyboard()
            screen.press(key)
            self.settle()

    def type(self, text):
        self.wait_keyboard()
        screen.type_text(text)
        self.settle()

    def act(self, action):
        """Activates an action of the top window, once it is enabled."""
        self.until(lambda: self.ask("ActivateAction", "s", action), f"the action {action!r}")
        self.settle()

    def point(self, x, y):
        screen.move_pointer(x, y)
        self.settle()

    def place(self, name, role=None):
        """A widget's box on the screen, once it has stopped moving."""
        def settled():
            before = self.find(name, role).place()
            self.settle()
            return (widget := self.lookup(name, role)) and widget.place() == before and before
        return self.until(settled, f"{name!r} to stay still")

    def hover(self, name, role=None):
        def arrives():
            x, y, width, height = before = self.find(name, role).place()
            self.point(x + width // 2, y + height // 2)
            return (widget := self.lookup(name, role)) and widget.place() == before
        self.until(arrives, f"{name!r} to stay still")

    def click(self, name, role=None):
        self.find(name, role)
        self.wait_keyboard()
        self.hover(name, role)
        self.click_here()

    def click_here(self):
        # GTK drops a press if it lays out before it reads the release, and finds that the button is already up.
        with screen.holding_button():
            self.settle()
        self.settle()

    def turn_wheel(self, clicks, button=WHEEL_DOWN):
        for _ in range(clicks):
            screen.click(button)
            self.settle()

    def drag_pixels(self, start, *rest, button=1):
        self.wait_keyboard()
        self.point(*start)
        with screen.holding_button(button):
            self.settle()
            for point in rest:
                self.point(*point)
        self.settle()

    def choose_file(self, title, path):
        self.wait_title(title)
        chooser = screen.active_window()
        self.type("/")
        self.until(lambda: self.ask("SetFocusedText", "s", str(path)), "the file chooser's entry")
        self.until(lambda: any(widget.surface == chooser and {"default", ":sensitive"} <= set(widget.states)
                               for widget in self.widgets()), "the file chooser to take the name")
        self.keys("Return")
        self.until(lambda: all(window.surface != chooser for window in self.windows()), "the file chooser to close")

    def close(self):
        """Closes each window as its close button does, dialogs first, and discards what is unsaved."""
        def close_top_window():
            nonlocal is_quitting
            shown = self.widgets()
            for window in (widget for widget in shown if ":top" in widget.states):
                discard = [widget for widget in window.descendants() if {"destructive", "destructive-action"} & {*widget.states}]
                if is_quitting and ":modal" in window.states and discard:
                    self.click(discard[0].name.replace("_", ""), discard[0].role)
                else:
                    is_quitting = window is shown[0]
                    self.ask("CloseWindow")
                    self.settle()
            return not self.is_running()
        is_quitting = False
        until(close_top_window, "the program to end")


class Program(Windows):
    """One of our programs, with a home folder of its own. Any GTK warning, sanitizer report or leak fails the test."""

    def __init__(self, folder, name, *arguments, stdin=None, animations=False, **environment):
        style = folder / "home/.config/gtk-4.0"
        style.mkdir(parents=True, exist_ok=True)
        (style / "gtk.css").write_text(STYLE)
        (style / "settings.ini").write_text(SETTINGS.format(animations=int(animations)))
        until(screen.has_manager, "the window manager")
        # Off any window, so that the last test's pointer is over nothing in this one.
        screen.move_pointer(1365, 767)
        self.log = folder / "stderr"
        self.expected_status, self.closes_windows = 0, True
        self.clipboard_owners = []
        with self.log.open("a") as log:
            # Earlier programs of the same test wrote the rest.
            self.log_start = log.tell()
            self.process = subprocess.Popen([tap.BUILD / name, *arguments], stdin=stdin, stdout=log, stderr=log, cwd=folder, env={
                **os.environ, "HOME": str(folder / "home"), "G_DEBUG": "fatal-warnings", "GTK_A11Y": "test",
                "ASAN_OPTIONS": "verify_asan_link_order=0", "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "") + ":exitcode=0",
                "GSETTINGS_SCHEMA_DIR": str(tap.BUILD / "data"), **environment,
                "LD_PRELOAD": f"{PROBE} {environment.get('LD_PRELOAD', '')}"})
        super().__init__(self.process.pid)

    def __enter__(self):
        try:
            self.until(lambda: screen.active_pid() == self.pid and self.settle(), "a window")
        except BaseException as error:
            self.__exit__(type(error))
            raise
        return self

    def __exit__(self, kind, *rest):
        try:
            if kind is None:
                self.close()
                self.process.wait(PATIENCE)
            elif pictures := os.environ.get("QD_FAILURE_PICTURES"):
                subprocess.run(["import", "-window", "root", f"{pictures}/{self.pid}.png"])
        finally:
            status = self.process.poll()
            self.process.kill()
            self.process.wait()
            log = self.log.read_bytes()[self.log_start:].decode(errors="replace")
            if kind is not None:
                print(log, file=sys.stderr)
            for owner in self.clipboard_owners:
                owner.terminate()
                owner.wait()
            assert status in (None, self.expected_status) and not faults.has_error(log), f"status {status}: {log}"
            assert not faults.has_leak(log, self.gtk_leaks), f"memory leaked: {log}"
            assert not (self.closes_windows and faults.live_objects(log)), f"objects outlived the windows: {log}"

    def offer_clipboard(self, text):
        """From another program, which lasts as long as this one."""
        self.gtk_leaks = True
        before = screen.clipboard_owner()
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE,
                                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.clipboard_owners.append(owner)
        with owner.stdin:
            owner.stdin.write(text.encode())
        until(lambda: screen.clipboard_owner() != before, "the clipboard to change hands")
        self.settle()

    def clock(self):
        """The seconds that a game's clock shows."""
        clocks = self.until(lambda: [each.name for each in self.widgets() if re.fullmatch(r"\d+:\d\d", each.name)], "the clock")
        minutes, seconds = clocks[0].split(":")
        return 60 * int(minutes) + int(seconds)

    def wait_seconds(self, seconds):
        """Waits for the game's clock to change that much, however slowly the machine lets it run."""
        start = self.clock()
        self.until(lambda: abs(self.clock() - start) >= seconds, f"{seconds} seconds of play")

    def leave_results(self, heading):
        """Presses Enter until the results take it, which they do not at first."""
        stays(lambda: self.lookup(heading), "the results", 1)
        self.until(lambda: self.keys("Return") or not self.lookup(heading), "the results to go")

    def crash(self):
        self.expected_status = -9
        self.process.kill()
        self.process.wait()

    def terminate(self):
        """Ends it by a signal, which leaves its windows open."""
        self.closes_windows = False
        self.process.terminate()
        self.wait_exit()

    def wait_exit(self):
        assert self.process.wait(PATIENCE) == 0


class Editor(Program):
    def __init__(self, folder, *arguments, name="quadrille-editor", **environment):
        super().__init__(folder, name, *arguments, **environment)

    def measure(self, width, height):
        """Works out where a fitted level's cells are, and checks that against the status line."""
        def agrees():
            x, y, canvas_width, canvas_height = self.place("Level canvas")
            self.size = min((canvas_width - 24) // width, (canvas_height - 66) // height, 80)
            self.origin = (x + (canvas_width - self.size * width) // 2, y + 54 + (canvas_height - 66 - self.size * height) // 2)
            x, y = self.pixel((width - 1, height - 1))
            screen.move_pointer(x - 1, y)
            self.point(x, y)
            return self.lookup(f"Cell {width - 1}, {height - 1}")
        self.until(agrees, "the level to be laid out")

    def pixel(self, cell):
        return [int(origin + (along + 0.5) * self.size) for origin, along in zip(self.origin, cell)]

    def drag(self, *cells, button=1):
        self.drag_pixels(*map(self.pixel, cells), button=button)

    def command(self, words):
        """Runs a command through the search, for the test of that. Elsewhere act() is quicker."""
        self.keys("ctrl+shift+p")
        self.wait_title("Commands")
        self.type(words)
        self.keys("Return")
        self.until(lambda: screen.title() not in ("Commands", ""), "the search to close")

    def save(self):
        self.wait_title("•")
        self.keys("ctrl+s")
        self.until(lambda: (title := screen.title()) and not title.startswith("•"), "the save")
