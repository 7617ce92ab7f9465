#pragma once

#include "controller.h"

/// What a level itself puts under the board, in any game with scripts.

/// Sets the caption to a script's fault, or else to the hint area that a person is in. False when there is
/// neither.
bool qd_controls_show_local_caption(QdControls *controls, const QdSeatController *controller);

/// The same, or else the level's `hint`, or else `fallback`.
void qd_controls_show_level_caption(QdControls *controls, const QdSeatController *controller,
                                    const char *fallback);

/// Whether play needs room for a caption.
bool qd_level_has_caption(const QdLevel *level);
