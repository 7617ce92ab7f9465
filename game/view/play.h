#pragma once

#include "seating.h"
#include "sim/session.h"

/// The play widget of the game and of the editor's playtest: the board with its status bar, keys, countdown,
/// pause and results. It emits "leave" when the player is done, "next" for the next level, and "moved" after
/// each move of a game of turns, whose session is recorded.
#define QD_TYPE_PLAY (qd_play_get_type())
G_DECLARE_FINAL_TYPE(QdPlay, qd_play, QD, PLAY, AdwBin)

typedef enum {
    QD_PLAY_GAME,     ///< Counts down first, and Esc pauses.
    QD_PLAY_PLAYTEST, ///< Starts at once, and Esc leaves.
} QdPlayMode;

/// The level must have passed its check.
void qd_play_start(QdPlay *self, const QdLevel *level, const QdSeating *seating, QdPlayMode mode);
void qd_play_stop(QdPlay *self);

/// Takes a session that is under way.
void qd_play_resume(QdPlay *self, QdSession *session, const QdRoster *roster);

/// Whether winning this solo level leads on to another.
void qd_play_offer_next(QdPlay *self, bool has_next);

const QdSession *qd_play_session(QdPlay *self);
QdRoster qd_play_roster(QdPlay *self);

/// As the player last set it.
const QdSeating *qd_play_seating(QdPlay *self);

/// Adds a button to the card that shows in a pause and at the end.
GtkWidget *qd_play_add_button(QdPlay *self, const char *label, const char *action);

void qd_play_pause(QdPlay *self);

/// A line under the results. The signal "won", for a game that a person won, is the moment for it.
void qd_play_remark(QdPlay *self, const char *text);
