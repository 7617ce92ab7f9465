"""Projects on the command line."""
import base64
import json
import shutil
import struct
import zlib

import artwork
import tap
from command import cli, lines

PLAYERS = '<objects><object type="player" x="0" y="0"/><object type="player" x="3" y="0"/></objects>'
SHARED = ('<title>The Yard</title><settings rules="classic"/>'
          '<blocks><block symbol="q" name="slow" like="crumbling" crumble-time="4" picture="red"/>'
          '<block symbol="u" name="unused" like="wall"/></blocks>'
          '<pictures><picture name="red" file="art/red.png"/></pictures>')


def level(row, rest="", project="../yard.project.xml"):
    terrain = f"<terrain><row>{row}</row><row>....</row><row>....</row></terrain>"
    return f'<level format="2" game="blast" project="{project}">{terrain}{PLAYERS}{rest}</level>'


def make(folder):
    for name in ("levels", "art"):
        (folder / name).mkdir(parents=True)
    (folder / "art/red.png").write_bytes(artwork.png(0xff0000))
    (folder / "art/blue.png").write_bytes(artwork.png(0x0000ff))
    (folder / "levels/one.level.xml").write_text(level(".q.."))
    (folder / "levels/two.level.xml").write_text(level(
        "..q.", '<sheets><sheet number="1" file="../art/blue.png"/></sheets><layers><layer><row>1:0</row></layer></layers>'))
    (project := folder / "yard.project.xml").write_text(
        f'<project format="1" game="blast">{SHARED}\n<levels>\n<level file="levels/one.level.xml"/>\n'
        '<level file=".\\levels\\two.level.xml"/></levels></project>')
    return project


def picture(level_path, folder):
    cli("render", level_path, "-o", folder / "out.png", "--cell", 16)
    return (folder / "out.png").read_bytes()


def test_a_level_keeps_its_link_at_home_and_stands_alone_elsewhere(folder):
    project = make(folder / "p")
    assert cli("check", project).stderr == ""
    two = folder / "p/levels/two.level.xml"
    before = picture(two, folder)
    cli("format", two, "-o", two)
    assert 'project="../yard.project.xml"' in two.read_text() and "slow" not in two.read_text()
    assert sorted(path.name for path in two.parent.iterdir()) == ["one.level.xml", "two.level.xml"]
    (folder / "away").mkdir()
    cli("format", two, "-o", alone := folder / "away/a.level.xml")
    result = cli("run", two, "--ticks", 200, "--record", replay := folder / "away/a.replay.xml").stdout
    shutil.rmtree(folder / "p")
    assert "project=" not in alone.read_text() and "unused" not in alone.read_text()
    assert cli("check", alone).stderr == "" and picture(alone, folder) == before
    assert cli("run", alone, "--ticks", 200).stdout == result == cli("replay", replay).stdout


def test_a_level_reads_only_a_project_that_lists_it_and_nothing_outside_its_folder(folder):
    project = make(folder / "p")
    (stray := folder / "p/levels/stray.level.xml").write_text(level(".q.."))
    assert "does not list this level" in cli("check", stray, status=1).stderr
    (outsider := folder / "outsider.level.xml").write_text(level(".q..", project="p/yard.project.xml"))
    project.write_text(project.read_text().replace("</levels>", '<level file="../outsider.level.xml"/></levels>'))
    assert "so the level stands alone" in cli("check", outsider, status=1).stderr
    assert "not in the project’s folder" in cli("check", project, status=1).stderr
    (folder / "secret.png").write_bytes(artwork.png(0x010203))
    (folder / "p/art/link.png").symlink_to(folder / "secret.png")
    for name in ("../secret.png", "art/link.png", folder / "secret.png"):
        make(fresh := folder / "q")
        (fresh / "art/link.png").symlink_to(folder / "secret.png")
        (fresh / project.name).write_text((fresh / project.name).read_text().replace("art/red.png", str(name)))
        assert "shows as a placeholder" in cli("check", fresh / "levels/one.level.xml").stderr
        assert "is missing" in cli("export", fresh / project.name, "-o", folder / "a.pack.xml", status=1).stderr
        shutil.rmtree(fresh)


def test_check_names_each_file_and_goes_on_after_a_bad_level(folder):
    project = make(folder)
    project.write_text(project.read_text().replace("<levels>", '<levels><level file="levels/gone.level.xml"/>'))
    (folder / "art/red.png").unlink()
    (folder / "levels/one.level.xml").write_text("<level")
    (folder / "levels/two.level.xml").write_text(level("..q.", "<solution><input>0 1 bomb</input></solution>"))
    found = [(problem["file"], problem["severity"]) for problem in json.loads(cli("check", project, "--json", status=1).stdout)]
    assert found == [(str(folder / name), severity) for name, severity in (
        ("yard.project.xml", "warning"), ("levels/gone.level.xml", "error"), ("levels/one.level.xml", "error"),
        ("levels/two.level.xml", "warning"))]
    assert lines(cli("run", folder / "levels/two.level.xml", "--ticks", 5))[0]["result"]["ticks"] == 5
    project.write_text(project.read_text().replace('like="wall"', 'like="wal"'))
    assert "yard.project.xml:1: error" in cli("run", folder / "levels/two.level.xml", status=1).stderr


