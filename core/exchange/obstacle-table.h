#pragma once

#include "level/level.h"

/// The obstacle table as CSV, in and out.

typedef struct {
    char *level; ///< A GRefString from a `level` column; NULL without one.
    QdObstacle *obstacle;
} QdTableRow;

/// Reads all the rows (QdTableRow), with the blocks of `level`. NULL when any row is bad: each is named.
GArray *qd_obstacle_table_parse(const QdLevel *level, const char *text, QdProblems *problems);

/// Adds every row to the level, or none.
bool qd_obstacle_table_append(QdLevel *level, const char *text, QdProblems *problems);

/// A header, and `count` rows from `first` on.
char *qd_obstacle_table_format(const QdLevel *level, size_t first, size_t count, char separator);

/// A level (QdLevel) for each name in the `level` column, or one untitled level without that column, each as
/// large as its obstacles need. The levels take their settings from `model`.
GPtrArray *qd_obstacle_table_to_levels(const QdLevel *model, const char *text, QdProblems *problems);

/// The translated heading of a column: 0 to 3 are the fields of qd_obstacle_field_name().
typedef enum {
    QD_COLUMN_X,
    QD_COLUMN_Y,
    QD_COLUMN_WIDTH,
    QD_COLUMN_HEIGHT,
    QD_COLUMN_BLOCK,
    QD_COLUMN_NAME,
    QD_COLUMN_LEVEL,
} QdColumn;

const char *qd_column_label(QdColumn column);
