#include "edit/extents.h"

#include "edit/workbench-private.h"
#include "level/markers.h"

void qd_workbench_set_measure(QdWorkbench *self, QdMeasureObject measure)
{
    self->measure = measure;
}

static QdRect reach_of(const QdObject *object)
{
    return qd_rect_scale(qd_rect_grow(qd_rect_of_cell(object->cell), QD_PICTURE_REACH), QD_SIXTEENTHS);
}

QdRect qd_workbench_extent(QdWorkbench *self, const QdLevel *level, const QdObject *object)
{
    const QdRect cell = qd_rect_scale(qd_rect_of_cell(object->cell), QD_SIXTEENTHS);
    if (self->measure == NULL || qd_object_type_is_marker(object->type))
        return cell;
    const QdRect picture = qd_rect_shift(self->measure(level, object), (QdPoint){cell.x, cell.y});
    return qd_rect_union(cell, qd_rect_intersect(picture, reach_of(object)));
}

bool qd_workbench_object_touches(QdWorkbench *self, const QdLevel *level, const QdObject *object, QdRect area)
{
    // Measuring is the slow part, so only what is near is measured.
    return qd_rect_overlaps(reach_of(object), area) &&
           qd_rect_overlaps(qd_workbench_extent(self, level, object), area);
}

ptrdiff_t qd_level_occupant_at(const QdLevel *level, QdPoint cell)
{
    for (size_t i = qd_level_count(level, QD_OBJECTS); i-- > 0;) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, i);
        if (qd_point_equal(object->cell, cell) && !qd_object_type_is_marker(object->type))
            return (ptrdiff_t)i;
    }
    return -1;
}

ptrdiff_t qd_workbench_object_at(QdWorkbench *self, const QdLevel *level, QdPoint at)
{
    const ptrdiff_t occupant = qd_level_occupant_at(level, qd_cell_at(at));
    for (size_t i = qd_level_count(level, QD_OBJECTS); occupant < 0 && i-- > 0;) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, i);
        if (!qd_object_is(object, QD_WIRE_END) &&
            qd_workbench_object_touches(self, level, object, qd_rect_of_cell(at)))
            return (ptrdiff_t)i;
    }
    return occupant;
}
