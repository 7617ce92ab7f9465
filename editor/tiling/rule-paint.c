#include "rule-paint.h"

#include "art/rules.h"
#include "base/i18n.h"
#include "common/desktop.h"
#include "edit/rule-keys.h"
#include "level-looks.h"
#include "level/children.h"

#include <string.h>

enum {
    SMALLEST_PICTURE_CELL = 18,
    SMALLEST_LETTER_CELL = 26,
};

static const QdColour GROUND = QD_RGB(0x6f6886);
static const QdColour IGNORED = QD_RGB(0x565069);
static const QdColour FORBIDDEN = QD_RGB(0xff5a52);
static const QdColour KEY_COLOURS[] = {QD_RGB(0x78aeed), QD_RGB(0x8ff0a4), QD_RGB(0xf9f06b), QD_RGB(0xdc8add),
                                       QD_RGB(0xffbe6f), QD_RGB(0x7ee8e0), QD_RGB(0xcdab8f)};

QdLook qd_key_look(const QdLevel *level, const QdItem *ruleset, const char *symbol)
{
    const QdItem *key = qd_ruleset_key(ruleset, symbol);
    const QdBlock *block =
        key != NULL ? qd_block_list_first(level, qd_item_text(key, &qd_prop_blocks)) : NULL;
    return block != NULL ? qd_block_look(level, block) : (QdLook){0};
}

char *qd_key_describe(const QdLevel *level, const QdItem *ruleset, const char *symbol)
{
    if (strcmp(symbol, QD_ANYTHING) == 0)
        return g_strdup(_("Anything but empty"));
    const QdItem *key = qd_ruleset_key(ruleset, symbol);
    g_autofree char *blocks =
        qd_block_list_describe(level, key != NULL ? qd_item_text(key, &qd_prop_blocks) : "");
    // Translators: a letter, and the blocks that it stands for in a rule's pattern.
    return g_strdup_printf(C_("rules", "%s: %s"), symbol, blocks);
}

char *qd_rule_title(const QdItem *item, int32_t index)
{
    if (qd_item_has(item, &qd_prop_name))
        return qd_text_excerpt(qd_item_text(item, &qd_prop_name));
    return g_strdup_printf(item->kind == QD_RULES ? _("Rule %d") : _("Group %d"), index + 1);
}

static void fill(cairo_t *cr, QdRect area, QdColour colour, double alpha)
{
    qd_set_colour(cr, colour, alpha);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_fill(cr);
}

static void outline(cairo_t *cr, QdRect area, QdColour colour, double width)
{
    qd_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, width);
    cairo_rectangle(cr, area.x + width / 2, area.y + width / 2, area.width - width, area.height - width);
    cairo_stroke(cr);
}

static QdColour colour_of(const QdItem *ruleset, const char *symbol)
{
    const ptrdiff_t index = qd_item_find_child(ruleset, qd_ruleset_key(ruleset, symbol));
    return index >= 0 ? KEY_COLOURS[(size_t)index % G_N_ELEMENTS(KEY_COLOURS)] : QD_CREAM;
}

static void paint_cross(cairo_t *cr, QdRect area, bool has_edge)
{
    const QdRect inner = qd_rect_grow(area, -area.width / 5);
    cairo_move_to(cr, inner.x, inner.y);
    cairo_rel_line_to(cr, inner.width, inner.height);
    cairo_rel_move_to(cr, -inner.width, 0);
    cairo_rel_line_to(cr, inner.width, -inner.height);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    qd_set_colour(cr, QD_INK, has_edge);
    cairo_set_line_width(cr, area.width / 5.0);
    cairo_stroke_preserve(cr);
    qd_set_colour(cr, FORBIDDEN, 1);
    cairo_set_line_width(cr, area.width / (has_edge ? 9.0 : 5.0));
    cairo_stroke(cr);
}

static void paint_symbol(cairo_t *cr, QdRect area, const char *symbol, QdColour colour)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    const double size = area.width * 0.26;
    qd_draw_text(list, symbol, (QdVector){area.x + size * 0.6, area.y + size * 0.8},
                 &(QdLettering){size, QD_INK, colour, area.width - size, 1});
    qd_draw_list_paint(list, cr, qd_desktop_sprites());
}

