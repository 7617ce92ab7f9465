"""Rules stay right when what they rest on changes, and say what they leave out."""
from xml.etree import ElementTree

import tap
from artwork import sheet
from driver import Editor, elements, level_file

SHEET = '<sheets><sheet number="1" file="cave.png" tile-width="16" tile-height="16"/></sheets>'


def level_with_rules(folder, group, rows=".... .##. ####"):
    """Its sheet's first tile is clear, and the others are opaque."""
    (folder / "cave.png").write_bytes(sheet(6, 4, 16))
    return level_file(folder / "a.level.xml", "clockwork", rows,
                      f'{SHEET}<rulesets><ruleset name="rock"><key symbol="W" blocks="wall"/>{group}</ruleset></rulesets>'
                      '<layers><layer name="Rock" rules="rock" groups="Snow"/></layers>')


def test_a_layer_keeps_its_optional_group_when_that_is_renamed(folder):
    path = level_with_rules(folder, '<group name="Snow" use="chosen"><rule pattern="W" tiles="1:8"/></group>')
    with Editor(folder, path) as editor:
        editor.act("show-rules")
        editor.click("Snow", "list item")
        editor.click("Name", "text")
        editor.keys("ctrl+a", "BackSpace")
        editor.type("Thin ice")
        editor.save()
        assert elements(path, "group")[0]["name"] == elements(path, "layer")[0]["groups"] == "Thin ice"
        editor.act("undo")
        editor.save()
        assert elements(path, "group")[0]["name"] == elements(path, "layer")[0]["groups"] == "Snow"


def test_a_tile_that_is_no_longer_opaque_is_a_problem_with_a_remedy(folder):
    path = level_with_rules(folder, '<group><rule pattern="W" tiles="1:0 1:8" opaque="1:0 1:8" stop="false"/></group>')
    with Editor(folder, path) as editor:
        editor.find("The rule set “rock” lays nothing under*")
        editor.hover("The level needs a hero")
        editor.turn_wheel(5)
        editor.click("Update the Rules", "push button")
        editor.wait_gone("The rule set “rock” lays nothing under*")
        editor.save()
        assert elements(path, "rule")[0]["opaque"] == "1:8"


def test_dressing_says_when_it_leaves_slopes_out(folder):
    with Editor(folder, level_with_rules(folder, "", "..... ./#.. #####")) as editor:
        editor.act("dress-block")
        editor.find("This layout has no tiles for some of the level’s slopes*")
        editor.keys("End", "Up")
        editor.wait_gone("This layout has no tiles for some of the level’s slopes*")


def test_a_slope_is_dressed_in_one_tile(folder):
    path = level_with_rules(folder, "", "..... ./#.. #####")
    with Editor(folder, path) as editor:
        editor.keys("ctrl+k")
        editor.type("slope up")
        editor.wait_gone("Hero")
        editor.keys("Return")
        editor.act("dress-block")
        editor.find("The same tile in every cell*")
        editor.click("Tiles", "img")
        editor.keys(*["Right"] * 5, *["Down"] * 3, "alt+d")
        editor.save()
        assert [rule["tiles"] for rule in elements(path, "rule")] == ["1:23"]
        editor.click("Recent: Floor")
        editor.act("dress-block")
        editor.find("Dress")
        assert editor.lookup("This layout has no tiles for some of the level’s slopes*") is None


def test_a_block_is_dressed_for_the_level_even_while_a_prefab_is_open(folder):
    path = level_with_rules(folder, "")
    path.write_text(path.read_text().replace(
        "<sheets>", '<prefabs><prefab name="Post"><terrain><row>#</row></terrain></prefab></prefabs><sheets>'))
    with Editor(folder, path) as editor:
        editor.act("next-prefab")
        editor.act("edit-prefab")
        editor.find("Editing the prefab*")
        editor.act("dress-block")
        editor.click("Dress")
        editor.save()
        assert {layer.get("rules") for layer in ElementTree.parse(path).iterfind("layers/layer")} == {"rock", "Floor"}


tap.run(globals())
