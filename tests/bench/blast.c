#include "games/blast/rules.h"
#include "games/blast/state.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "path/astar.h"
#include "report.h"
#include "sim/check.h"
#include "sim/session.h"

#include <stdlib.h>

enum {
    IDLE_GAMES = 1000,
    DUELS = 600
};

// Every other game is on a shipped level, where one can be played under these rules, and the rest on
// generated ones. Only the first `seats` play, for one round, with no teams and no sudden death.
static QdLevel *level_for(const GPtrArray *shipped, int game, QdBlastRuleSet rules, int32_t seats)
{
    const QdRecipe recipe = qd_generator_recipe(&qd_blast_generators[game % 8 == 6], (uint64_t)game);
    const QdLevel *model = shipped->pdata[(guint)game / 2 % shipped->len];
    const bool is_shipped = game % 2 == 1 && qd_level_setting(model, &qd_blast_rules) == rules;
    QdLevel *level = is_shipped ? qd_level_copy(model) : qd_blast_generators[game % 8 == 6].generate(&recipe);
    qd_level_set_setting(level, &qd_blast_rules, rules);
    qd_level_set_setting(level, &qd_blast_sudden_death, 0);
    qd_level_set_setting(level, &qd_blast_rounds, 1);
    for (int32_t seat = seats + 1; seat <= QD_MAX_SEATS; seat++)
        qd_level_vacate_seat(level, seat);
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++)
        qd_item_unset(qd_level_edit(level, QD_OBJECTS, i), &qd_blast_team);
    return level;
}

// Digging through a crate takes a fuse, its fire, and a few steps to shelter and back.
static int32_t digging_cost(QdPoint from, QdPoint to, int32_t so_far, void *data)
{
    const QdBlastState *state = data;
    const int32_t step = QD_BLAST_CELL * QD_BLAST_STRIDE / state->timings.pace;
    if (qd_blast_cell(state, to)->kind == QD_BLAST_CRATE)
        return state->timings.fuse + state->timings.explosion + 4 * step;
    return qd_blast_is_open(state, to) ? step : QD_BLOCKED;
}

static bool is_second_start(QdPoint cell, int32_t cost, void *state)
{
    return qd_point_equal(cell, qd_blast_cell_of(((const QdBlastState *)state)->players[1].position));
}

// In time: the quickest dig and one more fuse take at most three quarters of the game.
static bool can_reach_in_time(const QdBlastState *state)
{
    g_autoptr(QdPathfinder) finder = qd_pathfinder_new(state->bounds);
    const QdPathQuery query = {.start = qd_blast_cell_of(state->players[0].position),
                               .step_cost = digging_cost,
                               .is_goal = is_second_start,
                               .data = (void *)state};
    QdPoint end;
    return qd_pathfinder_search(finder, &query, &end) &&
           qd_pathfinder_cost(finder, end) + state->timings.fuse <= state->timings.game * 3 / 4;
}

static void against_idle(const GPtrArray *shipped, QdWho bot, QdBlastRuleSet rules)
{
    int hurt_itself = 0;
    int killed = 0;
    int reachable = 0;
    for (int game = 0; game < IDLE_GAMES; game++) {
        g_autoptr(QdLevel) level = level_for(shipped, game, rules, 2);
        g_autoptr(QdSession) session = qd_session_new(level, (uint64_t)game);
        const QdStatus *status = qd_session_status(session);
        const QdStatus start = *status;
        const int own = game / 2 % 2;
        const bool counts = can_reach_in_time((const QdBlastState *)qd_session_state(session));
        reachable += counts;
        qd_session_set_seat(session, own + 1, bot);
        while (qd_session_step(session, NULL)) {
        }
        hurt_itself += status->scores[own] < start.scores[own];
        killed += counts && status->scores[1 - own] < start.scores[1 - own];
    }
    const char *name = rules == QD_BLAST_PARTY ? "party" : "classic";
    g_autofree char *deaths =
        g_strdup_printf("%s, %s: deaths by its own bomb in 1,000 games", qd_bot_name(bot), name);
    g_autofree char *kills = g_strdup_printf("%s, %s: kills an idle player, of %d within reach",
                                             qd_bot_name(bot), name, reachable);
    report(deaths, hurt_itself, "", AT_MOST, 0);
    report(kills, 100.0 * killed / MAX(reachable, 1), "%", AT_LEAST, 95);
}

