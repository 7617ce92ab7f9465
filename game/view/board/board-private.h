#pragma once

#include "board.h"
#include "input/hands.h"
#include "runner.h"

/// What the board's files share: board.c gives the runner the time and the pointer, and draws it;
/// board-input.c gives it keys, gamepads and controls; board-words.c names them in a level's texts.

struct _QdBoard {
    GtkWidget parent;
    QdRunner *runner;
    QdCamera camera; ///< Of the latest frame.
    QdHands hands;
    int32_t room; ///< Whose music it follows.
    int32_t gamepads[QD_MAX_SEATS];
    bool is_quiet, wants_music;
    guint ticker; ///< 0 while a game of turns waits for a person.
};

/// A game of turns stops its frames while it waits for a person.
void qd_board_wake(QdBoard *self);
