#include "base/i18n.h"
#include "edit/blocks.h"
#include "edit/instances.h"
#include "edit/rows.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "edit/tool-decoration.h"
#include "edit/tool-prefab.h"
#include "edit/wire-ends.h"
#include "edit/workbench-private.h"
#include "level/children.h"
#include "level/decorations.h"
#include "level/expansion.h"
#include "level/markers.h"
#include "level/prefab.h"
#include "level/query.h"

const QdMask *qd_workbench_selection(QdWorkbench *self)
{
    return &self->cells;
}

static bool has_key(const QdItem *item, const void *keys)
{
    return g_hash_table_contains((GHashTable *)keys, GUINT_TO_POINTER(item->key));
}

// What belongs to an instance moves and goes only with that.
static bool is_own_with_key(const QdItem *item, const void *keys)
{
    return !qd_item_is_part(item) && has_key(item, keys);
}

// A wire end moves only with its block.
static bool is_movable_with_key(const QdObject *object, const void *keys)
{
    return is_own_with_key(&object->item, keys) && !qd_object_is(object, QD_WIRE_END);
}

bool qd_workbench_is_selected(QdWorkbench *self, const QdObject *object)
{
    return has_key(&object->item, self->keys) ||
           (self->options.layer == QD_TERRAIN && qd_mask_has(&self->cells, object->cell) &&
            !qd_object_is(object, QD_WIRE_END));
}

ptrdiff_t qd_workbench_selected_obstacle(QdWorkbench *self)
{
    const QdItem *const *items = qd_level_items(qd_workbench_level(self), QD_OBSTACLES);
    for (ptrdiff_t i = 0; g_hash_table_size(self->keys) == 1 && items[i] != NULL; i++) {
        if (has_key(items[i], self->keys))
            return i;
    }
    return -1;
}

static QdRect instances_cells(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(self);
    QdRect cells = {0};
    for (size_t i = 0; g_hash_table_size(keys) > 0 && i < qd_level_count(level, QD_INSTANCES); i++) {
        const QdInstance *instance = qd_level_get(level, QD_INSTANCES, i);
        if (has_key(&instance->item, keys))
            cells = qd_rect_union(cells, qd_instance_area(instance, level));
    }
    return cells;
}

QdRect qd_workbench_items_cells(QdWorkbench *self)
{
    const QdItem *decoration = qd_workbench_decoration(self);
    if (decoration != NULL)
        return qd_rect_of_cell(qd_decoration_cell_in(decoration, qd_level_bounds(qd_workbench_level(self))));
    QdRect cells = instances_cells(self);
    for (QdKind kind = QD_OBSTACLES; g_hash_table_size(self->keys) > 0 && kind <= QD_OBJECTS; kind++) {
        QD_FOR_ITEMS(QdItem, item, qd_workbench_level(self), kind) {
            if (has_key(item, self->keys))
                cells = qd_rect_union(cells, kind == QD_OBJECTS ? qd_object_area((const QdObject *)item)
                                                                : qd_item_cells(item));
        }
    }
    return cells;
}

bool qd_workbench_has_selection(QdWorkbench *self)
{
    return !qd_mask_is_empty(&self->cells) || !qd_rect_is_empty(qd_workbench_items_cells(self));
}

void qd_floating_clear(QdFloating *floating)
{
    qd_level_free(floating->under);
    qd_level_free(floating->stamp);
    qd_level_free(floating->result);
    *floating = (QdFloating){0};
}

static void set_cells(QdWorkbench *self, QdMask cells)
{
    qd_mask_clear(&self->cells);
    self->cells = cells;
    g_hash_table_remove_all(self->keys);
    g_clear_pointer(&self->decorating.selected, qd_item_unref);
}

static void select_from(QdWorkbench *self, const QdMask *base, const QdMask *cells, QdMaskMode mode)
{
    qd_floating_clear(&self->floating);
    set_cells(self, qd_mask_combine(base, cells, mode));
    qd_mask_trim(&self->cells, qd_level_bounds(qd_workbench_level(self)));
}

void qd_workbench_select_cells(QdWorkbench *self, const QdMask *cells, QdMaskMode mode)
{
    qd_workbench_cancel(self);
    select_from(self, &self->cells, cells, mode);
    qd_workbench_changed(self);
}

