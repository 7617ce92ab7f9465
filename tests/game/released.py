"""What releases stored still opens, and plays tick for tick as it did."""
import gzip
import json
import re

import tap
from command import LEVELS, cli, lines, migrated

RELEASED = tap.SOURCE / "tests/released"


def holds(old, new):
    """Whether `new` says all that `old` did; it may have more keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and holds(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(holds, old, new))
    return old == new


def found(folder, pattern):
    paths = sorted(folder.rglob(pattern))
    assert paths, pattern
    return paths


def test_the_classic_blast_games_match_tick_for_tick(folder):
    for inputs in found(tap.SOURCE / "tests/classic", "*.inputs"):
        with gzip.open(inputs.with_suffix(".trace.gz"), "rt") as text:
            wanted = [json.loads(line) for line in text]
        *trace, _ = lines(cli("run", inputs.with_suffix(".level.xml"), "--inputs", inputs, "--ticks", len(wanted), "--trace"))
        assert len(trace) == len(wanted), inputs.name
        for old, new in zip(wanted, trace):
            assert holds(old, new), (inputs.name, old, new)


def test_released_games_give_the_same_traces(folder):
    for path in found(RELEASED, "games/*.json.gz"):
        game = json.loads(gzip.decompress(path.read_bytes()))
        stem = path.with_name(path.name.split(".")[0])
        *trace, _ = lines(cli("run", f"{stem}.level.xml", "--seed", game["seed"], "--ticks", 2500, "--trace",
                              "--inputs", f"{stem}.inputs"))
        assert len(trace) == game["ticks"], path.name
        for old, new in zip(game["trace"], trace[::-game["every"]], strict=True):
            assert holds(old, new), (path.name, old, new)


def test_released_replays_play_to_their_ends(folder):
    for path in found(RELEASED, "*.replay.xml"):
        assert lines(cli("replay", path))[0]["result"]["ticks"] > 0


def test_released_levels_drafts_stamps_and_packs_open_whole(folder):
    for path in found(RELEASED, "home-*/**/*.level.xml") + found(RELEASED, "one.xml"):
        assert re.sub(r' columns="24"| migrated="\w{16}"', "", cli("format", path).stdout) == migrated(path.read_text()), path
    for path in found(RELEASED, "*.pack.xml") + found(RELEASED, "*.clock"):
        cli("check", path)


def test_shipped_solutions_end_as_they_were_pinned(folder):
    pinned = json.loads((RELEASED / "solutions.json").read_text())
    solved = [level for level in LEVELS + found(RELEASED, "races/*") if "<solution" in level.read_text()]
    assert {f"{level.parent.name}/{level.name}": lines(cli("replay", level))[0]["result"] for level in solved} == pinned


tap.run(globals())
