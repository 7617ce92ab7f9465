"""Nothing cuts play short: stray shortcuts, held keys, the screen saver, lost sound, strange gamepads, the wheel."""
import contextlib
import re
import subprocess
import threading

from gi.repository import Gio, GLib

import tap
from driver import WHEEL_UP, Editor, Program, level_file, shipped_level, stays, until
from pads import A, B, DUEL, HOP, START, Padded
from screen import holding, press, title, xdotool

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


def test_a_modifier_that_is_a_button_makes_no_shortcut_in_the_game(folder):
    prefer(folder, f"bindings={{'key-1-second': uint32 {LEFT_ALT}}}")
    with Program(folder, "quadrille", hop(folder)) as game:
        game.find("Game board")
        with holding(RIGHT_CTRL):
            game.keys(Q, E, O, M)
        with holding(LEFT_ALT):
            game.keys(E, 113)
        until(lambda: "muted=true" in settings(folder), "M to work beside a button")
        assert title().startswith("hop") and not game.lookup("Paused")
        with holding(RIGHT_CTRL):
            game.keys(ESC)
            game.find("Paused")
            game.keys(Q, ESC)
            game.wait_gone("Paused")
            assert game.process.poll() is None
            with holding(LEFT_CTRL):
                game.keys(Q)
        game.wait_exit()


def test_a_rebound_left_ctrl_is_a_button_too(folder):
    prefer(folder, f"bindings={{'key-1-up': uint32 {LEFT_CTRL}}}")
    with Program(folder, "quadrille", duel(folder)) as game:
        game.find("Game board")
        with holding(LEFT_CTRL):
            game.keys(Q, E, O)
        game.keys(ESC)
        game.find("Paused")
        assert title().startswith("duel")
        with holding(LEFT_CTRL):
            game.keys(Q)
        game.wait_exit()


def test_the_playtest_and_the_test_room_keep_their_keys(folder):
    with Editor(folder, hop(folder)) as editor:
        editor.find("Level canvas")
        with holding(F5):
            stays(lambda: editor.lookup("Game board"), "the playtest")
        with holding(RIGHT_CTRL):
            editor.keys(Q, N, O)
        with holding(LEFT_SHIFT):
            editor.keys(F5)
        assert title().startswith("hop") and editor.lookup("Game board")
        with holding(P):
            editor.settle()
            clock = editor.find("0:*").name
            stays(lambda: editor.lookup(clock), "the pause")
        editor.keys(ESC)
        editor.keys("ctrl+e")
        editor.find("Click here or press F6 to play.")
        editor.keys("F6")
        editor.find("The arrows run*")
        with holding(RIGHT_CTRL):
            editor.keys(Q, N, O, P)
        stays(lambda: title().startswith("hop") and editor.lookup("The arrows run*"), "the test room", 0.5)
        with holding(LEFT_CTRL):
            editor.keys(Q)
        editor.wait_exit()


def test_the_results_outlast_tapped_keys_and_buttons(folder):
    with Padded(folder, duel(folder)) as game:
        game.say("plug", 0)
        game.find("1:*")
        replays = folder / "home/.local/share/quadrille/replays"
        until(lambda: game.keys(ENTER, SPACE) or any(replays.rglob("*.replay.xml")), "the end of the match")
        press(*[ENTER, SPACE] * 3)
        game.press(0, A, B)
        stays(lambda: game.lookup("Bot 2 wins!"), "the results")
        game.leave_results("Bot 2 wins!")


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
            game.wait_gone("Level cleared!")
            stays(lambda: game.lookup("Level cleared!"), "the replay's end")


def test_m_and_p_follow_the_layout(folder):
    try:
        for layout, mute, other in (("ru", M, SEMICOLON), ("fr", SEMICOLON, M), ("gr,fr", SEMICOLON, M)):
            subprocess.run(["setxkbmap", layout], check=True)
            (home := folder / layout).mkdir()
            with Program(home, "quadrille", hop(home)) as game:
                game.find("Game board")
                game.keys(other, P)
                game.find("Paused")
                assert "muted=true" not in settings(home), layout
                game.keys(mute)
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
            game.keys(P)
            expect(False, "in a pause")
            game.keys(P)
            expect(True, "after the pause")
            with holding(D):
                game.find("Level cleared!")
            expect(False, "at the results")
            game.click("Watch Replay", "label")
            expect(True, "in a replay")
            expect(False, "at the replay's end")
            game.keys(SPACE)
            expect(True, "in the replay again")
            game.keys(ESC)
            expect(False, "after leaving")
        with Editor(folder, hop(folder)) as editor:
            # GTK never frees the path that the session manager gives it.
            editor.gtk_leaks = True
            editor.find("Level canvas")
            expect(False, "while editing")
            editor.keys(F5)
            expect(True, "in a playtest")
            editor.keys(ESC)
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
        notice = game.find("The gamepad “Virtual Joystick” has no mapping*").name
        game.click("Close the Notice")
        game.wait_gone("The gamepad*")
        game.say("unplug", 0)
        game.say("plug-unmapped", 0)
        game.find("The gamepad*")
        game.say("unplug", 0)
        game.wait_gone("The gamepad*")
        guid = re.search(r"guid (\w+)", game.log.read_text()).group(1)
        path = folder / re.search(r"home/\S+", notice).group()
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"{guid},Odd Pad,a:b{A},start:b{START},platform:Linux,\n")
        game.say("plug-unmapped", 0)
        until(lambda: game.press(0, START) or game.lookup("Paused"), "the gamepad to work")
        assert not game.lookup("The gamepad*")


def test_the_wheel_scrolls_the_pause_card_past_its_sliders(folder):
    with Program(folder, "quadrille", duel(folder)) as game:
        game.find("Game board")
        game.keys(ESC)
        game.click("Players", "label")
        xdotool("getactivewindow", "windowsize", 900, 560)
        until(lambda: game.windows()[0].height <= 560, "the window to shrink")
        game.hover("Effects", "slider")
        before = game.find("Effects", "slider")
        game.turn_wheel(1)
        until(lambda: game.find("Effects", "slider").y < before.y, "the card to scroll")
        assert game.find("Effects", "slider").value == before.value and "volume" not in settings(folder)


def test_the_wheel_scrolls_the_level_tab_past_its_texts_and_numbers(folder):
    with Editor(folder, shipped_level(folder / "a.level.xml", "woods/01-the-clearing")) as editor:
        editor.find("Level canvas")
        editor.keys("F3")
        top = editor.place("Author", "label")[1]
        for name, role in (("Hint*", "text"), ("Bounces", "spin button")):
            start = editor.place("Offer blockers", "label")[1]
            editor.hover(name, role)
            editor.turn_wheel(20)
            until(lambda: editor.place("Offer blockers", "label")[1] < start - 100, "the tab to scroll")
            editor.turn_wheel(4, WHEEL_UP)  # GTK spends the first ones on what the wheel overshot.
        assert editor.place("Author", "label")[1] < top and title().startswith("The Clearing")
        editor.hover("*", "slider")
        editor.turn_wheel(4, WHEEL_UP)
        assert editor.find("*", "slider").value == 1


tap.run(globals())
