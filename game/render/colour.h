#pragma once

#include <stdint.h>

/// 0xAARRGGBB. As an option of a sprite, 0 means none.
typedef uint32_t QdColour;

#define QD_RGB(rgb) ((QdColour)0xff000000 | (QdColour)(rgb))
#define QD_INK QD_RGB(0x2b2440)
#define QD_CREAM QD_RGB(0xfff8ec)
#define QD_GOLD QD_RGB(0xffc94a)

/// A colour property's value as a sprite's option.
static inline QdColour qd_colour_option(int64_t value)
{
    return value < 0 ? 0 : QD_RGB(value);
}

QdColour qd_seat_colour(int32_t seat);

/// 0 is blue, and 3 is alpha.
static inline uint32_t qd_colour_channel(QdColour colour, int index)
{
    return colour >> 8 * index & 0xff;
}

/// A premultiplied colour over another, at an opacity from 0 to 255.
QdColour qd_colour_over(QdColour top, uint32_t opacity, QdColour bottom);
