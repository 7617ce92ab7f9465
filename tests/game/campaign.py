"""Clockwork's campaign, played from its stored runs."""
import json
import re
from xml.etree import ElementTree

import tap
from command import cli, lines

FOLDER = tap.SOURCE / "data/levels/clockwork"
PROJECT = FOLDER / "clockwork.project.xml"
LEVELS = sorted(FOLDER.glob("*.level.xml"))
MAIN = [level for level in LEVELS if level.name[0].isdigit()]
TICKS_A_SECOND = 60


def setting(level, name, default=None):
    return ElementTree.parse(level).find("settings").get(name, default)


def run(level, inputs, *options):
    played = cli("run", level, "--inputs", inputs, "--ticks", 30000, *options)
    assert played.stderr == "", level
    return lines(played)


def count_gears(level):
    """Of a level that stands alone, with its rooms. No shipped level has them in a prefab or a script."""
    return sum(row.text.count("o") for row in ElementTree.parse(level).iterfind(".//terrain/row"))


def test_the_map_has_three_worlds_of_ten_with_a_secret_each_and_extra_levels(folder):
    assert cli("check", PROJECT).stderr == ""
    entries = {entry.get("file"): entry for entry in ElementTree.parse(PROJECT).iterfind("levels/level")}
    assert set(entries) == {str(path.relative_to(FOLDER)) for path in FOLDER.rglob("*.level.xml")}
    worlds = [entries[level.name].get("world") for level in MAIN]
    assert [worlds.count(world) for world in dict.fromkeys(worlds)] == [10, 10, 10]
    assert {entry.get("world") for entry in entries.values() if entry.get("secret")} == set(worlds)
    assert sum(entry.get("unlock") == "gears" for entry in entries.values()) == 3
    assert sum(setting(level, "heroes") == "2" for level in LEVELS) == 5


def test_the_solutions_win_gold_and_last_25_minutes_in_all(folder):
    total = 0
    for level in LEVELS:
        inputs = re.findall(r"<input>(.*)</input>", level.read_text())
        (folder / "in").write_text("\n".join(inputs))
        result = run(level, folder / "in", "--record", folder / "run.replay.xml")[-1]["result"]
        assert lines(cli("replay", folder / "run.replay.xml"))[0]["result"] == result, level
        seconds = (result["ticks"] - int(inputs[0].split()[0])) / TICKS_A_SECOND
        gold, silver, bronze = (float(setting(level, medal)) for medal in ("gold", "silver", "bronze"))
        assert result["winners"] and seconds <= gold < silver < bronze, level
        total += seconds if level in MAIN else 0
    assert total >= 25 * 60


def test_each_level_has_a_run_that_takes_all_its_gears(folder):
    for level in LEVELS:
        inputs = tap.SOURCE / "tests/runs/clockwork" / level.name.replace(".level.xml", ".inputs")
        cli("format", level, "-o", folder / "whole.level.xml")
        result = run(folder / "whole.level.xml", inputs)[-1]["result"]
        assert result["winners"] and result["scores"][0] == count_gears(folder / "whole.level.xml"), level


def test_each_world_ends_with_a_boss_that_its_solution_beats(folder):
    for level, boss in zip(MAIN[9::10], ("jack", "mower", "cuckoo")):
        (folder / "in").write_text("\n".join(re.findall(r"<input>(.*)</input>", level.read_text())))
        played = cli("run", level, "--inputs", folder / "in", "--ticks", 30000, "--trace").stdout.splitlines()
        states = [each["state"] for line in played[:-1] for each in json.loads(line)["objects"] if each["type"] == boss]
        blows = sum(now == "struck" != before for before, now in zip(states, states[1:]))
        assert states[0] == "asleep" and blows == 5, (level, blows)


tap.run(globals())
