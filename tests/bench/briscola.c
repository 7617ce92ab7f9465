#include "games/briscola/briscola.h"
#include "games/briscola/bot.h"
#include "report.h"

enum {
    GAMES = 10000
};

typedef struct {
    QdWho first, second;
    double target;
    int32_t wins, moves;
    double milliseconds;
} Duel;

static double thread_ms(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void *play_duel(void *data)
{
    Duel *duel = data;
    const double start = thread_ms();
    for (int32_t game = 0; game < GAMES; game++) {
        QdRandom luck = qd_random_new((uint64_t)game, QD_STREAM_RULES);
        QdRandom whims = qd_random_new((uint64_t)game, QD_STREAM_FIRST_BOT);
        const QdShuffledDeck deck = qd_deck_shuffle(qd_deck_new(2), QD_CARDS, &luck);
        QdDeal deal = qd_deal_new(&deck, 2, game % 2 + 1);
        while (deal.open.turn != 0) {
            const QdSeatView view = qd_deal_view(&deal, deal.open.turn);
            duel->moves += view.seat == 1;
            qd_deal_play(&deal, view.seat,
                         qd_briscola_choose(&view, view.seat == 1 ? duel->first : duel->second, &whims),
                         &deal, NULL);
        }
        duel->wins += qd_table_winners(&deal.open) == 1;
    }
    duel->milliseconds = thread_ms() - start;
    return NULL;
}

void bench_briscola(const char *folder)
{
    Duel duels[] = {{QD_WHO_HARD, QD_WHO_RANDOM, 90},
                    {QD_WHO_HARD, QD_WHO_EASY, 74},
                    {QD_WHO_NORMAL, QD_WHO_EASY, 62},
                    {QD_WHO_NORMAL, QD_WHO_RANDOM},
                    {QD_WHO_EASY, QD_WHO_RANDOM}};
    GThread *threads[G_N_ELEMENTS(duels)];
    for (size_t i = 0; i < G_N_ELEMENTS(duels); i++)
        threads[i] = g_thread_new("duel", play_duel, &duels[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(duels); i++) {
        g_thread_join(threads[i]);
        g_autofree char *measure = g_strdup_printf("Briscola: %s beats %s", qd_bot_name(duels[i].first),
                                                   qd_bot_name(duels[i].second));
        report(measure, 100.0 * duels[i].wins / GAMES, "%", duels[i].target > 0 ? AT_LEAST : NO_TARGET,
               duels[i].target);
    }
    report("Briscola: a hard move, on average", duels[1].milliseconds / duels[1].moves, "ms", AT_MOST, 2);
}
