#include "item-paint.h"

#include "bubble-paint.h"

#include <math.h>
#include <pango/pangocairo.h>

static void trace_rounded(cairo_t *cr, QdVector centre, QdVector size, double radius)
{
    radius = MIN(radius, MIN(size.x, size.y) / 2);
    const QdVector reach = {size.x / 2 - radius, size.y / 2 - radius};
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cr, centre.x + (corner % 3 == 0 ? reach.x : -reach.x),
                  centre.y + (corner < 2 ? reach.y : -reach.y), radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(cr);
}

static void trace_part(cairo_t *cr, const QdOutlinePart *part)
{
    switch (part->kind) {
    case QD_OUTLINE_RECT:
        cairo_rectangle(cr, part->at.x, part->at.y, part->size.x, part->size.y);
        break;
    case QD_OUTLINE_ROUNDED:
        trace_rounded(cr, part->at, part->size, part->radius);
        break;
    case QD_OUTLINE_CIRCLE:
        cairo_new_sub_path(cr);
        cairo_arc(cr, part->at.x, part->at.y, part->radius, 0, 2 * G_PI);
        break;
    case QD_OUTLINE_MOVE:
        cairo_move_to(cr, part->at.x, part->at.y);
        break;
    case QD_OUTLINE_LINE:
        cairo_line_to(cr, part->at.x, part->at.y);
        break;
    case QD_OUTLINE_CLOSE:
        cairo_close_path(cr);
        break;
    }
}

