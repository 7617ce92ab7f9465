"""Prints the files that `./dev lint` checks, each followed by a NUL: what changed, or with --all everything."""
import os
import re
import subprocess
import sys
from pathlib import Path

# clang-tidy takes seconds for each C file, and some headers reach them all.
MAX_REACHED = 12
SETTINGS = {".clang-format", ".clang-tidy"}


def git(*arguments):
    """The output, or None on a failure."""
    done = subprocess.run(["git", *arguments], capture_output=True)
    return os.fsdecode(done.stdout) if done.returncode == 0 else None


def existing(*arguments):
    listing = git(*arguments)
    if listing is None:
        sys.exit("Lint needs a git checkout.")
    return {name for name in listing.split("\0") if os.path.isfile(name)}


def changed_since(commit):
    return existing("diff", "-z", "--name-only", commit.strip()) | existing("ls-files", "-z", "--others", "--exclude-standard")


def changed(everything):
    """Since the upstream branch, or else the last commit; either with what is not committed."""
    fork, parent = git("merge-base", "HEAD", "@{upstream}"), git("rev-parse", "--verify", "HEAD~")
    return fork and changed_since(fork) or (changed_since(parent) if parent else everything)


def find_includers(files):
    includers = {name: [] for name in files if name.endswith(".h")}
    for name in sorted(name for name in files if name.endswith((".c", ".h"))):
        for included in re.findall(r'^#include "(.+)"', Path(name).read_text(errors="replace"), re.MULTILINE):
            beside = os.path.normpath(Path(name).parent / included)
            anywhere = (each for each in includers if f"/{each}".endswith(f"/{included}"))
            for header in [beside] if beside in includers else anywhere:
                includers[header].append(name)
    return includers


def reached_by(header, includers):
    """The C files that include a header, breadth first, and its own before the others."""
    found = [header]
    for name in found:
        found += [includer for includer in includers.get(name, []) if includer not in found]
    return sorted((name for name in found if name.endswith(".c")), key=lambda name: name[:-1] != header[:-1])


def with_reached(files, everything):
    """A header is only checked through a C file, so each gets one, and the nearest of the rest share what room is left."""
    includers = find_includers(everything)
    reaches = [reached_by(header, includers) for header in sorted(files & includers.keys())]
    chosen = files | {reach[0] for reach in reaches if reach and files.isdisjoint(reach)}
    ranked = sorted((rank, name) for reach in reaches for rank, name in enumerate(reach) if name not in chosen)
    rest = list(dict.fromkeys(name for _, name in ranked))
    room = max(MAX_REACHED - sum(name.endswith(".c") for name in chosen), 0)
    if rest[room:]:
        print(f"Changed headers reach more C files ({len(rest) - room}), which `./dev lint --all` checks.", file=sys.stderr)
    return chosen | set(rest[:room])


def main():
    files = everything = existing("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    if sys.argv[1:] != ["--all"] and SETTINGS.isdisjoint(changes := changed(everything)):
        files = with_reached(changes, everything)
    sys.stdout.buffer.write(b"".join(os.fsencode(name) + b"\0" for name in sorted(files)))


main()