void qd_workbench_select_item(QdWorkbench *self, uint32_t key)
{
    qd_floating_clear(&self->floating);
    set_cells(self, (QdMask){0});
    if (key != 0)
        g_hash_table_add(self->keys, GUINT_TO_POINTER(key));
    self->options.pointing = NULL;
    qd_workbench_changed(self);
}

void qd_workbench_select_objects_from(QdWorkbench *self, size_t first)
{
    const QdLevel *level = qd_workbench_level(self);
    qd_workbench_select_item(self, 0);
    for (size_t i = first; i < qd_level_count(level, QD_OBJECTS); i++)
        g_hash_table_add(self->keys,
                         GUINT_TO_POINTER(((const QdItem *)qd_level_get(level, QD_OBJECTS, i))->key));
    qd_workbench_changed(self);
}

void qd_workbench_notify_left_out(QdWorkbench *self, size_t count)
{
    if (count == 0)
        return;
    g_autofree char *text =
        g_strdup_printf(qd_plural("%zu object was left out: the level has no room for it",
                                  "%zu objects were left out: the level has no room for them", count),
                        count);
    qd_workbench_notify(self, text);
}

// Floating

static void lift_selection(QdWorkbench *self)
{
    if (self->floating.stamp != NULL)
        return;
    const QdLevel *level = qd_document_committed(self->document);
    self->floating = (QdFloating){
        .under = qd_level_copy(level),
        .stamp = qd_stamp_capture(level, &self->cells, self->options.layer),
        .corner = {self->cells.bounds.x, self->cells.bounds.y},
        .result = qd_level_copy(level),
    };
    qd_stamp_lift(self->floating.under, &self->cells, self->options.layer);
}

static size_t show_floating(QdWorkbench *self, QdLevel *level, QdPoint corner)
{
    qd_level_assign(level, self->floating.under);
    set_cells(self, qd_stamp_mask(self->floating.stamp, corner));
    const size_t refused = qd_stamp_paste(level, self->floating.stamp, corner, self->options.layer);
    // If the commit had to do this, the selection would stop floating.
    if (qd_level_tidy_wires(level, self->floating.under))
        qd_level_expand(level, NULL);
    return refused;
}

// A selection keeps at least a cell inside the level, so that it can always be fetched back.
static QdPoint keep_in_reach(QdWorkbench *self, QdPoint corner)
{
    const QdRect size = qd_level_bounds(self->floating.stamp);
    const QdRect bounds = qd_level_bounds(self->floating.under);
    return qd_rect_clamp((QdRect){1 - size.width, 1 - size.height, bounds.width + size.width - 1,
                                  bounds.height + size.height - 1},
                         corner);
}

static void settle(QdWorkbench *self, QdPoint corner)
{
    self->floating.corner = corner;
    qd_level_free(self->floating.result);
    self->floating.result = qd_level_copy(qd_workbench_level(self));
}

static void put_floating(QdWorkbench *self, QdPoint corner, const char *label, const char *topic)
{
    corner = keep_in_reach(self, corner);
    const size_t refused = show_floating(self, qd_document_begin(self->document), corner);
    settle(self, corner);
    const bool is_made = qd_document_commit_joining(self->document, label, topic);
    if (!is_made)
        qd_mask_clear(&self->cells);
    qd_workbench_changed(self);
    if (is_made && topic == NULL)
        qd_workbench_notify_left_out(self, refused);
}

static bool lacks_key(const QdItem *item, const void *keys)
{
    return !has_key(item, keys);
}

// The selected keys, and those of the wire ends on the selected obstacles and instances.
static GHashTable *keys_with_wire_ends(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    GHashTable *keys = qd_workbench_instance_keys(self);
    GHashTableIter selected;
    void *key = NULL;
    g_hash_table_iter_init(&selected, self->keys);
    while (g_hash_table_iter_next(&selected, &key, NULL))
        g_hash_table_add(keys, key);
    QD_FOR_ITEMS(QdObject, end, level, QD_OBJECTS) {
        const ptrdiff_t index = qd_object_is(end, QD_WIRE_END) ? qd_level_obstacle_at(level, end->cell) : -1;
        const QdItem *cover = index >= 0 ? qd_level_get(level, QD_OBSTACLES, (size_t)index) : NULL;
        if (cover != NULL &&
            (has_key(cover, keys) || g_hash_table_contains(keys, GUINT_TO_POINTER(cover->owner))))
            qd_keys_add(keys, &end->item);
    }
    return keys;
}

