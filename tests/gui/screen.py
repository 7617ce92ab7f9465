"""The display: real keys, the pointer, the active window and pixels, through libxdo on one connection."""
import atexit
import contextlib
import ctypes
import subprocess
from ctypes import byref, c_char_p, c_int, c_ulong, c_void_p

import tap

manager = subprocess.Popen(["openbox", "--config-file", tap.SOURCE / "tests/gui/openbox.xml"],
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
atexit.register(manager.terminate)

xlib, libxdo = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxdo.so.3")
xlib.XOpenDisplay.restype = xlib.XGetImage.restype = libxdo.xdo_new_with_opened_display.restype = c_void_p
display = c_void_p(xlib.XOpenDisplay(None))
root = c_ulong(xlib.XDefaultRootWindow(display))
xdo = c_void_p(libxdo.xdo_new_with_opened_display(display, None, 0))
FOCUSED = c_ulong(0)
# A window may go while it is being asked about, and Xlib would then end the process.
ignore_error = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda *_: 0)
xlib.XSetErrorHandler(ignore_error)


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def send(function, *arguments):
    """Returns once the server has the input."""
    assert function(xdo, *arguments) == 0
    xlib.XSync(display, 0)


def spell(key):
    """A key is a name, such as ctrl+a, or a keycode. libxdo would take a single digit for the digit's key."""
    return (f"{key:02}" if isinstance(key, int) else key).encode()


def press(*keys):
    for key in keys:
        send(libxdo.xdo_send_keysequence_window, FOCUSED, spell(key), 0)


def type_text(text):
    send(libxdo.xdo_enter_text_window, FOCUSED, text.encode(), 0)


@contextlib.contextmanager
def holding(key):
    send(libxdo.xdo_send_keysequence_window_down, FOCUSED, spell(key), 0)
    try:
        yield
    finally:
        send(libxdo.xdo_send_keysequence_window_up, FOCUSED, spell(key), 0)


def move_pointer(x, y):
    send(libxdo.xdo_move_mouse, x, y, 0)


@contextlib.contextmanager
def holding_button(button=1):
    send(libxdo.xdo_mouse_down, FOCUSED, button)
    try:
        yield
    finally:
        send(libxdo.xdo_mouse_up, FOCUSED, button)


def click(button=1):
    with holding_button(button):
        pass


def read_property(window, name):
    """A property's first number, its text, or None."""
    kind, bits, count, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), c_void_p()
    xlib.XGetWindowProperty(display, c_ulong(window), c_ulong(xlib.XInternAtom(display, name.encode(), 0)), c_ulong(0),
                            c_ulong(1024), 0, c_ulong(0), byref(kind), byref(bits), byref(count), byref(rest), byref(data))
    if not data:
        return None
    value = c_ulong.from_address(data.value).value if bits.value == 32 else c_char_p(data.value).value.decode(errors="replace")
    xlib.XFree(data)
    return value


def has_manager():
    return read_property(root.value, "_NET_SUPPORTING_WM_CHECK")


def active_window():
    return read_property(root.value, "_NET_ACTIVE_WINDOW") or 0


def active_pid():
    return read_property(active_window(), "_NET_WM_PID")


def title():
    return read_property(active_window(), "_NET_WM_NAME") or ""


def clipboard_owner():
    return xlib.XGetSelectionOwner(display, c_ulong(xlib.XInternAtom(display, b"CLIPBOARD", 0)))


def origin(window):
    x, y = c_int(), c_int()
    xlib.XTranslateCoordinates(display, c_ulong(window), root, 0, 0, byref(x), byref(y), byref(c_ulong()))
    return x.value, y.value


def pixels(x, y, width, height):
    """The colours, as 0xRRGGBB, in a rectangle of the screen."""
    image = c_void_p(xlib.XGetImage(display, root, x, y, width, height, c_ulong(0xffffff), 2))
    assert image, f"{x, y, width, height} is not on the screen"
    found = [xlib.XGetPixel(image, column, row) for row in range(height) for column in range(width)]
    xlib.XDestroyImage(image)
    return found
