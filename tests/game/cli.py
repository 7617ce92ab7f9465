"""quadrille-cli, as another program would use it."""
import json
import math
import os
import re
import struct
import subprocess

import tap
from command import CLI, LEVELS, SAMPLE, cli, lines


def test_shipped_levels_are_clean_canonical_and_valid(folder):
    assert len(LEVELS) >= 3
    assert cli("check", *LEVELS).stderr == ""
    for level in LEVELS:
        assert cli("format", level).stdout == level.read_text()
        if "<solution" in level.read_text():
            assert lines(cli("replay", level))[0]["result"]["winners"][0] == 1
        else:
            assert lines(cli("run", level))[0]["result"]["over"]
    subprocess.run(["xmllint", "--noout", "--relaxng", tap.SOURCE / "data/schema/level.rng", *LEVELS,
                    *(tap.SOURCE / "data/themes").glob("*/*.level.xml")],
                   check=True, capture_output=True)


def test_analyse_speaks_json_in_any_language_and_draws_its_maps(folder):
    level = tap.SOURCE / "data/levels/blast/01-crossroads.level.xml"
    [found] = lines(cli("analyse", level, "--json", "--effort", 2, "-o", folder / "heat.png", LANGUAGE="fr"))
    assert found["findings"][0]["message"].startswith("Equal bots played 8 rounds")
    assert sum(seat["wins"] for seat in found["figures"]["seats"]) + found["figures"]["draws"] == 8
    assert (folder / "heat.png").read_bytes().startswith(b"\x89PNG")
    assert cli("analyse", level, "--effort", 2, "--threads", 1).stdout.splitlines() == [
        finding["message"] for finding in found["findings"]]
    assert "--threads" in cli("analyse", level, "--threads", 0, status=2).stderr


def test_a_stdio_seat_at_cards_is_asked_again_after_an_illegal_move(folder):
    game = subprocess.Popen([CLI, "run", "briscola", "--set", "players=3", "--seat", "2=stdio", "--record", folder / "r.xml"],
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, bufsize=1)
    first = json.loads(game.stdout.readline())
    assert first["seat"] == first["view"]["turn"] == 2 and "hands" not in first["view"]
    for mistake in (f"play {first['view']['trump']}", "", "play 9-cups"):
        print(mistake, file=game.stdin)
        assert json.loads(game.stdout.readline()) == first
    line = first
    while "view" in line:
        print("PLAY", line["view"]["hand"][0].upper(), file=game.stdin)
        line = json.loads(game.stdout.readline())
    errors = game.communicate()[1].splitlines()
    assert game.returncode == 0 and len(errors) == 3 and "is not in the hand of seat 2" in errors[0]
    assert sum(line["result"]["scores"]) == 120 and line["result"]["ticks"] == 39
    assert lines(cli("replay", folder / "r.xml")) == [line]


def test_cards_are_traced_drawn_and_stop_at_an_idle_seat(folder):
    trace = lines(cli("run", "briscola", "--set", "deck=reduced", "--trace"))
    assert [line["stock"] for line in trace[:4]] == [4, 2, 2, 0] and trace[9]["hands"] == [[], []]
    (folder / "moves").write_text(f"0 {trace[0]['leader']} play {trace[0]['table'][0]}\n")
    done = cli("run", "briscola", "--set", "deck=reduced", "--inputs", folder / "moves")
    assert "idle" in done.stderr and lines(done)[0]["result"]["ticks"] == 1
    assert "tick 0 is not allowed" in cli("run", "briscola", "--seed", 2, "--inputs", folder / "moves", status=1).stderr
    assert "On the table" in cli("run", "briscola", "--ansi").stdout
    cli("render", "briscola", "--tick", 3, "-o", folder / "table.png")
    assert struct.unpack(">II", (folder / "table.png").read_bytes()[16:24]) == (1056, 576)


def test_every_woods_level_has_a_solution_and_is_lost_by_doing_nothing(folder):
    woods = [level for level in LEVELS if level.parent.name == "woods"]
    assert len(woods) == 11
    (folder / "idle").write_text("0 1 wave")
    for level in woods:
        result = lines(cli("run", level, "--inputs", folder / "idle"))[0]["result"]
        assert "<solution" in level.read_text() and result["over"] and result["winners"] == [], level
    for level in woods if int(os.environ.get("QD_TEST_ROUNDS", "1")) > 1 else woods[1:3]:
        (folder / "bare.xml").write_text(re.sub("<solution.*</solution>", "", level.read_text(), flags=re.S))
        cli("solve", folder / "bare.xml", "-o", folder / "solved.xml")
        assert lines(cli("replay", folder / "solved.xml"))[0]["result"]["winners"] == [1]


