#include "overlay.h"

#include "common/labels.h"
#include "edit/extents.h"
#include "edit/rows.h"
#include "edit/tool-area.h"
#include "edit/tool-decoration.h"
#include "level/children.h"
#include "level/decorations.h"
#include "level/markers.h"
#include "level/query.h"

#include <math.h>
#include <pango/pangocairo.h>

enum {
    SMALLEST_GRID_CELL = 6,
    SMALLEST_OUTLINED_CELL = 8,
    /// More outlines than this would be a blur, and slow.
    MAX_OUTLINES = 1500,
    TAG_PIXELS = 12,
    WIDEST_TAG = 320,
};

#define LINK_COLOUR QD_RGB(0xf2643f)
#define PATH_COLOUR QD_RGB(0x8f55d1)
#define WHITE QD_RGB(0xffffff)

static void fill_rect(const QdOverlay *overlay, QdRect pixels)
{
    pixels = qd_rect_intersect(pixels, overlay->view);
    cairo_rectangle(overlay->cr, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_fill(overlay->cr);
}

static void outline(const QdOverlay *overlay, QdRect r, int32_t width)
{
    fill_rect(overlay, (QdRect){r.x, r.y, r.width, width});
    fill_rect(overlay, (QdRect){r.x, r.y + r.height - width, r.width, width});
    fill_rect(overlay, (QdRect){r.x, r.y + width, width, r.height - 2 * width});
    fill_rect(overlay, (QdRect){r.x + r.width - width, r.y + width, width, r.height - 2 * width});
}

static void frame_pixels(const QdOverlay *overlay, QdRect pixels, QdColour colour)
{
    qd_set_colour(overlay->cr, colour == WHITE ? QD_INK : WHITE, 0.9);
    outline(overlay, qd_rect_grow(pixels, 2 * overlay->scale), 4 * overlay->scale);
    qd_set_colour(overlay->cr, colour, 1);
    outline(overlay, qd_rect_grow(pixels, overlay->scale), 2 * overlay->scale);
}

void qd_overlay_frame(const QdOverlay *overlay, QdRect cells, QdColour colour)
{
    frame_pixels(overlay, qd_camera_pixels(&overlay->camera, cells), colour);
}

void qd_overlay_tag(const QdOverlay *overlay, QdRect box, const char *text, QdColour colour)
{
    const QdPoint padding = {4 * overlay->scale, overlay->scale};
    const int32_t widest = WIDEST_TAG * overlay->scale;
    g_autofree char *shown = qd_shorten(text, QD_MAX_DESCRIPTION);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(overlay->cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
    pango_font_description_set_absolute_size(font, TAG_PIXELS * overlay->scale * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout,
                           ((box.width > 0 ? MIN(box.width, widest) : widest) - 2 * padding.x) * PANGO_SCALE);
    pango_layout_set_height(layout, box.height * PANGO_SCALE);
    pango_layout_set_text(layout, shown, -1);
    PangoRectangle words;
    pango_layout_get_pixel_extents(layout, NULL, &words);
    QdRect tag = {box.x, box.y, words.width + 2 * padding.x, words.height + 2 * padding.y};
    tag.x = MAX(MIN(tag.x, overlay->view.x + overlay->view.width - tag.width), overlay->view.x);
    tag.y = MAX(MIN(tag.y, overlay->view.y + overlay->view.height - tag.height), overlay->view.y);
    qd_set_colour(overlay->cr, colour, 0.9);
    fill_rect(overlay, tag);
    qd_set_colour(overlay->cr, WHITE, 1);
    cairo_move_to(overlay->cr, tag.x + padding.x - words.x, tag.y + padding.y);
    pango_cairo_show_layout(overlay->cr, layout);
    cairo_new_path(overlay->cr);
}

void qd_overlay_grid(const QdOverlay *overlay, QdRect bounds)
{
    const QdRect cells = qd_rect_intersect(qd_camera_cells(&overlay->camera, overlay->view), bounds);
    const QdRect pixels = qd_camera_pixels(&overlay->camera, cells);
    const int32_t size = (int32_t)overlay->camera.cell;
    if (size < SMALLEST_GRID_CELL * overlay->scale)
        return;
    qd_set_colour(overlay->cr, QD_INK, 0.3);
    for (int32_t x = 1; x < cells.width; x++)
        fill_rect(overlay, (QdRect){pixels.x + x * size, pixels.y, overlay->scale, pixels.height});
    for (int32_t y = 1; y < cells.height; y++)
        fill_rect(overlay, (QdRect){pixels.x, pixels.y + y * size, pixels.width, overlay->scale});
}

static QdRect pixels_of(const QdOverlay *overlay, QdRect sixteenths)
{
    return qd_camera_pixels(&(QdCamera){overlay->camera.cell / QD_SIXTEENTHS, overlay->camera.origin},
                            sixteenths);
}

static void draw_obstacles(const QdOverlay *overlay, const QdLevel *level)
{
    const QdRect visible = qd_camera_cells(&overlay->camera, overlay->view);
    int32_t drawn = 0;
    qd_set_colour(overlay->cr, QD_CREAM, 0.85);
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        if (overlay->camera.cell < SMALLEST_OUTLINED_CELL || drawn > MAX_OUTLINES)
            return;
        if (!qd_item_is_part(&obstacle->item) && qd_rect_overlaps(qd_obstacle_cells(obstacle), visible)) {
            outline(overlay, pixels_of(overlay, obstacle->area), 2 * overlay->scale);
            drawn++;
        }
    }
}

static void draw_handle(const QdOverlay *overlay, QdPoint pixel)
{
    const QdRect spot = {pixel.x, pixel.y, 0, 0};
    qd_set_colour(overlay->cr, QD_ACCENT, 1);
    fill_rect(overlay, qd_rect_grow(spot, 5 * overlay->scale));
    qd_set_colour(overlay->cr, WHITE, 1);
    fill_rect(overlay, qd_rect_grow(spot, 3 * overlay->scale));
}

static void draw_selected_box(const QdOverlay *overlay, QdRect pixels, bool with_handles)
{
    frame_pixels(overlay, pixels, QD_ACCENT);
    for (int32_t i = 0; with_handles && i < 9; i++) {
        if (i != 4)
            draw_handle(overlay, (QdPoint){pixels.x + pixels.width * (i % 3) / 2,
                                           pixels.y + pixels.height * (i / 3) / 2});
    }
}

static void draw_selected_obstacle(const QdOverlay *overlay, const QdObstacle *obstacle, bool with_handles)
{
    const QdRect pixels = pixels_of(overlay, obstacle->area);
    qd_set_colour(overlay->cr, QD_ACCENT, 0.2);
    fill_rect(overlay, pixels);
    draw_selected_box(overlay, pixels, with_handles);
}

static void draw_selected_obstacles(const QdOverlay *overlay, QdWorkbench *bench)
{
    GHashTable *keys = qd_workbench_selected_keys(bench);
    const QdRect visible = qd_rect_grow(qd_camera_cells(&overlay->camera, overlay->view), 1);
    const bool with_handles =
        g_hash_table_size(keys) == 1 && qd_workbench_options(bench)->tool == QD_TOOL_OBSTACLE;
    guint left = MIN(g_hash_table_size(keys), MAX_OUTLINES);
    QD_FOR_ITEMS(QdObstacle, obstacle, qd_workbench_level(bench), QD_OBSTACLES) {
        if (left == 0)
            return;
        if (qd_keys_have(keys, &obstacle->item) && qd_rect_overlaps(qd_obstacle_cells(obstacle), visible)) {
            draw_selected_obstacle(overlay, obstacle, with_handles);
            left--;
        }
    }
}

static QdPoint middle_pixel(const QdOverlay *overlay, QdPoint cell)
{
    return qd_camera_to_pixel(&overlay->camera, (QdVector){cell.x + 0.5, cell.y + 0.5});
}

static void stroke_with_halo(const QdOverlay *overlay, QdColour colour)
{
    cairo_set_line_cap(overlay->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(overlay->cr, CAIRO_LINE_JOIN_ROUND);
    qd_set_colour(overlay->cr, WHITE, 0.9);
    cairo_set_line_width(overlay->cr, 6 * overlay->scale);
    cairo_stroke_preserve(overlay->cr);
    qd_set_colour(overlay->cr, colour, 1);
    cairo_set_line_width(overlay->cr, 3 * overlay->scale);
    cairo_stroke(overlay->cr);
}

static void draw_arrow(const QdOverlay *overlay, QdPoint from_cell, QdPoint to_cell)
{
    const QdPoint from = middle_pixel(overlay, from_cell);
    const QdPoint to = middle_pixel(overlay, to_cell);
    const double angle = atan2(to.y - from.y, to.x - from.x);
    const double gap = overlay->camera.cell * 0.35;
    const QdVector tip = {to.x - cos(angle) * gap, to.y - sin(angle) * gap};
    cairo_move_to(overlay->cr, from.x + cos(angle) * gap, from.y + sin(angle) * gap);
    cairo_line_to(overlay->cr, tip.x, tip.y);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(overlay->cr, tip.x, tip.y);
        cairo_rel_line_to(overlay->cr, -cos(angle + side * 0.5) * 11 * overlay->scale,
                          -sin(angle + side * 0.5) * 11 * overlay->scale);
    }
    stroke_with_halo(overlay, LINK_COLOUR);
}

static void draw_path(const QdOverlay *overlay, const QdObject *object, const char *text, bool with_handles)
{
    g_autoptr(GArray) points = qd_path_parse(text);
    const QdPoint start = middle_pixel(overlay, object->cell);
    cairo_move_to(overlay->cr, start.x, start.y);
    for (guint i = 0; i < points->len; i++) {
        const QdPoint pixel =
            middle_pixel(overlay, qd_point_add(object->cell, g_array_index(points, QdPoint, i)));
        g_array_index(points, QdPoint, i) = pixel;
        cairo_line_to(overlay->cr, pixel.x, pixel.y);
    }
    stroke_with_halo(overlay, PATH_COLOUR);
    for (guint i = 0; i < points->len; i++) {
        const QdPoint pixel = g_array_index(points, QdPoint, i);
        cairo_arc(overlay->cr, pixel.x, pixel.y, (with_handles ? 7 : 2) * overlay->scale, 0, 2 * G_PI);
        qd_set_colour(overlay->cr, WHITE, 1);
        cairo_fill_preserve(overlay->cr);
        stroke_with_halo(overlay, PATH_COLOUR);
    }
}

static void draw_objects(const QdOverlay *overlay, QdWorkbench *bench, const QdLevel *level)
{
    const QdRect visible = qd_camera_cells(&overlay->camera, overlay->view);
    int32_t drawn = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const bool is_selected = qd_workbench_is_selected(bench, object);
        for (QdPropertyList at = object->type->properties; at != NULL && *at != NULL; at++) {
            if (((*at)->type != QD_TYPE_LINK && (*at)->type != QD_TYPE_PATH) || (*at)->is_area ||
                !qd_item_has(&object->item, *at) || (drawn++ > MAX_OUTLINES && !is_selected))
                continue;
            const QdObject *target = (*at)->type == QD_TYPE_LINK
                                         ? qd_level_object_with_id(level, qd_item_text(&object->item, *at))
                                         : NULL;
            if ((*at)->type == QD_TYPE_PATH)
                draw_path(overlay, object, qd_item_text(&object->item, *at), is_selected);
            else if (target != NULL)
                draw_arrow(overlay, object->cell, target->cell);
        }
        if (!is_selected || !qd_mask_is_empty(qd_workbench_selection(bench)) ||
            !qd_rect_overlaps(visible, qd_object_area(object)) || drawn++ > MAX_OUTLINES)
            continue;
        if (qd_object_type_area(object->type) != NULL)
            draw_selected_box(overlay, qd_camera_pixels(&overlay->camera, qd_object_area(object)),
                              qd_workbench_resizable_area(bench) != NULL);
        else
            frame_pixels(overlay, pixels_of(overlay, qd_workbench_extent(bench, level, object)), QD_ACCENT);
    }
}