static void paint_shape(cairo_t *cr, const QdDrawList *list, const QdDrawItem *item)
{
    const QdShapeItem *shape = &item->shape;
    for (guint i = shape->first; i < shape->end; i++)
        trace_part(cr, &g_array_index(list->parts, QdOutlinePart, i));
    qd_set_colour(cr, shape->colour, shape->alpha);
    if (item->kind != QD_DRAW_STROKE) {
        cairo_set_fill_rule(cr,
                            item->kind == QD_DRAW_RING ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        cairo_fill(cr);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
        return;
    }
    const QdPen *pen = &shape->pen;
    cairo_set_line_width(cr, pen->width);
    cairo_set_line_cap(cr, pen->is_round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(cr, pen->is_round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(cr, (const double[]){pen->dash, pen->gap}, pen->dash > 0 ? 2 : 0, 0);
    cairo_stroke(cr);
}

static void paint_text(cairo_t *cr, const char *text, QdVector centre, const QdLettering *style)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    pango_font_description_set_absolute_size(font, MAX(round(style->size), 1) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    if (style->widest > 0) {
        pango_layout_set_width(layout, (int)(style->widest * PANGO_SCALE));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout, NULL, &box);
    centre.x += style->lean * box.width / 2.0;
    if (style->plate != 0) {
        const double height = box.height + style->size * 0.3;
        trace_rounded(cr, centre, (QdVector){MAX(box.width + style->size * 0.9, height), height}, height);
        qd_set_colour(cr, style->plate, (style->plate >> 24) / 255.0);
        cairo_fill(cr);
    }
    qd_set_colour(cr, style->colour, 1);
    cairo_move_to(cr, round(centre.x - box.x - box.width / 2.0), round(centre.y - box.height / 2.0));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

// One row of squares is made and then copied, since drawing upright lines misses the cache at every pixel.
static void paint_squares(cairo_t *cr, QdRect pixels, QdPoint origin, int32_t square, QdColour ground,
                          QdColour lines)
{
    g_autoptr(cairo_surface_t) strip = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.width, square);
    QdColour *top = (QdColour *)cairo_image_surface_get_data(strip);
    if (top == NULL)
        return;
    const size_t width = (size_t)pixels.width;
    for (int32_t x = 0; x < pixels.width; x++) {
        top[x] = lines;
        if (square > 1)
            top[width + (size_t)x] = (pixels.x + x - origin.x) % square == 0 ? lines : ground;
    }
    for (size_t row = 2; row < (size_t)square; row++)
        memcpy(top + row * width, top + width, width * sizeof *top);
    cairo_surface_mark_dirty(strip);
    cairo_save(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    for (int32_t y = origin.y + qd_floor_div(pixels.y - origin.y, square) * square;
         y < pixels.y + pixels.height; y += square) {
        const QdRect part = qd_rect_intersect(pixels, (QdRect){pixels.x, y, pixels.width, square});
        cairo_set_source_surface(cr, strip, pixels.x, y);
        cairo_rectangle(cr, part.x, part.y, part.width, part.height);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}

// Blending every pixel of a view is slow. Blending every fourth, and repeating it, looks the same.
static cairo_surface_t *blend(cairo_surface_t *image, int32_t factor)
{
    cairo_surface_t *blended =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(image) * factor,
                                   cairo_image_surface_get_height(image) * factor);
    g_autoptr(cairo_t) cr = cairo_create(blended);
    cairo_scale(cr, factor, factor);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    return blended;
}

static void paint_cell_colours(cairo_t *cr, const QdCellColoursItem *item)
{
    g_autoptr(cairo_surface_t) image =
        qd_image_of_pixels(item->colours, (QdPoint){item->cells.width, item->cells.height});
    const int32_t factor = item->is_blended ? (int32_t)ceil(item->camera.cell / 4) : 1;
    g_autoptr(cairo_surface_t) shown = factor > 1 ? blend(image, factor) : cairo_surface_reference(image);
    cairo_save(cr);
    cairo_translate(cr, item->camera.origin.x, item->camera.origin.y);
    cairo_scale(cr, item->camera.cell / factor, item->camera.cell / factor);
    cairo_set_source_surface(cr, shown, item->cells.x * factor, item->cells.y * factor);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void paint_sprite(cairo_t *cr, QdSprites *sprites, const QdSpriteItem *item)
{
    if (item->tilt != 0)
        qd_sprites_draw_tilted(sprites, cr, &item->sprite, item->at, item->size, item->tilt);
    else
        qd_sprites_draw(sprites, cr, &item->sprite, item->at, item->size, item->alpha);
}

void qd_paint_item(cairo_t *cr, QdSprites *sprites, const QdDrawList *list, const QdDrawItem *item)
{
    switch (item->kind) {
    case QD_DRAW_SPRITE:
        paint_sprite(cr, sprites, &item->sprite);
        break;
    case QD_DRAW_TILES:
        g_assert_not_reached();
    case QD_DRAW_CELL_COLOURS:
        paint_cell_colours(cr, &item->cell_colours);
        break;
    case QD_DRAW_SQUARES:
        paint_squares(cr, item->squares.pixels, item->squares.origin, item->squares.square,
                      item->squares.ground, item->squares.lines);
        break;
    case QD_DRAW_FILL:
    case QD_DRAW_RING:
    case QD_DRAW_STROKE:
        paint_shape(cr, list, item);
        break;
    case QD_DRAW_TEXT:
        paint_text(cr, item->text.text, item->text.centre, &item->text.style);
        break;
    case QD_DRAW_BUBBLES:
        qd_paint_bubbles(cr, &item->bubbles);
        break;
    case QD_DRAW_PUSH_TRANSFORM:
        cairo_save(cr);
        cairo_translate(cr, item->transform.move.x, item->transform.move.y);
        cairo_rotate(cr, item->transform.angle);
        cairo_scale(cr, item->transform.scale.x, item->transform.scale.y);
        break;
    case QD_DRAW_PUSH_CLIP:
        cairo_save(cr);
        cairo_rectangle(cr, item->clip.x, item->clip.y, item->clip.width, item->clip.height);
        cairo_clip(cr);
        break;
    case QD_DRAW_POP:
        cairo_restore(cr);
        break;
    }
}
