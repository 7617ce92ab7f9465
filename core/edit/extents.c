#include "edit/extents.h"

#include "edit/workbench-private.h"
#include "level/query.h"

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
    if (self->measure == NULL)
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

ptrdiff_t qd_workbench_object_at(QdWorkbench *self, const QdLevel *level, QdPoint at)
{
    ptrdiff_t index = qd_level_object_at(level, qd_cell_at(at));
    if (index >= 0)
        return index;
    index = (ptrdiff_t)qd_level_count(level, QD_OBJECTS) - 1;
    while (index >= 0 &&
           !qd_workbench_object_touches(self, level, qd_level_get(level, QD_OBJECTS, (size_t)index),
                                        qd_rect_of_cell(at)))
        index--;
    return index;
}
