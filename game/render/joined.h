#pragma once

#include "renderer.h"

/// Materials that join up. Each corner of a cell is one of five drawings, by its three neighbours.

typedef const char *const QdQuarters[QD_DIRECTIONS][5];

#define QD_QUARTER(corner)                                                                                   \
    {                                                                                                        \
        corner "-outer", corner "-h", corner "-v", corner "-inner", corner "-full"                           \
    }
#define QD_QUARTERS(folder)                                                                                  \
    {                                                                                                        \
        QD_QUARTER(folder "/ne"), QD_QUARTER(folder "/se"), QD_QUARTER(folder "/sw"),                        \
            QD_QUARTER(folder "/nw")                                                                         \
    }

/// `joined` has a bit for each of the surroundings' neighbours, the sides first, that is of the same
/// material.
QdLook qd_joined_look(QdQuarters quarters, uint32_t joined, QdColour dye);

/// That mask, for neighbours whose kind has its bit in `kinds`.
uint32_t qd_joined_mask(const QdSurroundings *at, uint32_t kinds);

/// The same number for a cell every time, so that the ground varies without flickering.
uint32_t qd_variety(QdPoint cell, uint32_t kinds);
