#pragma once

#include "games/blast/danger.h"
#include "path/astar.h"

/// The bot's view of where a player can go.

/// Somebody who moves over the board, with what is known of its dangers.
typedef struct {
    const QdBlastState *state;
    const QdBlastDanger *danger;
    const QdBlastPlayer *player;
} QdBlastWalker;

/// A move from one centre to the next at which a player can decide again: over ice and through teleporters.
typedef struct {
    QdPoint end;
    int32_t ticks;
    bool is_possible; ///< The first cell is open.
    bool is_safe;     ///< No cell on the way burns while the player is in it.
} QdBlastMove;

QdBlastMove qd_blast_try_move(const QdBlastWalker *walker, QdPoint from, QdDirection direction,
                              int32_t start_tick);

/// A cell to wait on: no fire is due there, and no belt will carry a player off it.
bool qd_blast_is_refuge(const QdBlastWalker *walker, QdPoint cell);

enum {
    QD_BLAST_SCOUTED = 48,
    QD_BLAST_NOWHERE = -1,
};

/// The cells near a start that can be reached safely, nearest first.
typedef struct {
    struct {
        QdPoint cell;
        int32_t tick, parent;
    } places[QD_BLAST_SCOUTED];
    int32_t count, n_refuges;
    int32_t refuge, bonus; ///< The nearest of each, or QD_BLAST_NOWHERE.
    int32_t least_bad;     ///< The place that burns last.
} QdBlastScout;

/// Stops once it has found `enough` refuges.
void qd_blast_scout(QdBlastScout *scout, const QdBlastWalker *walker, QdPoint start, int32_t start_tick,
                    int32_t enough);

/// The cells (QdPoint) from the start to a place.
void qd_blast_scout_trace(const QdBlastScout *scout, int32_t place, GArray *path);
