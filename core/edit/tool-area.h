#pragma once

#include "edit/workbench.h"

/// What the object tool does with objects that have an area. See level/markers.h.

/// The object keeps to the corner that it had, so that a mirrored area stays mirrored.
void qd_object_set_area(QdObject *object, QdRect cells);

/// Whether it reaches from one side of the level to the other. Such an area is neither tinted nor selected by
/// a click inside it, since a few of them cover everything.
bool qd_area_spans_level(const QdLevel *level, QdRect area);

/// The first of a type's texts that players read, or NULL.
const QdProperty *qd_object_type_prose(const QdObjectType *type);

/// The object that is selected alone, or NULL.
const QdObject *qd_workbench_selected_object(QdWorkbench *self);

/// The same, if the tool in hand would resize its area.
const QdObject *qd_workbench_resizable_area(QdWorkbench *self);
