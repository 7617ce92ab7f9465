"""What is installed passes its validators, and works away from the checkout."""
import os
import shlex
import subprocess

import tap


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done
    return done


def test_the_installed_files_are_valid_and_the_programs_find_their_own(folder):
    run("meson", "install", "-C", tap.BUILD, "--no-rebuild", "--destdir", folder)
    prefix = next(folder.rglob("bin")).parent
    share, cli = prefix / "share", prefix / "bin/quadrille-cli"
    assert run("desktop-file-validate", *share.glob("applications/*")).stdout == ""
    assert "Quatre jeux" in next(share.glob("metainfo/*")).read_text()
    assert run("update-mime-database", share / "mime", env={**os.environ, "XDG_DATA_DIRS": str(share)}).stderr == ""
    assert all(f"*.{kind}.xml" in (share / "mime/globs2").read_text() for kind in ("level", "project", "pack", "replay"))
    run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*"))
    run("glib-compile-schemas", "--strict", "--dry-run", share / "glib-2.0/schemas")
    run("xmllint", "--noout", *share.glob("icons/*/*/*/*"))
    run("msgfmt", "-o", folder / "template.mo", share / "quadrille/quadrille.pot")
    for page in share.glob("man/man6/*"):
        assert run("groff", "-man", "-ww", "-z", page).stderr == ""
    commands = [line.split()[0] for line in run(cli, "--help").stdout.splitlines() if line.startswith("  ")]
    assert all(f".BI {command} " in (share / "man/man6/quadrille-cli.6").read_text() for command in commands)

    run(cli, "new", "clockwork", "-o", "a.level.xml", cwd=folder)
    thumbnailer = next(line for line in (share / "thumbnailers/quadrille.thumbnailer").open() if line.startswith("Exec="))
    run(cli, "new", "woods", "--project", "-o", "p", cwd=folder)
    for name in ("a.level.xml", f"p/{next(folder.glob('p/*.project.xml')).name}"):
        run(cli, *shlex.split(thumbnailer.replace("%i", name).replace("%o", "a").replace("%s", "128"))[1:], cwd=folder)
        assert (folder / "a").read_bytes().startswith(b"\x89PNG")
        (folder / "a").unlink()
    assert "COMMANDE" in run(cli, "--help", env={**os.environ, "LANGUAGE": "fr"}).stdout

    complete = '. "$1"; COMP_WORDS=("${@:2}"); COMP_CWORD=$(($# - 2)); _quadrille_cli "$2"; echo "${COMPREPLY[@]}"'
    for words, expected in ((["re"], "render replay"), (["run", "--tr"], "--trace"), (["new", "w"], "woods"),
                            (["import", "--game", "b"], "blast briscola")):
        done = run("bash", "-c", complete, "-", share / "bash-completion/completions/quadrille-cli", cli, *words)
        assert done.stdout.strip() == expected


tap.run(globals())
