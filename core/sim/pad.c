#include "sim/pad.h"

#include <string.h>

void qd_pad_press(QdPad *pad, QdButton button)
{
    if (pad->held[button])
        return;
    pad->held[button] = true;
    pad->tapped[button] = true;
    pad->pressed_at[button] = ++pad->presses;
}

void qd_pad_release(QdPad *pad, QdButton button)
{
    pad->held[button] = false;
}

void qd_pad_end_tick(QdPad *pad)
{
    memset(pad->tapped, 0, sizeof pad->tapped);
}

bool qd_pad_direction(const QdPad *pad, QdDirection *direction)
{
    uint32_t latest = 0;
    for (int button = 0; button < QD_DIRECTIONS; button++) {
        if ((pad->held[button] || pad->tapped[button]) && pad->pressed_at[button] > latest) {
            latest = pad->pressed_at[button];
            *direction = (QdDirection)button;
        }
    }
    return latest > 0;
}
