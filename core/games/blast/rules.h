#pragma once

#include "games/blast/state.h"

/// A step, in the order of the rules. motion.c has the moving, and match.c the rounds.

void qd_blast_step(QdBlastState *state, const QdCommands *commands);

typedef struct {
    QdPoint position;
    QdDirection facing;
} QdBlastPose;

/// Where a player will be after each of the next `count` ticks, if nobody does anything new.
void qd_blast_look_ahead(const QdBlastState *state, int32_t seat, QdBlastPose *poses, size_t count);

/// The seats that are present, in the order in which they win the next step's conflicts. Returns how many.
size_t qd_blast_conflict_order(const QdBlastState *state, int32_t seats[QD_MAX_SEATS]);
