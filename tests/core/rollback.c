#include "games/blast/rules.h"
#include "games/blast/state.h"
#include "games/briscola/briscola.h"
#include "games/list.h"
#include "games/woods/state.h"
#include "sim/event-log.h"
#include "sim/registry.h"
#include "sim/snapshot.h"
#include "sim/sync-test.h"
#include "sim/timeline.h"
#include "support.h"

static QdLevel *shipped(const char *name)
{
    g_autofree char *path = g_strdup_printf("%s/data/levels/%s.level.xml", g_getenv("QD_SOURCE"), name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *level = qd_level_load(file, problems);
    assert_non_null(level);
    return level;
}

// Bots play where the game has them, and otherwise the level's solution does.
static QdSession *unattended(const QdLevel *level, uint64_t seed)
{
    const QdGame *game = qd_game_of(level);
    if (game->bots == NULL) {
        const QdSolution *solution = qd_level_get(level, QD_SOLUTIONS, 0);
        return scripted_session(level, qd_item_text(&solution->item, &qd_prop_content));
    }
    QdSession *session = qd_session_new(level, seed);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat,
                            qd_game_has_bot(game, QD_WHO_EASY) ? QD_WHO_EASY : qd_game_default_bot(game));
    return session;
}

static size_t count_new_events(const QdSession *session)
{
    size_t count = 0;
    qd_session_new_events(session, &count);
    return count;
}

// Plays a plain session and one under the sync test side by side. Returns how many events they raised.
static size_t play_in_sync(const QdLevel *level, uint64_t seed, int32_t depth, int32_t ticks)
{
    g_autoptr(QdSession) plain = unattended(level, seed);
    g_autoptr(QdSession) tested = unattended(level, seed);
    qd_session_start_sync_test(tested, depth);
    const QdState *state = qd_session_state(tested);
    size_t total = 0;
    while (qd_session_status(plain)->tick < ticks && qd_session_step(plain, NULL)) {
        assert_true(qd_session_step(tested, NULL));
        assert_int_equal(qd_session_desync_tick(tested), -1);
        assert_int_equal(qd_session_checksum(tested), qd_session_checksum(plain));
        size_t expected = 0;
        size_t found = 0;
        const QdEvent *theirs = qd_session_new_events(plain, &expected);
        const QdEvent *ours = qd_session_new_events(tested, &found);
        assert_int_equal(found, expected);
        if (found > 0)
            assert_memory_equal(ours, theirs, found * sizeof *ours);
        total += found;
    }
    assert_ptr_equal(qd_session_state(tested), state);
    assert_int_equal(qd_session_work(tested), qd_session_work(plain));
    return total;
}

TEST(every_game_rolls_back_to_the_same_states_and_raises_each_event_once)
{
    static const char *const LEVELS[] = {"blast/01-crossroads",       "blast/08-assembly-line",
                                         "blast/11-the-big-match",    "woods/03-a-little-help",
                                         "woods/09-spider-hollow",    "clockwork/17-the-burrow",
                                         "clockwork/team-2-air-mail", "clockwork/07-the-assembly-line"};
    for (int round = 0; round < rounds(1); round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(LEVELS); i++) {
            g_autoptr(QdLevel) level = shipped(LEVELS[i]);
            assert_true(play_in_sync(level, (uint64_t)round + 1, 2 + (round + (int)i) % 4, 1500) > 5);
        }
        g_autoptr(QdLevel) cards =
            parse_level("<level format='1' game='briscola'><settings players='4' match='two-wins'/></level>");
        assert_int_equal(play_in_sync(cards, (uint64_t)round, 5, INT32_MAX), 0);
    }
}

// Blast's stored hash leaves out whose an explosion is, so only the checksum can see this.
static QdState *copy_without_owners(const QdState *state)
{
    QdBlastState *copy = qd_blast_state_copy((const QdBlastState *)state);
    for (size_t i = 0; i < copy->n_explosions; i++)
        copy->explosions[i].owner = 2;
    return (QdState *)copy;
}

static int32_t unsaved_steps;

static void step_with_state_outside(QdState *state, const QdCommands *commands)
{
    qd_blast.step(state, commands);
    if (++unsaved_steps == 2)
        qd_random_next(&((QdBlastState *)state)->random);
}

