#include "clockwork-support.h"
#include "scripted-support.h"

#include "games/blast/state.h"
#include "games/woods/state.h"
#include "script/fault.h"
#include "sim/check.h"

// Scripts that try to do too much, or do it at the worst moment.

static char *repeated(const char *text, int count)
{
    GString *all = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(all, text);
    return g_string_free(all, FALSE);
}

static void assert_faults(QdLevel *taken, int32_t ticks, const char *cause)
{
    g_autoptr(QdLevel) level = taken;
    g_autoptr(QdProblems) problems = qd_problems_new();
    assert_true(qd_level_is_playable(level, problems));
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    play_until(session, ticks);
    g_autofree char *fault = qd_runtime_first_fault(qd_session_runtime(session));
    assert_non_null(fault);
    assert_contains(fault, cause);
    assert_contains(fault, "on line ");
}

TEST(what_is_allocated_makes_no_difference_to_a_crowd_that_wakes_blocks)
{
    g_autofree char *pads = repeated("p", 600);
    g_autofree char *rows = g_strdup_printf("H%s", pads);
    g_autoptr(GString) mites = g_string_new(NULL);
    for (int x = 2; x <= 600; x++)
        g_string_append_printf(mites, "<object type='mite' x='%d' y='0'/>", x);
    g_autoptr(QdClockworkState) roomy =
        clockwork_game(rows, mites->str,
                       "object mite { cast bug; body 4 4 }\nblock pad { symbol \"p\"; monsters; stays; on "
                       "hit -> down; state down { } }");
    g_autoptr(QdClockworkState) tight = qd_clockwork_state_copy(roomy);
    qd_actors_reserve(&roomy->runtime, 5000);
    hold(roomy, "", 1);
    hold(tight, "", 1);
    assert_int_equal(count_of(tight, "pad"), 599);
    assert_int_equal(qd_clockwork_checksum(roomy), qd_clockwork_checksum(tight));
}

TEST(events_that_double_are_cut_short_in_every_game)
{
    static const char SCRIPT[] =
        "object echo { var n\n on tick { send self ping }\n"
        " on event ping [n < 14] { n += 1; send self ping; send self ping; send self ping; n -= 1 } }";
    static const char ECHO[] = "<object type='echo' x='2' y='0'/>";
    assert_faults(scripted_level("blast", "1...2", SCRIPT, ECHO, ""), 2, "more work than one tick allows");
    assert_faults(scripted_level("woods", "@..*>", SCRIPT, ECHO, ""), 2, "more work than one tick allows");
    assert_faults(scripted_level("clockwork", "@...$ #####", SCRIPT, ECHO, ""), 2,
                  "more work than one tick allows");
}

TEST(giants_on_a_field_of_plates_reach_a_limit)
{
    g_autofree char *field = repeated("PPPPPPPPPPPPPPPPPPPP ", 19);
    g_autofree char *rows = g_strconcat(field, "@..................$", NULL);
    g_autofree char *giants = repeated("<object type='giant' x='10' y='17'/>", 2000);
    assert_faults(
        scripted_level("clockwork", rows,
                       "block plate { symbol \"P\"; on leave { } }\nobject giant { cast big; body 128 128 }",
                       giants, ""),
        1, "more work than one tick allows");
}

TEST(no_wall_closes_on_a_creature_just_summoned_and_none_comes_through_a_walled_gate)
{
    g_autoptr(QdLevel) level =
        scripted_level("woods", "N.......@* L.........",
                       "block nest { symbol \"N\"; on after 0.1 { summon grub; become wall } }\n"
                       "block lid { symbol \"L\"; on after 0.1 { become wall } }",
                       "<object type='gate' x='0' y='1'/>", "");
    g_autoptr(QdSession) session = checked_session(level, "20 1 wave");
    run_until(session, 10);
    assert_string_equal(type_at(session, 0, 0), "nest");
    run_until(session, 120);
    assert_string_equal(type_at(session, 0, 0), "wall");
    assert_int_equal(((const QdWoodsState *)qd_session_state(session))->enemies->len, 1);
}

TEST(a_teleporter_that_a_script_makes_joins_its_pair)
{
    g_autoptr(QdLevel) level = scripted_level(
        "blast", "1.T#A.. ...#..2", "block bud { symbol \"A\"; on after 0.1 { become teleporter } }", "", "");
    g_autoptr(QdSession) session = checked_session(level, "0 1 east");
    run_until(session, 100);
    assert_int_equal(
        qd_blast_cell_of(((const QdBlastState *)qd_session_state(session))->players[0].position).x, 6);
}

RUN_TESTS(CASE(what_is_allocated_makes_no_difference_to_a_crowd_that_wakes_blocks),
          CASE(events_that_double_are_cut_short_in_every_game),
          CASE(giants_on_a_field_of_plates_reach_a_limit),
          CASE(no_wall_closes_on_a_creature_just_summoned_and_none_comes_through_a_walled_gate),
          CASE(a_teleporter_that_a_script_makes_joins_its_pair))
