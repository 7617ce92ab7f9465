#pragma once

#include "level/level.h"

/// The ids that objects point to: one in each link, and any number in their wires. Whatever copies, renames
/// or removes objects goes through these, and so treats both alike.

/// Returns NULL to keep an id, another to put in its place, or an empty one to drop it.
typedef char *(*QdIdMap)(const char *id, void *data);

/// The new text of a property. NULL when it stays as it is, or is of a kind that holds no ids.
char *qd_ids_map(const QdProperty *property, const char *text, QdIdMap map, void *data);

/// Whether the map would change any of an object's ids.
bool qd_object_links_would_change(const QdItem *object, QdIdMap map, void *data);

void qd_object_map_links(QdItem *object, QdIdMap map, void *data);

/// For the objects from an index on. Those that keep their ids stay shared.
void qd_level_map_links(QdLevel *level, size_t first, QdIdMap map, void *data);

/// A QdIdMap that drops the ids that are not in a set.
char *qd_id_drop_unless_in(const char *id, void *ids);
