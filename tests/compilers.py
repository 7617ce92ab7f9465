"""An unoptimised gcc build and an optimised clang build agree on the hash of every tick of every shipped level."""
import subprocess
from xml.etree import ElementTree

import tap


def build(folder, compiler, optimisation):
    subprocess.run(["env", "-u", "G_DEBUG", f"CC={compiler}", "meson", "setup", folder, tap.SOURCE, "-Dtests=disabled",
                    f"-Doptimization={optimisation}", "-Ddebug=false"], check=True, capture_output=True)
    subprocess.run(["ninja", "-C", folder, "quadrille-cli"], check=True, capture_output=True)
    return folder / "quadrille-cli"


def test_solutions_and_bot_games_have_the_same_hashes(folder):
    programs = [build(folder / "gcc", "gcc", 0), build(folder / "clang", "clang", 3)]
    solved = 0
    for level in [*sorted(tap.SOURCE.glob("data/levels/*/*.level.xml")), "briscola"]:
        solution = ElementTree.parse(level).find("solution") if level != "briscola" else None
        if solution is not None:
            (folder / "inputs").write_text("\n".join(line.text for line in solution))
            solved += 1
        players = ["--seat=1=hard", "--seat=2=hard"] if solution is None else \
            ["--inputs", folder / "inputs", "--seed", solution.get("seed", "1")]
        for number, program in enumerate(programs):
            subprocess.run([program, "run", level, *players, "--record", folder / f"{number}.xml"], check=True,
                           capture_output=True)
        assert (folder / "0.xml").read_bytes() == (folder / "1.xml").read_bytes(), level
    assert solved >= 20


tap.run(globals())
