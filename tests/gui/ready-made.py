"""The ready-made pieces, taken from the palette."""
import tap
from driver import Editor, elements, level_file, rows

BLANK = "....... " * 5


def take(editor, name):
    editor.keys("ctrl+k")
    editor.type(name)
    editor.keys("Return")


def scripts(path):
    return [script["name"] for script in elements(path, "script")]


def test_a_piece_joins_the_level_only_when_it_is_placed(folder):
    path = level_file(folder / "toy.level.xml", "woods", BLANK)
    with Editor(folder, path) as editor:
        editor.measure(7, 5)
        take(editor, "mine")
        editor.find("Explodes a moment after a creature or a blast reaches it.", "label")
        take(editor, "lever")
        editor.drag((1, 1))
        editor.find("Lever at 1, 1")
        take(editor, "barrier")
        editor.drag((2, 2), (4, 2))
        editor.keys("ctrl+z")
        editor.drag((2, 3), (3, 3))
        editor.click("Recent: Lever")
        editor.drag((5, 1))
        editor.save()
        assert scripts(path) == ["piece-lever.woods", "piece-barrier.woods"]
        assert rows(path).split()[2:4] == [".......", "..II..."]
        assert [found["type"] for found in elements(path, "object")] == ["lever", "lever"]


def test_opening_a_piece_in_the_workshop_gives_the_level_its_script(folder):
    path = level_file(folder / "toy.level.xml", "clockwork", BLANK)
    with Editor(folder, path) as editor:
        take(editor, "barrier")
        editor.keys("period", "ctrl+e")
        editor.wait_gone("Search the Palette")
        assert ":checked" in editor.find("Cards").states
        editor.save()
        assert scripts(path) == ["piece-off-block.clock"]


tap.run(globals())
