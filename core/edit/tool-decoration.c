#include "edit/tool-decoration.h"

#include "base/i18n.h"
#include "edit/cut-pictures.h"
#include "edit/tile-hand.h"
#include "edit/tool-decoration-private.h"
#include "edit/workbench-private.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/decorations.h"
#include "level/picture.h"
#include "level/query.h"

// The selection

const QdItem *qd_decorating_layer(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    const size_t index = (size_t)self->options.layer;
    return index < qd_level_count(level, QD_LAYERS) ? qd_level_get(level, QD_LAYERS, index) : NULL;
}

QdItem *qd_decorating_edit_layer(const QdWorkbench *self, QdLevel *level)
{
    return qd_level_edit(level, QD_LAYERS, (size_t)self->options.layer);
}

ptrdiff_t qd_workbench_decoration_index(QdWorkbench *self)
{
    const QdItem *layer = self->decorating.selected != NULL ? qd_decorating_layer(self) : NULL;
    return layer != NULL && self->decorating.index < qd_item_count_children(layer)
               ? (ptrdiff_t)self->decorating.index
               : -1;
}

const QdItem *qd_workbench_decoration(QdWorkbench *self)
{
    const ptrdiff_t index = qd_workbench_decoration_index(self);
    return index >= 0 ? qd_item_children(qd_decorating_layer(self))[index] : NULL;
}

QdItem *qd_decorating_edit(const QdWorkbench *self, QdLevel *level)
{
    return qd_item_edit_child(qd_decorating_edit_layer(self, level), self->decorating.index);
}

static void remember(QdWorkbench *self, size_t index)
{
    const QdItem *layer = qd_decorating_layer(self);
    g_clear_pointer(&self->decorating.selected, qd_item_unref);
    self->decorating.selected = qd_item_ref(qd_item_children(layer)[index]);
    self->decorating.index = index;
    self->decorating.among = qd_item_count_children(layer);
    self->decorating.layer = layer->key;
}

void qd_decorating_select(QdWorkbench *self, size_t index)
{
    qd_workbench_select_item(self, 0);
    remember(self, index);
    qd_workbench_changed(self);
}

// Decorations have no keys. An edit of the selected one leaves it in its place, and any other leaves it the
// same item.
void qd_workbench_follow_decoration(QdWorkbench *self)
{
    QdDecorating *state = &self->decorating;
    const char *picture = state->held != NULL ? qd_item_text(state->held, &qd_prop_picture) : "";
    if (*picture != '\0' && !qd_picture_is_built_in(picture) &&
        qd_level_picture(qd_workbench_level(self), picture, NULL) == NULL)
        g_clear_pointer(&state->held, qd_item_unref);
    const QdItem *layer = qd_decorating_layer(self);
    if (state->selected == NULL || layer == NULL || layer->key != state->layer ||
        self->options.tool != QD_TOOL_DECORATION) {
        g_clear_pointer(&state->selected, qd_item_unref);
        return;
    }
    const ptrdiff_t index = qd_item_find_child(layer, state->selected);
    if (index >= 0 || qd_item_count_children(layer) == state->among)
        remember(self, index >= 0 ? (size_t)index : state->index);
    else
        g_clear_pointer(&state->selected, qd_item_unref);
}

ptrdiff_t qd_workbench_decoration_at(QdWorkbench *self, QdPoint at)
{
    const QdItem *layer = qd_decorating_layer(self);
    ptrdiff_t index = layer != NULL ? (ptrdiff_t)qd_item_count_children(layer) - 1 : -1;
    for (; index >= 0; index--) {
        const QdItem *decoration = qd_item_children(layer)[index];
        if (qd_decoration_overlaps(decoration, qd_rect_of_cell(qd_cell_at(at))) &&
            qd_rect_contains(qd_decoration_box(decoration, qd_workbench_level(self)), at))
            break;
    }
    return index;
}

void qd_workbench_step_decoration(QdWorkbench *self, int step)
{
    qd_workbench_cancel(self);
    const ptrdiff_t count =
        qd_decorating_layer(self) != NULL ? (ptrdiff_t)qd_item_count_children(qd_decorating_layer(self)) : 0;
    if (count == 0)
        return;
    QdToolOptions options = self->options;
    options.tool = QD_TOOL_DECORATION;
    qd_workbench_set_options(self, options);
    const ptrdiff_t selected = qd_workbench_decoration_index(self);
    const ptrdiff_t from = selected < 0 && step < 0 ? 0 : selected;
    qd_decorating_select(self, (size_t)(((from + step) % count + count) % count));
}

// In hand

static QdItem *edit_held(QdWorkbench *self)
{
    if (self->decorating.held == NULL)
        self->decorating.held = qd_item_new(QD_DECORATIONS);
    return self->decorating.held;
}