static QdLevel *duel(void)
{
    return make_level(
        "blast", "......... ......... .........",
        "<objects><object type='player' x='0' y='0'/><object type='player' x='8' y='2'/></objects>");
}

static int32_t find_desync(const QdGame *faulty)
{
    g_autoptr(QdLevel) level = duel();
    const QdGame *const games[] = {faulty, NULL};
    qd_games_install(games);
    g_autoptr(QdSession) session = scripted_session(level, "0 1 bomb");
    qd_games_install(qd_all_games());
    qd_session_start_sync_test(session, 3);
    play_until(session, 105);
    return qd_session_desync_tick(session);
}

TEST(the_sync_test_catches_state_that_a_copy_misses)
{
    QdGame faulty = qd_blast;
    assert_int_equal(find_desync(&faulty), -1);
    faulty.copy = copy_without_owners;
    assert_int_equal(find_desync(&faulty), 100);
    faulty.checksum = NULL;
    assert_int_equal(find_desync(&faulty), -1);
    faulty = qd_blast;
    faulty.step = step_with_state_outside;
    assert_int_equal(find_desync(&faulty), 1);
}

TEST(checksums_cover_what_the_stored_hashes_leave_out)
{
    g_autoptr(QdLevel) level = shipped("woods/03-a-little-help");
    g_autoptr(QdSession) woods = unattended(level, 1);
    QdWoodsState *state = (QdWoodsState *)qd_session_state(woods);
    while (state->enemies->len == 0 || state->shots->len == 0)
        assert_true(qd_session_step(woods, NULL));
    g_autoptr(QdLevel) table = qd_game_default_level(&qd_briscola);
    g_autoptr(QdSession) cards = qd_session_new(table, 1);
    QdTable *open = &((QdBriscolaState *)qd_session_state(cards))->deal.open;
    const struct {
        const QdSession *session;
        int32_t *field;
    } cases[] = {{woods, &g_array_index(state->enemies, QdEnemy, 0).waypoint.x},
                 {woods, &g_array_index(state->shots, QdShot, 0).damage},
                 {woods, &g_array_index(state->squads, QdSquad, 0).due},
                 {woods, &g_array_index(state->roses, QdRose, 0).petals},
                 {cards, &open->leader},
                 {cards, &open->points[1]}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const uint64_t hash = qd_session_hash(cases[i].session);
        const uint64_t checksum = qd_session_checksum(cases[i].session);
        ++*cases[i].field;
        assert_int_equal(qd_session_hash(cases[i].session), hash);
        assert_int_not_equal(qd_session_checksum(cases[i].session), checksum);
    }
    const uint64_t checksum = qd_session_checksum(woods);
    qd_field_begin(state->open.field, QD_UNREACHED);
    assert_int_not_equal(qd_session_checksum(woods), checksum);
}

static QdSubmitResult submit(QdSession *session, int32_t tick, int32_t seat, int verb)
{
    return qd_session_submit(session, tick, seat, &(QdCommands){1, {{(uint8_t)seat, (uint8_t)verb}}});
}

TEST(a_submission_is_checked_by_tick_seat_and_form)
{
    g_autoptr(QdLevel) level = duel();
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    qd_session_record(session);
    play_until(session, 5);
    assert_int_equal(submit(session, 4, 1, QD_EAST), QD_SUBMIT_LATE);
    assert_int_equal(submit(session, INT32_MIN, 1, QD_EAST), QD_SUBMIT_LATE);
    assert_int_equal(submit(session, 6 + QD_MAX_TICKS_AHEAD, 1, QD_EAST), QD_SUBMIT_EARLY);
    assert_int_equal(submit(session, 5, 0, QD_EAST), QD_SUBMIT_BAD_SEAT);
    assert_int_equal(submit(session, 5, 3, QD_EAST), QD_SUBMIT_BAD_SEAT);
    assert_int_equal(submit(session, 5, 200, QD_EAST), QD_SUBMIT_BAD_SEAT);
    assert_int_equal(qd_session_submit(session, 5, 1, &(QdCommands){2, {{1}, {2}}}), QD_SUBMIT_BAD_SEAT);
    assert_int_equal(submit(session, 5, 1, QD_BLAST_DROP + 1), QD_SUBMIT_MALFORMED);
    assert_int_equal(submit(session, 5, 1, 255), QD_SUBMIT_MALFORMED);
    assert_false(qd_session_send(session, &(QdCommands){1, {{3}}}, NULL));
    for (int i = 0; i <= QD_MAX_COMMANDS; i++)
        assert_int_equal(submit(session, 7, 2, QD_WEST), i < QD_MAX_COMMANDS ? QD_SUBMIT_OK : QD_SUBMIT_FULL);
    play_until(session, 7);
    assert_int_equal(qd_session_inputs(session)->len, 0);
    play_until(session, 9);
    assert_int_equal(qd_session_inputs(session)->len, QD_MAX_COMMANDS);
}

