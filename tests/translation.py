"""Every text can be translated, and is."""
import re
import subprocess

import tap

PO = tap.SOURCE / "po"
COMPLETE = {"de", "es", "fr", "it"}
LISTED = (PO / "POTFILES").read_text().split()
MARKED = re.compile(r'\b(N?C?_|qd_plural|title|about)\(\s*"|translatable=|<(title|summary|comment)>|^Comment=',
                    re.MULTILINE)


def test_every_file_with_text_is_listed(folder):
    files = [path for top in ("core", "game", "editor", "data") for path in (tap.SOURCE / top).rglob("*")
             if path.suffix in (".c", ".h", ".ui", ".xml", ".in", ".clock")]
    assert sorted(str(path.relative_to(tap.SOURCE)) for path in files if MARKED.search(path.read_text())) == sorted(LISTED)


def test_every_catalogue_is_complete(folder):
    template = folder / "quadrille.pot"
    subprocess.run([PO / "extract.sh", template], check=True)
    assert 'msgctxt "level"\nmsgid "Crossroads"' in template.read_text() and 'msgid "Tin mouse"' in template.read_text()
    languages = (PO / "LINGUAS").read_text().split()
    assert COMPLETE <= set(languages)
    for language in languages:
        if language in COMPLETE:
            subprocess.run(["msgcmp", PO / f"{language}.po", template], check=True)
        subprocess.run(["msgfmt", "--check", "-o", folder / "out.mo", PO / f"{language}.po"], check=True)


tap.run(globals())