def test_a_scripts_mistakes_and_faults_are_placed_in_their_file(folder):
    script = folder / "a.CLOCK"
    script.write_bytes("\ufeffobject a {\r\n  control gravty\r\n}\r\n".encode())
    assert cli("check", script, status=1).stderr.startswith(f"{script}:2:11: error: ")
    level = folder / "a.level.xml"
    text = ("<level format='1' game='clockwork'><terrain><row>..</row><row>##</row></terrain>\n<objects><object type='hero' "
            "x='0' y='0'/><object type='a' x='1' y='0'/></objects>\n<scripts><script name='s'><![CDATA[\n\n  object a { %s }]]>"
            "</script></scripts></level>")
    level.write_text(text % "control gravty")
    assert f"{level}:5:22: error: " in cli("check", level, status=1).stderr
    level.write_text(text % "on tick { vx = 1 / 0 }")
    played = cli("run", level, "--ticks", 3, "--trace")
    assert played.stderr.count("on line 5, in the script `s`: it divided by zero") == 1
    assert json.loads(played.stdout.splitlines()[0])["objects"][0] == {
        "id": 1, "type": "hero", "state": "free", "x": 0.15625, "y": 0.125, "width": 0.6875, "height": 0.875, "vx": 0, "vy": 0,
        "attached": None, "seat": 1, "hearts": 3}


def test_woods_traces_shots_and_goes_on_after_a_refused_placement(folder):
    level = folder / "w.xml"
    level.write_text("<level format='1' game='woods'><settings shot-speed='60'/><terrain><row>......</row></terrain><objects>"
                     "<object type='gate' x='0' y='0'/><object type='hero' x='3' y='0'/><object type='rose' x='5' y='0'/>"
                     "</objects><waves><squad enemy='stag' count='99'/></waves></level>")
    (folder / "moves").write_text("0 1 fire 0\n1 1 place shooter 2 0")
    done = cli("run", level, "--inputs", folder / "moves", "--ticks", 3, "--trace")
    assert "at tick 1, an ally there would seal off a gate" in done.stderr
    assert lines(done)[2]["shots"] == [{"id": 1, "x": 5.5, "y": 0.5, "vx": -60, "vy": 0, "bounces": 1}]
    assert lines(done)[2]["allies"] == [] and '"x":3.500000' in done.stdout
    assert "G1" in cli("run", level, "--ticks", 1, "--ansi").stdout
    assert "not found" in cli("solve", level, "--effort", 10, status=1).stderr


def test_path_needs_no_objects_and_answers_none_for_a_blocked_end(folder):
    level = folder / "p.xml"
    level.write_text("<level format='1' game='woods'><terrain><row>.,x.</row><row>..~.</row></terrain></level>")
    queries = "\ufeff0 0 1 1\r\n\n0 1 1 0\n0 0 0 0\n0 0 3 0\n2 0 2 0\n-1 0 0 99999\n"
    assert cli("path", level, stdin=queries).stdout.split() == ["1.414214", "2.828427", "0.000000", "none", "none", "none"]
    assert "stdin:2: error: `GY` must be a number" in cli("path", level, stdin="0 0 0 0\n0 0 1 x", status=1).stderr


def test_the_moving_ai_queries_have_their_published_lengths(folder):
    maps = sorted((tap.SOURCE.parent / "shared/data/movingai").glob("*.map"))
    if not maps:
        raise tap.Skip("the Moving AI maps are not beside the checkout")
    for path in maps:
        cli("import", path, "--game", "woods", "-o", folder / "map.xml")
        rows = [line.split() for line in path.with_suffix(".map.scen").read_text().splitlines()[1:] if line.strip()]
        answers = cli("path", folder / "map.xml", stdin="".join(" ".join(row[4:8]) + "\n" for row in rows)).stdout.split()
        assert all(math.isclose(float(found), float(row[8]), rel_tol=1e-5) for found, row in zip(answers, rows, strict=True))


def test_a_wrong_call_exits_2_and_a_faulty_input_1(folder):
    for call in ([], ["chekc"], ["check"], ["new", "blast", "--size", "3x3"], ["run", "blast", "--seat", "9=easy"],
                 ["new", "briscola", "--size", "0x0"],
                 ["run", "blast", "--set", "rule=classic"], ["run", "blast", "--ticks", "soon"], ["render", SAMPLE]):
        done = cli(*call, status=2)
        assert done.stdout == "" and done.stderr
    assert "no such file" in cli("format", folder / "none.xml", status=1).stderr
    assert "folder does not exist" in cli("new", "blast", "-o", folder / "no/level.xml", status=1).stderr
    for command in ("check", "format", "new", "render", "run", "replay", "solve", "path", "import", "export"):
        assert f"quadrille-cli {command}" in cli(command, "--help").stdout


def test_messages_are_translated_but_json_is_not(folder):
    level = folder / 'a "b".xml'
    level.write_text("<level format='1' game='blast'>\n<settings rules='classic'/><terrain><row>..</row></terrain></level>")
    assert "joueurs" in cli("check", level, status=1, LANGUAGE="fr").stderr
    assert json.loads(cli("check", "--json", level, status=1, LANGUAGE="fr").stdout) == [
        {"file": str(level), "line": None, "severity": "error",
         "message": "the level needs starts for at least two players"}]
    cli("render", level, "-o", folder / "unplayable.png")
    cli("run", level, status=1)


