"""Nothing is lost: not to a crash, a failed save, another program or a closed window."""
import resource

import tap
from driver import Editor, level_file, rows, until

DRAFTS = "home/.local/state/quadrille/drafts"
PAINTED = ".... .##. ...."


def paint(editor):
    editor.measure(4, 3)
    editor.drag((1, 1), (2, 1))
    editor.wait_title("•")


def crash_after_the_draft(editor, folder):
    until(lambda: any(".##." in draft.read_text() for draft in (folder / DRAFTS).rglob("*.xml")), "the draft")
    editor.settle()
    editor.crash()


def blank(folder):
    return level_file(folder / "work.level.xml", "blast", ".... .... ....")


def test_work_is_offered_back_after_a_kill(folder):
    path = blank(folder)
    with Editor(folder, path) as editor:
        paint(editor)
        crash_after_the_draft(editor, folder)
    with Editor(folder, path) as editor:
        editor.click("Recover", "label")
        editor.save()
        assert rows(path) == PAINTED
        assert list((folder / DRAFTS).iterdir()) == []


def test_recovered_work_does_not_overwrite_a_newer_file_unasked(folder):
    path = blank(folder)
    with Editor(folder, path) as editor:
        paint(editor)
        crash_after_the_draft(editor, folder)
    level_file(path, "blast", "xxxxx")
    with Editor(folder) as editor:
        editor.click("Recover", "label")
        editor.wait_title("•")
        editor.keys("ctrl+s")
        editor.find("Overwrite the changes on disk?")
        assert rows(path) == "xxxxx"


def test_a_change_on_disk_offers_a_reload_that_can_be_undone(folder):
    path = blank(folder)
    with Editor(folder, path) as editor:
        paint(editor)
        level_file(path, "blast", "xxxxx")
        editor.click("Reload", "label")
        editor.find("Blast, 5 × 1")
        editor.keys("ctrl+z")
        editor.save()
        assert rows(path) == PAINTED


def test_a_full_disk_keeps_the_document_and_the_old_file(folder):
    path = blank(folder)
    before = path.read_bytes()
    # A limit on the size of files fails a write half way, as a full disk does.
    with Editor(folder, path) as editor:
        paint(editor)
        resource.prlimit(editor.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
        editor.keys("ctrl+s")
        editor.find("The file cannot be written: File too large*")
        assert path.read_bytes() == before and not list(folder.glob(".quadrille*"))
        resource.prlimit(editor.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        editor.click("Close", "label")
        editor.save()
        assert rows(path) == PAINTED


def test_closing_asks_about_unsaved_work(folder):
    path = blank(folder)
    with Editor(folder, path) as editor:
        paint(editor)
        editor.keys("ctrl+q")
        editor.click("Cancel", "label")
        editor.wait_title("•")
        editor.keys("ctrl+q")
        editor.find("Save the changes to*")
        editor.keys("Return")
        editor.wait_exit()
        assert rows(path) == PAINTED


def test_a_broken_file_is_refused_with_its_line(folder):
    path = folder / "<b>.xml"
    path.write_text("<level format='1' game='blast'>\n<terrain><row>.?</row></terrain></level>")
    for program in ("quadrille-editor", "quadrille"):
        with Editor(folder, path, name=program) as window:
            window.find("Could not open “<b>.xml”")
            window.find("Line 2: “?” in column 2*")


tap.run(globals())
