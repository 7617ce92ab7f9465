#pragma once

#include "painter.h"
#include "sim/pad.h"

#include <adwaita.h>

/// Runs a session against the clock and draws it: fixed ticks, with every frame placed between two of them.
/// It emits "stepped" after each frame that played a tick, and "ended" a moment after the game is over.
#define QD_TYPE_BOARD (qd_board_get_type())
G_DECLARE_FINAL_TYPE(QdBoard, qd_board, QD, BOARD, GtkWidget)

/// Takes the session, which may be NULL. It waits at its start until the board is set running.
void qd_board_set_session(QdBoard *self, QdSession *session, uint32_t people);
const QdSession *qd_board_session(QdBoard *self);

void qd_board_set_running(QdBoard *self, bool running);

/// Returns whether the key is one that somebody plays with.
bool qd_board_key(QdBoard *self, guint keycode, bool pressed);
void qd_board_release_keys(QdBoard *self);