// `look` is NULL in a cell that is too small for it.
static void paint_cell(cairo_t *cr, QdRect area, const QdPatternCell *cell, QdColour colour,
                       const QdLook *look)
{
    if (cell->is_forbidden)
        fill(cr, area, QD_INK, 1);
    fill(cr, area, colour, cell->is_forbidden ? 0.2 : 1);
    if (look != NULL) {
        const QdRect inner = qd_rect_grow(area, -area.width / 10);
        cairo_save(cr);
        cairo_rectangle(cr, inner.x, inner.y, inner.width, inner.height);
        cairo_clip(cr);
        qd_sprites_draw_look(qd_desktop_sprites(), cr, look, (QdPoint){inner.x, inner.y}, inner.width,
                             cell->is_forbidden ? 0.4 : 1);
        cairo_restore(cr);
    }
    if (cell->is_forbidden)
        paint_cross(cr, area, look != NULL);
}

void qd_paint_pattern(GtkWidget *widget, cairo_t *cr, const QdLevel *level, const QdItem *ruleset,
                      QdPattern *pattern, const QdPoint *cursor)
{
    const QdRect pixels = qd_desktop_use_device_pixels(widget, cr);
    const int32_t scale = gtk_widget_get_scale_factor(widget);
    const int32_t size = MIN(pixels.width, pixels.height) / pattern->side;
    const bool is_large =
        size >= SMALLEST_PICTURE_CELL * scale && pixels.width > 4 * SMALLEST_PICTURE_CELL * scale;
    const QdPoint middle = {(pixels.width - size) / 2, (pixels.height - size) / 2};
    const QdRect offsets = qd_pattern_area(pattern);
    const char *looked_up = "";
    QdLook look = {0};
    QD_FOR_CELLS(offset, offsets) {
        const QdPatternCell *cell = qd_pattern_cell(pattern, offset);
        const int32_t side = size - (size > 4 * scale ? scale : 0);
        const QdRect area = {middle.x + offset.x * size, middle.y + offset.y * size, side, side};
        fill(cr, area, IGNORED, 1);
        if (*cell->key != '\0') {
            if (is_large && strcmp(cell->key, looked_up) != 0)
                look = qd_key_look(level, ruleset, looked_up = cell->key);
            paint_cell(cr, area, cell, colour_of(ruleset, cell->key), is_large ? &look : NULL);
            if (is_large && size >= SMALLEST_LETTER_CELL * scale)
                paint_symbol(cr, area, cell->key, colour_of(ruleset, cell->key));
        }
        if (is_large && offset.x == 0 && offset.y == 0)
            outline(cr, area, QD_CREAM, 2 * scale);
        if (cursor != NULL && qd_point_equal(offset, *cursor))
            outline(cr, area, QD_GOLD, 3 * scale);
    }
}

void qd_paint_output(GtkWidget *widget, cairo_t *cr, const QdLevel *level, const QdRuleOutput *output,
                     QdTilePart part)
{
    const QdRect pixels = qd_desktop_use_device_pixels(widget, cr);
    const int32_t size = MAX(MIN(pixels.width / output->size.x, pixels.height / output->size.y), 1);
    const QdPoint corner = {(pixels.width - size * output->size.x) / 2,
                            (pixels.height - size * output->size.y) / 2};
    const QdRect places = {0, 0, output->size.x, output->size.y};
    const bool is_quarter = part != QD_WHOLE_TILE && part != QD_EACH_QUARTER;
    fill(cr, pixels, GROUND, 1);
    QD_FOR_CELLS(place, places) {
        QdSprite sprite = qd_tile_sprite(level, output->tiles[place.y][place.x]);
        const QdPoint at = {corner.x + place.x * size, corner.y + place.y * size};
        if (qd_sprite_is_blank(&sprite))
            continue;
        qd_sprites_draw(qd_desktop_sprites(), cr, &sprite, at, size, is_quarter ? 0.25 : 1);
        sprite.quarter = part;
        if (is_quarter)
            qd_sprites_draw(qd_desktop_sprites(), cr, &sprite, at, size, 1);
    }
}