TEST(a_game_of_turns_takes_only_one_legal_move_for_now)
{
    g_autoptr(QdLevel) level = qd_game_default_level(&qd_briscola);
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    const QdDeal *deal = &((const QdBriscolaState *)qd_session_state(session))->deal;
    const int32_t seat = deal->open.turn;
    QdCommands move = {1, {{(uint8_t)seat, .arguments = {QD_CARDS}}}};
    assert_int_equal(qd_session_submit(session, 0, seat, &move), QD_SUBMIT_MALFORMED);
    move.list[0].arguments[0] = deal->open.trump;
    assert_int_equal(qd_session_submit(session, 0, seat, &move), QD_SUBMIT_ILLEGAL);
    move.list[0].arguments[0] = deal->hands[seat - 1].cards[0];
    assert_int_equal(qd_session_submit(session, 1, seat, &move), QD_SUBMIT_EARLY);
    assert_int_equal(qd_session_submit(session, 0, seat, &move), QD_SUBMIT_OK);
    assert_int_equal(qd_session_submit(session, 0, seat, &move), QD_SUBMIT_ILLEGAL);
    assert_true(qd_session_step(session, NULL));
}

TEST(the_order_of_arrival_does_not_change_the_game)
{
    static const int32_t ARRIVALS[][5][3] = {
        {{0, 1, QD_SOUTH}, {0, 1, QD_EAST}, {0, 2, QD_WEST}, {3, 1, QD_BLAST_STOP}, {3, 2, QD_BLAST_DROP}},
        {{3, 2, QD_BLAST_DROP}, {0, 2, QD_WEST}, {0, 1, QD_SOUTH}, {3, 1, QD_BLAST_STOP}, {0, 1, QD_EAST}},
    };
    g_autoptr(QdLevel) level = duel();
    for (size_t i = 0; i < G_N_ELEMENTS(ARRIVALS); i++) {
        g_autoptr(QdSession) session = qd_session_new(level, 1);
        qd_session_record(session);
        for (size_t n = 0; n < G_N_ELEMENTS(ARRIVALS[i]); n++)
            assert_int_equal(submit(session, ARRIVALS[i][n][0], ARRIVALS[i][n][1], ARRIVALS[i][n][2]),
                             QD_SUBMIT_OK);
        play_until(session, 6);
        g_autofree char *recorded = qd_inputs_format(&qd_blast, qd_session_inputs(session));
        assert_string_equal(recorded, "0 1 south east\n0 2 west\n3 1 stop\n3 2 bomb");
    }
}

// An inputs file or a replay may give the seats in any order.
TEST(blast_plays_alike_whichever_seat_comes_first)
{
    g_autoptr(QdLevel) level = shipped("blast/11-the-big-match");
    for (int round = 0; round < rounds(2); round++) {
        QdRandom random = qd_random_new((uint64_t)round, 0);
        g_autoptr(QdBlastState) unsorted = qd_blast_state_new(level, 1);
        g_autoptr(QdBlastState) sorted = qd_blast_state_copy(unsorted);
        while (sorted->tick < 1000 && !sorted->over) {
            QdCommands commands = {0};
            for (int i = 0; i < 4; i++)
                qd_commands_add(&commands, (QdCommand){(uint8_t)random_between(&random, 1, 4),
                                                       (uint8_t)random_between(&random, 0, QD_BLAST_DROP)});
            qd_blast_step(unsorted, &commands);
            qd_commands_sort(&commands);
            qd_blast_step(sorted, &commands);
            assert_int_equal(qd_blast_checksum(sorted), qd_blast_checksum(unsorted));
        }
    }
}

