"""Choosing a theme, making one, and skins."""
import tap
from driver import Editor, elements, level_file, write_project

MOSS = '<pictures><picture name="moss" colours="#00aa00"><row>00</row></picture></pictures>'


def test_a_project_takes_a_theme_and_a_level_leaves_it(folder):
    path = write_project(folder / "game", "blast", "", ("#..#", ""), ("#..#", ""))
    with Editor(folder, path) as editor:
        editor.act("show-level")
        editor.click("Lawn")
        editor.keys("Right")
        editor.click("Use for Every Level", "label")
        editor.find("The project chooses this theme.")
        editor.click("Foundry")
        editor.save()
        assert elements(path, "settings")[0]["theme"] == "frost"
        assert elements(path.parent / "levels/1.level.xml", "settings")[0]["theme"] == "foundry"
        editor.click("Use the Project’s Theme", "label")
        editor.find("The project chooses this theme.")


def test_a_built_in_block_takes_a_skin_and_gives_it_up(folder):
    path = level_file(folder / "a.level.xml", "blast", "#..#", MOSS)
    with Editor(folder, path) as editor:
        editor.click("Skin “Wall” with a picture")
        editor.click("moss")
        editor.find("In the theme “Lawn copy”")
        editor.save()
        assert {"block": "wall", "picture": "moss"} in elements(path, "skin")
        editor.click("Remove the skin of “Wall”")
        editor.save()
        assert {"block": "wall", "picture": "moss"} not in elements(path, "skin")


def test_a_selected_character_takes_a_skin_that_is_searched_for(folder):
    hero = '<objects><object type="hero" x="1" y="1"/></objects>'
    path = level_file(folder / "a.level.xml", "clockwork", ".... .... ####", MOSS + hero)
    with Editor(folder, path) as editor:
        editor.keys("ctrl+f")
        editor.type("hero")
        editor.keys("Return")
        editor.click("Skin “Hero” with a picture")
        editor.wait_title("Choose a Picture")
        editor.type("stag south")
        editor.wait_gone("moss")
        editor.keys("Return")
        editor.save()
        assert {"drawing": "clockwork/hero-body", "picture": "woods/stag-south-1"} in elements(path, "skin")


def test_a_theme_is_made_with_a_backdrop_and_a_lamp(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ".... .... ####", MOSS)
    with Editor(folder, path) as editor:
        editor.act("edit-theme")
        editor.until(lambda: ":focus" in editor.find("Backdrop", "page tab").states, "the focus on the first page")
        editor.click("Theme", "push button")
        editor.click("New Theme")
        editor.click("Add a Picture…", "label")
        editor.click("moss")
        editor.find("Parallax across")
        editor.click("Light", "page tab")
        x, y, _, height = editor.place("Darkness", "spin button")
        editor.point(x + 12, y + height // 2)
        editor.click_here()
        editor.keys("ctrl+a")
        editor.type("70")
        editor.keys("Return")
        editor.find("Radius")
        editor.click("Theme", "push button")
        editor.click("Rename…")
        editor.wait_title("Rename the Theme")
        editor.type("Den")
        editor.keys("Return")
        editor.find("Den")
        editor.keys("Escape")
        editor.save()
        assert elements(path, "theme") == [{"name": "Den", "darkness": "70"}]
        assert elements(path, "settings")[0]["theme"] == "Den"
        assert elements(path, "layer")[0]["every-x"] == "6" and elements(path, "lamp")[0]["object"] == "hero"


def test_a_new_project_and_its_new_level_take_the_chosen_themes(folder):
    with Editor(folder) as editor:
        editor.click("New Project…", "label")
        editor.click("Theme", "combo box")
        editor.keys("Down", "Return", "alt+r")
        editor.act("generate-level")
        editor.click("Theme", "combo box")
        editor.keys("Down", "Down", "Return", "alt+r", "ctrl+s")
        editor.choose_file("Save the Project", folder / "p.project.xml")
        editor.wait_title("My Game")
        assert elements(folder / "p/p.project.xml", "settings")[0]["theme"] == "frost"
        themes = [each.get("theme") for path in (folder / "p/levels").iterdir() for each in elements(path, "settings")]
        assert list(filter(None, themes)) == ["foundry"]


tap.run(globals())
