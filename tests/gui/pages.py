"""Every page in a made-up language: translated, named for screen readers, and no larger than the screen."""
import re
import time

import tap
import tour
from driver import Atspi, descendants, until, xdotool

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "entry", "text", "slider", "spin button",
            "page tab", "menu item"}
# What is not ours to translate: names, the titles in the sample pack, file names, colours, and GTK's own words.
NAMES = re.compile(r"Quadrille|English|Deutsch|Two <small> rooms|Duel|Hop|\S+\.(xml|clock|tmx|png)|#[0-9a-f]{6}"
                   r"|^(Ctrl|Shift|Alt|Escape|Delete|Backspace|Page Up|Page Down|Home|Return|Close|Maximize|Minimize|\(None\)"
                   r"|No Results Found|Try a different search.)$")
# Some pages show a file's own words: a script, a map's layers, or the text to be translated.
QUOTED = (("workshop", "data/scripts/*.clock"), ("workshop", "data/levels/clockwork/08*"), ("import", "tests/samples/*.tmx"),
          ("translate", "data/levels/blast/09*"))


def words_quoted_at(stop):
    files = [file for part, pattern in QUOTED if part in stop for file in tap.SOURCE.glob(pattern)]
    return {word for file in files for word in re.findall("[A-Za-z]+", file.read_text())}


def english_in(text):
    while (shorter := re.sub(r"\[[^][]*\]", "", text)) != text:
        text = shorter
    return set(re.findall("[A-Za-z]{3,}", NAMES.sub("", text)))


def faults_of(program, quoted):
    window = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
    faults = {f"the size {window}"} if int(window["WIDTH"]) > 1366 or int(window["HEIGHT"]) > 768 else set()
    for widget in descendants(program.active_window()):
        role, name = widget.get_role_name(), widget.get_name()
        if role in CONTROLS and not program.spoken_name(widget) and widget.get_extents(Atspi.CoordType.WINDOW).width > 0:
            faults.add(f"a {role} with no name in {widget.get_parent().get_parent().get_name()!r}")
        if role in CONTROLS | {"label"} and not re.match("Gtk|Adw", name) and english_in(name) - quoted:
            faults.add(f"the {role} {name!r}")
    return faults


def take_the_tour(stops):
    faults = {}
    for program, stop in stops:
        quoted = words_quoted_at(stop)
        time.sleep(0.3)
        for fault in until(lambda: faults_of(program, quoted) | {""}, "the window to stay still") - {""}:
            faults.setdefault(fault, stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_the_game_is_translated_named_and_fits(folder):
    take_the_tour(tour.game(folder, QUADRILLE_LANGUAGE="pseudo"))


def test_the_editor_is_translated_named_and_fits(folder):
    take_the_tour(tour.editor(folder, QUADRILLE_LANGUAGE="pseudo"))


tap.run(globals())
