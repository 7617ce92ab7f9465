"""Running quadrille-cli."""
import hashlib
import json
import os
import re
import subprocess

import tap

CLI = tap.BUILD / "quadrille-cli"
LEVELS = sorted((tap.SOURCE / "data/levels").glob("*/*.level.xml"))
SAMPLE = tap.SOURCE / "tests/samples/format-1.level.xml"


def cli(*arguments, status=0, stdin="", **environment):
    done = subprocess.run([CLI, *map(str, arguments)], input=stdin, capture_output=True, text=True,
                          env={**os.environ, **environment})
    assert done.returncode == status and "Sanitizer" not in done.stderr, done
    return done


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def migrated(text):
    """What a canonical level of format 1 becomes. Its id begins the checksum that its progress was filed under."""
    identifier = hashlib.sha256(text.encode()).hexdigest()[:16]
    hint = re.search(r"  <hint>(.*?)</hint>\n", text, re.S) if 'game="clockwork"' in text else None
    if hint:
        rows, hints = re.findall("<row>(.*)</row>", text.split("</terrain>")[0]), hint[1].splitlines()
        edges = [int(len(rows[0]) * i / len(hints) + 0.5) for i in range(len(hints) + 1)]
        areas = "".join(f'    <object type="hint area" x="{x}" y="0" text="{line}" corner="{end - x - 1},{len(rows) - 1}"/>\n'
                        for line, x, end in zip(hints, edges, edges[1:]))
        text = text.replace(hint[0], "").replace("  </objects>", areas + "  </objects>")
    return re.sub(r'<level format="1" (game="\w+")', rf'<level format="2" \1 id="{identifier}"', text, count=1)


def beside_checkout(name):
    path = tap.SOURCE.parent / "shared" / name
    if not path.exists():
        raise tap.Skip(f"{name} is not beside the checkout")
    return path
