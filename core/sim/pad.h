#pragma once

#include "sim/game.h"

/// The directions have the values of QdDirection.
typedef enum {
    QD_BUTTON_UP,
    QD_BUTTON_RIGHT,
    QD_BUTTON_DOWN,
    QD_BUTTON_LEFT,
    QD_BUTTON_ACTION,
    QD_BUTTON_SECOND,
    QD_BUTTON_THIRD,
} QdButton;

enum {
    QD_BUTTONS = QD_BUTTON_THIRD + 1,
    QD_MOVES = (1 << QD_BUTTON_ACTION) - 1, ///< A bit for each direction.
    QD_ACTIONS = QD_BUTTONS - QD_BUTTON_ACTION,
};

/// One person's buttons, whatever they are on. A zeroed pad has none pressed.
typedef struct {
    uint32_t presses;
    uint32_t pressed_at[QD_BUTTONS]; ///< The value of `presses` at each button's last press.
    bool held[QD_BUTTONS];
    bool tapped[QD_BUTTONS]; ///< Pressed since the last tick, even if let go again.
} QdPad;

/// Repeats of a held button are ignored.
void qd_pad_press(QdPad *pad, QdButton button);
void qd_pad_release(QdPad *pad, QdButton button);

/// Forgets the taps, once a tick has used them.
void qd_pad_end_tick(QdPad *pad);

/// The latest pressed of the directions that are held or were tapped.
bool qd_pad_direction(const QdPad *pad, QdDirection *direction);
