#include "wire-overlay.h"

#include "base/i18n.h"
#include "edit/extents.h"
#include "edit/signal-lines.h"
#include "edit/tool-wire.h"
#include "edit/wiring.h"
#include "level/markers.h"
#include "level/wires.h"
#include "wire-curves.h"

enum {
    /// Cairo is slow to stroke more curves than this, and they would be a blur.
    MAX_CURVES = 100,
    MAX_HIGHLIGHTS = 1500,
    MAX_SIGNAL_NAMES = 8,
    SMALLEST_HIGHLIGHTED_CELL = 4,
    SMALLEST_FRAMED_CELL = 12,
};

#define WIRE_COLOUR QD_RGB(0xffb319)
#define SIGNAL_COLOUR QD_RGB(0x5fd8ee)
#define WILLING_COLOUR QD_RGB(0x33d17a)
#define REFUSED_COLOUR QD_RGB(0xe01b24)

typedef struct {
    const QdObject *from, *to;
    QdCurve curve;
} Wire;

void qd_wire_overlay_clear(QdWireOverlay *self)
{
    g_clear_pointer(&self->level, qd_level_free);
    g_clear_pointer(&self->wires, g_array_unref);
    g_clear_pointer(&self->signals, g_array_unref);
}

void qd_wire_overlay_invalidate(QdWireOverlay *self, QdWorkbench *bench)
{
    // Finding them reads the whole level, so they wait for the end of a gesture.
    if (!qd_workbench_is_busy(bench))
        g_clear_pointer(&self->signals, g_array_unref);
    else if (self->signals != NULL)
        g_array_set_size(self->signals, 0);
}

static void list_wires(QdWireOverlay *self, const QdLevel *level)
{
    if (self->level != NULL && qd_level_items(self->level, QD_OBJECTS) == qd_level_items(level, QD_OBJECTS))
        return;
    qd_level_free(self->level);
    self->level = qd_level_copy(level);
    g_clear_pointer(&self->wires, g_array_unref);
    g_autoptr(GArray) found = qd_level_list_wires(self->level);
    self->wires = g_array_sized_new(FALSE, FALSE, sizeof(Wire), found->len);
    for (guint i = 0; i < found->len; i++) {
        const QdWire each = g_array_index(found, QdWire, i);
        const Wire wire = {each.from, each.to,
                           qd_curve_of_wire(qd_wire_anchor(each.from), qd_wire_anchor(each.to),
                                            qd_item_number(&each.to->item, &qd_prop_inverted) != 0)};
        g_array_append_val(self->wires, wire);
    }
}

static bool is_chosen(QdWorkbench *bench, const QdObject *object)
{
    return qd_workbench_is_selected(bench, object) ||
           qd_mask_has(qd_workbench_selection(bench), object->cell);
}

static void draw_curves(const QdOverlay *overlay, const GArray *curves, QdCurveStyle style)
{
    if (curves->len > MAX_CURVES)
        qd_curves_sketch(overlay, (const QdCurve *)curves->data, curves->len, style);
    else
        qd_curves_draw(overlay, (const QdCurve *)curves->data, curves->len, style);
}

static void draw_wires(const QdWireOverlay *self, const QdOverlay *overlay, QdWorkbench *bench)
{
    const QdRect visible =
        qd_rect_scale(qd_rect_grow(qd_camera_cells(&overlay->camera, overlay->view), 1), QD_SIXTEENTHS);
    g_autoptr(GArray) quiet = g_array_new(FALSE, FALSE, sizeof(QdCurve));
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(QdCurve));
    for (guint i = 0; i < self->wires->len; i++) {
        const Wire *wire = &g_array_index(self->wires, Wire, i);
        if (qd_rect_overlaps(qd_curve_bounds(&wire->curve), visible))
            g_array_append_val(is_chosen(bench, wire->from) || is_chosen(bench, wire->to) ? chosen : quiet,
                               wire->curve);
    }
    const bool is_wiring = qd_workbench_options(bench)->tool == QD_TOOL_WIRE;
    draw_curves(overlay, quiet, (QdCurveStyle){WIRE_COLOUR, is_wiring ? 2 : 1.5, is_wiring ? 1 : 0.6});
    draw_curves(overlay, chosen, (QdCurveStyle){WIRE_COLOUR, 3.5, 1});
}

