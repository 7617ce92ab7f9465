"""Sheets in the editor: their grid, stamps and random tiles from them, animations, and pictures cut from them."""
import tap
from artwork import PLAYERS, png, sheet
from driver import Editor, elements, level_file, write_project

ROWS = " ".join(["." * 8] * 5)
SHEET = '<sheets><sheet number="1" file="cave.png" tile-width="16" tile-height="16"/></sheets>'
BLOCK = '<blocks><block symbol="q" name="Idol" like="wall"/></blocks>'


def level_with_a_sheet(folder, rest=""):
    (folder / "cave.png").write_bytes(sheet(6, 4, 16))
    return level_file(folder / "l.level.xml", "blast", ROWS,
                      f'{PLAYERS}{SHEET}<layers><layer name="Art"><row>1:8</row></layer></layers>{rest}')


def pick_the_painted_tile(editor):
    editor.keys("shift+t")
    wait_for_cursor(editor, "Tile 0, column 1, row 1, selected.")
    editor.measure(8, 5)
    editor.drag((0, 0), button=3)
    wait_for_cursor(editor, "Tile 8, column 3, row 2, selected.")


def wait_for_cursor(editor, description):
    editor.until(lambda: editor.find("Tiles", "img").description == description, description)


def fill_in(editor, name, text):
    x, y, _, height = editor.place(name, "spin button")
    editor.drag_pixels((x + 12, y + height // 2))
    editor.keys("ctrl+a")
    editor.type(text)


def test_a_sheet_is_added_with_its_guessed_grid_and_paints_at_once(folder):
    path = level_file(folder / "l.level.xml", "blast", ROWS, PLAYERS)
    (folder / "cave.png").write_bytes(sheet(6, 4, 16, margin=1, spacing=2))
    with Editor(folder, path) as editor:
        editor.click("Add a PNG Sheet…", "label")
        editor.choose_file("Add a Sheet", folder / "cave.png")
        editor.find("The picture is 108 × 72 pixels, which makes 6 × 4 tiles.")
        editor.type("200")
        editor.find("No whole tile of that size fits in the picture.")
        editor.click("Guess From the Picture")
        editor.click("Add")
        wait_for_cursor(editor, "Tile 1, column 2, row 1, selected.")
        editor.measure(8, 5)
        editor.drag((1, 2))
        editor.save()
        assert "<row>. 1:1</row>" in path.read_text()
        assert [elements(path, "sheet")[0][name] for name in ("tile-width", "margin", "spacing")] == ["16", "1", "2"]
        editor.click("Change the Sheet’s Grid…")
        editor.wait_title("The Grid of")
        editor.type("34")
        editor.find("The picture is 108 × 72 pixels, which makes 3 × 2 tiles.")
        editor.keys("Return")
        editor.save()
        assert elements(path, "sheet")[0]["tile-height"] == "34"


def test_a_damaged_sheet_is_refused_with_the_reason(folder):
    (folder / "torn.png").write_bytes(sheet(6, 4, 16)[:90])
    with Editor(folder, level_file(folder / "l.level.xml", "blast", ROWS, PLAYERS)) as editor:
        editor.act("add-sheet")
        editor.choose_file("Add a Sheet", folder / "torn.png")
        editor.find("The PNG file is cut short*")
        editor.keys("Escape")
        editor.wait_title("l.level.xml")


def test_a_lost_sheet_is_mended_by_adding_or_locating_it(folder):
    path = level_with_a_sheet(folder)
    (folder / "moved").mkdir()
    moved = (folder / "cave.png").rename(folder / "moved/cave.png")
    with Editor(folder, path) as editor:
        editor.find("The sheet “cave.png” is not in*")
        editor.act("add-sheet")
        editor.choose_file("Add a Sheet", moved)
        editor.wait_gone("The sheet “cave.png” is not in*")
        editor.keys("ctrl+z", "shift+t")
        editor.click("Locate the Sheet…")
        editor.choose_file("Locate “cave.png”", moved.rename(folder / "moved/cavern.png"))
        editor.wait_gone("Locate the Sheet…")
        editor.save()
        assert [(each["number"], each["file"]) for each in elements(path, "sheet")] == [("1", "cavern.png")]
        assert (folder / "cavern.png").exists()


def test_the_lost_files_of_a_project_are_located_from_the_problems_and_the_library(folder):
    pictures = '<pictures><picture name="idol" file="art/idol.png"/></pictures>'
    path = write_project(folder / "game", "blast", SHEET + pictures, (ROWS, PLAYERS))
    (folder / "cave.png").write_bytes(sheet(6, 4, 16))
    (folder / "idol.png").write_bytes(png(0xc80000))
    with Editor(folder, path) as editor:
        editor.click("Locate…")
        editor.choose_file("Locate “cave.png”", folder / "cave.png")
        editor.wait_gone("The sheet “cave.png” is not in*")
        editor.act("library")
        editor.wait_title("Library")
        editor.type("idol")
        editor.click("Locate Its Lost File…")
        editor.choose_file("Locate “art/idol.png”", folder / "idol.png")
        editor.wait_gone("Locate Its Lost File…")
        editor.keys("Escape")
        editor.save()
        assert (folder / "game/cave.png").exists() and (folder / "game/art/idol.png").exists()


def test_a_tall_sheet_grows_with_its_panel(folder):
    path = level_with_a_sheet(folder)
    (folder / "cave.png").write_bytes(sheet(10, 40, 16))
    with Editor(folder, path) as editor:
        editor.keys("shift+t", "ctrl+shift+t")
        x, y, width, _ = editor.place("Tiles", "img")
        editor.drag_pixels((x + width * 17 // 20, y + 24))
        wait_for_cursor(editor, "Tile 8, column 9, row 1, selected.")


def test_keys_and_the_mouse_select_a_stamp_or_weighted_random_tiles(folder):
    path = level_with_a_sheet(folder)
    with Editor(folder, path) as editor:
        pick_the_painted_tile(editor)
        editor.keys("shift+t", "shift+Right", "ctrl+Down", "ctrl+space")
        wait_for_cursor(editor, "Tile 15, column 4, row 3, selected. 3 tiles are selected.")
        editor.drag((1, 1))
        x, y, width, _ = editor.place("Tiles", "img")
        editor.drag_pixels((x + width * 3 // 12, y + 8), (x + width * 5 // 12, y + 8))
        editor.keys("shift+r")
        editor.click("Weights of the Tiles")
        fill_in(editor, "Weight of tile 2", "1000")
        editor.find("100%")
        editor.keys("Escape")
        editor.wait_gone("100%")
        editor.drag((0, 4), (3, 4))
        editor.save()
        for row in (". 1:8 1:9", ". . 1:15", "1:2 1:2 1:2 1:2"):
            assert f"<row>{row}</row>" in path.read_text(), path.read_text()


def test_a_tile_is_animated_from_the_selection_and_its_frames_are_edited(folder):
    path = level_with_a_sheet(folder)
    with Editor(folder, path) as editor:
        pick_the_painted_tile(editor)
        editor.keys("shift+t", "shift+End")
        editor.click("Animate the Tile…")
        editor.find("4 frames play in 600 milliseconds.")
        editor.click("Remove Frame 2")
        fill_in(editor, "Milliseconds of frame 3", "40")
        editor.click("Move Frame 3 Earlier")
        editor.click("Apply")
        wait_for_cursor(editor, "Tile 8, column 3, row 2, selected.")
        editor.save()
        assert elements(path, "animation") == [{"tile": "8", "frames": "8 11 10", "milliseconds": "150 40 150"}]
        editor.act("animate-tile")
        editor.click("Remove the Animation")
        editor.save()
        assert not elements(path, "animation")


def test_a_block_takes_frames_from_a_sheet_and_the_picture_is_renamed_and_resized(folder):
    path = level_with_a_sheet(folder, BLOCK)
    with Editor(folder, path) as editor:
        editor.click("Idol")
        editor.click("Picture", "push button")
        editor.click("From a Sheet…")
        editor.wait_title("Make a Picture")
        editor.keys("Right", "shift+Right", "shift+Down")
        editor.find("“cave” will have 1 frame.")
        fill_in(editor, "Width of a frame", "1")
        editor.click("Play the frames", "check box")
        editor.click("Make the Picture")
        editor.save()
        assert elements(path, "picture") == [
            {"name": "cave", "size": "2", "tiles": "1:1 1:2", "across": "1", "down": "2", "milliseconds": "150"}]
        editor.click("Picture", "push button")
        editor.click("Rename or Resize")
        editor.click("Name of the picture")
        editor.keys("ctrl+a")
        editor.type("idol")
        editor.keys("Return")
        editor.find("idol:2")
        fill_in(editor, "Size", "8")
        editor.keys("Return", "Escape")
        editor.save()
        assert elements(path, "block")[0]["picture"] == "idol" and elements(path, "picture")[0]["size"] == "8"


tap.run(globals())