static void duel(const GPtrArray *shipped, QdWho stronger, QdWho weaker, double target)
{
    int won = 0;
    int decided = 0;
    for (int game = 0; game < DUELS; game++) {
        g_autoptr(QdLevel) level = level_for(shipped, game / 2, QD_BLAST_PARTY, 2);
        g_autoptr(QdSession) session = qd_session_new(level, (uint64_t)game);
        qd_session_set_seat(session, 1 + game % 2, stronger);
        qd_session_set_seat(session, 2 - game % 2, weaker);
        while (qd_session_step(session, NULL)) {
        }
        decided += qd_session_status(session)->winners != 0;
        won += qd_session_status(session)->winners == qd_seat_bit(1 + game % 2);
    }
    g_autofree char *wins = g_strdup_printf("%s against %s: wins of the decided duels", qd_bot_name(stronger),
                                            qd_bot_name(weaker));
    report(wins, 100.0 * won / MAX(decided, 1), "%", AT_LEAST, target);
    report("  duels that are decided", 100.0 * decided / DUELS, "%",
           stronger == QD_WHO_HARD && weaker == QD_WHO_EASY ? AT_LEAST : NO_TARGET, 50);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_eight_bots(const GPtrArray *shipped)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint game = 0; game < 3 * shipped->len; game++) {
        if (qd_level_seats(shipped->pdata[game / 3]) != 0xff)
            continue;
        g_autoptr(QdSession) session = qd_session_new(shipped->pdata[game / 3], game);
        for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
            qd_session_set_seat(session, seat, QD_WHO_HARD);
        for (bool goes_on = true; goes_on && qd_session_status(session)->out == 0;) {
            const double start = now_ms();
            goes_on = qd_session_step(session, NULL);
            const double taken = now_ms() - start;
            g_array_append_val(times, taken);
        }
    }
    g_array_sort(times, compare_times);
    report("Eight hard bots, all alive: a tick at the 99th percentile",
           g_array_index(times, double, times->len * 99 / 100), "ms", AT_MOST, 2);
}

static void time_the_rules(const GPtrArray *shipped)
{
    g_autoptr(QdLevel) level = level_for(shipped, 0, QD_BLAST_CLASSIC, 4);
    QdRandom random = qd_random_new(1, 0);
    QdCommands commands = {0};
    double ticks = 0;
    const double start = now_ms();
    for (uint64_t seed = 0; seed < 3000; seed++) {
        g_autoptr(QdBlastState) state = qd_blast_state_new(level, seed);
        while (!state->over) {
            commands.length = 0;
            for (uint8_t seat = 1; seat <= 4; seat++) {
                const int32_t verb = qd_random_below(&random, 48);
                if (verb <= QD_BLAST_DROP)
                    qd_commands_add(&commands, (QdCommand){.seat = seat, .verb = (uint8_t)verb});
            }
            qd_blast_step(state, &commands);
        }
        ticks += state->tick;
    }
    report("The classic rules, four random players: million ticks a second",
           ticks / (now_ms() - start) / 1000, "", AT_LEAST, 3);
}

static int compare_titles(const void *a, const void *b)
{
    return g_strcmp0(qd_level_text_in(*(QdLevel *const *)a, QD_TEXT_TITLE, ""),
                     qd_level_text_in(*(QdLevel *const *)b, QD_TEXT_TITLE, ""));
}

void bench_blast(const char *folder)
{
    g_autoptr(GPtrArray) shipped = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = g_dir_read_name(files); name != NULL; name = g_dir_read_name(files)) {
        if (!g_str_has_suffix(name, QD_LEVEL_SUFFIX))
            continue;
        g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_ptr_array_add(shipped, qd_level_load(file, problems));
    }
    g_ptr_array_sort(shipped, compare_titles);
    time_the_rules(shipped);
    time_eight_bots(shipped);
    duel(shipped, QD_WHO_HARD, QD_WHO_EASY, 80);
    duel(shipped, QD_WHO_HARD, QD_WHO_NORMAL, 65);
    duel(shipped, QD_WHO_NORMAL, QD_WHO_EASY, 65);
    for (QdWho bot = QD_WHO_EASY; bot <= QD_WHO_HARD; bot++) {
        against_idle(shipped, bot, QD_BLAST_CLASSIC);
        against_idle(shipped, bot, QD_BLAST_PARTY);
    }
}
