#pragma once

#include "pad-input.h"
#include "sim/game.h"

#include <gtk/gtk.h>

/// The gamepads that are plugged in, numbered from 1. Signals:
/// - "input" (gamepad, QdPadInput, pressed): a handler that returns TRUE has used it, and otherwise it works
/// the menus.
/// - "aimed" (gamepad, degrees): the right stick, clockwise from east.
/// - "unplugged" (gamepad).
/// - "unmapped-changed": see qd_gamepads_unmapped.
#define QD_TYPE_GAMEPADS (qd_gamepads_get_type())
G_DECLARE_FINAL_TYPE(QdGamepads, qd_gamepads, QD, GAMEPADS, GObject)

enum {
    QD_MAX_GAMEPADS = QD_MAX_SEATS
};

/// The program's own. It begins to look for gamepads a moment after it is made, so as not to delay the first
/// frame.
QdGamepads *qd_gamepads_default(void);

/// NULL for a gamepad that is not plugged in.
const char *qd_gamepads_name(QdGamepads *self, int32_t gamepad);

/// The name of a device that is plugged in, but whose buttons SDL cannot tell apart; or NULL. One that was
/// dismissed is left out until it is plugged in again.
const char *qd_gamepads_unmapped(QdGamepads *self);
void qd_gamepads_dismiss_unmapped(QdGamepads *self);

/// The user's file of SDL mappings, which is read whenever a device is plugged in.
char *qd_gamepads_mappings_path(void);
