#pragma once

#include "level/level.h"

/// One of a game's tables as a spreadsheet holds it. `kind` is that of its rows. The columns are in the
/// table's order unless a header says otherwise.

/// Adds every row to the level, or none.
bool qd_game_table_append(QdLevel *level, QdKind kind, const char *text, QdProblems *problems);

char *qd_game_table_format(const QdLevel *level, QdKind kind, char separator);

/// Sets a cell from text, which for a choice may be its label.
bool qd_game_table_set_cell(QdItem *item, const QdProperty *column, const char *text, GError **error);
