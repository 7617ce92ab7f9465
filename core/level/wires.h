#pragma once

#include "level/level.h"

/// A wire runs from one object to another, which it names by its id. A block is wired through a wire end in
/// its cell; see level/markers.h.

/// Any object may have these. Their names hold a point, so no script's property can have them.
extern const QdProperty qd_prop_wires, qd_prop_inverted;

/// The ids of the objects that it is wired to.
GStrv qd_object_wires(const QdObject *object);

/// Adds or removes its wire to an id.
void qd_object_set_wired(QdItem *object, const char *id, bool is_wired);

/// The text of qd_prop_wires has commas between the ids, and a backslash before a comma or a backslash in
/// one. Formatting leaves out empty ids and repeats.
GStrv qd_wires_parse(const char *text);
char *qd_wires_format(GStrv ids);

bool qd_level_has_wires(const QdLevel *level);

typedef struct {
    const QdObject *from, *to;
} QdWire;

/// The QdWire that lead to an object. This and the next borrow from the level.
GArray *qd_level_list_wires(const QdLevel *level);

/// The objects that have ids, by those.
GHashTable *qd_level_index_ids(const QdLevel *level);
