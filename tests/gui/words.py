"""The Goals tab, the hint field and the translation of phrases, in the real editor."""
import tap
from driver import Editor, Program, elements, level_file, until, write_project

ENDS = '<object type="hero" x="0" y="0"/><object type="exit" x="5" y="0"/>'
ROWS = "..oo.. ######"


def add_goal(editor, kind):
    editor.click("Add a Goal")
    editor.click(kind, "menu item")
    until(lambda: not editor.has_popover(), "the menu to close")


def test_goals_are_made_from_cards(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ROWS, f"<objects>{ENDS}</objects>")
    with Editor(folder, path) as editor:
        editor.measure(6, 2)
        editor.keys("shift+F7")
        editor.find("This level ends in the usual way*")
        editor.keys("Return")
        editor.click("Collect", "menu item")
        editor.find("The player is told: “Collect 2 gears”")
        editor.keys("shift+Tab", "shift+Tab", "ctrl+a")
        editor.type("3")
        editor.keys("Return")
        editor.find("A goal asks for collecting 3, but the level holds only 2")
        add_goal(editor, "Reach a place")
        editor.click("Place a Goal Area")
        editor.drag((4, 0))
        editor.keys("shift+F7")
        editor.find("Any goal area")
        editor.click("Delete the Goal")
        editor.wait_gone("How many")
        editor.click("Your own words")
        editor.type("Get <there>")
        editor.find("The player is told: “Get <there>”")
        editor.click("The goals alone win", "check box")
        editor.find("The level is won as soon as*")
        editor.save()
    assert elements(path, "goal") == [{"kind": "reach", "text": "Get <there>"}]
    assert elements(path, "settings")[0]["goals-win"] == "true" and elements(path, "object")[-1]["type"] == "goal area"


def test_the_ninth_goal_is_refused_and_classic_blast_has_no_goals(folder):
    full = level_file(folder / "w.level.xml", "woods", "....", "<goals>" + '<goal kind="defeat"/>' * 8 + "</goals>")
    with Editor(folder, full) as editor:
        editor.find("Level canvas")
        assert editor.place("Waves", "page tab")[0] < editor.place("Goals", "page tab")[0]
        editor.keys("shift+F7")
        editor.hover("Delete the Goal")
        editor.turn_wheel(30)
        add_goal(editor, "Survive")
        editor.find("The change was not made: a level can have no more than 8 goals*")
    with Editor(folder, level_file(folder / "b.level.xml", "blast", "....")) as editor:
        editor.find("History", "page tab")
        assert not editor.lookup("Goals", "page tab")


def test_a_designer_translates_phrases_and_reviews_one_that_changed(folder):
    own = (f'<objects>{ENDS}<object type="hint area" x="0" y="0" corner="5,1" text="Press {{jump}}"/></objects>'
           '<goals><goal kind="collect" amount="2" text="Hoard"/></goals><translations><translation xml:lang="de">'
           '<phrase source="Hoard" text="Horte"/></translation></translations>')
    project = write_project(folder, "clockwork", '<blocks><block symbol="m" name="moss" like="wall"/></blocks>', (ROWS, own))
    [path] = folder.rglob("*.level.xml")
    with Editor(folder, project) as editor:
        editor.find("Level canvas")
        editor.keys("shift+F7")
        editor.click("Your own words")
        editor.keys("End")
        editor.type(" it")
        editor.act("translate")
        editor.wait_title("Translate the Level")
        editor.find("To review: this was written for “Hoard”.")
        editor.click("Translation of “Press {jump}”")
        editor.type("Tippe {sprung}")
        editor.find("The translation has “{sprung}” where the original has “{jump}”")
        editor.keys("ctrl+a")
        editor.type("Tippe {jump}\t\t")
        editor.keys("space")
        editor.type("\tMoos")
        editor.find("Translated: 3 of 3")
        editor.keys("Escape")
        editor.save()
    assert elements(path, "phrase") == [{"source": "Hoard it", "text": "Horte"},
                                        {"source": "Press {jump}", "text": "Tippe {jump}"}]
    assert elements(project, "phrase") == [{"source": "moss", "text": "Moos"}]
    with Program(folder, "quadrille", path, LANGUAGE="de") as game:
        game.find("Tippe *")


tap.run(globals())
