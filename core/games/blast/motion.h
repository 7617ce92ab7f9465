#pragma once

#include "games/blast/state.h"

void qd_blast_steer(const QdBlastState *state, QdBlastPlayer *player, uint8_t verb);
void qd_blast_move(QdBlastState *state, int32_t seat);
void qd_blast_move_bombs(QdBlastState *state);
bool qd_blast_is_occupied(const QdBlastState *state, QdPoint cell);

/// How fast a player walks through a cell.
int32_t qd_blast_pace(const QdBlastState *state, const QdBlastPlayer *player, QdPoint cell,
                      QdDirection direction);

static inline bool qd_blast_is_running_belt(const QdBlastState *state, QdPoint cell)
{
    return qd_blast_cell(state, cell)->kind == QD_BLAST_CONVEYOR &&
           (state->runtime == NULL || qd_blast_working_kind(state, cell) == QD_BLAST_CONVEYOR);
}
