"""No file of a stranger's keeps a window from answering."""
import base64

import tap
from artwork import ENDLESS, level_with_pictures, level_with_sheets, png, svg
from driver import Editor, Program, level_file, until
from screen import pixels

PACKS = "home/.local/share/quadrille/packs"


def test_a_pack_of_endless_pictures_and_texts_plays_and_can_be_removed(folder):
    level = level_with_pictures(folder / "l.xml", {"p.svg": svg(ENDLESS)}).read_text()
    level = level.replace("<blocks>", f"<title>Endless {'word ' * 20000}</title><blocks>")
    entry = f'<entry>{level}<file name="p.svg">{base64.b64encode(svg(ENDLESS)).decode()}</file></entry>'
    (pack := folder / "gift.pack.xml").write_text(f'<pack format="1"><title>Gift {"word " * 20000}</title>{entry}</pack>')
    with Program(folder, "quadrille", pack) as game:
        assert len(game.find("Endless word*", "push button").name) < 200
        game.click("Endless word*", "push button")
        game.find("Game board")
    with Program(folder, "quadrille") as game:
        game.find("Continue")
        game.click("Gift word*", "push button")
        game.click("Remove Pack", "label")
        game.click("Remove", "label")
        until(lambda: not list((folder / PACKS).rglob("*.xml")), "the pack to go")


def test_the_editor_names_an_endless_picture_and_edits_on(folder):
    with Editor(folder, level_with_pictures(folder / "l.xml", {"p.svg": svg(ENDLESS)})) as editor:
        editor.measure(4, 1)
        editor.drag((2, 0))
        editor.save()
        editor.find("Drawing “p.svg” takes more than the limit*")


def test_texts_too_long_to_edit_are_saved_whole(folder):
    long = "word " * 40000 + "end"
    path = level_with_pictures(folder / "l.xml", {"p.png": png(1)})
    path.write_text(path.read_text().replace("<blocks>", f"<title>{long}</title><hint>{long}</hint><blocks>"))
    with Editor(folder, path) as editor:
        editor.keys("F3")
        editor.measure(4, 1)
        editor.drag((2, 0))
        editor.save()
        assert f"<title>{long}</title>" in path.read_text() and f"<hint>{long}</hint>" in path.read_text()


def test_a_name_too_long_to_edit_cannot_be_typed_over(folder):
    own = f'<blocks><block symbol="q" name="{"long" * 3000}" like="wall"/></blocks>'
    with Editor(folder, level_file(folder / "b.level.xml", "blast", "..... ..q.. .....", own)) as editor:
        editor.measure(5, 3)
        editor.drag((2, 1), button=3)
        editor.find("Delete This Block")
        names = [widget for widget in editor.widgets() if "too-long" in widget.states]
        assert len(names) == 1 and ":sensitive" not in names[0].states, names


def test_a_large_sheet_shows_once_it_is_decoded_and_too_many_are_named(folder):
    with Editor(folder, level_with_sheets(folder / "l.xml", {f"s{i}.png": png(0xff0000 + i, 8192) for i in range(3)})) as editor:
        editor.measure(4, 1)
        editor.find("With “s1.png”, the level’s sheets and pictures are over the limit*")
        until(lambda: pixels(*editor.pixel((0, 0)), 1, 1) == [0xff0000], "the sheet to show")


tap.run(globals())
