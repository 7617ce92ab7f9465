"""Which files `./dev lint` chooses."""
import subprocess
import sys

import tap

FILES = {"a/a.h": "", "a/a.c": '#include "a.h"\n', "b/b.h": '#include "a/a.h"\n', "b/b.c": '#include "b.h"\n', "b/a.h": "",
         "b/other.c": '#include "a.h"\n', "tool.py": ""}


def git(folder, *arguments):
    subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false", *arguments],
                   cwd=folder, check=True, capture_output=True)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def commit(folder, files):
    write(folder, files)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Change")


def chosen(folder, *options):
    listing = subprocess.check_output([sys.executable, tap.SOURCE / "tests/changed.py", *options], cwd=folder, text=True)
    return set(listing.split("\0")[:-1])


def test_with_no_upstream_it_is_the_last_commit_and_what_is_not_committed(folder):
    commit(folder, FILES)
    assert chosen(folder) == set(FILES)
    commit(folder, {"tool.py": "pass\n"})
    write(folder, {"new file.c": "", "a/a.c": ""})
    (folder / "b/other.c").unlink()
    assert chosen(folder) == {"tool.py", "new file.c", "a/a.c"}
    assert chosen(folder, "--all") == set(FILES) - {"b/other.c"} | {"new file.c"}
    write(folder, {".clang-tidy": ""})
    assert chosen(folder) == chosen(folder, "--all")


def test_with_an_upstream_it_is_every_commit_since(folder):
    commit(folder / "origin", FILES)
    commit(folder / "origin", {"tool.py": "pass\n"})
    git(folder, "clone", "origin", "clone")
    assert chosen(folder / "clone") == {"tool.py"}
    commit(folder / "clone", {"one.c": ""})
    commit(folder / "clone", {"two.c": ""})
    assert chosen(folder / "clone") == {"one.c", "two.c"}


def test_a_header_brings_the_c_files_that_it_reaches_up_to_a_limit(folder):
    commit(folder, FILES | {"z/z.h": "", "z/z.c": '#include "z.h"\n'} | {f"c/{n}.c": '#include "z/z.h"\n' for n in range(30)})
    commit(folder, {"a/a.h": "// New\n"})
    assert chosen(folder) == {"a/a.h", "a/a.c", "b/b.c"}
    commit(folder, {"z/z.h": "// New\n"})
    assert {"z/z.h", "z/z.c"} < chosen(folder) and len(chosen(folder)) == 1 + 12


tap.run(globals())
