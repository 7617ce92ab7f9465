"""Art layers on the canvas: hiding them, the views, painting where a layer lies, and free decorations."""
from xml.etree import ElementTree

import screen
import tap
from artwork import PLAYERS
from driver import Editor, elements, level_file, stays

ROOM = "........ ........ ........ ........ ........ ########"


def with_layer(folder, attributes="", inside="", rest=""):
    layers = f'<layers><layer name="Art" {attributes}>{inside}</layer></layers>'
    return level_file(folder / "a.level.xml", "blast", ROOM, rest + layers)


def choose_layer(editor, name):
    """A list forgets a press that outlasts a double click, which the driver makes very short."""
    editor.hover(name, "list item")
    editor.until(lambda: screen.click() or editor.settle() and editor.lookup("Art layer"), "the layer to be chosen")


def shown(editor):
    return screen.pixels(*editor.pixel((3, 2)), 24, 24)


def art_rows(path):
    return [(row.text or "").split() for row in ElementTree.parse(path).iterfind("layers/layer/row")]


def test_the_eye_hides_a_layer_only_while_editing(folder):
    path = with_layer(folder)
    with Editor(folder, path) as editor:
        editor.measure(8, 6)
        choose_layer(editor, "Art")
        editor.click("Hide While Editing")
        editor.drag((1, 1))
        editor.find("This layer is hidden")
        editor.save()
        assert elements(path, "layer") == [{"name": "Art", "hidden": "true"}]
        editor.click("Show", "push button")
        assert not editor.lookup("Drift right")
        editor.hover("Opacity", "label")
        editor.turn_wheel(3)
        editor.click("Shown in play", "check box")
        editor.save()
        assert elements(path, "layer") == [{"name": "Art", "visible": "false"}]
        editor.click("Bring Back Into Play")
        editor.save()
        assert elements(path, "layer") == [{"name": "Art"}]