def test_a_game_name_plays_the_level_that_new_makes(folder):
    results = lines(cli("run", "blast", "--seed", 5, "--games", 2, "--ticks", 300))
    for seed, result in zip((5, 6), results):
        cli("new", "blast", "--seed", seed, "-o", folder / "new.xml")
        assert lines(cli("run", folder / "new.xml", "--seed", seed, "--ticks", 300)) == [result]
        assert result["result"]["over"] is False and result["result"]["ticks"] == 300


def test_recordings_replay(folder):
    played = cli("run", LEVELS[0], "--seat", "1=idle", "--seat", "2=random", "--record", folder / "game.xml")
    assert cli("replay", folder / "game.xml").stdout == played.stdout
    (folder / "bad.xml").write_text((folder / "game.xml").read_text().replace("<inputs>", "<inputs>\n40 1 bomb"))
    assert "tick 41 differs" in cli("replay", folder / "bad.xml", status=1).stderr
    assert lines(cli("replay", tap.SOURCE / "tests/samples/format-1.replay.xml"))[0]["result"]["ticks"] == 150
    assert lines(cli("replay", SAMPLE))[0]["result"]["winners"] == [1]
    (folder / "lost.xml").write_text(SAMPLE.read_text().replace("bomb west", "west"))
    assert "does not win" in cli("replay", folder / "lost.xml", status=1).stderr


def test_a_stdio_seat_is_asked_again_after_a_bad_line(folder):
    done = cli("run", "blast", "--seat", "1=stdio", "--ticks", 3, stdin="esat\neast bomb\n\n", status=1)
    views = [line["view"] for line in lines(done)]
    assert [view["tick"] for view in views] == [0, 0, 1, 2]
    assert views[3]["players"][0]["x"] == 26 and views[3]["bombs"][0]["owner"] == 1
    assert "did you mean `east`?" in done.stderr and "input ended" in done.stderr


def test_the_example_bot_outlives_its_bomb(folder):
    done = subprocess.run(["python3", tap.SOURCE / "docs/example-bot.py", CLI], capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["ticks"] == 300 and json.loads(done.stdout)["scores"][0] == 1


def test_piped_ansi_is_plain(folder):
    shown = cli("run", "blast", "--ansi", "--ticks", 2).stdout
    assert "\x1b" not in shown and shown.count("#" * 30) == 6 and "Tick 2" in shown


def test_render_draws_the_level_or_a_moment(folder):
    cli("render", LEVELS[0], "--cell", 10, "-o", folder / "a.png")
    cli("render", LEVELS[0], "--cell", 10, "--tick", 150, "-o", folder / "b.png")
    still, moment = (folder / "a.png").read_bytes(), (folder / "b.png").read_bytes()
    assert struct.unpack(">II", still[16:24]) == struct.unpack(">II", moment[16:24]) == (150, 130) and still != moment


def test_a_sheet_never_passes_for_another_picture_of_its_name(folder):
    (folder / "out").mkdir()
    (folder / "missing.png").write_bytes(b"ours")
    (folder / "out/missing.png").write_bytes(b"theirs")
    (folder / "level.xml").write_bytes(SAMPLE.read_bytes())
    cli("format", folder / "level.xml", "-o", folder / "out/level.xml")
    assert 'file="2-missing.png"' in (folder / "out/level.xml").read_text()
    assert (folder / "out/2-missing.png").read_bytes() == b"ours" and (folder / "out/missing.png").read_bytes() == b"theirs"


def test_a_level_column_makes_a_folder_of_levels(folder):
    table = folder / "table.csv"
    table.write_text("Level;Block;X;Y;Width;Height\r\none;wall;0;0;4;1\r\n../Forêt;crate;2;2;1;1\r\none;wall;0;5;1;1\r\n",
                     encoding="utf-16")
    cli("import", table, "--game", "blast", "-o", folder / "out")
    assert sorted(path.name for path in (folder / "out").iterdir()) == ["Forêt.level.xml", "one.level.xml"]
    assert (folder / "out/one.level.xml").read_text().count("<row>....</row>") == 6
    cli("export", folder / "out/one.level.xml", "-o", folder / "one.csv")
    assert (folder / "one.csv").read_text() == "name,block,x,y,width,height\n,wall,0,0,4,1\n,wall,0,5,1,1\n"
    table.write_text("level,x,y,w,h\na,0,0,1,1\nb,0,0,1,oops\n")
    assert "table.csv:3: error" in cli("import", table, "--game", "blast", "-o", folder / "half", status=1).stderr
    assert not (folder / "half").exists()


def test_a_pack_is_checked_whatever_its_name(folder):
    (folder / "friend.xml").write_bytes((tap.SOURCE / "tests/samples/format-1.pack.xml").read_bytes())
    assert "error" not in cli("check", folder / "friend.xml").stderr


tap.run(globals())
