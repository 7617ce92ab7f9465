"""Times quadrille-cli, whose path is the argument, on large and hostile files, and beside Tiled."""
import base64
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from report import report

CLI = sys.argv[1]
MIB = 1 << 20
NAMED = ("limit", "unpacked size", "nested", "2048")
METER = ("import os, sys, time; start = time.monotonic(); child = os.spawnvp(os.P_NOWAIT, sys.argv[1], sys.argv[1:]); "
         "_, status, usage = os.wait4(child, 0); print('\\n', time.monotonic() - start, usage.ru_maxrss / 1024, status >> 8)")


def measure(*command, status=0, runs=1):
    """The best seconds and megabytes. A small process starts it, since a child begins with its parent's peak."""
    figures = []
    for _ in range(runs):
        done = subprocess.run([sys.executable, "-S", "-c", METER, *map(str, command)], capture_output=True, text=True,
                              env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"})
        seconds, megabytes, found = map(float, done.stdout.split()[-3:])
        assert found == status and (status == 0 or any(word in done.stderr for word in NAMED)), (command, done.stderr)
        figures.append((seconds, megabytes))
    return min(figures)


def level(rest, game="woods", side=4):
    return f'<level format="1" game="{game}"><terrain>' + f"<row>{'.' * side}</row>\n" * side + f"</terrain>{rest}</level>"


def tmx(side, body):
    return f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" tileheight="8">{body}</map>'


def beside_tiled(folder):
    shutil.copy(Path(__file__).parent.parent / "samples/old.png", folder)
    random.seed(1)
    for name, attributes, encode in (
            ("CSV", 'encoding="csv"', lambda gids: ",".join(map(str, gids))),
            ("zlib", 'encoding="base64" compression="zlib"',
             lambda gids: base64.b64encode(zlib.compress(b"".join(gid.to_bytes(4, "little") for gid in gids))).decode())):
        layers = "".join(f'<layer width="1024" height="1024"><data {attributes}>{encode(random.choices(range(33), k=MIB))}'
                         "</data></layer>" for _ in range(3))
        tileset = '<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="old.png"/></tileset>'
        (folder / "a.tmx").write_text(tmx(1024, tileset + layers).replace('="8"', '="2"'))
        theirs = measure("tiled", "--export-map", folder / "a.tmx", folder / "b.tmx", runs=3)
        report(f"Tiled: load and save 1024 x 1024 x 3 as {name}", theirs[0], "s")
        report("  its memory", theirs[1], "MB")
        for what, command in (("import", ["import", folder / "a.tmx", "--game", "woods"]),
                              ("format", ["format", folder / "a.xml"])):
            ours = measure(CLI, *command, "-o", folder / "a.xml", runs=3)
            report(f"  our {what}, as a share of that time", ours[0] / theirs[0], "x", 0.2)
            report(f"  our {what}, as a share of that memory", ours[1] / theirs[1], "x", 0.5)


def refusals(folder):
    bomb = base64.b64encode(zlib.compress(bytes(256 * MIB))).decode()
    bombed = f'<layer><data encoding="base64" compression="zlib">{bomb}</data></layer>'
    replay = (Path(__file__).parent.parent / "samples/format-1.replay.xml").read_text()
    cases = {
        "size.xml": " " * 65 * MIB, "wide.xml": level("", side=2049), "depth.xml": level("<a>" * MIB),
        "objects.xml": level("<objects>" + '<object type="gate" x="1" y="1"/>' * MIB + "</objects>"),
        "obstacles.xml": level("<obstacles>" + '<obstacle x="1" y="1" width="1" height="1"/>' * MIB + "</obstacles>"),
        "comments.xml": level("<!---->" * 8 * MIB),
        "attributes.xml": level("<a " + " ".join(f'a{i}=""' for i in range(MIB)) + "/>"),
        "script.clock": "// filler\n" * 6 * MIB, "nesting.clock": "object a { on tick { vx = " + "(" * 200000,
        "long.replay": replay.replace("</hashes>", "00000000 " * 6 * MIB + "</hashes>"),
        "rows.csv": "x,y,width,height\n" + "1,1,1,1\n" * 7 * MIB, "wide.map": "type octile\nheight 9999\nwidth 9999\nmap\n",
        "cells.csv": "," * 60 * MIB,
        "bomb.tmx": tmx(2048, bombed), "layers.tmx": tmx(2048, bombed * 20), "elements.tmx": tmx(2, "<a/>" * 15 * MIB),
        "objects.tmx": tmx(2, "<objectgroup>" + "<object/>" * 300000 + "</objectgroup>"),
    }
    figures = {}
    for name, text in cases.items():
        (folder / name).write_text(text)
        verb = {"xml": ["check"], "clock": ["check"], "replay": ["replay"]}.get(name.split(".")[1], ["import", "--game", "woods"])
        figures[name] = measure(CLI, *verb, folder / name, status=1, runs=2)
        (folder / name).unlink()
    for index, unit, target in ((0, "s", 1), (1, "MB", 300)):
        name = max(figures, key=lambda each: figures[each][index])
        report(f"The worst of {len(cases)} refusals: {name}", figures[name][index], unit, target)


def growth(folder):
    random.seed(1)
    for kind, item in (("objects", '<object type="gate" x="{}" y="{}"/>\n'),
                       ("obstacles", '<obstacle x="{}.5" y="{}" width="100" height="100.25"/>\n')):
        figures = []
        for count in (10000, 100000):
            items = "".join(item.format(random.randrange(400), random.randrange(400)) for _ in range(count))
            (folder / "a.xml").write_text(level(f"<{kind}>{items}</{kind}>", side=512))
            start = time.monotonic()
            subprocess.run([CLI, "check", folder / "a.xml"], capture_output=True)
            memory = max(measure(CLI, verb, folder / "a.xml", "-o", folder / out)[1]
                         for verb, out in (("format", "b.xml"), ("render", "b.png"), ("export", "b.tmx")))
            figures.append((time.monotonic() - start, memory))
        report(f"Check, format, render and export 100,000 {kind}", figures[1][0], "s")
        report("  as a multiple of 10,000's time", figures[1][0] / figures[0][0], "x", 12)
        report("  as a multiple of 10,000's memory", figures[1][1] / figures[0][1], "x", 12)


with tempfile.TemporaryDirectory() as scratch:
    for part in (beside_tiled, refusals, growth):
        part(Path(scratch))
