#pragma once

#include "games/blast/state.h"

/// What the parts of a step share: rules.c has their order, motion.c the moving, and match.c the rounds.

static inline void qd_blast_announce(QdBlastState *state, QdBlastEventKind kind, int32_t seat,
                                     QdPoint position)
{
    if (state->n_events < QD_BLAST_EVENT_CAPACITY)
        state->events[state->n_events++] = (QdEvent){kind, seat, position, .sound = kind};
}

static inline void qd_blast_start_changing(QdBlastState *state, QdPoint at)
{
    if (!qd_blast_cell(state, at)->is_changing) {
        qd_blast_cell(state, at)->is_changing = true;
        state->changing[state->n_changing++] = at;
    }
}

void qd_blast_steer(const QdBlastState *state, QdBlastPlayer *player, uint8_t verb);
void qd_blast_move(QdBlastState *state, int32_t seat);
void qd_blast_move_bombs(QdBlastState *state);
bool qd_blast_is_occupied(const QdBlastState *state, QdPoint cell);

/// Works out when sudden death takes each cell, and keeps the board and players for later rounds.
void qd_blast_plan_match(QdBlastState *state, const QdLevel *level);
void qd_blast_close_in(QdBlastState *state);
void qd_blast_judge(QdBlastState *state);

/// Counts down the break between two rounds, and then sets up the next.
void qd_blast_rest(QdBlastState *state);
