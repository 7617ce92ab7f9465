#pragma once

#include "base/geometry.h"

/// A set of cells. A zeroed mask is empty.
typedef struct {
    QdRect bounds; ///< No larger than the set needs, once trimmed.
    uint8_t *cells;
} QdMask;

typedef enum {
    QD_MASK_REPLACE,
    QD_MASK_ADD,
    QD_MASK_SUBTRACT,
} QdMaskMode;

QdMask qd_mask_of_rect(QdRect rect);
QdMask qd_mask_copy(const QdMask *mask);
void qd_mask_clear(QdMask *mask);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdMask, qd_mask_clear)

static inline bool qd_mask_has(const QdMask *mask, QdPoint cell)
{
    return qd_rect_contains(mask->bounds, cell) && mask->cells[qd_rect_index(mask->bounds, cell)] != 0;
}

static inline bool qd_mask_is_empty(const QdMask *mask)
{
    return qd_rect_is_empty(mask->bounds);
}

/// Drops the cells outside `limit`, and shrinks the bounds to what is left.
void qd_mask_trim(QdMask *mask, QdRect limit);

QdMask qd_mask_combine(const QdMask *base, const QdMask *other, QdMaskMode mode);

/// The cells of `values` that have the value of `start`: all of them, or those joined to it.
QdMask qd_mask_of_like_cells(const uint32_t *values, QdRect bounds, QdPoint start, bool joined);
