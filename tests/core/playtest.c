#include "clockwork-support.h"
#include "games/blast/blast.h"
#include "sim/analysis.h"
#include "sim/chance.h"
#include "sim/registry.h"
#include "sim/solve.h"
#include "sim/timeline.h"
#include "sim/trail.h"

#include <math.h>

static const char *const ACTION_GAMES[] = {"blast", "woods", "clockwork"};

static QdLevel *generated(const char *name, uint64_t seed)
{
    const QdGenerator *generator = qd_game_find(name, NULL)->generators;
    const QdRecipe recipe = qd_generator_recipe(generator, seed);
    return generator->generate(&recipe);
}

static QdSession *timeline_session(const QdLevel *level, uint64_t seed)
{
    QdSession *session = qd_session_new(level, seed);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat, qd_game_default_bot(qd_game_of(level)));
    qd_session_keep_timeline(session);
    return session;
}

static void mash_keys(QdSession *session, QdRandom *random, int32_t until)
{
    while (qd_session_status(session)->tick < until && !qd_session_status(session)->over) {
        const QdCommands commands = {1, {{1, (uint8_t)qd_random_below(random, 2 * QD_KEYS)}}};
        if (qd_session_seat(session, 1) == QD_WHO_PERSON && qd_random_chance(random, 20))
            assert_true(qd_session_send(session, &commands, NULL));
        assert_true(qd_session_step(session, NULL));
    }
}

static void assert_as_recorded(const QdSession *session, const GArray *hashes)
{
    assert_int_equal((uint32_t)qd_session_hash(session),
                     g_array_index(hashes, uint32_t, qd_session_status(session)->tick - 1));
}

TEST(seeking_gives_the_state_of_that_tick_and_bots_go_on_as_they_did)
{
    for (int round = 0; round < rounds(3); round++) {
        QdRandom random = qd_random_new((uint64_t)round, 0);
        g_autoptr(QdLevel) level = generated(ACTION_GAMES[round % 3], (uint64_t)round);
        g_autoptr(QdSession) session = timeline_session(level, (uint64_t)round);
        mash_keys(session, &random, 900);
        const int32_t length = qd_session_length(session);
        g_autoptr(GArray) hashes = g_array_copy((GArray *)qd_session_hashes(session));
        for (int i = 0; i < 30; i++) {
            const int32_t tick = 1 + qd_random_below(&random, length);
            qd_session_seek(session, tick);
            assert_int_equal(qd_session_status(session)->tick, tick);
            assert_as_recorded(session, hashes);
        }
        assert_int_equal(qd_session_length(session), length);
        qd_session_seek(session, length / 3);
        while (qd_session_seat(session, 1) != QD_WHO_PERSON && qd_session_status(session)->tick < length) {
            assert_true(qd_session_step(session, NULL));
            assert_as_recorded(session, hashes);
        }
    }
}

TEST(playing_on_from_the_past_replaces_the_future)
{
    QdRandom random = qd_random_new(5, 0);
    g_autoptr(QdLevel) level = generated("clockwork", 2);
    g_autoptr(QdSession) session = timeline_session(level, 1);
    mash_keys(session, &random, 500);
    qd_session_seek(session, 130);
    mash_keys(session, &random, 300);
    assert_int_equal(qd_session_length(session), 300);
    assert_false(qd_session_redo(session));
    const uint64_t hash = qd_session_hash(session);
    qd_session_seek(session, -7);
    qd_session_seek(session, 9000);
    assert_int_equal(qd_session_hash(session), hash);
    g_autoptr(QdSession) again = qd_session_new(level, 1);
    qd_session_set_script(again, qd_session_inputs(session));
    play_until(again, 300);
    assert_int_equal(qd_session_hash(again), hash);
}

TEST(the_timeline_of_a_large_level_stays_within_its_memory)
{
    const QdGenerator *generator = qd_game_find("blast", NULL)->generators;
    QdRecipe recipe = qd_generator_recipe(generator, 1);
    recipe.width = recipe.height = 301;
    g_autoptr(QdLevel) level = generator->generate(&recipe);
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    qd_session_keep_timeline(session);
    play_until(session, 1500);
    assert_in_range(qd_session_timeline_size(session), QD_TIMELINE_BYTES / 3, QD_TIMELINE_BYTES);
    qd_session_seek(session, 777);
    assert_as_recorded(session, qd_session_hashes(session));
}

