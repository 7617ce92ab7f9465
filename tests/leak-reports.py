"""Which reports fail a window test."""
import tap
from gui import faults

IN_GLIB = "    #0 0x7f01 in __interceptor_malloc ../../../../src/libsanitizer/asan/asan_malloc_linux.cpp:69\n" \
          "    #1 0x7f02 in g_malloc (/lib/libglib-2.0.so.0+0x5a658)\n"
IN_UNLOADED = "    #0 0x7f01 in __interceptor_realloc asan_malloc_linux.cpp:85\n    #1 0x7f03  (<unknown module>)\n"
IN_OURS = IN_GLIB + "    #2 0x5603 in qd_level_copy ../core/level/level.c:12\n"


def report(size, stack):
    return (f"==7==ERROR: LeakSanitizer: detected memory leaks\n\nDirect leak of {size} byte(s) in 1 object(s) allocated from:\n"
            f"{stack}\nSUMMARY: AddressSanitizer: {size} byte(s) leaked in 1 allocation(s).\n")


def test_only_the_libraries_known_leaks_pass(folder):
    assert not faults.has_leak(report(16384, IN_GLIB), False)
    assert faults.has_leak(report(16385, IN_GLIB), False)
    assert faults.has_leak(report(16384, IN_GLIB) + report(4, IN_GLIB), False)
    assert not faults.has_leak(report(16385, IN_GLIB), True)
    assert faults.has_leak(report(16384, IN_OURS), False) and faults.has_leak(report(4, IN_OURS), True)
    assert not faults.has_leak(report(128, IN_UNLOADED), False)
    assert faults.has_leak(report(128, IN_UNLOADED).replace("128 byte(s) leaked", "132 byte(s) leaked"), False)
    assert faults.live_objects("Never freed: QdProposal\nNever freed: QdDocument\n") == {"QdDocument"}
    assert faults.live_objects("Never freed: QdCard in AdwPreferencesGroup\n") == set()
    assert faults.live_objects("Never freed: QdCard in AdwPreferencesGroup in QdControlsPage\n") == {"QdControlsPage"}


def test_an_error_is_found_beside_a_leak_that_passes(folder):
    assert not faults.has_error(report(16384, IN_GLIB))
    for error in ("==7==ERROR: AddressSanitizer: heap-use-after-free\n", "a.c:1:2: runtime error: signed integer overflow\n"):
        assert faults.has_error(error + report(16384, IN_GLIB)) and faults.has_error(report(16384, IN_GLIB) + error)


tap.run(globals())
