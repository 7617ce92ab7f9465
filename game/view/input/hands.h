#pragma once

#include "bindings.h"

/// What the people at a game hold down, on the keyboard and on gamepads. A zeroed one holds nothing.

enum {
    QD_SOURCES = QD_KEYCODES + QD_MAX_GAMEPADS * QD_PAD_INPUTS
};

typedef struct {
    struct {
        uint8_t seat, button; ///< Seat 0 for a key that is no one's button.
        bool is_down;
    } sources[QD_SOURCES];
} QdHands;

/// A key is its own source.
static inline guint qd_source_of_gamepad(int32_t gamepad, QdPadInput input)
{
    return QD_KEYCODES + (guint)(gamepad - 1) * QD_PAD_INPUTS + input;
}

/// False for a repeat.
bool qd_hands_press(QdHands *hands, guint source, int32_t seat, QdButton button);

/// A button may have several sources, and is down while any of them is. Returns whether this let one go,
/// and then which.
bool qd_hands_release(QdHands *hands, guint source, int32_t *seat, QdButton *button);