// Without the tile under it, or the others on its cell.
static QdLevel *copy_decoration(QdWorkbench *self, const QdMask *cell)
{
    g_autoptr(QdLevel) chosen = qd_level_copy(qd_workbench_level(self));
    qd_stamp_lift(chosen, cell, self->options.layer);
    qd_item_add_child(qd_level_edit(chosen, QD_LAYERS, (size_t)self->options.layer),
                      qd_item_ref(qd_workbench_decoration(self)));
    return qd_stamp_capture(chosen, cell, self->options.layer);
}

QdLevel *qd_workbench_copy(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    if (self->floating.stamp != NULL)
        return qd_level_copy(self->floating.stamp);
    if (!qd_mask_is_empty(&self->cells))
        return qd_stamp_capture(level, &self->cells, self->options.layer);
    g_auto(QdMask) cells =
        qd_mask_of_rect(qd_rect_intersect(qd_workbench_items_cells(self), qd_level_bounds(level)));
    if (qd_mask_is_empty(&cells))
        return NULL;
    if (qd_workbench_decoration(self) != NULL)
        return copy_decoration(self, &cells);
    // Objects and obstacles that were picked one by one are copied without the ground under them.
    g_autoptr(QdLevel) chosen = qd_level_copy(level);
    g_autoptr(GHashTable) instances = qd_workbench_instance_keys(self);
    qd_level_remove_if(chosen, QD_INSTANCES, lacks_key, instances);
    g_autoptr(GHashTable) objects = keys_with_wire_ends(self);
    qd_level_remove_if(chosen, QD_OBJECTS, lacks_key, objects);
    qd_level_remove_if(chosen, QD_OBSTACLES, lacks_key, self->keys);
    qd_level_remove_if(chosen, QD_LAYERS, lacks_key, self->keys);
    QdLevel *stamp = qd_stamp_capture(chosen, &cells, QD_TERRAIN);
    qd_grid_fill(qd_level_edit_grid(stamp, QD_TERRAIN), qd_level_bounds(stamp), QD_HOLE);
    return stamp;
}

void qd_workbench_paste(QdWorkbench *self, const QdLevel *stamp, QdPoint centre)
{
    qd_workbench_paste_over(self, qd_document_committed(self->document), stamp, centre);
}

void qd_workbench_paste_over(QdWorkbench *self, const QdLevel *level, const QdLevel *stamp, QdPoint centre)
{
    if (!qd_workbench_may_edit(self))
        return;
    if (qd_level_schema(stamp) != qd_level_schema(level)) {
        g_autofree char *text =
            g_strdup_printf(_("This was copied from %s, and cannot be pasted into another game"),
                            qd_schema_label(qd_level_schema(stamp)));
        qd_workbench_notify(self, text);
        return;
    }
    const QdRect size = qd_level_bounds(stamp);
    const QdRect bounds = qd_level_bounds(level);
    const QdRect fitting = {0, 0, MAX(bounds.width - size.width, 0) + 1,
                            MAX(bounds.height - size.height, 0) + 1};
    const QdFloating floating = {.under = qd_level_copy(level), .stamp = qd_level_copy(stamp)};
    qd_floating_clear(&self->floating);
    self->floating = floating;
    self->options.tool = QD_TOOL_SELECT;
    self->options.pointing = NULL;
    put_floating(
        self,
        qd_rect_clamp(fitting, (QdPoint){centre.x - (size.width - 1) / 2, centre.y - (size.height - 1) / 2}),
        C_("edit", "Paste"), NULL);
}