void qd_workbench_choose_picture(QdWorkbench *self, const char *reference)
{
    QdToolOptions options = self->options;
    options.tool = QD_TOOL_DECORATION;
    qd_workbench_set_options(self, options);
    g_clear_pointer(&self->decorating.held, qd_item_unref);
    qd_item_set_text(edit_held(self), &qd_prop_picture, reference);
    qd_workbench_select_item(self, 0);
}

// Returns the size that it has among tiles, or 0.
static QdFixed take_tiles(QdWorkbench *self, QdLevel *level, QdItem *decoration, GError **error)
{
    g_autoptr(QdGrid) tiles = qd_workbench_tiles(self);
    const char *name = qd_level_cut_picture(level, tiles, &(QdCut){0}, error);
    if (name == NULL)
        return 0;
    qd_item_set_text(decoration, &qd_prop_picture, name);
    return MAX(qd_grid_bounds(tiles).width, qd_grid_bounds(tiles).height) * QD_FIXED_ONE;
}

QdItem *qd_workbench_decoration_in_hand(QdWorkbench *self, QdLevel *level, GError **error)
{
    const QdItem *held = self->decorating.held;
    g_autoptr(QdItem) decoration = held != NULL ? qd_item_copy(held) : qd_item_new(QD_DECORATIONS);
    QdFixed size = QD_FIXED_ONE;
    if (qd_item_has(decoration, &qd_prop_picture)) {
        const QdPicture *picture = qd_level_picture(level, qd_item_text(decoration, &qd_prop_picture), NULL);
        size = picture != NULL ? qd_item_number(&picture->item, &qd_prop_size) : size;
    } else if (self->stamp != NULL) {
        size = take_tiles(self, level, decoration, error);
    } else {
        qd_decoration_set_tile(decoration, self->options.tile);
    }
    if (size != QD_FIXED_ONE && !qd_item_has(decoration, &qd_prop_decoration_size))
        qd_item_set_number(decoration, &qd_prop_decoration_size, size);
    return size > 0 ? g_steal_pointer(&decoration) : NULL;
}

void qd_workbench_pick_decoration(QdWorkbench *self, size_t index)
{
    QdItem *model = qd_item_copy(qd_item_children(qd_decorating_layer(self))[index]);
    g_clear_pointer(&model->extras, qd_extras_unref);
    qd_item_set_number(model, &qd_prop_decoration_size, qd_item_number(model, &qd_prop_decoration_size));
    const uint32_t tile = qd_decoration_tile(model);
    qd_workbench_choose_tile(self, tile != QD_NO_TILE ? tile : self->options.tile);
    QdToolOptions options = self->options;
    options.tool = QD_TOOL_DECORATION;
    qd_workbench_set_options(self, options);
    self->decorating.held = model;
    qd_workbench_select_item(self, 0);
}

// Commands

// The level to change, when a decoration is selected and may be changed.
static QdLevel *begin(QdWorkbench *self)
{
    return qd_workbench_may_edit(self) && qd_workbench_decoration(self) != NULL ? qd_workbench_begin(self)
                                                                                : NULL;
}

void qd_decoration_shift_in_reach(QdItem *decoration, const QdLevel *level, QdPoint by)
{
    const QdRect box = qd_decoration_box(decoration, level);
    const QdRect bounds = qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS);
    const QdRect range = qd_rect_between((QdPoint){1 - box.x - box.width, 1 - box.y - box.height},
                                         (QdPoint){bounds.width - 1 - box.x, bounds.height - 1 - box.y});
    qd_decoration_shift(decoration,
                        qd_rect_clamp(qd_rect_union(range, qd_rect_of_cell((QdPoint){0, 0})), by));
}

void qd_workbench_nudge_decoration(QdWorkbench *self, QdPoint sixteenths)
{
    QdLevel *level = begin(self);
    if (level == NULL)
        return;
    qd_decoration_shift_in_reach(qd_decorating_edit(self, level), level, sixteenths);
    g_autofree char *topic = g_strdup_printf("nudge %u %zu", self->decorating.layer, self->decorating.index);
    qd_document_commit_joining(self->document, C_("edit", "Move a decoration"), topic);
}