static void tint_selection(const QdOverlay *overlay, const QdMask *mask, QdRect cells)
{
    g_autoptr(cairo_surface_t) stencil =
        cairo_image_surface_create(CAIRO_FORMAT_A8, cells.width, cells.height);
    uint8_t *row = cairo_image_surface_get_data(stencil);
    for (int32_t y = 0; y < cells.height; y++, row += cairo_image_surface_get_stride(stencil)) {
        const uint8_t *chosen = mask->cells + qd_rect_index(mask->bounds, (QdPoint){cells.x, cells.y + y});
        for (int32_t x = 0; x < cells.width; x++)
            row[x] = chosen[x] != 0 ? 70 : 0;
    }
    cairo_surface_mark_dirty(stencil);
    const QdPoint corner = qd_camera_to_pixel(&overlay->camera, (QdVector){cells.x, cells.y});
    cairo_save(overlay->cr);
    cairo_translate(overlay->cr, corner.x, corner.y);
    cairo_scale(overlay->cr, overlay->camera.cell, overlay->camera.cell);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(stencil);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    qd_set_colour(overlay->cr, QD_ACCENT, 1);
    cairo_mask(overlay->cr, pattern);
    cairo_pattern_destroy(pattern);
    cairo_restore(overlay->cr);
}

static void draw_selection(const QdOverlay *overlay, const QdMask *mask)
{
    const QdRect cells = qd_rect_intersect(qd_camera_cells(&overlay->camera, overlay->view), mask->bounds);
    if (qd_rect_is_empty(cells))
        return;
    tint_selection(overlay, mask, cells);
    if (overlay->camera.cell < 2 * SMALLEST_OUTLINED_CELL) {
        qd_overlay_frame(overlay, mask->bounds, QD_ACCENT);
        return;
    }
    for (int32_t half = 2 * overlay->scale; half > 0; half -= overlay->scale) {
        qd_set_colour(overlay->cr, half > overlay->scale ? WHITE : QD_ACCENT, 1);
        QD_FOR_CELLS(cell, cells) {
            const QdRect r = qd_camera_pixels(&overlay->camera, qd_rect_of_cell(cell));
            const QdRect edges[QD_DIRECTIONS] = {{r.x, r.y, r.width, 0},
                                                 {r.x + r.width, r.y, 0, r.height},
                                                 {r.x, r.y + r.height, r.width, 0},
                                                 {r.x, r.y, 0, r.height}};
            for (int side = 0; qd_mask_has(mask, cell) && side < QD_DIRECTIONS; side++) {
                if (!qd_mask_has(mask, qd_point_step(cell, (QdDirection)side)))
                    fill_rect(overlay, qd_rect_grow(edges[side], half));
            }
        }
    }
}

