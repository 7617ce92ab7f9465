#include "base/file.h"
#include "fuzz/targets.h"
#include "support.h"

TEST(every_kept_case_is_refused_or_round_trips_and_plays)
{
    for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++) {
        g_autofree char *folder =
            g_build_filename(g_getenv("QD_SOURCE"), "tests/fuzz/cases", target->name, NULL);
        g_autoptr(GDir) cases = g_dir_open(folder, 0, NULL);
        assert_non_null(cases);
        for (const char *name = g_dir_read_name(cases); name != NULL; name = g_dir_read_name(cases)) {
            g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
            g_autoptr(GBytes) bytes = qd_file_read(file, NULL);
            assert_non_null(bytes);
            target->run(bytes);
        }
    }
}

RUN_TESTS(CASE(every_kept_case_is_refused_or_round_trips_and_plays))
