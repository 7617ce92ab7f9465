"""What a level tells its player in the real windows: hints, speech and goals, with the player's own keys."""
import tap
from driver import Editor, Program, level_file
from pads import B, HOP, Padded
from screen import holding

LEVEL = """<level format="2" game="blast"><settings rounds="1"/>
<terrain><row>.G....</row><row>......</row><row>......</row></terrain>
<objects>
  <object type="player" seat="1" x="0" y="0"/>
  <object type="hint area" x="0" y="0" text="Walk with {right}, and {dance}."/>
  <object type="goal area" x="0" y="2" corner="5,0"/>
</objects>
<goals><goal kind="collect" amount="1" text="Take the &lt;b&gt;gem"/><goal kind="reach"/></goals>
<scripts><script name="own">block gem { symbol "G"; like empty; limb gem "common/star"
  on step { collect; signal taken; say "Now {down}, and no {bomb}!"; become empty } }</script></scripts>
</level>"""


def ticks(program):
    return [widget.name for widget in program.widgets() if widget.name in ("Goal met", "Goal not met yet")]


def test_one_player_is_told_the_goals_and_the_keys_and_wins(folder):
    (path := folder / "b.level.xml").write_text(LEVEL)
    with Program(folder, "quadrille", path) as game:
        game.find("Your goals:\nTake the <b>gem\nReach the flag", "alert")
        game.find("Walk with D, and {dance}.")
        game.find("0/1")
        assert ticks(game) == ["Goal not met yet"] * 2
        game.wait_gone("Your goals:*")
        with holding("d"):
            game.find("Now S, and no Space!", "alert")
        game.find("1/1")
        assert ticks(game) == ["Goal met", "Goal not met yet"]
        game.wait_gone("Walk with*")
        with holding("s"):
            game.find("Level cleared!")


def test_a_hint_names_the_players_own_key_and_then_their_gamepads_button(folder):
    (settings := folder / "home/.config/quadrille").mkdir(parents=True)
    (settings / "preferences.ini").write_text("[preferences]\nformat=1\nbindings={'key-1-action': uint32 53}\n")
    with Padded(folder, level_file(folder / "c.level.xml", "clockwork", ".... ####", HOP + "<hint>Press {jump}.</hint>")) as game:
        game.find("Press X.")
        game.say("plug", 0)
        game.press(0, B)
        game.find("Press A.")


def test_a_playtest_has_the_wires_on_and_says_why_it_was_lost(folder):
    (path := folder / "b.level.xml").write_text(LEVEL.replace("become empty", "lose"))
    with Editor(folder, path) as editor:
        editor.keys("F5")
        assert ":checked" in editor.find("Wires", "push button").states
        assert ":checked" not in editor.find("States", "push button").states
        editor.keys("ctrl+5", "ctrl+6")
        assert ":checked" in editor.find("States", "push button").states
        assert ":checked" not in editor.find("Wires", "push button").states
        with holding("d"):
            editor.find("Game over")
        editor.find("Now S, and no Space!", "label")


tap.run(globals())
