#pragma once

#include "games/blast/state.h"

/// When each cell will burn, as far as a look at the bombs and the fire tells. Times are ticks from now.
typedef struct QdBlastDanger QdBlastDanger;

typedef struct {
    int32_t from, until;
} QdBlastBurn;

enum {
    QD_BLAST_NEVER = INT32_MAX / 2
};

QdBlastDanger *qd_blast_danger_new(const QdBlastState *state);
void qd_blast_danger_free(QdBlastDanger *danger);

/// Forgets everything, and marks the fire and the bombs on the board.
void qd_blast_danger_survey(QdBlastDanger *danger, const QdBlastState *state);

/// Marks one more bomb, which need not exist yet.
void qd_blast_danger_add(QdBlastDanger *danger, const QdBlastState *state, const QdBlastBomb *bomb);

/// `from` is QD_BLAST_NEVER for a safe cell.
QdBlastBurn qd_blast_danger_at(const QdBlastDanger *danger, QdPoint cell);
