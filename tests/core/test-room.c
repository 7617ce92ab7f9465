#include "sim/test-room.h"
#include "base/intern.h"
#include "script/fault.h"
#include "script/highlight.h"
#include "script/suggest.h"
#include "scripted-support.h"
#include "sim/check.h"
#include "sim/timeline.h"

static const char *const GAMES[] = {"blast", "woods", "clockwork"};

static QdSession *play_room(const QdSubject *subject, bool has_supply)
{
    g_autoptr(QdLevel) room = qd_subject_room(subject, has_supply);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_check(room, problems))
        fail_msg("%s", problems_text(problems));
    QdSession *session = scripted_session(room, "");
    qd_session_keep_timeline(session);
    return session;
}

static const char *state_of(const QdSubject *subject, const QdSession *room)
{
    return qd_thing_actor(qd_session_runtime(room), qd_subject_find(subject, qd_session_state(room)))
        .state->name;
}

TEST(every_template_of_blast_and_woods_is_clean_and_plays)
{
    for (size_t n = 0; n < 2; n++) {
        g_autoptr(QdLevel) level = scripted_level(GAMES[n], "..", "", "", "");
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_non_null(qd_level_templates(level)->name);
        for (const QdTemplate *at = qd_level_templates(level); at->name != NULL; at++) {
            const char *name = qd_level_add_from_template(level, at, "Pip", problems);
            if (qd_problems_length(problems) > 0)
                fail_msg("%s: %s", at->name, problems_text(problems));
            g_autoptr(QdSubject) subject = qd_subject_open(level, name, false);
            g_autoptr(QdSession) room = play_room(subject, false);
            assert_int_not_equal(qd_subject_find(subject, qd_session_state(room)), 0);
            play_until(room, 300);
            assert_null(qd_runtime_first_fault(qd_session_runtime(room)));
        }
    }
}

TEST(signals_and_power_reach_the_subject_and_come_again_after_a_rewind)
{
    static const char SCRIPT[] =
        "block gate-post { hidden; like wall; on signal red -> heard\n"
        "  state heard { on powered -> lit }; state lit { on unpowered -> rest } }\n"
        "object lamp { state rest { on signal red -> heard }\n"
        "  state heard { on powered -> lit { power on } }; state lit { on unpowered -> rest } }";
    for (size_t n = 0; n < 2 * G_N_ELEMENTS(GAMES); n++) {
        g_autoptr(QdLevel) level =
            scripted_level(GAMES[n / 2], "..", SCRIPT, "",
                           "<blocks><block symbol='P' name='Post' like='gate-post'/></blocks>");
        g_autoptr(QdSubject) subject = qd_subject_open(level, n % 2 == 0 ? "gate-post" : "lamp", n % 2 == 0);
        g_autoptr(GPtrArray) signals = qd_subject_signals(subject);
        assert_true(signals->len == 1 && qd_subject_takes_power(subject));
        g_autoptr(QdSession) room = play_room(subject, true);
        g_autofree char *rows = level_rows(qd_session_level(room));
        assert_true((strchr(rows, 'P') != NULL) == (n % 2 == 0));
        play_until(room, 3);
        qd_room_send_signal(room, signals->pdata[0]);
        play_until(room, 6);
        assert_string_equal(state_of(subject, room), "heard");
        qd_room_switch_power(room, true);
        play_until(room, 9);
        assert_string_equal(state_of(subject, room), "lit");
        qd_session_seek(room, 0);
        qd_session_seek(room, 9);
        assert_string_equal(state_of(subject, room), "lit");
        qd_room_switch_power(room, false);
        play_until(room, 12);
        assert_string_equal(state_of(subject, room), "rest");
    }
}

TEST(the_creatures_of_woods_cross_a_block_that_is_like_mud)
{
    g_autoptr(QdLevel) level = scripted_level(
        "woods", "..",
        "block bog { symbol \"B\"; like mud; on step [other is evil] -> trodden; state trodden { } }", "",
        "");
    g_autoptr(QdSubject) subject = qd_subject_open(level, "bog", true);
    g_autoptr(QdLevel) room = qd_subject_room(subject, false);
    g_autoptr(QdSession) session = scripted_session(room, "0 1 wave");
    play_until(session, 400);
    assert_string_equal(state_of(subject, session), "trodden");
}

// A letter for each thing that is coloured.
static void assert_highlights(const char *game, const char *line, const char *expected)
{
    g_autoptr(QdLevel) level = make_level(game, "..", "");
    g_autoptr(GArray) found = qd_script_highlight_line(qd_level_schema(level)->vocabulary, line);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (guint i = 0; i < found->len; i++)
        g_string_append_c(letters, "/tnkmac"[g_array_index(found, QdHighlight, i).kind]);
    assert_string_equal(letters->str, expected);
}

TEST(each_game_colours_and_offers_its_own_words)
{
    static const char LINE[] = "like wall; on fire -> on-fire { push other to 90; say \"é // \\\"\" } // on";
    assert_highlights("blast", LINE, "mkkkacnat/");
    assert_highlights("woods", LINE, "mkkcnat/");
    assert_highlights("clockwork", "shape top; on hit { power = 2; power on }", "mkknak");
    static const char *const CASES[][4] = {
        {"blast", "block a {\n  on f", "fire", "found"},
        {"woods", "block a {\n  on s", "shot", "symbol"},
        {"woods", "block a {\n  s", "state", "shape"},
        {"woods", "block a {\n  like m", "mud", "mine"},
        {"woods", "block a {\n  on step { become m", "mine", "min"},
        {"woods", "block a {\n  on step { give a", "acorns", "abs"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdLevel) level = scripted_level(CASES[i][0], "..", "block mine { hidden }", "", "");
        g_autoptr(QdSubject) subject = qd_subject_open(level, "mine", true);
        size_t typed = 0;
        g_autoptr(GPtrArray) words =
            qd_script_suggest(subject->program, subject->definition, CASES[i][1], &typed);
        assert_true(g_ptr_array_find(words, qd_intern(CASES[i][2]), NULL));
        assert_false(g_ptr_array_find(words, qd_intern(CASES[i][3]), NULL));
    }
}

RUN_TESTS(CASE(every_template_of_blast_and_woods_is_clean_and_plays),
          CASE(signals_and_power_reach_the_subject_and_come_again_after_a_rewind),
          CASE(the_creatures_of_woods_cross_a_block_that_is_like_mud),
          CASE(each_game_colours_and_offers_its_own_words))
