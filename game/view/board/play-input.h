#pragma once

#include "play-private.h"

/// The play widget's keyboard and gamepads.

/// Has the results ignore game buttons for a moment, since the players are still pressing them.
void qd_play_guard_results(QdPlay *self);
void qd_play_update_screen_saver(QdPlay *self);

/// For as long as the widget is on screen.
void qd_play_listen(QdPlay *self);
void qd_play_stop_listening(QdPlay *self);