void qd_workbench_turn_decoration(QdWorkbench *self, QdTurn turn)
{
    const QdItem *selected = qd_workbench_decoration(self);
    const QdItem *held = self->decorating.held;
    const bool is_tile = selected != NULL
                             ? qd_item_has(selected, &qd_prop_tile)
                             : self->stamp == NULL && (held == NULL || !qd_item_has(held, &qd_prop_picture));
    if (!is_tile && turn != QD_FLIP_X) {
        qd_workbench_notify(self, _("A picture stays upright, and flips only from left to right"));
        return;
    }
    QdLevel *level = selected != NULL ? begin(self) : NULL;
    if (selected != NULL && level == NULL)
        return;
    QdItem *decoration = level != NULL ? qd_decorating_edit(self, level) : edit_held(self);
    // The flip comes after the tile's own turn, so under it a rotation goes the other way.
    const QdTurn flip = qd_item_number(decoration, &qd_prop_flip) ? QD_FLIP_X : QD_UNTURNED;
    const QdTurn inner = qd_turn_compose(qd_turn_compose(flip, turn), flip);
    if (turn == QD_FLIP_X)
        qd_decoration_flip(decoration);
    else if (level != NULL)
        qd_decoration_set_tile(decoration, qd_tile_turn(qd_decoration_tile(decoration), inner));
    else
        self->options.tile = qd_tile_turn(self->options.tile, inner);
    if (level != NULL)
        qd_document_commit(self->document,
                           (turn & QD_TRANSPOSE) != 0 ? C_("edit", "Rotate") : C_("edit", "Flip"));
    qd_workbench_changed(self);
}

// Larger ones take larger steps, which always pass through the round sizes.
static QdFixed stepped_size(QdFixed size, int steps)
{
    for (int i = 0; i < ABS(steps); i++) {
        const QdFixed from = steps > 0 ? size : size - 1;
        QdFixed step = QD_FIXED_ONE / 8;
        for (QdFixed limit = QD_FIXED_ONE; from >= limit && step < QD_FIXED_ONE; limit *= 2)
            step *= 2;
        size = MAX((from / step + (steps > 0)) * step, QD_FIXED_ONE / 8);
    }
    return size;
}

void qd_workbench_resize_decoration(QdWorkbench *self, int steps)
{
    qd_workbench_cancel(self);
    if (qd_workbench_decoration(self) == NULL) {
        g_autoptr(QdLevel) scratch = qd_level_copy(qd_workbench_level(self));
        g_autoptr(QdItem) in_hand = qd_workbench_decoration_in_hand(self, scratch, NULL);
        if (in_hand != NULL)
            qd_item_set_number(edit_held(self), &qd_prop_decoration_size,
                               stepped_size(qd_item_number(in_hand, &qd_prop_decoration_size), steps));
        qd_workbench_changed(self);
        return;
    }
    QdLevel *level = begin(self);
    if (level == NULL)
        return;
    QdItem *decoration = qd_decorating_edit(self, level);
    qd_item_set_number(decoration, &qd_prop_decoration_size,
                       stepped_size(qd_item_number(decoration, &qd_prop_decoration_size), steps));
    g_autofree char *topic = g_strdup_printf("resize %u %zu", self->decorating.layer, self->decorating.index);
    qd_document_commit_joining(self->document, C_("edit", "Resize a decoration"), topic);
}

void qd_workbench_reorder_decoration(QdWorkbench *self, int direction)
{
    QdLevel *level = begin(self);
    if (level == NULL)
        return;
    QdItem *layer = qd_decorating_edit_layer(self, level);
    const size_t from = self->decorating.index;
    const QdRect box = qd_decoration_box(qd_item_children(layer)[from], level);
    size_t to = from + (size_t)direction;
    while (to < qd_item_count_children(layer) &&
           !qd_rect_overlaps(qd_decoration_box(qd_item_children(layer)[to], level), box))
        to += (size_t)direction;
    if (to >= qd_item_count_children(layer)) {
        qd_document_cancel(self->document);
        qd_workbench_notify(self, direction > 0 ? _("No decoration of this layer lies over this one")
                                                : _("No decoration of this layer lies under this one"));
        return;
    }
    qd_item_move_child(layer, from, to);
    qd_document_commit(self->document,
                       direction > 0 ? C_("edit", "Raise a decoration") : C_("edit", "Lower a decoration"));
}

void qd_workbench_duplicate_decoration(QdWorkbench *self)
{
    QdLevel *level = begin(self);
    if (level == NULL)
        return;
    QdItem *layer = qd_decorating_edit_layer(self, level);
    const size_t count = qd_item_count_children(layer);
    QdItem *copy = qd_item_add_child(layer, qd_item_copy(qd_item_children(layer)[self->decorating.index]));
    const QdRect box = qd_decoration_box(copy, level);
    const bool fits_right = box.x + 2 * box.width <= qd_level_bounds(level).width * QD_SIXTEENTHS;
    qd_decoration_shift_in_reach(copy, level, (QdPoint){fits_right ? box.width : -box.width, 0});
    if (qd_document_commit(self->document, C_("edit", "Duplicate a decoration")))
        qd_decorating_select(self, count);
}