def test_play_shows_a_layer_that_the_eye_hides(folder):
    pictures = '<pictures><picture name="pink" colours="#ff00ff"><row>0</row></picture></pictures>'
    path = with_layer(folder, 'depth="front"', '<decoration picture="pink" x="4" y="7" size="8"/>', PLAYERS + pictures)
    with Editor(folder, path) as editor:
        def is_pink():
            view = next(each for each in editor.widgets() if each.kind in ("QdCanvas", "QdBoard"))
            x, y, width, height = view.place()
            return 0xff00ff in screen.pixels(x, y + height * 3 // 5, width, 1)

        editor.until(is_pink, "the layer")
        choose_layer(editor, "Art")
        editor.click("Hide While Editing")
        editor.until(lambda: not is_pink(), "the layer to go")
        editor.act("playtest")
        editor.until(is_pink, "the layer in play")


def test_the_tools_work_where_a_shifted_and_repeating_layer_shows(folder):
    path = with_layer(folder, 'offset-y="1" repeat-x="true" every-x="3"', "<row>1</row>")
    with Editor(folder, path) as editor:
        editor.measure(8, 6)
        choose_layer(editor, "Art")
        editor.drag((6, 1), button=3)
        editor.drag((4, 2))
        editor.save()
        assert [row[:2] for row in art_rows(path)[:2]] == [["1"], [".", "1"]]


def test_a_layer_slides_as_the_view_pans_and_is_painted_under_the_pointer(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ("." * 90 + " ") * 6,
                      '<layers><layer name="Far" parallax-x="50"/></layers>')
    with Editor(folder, path) as editor:
        choose_layer(editor, "Far")
        editor.hover("Level canvas")
        with screen.holding("shift"):
            editor.turn_wheel(8)
        x, y, width, height = editor.place("Level canvas")
        spot = (x + width // 2, y + height // 2 + 8)

        def column():
            editor.point(*spot)
            return int(editor.find("Cell *").name.split()[1].rstrip(","))

        def around():
            editor.point(1365, 767)
            return screen.pixels(spot[0] - 16, spot[1] - 16, 32, 32)

        still = column()
        editor.keys("ctrl+shift+r")
        before = around()
        slid = column()
        # The view has moved by 8 times 60 pixels, less its margin, and a cell has 32.
        assert still - slid in (7, 8)
        editor.drag_pixels(spot)
        editor.until(lambda: around() != before, "the tile to show under the pointer")
        editor.save()
        assert [x for row in art_rows(path) for x, tile in enumerate(row) if tile != "."] == [slid]


def test_each_view_changes_the_canvas_and_is_remembered(folder):
    path = with_layer(folder, "", '<decoration picture="blast/crate" x="4" y="4" size="3"/>',
                      '<themes><theme name="night" darkness="80"/></themes>')
    path.write_text(path.read_text().replace("<settings ", '<settings theme="night" '))
    with Editor(folder, path) as editor:
        editor.measure(8, 6)
        editor.point(1365, 767)
        plain = shown(editor)
        for key in ("ctrl+shift+f", "ctrl+shift+x", "ctrl+shift+l"):
            editor.keys(key)
            editor.until(lambda: shown(editor) != plain, f"{key} to show")
            editor.keys(key)
            editor.until(lambda: shown(editor) == plain, f"{key} to end")
        editor.click("Light", "push button")
    with Editor(folder, path) as editor:
        assert ":checked" in editor.find("Light", "push button").states


def test_animations_play_unless_they_are_turned_off(folder):
    pixels = '<picture name="blink" frames="2" milliseconds="100" colours="#ff0000 #0000ff"><row>0</row><row>1</row></picture>'
    path = with_layer(folder, "", '<decoration picture="blink" x="4" y="4" size="3"/>', f"<pictures>{pixels}</pictures>")
    with Editor(folder, path) as editor:
        editor.measure(8, 6)
        first = shown(editor)
        stays(lambda: shown(editor) == first, "the stillness that the system asks for", 0.5)
    with Editor(folder, path, animations=True) as editor:
        editor.measure(8, 6)
        editor.until(lambda: shown(editor) != first, "the second frame")
        editor.until(lambda: shown(editor) == first, "the first frame again")
        editor.keys("ctrl+shift+k")
        stays(lambda: shown(editor) == first, "the first frame", 0.5)


def test_a_games_guides_keep_off_an_art_layer(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ROOM,
                      '<objects><hero x="1" y="4"/></objects><layers><layer name="Art"/></layers>')
    with Editor(folder, path) as editor:
        def guides_show():
            def picture():
                editor.point(*editor.pixel((3, 4)))
                return screen.pixels(*editor.pixel((0, 2)), 7 * editor.size, editor.size)
            before = picture()
            editor.keys("ctrl+shift+g")
            after = picture()
            editor.keys("ctrl+shift+g")
            return before != after

        editor.measure(8, 6)
        assert guides_show()
        choose_layer(editor, "Art")
        assert not guides_show()


def test_a_decoration_is_placed_and_changed_by_mouse_and_keys(folder):
    path = level_file(folder / "a.level.xml", "blast", ROOM)
    with Editor(folder, path) as editor:
        editor.measure(8, 6)
        editor.keys("d")
        editor.drag((2.03, 2.03))
        editor.drag((2.03, 2.03), (3.28, 3.03))
        editor.keys("Right", "bracketright", "x", "ctrl+d", "Page_Down")
        editor.find("No decoration of this layer lies under this one")
        editor.click("Flipped", "check box")
        editor.save()
        assert elements(path, "decoration") == [{"tile": "0", "x": "3.8125", "y": "4", "size": "1.25", "flip": "true"},
                                                {"tile": "0", "x": "5.0625", "y": "4", "size": "1.25", "flip": "false"}]
        editor.keys("g", "Delete", "shift+d")
        editor.click("blast/crate")
        editor.keys("Up", "Return")
        editor.save()
        assert [each.get("picture") for each in elements(path, "decoration")] == [None, "blast/crate"]


tap.run(globals())
