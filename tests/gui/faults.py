"""Reads in a program's log what the sanitizers and live-objects.c report.

GLib has no frame pointers, so the stack of most that it allocates ends at g_malloc, and leaks.supp cannot tell a library's
leak from ours. Full stacks make a program eight times slower. So the libraries' known leaks are told apart here.
"""
import re

LEAK_REPORT = re.compile(r"==ERROR: LeakSanitizer: detected memory leaks\n(.*?)\nSUMMARY: \w+: (\d+) byte", re.DOTALL)
OUR_FRAME = re.compile(r"^ +#\d+ .*( \.\./(core|game|editor)/|(quadrille|-editor)\+0x)", re.MULTILINE)
# GLib abandons its table of quarks each time that it needs room for 2048 more. These are the totals, in bytes.
QUARK_TABLES = {2048 * 8, (2048 + 4096) * 8}
# We unload nothing. Mesa's driver is unloaded once GTK has tried it, and on some processors leaves a block behind.
OF_UNLOADED_LIBRARY = re.compile(r"leak of (\d+) byte.*\n +#0 .*\n +#1 \w+ +\(<unknown module>\)\n(?! +#)")
# GtkSourceView 5.6 keeps its completion's provider and proposals, and libadwaita 1.2 each group of a preferences window.
KEPT_BY_LIBRARIES = {"QdCompletion", "QdProposal", "AdwPreferencesGroup"}


def has_error(log):
    return re.search("Sanitizer|runtime error", LEAK_REPORT.sub("", log)) is not None


def has_leak(log, gtk_leaks_too):
    """Where GTK is known to leak as well, only a stack that reaches our code counts."""
    for stacks, size in LEAK_REPORT.findall(log):
        rest = int(size) - sum(map(int, OF_UNLOADED_LIBRARY.findall(stacks)))
        if OUR_FRAME.search(stacks) or not gtk_leaks_too and rest not in QUARK_TABLES | {0}:
            return True
    return False


def live_objects(log):
    """Of a widget, the outermost that it is in."""
    return set(re.findall(r"^Never freed:.* (\w+)$", log, re.MULTILINE)) - KEPT_BY_LIBRARIES
