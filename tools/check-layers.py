#!/usr/bin/env python3
"""Fails the build when an #include runs against the layers. Takes the source folder, a stamp file and a depfile."""
import graphlib
import os
import re
import sys
from pathlib import Path

# From the bottom up. A folder may include itself and the rows above its own here, and not the others in its row.
# A * stands for a game's name.
LAYERS = [
    ["core/base"],
    ["core/path", "core/level", "core/language"],
    ["core/script", "core/art"],
    ["core/sim", "core/cards"],
    ["core/edit"],
    ["core/exchange", "core/learn"],
    ["core/exchange/tiled"],
    ["core/games/*"],
    ["core/games"],
    ["game/render"],
    ["game/render/*"],
    ["game/render/images"],
    ["game/render/cairo"],
    ["game/render/tiled"],
    ["game/play"],
    ["game/play/controllers"],
    ["game/audio"],
    ["game/view/common", "game/cli"],
    ["game/view/input"],
    ["game/view/preferences"],
    ["game/view/board", "game/view/map"],
    ["game/view"],
    ["game/app", "editor/document"],
    ["editor/canvas"],
    ["editor/panels"],
    ["editor/playtest", "editor/tiling", "editor/cards"],
    ["editor/workshop"],
    ["editor/themes"],
    ["editor/dialogs"],
    ["editor/project"],
    ["editor/app"],
]
ROWS = {folder: row for row, folders in enumerate(LAYERS) for folder in folders}
# The lowest folder that may include a library's headers.
LIBRARIES = {"cairo": "game/render/images", "pango": "game/render/images", "gtk": "game/view/common",
             "adwaita": "game/view/common", "SDL": "game/audio", "sndfile": "game/audio"}
# Where the compiler looks for a header that is not beside the file.
SEARCH_PATH = ["core", "game/render", "game/play", "game/audio", "game/view", "editor"]
# The lists of games, and the one header that may include them, which is for the programs' main() alone.
LISTS = {"core/games/list", "game/render/list", "game/play/controllers/list"}
BOOT = "game/play/boot"
# In these, modules may not include each other in a circle either.
ACYCLIC = ("game/view", "game/app", "editor")


def module_of(path: str) -> str:
    return os.path.splitext(path)[0]


def class_of(path: str, files: dict[str, str]) -> str:
    """A module that includes thing-private.h is a part of thing."""
    private = re.search(r'^#include "([\w-]+)-private.h"', files.get(module_of(path) + ".c", ""), re.MULTILINE)
    return f"{os.path.dirname(path)}/{private[1]}" if private else module_of(path).removesuffix("-private")


def game_of(path: str, games: set[str]) -> str | None:
    found = re.match(r"(?:core/games|game/render|game/play/controllers)/([^/.]+)", path)
    return found[1] if found and found[1] in games else None


def layer_of(path: str, games: set[str]) -> str:
    """A game's own subfolders are a part of it."""
    parent, name = os.path.split(re.sub(r"^(core/games/[^/]+)/.*", r"\1", os.path.dirname(path)))
    return f"{parent}/{'*' if name in games else name}"


def judge(path: str, header: str, games: set[str]) -> str | None:
    """Why `path` may not include `header`, if it may not."""
    module, included = module_of(path), module_of(header)
    if included == BOOT:
        return None if path.endswith("/main.c") else "only a program's main.c may include it"
    if included in LISTS and included != module:
        return None if module == BOOT else "the list of games is handed in, by qd_boot()"
    if game_of(header, games) not in (None, game_of(path, games)):
        return None if module in LISTS else "only that game's own code and the lists may name a game"
    ours, theirs = layer_of(path, games), layer_of(header, games)
    if ours != theirs and ROWS[theirs] >= ROWS[ours] and module != BOOT:
        return f"{ours} may not depend on {theirs}"
    return None


def find_header(path: str, name: str, files: dict[str, str]) -> str | None:
    """None for a header that the build generates."""
    places = (os.path.normpath(f"{folder}/{name}") for folder in [os.path.dirname(path), *SEARCH_PATH])
    return next((place for place in places if place in files), None)


def find_faults(files: dict[str, str]) -> list[str]:
    games = {path.split("/")[2] for path in files if re.match(r"core/games/.+/", path)}
    if unknown := {layer_of(path, games) for path in files} - ROWS.keys():
        return [f"{folder}: give this folder a place in tools/check-layers.py" for folder in sorted(unknown)]
    faults = []
    graph: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    for path, text in files.items():
        for library in re.findall(rf"^#include <({'|'.join(LIBRARIES)})", text, re.MULTILINE):
            if ROWS[layer_of(path, games)] < ROWS[LIBRARIES[library]]:
                faults.append(f"{path}: nothing below {LIBRARIES[library]} may use {library}")
        names = re.findall(r'^#include "(.+)"', text, re.MULTILINE)
        for header in filter(None, (find_header(path, name, files) for name in names)):
            if reason := judge(path, header, games):
                faults.append(f"{path}: includes {header}, but {reason}")
            elif path.startswith(ACYCLIC) and class_of(header, files) != class_of(path, files):
                graph.add(class_of(path, files), class_of(header, files))
    try:
        graph.prepare()
    except graphlib.CycleError as error:
        faults.append("these include each other in a circle: " + " <- ".join(error.args[1]))
    return faults


def main() -> None:
    source, stamp, depfile = map(Path, sys.argv[1:])
    paths = sorted(path for top in ("core", "game", "editor") for path in (source / top).rglob("*.[ch]"))
    if faults := find_faults({path.relative_to(source).as_posix(): path.read_text(encoding="utf-8") for path in paths}):
        sys.exit("\n".join(f"error: {fault}" for fault in faults))
    # The folders too, so that a new file is noticed.
    inputs = [*paths, *{path.parent for path in paths}]
    depfile.write_text(f"{stamp}: " + " ".join(str(path).replace(" ", r"\ ") for path in inputs) + "\n")
    stamp.touch()


main()
