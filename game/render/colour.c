#include "colour.h"

#include <glib.h>

QdColour qd_seat_colour(int32_t seat)
{
    static const uint32_t COLOURS[] = {0xf2643f, 0x3fa7e0, 0xffc94a, 0xb07be0,
                                       0x2fb58a, 0xf58fc0, 0xe9e6f2, 0x767ca8};
    return QD_RGB(COLOURS[(size_t)(seat - 1) % G_N_ELEMENTS(COLOURS)]);
}

QdColour qd_colour_over(QdColour top, uint32_t opacity, QdColour bottom)
{
    const uint32_t showing = 255 - qd_colour_channel(top, 3) * opacity / 255;
    QdColour mixed = 0;
    for (int i = 0; i < 4; i++)
        mixed |=
            MIN((qd_colour_channel(top, i) * opacity + qd_colour_channel(bottom, i) * showing) / 255, 255)
            << 8 * i;
    return mixed;
}
