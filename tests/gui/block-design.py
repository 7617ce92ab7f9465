"""The one way to make a block, and the workshop in Blast and Woods."""
from xml.etree import ElementTree

import tap
from driver import Editor, elements, level_file, rows

ROWS = "....... ....... ......."


def party_level(path, rest=""):
    level_file(path, "blast", ROWS, rest)
    path.write_text(path.read_text().replace("classic", "party").replace('format="1"', 'format="2"'))
    return path


def scripts(path):
    return {script.get("name"): script.text for script in ElementTree.parse(path).iter("script")}


def test_a_block_goes_from_its_name_to_its_behaviour_and_stays_one_thing(folder):
    path = party_level(folder / "b.level.xml")
    with Editor(folder, path) as editor:
        editor.click("Crate", "push button")
        editor.click("Design a Block Like This", "push button")
        editor.type("Barrel")
        editor.find("Barrel", "push button")
        editor.click("Add Behaviour", "push button")
        editor.find("Test room")
        editor.keys("ctrl+z")
        editor.find("It does what the block*")
        editor.keys("ctrl+shift+z", "F4", "ctrl+End", "Left")
        editor.type("on signal red -> hot; state hot { on powered -> cold }; state cold { } ")
        editor.click("Send “red”", "push button")
        editor.find("hot (now)")
        editor.click("Power")
        editor.find("rest (now)")
        editor.click("Power")
        editor.click("Send “red”", "push button")
        editor.find("hot (now)")
        editor.click("Power")
        editor.find("cold (now)")
        editor.keys("ctrl+p")
        editor.measure(7, 3)
        editor.drag((3, 1))
        editor.click("Name", "text")
        editor.keys("ctrl+a")
        editor.type("Keg")
        editor.save()
        block, = elements(path, "block")
        assert (block["name"], block["like"]) == ("Keg", "keg") and rows(path).split()[1][3] == block["symbol"]
        assert list(scripts(path)) == ["keg.blast"] and "on signal red" in scripts(path)["keg.blast"]
        editor.act("delete-block")
        editor.click("Replace and Delete", "label")
        editor.save()
    assert rows(path).split()[1] == "...x..." and not scripts(path)


def test_the_workshop_leads_from_a_native_block_into_the_route_by_keyboard(folder):
    path = level_file(folder / "w.level.xml", "woods", ROWS)
    with Editor(folder, path) as editor:
        editor.click("Mud", "push button")
        editor.keys("ctrl+e", "Return")
        editor.find("Add Behaviour", "push button")
        editor.type("Bog")
        editor.keys("Return", "ctrl+e", "Return")
        editor.find("What should it do?")
        editor.keys("ctrl+shift+n")
        editor.wait_title("New Character")
        editor.type("Bun")
        editor.keys("Return")
        editor.find("Pixel canvas")
        editor.keys("ctrl+shift+n")
        editor.wait_title("New Character")
        editor.type("Fen")
        editor.click("Start from", "combo box")
        editor.keys("Down", "Down", "Down", "Return", "alt+r")
        editor.find("Edit Behaviour", "push button")
        editor.type("Marsh")
        editor.save()
    assert list(scripts(path)) == ["bog.woods", "bun.woods", "marsh.woods"], scripts(path)
    assert "like mud" in scripts(path)["marsh.woods"]


def test_a_clockwork_spring_keeps_its_script_and_the_debugger_calls_it_by_its_name(folder):
    cast = '<objects><object type="hero" x="0" y="1"/><object type="exit" x="6" y="1"/></objects>'
    path = level_file(folder / "c.level.xml", "clockwork", "....... ....... #######", cast)
    with Editor(folder, path) as editor:
        editor.act("search-palette")
        editor.type("Spring")
        editor.keys("Return")
        editor.act("new-block")
        editor.type("Big Bounce")
        editor.click("Add Behaviour", "push button")
        editor.find("sprung")
        editor.click("Values")
        editor.find("x, y")
        assert not editor.lookup("big-bounce")
        editor.keys("ctrl+p")
        editor.save()
    assert "other.vy = -power" in scripts(path)["big-bounce.clock"]


def test_classic_rules_say_that_behaviour_needs_party_rules(folder):
    with Editor(folder, level_file(folder / "b.level.xml", "blast", ROWS)) as editor:
        editor.act("new-block")
        editor.find("Scripted blocks and objects, wires and goals need party rules*")
        assert not editor.lookup("Add Behaviour")


tap.run(globals())
