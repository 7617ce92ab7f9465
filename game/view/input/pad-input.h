#pragma once

#include "base/geometry.h"

#include <stdbool.h>

/// The buttons and stick directions of a gamepad.

/// The preferences store these numbers. The face buttons are named by their places on an Xbox pad.
typedef enum {
    QD_PAD_A = 1,
    QD_PAD_B,
    QD_PAD_X,
    QD_PAD_Y,
    QD_PAD_BACK,
    QD_PAD_GUIDE,
    QD_PAD_START,
    QD_PAD_LEFT_STICK,
    QD_PAD_RIGHT_STICK,
    QD_PAD_LEFT_SHOULDER,
    QD_PAD_RIGHT_SHOULDER,
    QD_PAD_UP,
    QD_PAD_DOWN,
    QD_PAD_LEFT,
    QD_PAD_RIGHT,
    QD_PAD_LEFT_TRIGGER,
    QD_PAD_RIGHT_TRIGGER,
    QD_PAD_PUSH_UP, ///< The left stick, in the order of QdDirection.
    QD_PAD_PUSH_RIGHT,
    QD_PAD_PUSH_DOWN,
    QD_PAD_PUSH_LEFT,
} QdPadInput;

enum {
    QD_PAD_INPUTS = QD_PAD_PUSH_LEFT + 1
};

/// Whether it is the D-pad or the left stick, and which way.
bool qd_pad_input_direction(QdPadInput input, QdDirection *direction);

/// Whether it is a push of the left stick, which a stick that drifts makes by itself.
bool qd_pad_input_is_push(QdPadInput input);