void qd_workbench_shift_items(QdWorkbench *self, QdLevel *level, QdPoint offset)
{
    const QdRect bounds = qd_level_bounds(level);
    QdRect cells = qd_rect_intersect(instances_cells(self), bounds);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (has_key(&object->item, self->keys))
            cells = qd_rect_union(qd_rect_union(cells, qd_rect_of_cell(object->cell)),
                                  qd_rect_intersect(qd_object_area(object), bounds));
    }
    if (!qd_rect_is_empty(cells) && !qd_point_equal(offset, (QdPoint){0, 0}))
        offset = qd_rect_clamp((QdRect){-cells.x, -cells.y, MAX(bounds.width - cells.width, 0) + 1,
                                        MAX(bounds.height - cells.height, 0) + 1},
                               offset);
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        if (is_movable_with_key(qd_level_get(level, QD_OBJECTS, i), self->keys)) {
            QdObject *object = qd_level_edit(level, QD_OBJECTS, i);
            object->cell =
                qd_rect_clamp(qd_rect_grow((QdRect){0}, QD_FARTHEST), qd_point_add(object->cell, offset));
        }
    }
    const int32_t grain = qd_level_schema(level)->obstacle_grain;
    qd_workbench_shift_obstacles(self, level, (QdPoint){offset.x * grain, offset.y * grain});
    qd_workbench_transform_instances(self, level, QD_UNTURNED, (QdRect){0}, offset);
}

void qd_workbench_nudge(QdWorkbench *self, QdPoint offset)
{
    if (qd_workbench_decoration(self) != NULL) {
        qd_workbench_nudge_decoration(self, offset);
    } else if (qd_mask_is_empty(&self->cells)) {
        qd_workbench_shift_items(self, qd_workbench_begin(self), offset);
        qd_document_commit_joining(self->document, C_("edit", "Move"), "nudge");
    } else if (qd_workbench_may_edit(self)) {
        lift_selection(self);
        put_floating(self, qd_point_add(self->floating.corner, offset), C_("edit", "Move"), "nudge");
    }
}

static bool is_among(const QdInstance *instance, const QdLevel *level, const void *keys)
{
    return has_key(&instance->item, keys);
}

void qd_workbench_lift(QdWorkbench *self, QdLevel *level)
{
    g_autoptr(GHashTable) instances = qd_workbench_instance_keys(self);
    g_autoptr(GHashTable) objects = keys_with_wire_ends(self);
    const ptrdiff_t decoration = qd_workbench_decoration_index(self);
    if (decoration >= 0)
        qd_item_remove_child(qd_level_edit(level, QD_LAYERS, (size_t)self->options.layer),
                             (size_t)decoration);
    else if (self->floating.under != NULL)
        qd_level_assign(level, self->floating.under);
    else
        qd_stamp_lift(level, &self->cells, self->options.layer);
    qd_level_remove_if(level, QD_OBSTACLES, is_own_with_key, self->keys);
    qd_level_remove_if(level, QD_OBJECTS, is_own_with_key, objects);
    qd_instances_remove_if(level, is_among, instances);
}

static bool is_on_cells(const QdItem *object, const void *cells)
{
    return qd_mask_has(cells, ((const QdObject *)object)->cell);
}

void qd_workbench_delete(QdWorkbench *self, const char *label)
{
    if ((!qd_mask_is_empty(&self->cells) || qd_workbench_decoration(self) != NULL) &&
        !qd_workbench_may_edit(self))
        return;
    QdLevel *level = qd_workbench_begin(self);
    const size_t n_objects = qd_level_count(level, QD_OBJECTS);
    if (self->options.layer == QD_TERRAIN)
        qd_wire_ends_step_aside(level, is_on_cells, &self->cells);
    qd_workbench_lift(self, level);
    if (qd_level_count(level, QD_OBJECTS) != n_objects)
        qd_objects_drop_broken_links(level);
    qd_document_commit(self->document, label);
    qd_workbench_select_item(self, 0);
}

// Where a rectangle's corner goes when it turns about its middle. Two quarter turns put it back.
static QdPoint turned_corner(QdRect area, QdTurn turn)
{
    const int32_t shift = (turn & QD_TRANSPOSE) != 0 ? (area.width - area.height) / 2 : 0;
    return (QdPoint){area.x + shift, area.y - shift};
}

