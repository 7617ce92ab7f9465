#pragma once

#include "games/blast/danger.h"
#include "path/astar.h"

/// What the bot's modes (bot.c) and its searches and walking (route.c) share.

typedef enum {
    QD_BLAST_SEEK,
    QD_BLAST_HIDE,
    QD_BLAST_BONUS,
} QdBlastMode;

enum {
    QD_BLAST_REMEMBERED = 16
};

typedef struct {
    int32_t seat;
    QdWho kind;
    QdRandom random;
    QdPathfinder *finder;
    QdBlastDanger *danger;
    const QdBlastState *state; ///< Only while the bot acts.

    QdBlastMode mode;
    GArray *path;
    guint next;     ///< The cell of the path that it is walking to.
    uint64_t habit; ///< Varies the cost of equal routes, so that two bots do not mirror each other for ever.
    int32_t rest_until; ///< When a search found nothing: the tick at which to try again.

    uint64_t known_bombs;
    int32_t bonusless_board; ///< The board's count of changes when no bonus could be reached.
    /// The latest cells at which a bomb would have left no escape.
    struct {
        QdPoint cell;
        int32_t until;
    } traps[QD_BLAST_REMEMBERED];
    size_t n_traps;
} QdBlastBot;

static inline const QdBlastPlayer *qd_blast_bot_player(const QdBlastBot *bot)
{
    return &bot->state->players[bot->seat - 1];
}

bool qd_blast_bot_is_trap(const QdBlastBot *bot, QdPoint cell);

/// Whether a bomb dropped on this cell would be at an enemy's feet.
bool qd_blast_bot_reaches_enemy(const QdBlastBot *bot, QdPoint cell);

/// Each is one A* search, and replaces the path. Without a goal, the path leads to the least bad cell.
bool qd_blast_route_to_safety(QdBlastBot *bot);
bool qd_blast_route_to_bonus(QdBlastBot *bot);
bool qd_blast_route_to_enemy(QdBlastBot *bot);

/// Moves `next` on when the bot stands on it, and returns whether any of the path is left.
bool qd_blast_route_advance(QdBlastBot *bot);

/// Steers along the path, or stops at its end.
void qd_blast_route_follow(QdBlastBot *bot, QdCommands *commands);
