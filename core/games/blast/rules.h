#pragma once

#include "games/blast/state.h"

/// A step, in the order of the rules. motion.c has the moving, and match.c the rounds.

void qd_blast_step(QdBlastState *state, const QdCommands *commands);

/// Parts of the rules that scripts use too. Fire that no bomb made has 0 for its owner.
void qd_blast_explode(QdBlastState *state, QdPoint cell, int32_t owner, int32_t range);
void qd_blast_take_bonus(QdBlastPlayer *player, QdBlastKind bonus);

/// Hurts a player as fire does.
void qd_blast_strike(QdBlastState *state, int32_t seat);

typedef struct {
    QdPoint position;
    QdDirection facing;
} QdBlastPose;

/// Where a player will be after each of the next `count` ticks, if nobody does anything new.
void qd_blast_look_ahead(const QdBlastState *state, int32_t seat, QdBlastPose *poses, size_t count);

/// The seats that are present, in the order in which they win the next step's conflicts. Returns how many.
size_t qd_blast_conflict_order(const QdBlastState *state, int32_t seats[QD_MAX_SEATS]);
