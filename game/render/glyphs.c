#include "glyphs.h"

enum {
    COLUMNS = 40,
    ROWS = 22,
};

QdGlyphs qd_glyphs_new(QdRect bounds, QdPoint focus)
{
    QdRect area = {0, 0, MIN(bounds.width, COLUMNS), MIN(bounds.height, ROWS)};
    area.x = CLAMP(focus.x - COLUMNS / 2, 0, bounds.width - area.width);
    area.y = CLAMP(focus.y - ROWS / 2, 0, bounds.height - area.height);
    return (QdGlyphs){area, g_new0(QdGlyph, (size_t)COLUMNS * ROWS)};
}

void qd_glyphs_clear(QdGlyphs *glyphs)
{
    g_free(glyphs->cells);
}

void qd_glyphs_put(QdGlyphs *glyphs, QdPoint cell, QdGlyph glyph)
{
    if (qd_rect_contains(glyphs->area, cell))
        glyphs->cells[qd_rect_index(glyphs->area, cell)] = glyph;
}

void qd_glyphs_append(const QdGlyphs *glyphs, bool colour, GString *out)
{
    QD_FOR_CELLS(cell, glyphs->area) {
        const QdGlyph *glyph = &glyphs->cells[qd_rect_index(glyphs->area, cell)];
        if (colour)
            g_string_append_printf(out, "\033[0;%sm", glyph->style);
        g_string_append(out, glyph->text);
        if (cell.x == glyphs->area.x + glyphs->area.width - 1)
            g_string_append(out, colour ? "\033[0m\n" : "\n");
    }
}
