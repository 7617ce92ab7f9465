#pragma once

#include "board.h"
#include "input/hands.h"

/// What the board's files share: board.c runs and draws the game, and board-input.c hands it what people do.

struct _QdBoard {
    GtkWidget parent;
    QdSession *session;
    const QdRenderer *renderer;
    QdScene *scene;
    QdAudience audience;
    QdCamera camera; ///< Of the latest frame.
    QdHands hands;

    bool is_running, is_quiet, is_watching;
    guint ticker; ///< 0 while a game of turns waits for a person.
    int64_t last_frame;
    double speed;
    double seconds; ///< Game time. Tick N is drawn in full at N ticks' worth of it.
};

/// A game of turns stops its frames while it waits for a person.
void qd_board_wake(QdBoard *self);

void qd_board_listen_to_pointer(QdBoard *self);
