#include "base/i18n.h"
#include "edit/blocks.h"
#include "edit/piece-hand.h"
#include "edit/structure.h"
#include "edit/tool-area.h"
#include "edit/workbench-private.h"
#include "level/markers.h"
#include "level/prefab.h"
#include "level/query.h"

// Of a type that a level has only one of; or -1.
static ptrdiff_t find_only(const QdLevel *level, const QdObjectType *type)
{
    for (size_t i = 0; type->max == 1 && i < qd_level_count(level, QD_OBJECTS); i++) {
        if (((const QdObject *)qd_level_get(level, QD_OBJECTS, i))->type == type)
            return (ptrdiff_t)i;
    }
    return -1;
}

static void place(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdPoint cell = qd_rect_clamp(bounds, qd_cell_at(gesture->current));
    const QdObjectType *type = qd_workbench_type_for(self, level);
    const ptrdiff_t only = find_only(level, type);
    if (only >= 0 && qd_level_occupant_at(level, cell) < 0)
        ((QdObject *)qd_level_edit(level, QD_OBJECTS, (size_t)only))->cell = cell;
    QdTurn turns[4];
    const size_t n_images = qd_workbench_images(self, turns);
    for (size_t i = 0; i < n_images; i++) {
        const QdRect image = qd_turn_rect(turns[i], qd_rect_of_cell(cell), bounds);
        if (qd_level_occupant_at(level, (QdPoint){image.x, image.y}) >= 0)
            continue;
        QdObject *object = qd_level_add_object(level, type, (QdPoint){image.x, image.y});
        if (object != NULL)
            qd_item_turn(&object->item, turns[i]);
    }
}

static void select_placed(QdWorkbench *self, const QdGesture *gesture)
{
    const QdLevel *level = qd_workbench_level(self);
    qd_workbench_select_objects_from(self, qd_level_count(qd_document_committed(self->document), QD_OBJECTS));
    if (g_hash_table_size(self->keys) == 0 && qd_level_occupant_at(level, qd_cell_at(gesture->current)) < 0)
        qd_workbench_notify(self, _("The level has no room for another of these; move one instead"));
}

static void move(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    void *key = GUINT_TO_POINTER(gesture->key);
    if (gesture->is_first && (gesture->modifiers & (QD_SHIFT | QD_CONTROL)) != 0 &&
        qd_mask_is_empty(&self->cells) && !qd_workbench_has_obstacles(self)) {
        if (!g_hash_table_remove(self->keys, key))
            g_hash_table_add(self->keys, key);
    } else if (gesture->is_first && !g_hash_table_contains(self->keys, key)) {
        qd_workbench_select_item(self, gesture->key);
    }
    qd_workbench_shift_items(self, level, qd_gesture_offset(gesture));
}

static void lasso(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    qd_workbench_select_item(self, 0);
    const QdRect area = qd_rect_between(gesture->start, gesture->current);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!qd_object_is(object, QD_WIRE_END) && qd_workbench_object_touches(self, level, object, area))
            g_hash_table_add(self->keys, GUINT_TO_POINTER(object->item.key));
    }
}

// A drag inside an area selects what stands in it, and a click selects the area.
static void end_lasso(QdWorkbench *self, const QdGesture *gesture)
{
    const ptrdiff_t index = g_hash_table_size(self->keys) == 0 && qd_rect_area(qd_gesture_cells(gesture)) == 1
                                ? qd_workbench_area_at(self, qd_cell_at(gesture->start), false)
                                : -1;
    if (index >= 0)
        qd_workbench_select_item(
            self, ((const QdItem *)qd_level_get(qd_workbench_level(self), QD_OBJECTS, (size_t)index))->key);
}

static bool is_pointing_from(QdWorkbench *self, const QdObject *object)
{
    return qd_workbench_is_selected(self, object) &&
           qd_item_find_property(&object->item, self->options.pointing->name) == self->options.pointing;
}

static bool can_link_to(QdWorkbench *self, const QdLevel *level, ptrdiff_t index)
{
    const QdObject *target = index >= 0 ? qd_level_get(level, QD_OBJECTS, (size_t)index) : NULL;
    const char *wanted = self->options.pointing->target;
    return target != NULL && (wanted == NULL || strcmp(wanted, target->type->name) == 0) &&
           !is_pointing_from(self, target);
}

static void link_objects(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    const ptrdiff_t target = qd_workbench_object_at(self, level, gesture->current);
    if (!can_link_to(self, level, target))
        return;
    g_autofree char *id = g_strdup(qd_objects_ensure_id(level, (size_t)target));
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        if (is_pointing_from(self, qd_level_get(level, QD_OBJECTS, i)))
            qd_item_set_text(qd_level_edit(level, QD_OBJECTS, i), self->options.pointing, id);
    }
}

static void end_link(QdWorkbench *self, const QdGesture *gesture)
{
    const QdLevel *level = qd_workbench_level(self);
    if (can_link_to(self, level, qd_workbench_object_at(self, level, gesture->current)))
        self->options.pointing = NULL;
    else
        qd_workbench_notify(self, _("There is nothing here that this can link to"));
}

static void store_path(QdWorkbench *self, QdObject *object, const QdProperty *property, const GArray *points)
{
    g_autofree char *text = qd_path_format(points);
    g_autoptr(GArray) kept = qd_path_parse(text);
    if (kept->len == points->len) {
        qd_item_set_text(&object->item, property, text);
        return;
    }
    g_autofree char *notice = g_strdup_printf(_("The path has reached the limit of %u points"), kept->len);
    qd_workbench_notify(self, notice);
}

