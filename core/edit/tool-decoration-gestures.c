#include "base/i18n.h"
#include "edit/tool-decoration-private.h"
#include "edit/tool-decoration.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/decorations.h"

#define SIXTEENTH (QD_FIXED_ONE / QD_SIXTEENTHS)

enum {
    /// How near to a corner, in sixteenths, a press grabs it.
    GRIP = 4,
    HALF_CELL = QD_SIXTEENTHS / 2,
};

static bool is_in_reach(const QdItem *decoration, const QdLevel *level)
{
    return qd_rect_overlaps(qd_decoration_box(decoration, level),
                            qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS));
}

static int32_t snap(int32_t value, int32_t grain)
{
    return qd_floor_div(value + grain / 2, grain) * grain;
}

// Puts its foot on the floor of a cell, in the middle or at a side.
static void snap_to_grid(QdItem *decoration)
{
    for (int axis = 0; axis < 2; axis++) {
        const int32_t place =
            (int32_t)qd_fixed_scale(qd_item_number(decoration, &qd_prop_foot[axis]), QD_SIXTEENTHS);
        qd_item_set_number(decoration, &qd_prop_foot[axis],
                           snap(place, axis == 0 ? HALF_CELL : QD_SIXTEENTHS) * SIXTEENTH);
    }
}

static void place(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    g_autoptr(QdLevel) with_picture = qd_level_copy(level);
    g_autoptr(QdItem) decoration = qd_workbench_decoration_in_hand(self, with_picture, NULL);
    if (decoration == NULL)
        return;
    qd_decoration_set_base(decoration,
                           (QdBase){gesture->current.x * SIXTEENTH, gesture->current.y * SIXTEENTH});
    if ((gesture->modifiers & QD_CONTROL) != 0)
        snap_to_grid(decoration);
    if (!is_in_reach(decoration, with_picture))
        return;
    qd_level_assign(level, with_picture);
    QdItem *layer = qd_decorating_edit_layer(self, level);
    const size_t first = qd_item_count_children(layer);
    QdTurn turns[4];
    const size_t n_images = qd_workbench_images(self, turns);
    for (size_t i = 0; i < n_images; i++) {
        g_autoptr(QdItem) image =
            qd_decoration_moved(decoration, turns[i], qd_level_bounds(level), (QdPoint){0, 0});
        bool is_repeat = false;
        for (const QdItem *const *earlier = qd_item_children(layer) + first; *earlier != NULL; earlier++)
            is_repeat |= qd_decoration_base(*earlier).x == qd_decoration_base(image).x &&
                         qd_decoration_base(*earlier).y == qd_decoration_base(image).y;
        if (!is_repeat)
            qd_item_add_child(layer, g_steal_pointer(&image));
    }
}

static void select_placed(QdWorkbench *self, const QdGesture *gesture)
{
    const size_t first = qd_item_count_children(
        qd_level_get(qd_document_committed(self->document), QD_LAYERS, (size_t)self->options.layer));
    if (first < qd_item_count_children(qd_decorating_layer(self))) {
        qd_decorating_select(self, first);
        return;
    }
    qd_workbench_select_item(self, 0);
    g_autoptr(QdLevel) scratch = qd_level_copy(qd_workbench_level(self));
    g_autoptr(GError) error = NULL;
    g_autoptr(QdItem) in_hand = qd_workbench_decoration_in_hand(self, scratch, &error);
    if (in_hand != NULL || error == NULL)
        return;
    // Translators: %s is the reason.
    g_autofree char *text = g_strdup_printf(_("This cannot be placed as a decoration: %s"), error->message);
    qd_workbench_notify(self, text);
}

static void move(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    if (gesture->is_first) {
        qd_decorating_select(self, gesture->key);
        return;
    }
    QdItem *decoration = qd_decorating_edit(self, level);
    qd_decoration_shift_in_reach(decoration, level, qd_point_sub(gesture->current, gesture->start));
    if ((gesture->modifiers & QD_CONTROL) != 0)
        snap_to_grid(decoration);
}

// It grows from its foot, in the proportion that the handle has gone up and out.
static void stretch(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    if (gesture->is_first)
        return;
    QdItem *decoration = qd_decorating_edit(self, level);
    const QdRect box = qd_decoration_box(decoration, level);
    const QdPoint by = qd_point_sub(gesture->current, gesture->start);
    const int64_t reach = box.height + box.width / 2;
    const int64_t gain = ((gesture->part >> QD_EAST & 1) != 0 ? by.x : -by.x) - by.y;
    const QdFixed size = qd_item_number(decoration, &qd_prop_decoration_size) * MAX(reach + gain, 0) / reach;
    const QdFixed grain = (gesture->modifiers & QD_CONTROL) != 0 ? QD_FIXED_ONE : SIXTEENTH;
    if (gain != 0)
        qd_item_set_number(decoration, &qd_prop_decoration_size,
                           MAX((size + grain / 2) / grain * grain, MAX(grain, 2 * SIXTEENTH)));
}

uint32_t qd_workbench_decoration_corner_at(QdWorkbench *self, QdPoint at)
{
    const QdItem *selected = qd_workbench_decoration(self);
    const QdRect box = selected != NULL ? qd_decoration_box(selected, qd_workbench_level(self)) : (QdRect){0};
    // A small one keeps a middle to be moved by.
    const int32_t grip = MIN(GRIP, MIN(box.width, box.height) / 4);
    if (selected == NULL || !qd_rect_contains(qd_rect_grow(box, GRIP), at) || at.y >= box.y + grip)
        return 0;
    const uint32_t side =
        (uint32_t)(at.x < box.x + grip) << QD_WEST | (uint32_t)(at.x >= box.x + box.width - grip) << QD_EAST;
    return side != 0 ? side | 1U << QD_NORTH : 0;
}

void qd_decoration_aim(QdWorkbench *self, QdGesture *gesture)
{
    static const QdGestureKind PLACE = {NC_("edit", "Place a decoration"), .previews = true, .update = place,
                                        .finish = select_placed};
    static const QdGestureKind MOVE = {NC_("edit", "Move a decoration"), .update = move};
    static const QdGestureKind RESIZE = {NC_("edit", "Resize a decoration"), .update = stretch};

    const ptrdiff_t index = qd_workbench_decoration_at(self, gesture->start);
    gesture->part = qd_workbench_decoration_corner_at(self, gesture->start);
    gesture->key = (uint32_t)MAX(index, 0);
    if ((gesture->modifiers & QD_SHIFT) != 0 || (index < 0 && gesture->part == 0))
        gesture->kind = &PLACE;
    else
        gesture->kind = gesture->part != 0 ? &RESIZE : &MOVE;
}
