"""Every text can be translated, and is."""
import subprocess

import tap

PO = tap.SOURCE / "po"
COMPLETE = {"de", "es", "fr", "it"}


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
