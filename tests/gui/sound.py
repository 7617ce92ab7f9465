"""A level's own music and effects: chosen in the editor, and heard through SDL's disk driver."""
import array
import subprocess
import wave

import tap
from driver import Editor, Program, elements, level_file, until
from pads import HOP

RATE = 44100
LEFT, RIGHT = 0, 1


def write_wav(path, seconds, side):
    """A steady level on one side alone, which the built-in sounds never give."""
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(array.array("h", (20000, 0) if side == LEFT else (0, 20000)).tobytes() * int(seconds * RATE))
    return path


def speaker(folder):
    return {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(folder / "sound.raw")}


def heard(folder, seconds):
    """The last stretch of the output, as pairs."""
    path = folder / "sound.raw"
    data = path.read_bytes() if path.exists() else b""
    samples = array.array("f", data[:len(data) // 8 * 8][-8 * int(seconds * RATE):])
    return list(zip(samples[::2], samples[1::2]))


def wait_for_side(folder, side, seconds=0.1):
    until(lambda: any(pair[side] > pair[1 - side] + 0.02 for pair in heard(folder, seconds)), f"a sound on side {side}")


def wait_for_silence(folder):
    until(lambda: set(heard(folder, 0.1)) == {(0, 0)}, "silence")


def tab_to(editor, name):
    """Which also scrolls the panel to it."""
    editor.until(lambda: editor.keys("Tab") or any(
        widget.name == name and any(":focus" in part.states for part in (widget, *widget.descendants()))
        for widget in editor.widgets()), f"the focus on {name}")


def test_music_is_added_heard_playtested_and_saved(folder):
    (folder / "level").mkdir()
    path = level_file(folder / "level/a.level.xml", "clockwork", ".... ####", HOP)
    (folder / "fake.ogg").write_bytes(b"ID3\4" + bytes(100))
    with Editor(folder, path, **speaker(folder)) as editor:
        editor.act("add-sound")
        editor.choose_file("Add a Sound", folder / "fake.ogg")
        editor.until(lambda: any("MP3 format" in widget.name for widget in editor.widgets()), "the cause")
        editor.keys("Escape")
        editor.wait_title("a.level.xml")
        editor.act("add-sound")
        editor.choose_file("Add a Sound", write_wav(folder / "My song.wav", 9, LEFT))
        editor.act("show-sounds")
        editor.click("Listen to the Music")
        wait_for_side(folder, LEFT)
        editor.click("Stop the Music")
        wait_for_silence(folder)
        editor.act("playtest")
        wait_for_side(folder, LEFT)
        editor.act("stop")
        wait_for_silence(folder)
        editor.save()
        assert elements(path, "settings") == [{"music": "My song"}]
        assert (folder / "level/My song.wav").read_bytes() == (folder / "My song.wav").read_bytes()
        editor.act("show-sounds")
        editor.click("Music", "combo box")
        editor.click("Tin Garden Jig")
        editor.save()
        assert elements(path, "settings") == [{"music": "clockwork/garden"}]


def test_an_effect_is_replaced_heard_and_reset(folder):
    path = level_file(folder / "a.level.xml", "clockwork", ".... ####", HOP)
    with Editor(folder, path, **speaker(folder)) as editor:
        editor.act("show-sounds")
        tab_to(editor, "Replace “Jump”")
        editor.keys("space")
        editor.click("From a File…")
        editor.choose_file("Add a Sound", write_wav(folder / "boing.wav", 0.3, RIGHT))
        editor.find("Remove “boing”")
        editor.keys("shift+Tab", "space")
        wait_for_side(folder, RIGHT, 60)
        tab_to(editor, "Replace “Landing”")
        editor.keys("space")
        editor.click("boing", "menu item")
        editor.save()
        assert elements(path, "sound") == [{"name": "boing", "file": "boing.wav", "effects": "jump land"}]
        editor.click("Reset “Jump”")
        editor.save()
        assert elements(path, "sound")[0]["effects"] == "land"


def test_the_game_and_its_replays_play_a_levels_sounds(folder):
    write_wav(folder / "song.wav", 1, LEFT)
    write_wav(folder / "boing.wav", 0.3, RIGHT)
    path = level_file(folder / "a.level.xml", "clockwork", ".... ####", '<settings music="song"/>' + HOP + """<sounds>
        <sound name="song" file="song.wav"/><sound name="boing" file="boing.wav" effects="jump"/></sounds>""")
    with Program(folder, "quadrille", path, **speaker(folder)) as game:
        game.find("Game board")
        wait_for_side(folder, LEFT)
        game.keys("space")
        wait_for_side(folder, RIGHT, 60)
        game.keys("p")
        wait_for_silence(folder)
    (folder / "sound.raw").unlink()
    subprocess.run([tap.BUILD / "quadrille-cli", "run", path, "--ticks=600", "--record", folder / "a.replay.xml"],
                   check=True, stdout=subprocess.DEVNULL)
    with Program(folder, "quadrille", folder / "a.replay.xml", **speaker(folder)):
        wait_for_side(folder, LEFT, 60)


tap.run(globals())
