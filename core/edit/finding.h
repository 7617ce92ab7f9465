#pragma once

#include "level/level.h"

/// Searching by what the designer types. Each word of a query must be found, in any part of a name, whatever
/// its letter case and accents.

/// Whether a thing with this label, and this name in files, matches. An empty query matches everything.
bool qd_query_matches(const char *query, const char *label, const char *name);

/// A copy of the level with only the objects that match: by their type, their id, or a number that is their
/// column or row.
QdLevel *qd_query_objects(const char *query, const QdLevel *level);
