"""Every page in a made-up language: translated, named for screen readers, and no larger than the screen."""
import re

import tap
import tour
from screen import active_window
from widgets import CONTROLS

# What is not ours to translate: names, the titles in the sample pack, file names, colours, the names of the game's
# rule sets, and GTK's own words.
NAMES = re.compile(r"Quadrille|English|Deutsch|Two <small> rooms|Duel|Hop|\S+\.(xml|clock|tmx|png)|#[0-9a-f]{6}|^[a-z]+/[a-z-]+$"
                   r"|^(Ctrl|Shift|Alt|Escape|Delete|Backspace|Page Up|Page Down|Home|Return|Close|Maximize|Minimize|\(None\)"
                   r"|No Results Found|Try a different search.)$")
# Some pages show a file's own words: a script, a map's layers, or the text to be translated.
QUOTED = (("workshop", "data/scripts/*.clock"), ("workshop", "data/levels/clockwork/08*"), ("import", "tests/samples/*.tmx"),
          ("translate", "data/levels/blast/09*"), ("theme-", "data/themes/woods/1*"),
          ("theme-", "data/levels/woods/*.project.xml"), ("clockwork-show-", "data/levels/clockwork/08*"),
          ("clockwork-find-object", "data/levels/clockwork/08*"), ("rules", "data/themes/blast/1*"))


def words_quoted_at(stop):
    files = [file for part, pattern in QUOTED if part in stop for file in tap.SOURCE.glob(pattern)]
    return {word for file in files for word in re.findall("[A-Za-z]+", file.read_text())}


def english_in(text):
    while (shorter := re.sub(r"\[[^][]*\]", "", text)) != text:
        text = shorter
    return set(re.findall("[A-Za-z]{3,}", NAMES.sub("", text)))


def faults_of(program, quoted):
    program.wait_keyboard()
    program.settle()
    window = next(widget for widget in program.widgets(hidden_too=True) if widget.surface == active_window())
    faults = {f"the size {window.width} x {window.height}"} if window.width > 1366 or window.height > 768 else set()
    for widget in window.descendants():
        if widget.role in CONTROLS and not widget.spoken_name() and widget.width > 0:
            faults.add(f"a {widget.role} with no name in a {widget.parent.kind}")
        if widget.role in CONTROLS | {"label"} and english_in(widget.name) - quoted:
            faults.add(f"the {widget.role} {widget.name!r}")
    return faults


def take_the_tour(stops):
    faults = {}
    for program, stop in stops:
        for fault in faults_of(program, words_quoted_at(stop)):
            faults.setdefault(fault, stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_the_game_is_translated_named_and_fits(folder):
    take_the_tour(tour.game(folder, QUADRILLE_LANGUAGE="pseudo"))


def test_the_editor_is_translated_named_and_fits(folder):
    take_the_tour(tour.editor(folder, QUADRILLE_LANGUAGE="pseudo"))


tap.run(globals())
