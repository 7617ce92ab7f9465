#pragma once

#include "board.h"
#include "input/keyboard.h"
#include "input/pad-input.h"

/// How keys, gamepads and the buttons of controls reach a board's game.

/// The seats that have keys of their own. People who take turns share the keys of one.
uint32_t qd_board_key_seats(QdBoard *self);

/// What a key press means, given the buttons of the people in this game.
QdKeyIntent qd_board_key_intent(QdBoard *self, const QdKeyPress *key, bool in_play);

/// Returns whether a pressed key is one that somebody plays with.
bool qd_board_key(QdBoard *self, guint keycode, bool pressed);
void qd_board_press_gamepad(QdBoard *self, int32_t gamepad, QdPadInput input, int32_t seat);
void qd_board_release_gamepad(QdBoard *self, int32_t gamepad, QdPadInput input);
void qd_board_aim(QdBoard *self, int32_t seat, double degrees);

void qd_board_activate(QdBoard *self, const QdControl *control);
void qd_board_hover(QdBoard *self, int32_t control);