TEST(overlays_and_the_inspector_show_something_and_change_nothing)
{
    for (size_t game = 0; game < G_N_ELEMENTS(ACTION_GAMES); game++) {
        QdRandom random = qd_random_new(game, 0);
        g_autoptr(QdLevel) level = generated(ACTION_GAMES[game], 3);
        g_autoptr(QdSession) session = timeline_session(level, 1);
        const QdDebugInterface *debug = qd_game_of(level)->debug;
        guint drawn[QD_MAX_OVERLAYS] = {0};
        for (int32_t tick = 20; tick <= 1200; tick += 20) {
            mash_keys(session, &random, tick);
            const uint64_t hash = qd_session_hash(session);
            for (int i = 0; i < QD_MAX_OVERLAYS && debug->overlays[i].label != NULL; i++) {
                g_autoptr(QdMarks) marks = qd_marks_new();
                debug->overlays[i].mark(session, qd_level_bounds(level), marks);
                drawn[i] += marks->len;
            }
            const int64_t first = qd_thing_after(session, 0);
            for (int64_t id = first, count = 0; id != 0 && count < 40;
                 id = qd_thing_after(session, id), count++) {
                g_autoptr(GPtrArray) facts = g_ptr_array_new_with_free_func(g_free);
                debug->inspect(qd_session_state(session), id, facts);
                assert_true(facts->len >= 3 && facts->len % 2 == 1);
                const QdRect box = qd_thing_box(session, id);
                assert_int_not_equal(
                    qd_thing_at(session, (QdPoint){box.x + box.width / 2, box.y + box.height / 2}), 0);
            }
            assert_int_equal(qd_session_hash(session), hash);
        }
        assert_non_null(debug->overlays[3].label);
        for (int i = 0; i < QD_MAX_OVERLAYS && debug->overlays[i].label != NULL; i++)
            assert_int_equal(drawn[i] != 0,
                             debug->overlays[i].applies == NULL || debug->overlays[i].applies(session));
    }
}

#define SKY "............ ............ ............ ............ "

static QdRun run_of(const QdLevel *level, const char *text, int32_t ticks)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    return (QdRun){1, qd_inputs_parse(qd_game_of(level), 1, text, 1, problems), ticks, 1};
}

TEST(a_trail_shows_whether_the_same_jump_still_lands_and_where_it_fails)
{
    g_autoptr(QdLevel) level = clockwork_level(SKY "H.........E. ###...######", "", NULL);
    g_autoptr(QdLevel) wider = clockwork_level(SKY "H.........E. ###......###", "", NULL);
    g_auto(QdRun) run = run_of(level, "0 1 +right\n20 1 +jump", 120);
    g_autoptr(QdTrail) won = qd_trail_new(level, &run, NULL);
    g_autoptr(QdTrail) lost = qd_trail_new(wider, &run, NULL);
    assert_true(won->has_won && won->deaths == 0);
    assert_true(!lost->has_won && lost->deaths == 1);
    const QdPoint parting = qd_fine_cell(qd_trail_find_failure(lost, won).where.at);
    assert_true(parting.x >= 7 && parting.x <= 8 && parting.y >= 4);
    assert_int_equal(qd_trail_find_failure(lost, NULL).where.health, 0);
    g_autoptr(QdMarks) marks = qd_marks_new();
    qd_trail_mark(lost, QD_HUE_COOL, marks);
    assert_int_equal(g_array_index(marks, QdMark, marks->len - 1).shape, QD_MARK_CROSS);

    qd_level_set_solution(wider, 1, run.inputs);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_auto(QdRun) stored = {0};
    assert_true(qd_run_of_solution(wider, &stored, problems));
    assert_int_equal(stored.inputs->len, 2);
}

TEST(a_run_from_the_pointer_starts_there_and_is_no_solution)
{
    for (size_t game = 0; game < G_N_ELEMENTS(ACTION_GAMES); game++) {
        g_autoptr(QdLevel) level = generated(ACTION_GAMES[game], 1);
        const QdRect bounds = qd_level_bounds(level);
        g_auto(QdRun) run = run_of(level, "", 1);
        run.is_moved = true;
        int started = 0;
        int refused = 0;
        for (run.start = (QdPoint){bounds.width / 2, 0}; run.start.y <= bounds.height; run.start.y++) {
            g_autoptr(QdTrail) trail = qd_trail_new(level, &run, NULL);
            refused += trail == NULL;
            started += trail != NULL;
            assert_true(
                trail == NULL ||
                qd_point_equal(qd_fine_cell(g_array_index(trail->footsteps[0], QdFootstep, 0).where.at),
                               run.start));
        }
        assert_true(started > 0 && refused > 0 && !qd_run_is_whole(&run, level));
    }
}

TEST(the_statistics_match_published_tables)
{
    assert_true(fabs(qd_share_interval(81, 263).low - 0.2553) < 1e-4 &&
                fabs(qd_share_interval(81, 263).high - 0.3662) < 1e-4);
    assert_true(fabs(qd_chance_of_tail(9, 10, 0.5) - 11.0 / 1024) < 1e-12);
    assert_true(fabs(qd_chance_of_tail(0, 4, 0.25) - 81.0 / 256) < 1e-12);
    assert_true(qd_chance_of_tail(30000, 60000, 0.5) > 0.49);
}

static char *analyse(const QdLevel *level, int32_t threads, int32_t effort)
{
    g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(threads, effort, &(QdProgress){0});
    g_autoptr(QdAnalysis) analysis = qd_level_analyse(level, pool);
    GString *json = g_string_new(NULL);
    qd_analysis_describe(analysis, json);
    for (guint i = 0; i < analysis->charts->len; i++) {
        const QdChart *chart = analysis->charts->pdata[i];
        uint64_t hash = chart->marks->len;
        for (size_t cell = 0; chart->heat != NULL && cell < qd_rect_area(analysis->bounds); cell++)
            hash = qd_hash_add(hash, (int64_t)chart->heat[cell]);
        g_string_append_printf(json, " %" G_GUINT64_FORMAT, hash);
    }
    return g_string_free(json, FALSE);
}

