#pragma once

#include "level/schema.h"

/// The schemas that a level file may name. See qd_games_install().

/// `source` gives each in turn, and then NULL.
void qd_schemas_install(const QdSchema *(*source)(size_t index));
const QdSchema *qd_schema_at(size_t index);

/// By name, in any letter case. The error suggests a name.
const QdSchema *qd_schema_find(const char *name, GError **error);

/// The table that a game's files know at an index: its own, or else another game's, so that a misplaced row
/// can be named as such. NULL when no game has one there.
const QdTableType *qd_schema_known_table(const QdSchema *schema, size_t index);