TEST(a_snapshot_is_restored_in_place_and_its_bots_play_on_as_they_did)
{
    const QdGame *const games[] = {&qd_blast, &qd_woods, &qd_briscola};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(QdLevel) level = qd_game_default_level(games[i]);
        g_autoptr(QdSession) session = unattended(level, 3);
        qd_session_record(session);
        const int32_t span = games[i]->is_turn_based ? 10 : 100;
        const QdState *state = play_until(session, span);
        const uint64_t then = qd_session_checksum(session);
        g_autoptr(QdSnapshot) snapshot = qd_snapshot_new(session);
        play_until(session, 2 * span);
        const uint64_t later = qd_session_checksum(session);
        const guint n_inputs = qd_session_inputs(session)->len;
        qd_snapshot_restore(snapshot, session);
        assert_ptr_equal(qd_session_state(session), state);
        assert_int_equal(qd_session_checksum(session), then);
        while (qd_session_status(session)->tick < 2 * span) {
            assert_true(qd_session_step(session, NULL));
            assert_int_equal(count_new_events(session), 0);
        }
        assert_int_equal(qd_session_checksum(session), later);
        assert_int_equal(qd_session_inputs(session)->len, n_inputs);
        assert_int_equal(qd_session_hashes(session)->len, 2 * span);
    }
}

TEST(a_corrected_tick_raises_only_what_the_prediction_missed)
{
    g_autoptr(QdLevel) level = duel();
    g_autoptr(QdSession) session = scripted_session(level, "0 1 bomb");
    g_autoptr(QdSnapshot) start = qd_snapshot_new(session);
    play_until(session, 1);
    assert_int_equal(count_new_events(session), 1);
    for (size_t again = 0; again < 2; again++) {
        qd_snapshot_restore(start, session);
        assert_int_equal(count_new_events(session), 0);
        assert_int_equal(submit(session, 0, 2, QD_BLAST_DROP), QD_SUBMIT_OK);
        assert_int_equal(((const QdBlastState *)play_until(session, 1))->n_bombs, 2);
        size_t count = 0;
        const QdEvent *events = qd_session_new_events(session, &count);
        assert_int_equal(count, 1 - again);
        assert_true(count == 0 || (events->kind == QD_BLAST_DROPPED && events->seat == 2));
    }
}

TEST(an_event_that_only_moved_is_not_new)
{
    QdEventLog *log = qd_event_log_new(0);
    g_autoptr(GArray) fresh = g_array_new(FALSE, FALSE, sizeof(QdEvent));
    const QdEvent events[] = {{.at = {1, 0}}, {.at = {2, 0}}};
    qd_event_log_filter(log, 0, &events[1], 1, fresh);
    qd_event_log_filter(log, 0, &events[0], 1, fresh);
    assert_int_equal(fresh->len, 1);
    qd_event_log_filter(log, 0, events, 2, fresh);
    assert_int_equal(fresh->len, 2);
    assert_int_equal(g_array_index(fresh, QdEvent, 1).at.x, 1);
    qd_event_log_free(log);
}

TEST(what_is_watched_again_after_a_seek_is_heard_again)
{
    g_autoptr(QdLevel) level = duel();
    g_autoptr(QdSession) session = scripted_session(level, "2 1 bomb");
    qd_session_keep_timeline(session);
    const QdState *state = play_until(session, 10);
    qd_session_seek(session, 3);
    assert_int_equal(count_new_events(session), 0);
    qd_session_seek(session, 2);
    assert_true(qd_session_redo(session));
    assert_int_equal(count_new_events(session), 1);
    assert_true(qd_session_redo(session));
    assert_int_equal(count_new_events(session), 0);
    assert_ptr_equal(qd_session_state(session), state);
}

RUN_TESTS(CASE(every_game_rolls_back_to_the_same_states_and_raises_each_event_once),
          CASE(the_sync_test_catches_state_that_a_copy_misses),
          CASE(checksums_cover_what_the_stored_hashes_leave_out),
          CASE(a_submission_is_checked_by_tick_seat_and_form),
          CASE(a_game_of_turns_takes_only_one_legal_move_for_now),
          CASE(the_order_of_arrival_does_not_change_the_game),
          CASE(blast_plays_alike_whichever_seat_comes_first),
          CASE(a_snapshot_is_restored_in_place_and_its_bots_play_on_as_they_did),
          CASE(a_corrected_tick_raises_only_what_the_prediction_missed),
          CASE(an_event_that_only_moved_is_not_new), CASE(what_is_watched_again_after_a_seek_is_heard_again))
