"""The command line replaces only what it was told to."""
import fcntl
import os
import resource
import subprocess
from xml.etree import ElementTree

import tap
from artwork import level_with_sheets, png
from command import CLI, SAMPLE, cli

TABLE = "level,x,y,width,height\nfield,1,1,2,1\nyard,1,1,1,1\n"


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def images_of(path):
    return [image.get("source") for image in ElementTree.parse(path).iter("image")]


def test_an_atlas_takes_a_free_name_and_the_map_shows_the_same_tiles(folder):
    level = level_with_sheets(folder / "cave.level.xml", {"cave-tiles.png": png(0xff0000)})
    assert "`2-cave-tiles.png` is used instead" in cli("export", level, "-o", folder / "cave.tmx").stderr
    assert (folder / "cave-tiles.png").read_bytes() == png(0xff0000)
    assert images_of(folder / "cave.tmx") == ["2-cave-tiles.png", "cave-tiles.png"]
    assert cli("import", folder / "cave.tmx", "--game", "blast").stdout == cli("format", level).stdout


def test_an_atlas_is_replaced_only_while_it_is_unchanged(folder):
    atlas = folder / "map-tiles.png"
    for game in ("woods", "blast", "woods"):
        cli("new", game, "-o", folder / "l.xml")
        assert cli("export", folder / "l.xml", "-o", folder / "map.tmx").stderr == ""
    assert sorted(snapshot(folder)) == ["l.xml", "map-scenery-1.png", "map-scenery-2.png", "map-tiles.png", "map.tmx"]
    atlas.write_bytes(retouched := atlas.read_bytes() + b"\0")
    cli("export", folder / "l.xml", "-o", folder / "map.tmx")
    assert atlas.read_bytes() == retouched
    assert images_of(folder / "map.tmx") == ["2-map-tiles.png", "map-scenery-1.png", "map-scenery-2.png"]


def test_a_copied_sheet_replaces_no_file_link_or_folder(folder):
    level = level_with_sheets(folder / "from/l.xml", {"s.png": png(0xff0000)})
    (target := folder / "to").mkdir()
    (target / "s.png").write_bytes(b"mine")
    (target / "2-s.png").symlink_to(folder / "absent")
    (target / "3-s.png").mkdir()
    for command in (("format", level, "-o", target / "4-s.png"), ("run", level, "--ticks", 1, "--record", target / "4-s.png")):
        assert "`5-s.png` is used instead" in cli(*command).stderr
        assert 'file="5-s.png"' in (target / "4-s.png").read_text()
    assert (target / "s.png").read_bytes() == b"mine" and (target / "5-s.png").read_bytes() == png(0xff0000)
    assert not (folder / "absent").exists()


def test_a_copied_sheet_leaves_a_missing_one_its_name(folder):
    level = level_with_sheets(folder / "from/l.xml", {"s.png": png(0xff0000), "2-s.png": b""})
    (folder / "from/2-s.png").unlink()
    (folder / "s.png").write_bytes(b"mine")
    cli("format", level, "-o", folder / "l.xml")
    assert [sheet.get("file") for sheet in ElementTree.parse(folder / "l.xml").iter("sheet")] == ["3-s.png", "2-s.png"]


def test_an_import_of_many_levels_replaces_none_unless_forced(folder):
    (table := folder / "t.csv").write_text(TABLE)
    (levels := folder / "levels").mkdir()
    (levels / "yard.level.xml").write_text("mine")
    refusal = cli("import", table, "--game", "blast", "-o", levels, status=1).stderr
    assert "`yard.level.xml`" in refusal and "--force" in refusal
    assert snapshot(levels) == {"yard.level.xml": b"mine"}
    cli("import", table, "--game", "blast", "-o", levels, "--force")
    assert sorted(written := snapshot(levels)) == ["field.level.xml", "yard.level.xml"] and b"<level" in written["yard.level.xml"]
    assert "Not a directory" in cli("import", table, "--game", "blast", "-o", levels / "yard.level.xml", status=1).stderr
    cli("import", table, "--game", "blast", "-o", folder / "new/deep")
    assert snapshot(folder / "new/deep") == written


def test_no_command_replaces_its_input_with_another_kind_of_file(folder):
    cli("new", "blast", "-o", level := folder / "l.xml")
    (table := folder / "t.csv").write_text("x,y,width,height\n1,1,1,1\n")
    before = snapshot(folder)
    for command in (("render", level, "-o", level), ("analyse", level, "-o", level), ("run", level, "--record", level),
                    ("import", table, "--game", "blast", "-o", table)):
        assert "would replace the file that is being read" in cli(*command, status=2).stderr
    assert snapshot(folder) == before


def test_a_failed_write_leaves_no_companion(folder):
    level = level_with_sheets(folder / "from/l.xml", {"a.png": png(1), "b.png": png(2) + bytes(5000)})
    (target := folder / "to").mkdir()
    done = subprocess.run([CLI, "format", level, "-o", target / "l.xml"], capture_output=True, text=True,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)))
    assert done.returncode == 1 and "`b.png` cannot be written: File too large" in done.stderr
    assert not list(target.iterdir())


def test_a_save_keeps_the_owner_the_group_and_the_permissions(folder):
    if os.geteuid() != 0:
        raise tap.Skip("only root can give a file away")
    (path := folder / "l.xml").write_text(SAMPLE.read_text() + "\n")
    os.chown(path, 65534, 100)
    path.chmod(0o640)
    cli("format", path, "-o", path)
    assert path.read_text() == cli("format", SAMPLE).stdout
    assert (path.stat().st_uid, path.stat().st_gid, path.stat().st_mode & 0o777) == (65534, 100, 0o640)


def test_standard_output_by_name_is_written_where_it_stands(folder):
    level = cli("format", SAMPLE).stdout
    (folder / "link").symlink_to("/dev/fd/1")
    for name, mode in (("/dev/stdout", "a"), ("/proc/self/fd/1", "w"), (folder / "link", "w")):
        (log := folder / "log").unlink(missing_ok=True)
        with log.open(mode) as out:
            print("before", file=out, flush=True)
            subprocess.run([CLI, "format", SAMPLE, "-o", name], stdout=out, stderr=subprocess.DEVNULL, check=True)
            print("after", file=out)
        assert log.read_text() == f"before\n{level}after\n"


def test_what_a_kill_left_is_cleared_by_the_next_save(folder):
    for name in (".quadrille-AAAAAA.partial-save", ".quadrille-BBBBBB.partial-save", ".quadrille-backup"):
        (folder / name).write_text("half")
    with (folder / ".quadrille-BBBBBB.partial-save").open() as being_written:
        fcntl.flock(being_written, fcntl.LOCK_EX)
        cli("new", "blast", "-o", folder / "l.xml")
    assert sorted(snapshot(folder)) == [".quadrille-BBBBBB.partial-save", ".quadrille-backup", "l.xml"]


def test_a_table_with_accents_gets_the_mark_that_spreadsheets_need(folder):
    for name, start in (("gate", b"name"), ("ściana", b"\xef\xbb\xbfname")):
        (folder / "t.csv").write_text(f"name,x,y,width,height\n{name},1,1,1,1\n")
        cli("import", folder / "t.csv", "--game", "blast", "-o", folder / "l.xml")
        cli("export", folder / "l.xml", "-o", folder / "out.csv")
        assert (folder / "out.csv").read_bytes().startswith(start) and name.encode() in (folder / "out.csv").read_bytes()


tap.run(globals())