static QdPoint offset_from(const QdObject *object, const QdGesture *gesture, const QdLevel *level)
{
    return qd_point_sub(qd_rect_clamp(qd_level_bounds(level), qd_cell_at(gesture->current)), object->cell);
}

static void extend_path(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        if (!is_pointing_from(self, qd_level_get(level, QD_OBJECTS, i)))
            continue;
        QdObject *object = qd_level_edit(level, QD_OBJECTS, i);
        g_autoptr(GArray) points = qd_path_parse(qd_item_text(&object->item, self->options.pointing));
        const QdPoint point = offset_from(object, gesture, level);
        if (!qd_point_equal(point, points->len > 0 ? g_array_index(points, QdPoint, points->len - 1)
                                                   : (QdPoint){0, 0}))
            g_array_append_val(points, point);
        store_path(self, object, self->options.pointing, points);
    }
}

static void change_point(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    QdObject *object =
        qd_level_edit(level, QD_OBJECTS, (size_t)qd_level_index_of(level, QD_OBJECTS, gesture->key));
    g_autoptr(GArray) points = qd_path_parse(qd_item_text(&object->item, gesture->property));
    if ((gesture->modifiers & QD_SECONDARY) != 0)
        g_array_remove_index(points, gesture->part);
    else
        g_array_index(points, QdPoint, gesture->part) = offset_from(object, gesture, level);
    store_path(self, object, gesture->property, points);
}

static bool find_handle(QdWorkbench *self, QdGesture *gesture)
{
    QD_FOR_ITEMS(QdObject, object, qd_workbench_level(self), QD_OBJECTS) {
        for (QdPropertyList at = object->type->properties; at != NULL && *at != NULL; at++) {
            if ((*at)->type != QD_TYPE_PATH || (*at)->is_area || !qd_workbench_is_selected(self, object))
                continue;
            g_autoptr(GArray) points = qd_path_parse(qd_item_text(&object->item, *at));
            for (guint i = points->len; i-- > 0;) {
                if (!qd_point_equal(qd_point_add(object->cell, g_array_index(points, QdPoint, i)),
                                    qd_cell_at(gesture->start)))
                    continue;
                gesture->key = object->item.key;
                gesture->property = *at;
                gesture->part = i;
                return true;
            }
        }
    }
    return false;
}

// An area may be drawn from under an object, and an object placed on an area.
static ptrdiff_t find_movable(QdWorkbench *self, QdPoint at)
{
    const QdLevel *level = qd_workbench_level(self);
    const QdObjectType *in_hand = self->options.object;
    const ptrdiff_t index = qd_workbench_object_at(self, level, at);
    const QdObjectType *type =
        index >= 0 ? ((const QdObject *)qd_level_get(level, QD_OBJECTS, (size_t)index))->type : NULL;
    if (type != NULL && (in_hand == NULL || in_hand == type ||
                         (qd_object_type_area(in_hand) == NULL && !qd_object_type_is_marker(type))))
        return index;
    return qd_workbench_area_at(self, qd_cell_at(at), true);
}

void qd_object_aim(QdWorkbench *self, QdGesture *gesture)
{
    static const QdGestureKind PLACE = {NC_("edit", "Place an object"), .previews = true, .update = place,
                                        .finish = select_placed};
    static const QdGestureKind MOVE = {NC_("edit", "Move"), .update = move};
    static const QdGestureKind LASSO = {.spans = true, .update = lasso, .finish = end_lasso};
    static const QdGestureKind LINK = {NC_("edit", "Link objects"), .previews = true, .update = link_objects,
                                       .finish = end_link};
    static const QdGestureKind EXTEND = {NC_("edit", "Change a path"), .previews = true,
                                         .update = extend_path};
    static const QdGestureKind HANDLE = {NC_("edit", "Change a path"), .update = change_point};
    static const QdGestureKind DRAW_AREA = {NC_("edit", "Draw an area"), .previews = true, .spans = true,
                                            .update = qd_area_draw, .finish = select_placed};
    static const QdGestureKind RESIZE = {NC_("edit", "Resize an area"), .update = qd_area_resize};

    const QdLevel *level = qd_workbench_level(self);
    const QdProperty *pointing = self->options.pointing;
    const ptrdiff_t index = find_movable(self, gesture->start);
    const QdInstance *instance = qd_level_instance_at(level, qd_cell_at(gesture->start));
    if ((pointing == NULL || pointing->type == QD_TYPE_PATH) && find_handle(self, gesture)) {
        gesture->kind = &HANDLE;
    } else if ((gesture->modifiers & QD_SECONDARY) != 0) {
        gesture->kind = NULL;
    } else if (pointing != NULL) {
        gesture->kind = pointing->type == QD_TYPE_LINK ? &LINK : &EXTEND;
    } else if (qd_workbench_edges_at(self, gesture->start) != 0) {
        gesture->kind = &RESIZE;
        gesture->key = qd_workbench_resizable_area(self)->item.key;
        gesture->part = qd_workbench_edges_at(self, gesture->start);
    } else if (index >= 0) {
        gesture->kind = &MOVE;
        gesture->key = ((const QdItem *)qd_level_get(level, QD_OBJECTS, (size_t)index))->key;
    } else if (instance != NULL && self->options.object == NULL) {
        gesture->kind = &MOVE;
        gesture->key = instance->item.key;
    } else {
        const bool places = self->options.object != NULL && (gesture->modifiers & QD_SHIFT) == 0 &&
                            qd_rect_contains(qd_level_bounds(level), qd_cell_at(gesture->start));
        gesture->kind = !places                                             ? &LASSO
                        : qd_object_type_area(self->options.object) != NULL ? &DRAW_AREA
                                                                            : &PLACE;
    }
}
