#pragma once

#include "coach.h"
#include "seating.h"
#include "sim/replay.h"
#include "sim/trail.h"

/// The play widget of the game and of the editor's playtest: the board with its status bar, keys, countdown,
/// pause and results. It emits "leave" when the player is done, "next" for the next level, and "moved" after
/// each move of a game of turns. Every game is recorded, and is followed by "ended", or by "abandoned" before
/// it is dropped.
#define QD_TYPE_PLAY (qd_play_get_type())
G_DECLARE_FINAL_TYPE(QdPlay, qd_play, QD, PLAY, AdwBin)

/// The level must have passed its check.
void qd_play_start(QdPlay *self, const QdLevel *level, const QdSeating *seating);
void qd_play_stop(QdPlay *self);

/// Takes a recording, or NULL. Its ghost runs in every game that starts from now on.
void qd_play_set_rival(QdPlay *self, QdReplay *replay);

/// Whether the player has made the game in play easier, with an assist, a larger team or a lower speed.
bool qd_play_is_assisted(QdPlay *self);

/// Takes a session that is under way.
void qd_play_resume(QdPlay *self, QdSession *session, const QdRoster *roster);

typedef enum {
    QD_SEQUEL_NONE,
    QD_SEQUEL_LEVEL,
    QD_SEQUEL_ENDING,
} QdSequel;

/// What winning this level leads on to. It may be changed on "won".
void qd_play_offer_next(QdPlay *self, QdSequel sequel);

const QdSession *qd_play_session(QdPlay *self);
QdRoster qd_play_roster(QdPlay *self);

/// As the player last set it.
QdSeating qd_play_seating(QdPlay *self);

/// Adds a button to the card that shows in a pause and at the end.
GtkWidget *qd_play_add_button(QdPlay *self, const char *label, const char *action);

void qd_play_pause(QdPlay *self);

/// Pauses, with the card open at who plays each seat.
void qd_play_show_players(QdPlay *self);

/// A line under the results. The signal "won", for a game that a person won, is the moment for it.
void qd_play_remark(QdPlay *self, const char *text);

QdBoard *qd_play_board(QdPlay *self);
QdCoach *qd_play_coach(QdPlay *self);

/// A playtest starts at once, keeps a timeline, and is left with Esc.
/// `start` is a cell for the first person to start in, or NULL. False, with the reasons, when that cannot be
/// played.
bool qd_play_start_test(QdPlay *self, const QdLevel *level, const QdSeating *seating, const QdPoint *start,
                        QdProblems *problems);

/// Stops the clock with the board left in full view, or lets it go on. A step and a seek stop it too.
void qd_play_hold(QdPlay *self, bool holds);
void qd_play_step(QdPlay *self);
void qd_play_seek(QdPlay *self, int32_t tick);

/// All that the playtest has recorded. Its inputs are NULL before the first tick.
QdRun qd_play_run(QdPlay *self);
