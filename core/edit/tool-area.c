#include "edit/tool-area.h"

#include "base/i18n.h"
#include "edit/piece-hand.h"
#include "edit/rows.h"
#include "edit/workbench-private.h"
#include "level/markers.h"
#include "level/query.h"
#include "level/turning.h"

static void set_corner(QdObject *object, QdPoint cell)
{
    const QdPoint offset = qd_point_sub(cell, object->cell);
    g_autofree char *text = g_strdup_printf("%d,%d", offset.x, offset.y);
    qd_item_set_text(&object->item, qd_object_type_area(object->type),
                     offset.x != 0 || offset.y != 0 ? text : "");
}

void qd_object_set_area(QdObject *object, QdRect cells)
{
    const QdRect old = qd_object_area(object);
    const QdPoint far = {cells.x + cells.width - 1, cells.y + cells.height - 1};
    const bool is_left = object->cell.x == old.x;
    const bool is_top = object->cell.y == old.y;
    object->cell = (QdPoint){is_left ? cells.x : far.x, is_top ? cells.y : far.y};
    set_corner(object, (QdPoint){is_left ? far.x : cells.x, is_top ? far.y : cells.y});
}

bool qd_area_spans_level(const QdLevel *level, QdRect area)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdRect inside = qd_rect_intersect(area, bounds);
    return inside.width == bounds.width || inside.height == bounds.height;
}

const QdProperty *qd_object_type_prose(const QdObjectType *type)
{
    for (QdPropertyList at = type->properties; at != NULL && *at != NULL; at++) {
        if ((*at)->is_prose)
            return *at;
    }
    return NULL;
}

const QdObject *qd_workbench_selected_object(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    const ptrdiff_t index =
        g_hash_table_size(self->keys) == 1 ? qd_rows_first(level, QD_OBJECTS, self->keys) : -1;
    return index >= 0 ? qd_level_get(level, QD_OBJECTS, (size_t)index) : NULL;
}

// With something else in hand, a click inside an area or on its edge places that.
static bool is_within_reach(QdWorkbench *self, const QdObject *object)
{
    return qd_object_type_area(object->type) != NULL &&
           (self->options.object == NULL || self->options.object == object->type);
}

const QdObject *qd_workbench_resizable_area(QdWorkbench *self)
{
    const QdObject *object = self->options.tool == QD_TOOL_OBJECT && self->options.pointing == NULL
                                 ? qd_workbench_selected_object(self)
                                 : NULL;
    return object != NULL && is_within_reach(self, object) && !qd_item_is_part(&object->item) ? object : NULL;
}

ptrdiff_t qd_workbench_area_at(QdWorkbench *self, QdPoint cell, bool only_selected)
{
    const QdLevel *level = qd_workbench_level(self);
    ptrdiff_t found = -1;
    size_t smallest = SIZE_MAX;
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, i);
        if (!is_within_reach(self, object) || (only_selected && !qd_keys_have(self->keys, &object->item)))
            continue;
        const QdRect area = qd_object_area(object);
        if (qd_rect_contains(area, cell) && qd_rect_area(area) <= smallest &&
            (only_selected || !qd_area_spans_level(level, area))) {
            smallest = qd_rect_area(area);
            found = (ptrdiff_t)i;
        }
    }
    return found;
}

static bool has_area(const QdLevel *level, const QdObjectType *type, QdRect area)
{
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (object->type == type && qd_rect_equal(qd_object_area(object), area))
            return true;
    }
    return false;
}

void qd_area_draw(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdPoint start = qd_cell_at(gesture->start);
    const QdPoint end = qd_rect_clamp(bounds, qd_cell_at(gesture->current));
    const QdObjectType *type = qd_workbench_type_for(self, level);
    QdTurn turns[4];
    const size_t n_images = type != NULL ? qd_workbench_images(self, turns) : 0;
    for (size_t i = 0; i < n_images; i++) {
        const QdRect place = qd_turn_rect(turns[i], qd_rect_of_cell(start), bounds);
        if (has_area(level, type, qd_turn_rect(turns[i], qd_rect_between(start, end), bounds)))
            continue;
        QdObject *object = qd_level_add_object(level, type, (QdPoint){place.x, place.y});
        if (object == NULL)
            continue;
        set_corner(object, qd_point_add(object->cell, qd_point_sub(end, start)));
        qd_item_turn(&object->item, turns[i]);
    }
}

// Drags one end of a span, which keeps at least a cell, and grows no further than the level.
static void stretch(int32_t *start, int32_t *length, int32_t by, bool first, bool last, int32_t limit)
{
    if (first) {
        by = MIN(MAX(by, MIN(-*start, 0)), *length - 1);
        *start += by;
        *length -= by;
    } else if (last) {
        *length = MAX(MIN(*length + by, MAX(limit - *start, *length)), 1);
    }
}

void qd_area_resize(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    QdObject *object =
        qd_level_edit(level, QD_OBJECTS, (size_t)qd_level_index_of(level, QD_OBJECTS, gesture->key));
    const QdPoint by = qd_cell_at(
        qd_point_add(qd_point_sub(gesture->current, gesture->start), qd_middle_of((QdPoint){0, 0})));
    const uint32_t edges = gesture->part;
    QdRect area = qd_object_area(object);
    stretch(&area.x, &area.width, by.x, edges >> QD_WEST & 1, edges >> QD_EAST & 1, bounds.width);
    stretch(&area.y, &area.height, by.y, edges >> QD_NORTH & 1, edges >> QD_SOUTH & 1, bounds.height);
    qd_object_set_area(object, area);
}
