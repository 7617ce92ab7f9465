"""The library, and pasting what the level has another version of."""
import tap
from driver import Editor, elements, rows, write_project

TOAD = '<scripts><script name="toad.clock">object toad { title("Toad"); limb skin "woods/rose" }</script></scripts>'
A_TOAD = '<objects><object type="toad" x="2" y="1"/></objects>'


def tough(hits):
    return f'<blocks><block symbol="t" name="tough" like="crumbling" hits="{hits}"/></blocks>'


def test_an_enemy_is_renamed_found_moved_and_replaced(folder):
    path = write_project(folder / "game", "clockwork", TOAD, (".... .... ####", ""), (".... .... ####", A_TOAD))
    second = path.parent / "levels/2.level.xml"
    with Editor(folder, path) as editor:
        editor.wait_title("Trial")
        editor.keys("ctrl+b")
        editor.find("Toad, Object · Shared by the whole project, 1 use")
        editor.type("toad")
        editor.keys("Return")
        editor.type("Frog")
        editor.keys("Return")
        editor.click("Move “Frog” to This Level")
        editor.find("This level now has its own “Frog”*")
        editor.keys("ctrl+z")
        editor.click("Room 2, An object at 2, 1")
        editor.find("Frog at 2, 1")
        editor.save()
        assert [each["type"] for each in elements(second, "object")] == ["frog"]

        editor.keys("ctrl+b")
        editor.find("Room 2, An object at 2, 1")
        editor.keys("alt+d")
        editor.find("It is used in 1 place*")
        editor.click("Delete", "label")
        editor.wait_gone("Frog, Object*")
        editor.keys("Escape")
        editor.save()
        assert elements(second, "object") == [] and elements(path, "script") == []


def test_a_stamped_or_pasted_block_that_differs_is_asked_about(folder):
    path = write_project(folder / "game", "woods", tough(5), ("t... ....", tough(2)), (".... ...t", ""))
    with Editor(folder, path) as editor:
        editor.measure(4, 2)
        editor.keys("ctrl+a", "ctrl+c")
        editor.act("keep-stamp")
        editor.click("2. Room 2*")
        editor.keys("ctrl+k")
        editor.type("tough")
        editor.click("Stamp of 4 × 2 cells")
        editor.click("Keep the Level’s", "label")
        editor.find("Remove This Stamp")
        editor.act("paste")
        editor.find("This comes with another version*")
        editor.click("Take the New", "label")
        editor.save()
        assert [each["hits"] for each in elements(path, "block")] == ["2"]
        assert rows(path.parent / "levels/2.level.xml").split()[0] == "t..."


tap.run(globals())