static void draw_axes(const QdOverlay *overlay, QdSymmetry symmetry, QdRect bounds)
{
    const QdRect level = qd_rect_grow(qd_camera_pixels(&overlay->camera, bounds), 8 * overlay->scale);
    const QdRect centre = {level.x + level.width / 2, level.y + level.height / 2, 0, 0};
    qd_set_colour(overlay->cr, LINK_COLOUR, 0.85);
    if (symmetry == QD_SYMMETRY_LEFT_RIGHT || symmetry == QD_SYMMETRY_BOTH)
        fill_rect(overlay, qd_rect_grow((QdRect){centre.x, level.y, 0, level.height}, overlay->scale));
    if (symmetry == QD_SYMMETRY_TOP_BOTTOM || symmetry == QD_SYMMETRY_BOTH)
        fill_rect(overlay, qd_rect_grow((QdRect){level.x, centre.y, level.width, 0}, overlay->scale));
    if (symmetry == QD_SYMMETRY_ROTATIONAL) {
        cairo_arc(overlay->cr, centre.x, centre.y, 7 * overlay->scale, 0, 2 * G_PI);
        stroke_with_halo(overlay, LINK_COLOUR);
    }
}

void qd_overlay_workbench(const QdOverlay *overlay, QdWorkbench *bench, const QdLevel *level)
{
    const QdToolOptions *options = qd_workbench_options(bench);
    draw_obstacles(overlay, level);
    draw_axes(overlay, options->symmetry, qd_level_bounds(level));
    draw_objects(overlay, bench, level);
    draw_selected_obstacles(overlay, bench);
}