static void draw_signals(const GArray *lines, const QdOverlay *overlay)
{
    g_autoptr(GArray) curves = g_array_new(FALSE, FALSE, sizeof(QdCurve));
    for (guint i = 0; i < lines->len; i++) {
        const QdSignalLine *line = &g_array_index(lines, QdSignalLine, i);
        const QdCurve curve = qd_curve_of_wire(line->from, line->to, false);
        g_array_append_val(curves, curve);
    }
    draw_curves(overlay, curves, (QdCurveStyle){SIGNAL_COLOUR, 2, 1, .is_dashed = true});
    for (guint i = 0; i < MIN(lines->len, MAX_SIGNAL_NAMES); i++) {
        const char *name = g_array_index(lines, QdSignalLine, i).signal;
        const QdVector place = qd_curve_pixel(overlay, &g_array_index(curves, QdCurve, i), 0.5);
        if (i == 0 || name != g_array_index(lines, QdSignalLine, i - 1).signal)
            qd_overlay_tag(overlay, (QdRect){(int32_t)place.x, (int32_t)place.y + 8 * overlay->scale}, name,
                           QD_RGB(0x0b6a7c));
    }
}

static void light_up(const QdOverlay *overlay, QdRect cells)
{
    const QdRect pixels = qd_rect_intersect(qd_camera_pixels(&overlay->camera, cells), overlay->view);
    qd_set_colour(overlay->cr, QD_CREAM, 0.35);
    cairo_rectangle(overlay->cr, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_fill(overlay->cr);
    if (overlay->camera.cell >= SMALLEST_FRAMED_CELL * overlay->scale)
        qd_overlay_frame(overlay, cells, WIRE_COLOUR);
}

static void highlight_blocks(const QdOverlay *overlay, const QdLevel *level, bool senders)
{
    const QdRect cells =
        qd_rect_intersect(qd_camera_cells(&overlay->camera, overlay->view), qd_level_bounds(level));
    if (qd_rect_is_empty(cells) || overlay->camera.cell < SMALLEST_HIGHLIGHTED_CELL * overlay->scale)
        return;
    g_autofree uint32_t *symbols = qd_level_flatten(level, cells);
    for (int32_t y = 0; y < cells.height; y++) {
        const uint32_t *row = symbols + (size_t)y * (size_t)cells.width;
        for (int32_t x = 0, end = 1; x < cells.width; x = end++) {
            while (end < cells.width && row[end] == row[x])
                end++;
            const QdBlockType *type = qd_level_block(level, row[x])->type;
            if (senders ? type->gives_power : type->takes_power)
                light_up(overlay, (QdRect){cells.x + x, cells.y + y, end - x, 1});
        }
    }
}

// What the wire may be joined to.
static void highlight(const QdOverlay *overlay, QdWorkbench *bench, bool senders)
{
    const QdLevel *level = qd_workbench_level(bench);
    const QdRect visible = qd_camera_cells(&overlay->camera, overlay->view);
    int32_t drawn = 0;
    highlight_blocks(overlay, level, senders);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!(senders ? object->type->gives_power : object->type->takes_power) ||
            !qd_rect_overlaps(qd_object_area(object), visible) || drawn++ > MAX_HIGHLIGHTS)
            continue;
        const QdRect picture = qd_rect_grow(qd_workbench_extent(bench, level, object), 1 - QD_SIXTEENTHS / 2);
        light_up(overlay, qd_rect_union(qd_rect_coarsen(picture, QD_SIXTEENTHS), qd_object_area(object)));
    }
}

static void draw_plan(const QdOverlay *overlay, const QdWirePlan *plan, QdPoint pointer)
{
    const QdCurve curve = qd_curve_of_wire(plan->from, plan->to, false);
    const QdColour colour = plan->is_known ? REFUSED_COLOUR : plan->is_loose ? QD_CREAM : WILLING_COLOUR;
    qd_curves_draw(overlay, &curve, 1, (QdCurveStyle){colour, 3.5, 1, .is_dashed = plan->is_loose});
    const char *text = plan->is_known ? _("Remove this wire") : plan->refusal;
    const QdRect cell = qd_camera_pixels(&overlay->camera, qd_rect_of_cell(qd_cell_at(pointer)));
    if (text != NULL)
        qd_overlay_tag(overlay, (QdRect){cell.x, cell.y + cell.height + 6 * overlay->scale}, text, QD_INK);
}

void qd_wire_overlay_draw(QdWireOverlay *self, const QdOverlay *overlay, QdWorkbench *bench,
                          const QdPoint *pointer)
{
    g_auto(QdWirePlan) plan = pointer != NULL ? qd_workbench_wire_plan(bench, *pointer) : (QdWirePlan){0};
    if (plan.is_active && !plan.goes_anywhere)
        highlight(overlay, bench, plan.seeks_sender);
    list_wires(self, qd_workbench_level(bench));
    draw_wires(self, overlay, bench);
    if (self->signals == NULL && !qd_workbench_is_busy(bench))
        self->signals = qd_workbench_signal_lines(bench);
    if (self->signals != NULL)
        draw_signals(self->signals, overlay);
    if (pointer != NULL && plan.is_active)
        draw_plan(overlay, &plan, *pointer);
}