// Takes both levels.
static void assert_finds_flaw(QdLevel *flawed, QdLevel *mended, int32_t effort, const char *finding)
{
    g_autofree char *found = analyse(flawed, 1, effort);
    g_autofree char *threaded = analyse(flawed, 3, effort);
    g_autofree char *clean = analyse(mended, 2, effort);
    assert_contains(found, finding);
    assert_string_equal(found, threaded);
    // A level of one jump is rightly called cheap.
    g_autoptr(GString) rest = g_string_new(clean);
    g_string_replace(rest, "\"cheap-win\",\"severity\":\"warning\"", "", 0);
    assert_null(strstr(rest->str, "\"warning\""));
    qd_level_free(flawed);
    qd_level_free(mended);
}

static QdLevel *duel(const char *second)
{
    g_autofree char *objects =
        g_strdup_printf("<objects><object type='player' x='0' y='0' seat='1' lives='1'/>"
                        "<object type='player' x='6' y='4' seat='2' %s/></objects>",
                        second);
    QdLevel *level = make_level("blast", "...x... .#x#x#. x.....x .#x#x#. ...x...", objects);
    qd_level_set_setting(level, &qd_blast_rules, QD_BLAST_PARTY);
    return level;
}

TEST(an_unfair_seat_is_found_and_its_mended_twin_passes)
{
    assert_finds_flaw(duel("lives='4'"), duel("lives='1'"), 16,
                      "\"unfair-seat\",\"severity\":\"warning\",\"message\":\"Seat 2 has");
}

static QdLevel *glade(const char *gate)
{
    g_autofree char *objects =
        g_strdup_printf("<objects><object type='hero' x='9' y='1'/><object type='rose' x='11' y='2' "
                        "petals='20'/><object type='gate' x='0' y='0'/>"
                        "<object type='gate' number='2' %s/></objects><waves><wave enemy='hopper' count='8' "
                        "spacing='2'/></waves>",
                        gate);
    return make_level("woods", "............. ............. ............. ............. .............",
                      objects);
}

TEST(a_gate_that_nobody_can_cover_is_found_and_its_mended_twin_passes)
{
    assert_finds_flaw(
        glade("x='12' y='2'"), glade("x='0' y='4'"), 20,
        "\"uncovered-gate\",\"severity\":\"warning\",\"message\":\"Nobody can cover the gate at 12, 2");
}

TEST(a_gap_one_cell_too_wide_is_found_and_its_mended_twin_passes)
{
    assert_finds_flaw(clockwork_level(SKY "H.........oE ##.......###", "", NULL),
                      clockwork_level(SKY "H.........oE ###......###", "", NULL), 4,
                      "did not reach the exit at 11, 4. The nearest place where it stood is 2, 4.");
}

TEST(a_gear_out_of_reach_is_named)
{
    g_autoptr(QdLevel) level = clockwork_level("...o........ " SKY "H....o.....E ############", "", NULL);
    g_autofree char *found = analyse(level, 2, 2);
    assert_contains(found, "did not reach the gear at 3, 0.");
    assert_contains(found, "It reached 1 of 2 gears.");
    assert_contains(found, "\"solved\":true");
}

static bool stop_soon(double done, void *calls)
{
    return ++*(int *)calls < 5;
}

TEST(a_cancelled_analysis_stops_and_gives_nothing)
{
    for (size_t game = 0; game < G_N_ELEMENTS(ACTION_GAMES); game++) {
        int calls = 0;
        g_autoptr(QdLevel) level = generated(ACTION_GAMES[game], 1);
        g_autoptr(QdWorkerPool) pool = qd_worker_pool_new(2, 100, &(QdProgress){stop_soon, &calls});
        assert_null(qd_level_analyse(level, pool));
        assert_in_range(calls, 5, 30);
    }
}

RUN_TESTS(CASE(seeking_gives_the_state_of_that_tick_and_bots_go_on_as_they_did),
          CASE(playing_on_from_the_past_replaces_the_future),
          CASE(the_timeline_of_a_large_level_stays_within_its_memory),
          CASE(overlays_and_the_inspector_show_something_and_change_nothing),
          CASE(a_trail_shows_whether_the_same_jump_still_lands_and_where_it_fails),
          CASE(a_run_from_the_pointer_starts_there_and_is_no_solution),
          CASE(the_statistics_match_published_tables),
          CASE(an_unfair_seat_is_found_and_its_mended_twin_passes),
          CASE(a_gate_that_nobody_can_cover_is_found_and_its_mended_twin_passes),
          CASE(a_gap_one_cell_too_wide_is_found_and_its_mended_twin_passes),
          CASE(a_gear_out_of_reach_is_named), CASE(a_cancelled_analysis_stops_and_gives_nothing))
