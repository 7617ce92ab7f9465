#pragma once

#include "board.h"
#include "input/hands.h"
#include "runner.h"

/// What the board's files share: board.c gives the runner the time and the pointer, and draws it;
/// board-input.c gives it keys, gamepads and controls.

struct _QdBoard {
    GtkWidget parent;
    QdRunner *runner;
    QdCamera camera; ///< Of the latest frame.
    QdHands hands;
    bool is_quiet, wants_music;
    guint ticker; ///< 0 while a game of turns waits for a person.
};

/// A game of turns stops its frames while it waits for a person.
void qd_board_wake(QdBoard *self);
