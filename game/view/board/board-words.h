#pragma once

#include "board.h"

/// A level's texts as the people at a board read them: with their own keys and buttons for `{jump}` and the
/// like.

/// Each seat's gamepad, or 0.
void qd_board_set_gamepads(QdBoard *self, const int32_t gamepads[QD_MAX_SEATS]);

/// For a seat that is no person's, such as 0, they are the first person's.
char *qd_board_name_controls(QdBoard *self, const char *text, int32_t seat);
QdControlNamer qd_board_namer(QdBoard *self);

/// A goal's words, on one line.
char *qd_board_goal_words(QdBoard *self, size_t goal);
