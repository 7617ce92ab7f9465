"""Every page in a made-up language, and the translator's and the designer's ways to translate."""
import re
import time
from xml.etree import ElementTree

import tap
import tour
from driver import Atspi, Editor, Program, descendants, level_file, pixels, until, xdotool

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "entry", "text", "slider", "spin button",
            "page tab", "menu item"}
# What is not ours to translate: names, the titles in the sample pack, file names, colours, and GTK's own words.
NAMES = re.compile(r"Quadrille|English|Deutsch|Two <small> rooms|Duel|Hop|\S+\.(xml|clock|tmx|png)|#[0-9a-f]{6}"
                   r"|^(Ctrl|Shift|Alt|Escape|Delete|Backspace|Page Up|Page Down|Home|Return|Close|Maximize|Minimize|\(None\)"
                   r"|No Results Found|Try a different search.)$")
# Some pages show a file's own words: a script, a map's layers, or the text to be translated.
QUOTED = (("workshop", "data/scripts/*.clock"), ("workshop", "data/levels/clockwork/08*"), ("import", "tests/samples/*.tmx"),
          ("translate", "data/levels/blast/09*"))


def words_quoted_at(stop):
    files = [file for part, pattern in QUOTED if part in stop for file in tap.SOURCE.glob(pattern)]
    return {word for file in files for word in re.findall("[A-Za-z]+", file.read_text())}


def english_in(text):
    while (shorter := re.sub(r"\[[^][]*\]", "", text)) != text:
        text = shorter
    return set(re.findall("[A-Za-z]{3,}", NAMES.sub("", text)))


def faults_of(program, quoted):
    window = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
    faults = {f"the size {window}"} if int(window["WIDTH"]) > 1366 or int(window["HEIGHT"]) > 768 else set()
    for widget in descendants(program.active_window()):
        role, name = widget.get_role_name(), widget.get_name()
        if role in CONTROLS and not program.spoken_name(widget) and widget.get_extents(Atspi.CoordType.WINDOW).width > 0:
            faults.add(f"a {role} with no name in {widget.get_parent().get_parent().get_name()!r}")
        if role in CONTROLS | {"label"} and not re.match("Gtk|Adw", name) and english_in(name) - quoted:
            faults.add(f"the {role} {name!r}")
    return faults


def take_the_tour(stops):
    faults = {}
    for program, stop in stops:
        quoted = words_quoted_at(stop)
        time.sleep(0.3)
        for fault in until(lambda: faults_of(program, quoted) | {""}, "the window to stay still") - {""}:
            faults.setdefault(fault, stop)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_the_game_is_translated_named_and_fits(folder):
    take_the_tour(tour.game(folder, QUADRILLE_LANGUAGE="pseudo"))


def test_the_editor_is_translated_named_and_fits(folder):
    take_the_tour(tour.editor(folder, QUADRILLE_LANGUAGE="pseudo"))


def test_right_to_left_mirrors_the_window_but_not_the_level(folder):
    path = level_file(folder / "a.level.xml", "blast", "###.... ###.... #......")
    pictures, places = [], []
    for language in ("en", "pseudo-rtl"):
        with Editor(folder, path, QUADRILLE_LANGUAGE=language) as editor:
            time.sleep(2)
            canvas = editor.find("Level canvas" if language == "en" else "\u200fלעןעל כאנןאס")
            x, y, width, height = editor.place(canvas)
            places.append(x)
            pictures.append([pixels(x + width // 2 + side * 160, y + height // 2, 1, 1)[0] for side in (-1, 1)])
    assert places[0] != places[1]
    for wall, lawn in pictures:
        assert wall & 255 > wall >> 8 & 255 and lawn & 255 < lawn >> 8 & 255, pictures


def test_a_translator_needs_no_compiler(folder):
    with Program(folder, "quadrille") as game:
        game.keys("ctrl+comma")
        game.click("Language", "label")
        game.click("Save…", "label")
        game.choose_file("Save the Template", template := folder / "quadrille.pot")
        text = until(lambda: template.exists() and template.read_text(), "the template")
        assert 'msgid "Tin mouse"' in text
        for english, japanese in (("My Levels", "自作レベル"), ("Crossroads", "十字路"), ("Player %d", "プレイヤー %s")):
            text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{japanese}"')
        (catalogue := folder / "ja.po").write_text(text)
        line = text.splitlines().index('msgstr "プレイヤー %s"') + 1
        for expected in (f"Line {line}: the translation must have the same*", "3 texts of*"):
            game.wait_title("Preferences")
            game.click("Choose…", "label")
            game.choose_file("Try a Translation", catalogue)
            game.find(expected)
            catalogue.write_text(text.replace("ー %s", "ー %d"))
            game.keys("Return")
        game.find("自作レベル")
        game.keys("alt+1")
        assert game.find("十字路") and game.find("プレイヤー 1")


def test_the_language_is_chosen_even_in_the_c_locale(folder):
    with Program(folder, "quadrille", LC_ALL="C") as game:
        game.keys("ctrl+comma")
        game.click("Language", "label")
        game.keys("Down", "space", "Down", "Down", "Return")
        game.click("Restart", "label")
        game.find("Meine Level")


def test_the_editor_restarts_with_its_levels(folder):
    with Editor(folder, level_file(folder / "open one.level.xml", "blast", "... ...")) as editor:
        editor.wait_title("open one")
        editor.keys("ctrl+comma")
        editor.click("Language", "label")
        editor.keys("Down", "space", "Down", "Down", "Return")
        editor.click("Restart", "label")
        editor.find("Speichern")
        editor.wait_title("open one")


def test_a_designer_translates_a_level(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ".... ####",
                      '<title>Hop</title><objects><object type="hero" x="0" y="0"/><object type="exit" x="3" y="0"/></objects>')
    with Editor(folder, path) as editor:
        editor.find("Level canvas")
        editor.command("translate the level")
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
