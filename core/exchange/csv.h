#pragma once

#include "base/problems.h"

/// Tables as spreadsheets save them and put them on the clipboard.

typedef struct {
    int32_t line;
    GPtrArray *cells; ///< Stripped text.
} QdCsvRow;

/// The rows (QdCsvRow) that are not empty. The separator is a tab, a semicolon or a comma: whichever gives
/// the most rows at least `min_columns` cells. NULL on an error.
GArray *qd_csv_parse(const char *text, size_t min_columns, QdProblems *problems);

/// "" past the end of the row.
const char *qd_csv_cell(const QdCsvRow *row, ptrdiff_t column);

/// Fails for a blank cell that may be merged with the one above it, or may stand for the default.
bool qd_csv_fail_blank(GError **error, const char *column, const char *above, const char *otherwise);

/// Appends a cell of text, quoted when need be. Text that a spreadsheet would run as a formula gets an
/// apostrophe in front, which qd_csv_unguard() takes off again.
void qd_csv_append_text(GString *out, const char *text, char separator);
const char *qd_csv_unguard(const char *cell);

/// A table as a file holds it. Spreadsheets take a file for UTF-8 only when it begins with the byte order
/// mark, so a table that is not all ASCII gets one.
GBytes *qd_csv_file_contents(const char *table);
