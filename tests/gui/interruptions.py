"""Nothing cuts play short: stray shortcuts, held keys, the screen saver, lost sound, strange gamepads, the wheel."""
import contextlib
import re
import subprocess
import threading
import time

from gi.repository import Gio, GLib

import tap
from driver import Editor, Program, level_file, until, xdotool
from pads import A, B, DUEL, HOP, START, Padded

# Keycodes, which mean the same in every layout.
ESC, ENTER, SPACE, LEFT_CTRL, RIGHT_CTRL, LEFT_SHIFT, LEFT_ALT = 9, 36, 65, 37, 105, 50, 64
Q, E, O, P, D, SEMICOLON, N, M, F5 = 24, 26, 32, 33, 40, 47, 57, 58, 71  # noqa: E741
SESSION_MANAGER = """<node><interface name="org.gnome.SessionManager">
<method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
<method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/></method>
<method name="Uninhibit"><arg type="u"/></method></interface></node>"""


def hop(folder):
    return level_file(folder / "hop.level.xml", "clockwork", ".... ####", HOP)


def duel(folder, rows=".###."):
    return level_file(folder / "duel.level.xml", "blast", rows, DUEL)


def settings(folder):
    path = folder / "home/.config/quadrille/preferences.ini"
    return path.read_text() if path.exists() else ""


def prefer(folder, text):
    path = folder / "home/.config/quadrille/preferences.ini"
    path.parent.mkdir(parents=True)
    path.write_text(f"[preferences]\nformat=1\n{text}\n")


def tap_keys(*keycodes):
    # xdotool takes a single digit for the digit's key.
    xdotool(*[word for key in keycodes for word in ("keydown", f"{key:02}", "keyup", f"{key:02}", "sleep", 0.05)])


@contextlib.contextmanager
def holding(keycode):
    xdotool("keydown", f"{keycode:02}")
    try:
        yield
    finally:
        xdotool("keyup", f"{keycode:02}")


def stays(condition, what, seconds=1.2):
    """For longer than a held key takes to begin repeating."""
    until(condition, what)
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        assert condition(), f"{what} did not last"
        time.sleep(0.01)


def title():
    return xdotool("getactivewindow", "getwindowname")


def test_a_modifier_that_is_a_button_makes_no_shortcut_in_the_game(folder):
    prefer(folder, f"bindings={{'key-1-second': uint32 {LEFT_ALT}}}")
    with Program(folder, "quadrille", hop(folder)) as game:
        game.find("Game board")
        with holding(RIGHT_CTRL):
            tap_keys(Q, E, O, M)
        with holding(LEFT_ALT):
            tap_keys(E, 113)
        until(lambda: "muted=true" in settings(folder), "M to work beside a button")
        assert title().startswith("hop") and not game.lookup("Paused")
        with holding(RIGHT_CTRL):
            tap_keys(ESC)
            game.find("Paused")
            tap_keys(Q, ESC)
            until(lambda: not game.lookup("Paused"), "play to go on")
            assert game.process.poll() is None
            with holding(LEFT_CTRL):
                tap_keys(Q)
        assert game.process.wait(30) == 0


def test_a_rebound_left_ctrl_is_a_button_too(folder):
    prefer(folder, f"bindings={{'key-1-up': uint32 {LEFT_CTRL}}}")
    with Program(folder, "quadrille", duel(folder)) as game:
        game.find("Game board")
        with holding(LEFT_CTRL):
            tap_keys(Q, E, O)
        tap_keys(ESC)
        game.find("Paused")
        assert title().startswith("duel")
        with holding(LEFT_CTRL):
            tap_keys(Q)
        assert game.process.wait(30) == 0


def test_the_playtest_and_the_test_room_keep_their_keys(folder):
    with Editor(folder, hop(folder)) as editor:
        editor.find("Level canvas")
        with holding(F5):
            stays(lambda: editor.lookup("Game board"), "the playtest")
        with holding(RIGHT_CTRL):
            tap_keys(Q, N, O)
        with holding(LEFT_SHIFT):
            tap_keys(F5)
        assert title().startswith("hop") and editor.lookup("Game board")
        with holding(P):
            time.sleep(0.5)
            clock = editor.find("0:*").get_name()
            stays(lambda: editor.lookup(clock), "the pause")
        tap_keys(ESC)
        editor.keys("ctrl+e")
        editor.find("Click here or press F6 to play.")
        editor.keys("F6")
        editor.find("The arrows run*")
        with holding(RIGHT_CTRL):
            tap_keys(Q, N, O, P)
        stays(lambda: title().startswith("hop") and editor.lookup("The arrows run*"), "the test room", 0.5)
        with holding(LEFT_CTRL):
            tap_keys(Q)
        assert editor.process.wait(30) == 0


