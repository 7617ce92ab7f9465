#pragma once

#include "games/blast/scout.h"
#include "script/agenda.h"

/// A bot's mind, and how it plans its way: to an enemy, or on an errand that a level's scripts or goals set.

enum {
    QD_BLAST_REMEMBERED = 16
};

typedef enum {
    QD_BLAST_SEEKING,
    QD_BLAST_HIDING,
    QD_BLAST_FETCHING
} QdBlastMode;

typedef struct {
    int32_t seat;
    QdWho kind;
    QdRandom random;
    /// Room to think in, which is made at first need and holds nothing from one tick to the next.
    QdPathfinder *finder;
    QdBlastDanger *danger, *imagined;
    QdBlastWalker me; ///< Only while the bot acts.
    uint32_t enemies;

    QdBlastMode mode;
    GArray *path;
    uint64_t habit; ///< Varies the cost of equal routes, so that two bots do not mirror each other for ever.
    QdPoint came_from, last_position;
    int32_t returns; ///< How often in a row it has gone straight back to the cell that it came from.
    int32_t rest_until, wary_until;
    size_t known_bombs;
    /// The latest cells at which a bomb would have left no escape.
    struct {
        QdPoint cell;
        int32_t until;
    } traps[QD_BLAST_REMEMBERED];
    size_t n_traps;

    QdAgenda *agenda; ///< NULL in a level with no runtime.
    bool is_on_errand;
    QdErrand errand; ///< Where the path then ends.
} QdBlastBot;

static inline QdPoint qd_blast_player_cell(const QdBlastPlayer *player)
{
    return qd_blast_cell_of(player->position);
}

// NULL unless the seat is a living enemy's.
static inline const QdBlastPlayer *qd_blast_enemy(const QdBlastBot *bot, int32_t seat)
{
    const QdBlastPlayer *player = &bot->me.state->players[seat - 1];
    return (bot->enemies & qd_seat_bit(seat)) != 0 && player->lives > 0 ? player : NULL;
}

int32_t qd_blast_distance_to_enemy(const QdBlastBot *bot, QdPoint cell);

/// Whether a bomb here would burn an enemy: one at its feet, or across ground that cannot be stood on.
bool qd_blast_reaches_enemy(const QdBlastBot *bot, QdPoint cell);

/// Sets the bot's path. It looks for a switch only when `is_settled`, since a bomb may be all that is in the
/// way.
void qd_blast_plan_way(QdBlastBot *bot, bool is_settled);

/// Whether its path is held up by something to bomb, which no fire is coming to yet.
bool qd_blast_has_crate_ahead(const QdBlastBot *bot);
