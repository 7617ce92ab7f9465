"""Right-to-left text, and the translator's and the designer's ways to translate."""
from xml.etree import ElementTree

import tap
from driver import Editor, Program, level_file, until
from screen import pixels


def test_right_to_left_mirrors_the_window_but_not_the_level(folder):
    path = level_file(folder / "a.level.xml", "blast", "###.... ###.... #......")
    pictures, places = [], []
    for language in ("en", "pseudo-rtl"):
        with Editor(folder, path, QUADRILLE_LANGUAGE=language) as editor:
            x, y, width, height = editor.place("Level canvas" if language == "en" else "\u200fלעןעל כאנןאס")
            places.append(x)
            pictures.append([pixels(x + width // 2 + side * 160, y + height // 2, 1, 1)[0] for side in (-1, 1)])
    assert places[0] != places[1]
    for wall, lawn in pictures:
        assert wall & 255 > wall >> 8 & 255 and lawn & 255 < lawn >> 8 & 255, pictures


def open_language_page(program):
    # GTK installs a window's shortcuts only once it is idle.
    program.find("Main Menu")
    program.keys("ctrl+comma")
    program.wait_title("Preferences")
    program.find("Appearance")
    # The window's first focus is not always on its tabs.
    program.click("Language", "page tab")
    program.find("Try a Translation")


def restart_in_german(program):
    open_language_page(program)
    program.until(lambda: program.keys("Tab") or ":focus" in program.find("Language*", "combo box").states, "the language’s row")
    program.keys("space")
    program.find("Deutsch")
    program.keys("Down", "Down", "Return")
    program.click("Restart", "label")


def test_a_translator_needs_no_compiler(folder):
    with Program(folder, "quadrille") as game:
        open_language_page(game)
        game.click("Save…", "label")
        game.choose_file("Save the Template", template := folder / "quadrille.pot")
        text = until(lambda: template.exists() and template.read_text(), "the template")
        assert 'msgid "Tin mouse"' in text
        for english, japanese in (("My Levels", "自作レベル"), ("Crossroads", "十字路"), ("Player %d", "プレイヤー %s"),
                                  ("Style", "<b>明 & 暗")):
            text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{japanese}"')
        (catalogue := folder / "ja.po").write_text(text)
        line = text.splitlines().index('msgstr "プレイヤー %s"') + 1
        for expected in (f"Line {line}: the translation must have the same*", "4 texts of*"):
            game.wait_title("Preferences")
            game.click("Choose…", "label")
            game.choose_file("Try a Translation", catalogue)
            game.find(expected)
            catalogue.write_text(text.replace("ー %s", "ー %d"))
            game.keys("Return")
        game.find("自作レベル")
        game.keys("alt+1")
        assert game.find("十字路") and game.find("プレイヤー 1")
        game.keys("ctrl+comma")
        game.find("<b>明 & 暗")


def test_the_language_is_chosen_even_in_the_c_locale(folder):
    with Program(folder, "quadrille", LC_ALL="C") as game:
        restart_in_german(game)
        game.find("Meine Level")


def test_the_editor_restarts_with_its_levels(folder):
    with Editor(folder, level_file(folder / "open one.level.xml", "blast", "... ...")) as editor:
        editor.wait_title("open one")
        restart_in_german(editor)
        editor.find("Speichern")
        editor.wait_title("open one")


def test_a_designer_translates_a_level(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ".... ####",
                      '<title>Hop</title><objects><object type="hero" x="0" y="0"/><object type="exit" x="3" y="0"/></objects>')
    with Editor(folder, path) as editor:
        editor.find("Level canvas")
        editor.act("translate")
        editor.wait_title("Translate the Level")
        editor.keys("Tab")
        editor.type("fr\tSaute\t\tVers la porte !")
        editor.keys("Escape")
        editor.save()
    language = "{http://www.w3.org/XML/1998/namespace}lang"
    texts = [(text.tag, text.get(language), text.text) for text in ElementTree.parse(path).getroot()
             if text.tag in ("title", "hint")]
    assert texts == [("title", None, "Hop"), ("title", "fr", "Saute"), ("hint", "fr", "Vers la porte !")]
    with Program(folder, "quadrille", path, LANGUAGE="fr") as game:
        game.wait_title("Saute")
        game.find("Vers la porte !")


tap.run(globals())
