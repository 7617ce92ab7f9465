// A press, a drag and a release: which tool takes them, and how its edit becomes a step of history.

#include "base/i18n.h"
#include "edit/workbench-private.h"

// Far enough for any shape to leave the level, and near enough that none is slow.
static QdPoint within_reach(QdWorkbench *self, QdPoint at)
{
    const QdRect bounds = qd_level_bounds(qd_workbench_level(self));
    return qd_rect_clamp(
        qd_rect_scale(qd_rect_grow(bounds, MAX(MAX(bounds.width, bounds.height) / 2, 128)), QD_SIXTEENTHS),
        at);
}

static void move_probe(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    self->probe = (QdProbe){true, gesture->start, gesture->current, self->probe.serial + 1};
    self->probe_tool = self->options.tool;
}

QdProbe qd_workbench_probe(QdWorkbench *self)
{
    return self->probe;
}

static QdGesture aim(QdWorkbench *self, QdPoint at, QdModifiers modifiers)
{
    at = within_reach(self, at);
    QdGesture gesture = {
        .modifiers = modifiers, .start = at, .previous = at, .current = at, .is_first = true};
    const QdTool tool = self->options.tool;
    if (tool == QD_TOOL_WIRE) {
        qd_wire_aim(self, &gesture);
        return gesture;
    }
    if (self->options.pointing != NULL || tool == QD_TOOL_OBJECT)
        qd_object_aim(self, &gesture);
    if (gesture.kind != NULL || self->options.pointing != NULL)
        return gesture;
    static const QdGestureKind PROBE = {.update = move_probe};
    if (qd_tool_probes(tool))
        gesture.kind = &PROBE;
    else if ((modifiers & QD_SECONDARY) != 0 || tool == QD_TOOL_PICKER || qd_tool_selects_cells(tool))
        qd_select_aim(self, &gesture);
    else if (tool == QD_TOOL_OBSTACLE)
        qd_obstacle_aim(self, &gesture);
    else if (tool == QD_TOOL_DECORATION)
        qd_decoration_aim(self, &gesture);
    else if (tool != QD_TOOL_OBJECT)
        qd_paint_aim(self, &gesture);
    return gesture;
}

static void update(QdWorkbench *self)
{
    const QdGestureKind *kind = self->gesture.kind;
    QdLevel *level = qd_document_draft(self->document);
    if (level == NULL || !kind->cumulative)
        level = qd_document_begin(self->document);
    kind->update(self, &self->gesture, level);
    self->gesture.is_first = false;
    qd_document_touch(self->document);
}

void qd_workbench_press(QdWorkbench *self, QdPoint at, QdModifiers modifiers)
{
    qd_workbench_cancel(self);
    const QdGesture gesture = aim(self, at, modifiers);
    if (gesture.kind == NULL)
        return;
    if (gesture.kind->label != NULL && !qd_tool_needs_terrain(self->options.tool) &&
        qd_workbench_layer_obstacle(self) != NULL) {
        qd_workbench_notify(self, qd_workbench_layer_obstacle(self));
        return;
    }
    if (gesture.kind->previews && !qd_piece_hand_is_ready(self, true))
        return;
    qd_mask_clear(&self->cells_before);
    self->cells_before = qd_mask_copy(&self->cells);
    self->gesture = gesture;
    update(self);
}

void qd_workbench_drag(QdWorkbench *self, QdPoint at)
{
    if (self->gesture.kind == NULL)
        return;
    at = within_reach(self, at);
    const bool is_fine = qd_level_schema(qd_workbench_level(self))->obstacle_grain < QD_SIXTEENTHS ||
                         self->gesture.key != 0 || self->options.tool == QD_TOOL_DECORATION ||
                         self->options.tool == QD_TOOL_WIRE;
    if (is_fine ? qd_point_equal(at, self->gesture.current)
                : qd_point_equal(qd_cell_at(at), qd_cell_at(self->gesture.current)))
        return;
    self->gesture.previous = self->gesture.current;
    self->gesture.current = at;
    update(self);
}

void qd_workbench_release(QdWorkbench *self)
{
    const QdGesture gesture = self->gesture;
    if (gesture.kind == NULL)
        return;
    self->gesture.kind = NULL;
    self->strokes++;
    if (gesture.kind->finish != NULL)
        gesture.kind->finish(self, &gesture);
    if (qd_document_draft(self->document) != NULL &&
        qd_piece_hand_missed(self, qd_document_draft(self->document)))
        qd_document_cancel(self->document);
    if (qd_document_draft(self->document) != NULL &&
        !qd_document_commit(self->document, qd_translate("edit", gesture.kind->label))) {
        qd_mask_clear(&self->cells);
        self->cells = qd_mask_copy(&self->cells_before);
    }
    qd_workbench_changed(self);
}

bool qd_workbench_cancel(QdWorkbench *self)
{
    if (self->gesture.kind == NULL)
        return false;
    self->gesture.kind = NULL;
    qd_mask_clear(&self->cells);
    self->cells = qd_mask_copy(&self->cells_before);
    qd_document_cancel(self->document);
    qd_workbench_changed(self);
    return true;
}

bool qd_workbench_is_busy(QdWorkbench *self)
{
    return self->gesture.kind != NULL;
}

QdLevel *qd_workbench_preview(QdWorkbench *self, QdPoint at, QdModifiers modifiers)
{
    if (qd_workbench_is_busy(self) || qd_workbench_layer_obstacle(self) != NULL)
        return NULL;
    const QdGesture gesture = aim(self, at, modifiers);
    if (gesture.kind == NULL || !gesture.kind->previews || !qd_piece_hand_is_ready(self, false))
        return NULL;
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_level(self));
    gesture.kind->update(self, &gesture, level);
    return qd_level_equal(level, qd_workbench_level(self)) || qd_piece_hand_missed(self, level)
               ? NULL
               : g_steal_pointer(&level);
}

QdRect qd_workbench_span(QdWorkbench *self)
{
    return self->gesture.kind != NULL && self->gesture.kind->spans ? qd_gesture_cells(&self->gesture)
                                                                   : (QdRect){0};
}
