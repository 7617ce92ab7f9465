"""Running quadrille-cli."""
import json
import os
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


def beside_checkout(name):
    path = tap.SOURCE.parent / "shared" / name
    if not path.exists():
        raise tap.Skip(f"{name} is not beside the checkout")
    return path
