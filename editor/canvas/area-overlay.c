#include "area-overlay.h"

#include "edit/tool-area.h"
#include "level/markers.h"

enum {
    /// More than these would be a blur, and slow.
    MAX_AREAS = 500,
    MAX_TEXTS = 60,
    NARROWEST_WITH_TEXT = 48,
};

static QdColour colour_of(const QdObject *object)
{
    if (qd_object_is(object, QD_HINT_AREA))
        return QD_RGB(0x1c71d8);
    return qd_object_is(object, QD_GOAL_AREA) ? QD_RGB(0x1b8553) : QD_RGB(0x9141ac);
}

static const char *text_of(const QdObject *object)
{
    const QdProperty *prose = qd_object_type_prose(object->type);
    const QdProperty *mode = qd_properties_of_type(object->type->properties, QD_TYPE_CHOICE);
    if (prose == NULL && mode != NULL)
        return qd_choice_label(&qd_property_choices(mode)[qd_item_number(&object->item, mode)]);
    if (prose != NULL && qd_item_has(&object->item, prose))
        return qd_item_text(&object->item, prose);
    return prose != NULL && prose->default_text != NULL && *prose->default_text != '\0'
               ? prose->default_text
               : qd_object_type_label(object->type);
}

static void tint(const QdOverlay *overlay, QdRect pixels, QdColour colour, bool fills)
{
    pixels = qd_rect_intersect(qd_rect_grow(pixels, -overlay->scale),
                               qd_rect_grow(overlay->view, 4 * overlay->scale));
    cairo_rectangle(overlay->cr, pixels.x, pixels.y, pixels.width, pixels.height);
    qd_set_colour(overlay->cr, colour, 0.16);
    if (fills)
        cairo_fill_preserve(overlay->cr);
    qd_set_colour(overlay->cr, colour, 0.9);
    cairo_set_line_width(overlay->cr, 2 * overlay->scale);
    cairo_stroke(overlay->cr);
}

// The text stays in view with its area, and leaves the object's own picture uncovered.
static void write_text(const QdOverlay *overlay, const QdObject *object, QdRect pixels)
{
    const QdRect own = qd_camera_pixels(&overlay->camera, qd_rect_of_cell(object->cell));
    if (own.y == pixels.y)
        pixels = (QdRect){pixels.x + (own.x == pixels.x ? own.width : 0), pixels.y, pixels.width - own.width,
                          pixels.height};
    pixels = qd_rect_grow(qd_rect_intersect(pixels, overlay->view), -3 * overlay->scale);
    if (pixels.width >= NARROWEST_WITH_TEXT * overlay->scale && pixels.height > 0)
        qd_overlay_tag(overlay, pixels, text_of(object), colour_of(object));
}

void qd_overlay_areas(const QdOverlay *overlay, const QdLevel *level)
{
    const QdRect visible = qd_camera_cells(&overlay->camera, overlay->view);
    int32_t drawn = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_object_type_area(object->type) == NULL || !qd_rect_overlaps(qd_object_area(object), visible))
            continue;
        if (++drawn > MAX_AREAS)
            return;
        const QdRect pixels = qd_camera_pixels(&overlay->camera, qd_object_area(object));
        tint(overlay, pixels, colour_of(object), !qd_area_spans_level(level, qd_object_area(object)));
        if (drawn <= MAX_TEXTS)
            write_text(overlay, object, pixels);
    }
}
