#pragma once

#include "games/clockwork/motion.h"

/// The controllers that follow a player's keys. `values` are their parameters.

void qd_steer_input(QdMotion *move, const int32_t *values);
void qd_steer_dash(QdMotion *move, const int32_t *values);
void qd_steer_climb(QdMotion *move, const int32_t *values);
void qd_steer_swim(QdMotion *move, const int32_t *values);
