#pragma once

#include "base/random.h"
#include "boot.h"
#include "edit/workbench.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "sim/replay.h"
#include "synth.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused)
#define RUN_TESTS(...)                                                                                       \
    int main(void)                                                                                           \
    {                                                                                                        \
        qd_boot();                                                                                           \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                     \
        return cmocka_run_group_tests(tests, NULL, NULL);                                                    \
    }
#define CASE(name) cmocka_unit_test(name)

/// Fails the test when the text is not a level.
QdLevel *parse_level(const char *xml);

/// `rows` has spaces between the rows; `rest` is any further XML.
char *level_xml(const char *game, const char *rows, const char *rest);
QdLevel *make_level(const char *game, const char *rows, const char *rest);

char *level_text(const QdLevel *level);

/// The level as it plays, with spaces between the rows.
char *level_rows(const QdLevel *level);

#define assert_rows(level, expected)                                                                         \
    do {                                                                                                     \
        g_autofree char *found_rows = level_rows(level);                                                     \
        assert_string_equal(found_rows, expected);                                                           \
    } while (0)

/// Takes a block out of a draft, with `replacement` wherever it was used.
void remove_block(QdLevel *level, gunichar symbol, gunichar replacement);

void assert_contains(const char *text, const char *part);
void assert_level_has(const QdLevel *level, const char *xml);

/// Every problem, formatted for a file called F, one to a line.
char *problems_text(const QdProblems *problems);

/// A game with seed 1 that plays these input lines.
QdSession *scripted_session(const QdLevel *level, const char *inputs);
const QdState *play_until(QdSession *session, int32_t tick);

GBytes *replay_file(const QdSession *session, const QdRoster *roster);

/// How often a property test repeats: more under `./dev test --long`.
int rounds(int usual);

/// Both ends are included.
static inline int32_t random_between(QdRandom *random, int32_t low, int32_t high)
{
    return low + qd_random_below(random, high - low + 1);
}