def test_the_results_outlast_tapped_keys_and_buttons(folder):
    with Padded(folder, duel(folder)) as game:
        game.say("plug", 0)
        game.find("1:*")
        taps = ["keydown", ENTER, "keyup", ENTER, "sleep", 0.05, "keydown", SPACE, "keyup", SPACE, "sleep", 0.05]
        replays = folder / "home/.local/share/quadrille/replays"
        until(lambda: xdotool(*taps) or any(replays.rglob("*.replay.xml")), "the end of the match")
        xdotool(*taps * 3)
        for button in (A, B):
            game.say("button", 0, button, 1)
            game.say("button", 0, button, 0)
        stays(lambda: game.lookup("Bot 2 wins!"), "the results")
        tap_keys(ENTER)
        until(lambda: not game.lookup("Bot 2 wins!"), "a rematch")


def test_held_keys_act_once(folder):
    with Program(folder, "quadrille", hop(folder)) as game:
        game.find("Game board")
        with holding(M):
            stays(lambda: "muted=true" in settings(folder), "the muting")
        with holding(ESC):
            stays(lambda: game.lookup("Paused"), "the pause")
        with holding(P):
            stays(lambda: not game.lookup("Paused"), "the play")
        with holding(D):
            game.find("Level cleared!")
        game.click("Watch Replay", "label")
        game.find("Position in the replay")
        game.find("Level cleared!")
        with holding(SPACE):
            until(lambda: not game.lookup("Level cleared!"), "the replay to start again")
            stays(lambda: game.lookup("Level cleared!"), "the replay's end")


def test_m_and_p_follow_the_layout(folder):
    try:
        for layout, mute, other in (("ru", M, SEMICOLON), ("fr", SEMICOLON, M), ("gr,fr", SEMICOLON, M)):
            subprocess.run(["setxkbmap", layout], check=True)
            (home := folder / layout).mkdir()
            with Program(home, "quadrille", hop(home)) as game:
                game.find("Game board")
                tap_keys(other, P)
                game.find("Paused")
                assert "muted=true" not in settings(home), layout
                tap_keys(mute)
                until(lambda: "muted=true" in settings(home), f"M to mute in {layout}")
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


@contextlib.contextmanager
def session_manager():
    """Stands in for the desktop on the test's own bus, and yields the flags of what is inhibited, by cookie."""
    inhibited, context = {}, GLib.MainContext()
    loop, ready = GLib.MainLoop(context), threading.Event()
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)

    def answer(connection, sender, path, interface, method, arguments, invocation):
        if method == "Inhibit":
            cookie = max(inhibited, default=0) + 1
            inhibited[cookie] = arguments[3]
            invocation.return_value(GLib.Variant("(u)", (cookie,)))
        elif method == "Uninhibit":
            del inhibited[arguments[0]]
            invocation.return_value(None)
        else:
            invocation.return_value(GLib.Variant("(o)", ("/client",)))

    def serve():
        context.push_thread_default()
        bus.register_object("/org/gnome/SessionManager", Gio.DBusNodeInfo.new_for_xml(SESSION_MANAGER).interfaces[0], answer)
        ready.set()
        loop.run()

    def ask_bus(method, signature, *arguments):
        bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", method, GLib.Variant(signature, arguments),
                      None, 0, -1)
    threading.Thread(target=serve, daemon=True).start()
    ready.wait()
    ask_bus("RequestName", "(su)", "org.gnome.SessionManager", 0)
    try:
        yield inhibited
    finally:
        ask_bus("ReleaseName", "(s)", "org.gnome.SessionManager")
        loop.quit()


