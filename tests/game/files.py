"""Files as people save them, and as strangers send them."""
import shutil
import subprocess
import time
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

import tap
from command import CLI, SAMPLE, beside_checkout, cli, lines

SAMPLES = tap.SOURCE / "tests/samples"
ODD = "<b>&\"'\\ %s %n 🎲 שלום \u009b31m"


def test_the_collected_levels_read_the_same_or_are_refused_by_name(folder):
    levels = beside_checkout("data/levels")
    clean = cli("format", levels / "clean.level.xml").stdout
    assert all(cli("format", path).stdout == clean for path in (levels / "same").iterdir())
    for name, part in {"short-row": ":7: error: this row has 9 cells", "unknown-symbol": "`§` in column 6",
                       "unknown-game": "did you mean `woods`", "newer-format": "newer", "not-a-number": "`three`",
                       "outside": ":17:", "no-hero": "needs a hero", "cut-off": "ends before `terrain`",
                       "empty": "is empty", "doctype": ":1: error: a level may not have a DOCTYPE"}.items():
        assert part in cli("check", levels / f"broken/{name}.level.xml", status=1).stderr, name


def test_every_text_format_reads_the_same_however_it_was_saved(folder):
    level = folder / "w.level.xml"
    cli("new", "woods", "-o", level)
    replay = (SAMPLES / "format-1.replay.xml").read_text()
    for name, plain, loose, command in [
        ("a.inputs", "0 1 fire 22.5\n3 1 +north\n", "\n 0\t1  FIRE 22,5 \n\n3 1 +North",
         lambda path: ["run", level, "--ticks", 9, "--inputs", path]),
        ("a.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n", "\nTYPE Octile \n Height  1\nwidth 2\n\nMAP\n.@ \n\n",
         lambda path: ["import", path, "--game", "woods"]),
        ("a.clock", "object a { body 8.5 8 }\n", "\n OBJECT a {\n\n\tBody 8,5 8 \n}", lambda path: ["check", path]),
        ("a.xml", replay, "\n" + replay, lambda path: ["replay", path]),
        ("a.tmx", (SAMPLES / "old.tmx").read_text(), (SAMPLES / "old.tmx").read_text().replace('"gzip"', '" GZip "'),
         lambda path: ["import", path, "--game", "blast"]),
    ]:
        (folder / name).write_text(plain)
        expected = cli(*command(folder / name)).stdout
        for encoding, line_end in (("utf-8-sig", "\r\n"), ("utf-16", "\r")):
            (folder / name).write_bytes(loose.replace("\n", line_end).encode(encoding))
            assert cli(*command(folder / name)).stdout == expected, (name, encoding)


def test_odd_names_and_paths_survive_every_round_trip_and_print_as_text(folder):
    place = folder / "mes niveaux 日本語 %s"
    place.mkdir()
    level = place / "é &.level.xml"
    level.write_text(f'<level format="1" game="woods"><title>{escape(ODD)}</title>'
                     f'<blocks><block symbol="&lt;" name={quoteattr(ODD)} like="wall"/></blocks>'
                     f'<terrain><row>.&lt;</row></terrain><obstacles><obstacle name={quoteattr(ODD)} x="9" y="0" width="1" '
                     f'height="1" block={quoteattr(ODD)}/></obstacles></level>')
    cli("format", level, "-o", level)
    assert ElementTree.parse(level).findtext("title") == ODD
    cli("export", level, "-o", place / "ü <.tmx")
    assert cli("import", place / "ü <.tmx", "--game", "woods").stdout == level.read_text()
    level.write_text(level.read_text().replace('like="wall"', f"like={quoteattr(ODD)}"))
    assert "\u009b" not in cli("check", level, status=1).stderr
    assert "%s %n" in lines(cli("check", "--json", level, status=1))[0][0]["message"]


def test_every_written_file_is_the_same_in_any_locale(folder):
    woods = next((tap.SOURCE / "data/levels/woods").glob("05*"))

    def written(locale):
        out = folder / f"out-{locale}"
        out.mkdir()
        for command in (["format", SAMPLE, "-o", out / "a.xml"], ["export", SAMPLE, "-o", out / "a.tmx"],
                        ["export", woods, "-o", out / "a.csv"], ["new", "CLOCKWORK", "-o", out / "b.xml"],
                        ["import", SAMPLES / "old.tmx", "--game", "woods", "-o", out / "c.xml"],
                        ["run", woods, "--ticks", 60, "--trace", "--record", out / "d.xml"],
                        ["run", "BRISCOLA", "--record", out / "e.xml"]):
            with (out / "printed").open("a") as printed:
                printed.write(cli(*command, LC_ALL=f"{locale}.UTF-8", LOCPATH=f"{folder}:/usr/lib/locale").stdout)
        return {path.name: path.read_bytes() for path in out.iterdir()}
    plain = written("C")
    for locale in ("fr_FR", "de_DE", "tr_TR"):
        subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", folder / f"{locale}.UTF-8"], check=True)
        assert written(locale) == plain, locale


def test_an_endless_table_or_script_is_refused_by_name(folder):
    (folder / "a.csv").write_text("," * 3000001)
    assert "more cells than the limit" in cli("import", folder / "a.csv", "--game", "woods", status=1).stderr
    (folder / "a.clock").write_text("// filler\n" * 30000)
    assert "limit of 256 KiB" in cli("check", folder / "a.clock", status=1).stderr


def test_a_kill_during_a_save_leaves_the_old_file_or_the_new(folder):
    cli("new", "blast", "--size", "301x301", "-o", folder / "new.xml")
    for _ in range(5):
        shutil.copy(SAMPLE, folder / "old.xml")
        known = set(folder.iterdir())
        saver = subprocess.Popen([CLI, "format", folder / "new.xml", "-o", folder / "old.xml"])
        while saver.poll() is None and set(folder.iterdir()) == known:
            time.sleep(0.0001)
        saver.kill()
        saver.wait()
        assert (folder / "old.xml").read_bytes() in (SAMPLE.read_bytes(), (folder / "new.xml").read_bytes())


def test_neither_a_save_nor_an_export_reaches_out_of_the_folder(folder):
    for name in ("in", "out", "secret"):
        (folder / name).mkdir()
    shutil.copy(SAMPLES / "old.png", folder / "secret/a.png")
    shutil.copy(SAMPLES / "old.png", folder / "in/b.png")
    (folder / "in/link").symlink_to(folder / "secret")
    (folder / "in/sub").mkdir()
    shutil.copy(SAMPLES / "old.png", folder / "in/sub/c.png")
    (folder / "out/sub").symlink_to(folder / "secret")
    names = ["../secret/a.png", folder / "secret/a.png", "link/a.png", "sub/c.png", "b.png"]
    sheets = "".join(f'<sheet number="{number}" file="{name}"/>' for number, name in enumerate(names, 1))
    level = folder / "in/a.xml"
    level.write_text(f'<level format="1" game="blast"><terrain><row>.</row></terrain><sheets>{sheets}</sheets></level>')
    cli("format", level, "-o", folder / "out/a.xml")
    cli("export", level, "-o", folder / "out/a.tmx")
    assert [path.name for path in (folder / "secret").iterdir()] == ["a.png"]
    assert not (folder / "out/link").exists() and not (folder / "out/a.png").exists() and (folder / "out/b.png").exists()


tap.run(globals())
