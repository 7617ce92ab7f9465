#pragma once

#include "play.h"

/// The keys, the gamepads and the window's focus, which a game hears while it is on the screen.
void qd_play_start_listening(QdPlay *self);
void qd_play_stop_listening(QdPlay *self);
