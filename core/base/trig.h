#pragma once

#include "base/fixed.h"

/// Angles and lengths in integers, so that they come out the same on every machine. Angles are QdFixed
/// degrees, with 0 to the east and 90 to the south.

typedef struct {
    int64_t x, y;
} QdLongPoint;

#define QD_FULL_TURN QD_FIXED(360)

/// Turns a vector shorter than 2^31. The axes and the diagonals come out exactly.
QdLongPoint qd_rotate(QdLongPoint vector, QdFixed degrees);

/// From 0 up to QD_FULL_TURN.
QdFixed qd_angle_of(QdLongPoint vector);

/// Rounded down. The vector must be shorter than 2^31.
int64_t qd_length(int64_t x, int64_t y);
