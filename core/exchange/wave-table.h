#pragma once

#include "level/level.h"

/// The waves table as a spreadsheet holds it. The columns are those of the level's schema, in that order
/// unless a header says otherwise.

/// Adds every row to the level, or none.
bool qd_wave_table_append(QdLevel *level, const char *text, QdProblems *problems);

char *qd_wave_table_format(const QdLevel *level, char separator);

/// Sets a cell from text, which for a choice may be its label.
bool qd_wave_set_cell(QdItem *wave, const QdProperty *column, const char *text, GError **error);
