"""Goals, hint areas, wires and translations on the command line."""
import re
import subprocess

import tap
from command import cli, lines

WORDS = """<level format="2" game="clockwork" id="1">
  <title>Up</title>
  <settings goals-win="true"/>
  <scripts><script name="owl.clock">object owl { on enter { say "Hoo" }; on powered { power on } }</script></scripts>
  <terrain><row>..o...</row><row>######</row></terrain>
  <objects>
    <object type="hero" x="0" y="0"/>
    <object type="exit" x="5" y="0"/>
    <object type="owl" x="1" y="0" wire.to="b"/>
    <object type="owl" x="3" y="0" id="b" wire.inverted="true"/>
    <object type="hint area" x="0" y="0" text="Press {jump}." corner="2,1"/>
    <object type="goal area" x="4" y="0" id="top" corner="1,0"/>
  </objects>
  <goals><goal kind="collect" amount="1"/><goal kind="reach" name="top" text="Climb &amp; look"/></goals>
  <translations>
    <translation xml:lang="de">
      <phrase source="Press {jump}." text="Drücke {jump}."/>
      <phrase source="Hoo" text="Huhu" review="true" was="Who"/>
    </translation>
  </translations>
</level>"""


def written(folder, text=WORDS):
    (folder / "a.level.xml").write_text(text)
    return folder / "a.level.xml"


def test_they_fit_the_schema_and_survive_every_exchange(folder):
    path = written(folder)
    assert cli("check", path).stderr == ""
    canonical = cli("format", path).stdout
    subprocess.run(["xmllint", "--noout", "--relaxng", tap.SOURCE / "data/schema/level.rng", "-"], input=canonical,
                   text=True, capture_output=True, check=True)
    for suffix in (".tmx", ".txt", ".png"):
        cli("export", path, "-o", folder / f"a{suffix}")
        assert cli("import", folder / f"a{suffix}").stdout == canonical, suffix


def test_a_pack_keeps_the_translations_of_a_project_and_of_its_level(folder):
    written(folder, WORDS.replace('id="1"', 'id="1" project="p.project.xml"'))
    (folder / "p.project.xml").write_text(
        '<project format="1" game="clockwork"><blocks><block symbol="m" name="moss" like="wall"/></blocks><translations>'
        '<translation xml:lang="de"><phrase source="moss" text="Moos"/></translation></translations>'
        '<levels><level file="a.level.xml"/></levels></project>')
    cli("export", folder / "p.project.xml", "-o", folder / "p.pack.xml")
    cli("import", folder / "p.pack.xml", "-o", folder / "out")
    [project], [level] = (list((folder / "out").rglob(f"*.{kind}.xml")) for kind in ("project", "level"))
    assert "Moos" in project.read_text() and "Huhu" not in project.read_text()
    assert all(part in level.read_text() for part in ("Huhu", '<goal kind="reach"')) and "Moos" not in level.read_text()


def test_the_hint_of_a_map_from_an_earlier_release_shares_the_whole_width(folder):
    bare = re.sub(r'<object type="hint area".*', "", WORDS)
    cli("export", written(folder, bare.replace("<title>", "<hint>One|Two</hint><title>")), "-o", folder / "a.tmx")
    (folder / "a.tmx").write_text((folder / "a.tmx").read_text().replace("One|Two", "One&#10;Two"))
    assert '<object type="hint area" x="3" y="0" text="Two" corner="2,1"/>' in cli("import", folder / "a.tmx").stdout


def test_the_trace_has_what_is_said_and_how_far_the_goals_are(folder):
    (folder / "inputs").write_text("0 1 +right\n")
    *trace, end = lines(cli("run", written(folder), "--inputs", folder / "inputs", "--trace", "--ticks", 300))
    assert trace[0]["said"] == ["Hoo", "Hoo"]
    assert trace[0]["goals"][0] == {"kind": "collect", "done": 0, "wanted": 1, "met": False}
    assert [goal["met"] for goal in trace[-1]["goals"]] == [True, True] and end["result"]["winners"] == [1]


tap.run(globals())
