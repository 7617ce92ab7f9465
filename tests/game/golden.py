"""Each game is drawn as it was. To accept a change of looks, run this with QD_RENEW=1 and look at tests/golden/."""
import os
import shutil

import gi

import tap
from command import cli

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

GAMES = tap.SOURCE / "tests/released/0.1/games"
# The stored game, its seed, the tick and the size of a cell.
MOMENTS = {"blast": ("00", 900, 420, 32), "woods": ("30", 1, 900, 28), "clockwork": ("20", 1, 500, 16),
           "briscola": ("03", 903, 9, 48)}
# Versions of Cairo, librsvg and the fonts smooth edges a little differently.
SHADE, SHARE = 48, 0.002


def rows_of(path):
    picture = GdkPixbuf.Pixbuf.new_from_file(str(path)).add_alpha(False, 0, 0, 0)
    data, stride = picture.get_pixels(), picture.get_rowstride()
    return [data[y * stride:y * stride + 4 * picture.get_width()] for y in range(picture.get_height())]


def share_that_differs(ours, theirs):
    assert (len(ours), len(ours[0])) == (len(theirs), len(theirs[0])), "the size has changed"
    count = sum(len({at // 4 for at, (a, b) in enumerate(zip(row, other)) if abs(a - b) > SHADE})
                for row, other in zip(ours, theirs) if row != other)
    return count / (len(ours) * len(ours[0]) / 4)


def render(folder, game, later=0):
    number, seed, tick, cell = MOMENTS[game]
    cli("render", GAMES / f"{number}.level.xml", "--inputs", GAMES / f"{number}.inputs", "--seed", seed, "--tick", tick + later,
        "--cell", cell, "-o", folder / "drawn.png")
    return folder / "drawn.png"


def test_each_game_matches_its_golden_image(folder):
    for game in MOMENTS:
        golden = tap.SOURCE / f"tests/golden/{game}.png"
        if os.environ.get("QD_RENEW"):
            shutil.copy(render(folder, game), golden)
        assert (share := share_that_differs(rows_of(render(folder, game)), rows_of(golden))) <= SHARE, (game, share)


def test_the_comparison_tells_one_moment_from_another(folder):
    for game, later in (("blast", 20), ("woods", 30), ("clockwork", 30), ("briscola", 1)):
        golden = tap.SOURCE / f"tests/golden/{game}.png"
        assert share_that_differs(rows_of(render(folder, game, later)), rows_of(golden)) > SHARE, game


tap.run(globals())