def test_a_pack_brings_back_the_project_and_replaces_nothing(folder):
    project = make(folder / "p")
    done = cli("export", project, "-o", pack := folder / "a.pack.xml")
    assert done.stderr.count("nobody has cleared") == 2
    cli("check", pack)
    cli("import", pack, "-o", copy := folder / "copy")
    assert cli("check", copy / "the-yard.project.xml").stderr == ""
    assert picture(copy / "levels/two.level.xml", folder) == picture(folder / "p/levels/two.level.xml", folder)
    cli("export", copy / "the-yard.project.xml", "-o", folder / "b.pack.xml")
    assert (folder / "b.pack.xml").read_text() == pack.read_text()
    (copy / "levels/one.level.xml").write_text("mine")
    assert "--force" in cli("import", pack, "-o", copy, status=1).stderr
    assert (copy / "levels/one.level.xml").read_text() == "mine"
    cli("import", pack, "-o", copy, "--force")
    cli("check", copy / "the-yard.project.xml")


def test_a_pack_writes_nothing_hidden_and_nothing_through_a_link(folder):
    project = make(folder / "p")
    cli("export", project, "-o", pack := folder / "a.pack.xml")
    text = pack.read_text()
    for old, new in (("art/red.png", ".config/red.png"), ("levels/one.level.xml", "levels/.profile")):
        (odd := folder / "odd.pack.xml").write_text(text.replace(old, new))
        assert "hidden" in cli("import", odd, "-o", folder / "out", status=1).stderr
    assert not (folder / "out").exists()

    picture_xml = '<pictures><picture name="a" file=".config/a.png"/></pictures>'
    odd.write_text(f'<pack format="1"><entry>{level("....", picture_xml)}'
                   f'<file name=".config/a.png">{base64.b64encode(artwork.png(0)).decode()}</file></entry></pack>')
    cli("import", odd, "-o", old := folder / "old")
    assert not list(old.rglob(".*")) and cli("check", old / "blast.project.xml").stderr == ""

    for name in ("out", "elsewhere"):
        (folder / name).mkdir()
    (folder / "out/levels").symlink_to(folder / "elsewhere")
    assert "not in the project’s folder" in cli("import", pack, "-o", folder / "out", "--force", status=1).stderr
    assert not list((folder / "elsewhere").iterdir())


def test_a_level_finds_its_project_by_way_of_links(folder):
    make(folder / "p")
    (folder / "shortcut").symlink_to(folder / "p/levels")
    (folder / "one.level.xml").symlink_to(folder / "p/levels/one.level.xml")
    (folder / "p/levels/two.level.xml").rename(folder / "p/kept.xml")
    (folder / "p/levels/two.level.xml").symlink_to("../kept.xml")
    for name in ("shortcut/one.level.xml", "one.level.xml", "p/levels/two.level.xml"):
        assert cli("check", folder / name).stderr == ""


def test_format_writes_a_projects_own_file(folder):
    project = make(folder / "p")
    one = folder / "p/levels/one.level.xml"
    before = cli("format", one).stdout
    text = cli("format", project).stdout
    assert '    <level file="levels/two.level.xml"/>\n' in text and project.read_text() != text
    cli("format", project, "-o", project)
    assert project.read_text() == text == cli("format", project).stdout and cli("format", one).stdout == before
    assert "over its own file" in cli("format", project, "-o", folder / "b.project.xml", status=2).stderr


def test_released_packs_and_new_games_become_projects(folder):
    cli("import", tap.SOURCE / "tests/released/0.1/home-designer/levels/Toad-Trouble.pack.xml", "-o", folder / "toads")
    cli("import", tap.SOURCE / "tests/samples/format-1.pack.xml", "-o", folder / "mixed")
    for game in ("blast", "woods", "clockwork"):
        cli("new", game, "--project", "-o", folder / game)
    projects = sorted(folder.rglob("*.project.xml"))
    assert len(projects) == 6 and len(list(folder.glob("toads/levels/*.level.xml"))) == 3
    cli("check", *projects)
    cli("new", "woods", "--project", "--seed", 2, "-o", folder / "woods", status=1)
    cli("new", "briscola", "--project", "-o", folder / "cards", status=2)


def sheet(columns):
    rows = b"".join(b"\0" + b"".join(bytes((60 * x, 100 * (y // 16), 9)) * 16 for x in range(columns)) for y in range(32))
    return (b"\x89PNG\r\n\x1a\n" + artwork.chunk(b"IHDR", struct.pack(">IIBBBBB", 16 * columns, 32, 8, 2, 0, 0, 0))
            + artwork.chunk(b"IDAT", zlib.compress(rows)) + artwork.chunk(b"IEND", b""))


def test_tiles_stay_what_they_were_when_their_sheet_grows(folder):
    (folder / "s.png").write_bytes(sheet(2))
    (path := folder / "a.level.xml").write_text(
        f'<level format="1" game="blast"><terrain><row>....</row></terrain>{PLAYERS}<sheets><sheet number="1" file="s.png" '
        'tile-width="16" tile-height="16"/></sheets><layers><layer><row>. 1:2 1:3</row></layer></layers></level>')
    cli("format", path, "-o", path)
    before = picture(path, folder)
    (folder / "s.png").write_bytes(sheet(4))
    assert picture(path, folder) == before and "has become wider" in cli("check", path).stderr


tap.run(globals())
