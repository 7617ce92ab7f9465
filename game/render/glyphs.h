#pragma once

#include "base/geometry.h"

/// A level in a terminal, with two characters to a cell, which makes it about square.

typedef struct {
    char text[3];
    const char *style; ///< The parameters of an ANSI colour sequence.
} QdGlyph;

typedef struct {
    QdRect area;
    QdGlyph *cells;
} QdGlyphs;

/// As much of the level round `focus` as a terminal holds. Every cell of `area` must then be put.
QdGlyphs qd_glyphs_new(QdRect bounds, QdPoint focus);
void qd_glyphs_clear(QdGlyphs *glyphs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdGlyphs, qd_glyphs_clear)

/// Ignores a cell outside the area.
void qd_glyphs_put(QdGlyphs *glyphs, QdPoint cell, QdGlyph glyph);
void qd_glyphs_append(const QdGlyphs *glyphs, bool colour, GString *out);
