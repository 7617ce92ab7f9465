#pragma once

#include "base/geometry.h"

#include <glib.h>

/// The square of cells that an auto-tiling rule looks at.

enum {
    QD_PATTERN_REACH = 4,
    QD_LARGEST_PATTERN = 2 * QD_PATTERN_REACH + 1,
    QD_LONGEST_KEY_SYMBOL = 8,
};

/// The key of any block but the empty one.
#define QD_ANYTHING "*"

typedef struct {
    char key[QD_LONGEST_KEY_SYMBOL + 1]; ///< Empty for a cell that is ignored.
    bool is_forbidden;
} QdPatternCell;

typedef struct {
    int32_t side; ///< Odd. Cells further out are kept, but not written.
    QdPatternCell cells[QD_LARGEST_PATTERN][QD_LARGEST_PATTERN];
} QdPattern;

/// `offset` is from the middle, so it stays the same when the side changes.
static inline QdPatternCell *qd_pattern_cell(QdPattern *pattern, QdPoint offset)
{
    return &pattern->cells[offset.y + QD_PATTERN_REACH][offset.x + QD_PATTERN_REACH];
}

/// The offsets of its cells.
static inline QdRect qd_pattern_area(const QdPattern *pattern)
{
    return qd_rect_grow((QdRect){0, 0, 1, 1}, pattern->side / 2);
}

void qd_pattern_set(QdPattern *pattern, QdPoint offset, const char *key, bool is_forbidden);

/// An empty text is one ignored cell.
bool qd_pattern_parse(const char *text, QdPattern *pattern, GError **error);
char *qd_pattern_format(const QdPattern *pattern);

bool qd_key_symbol_is_valid(const char *symbol);
