#pragma once

#include "level/property.h"

enum {
    QD_MAX_TABLES = 4
};

/// What a person reads about a table, as whole sentences, each marked for translation.
typedef struct {
    const char *label; ///< Of its tab.
    const char *title; ///< Where the table is named among other things.
    const char *edit;  ///< The step in the history. Marked with the context "edit".
    const char *add_row;
    const char *when_empty, *use_defaults; ///< In a table with default rows.
    const char *too_long;                  ///< With a %zu, for the limit.
    const char *misplaced;                 ///< In a level of another game, with a %s for that game.
    const char *none_added;
    char *(*added)(size_t count); ///< Translated, as it has a plural.
} QdTableTexts;

/// A table of rows that a game keeps in its levels. Files, undo, the editor's panel and the exchange with
/// spreadsheets all work from this.
typedef struct {
    const char *name;    ///< Of its section in a file. No two tables have the same.
                         ///< One that several games have is at the same index in each.
    const char *element; ///< Of a row.
    /// Rows with the same value in the first column are a group. In a spreadsheet, a blank there continues
    /// the group above.
    QdPropertyList columns;
    QdPropertyList optional_columns; ///< In a spreadsheet, a blank in these may mean the default.
    QdPropertyList group_columns;    ///< Optional columns whose values mean nothing to another group.
    size_t max_rows;
    const char *keys; ///< Optional: the shortcut that shows it in the editor.
    /// Optional: adds the rows that a level with none plays.
    void (*add_default_rows)(struct QdLevel *level);
    QdTableTexts texts;
} QdTableType;
