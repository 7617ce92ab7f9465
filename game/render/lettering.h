#pragma once

#include "camera.h"
#include "sprites.h"

/// Words and plates inside a picture. Lengths are in pixels, and text is never markup.

#define QD_GOLD QD_RGB(0xffc94a)

typedef struct {
    double size;
    QdColour colour;
    QdColour plate; ///< A rounded background, or 0.
    double widest;  ///< Longer text is cut short; 0 for no limit.
    int32_t lean;   ///< 1 to begin at the place, -1 to end there, 0 to centre on it.
} QdLettering;

void qd_letter(cairo_t *cr, const char *text, QdVector centre, const QdLettering *style);
void qd_letter_number(cairo_t *cr, const char *sign, int32_t number, QdVector centre,
                      const QdLettering *style);

/// Adds a rectangle with round corners to the path.
void qd_outline_rounded(cairo_t *cr, QdVector centre, QdVector size, double radius);
