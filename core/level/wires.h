#pragma once

#include "level/level.h"

/// A wire runs from one object to another, which it names by its id. A block is wired through a wire end in
/// its cell; see level/markers.h.

/// Any object may have these. Their names hold a point, so no script's property can have them.
extern const QdProperty qd_prop_wires, qd_prop_inverted;

/// The ids of the objects that it is wired to.
GStrv qd_object_wires(const QdObject *object);

bool qd_level_has_wires(const QdLevel *level);