static void turn_items(QdWorkbench *self, QdTurn turn, const char *label)
{
    const QdRect frame = qd_workbench_items_cells(self);
    const QdPoint shift = qd_point_sub(turned_corner(frame, turn), (QdPoint){frame.x, frame.y});
    QdLevel *level = qd_workbench_begin(self);
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        if (!is_movable_with_key(qd_level_get(level, QD_OBJECTS, i), self->keys))
            continue;
        QdObject *object = qd_level_edit(level, QD_OBJECTS, i);
        const QdRect place = qd_rect_shift(qd_turn_rect(turn, qd_rect_of_cell(object->cell), frame), shift);
        object->cell = qd_rect_clamp(qd_level_bounds(level), (QdPoint){place.x, place.y});
        qd_item_turn(&object->item, turn);
    }
    for (size_t i = 0; i < qd_level_count(level, QD_OBSTACLES); i++) {
        if (!has_key(qd_level_get(level, QD_OBSTACLES, i), self->keys))
            continue;
        QdObstacle *obstacle = qd_level_edit(level, QD_OBSTACLES, i);
        obstacle->area =
            qd_rect_shift(qd_turn_rect(turn, obstacle->area, qd_rect_scale(frame, QD_SIXTEENTHS)),
                          (QdPoint){shift.x * QD_SIXTEENTHS, shift.y * QD_SIXTEENTHS});
        obstacle->symbol = qd_blocks_turn(level, obstacle->symbol, turn);
    }
    qd_workbench_transform_instances(self, level, turn, frame, shift);
    qd_document_commit(self->document, label);
}

static void turn_in_hand(QdWorkbench *self, QdTurn turn)
{
    if (self->stamp != NULL) {
        g_autoptr(QdLevel) old = self->stamp;
        self->stamp = qd_stamp_turn(old, turn);
        self->hand.turn = qd_turn_compose(self->hand.turn, turn);
    } else if (self->options.layer != QD_TERRAIN) {
        self->options.tile = qd_tile_turn(self->options.tile, turn);
    } else {
        const gunichar turned = qd_blocks_turn(qd_document_begin(self->document), self->options.block, turn);
        if (qd_document_commit(self->document, C_("edit", "Add a block")) && turned != self->options.block) {
            self->options.block = turned;
            self->pieces.block = NULL;
        }
    }
    qd_workbench_changed(self);
}

void qd_workbench_turn(QdWorkbench *self, QdTurn turn)
{
    qd_workbench_cancel(self);
    const char *label = (turn & QD_TRANSPOSE) != 0 ? C_("edit", "Rotate") : C_("edit", "Flip");
    if (self->options.tool == QD_TOOL_DECORATION) {
        qd_workbench_turn_decoration(self, turn);
    } else if (qd_tool_paints(self->options.tool) || !qd_workbench_has_selection(self)) {
        turn_in_hand(self, turn);
    } else if (qd_mask_is_empty(&self->cells)) {
        turn_items(self, turn, label);
    } else if (qd_workbench_may_edit(self)) {
        lift_selection(self);
        g_autoptr(QdLevel) old = self->floating.stamp;
        self->floating.stamp = qd_stamp_turn(old, turn);
        put_floating(self, turned_corner(qd_rect_shift(qd_level_bounds(old), self->floating.corner), turn),
                     label, NULL);
    }
}

// Gestures

static QdMaskMode mode_of(const QdGesture *gesture)
{
    if ((gesture->modifiers & QD_CONTROL) != 0)
        return QD_MASK_SUBTRACT;
    return (gesture->modifiers & QD_SHIFT) != 0 ? QD_MASK_ADD : QD_MASK_REPLACE;
}

static void select_box(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    g_auto(QdMask) box =
        qd_mask_of_rect(qd_rect_intersect(qd_gesture_cells(gesture), qd_level_bounds(level)));
    select_from(self, &self->cells_before, &box, mode_of(gesture));
}

// A click on an instance selects that, and not a cell.
static void end_box(QdWorkbench *self, const QdGesture *gesture)
{
    const QdInstance *instance = qd_level_instance_at(qd_workbench_level(self), qd_cell_at(gesture->start));
    if (instance != NULL && qd_rect_area(qd_gesture_cells(gesture)) == 1 &&
        mode_of(gesture) == QD_MASK_REPLACE && self->options.layer == QD_TERRAIN)
        qd_workbench_select_item(self, instance->item.key);
}

static void drag_items(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    qd_workbench_shift_items(self, level, qd_gesture_offset(gesture));
}

static bool is_on_selected_instance(QdWorkbench *self, QdPoint cell)
{
    const QdInstance *instance = qd_level_instance_at(qd_workbench_level(self), cell);
    g_autoptr(GHashTable) keys = qd_workbench_instance_keys(self);
    return instance != NULL && has_key(&instance->item, keys);
}

