"""Follows docs/special-blocks.md step by step, and works the Cards tab."""
import json
import subprocess
from xml.etree import ElementTree

import tap
from driver import WHEEL_DOWN, WHEEL_UP, Editor, elements, level_file, rows

DOORS = (4, 1), (6, 1), (8, 1)


def play(path, inputs, ticks):
    (file := path.with_suffix(".txt")).write_text(inputs)
    run = subprocess.run([tap.BUILD / "quadrille-cli", "run", path, "--inputs", file, "--ticks", str(ticks), "--trace"],
                         capture_output=True, text=True, check=True)
    return [line for line in map(json.loads, run.stdout.splitlines()) if "over" in line and "tick" in line][:ticks]


def script(path):
    return ElementTree.parse(path).find("scripts/script").text.strip()


def enter(editor, *answers):
    for answer in answers:
        editor.type(answer)
        editor.keys("Return")


def click_row(editor, name, role="list item"):
    """Turns the wheel until it is in view."""
    def is_in_view():
        row = scroller = editor.find(name, role)
        while scroller.kind != "GtkScrolledWindow":
            scroller = scroller.parent
        if scroller.y <= row.y <= scroller.y + scroller.height - row.height:
            return True
        x, y, width, height = scroller.place()
        editor.point(x + width // 2, y + height // 2)
        editor.turn_wheel(2, WHEEL_UP if row.y < scroller.y else WHEEL_DOWN)
    editor.until(is_in_view, f"{name!r} to come into view")
    editor.click(name, role)


def take(editor, name):
    editor.keys("ctrl+k")
    enter(editor, name)


def design_from_floor(editor, name):
    click_row(editor, "Floor", "push button")
    editor.click("Design a Block Like This", "push button")
    editor.type(name)
    editor.click("Add Behaviour", "push button")
    editor.click("Add a Card", "push button")
    click_row(editor, "When someone steps on it")


def place(editor, cell):
    editor.click("Place It", "label")
    editor.measure(15, 13)
    editor.drag(cell)


def make_the_keg(editor):
    take(editor, "crate")
    editor.keys("ctrl+alt+b")
    editor.type("Keg")
    editor.keys("Return", "ctrl+e", "Return")
    editor.find("What should it do?")
    enter(editor, "fire", "explode", "3")
    editor.find("Explode, with a range of 3 cells")
    editor.keys("ctrl+p", *["Left"] * 13, *["Up"] * 9)
    editor.find("Cell 1, 3")
    editor.keys("Return")


def make_the_plate(editor):
    design_from_floor(editor, "Button")
    click_row(editor, "Power its wires for 5 seconds")
    editor.find("It needs wires.*")
    place(editor, (2, 1))
    click_row(editor, "Barrier", "push button")
    for door in DOORS:
        editor.drag(door)
    editor.click("Draw Wires")
    for door in DOORS:
        editor.drag((2, 1), door)


def make_the_mushroom(editor):
    design_from_floor(editor, "Mushroom")
    click_row(editor, "Heal whoever set it off*")
    editor.click("Add an Action", "push button")
    click_row(editor, "Disappear")
    place(editor, (1, 2))


def test_the_tutorial_makes_three_blocks_that_work(folder):
    path = folder / "first.level.xml"
    with Editor(folder) as editor:
        editor.keys("ctrl+n")
        editor.wait_title("New Level")
        editor.keys("Return")
        editor.measure(15, 13)
        make_the_keg(editor)
        make_the_plate(editor)
        make_the_mushroom(editor)
        editor.keys("F5")
        editor.until(lambda: any(", tick " in widget.name for widget in editor.widgets()), "the playtest")
        editor.keys("Escape", "ctrl+s")
        editor.choose_file("Save", path)
        editor.wait_title("first")
    assert {"Keg", "Button", "Mushroom"} <= {block.get("name") for block in elements(path, "block")}
    ticks = play(path, "0 1 east\n4 1 stop\n", 500)
    doors = ["".join(tick["board"][y][x] for x, y in DOORS) for tick in ticks]
    assert set(doors) == {"###", "..."} and doors[0] == doors[-1] == "###" and doors.count("...") == 5 * 60, (rows(path), doors)
    ticks = play(path, "0 1 south\n60 1 bomb\n", 400)
    assert ticks[59]["players"][0]["lives"] == ticks[0]["players"][0]["lives"] + 1
    # Only the keg's fire goes round the corner.
    assert any([2, 3] in tick["fire"] or tick["board"][3][2] == "*" for tick in ticks)


def test_a_mushroom_heals_only_the_hero_of_woods(folder):
    path = level_file(folder / "w.level.xml", "woods", "....... ....... .......")
    with Editor(folder, path) as editor:
        take(editor, "grass")
        editor.keys("ctrl+alt+b")
        editor.type("Toadstool")
        editor.keys("Return", "ctrl+e", "Return")
        enter(editor, "step", "heal")
        editor.keys("Tab", "Tab")
        enter(editor, "disappear")
        editor.keys("Tab", "Tab")
        enter(editor, "hero")
        editor.save()
    assert "on step [other is hero] { heal; remove }" in script(path), script(path)


LAMP = """object lamp {
  // Glows.
  on step { sound click; x = x + abs(y) }
  on step { explode 2 }
}"""


def test_cards_and_the_script_edit_each_other(folder):
    path = level_file(folder / "c.level.xml", "clockwork", "....... ....... #######",
                      f'<scripts><script name="a">{LAMP}</script></scripts>')
    with Editor(folder, path) as editor:
        take(editor, "lamp")
        editor.keys("ctrl+e", "F8")
        editor.find("Glows.")
        editor.click("Range: 2 cells", "push button")
        enter(editor, "12")
        assert editor.has_popover() and not editor.lookup("Range: 12*") and editor.lookup("“Range” must be*")
        editor.keys("ctrl+a")
        enter(editor, "4")
        editor.keys("Delete")
        editor.wait_gone("Range: 4 cells")
        editor.keys("ctrl+z")
        editor.find("This card never happens*")
        editor.click("Do Both", "push button")
        editor.wait_gone("This card never happens*")
        editor.click("Change, move or delete “x = x + abs(y)”")
        click_row(editor, "Move Down")
        editor.keys("alt+Up", "alt+Up")
        editor.click("Add an Action", "push button")
        enter(editor, "state", "Lit")
        editor.find("lit")
        editor.find("idle (now)")
        editor.click("Change, move or delete “In the state lit”")
        enter(editor, "delete")
        editor.find("A card still uses this*")
        editor.click("Change, move or delete “In the state lit”")
        enter(editor, "script")
        editor.keys("End", "Left")
        editor.type("on after 3 -> ")
        editor.keys("F8")
        editor.find("The cards come back*")
        editor.keys("F4")
        editor.type("idle ")
        editor.keys("F8")
        editor.find("After 3 seconds")
        editor.save()
    assert script(path) == """object lamp {
  // Glows.
  on step -> lit {
    x = x + abs(y); sound click
    explode 4
  }
  state idle { }
  state lit { on after 3 -> idle }
}""", script(path)


tap.run(globals())
