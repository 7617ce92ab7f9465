#pragma once

#include "controls.h"
#include "renderer.h"
#include "script/machine.h"
#include "sim/pad.h"

#include <adwaita.h>

/// Feeds a QdRunner with the frame clock and the devices, and draws its scene. Signals:
/// - "stepped": after a frame that played a tick.
/// - "changed": whenever the figures or the controls may differ.
/// - "ended": a moment after the game is over.
/// - "annotate" (QdFrame, QdCamera): for drawing over it.
/// - "tried" (a bit for each QdButton): what a person has used.
#define QD_TYPE_BOARD (qd_board_get_type())
G_DECLARE_FINAL_TYPE(QdBoard, qd_board, QD, BOARD, GtkWidget)

enum {
    QD_TRIED_TOOL = 1 << QD_BUTTONS,
    QD_TRIED_ALL_BUTTONS = QD_TRIED_TOOL - 1,
};

/// Takes the session, which may be NULL. It waits where it is until the board is set running. Emits
/// "replaced".
void qd_board_set_session(QdBoard *self, QdSession *session, const QdAudience *audience);
const QdSession *qd_board_session(QdBoard *self);
const QdScene *qd_board_scene(QdBoard *self);

void qd_board_set_running(QdBoard *self, bool running);
bool qd_board_is_running(QdBoard *self);
void qd_board_set_speed(QdBoard *self, double speed);

/// For a session with a timeline. A step goes along the recording, and from its end plays a new tick.
void qd_board_step(QdBoard *self);
void qd_board_seek(QdBoard *self, int32_t tick);

/// Has the game write to a journal, beginning with the last few seconds; or with NULL, stop. The board stops
/// and emits "interrupted" when the journal asks for a pause.
void qd_board_set_journal(QdBoard *self, QdJournal *journal);

/// A board that watches goes along its timeline, and ends where that does.
void qd_board_set_watching(QdBoard *self, bool watching);

bool qd_board_takes_turns(QdBoard *self);
void qd_board_set_quiet(QdBoard *self, bool quiet);

/// Whether the level's music plays while the board is on the screen.
void qd_board_set_music(QdBoard *self, bool plays);

/// Emits "changed", for an owner whose own change bears on the controls.
void qd_board_refresh(QdBoard *self);

/// Draws a frame that nobody sees, so that its sprites are ready.
void qd_board_warm_up(QdBoard *self);

/// The place in the level, in cells, under a point of the widget.
QdVector qd_board_place_at(QdBoard *self, double x, double y);

/// Whether the game has a use for a click now.
bool qd_board_takes_clicks(QdBoard *self);

/// Lets go of everything, on the gamepads too.
void qd_board_release_keys(QdBoard *self);

/// The controls for a board of this size, with their areas in the widget's own pixels.
void qd_board_list_controls(QdBoard *self, int width, int height, QdControls *controls);
