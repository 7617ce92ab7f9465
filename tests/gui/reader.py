"""A screen reader gets over AT-SPI the roles and names that the other suites get from the probe."""
from collections import Counter

import gi

import tap
from driver import Editor, Program, until
from widgets import CONTROLS

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402


def descendants(node):
    for i in range(node.get_child_count()):
        yield (child := node.get_child_at_index(i))
        yield from descendants(child)


def is_placeholder(widget):
    """GTK keeps the inside of a field from screen readers, which get the name of the field."""
    return widget.parent.kind == "GtkText"


def check_what_is_heard(program):
    def find_application():
        desktop = Atspi.get_desktop(0)
        applications = filter(None, map(desktop.get_child_at_index, range(desktop.get_child_count())))
        return next((each for each in applications if each.get_process_id() == program.pid), None)
    application = until(find_application, "the accessibility tree")
    application.set_cache_mask(Atspi.Cache.NONE)
    heard = Counter((node.get_role_name(), node.get_name()) for node in descendants(application))
    shown = Counter((widget.role, widget.name) for widget in program.widgets()
                    if widget.name and widget.role in CONTROLS | {"label"} and not is_placeholder(widget))
    assert len(shown) > 10 and not shown - heard, shown - heard


def test_the_game(folder):
    with Program(folder, "quadrille", GTK_A11Y="atspi") as game:
        game.find("0 of 13 levels won")
        check_what_is_heard(game)
        game.keys("alt+2", "Return")
        game.find("Game board")
        game.keys("Escape")
        game.find("Paused")
        check_what_is_heard(game)


def test_the_editor(folder):
    with Editor(folder, tap.SOURCE / "data/levels/blast/01-crossroads.level.xml", GTK_A11Y="atspi") as editor:
        editor.find("None found*")
        editor.keys("F3")
        check_what_is_heard(editor)


tap.run(globals())
