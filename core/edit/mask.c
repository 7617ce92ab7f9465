#include "edit/mask.h"

#include "path/region.h"

#include <string.h>

QdMask qd_mask_of_rect(QdRect rect)
{
    if (qd_rect_is_empty(rect))
        return (QdMask){0};
    return (QdMask){rect, memset(g_malloc(qd_rect_area(rect)), 1, qd_rect_area(rect))};
}

QdMask qd_mask_copy(const QdMask *mask)
{
    return (QdMask){mask->bounds, g_memdup2(mask->cells, qd_rect_area(mask->bounds))};
}

void qd_mask_clear(QdMask *mask)
{
    g_free(mask->cells);
    *mask = (QdMask){0};
}

void qd_mask_trim(QdMask *mask, QdRect limit)
{
    limit = qd_rect_intersect(limit, mask->bounds);
    QdRect used = {0};
    QD_FOR_CELLS(cell, limit) {
        if (mask->cells[qd_rect_index(mask->bounds, cell)] != 0 && !qd_rect_contains(used, cell))
            used = qd_rect_union(used, qd_rect_of_cell(cell));
    }
    if (qd_rect_equal(used, mask->bounds))
        return;
    const QdMask trimmed = qd_mask_of_rect(used);
    QD_FOR_CELLS(cell, trimmed.bounds)
        trimmed.cells[qd_rect_index(used, cell)] = mask->cells[qd_rect_index(mask->bounds, cell)];
    qd_mask_clear(mask);
    *mask = trimmed;
}

QdMask qd_mask_combine(const QdMask *base, const QdMask *other, QdMaskMode mode)
{
    if (mode == QD_MASK_REPLACE)
        return qd_mask_copy(other);
    QdMask result = qd_mask_of_rect(qd_rect_union(base->bounds, other->bounds));
    QD_FOR_CELLS(cell, result.bounds)
        result.cells[qd_rect_index(result.bounds, cell)] =
            qd_mask_has(other, cell) ? mode == QD_MASK_ADD : qd_mask_has(base, cell);
    qd_mask_trim(&result, result.bounds);
    return result;
}

QdMask qd_mask_of_like_cells(const uint32_t *values, QdRect bounds, QdPoint start, bool joined)
{
    enum {
        LIKE = 1,
        JOINED = 2
    };
    if (!qd_rect_contains(bounds, start))
        return (QdMask){0};
    QdMask mask = {bounds, g_malloc0(MAX(qd_rect_area(bounds), 1))};
    const uint32_t value = values[qd_rect_index(bounds, start)];
    for (size_t i = 0; i < qd_rect_area(bounds); i++)
        mask.cells[i] = values[i] == value ? LIKE : 0;
    if (joined) {
        const QdRegion region = qd_region_flood(mask.cells, bounds, start, JOINED);
        for (size_t i = 0; i < qd_rect_area(bounds); i++)
            mask.cells[i] = mask.cells[i] == JOINED;
        bounds = region.extent;
    }
    qd_mask_trim(&mask, bounds);
    return mask;
}
