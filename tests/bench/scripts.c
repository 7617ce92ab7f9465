#include "../minefield.h"
#include "level/level-xml.h"
#include "report.h"
#include "script/runtime.h"
#include "sim/check.h"

#include <time.h>

enum {
    /// The suite and the tuning used the seeds below this.
    FIRST_SEED = 100000,
    ROUNDS = 600,
    IDLE_SIDE = 320,
    IDLE_BLOCKS = 100000,
    IDLE_TICKS = 5000,
    BARRELS = 1000,
    REPEATS = 5,
};

static const struct {
    const char *name, *label, *objects, *blast;
} GAMES[] = {
    {"blast", "Blast", "<object type='player' x='0' y='0'/><object type='player' x='3' y='0'/>", "fire"},
    {"woods", "Woods",
     "<object type='hero' x='0' y='0'/><object type='rose' x='2' y='0'/><object type='gate' x='4' y='0'/>",
     "blast"},
    {"clockwork", "Clockwork", "<object type='hero' x='0' y='0'/><object type='exit' x='4' y='0'/>", "blast"},
};

static double thread_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// A row for the players, a wall, and under that so many of the script's block. The first barrel has a match.
static QdLevel *level_of(size_t game, int32_t width, int32_t height, int32_t blocks, const char *objects)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml,
                    "<level format='1' game='%s'>%s<scripts><script name='own'>shared bangs\n"
                    "block barrel { symbol \"O\"; like wall; on step { sound click }\n"
                    "on %s { bangs += 1; explode 2; become empty } }\n"
                    "object match { on after 0.1 { explode 2; remove } }</script></scripts><terrain>",
                    GAMES[game].name, game == 0 ? "<settings rules='party'/>" : "", GAMES[game].blast);
    for (int32_t y = -2; y < height; y++) {
        g_string_append(xml, "<row>");
        for (int32_t x = 0; x < width; x++)
            g_string_append_c(xml, y == -1                                                  ? '#'
                                   : y >= 0 && y * width + x > 0 && y * width + x <= blocks ? 'O'
                                                                                            : '.');
        g_string_append(xml, "</row>");
    }
    g_string_append_printf(xml, "</terrain><objects>%s%s</objects></level>", GAMES[game].objects, objects);
    g_autoptr(GBytes) bytes = g_bytes_new(xml->str, xml->len);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *level = qd_level_parse(bytes, problems);
    if (level == NULL || !qd_level_is_playable(level, problems))
        g_error("%s", qd_problems_summarise(problems));
    return level;
}

static double time_idle(const QdLevel *level)
{
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    const double start = thread_ms();
    while (qd_session_status(session)->tick < IDLE_TICKS && qd_session_step(session, NULL))
        continue;
    return (thread_ms() - start) / qd_session_status(session)->tick;
}

static void compare_idle(size_t game)
{
    g_autoptr(QdLevel) full = level_of(game, IDLE_SIDE, IDLE_SIDE, IDLE_BLOCKS, "");
    g_autoptr(QdLevel) bare = level_of(game, IDLE_SIDE, IDLE_SIDE, 0, "");
    double least[2] = {G_MAXDOUBLE, G_MAXDOUBLE};
    for (int i = 0; i < 2 * REPEATS; i++) {
        const double time = time_idle(i % 2 == 0 ? full : bare);
        least[i % 2] = MIN(least[i % 2], time);
    }
    g_autofree char *label =
        g_strdup_printf("%s: a tick with 100,000 idle blocks, times one with none", GAMES[game].label);
    report(label, least[0] / least[1], "x", AT_MOST, 1.1);
}

static double slowest_tick(const QdLevel *level)
{
    g_autoptr(QdSession) session = qd_session_new(level, 1);
    const QdRuntime *runtime = qd_session_game(session)->runtime(qd_session_state(session));
    const int32_t *bangs = &runtime->shared[runtime->setting->program->shared->len - 1];
    double slowest = 0;
    for (int ticks_after = 0; ticks_after < 60; ticks_after += *bangs == QD_PIXELS(BARRELS)) {
        const double start = thread_ms();
        if (!qd_session_step(session, NULL) || runtime->tick > 10 * BARRELS)
            g_error("the chain broke after %d barrels", *bangs / QD_PIXELS(1));
        const double time = thread_ms() - start;
        slowest = MAX(slowest, time);
    }
    return slowest;
}

// In a square, which goes up much faster than a line.
static void time_chain(size_t game)
{
    g_autoptr(QdLevel) level = level_of(game, 32, 32, BARRELS, "<object type='match' x='0' y='2'/>");
    double least = G_MAXDOUBLE;
    for (int i = 0; i < REPEATS; i++) {
        const double time = slowest_tick(level);
        least = MIN(least, time);
    }
    g_autofree char *label =
        g_strdup_printf("%s: the slowest tick of a chain of 1,000 barrels", GAMES[game].label);
    report(label, least, "ms", AT_MOST, 2);
}

static void cross_minefields(QdWho bot)
{
    int hurt = 0;
    int winnable = 0;
    int won = 0;
    int bangs = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + ROUNDS; seed++) {
        const MinefieldRound round = play_minefield(seed, bot);
        hurt += round.was_hurt;
        winnable += round.can_be_won;
        won += round.can_be_won && round.has_hit;
        bangs += round.has_blown_up;
    }
    g_autofree char *deaths =
        g_strdup_printf("%s, among mines and barrels: hurt, of %d rounds", qd_bot_name(bot), ROUNDS);
    g_autofree char *wins =
        g_strdup_printf("  beats an idle player, of %d that mines do not wall off", winnable);
    report(deaths, 100.0 * hurt / ROUNDS, "%", AT_MOST, 2);
    report(wins, 100.0 * won / MAX(winnable, 1), "%", NO_TARGET, 0);
    report("  rounds in which a barrel or a mine goes off", 100.0 * bangs / ROUNDS, "%", NO_TARGET, 0);
}

void bench_scripts(const char *folder)
{
    for (size_t game = 0; game < G_N_ELEMENTS(GAMES); game++) {
        compare_idle(game);
        time_chain(game);
    }
    cross_minefields(QD_WHO_NORMAL);
    cross_minefields(QD_WHO_HARD);
}
