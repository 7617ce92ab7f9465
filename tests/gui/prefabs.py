"""Prefabs in the editor: made, placed, overridden, edited in place, detached and deleted."""
import tap
from driver import Editor, elements, level_file

FLOOR = "............ " * 3 + "#x.......... " + "............ " + "############"


def test_a_prefab_is_made_placed_overridden_edited_and_detached(folder):
    path = level_file(folder / "a.level.xml", "clockwork", FLOOR,
                      '<objects><object type="switch" x="0" y="2" opens="d"/><object type="door" x="1" y="2" id="d"/></objects>')
    with Editor(folder, path) as editor:
        editor.measure(12, 6)
        editor.keys("r")
        editor.drag((0, 2), (2, 3))
        editor.keys("ctrl+shift+b")
        editor.find("Name of the prefab")
        editor.type("gate")
        editor.keys("Return")
        editor.find("Instance of “gate”")
        editor.wait_keyboard()
        editor.keys("shift+b", "x")
        editor.drag((7, 2))
        editor.keys("v")
        editor.drag((8, 2))
        editor.click("Stays down", "check box")
        editor.find("1 override:*")

        editor.keys("ctrl+shift+o")
        editor.find("Editing the prefab “gate”")
        editor.measure(12, 6)
        editor.keys("e")
        editor.drag((7, 3))
        editor.save()
        assert [found["turn"] for found in elements(path, "instance") if "turn" in found] == ["flip-x"]
        assert elements(path, "override") == [{"object": "switch-1", "property": "latches", "value": "false"}]
        assert "<row>#..</row>" in path.read_text()
        editor.click("Finish Editing the Prefab")
        editor.wait_gone("Editing the prefab “gate”")

        editor.measure(12, 6)
        editor.keys("r")
        editor.drag((2, 2))
        editor.keys("ctrl+shift+d", "shift+b")
        editor.act("delete-prefab")
        editor.find("It is used in 1 place.*")
        editor.keys("Escape")
        editor.wait_keyboard()
        editor.save()
        assert len(elements(path, "instance")) == 1
        assert "<row>#...........</row>" in path.read_text()


tap.run(globals())
