#pragma once

#include "level/level.h"

/// Inserts and deletes whole rows and columns. What lies beyond them moves, in every layer, and so does each
/// point of a path. An obstacle that crosses them grows or shrinks.

typedef enum {
    QD_LINES_ROWS,
    QD_LINES_COLUMNS,
} QdLines;

/// The first new line is number `at`. A new cell is empty, unless those on both sides of it are alike: so a
/// wall or a floor gets no hole.
void qd_level_insert_lines(QdLevel *level, QdLines lines, int32_t at, int32_t count);

/// `unwanted` has an entry for each line, and leaves at least one. The objects and decorations on them go
/// too.
void qd_level_delete_lines(QdLevel *level, QdLines lines, const bool *unwanted);

/// Like qd_level_resize(), but where a side grows its wall moves out to the new edge, and the walls that meet
/// it grow longer. `area` must overlap the level.
void qd_level_resize_with_wall(QdLevel *level, QdRect area);