static void select_alike(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    g_autofree uint32_t *values = qd_workbench_visible_values(self, level);
    g_auto(QdMask) alike = qd_mask_of_like_cells(values, qd_level_bounds(level), qd_cell_at(gesture->current),
                                                 self->options.tool == QD_TOOL_WAND);
    select_from(self, &self->cells_before, &alike, mode_of(gesture));
}

static void drag_selection(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    lift_selection(self);
    const QdPoint corner =
        keep_in_reach(self, qd_point_add(self->floating.corner, qd_gesture_offset(gesture)));
    if (qd_point_equal(corner, self->floating.corner))
        set_cells(self, qd_mask_copy(&self->cells_before));
    else
        show_floating(self, level, corner);
}

static void drop_selection(QdWorkbench *self, const QdGesture *gesture)
{
    settle(self, keep_in_reach(self, qd_point_add(self->floating.corner, qd_gesture_offset(gesture))));
}

static void wait_for_release(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
}

static void pick(QdWorkbench *self, const QdLevel *level, QdPoint at)
{
    const QdPoint cell = qd_cell_at(at);
    const ptrdiff_t object = qd_workbench_object_at(self, level, at);
    if (self->options.layer != QD_TERRAIN) {
        const uint32_t tile = qd_grid_get(qd_level_grid(level, self->options.layer), cell);
        const ptrdiff_t decoration = qd_workbench_decoration_at(self, at);
        // A painting tool reaches the tiles behind a large decoration.
        if (decoration >= 0 && (tile == QD_NO_TILE || !qd_tool_paints(self->options.tool)))
            qd_workbench_pick_decoration(self, (size_t)decoration);
        else if (tile != QD_NO_TILE)
            qd_workbench_choose_tile(self, tile);
    } else if (object >= 0) {
        const QdObject *picked = qd_level_get(level, QD_OBJECTS, (size_t)object);
        qd_workbench_select_item(self, picked->item.key);
        qd_workbench_choose_object(self, picked->type);
    } else {
        g_autofree uint32_t *symbol = qd_level_flatten(level, qd_rect_of_cell(cell));
        qd_workbench_choose_block(self, *symbol);
    }
}

static void pick_or_capture(QdWorkbench *self, const QdGesture *gesture)
{
    const QdLevel *level = qd_workbench_level(self);
    g_auto(QdMask) cells =
        qd_mask_of_rect(qd_rect_intersect(qd_gesture_cells(gesture), qd_level_bounds(level)));
    if (qd_rect_area(cells.bounds) == 1) {
        pick(self, level, qd_rect_clamp(qd_rect_scale(cells.bounds, QD_SIXTEENTHS), gesture->start));
    } else if (!qd_mask_is_empty(&cells)) {
        g_autoptr(QdLevel) stamp = qd_stamp_capture(level, &cells, self->options.layer);
        qd_workbench_choose_stamp(self, stamp);
    }
}

void qd_select_aim(QdWorkbench *self, QdGesture *gesture)
{
    static const QdGestureKind CAPTURE = {
        .spans = true, .update = wait_for_release, .finish = pick_or_capture};
    static const QdGestureKind BOX = {.spans = true, .update = select_box, .finish = end_box};
    static const QdGestureKind MOVE_ITEMS = {NC_("edit", "Move"), .update = drag_items};
    static const QdGestureKind ALIKE = {.update = select_alike};
    static const QdGestureKind MOVE = {NC_("edit", "Move"), .update = drag_selection,
                                       .finish = drop_selection};
    if ((gesture->modifiers & QD_SECONDARY) != 0 || self->options.tool == QD_TOOL_PICKER)
        gesture->kind = &CAPTURE;
    else if (mode_of(gesture) == QD_MASK_REPLACE && qd_mask_has(&self->cells, qd_cell_at(gesture->start)))
        gesture->kind = &MOVE;
    else if (mode_of(gesture) == QD_MASK_REPLACE && is_on_selected_instance(self, qd_cell_at(gesture->start)))
        gesture->kind = &MOVE_ITEMS;
    else
        gesture->kind = self->options.tool == QD_TOOL_SELECT ? &BOX : &ALIKE;
}