void qd_overlay_selection(const QdOverlay *overlay, QdWorkbench *bench)
{
    draw_selection(overlay, qd_workbench_selection(bench));
    const QdItem *decoration = qd_workbench_decoration(bench);
    if (decoration == NULL)
        return;
    const QdRect pixels = pixels_of(overlay, qd_decoration_box(decoration, qd_workbench_level(bench)));
    frame_pixels(overlay, pixels, QD_ACCENT);
    draw_handle(overlay, (QdPoint){pixels.x, pixels.y});
    draw_handle(overlay, (QdPoint){pixels.x + pixels.width, pixels.y});
}

void qd_overlay_pointed_decoration(const QdOverlay *overlay, QdWorkbench *bench, QdPoint at)
{
    const QdLevel *level = qd_workbench_level(bench);
    const ptrdiff_t index = qd_workbench_decoration_at(bench, at);
    if (index < 0 || index == qd_workbench_decoration_index(bench) || qd_workbench_edges_at(bench, at) != 0)
        return;
    const QdItem *layer = qd_level_get(level, QD_LAYERS, (size_t)qd_workbench_options(bench)->layer);
    frame_pixels(overlay, pixels_of(overlay, qd_decoration_box(qd_item_children(layer)[index], level)),
                 WHITE);
}
