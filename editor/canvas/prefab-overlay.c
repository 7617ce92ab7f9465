#include "prefab-overlay.h"

#include "edit/rows.h"
#include "edit/tool-prefab.h"
#include "level/in-place.h"
#include "level/prefab.h"

#include <pango/pangocairo.h>

enum {
    /// More than these would be a blur, and slow.
    MAX_OUTLINES = 500,
    MAX_NAMES = 60,
    NARROWEST_NAMED = 28,
    NAME_PIXELS = 11,
};

#define PREFAB_COLOUR QD_RGB(0x0b7f72)
#define WHITE QD_RGB(0xffffff)

// Above the corner, so that it hides nothing of the instance.
static void draw_name(const QdOverlay *overlay, QdRect pixels, const char *name, QdColour colour)
{
    const int32_t padding = 4 * overlay->scale;
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(overlay->cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    pango_font_description_set_absolute_size(font, NAME_PIXELS * overlay->scale * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout,
                           MIN(MAX(pixels.width, 60 * overlay->scale), 240 * overlay->scale) * PANGO_SCALE);
    pango_layout_set_text(layout, name, -1);
    QdRect tag = {pixels.x - overlay->scale};
    pango_layout_get_pixel_size(layout, &tag.width, &tag.height);
    tag.y = pixels.y - tag.height;
    qd_set_colour(overlay->cr, colour, 1);
    cairo_rectangle(overlay->cr, tag.x, tag.y, tag.width + 2 * padding, tag.height);
    cairo_fill(overlay->cr);
    qd_set_colour(overlay->cr, WHITE, 1);
    cairo_move_to(overlay->cr, tag.x + padding, tag.y);
    pango_cairo_show_layout(overlay->cr, layout);
    cairo_new_path(overlay->cr);
}

static void draw_dashes(const QdOverlay *overlay, QdRect pixels)
{
    const double dash = 6.0 * overlay->scale;
    pixels = qd_rect_intersect(pixels, qd_rect_grow(overlay->view, 4 * overlay->scale));
    cairo_save(overlay->cr);
    cairo_rectangle(overlay->cr, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_set_line_width(overlay->cr, 2 * overlay->scale);
    cairo_set_line_cap(overlay->cr, CAIRO_LINE_CAP_BUTT);
    qd_set_colour(overlay->cr, WHITE, 0.9);
    cairo_stroke_preserve(overlay->cr);
    cairo_set_dash(overlay->cr, &dash, 1, 0);
    qd_set_colour(overlay->cr, PREFAB_COLOUR, 1);
    cairo_stroke(overlay->cr);
    cairo_restore(overlay->cr);
}

static void draw_frame(const QdOverlay *overlay, const QdLevel *level, const QdEditing *editing)
{
    const QdRect all =
        qd_rect_intersect(qd_camera_pixels(&overlay->camera, qd_level_bounds(level)), overlay->view);
    const QdRect pixels = qd_camera_pixels(&overlay->camera, editing->frame);
    const QdRect hole = qd_rect_intersect(pixels, all);
    cairo_save(overlay->cr);
    cairo_set_fill_rule(overlay->cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(overlay->cr, all.x, all.y, all.width, all.height);
    cairo_rectangle(overlay->cr, hole.x, hole.y, hole.width, hole.height);
    qd_set_colour(overlay->cr, QD_INK, 0.5);
    cairo_fill(overlay->cr);
    cairo_restore(overlay->cr);
    qd_overlay_frame(overlay, editing->frame, PREFAB_COLOUR);
    const QdPrefab *prefab = qd_level_find(level, QD_PREFABS, editing->prefab);
    if (prefab != NULL)
        draw_name(overlay, pixels, qd_prefab_name(prefab), PREFAB_COLOUR);
}

void qd_overlay_prefabs(const QdOverlay *overlay, QdWorkbench *bench, const QdLevel *level)
{
    if (qd_level_count(level, QD_PREFABS) == 0)
        return;
    if (qd_level_editing(level) != NULL)
        draw_frame(overlay, level, qd_level_editing(level));
    const QdRect visible = qd_rect_grow(qd_camera_cells(&overlay->camera, overlay->view), 1);
    g_autoptr(GHashTable) selected = qd_workbench_instance_keys(bench);
    int32_t drawn = 0;
    QD_FOR_ITEMS(QdInstance, instance, level, QD_INSTANCES) {
        const QdRect area = qd_instance_area(instance, level);
        if (!qd_rect_overlaps(area, visible))
            continue;
        if (++drawn > MAX_OUTLINES)
            return;
        const QdRect pixels = qd_camera_pixels(&overlay->camera, area);
        const bool is_selected = qd_keys_have(selected, &instance->item);
        if (is_selected)
            qd_overlay_frame(overlay, area, QD_ACCENT);
        else
            draw_dashes(overlay, pixels);
        if (drawn <= MAX_NAMES && pixels.width >= NARROWEST_NAMED * overlay->scale)
            draw_name(overlay, pixels, qd_instance_prefab(instance), is_selected ? QD_ACCENT : PREFAB_COLOUR);
    }
}
