"""What the build refuses to include."""
import subprocess
import sys

import tap

TREE = {"core/base/a.h": "", "core/level/b.h": '#include "base/a.h"\n', "core/games/list.h": "", "core/games/one/rules.h": "",
        "core/games/two/rules.h": "", "game/render/one/draw.c": '#include "games/one/rules.h"\n', "game/play/boot.h": "",
        "editor/app/main.c": '#include "boot.h"\n', "editor/app/window.h": "", "editor/app/page.h": '#include "window.h"\n'}


def check(folder, files):
    for name, text in (TREE | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return subprocess.run([sys.executable, tap.SOURCE / "tools/check-layers.py", folder, folder / "stamp", folder / "deps"],
                          capture_output=True, text=True)


def test_a_tree_with_one_direction_passes(folder):
    assert check(folder, {}).returncode == 0 and (folder / "stamp").exists()


def test_each_wrong_direction_fails_by_name(folder):
    for number, (name, line, reason) in enumerate([
        ("core/base/a.c", '"level/b.h"', "core/base may not depend on core/level"),
        ("core/games/two/rules.c", '"games/one/rules.h"', "may name a game"),
        ("editor/workshop/room.c", '"games/one/rules.h"', "may name a game"),
        ("editor/app/window.c", '"games/list.h"', "handed in"),
        ("editor/app/window.c", '"boot.h"', "main.c"),
        ("editor/app/window.c", '"page.h"', "in a circle"),
        ("game/render/one/scene.c", "<cairo.h>", "may use cairo"),
        ("game/play/runner.c", "<gtk/gtk.h>", "may use gtk"),
        ("editor/new/thing.c", "<stdio.h>", "give this folder a place"),
    ]):
        done = check(folder / str(number), {name: f"#include {line}\n"})
        assert done.returncode == 1 and reason in done.stderr, (name, done.stderr)
        assert not (folder / str(number) / "stamp").exists()


tap.run(globals())
