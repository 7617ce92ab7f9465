"""Times quadrille-cli, whose path is the argument, on small levels that cost much."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from artwork import ENDLESS, level_with_pictures, level_with_sheets, png, svg
from report import report

CLI = sys.argv[1]
METER = ("import os, sys, time; start = time.monotonic(); child = os.spawnvp(os.P_NOWAIT, sys.argv[1], sys.argv[1:]); "
         "_, status, usage = os.wait4(child, 0); "
         "print('\\n', time.monotonic() - start, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))")
SEED = ('<scripts><script name="s">object seed {\n passive a (0 0 16 16) is stunnable\n'
        " active b (0 0 16 16) finds stunnable\n on hit a { vx = 0 }\n}</script></scripts>")


def level(game, rows, objects, rest=""):
    terrain = "".join(f"<row>{row}</row>\n" for row in rows)
    placed = "".join(f'<object type="{kind}" x="{x}" y="{y}"/>\n' for kind, x, y in objects)
    return f'<level format="1" game="{game}">{rest}<terrain>\n{terrain}</terrain><objects>\n{placed}</objects></level>\n'


def arena(side, rest=""):
    return level("blast", ["." * side] * side, [("player", 0, 0), ("player", side - 1, side - 1)], rest)


def course(objects, rest=""):
    return level("clockwork", ["." * 40] * 11 + ["#" * 40], [("hero", 1, 10), ("exit", 38, 10), *objects], rest)


def wood(width, height, gates, squads):
    return level("woods", ["." * width] * height,
                 [("hero", width - 3, 1), ("rose", width - 2, height // 2), *(("gate", x, y) for x, y in gates)],
                 "<waves>" + '<squad wave="1" count="500" spacing="0.1"/>' * squads + "</waves>")


def scripted(game, side, symbol, script):
    """Three clear rows for the players, and the rest all of the script's block."""
    objects = {"blast": [("player", 0, 0), ("player", side - 1, 0)],
               "woods": [("hero", 0, 0), ("rose", 1, 1), ("gate", side - 1, 0)],
               "clockwork": [("hero", 0, 2), ("exit", side - 1, 2)]}[game]
    rules = '<settings rules="party"/>' if game == "blast" else ""
    return lambda folder: level(game, ["." * side] * 3 + [symbol * side] * side, objects,
                                f'{rules}<scripts><script name="s">{script}</script></scripts>')


def with_files(write, files):
    return lambda folder: write(folder / "a.level.xml", files()).read_text()


# Each is the level's text, given the folder that it will be in.
INPUTS = {
    "64 layers of one tile": lambda folder: arena(2048, "<layers>" + "<layer><row>1</row></layer>" * 64 + "</layers>"),
    "a solution that idles": lambda folder: course([("beetle", 20, 10)] * 100,
                                                   '<solution seed="1"><input>20000 1 +left</input></solution>'),
    "200 squads of 500": lambda folder: wood(30, 14, [(0, 7)], 200),
    "10,000 objects touching": lambda folder: course([("seed", 20, 5)] * 10000, SEED),
    "a title of 100,000 characters": lambda folder: course([], f"<title>{'word ' * 20000}</title>"),
    "an endless SVG": with_files(level_with_pictures, lambda: {"p.svg": svg(ENDLESS)}),
    "250 endless SVGs": with_files(level_with_pictures, lambda: {f"{i}.svg": svg(f"{ENDLESS}<!--{i}-->") for i in range(250)}),
    "25 sheets of 8192 pixels": with_files(level_with_sheets, lambda: {f"{i}.png": png(i, 8192) for i in range(25)}),
    "255 sheets of 512 pixels": with_files(level_with_sheets, lambda: {f"{i}.png": png(i, 512) for i in range(255)}),
    "a wood with 500 gates": lambda folder: wood(500, 500, [(0, y) for y in range(500)], 2000),
    "19,600 blocks exploding": scripted("blast", 140, "O", 'block o { symbol "O"; on tick { explode 9 } }'),
    "19,600 blocks signalling": scripted("clockwork", 140, "O", 'block o { symbol "O"; like wall; on enter { signal s0 }\n'
                                         + "".join(f"on signal s{i} {{ signal s{i}; signal s{(i + 1) % 64} }}\n"
                                                   for i in range(64)) + "}"),
    "19,600 blocks summoning": scripted("woods", 140, "O", 'block o { symbol "O"; on tick { summon stalker; shoot 45 } }'),
    "chasers that breed": scripted("blast", 40, "O", "object imp { cast evil; control chase; on leave { }\n"
                                   'on every 0.1 { spawn imp } }\nblock o { symbol "O"; on enter { spawn imp } }'),
}


def measure(*arguments):
    """The seconds and the megabytes of a command that ends well, or refuses with a message."""
    done = subprocess.run([sys.executable, "-S", "-c", METER, CLI, *map(str, arguments)], capture_output=True, text=True,
                          input="0 0 20 10\n", env={**os.environ, "LANGUAGE": "en"})
    seconds, megabytes, status = map(float, done.stdout.split()[-3:])
    assert status == 0 or (status == 1 and "error: " in done.stderr), (arguments, status, done.stderr)
    return seconds, megabytes


def time_commands(name, folder):
    path = folder / "a.level.xml"
    path.write_text(INPUTS[name](folder))
    figures = {verb: measure(verb, path) for verb in ("check", "run", "replay", "path")}
    for verb, output in (("format", "b.xml"), ("render", "b.png"), ("solve", "c.xml"), ("export", "b.tmx")):
        figures[verb] = measure(verb, path, "-o", folder / output)
    slowest = max(figures, key=lambda verb: figures[verb][0])
    report(f"The slowest command on {name}: {slowest}", figures[slowest][0], "s", 5)
    figures["analyse"] = measure("analyse", path)
    report("  analyse", figures["analyse"][0], "s", 30)
    largest = max(figures, key=lambda verb: figures[verb][1])
    report(f"  the most memory: {largest}", figures[largest][1], "MB", 1000)


for each in INPUTS:
    with tempfile.TemporaryDirectory() as scratch:
        time_commands(each, Path(scratch))
