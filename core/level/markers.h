#pragma once

#include "level/level.h"

/// Objects that every game with scripts has, and that take no part in play themselves. Their names hold a
/// space, so no script can have them.

typedef enum {
    QD_WIRE_END, ///< Stands for the block in its cell, and for the like blocks that touch it.
    QD_HINT_AREA,
    QD_GOAL_AREA,
} QdMarker;

enum {
    QD_MARKERS = QD_GOAL_AREA + 1
};

extern const QdObjectType qd_marker_types[QD_MARKERS];
extern const QdProperty qd_prop_corner, qd_prop_hint_text;

static inline bool qd_object_is(const QdObject *object, QdMarker marker)
{
    return object->type == &qd_marker_types[marker];
}

bool qd_object_type_is_marker(const QdObjectType *type);

/// NULL for a type with no area.
const QdProperty *qd_object_type_area(const QdObjectType *type);

/// The cells from the object's own to the far corner of its area. Without one, only its own.
QdRect qd_object_area(const QdObject *object);
