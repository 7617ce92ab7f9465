#pragma once

#include "edit/workbench.h"

/// Where objects lie as they are drawn. A picture may reach outside its object's cell, and only a renderer
/// knows how far.

enum {
    /// In cells. Further than this from its object, a picture does not count.
    QD_PICTURE_REACH = 4
};

/// The box round an object's picture, in sixteenths from the corner of its cell.
typedef QdRect (*QdMeasureObject)(const QdLevel *level, const QdObject *object);

/// Until it is given one, every object fills its cell.
void qd_workbench_set_measure(QdWorkbench *self, QdMeasureObject measure);

/// The box round an object's cell and picture, in sixteenths.
QdRect qd_workbench_extent(QdWorkbench *self, const QdLevel *level, const QdObject *object);

/// Whether that box overlaps an area, which is in sixteenths too.
bool qd_workbench_object_touches(QdWorkbench *self, const QdLevel *level, const QdObject *object,
                                 QdRect area);

/// The index of the topmost object on a cell, or -1. Markers take up no room.
ptrdiff_t qd_level_occupant_at(const QdLevel *level, QdPoint cell);

/// The index of the object that a click means, or -1: the topmost on that cell, or else the topmost whose
/// picture reaches there. So no picture can hide another object altogether. It is never a wire end.
ptrdiff_t qd_workbench_object_at(QdWorkbench *self, const QdLevel *level, QdPoint at);
