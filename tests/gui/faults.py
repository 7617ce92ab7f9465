"""Finds in a program's log what the sanitizers and live-objects.c report."""
import re

# GLib abandons its table of quarks whenever it needs room for 2048 more. leaks.supp cannot name that, since GLib has no
# frame pointers: the stack of all that it allocates ends at g_malloc. So it is known by its exact size.
QUARK_TABLES = re.compile(r"=+\n==\d+==ERROR: LeakSanitizer: detected memory leaks\n\n"
                          r"Direct leak of (16384 byte\(s\) in 1|49152 byte\(s\) in 2) object\(s\) allocated from:\n"
                          r" +#0 .*\n +#1 .*(g_malloc|libglib).*\n\nSUMMARY: .*\n")


def has_faults(log, has_closed_windows):
    return bool(re.search("Sanitizer|runtime error", QUARK_TABLES.sub("", log)) or has_closed_windows and "Never freed" in log)