def test_the_screen_saver_waits_for_play_and_replays(folder):
    with session_manager() as inhibited:
        def expect(awake, when):
            until(lambda: list(inhibited.values()).count(8) == awake, f"the screen saver's state {when}")
        with Program(folder, "quadrille", hop(folder)) as game:
            expect(True, "in play")
            tap_keys(P)
            expect(False, "in a pause")
            tap_keys(P)
            expect(True, "after the pause")
            with holding(D):
                game.find("Level cleared!")
            expect(False, "at the results")
            game.click("Watch Replay", "label")
            expect(True, "in a replay")
            expect(False, "at the replay's end")
            tap_keys(SPACE)
            expect(True, "in the replay again")
            tap_keys(ESC)
            expect(False, "after leaving")
        with Editor(folder, hop(folder)) as editor:
            editor.find("Level canvas")
            expect(False, "while editing")
            tap_keys(F5)
            expect(True, "in a playtest")
            tap_keys(ESC)
            expect(False, "after the playtest")


def test_sound_comes_when_a_device_does_and_again_after_it_is_lost(folder):
    # SDL's disk driver has no device while the file's folder is missing, and loses it when a write fails.
    device = folder / "card/sound.raw"
    with Program(folder, "quadrille", hop(folder), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device)) as game:
        game.find("Game board")
        (folder / "full").mkdir()
        (folder / "full/sound.raw").symlink_to("/dev/full")
        (folder / "full").rename(device.parent)
        until(lambda: "Writing to file" in game.log.read_text(), "the device to be opened")
        device.unlink()
        until(lambda: device.exists() and device.read_bytes().strip(b"\0"), "the music")


def test_a_gamepad_with_no_mapping_is_named_and_can_be_given_one(folder):
    with Padded(folder, hop(folder)) as game:
        game.say("plug-unmapped", 0)
        notice = game.find("The gamepad “Virtual Joystick” has no mapping*").get_name()
        game.click("Close the Notice")
        until(lambda: not game.lookup("The gamepad*"), "the notice to close")
        game.say("unplug", 0)
        game.say("plug-unmapped", 0)
        game.find("The gamepad*")
        game.say("unplug", 0)
        until(lambda: not game.lookup("The gamepad*"), "the notice to go with the gamepad")
        guid = re.search(r"guid (\w+)", game.log.read_text()).group(1)
        path = folder / re.search(r"home/\S+", notice).group()
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"{guid},Odd Pad,a:b{A},start:b{START},platform:Linux,\n")
        game.say("plug-unmapped", 0)
        until(lambda: game.press(0, START) or game.lookup("Paused"), "the gamepad to work")
        assert not game.lookup("The gamepad*")


def turn_wheel(program, widget, clicks=4, button=5):
    x, y, width, height = program.place(widget)
    xdotool("mousemove", x + width // 2, y + height // 2, "sleep", 0.2, "click", "--repeat", clicks, "--delay", 40, button,
            "sleep", 0.4)


def test_the_wheel_scrolls_the_pause_card_past_its_sliders(folder):
    with Program(folder, "quadrille", duel(folder)) as game:
        game.find("Game board")
        tap_keys(ESC)
        game.click("Players", "label")
        xdotool("getactivewindow", "windowsize", 900, 560, "sleep", 0.7)
        slider = game.find("Effects", "slider")
        top, value = game.place(slider)[1], slider.get_current_value()
        turn_wheel(game, slider, 1)
        until(lambda: game.place(slider)[1] < top, "the card to scroll")
        assert slider.get_current_value() == value and "volume" not in settings(folder)


def test_the_wheel_scrolls_the_level_tab_past_its_texts_and_numbers(folder):
    with Editor(folder, tap.SOURCE / "data/levels/woods/01-the-clearing.level.xml") as editor:
        editor.find("Level canvas")
        editor.keys("F3")
        last, top = editor.find("Offer blockers", "label"), editor.place(editor.find("Author", "label"))[1]
        for widget in (editor.find("Hint*", "text"), editor.find("Bounces", "spin button")):
            start = editor.place(last)[1]
            turn_wheel(editor, widget, 20)
            until(lambda: editor.place(last)[1] < start - 100, "the tab to scroll")
            xdotool("click", "--repeat", 2, "--delay", 60, 4, "sleep", 0.4)
        assert editor.place(editor.find("Author", "label"))[1] < top and title().startswith("The Clearing")
        size = editor.find("*", "slider")
        turn_wheel(editor, size, button=4)
        assert size.get_current_value() == 1


tap.run(globals())
