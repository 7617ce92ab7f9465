#include "path/region.h"

#include <string.h>

// Queues one cell of each run of `value` between two columns of a row.
static void seed_row(GArray *seeds, const uint8_t *row, int32_t y, int32_t left, int32_t right, uint8_t value)
{
    for (int32_t x = left; x <= right; x++) {
        if (row[x] == value && (x == left || row[x - 1] != value)) {
            const QdPoint seed = {x, y};
            g_array_append_val(seeds, seed);
        }
    }
}

QdRegion qd_region_flood(uint8_t *cells, QdRect bounds, QdPoint start, uint8_t mark)
{
    QdRegion region = {0};
    const uint8_t value = cells[qd_rect_index(bounds, start)];
    if (value == mark)
        return region;
    const QdPoint origin = {bounds.x, bounds.y};
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    start = qd_point_sub(start, origin);
    g_array_append_val(seeds, start);
    while (seeds->len > 0) {
        const QdPoint seed = g_array_index(seeds, QdPoint, seeds->len - 1);
        g_array_set_size(seeds, seeds->len - 1);
        uint8_t *row = cells + (size_t)seed.y * (size_t)bounds.width;
        if (row[seed.x] != value)
            continue;
        int32_t left = seed.x;
        int32_t right = seed.x;
        while (left > 0 && row[left - 1] == value)
            left--;
        while (right + 1 < bounds.width && row[right + 1] == value)
            right++;
        const QdRect run = {left, seed.y, right - left + 1, 1};
        memset(row + left, mark, (size_t)run.width);
        region.size += (size_t)run.width;
        region.extent = qd_rect_union(region.extent, qd_rect_shift(run, origin));
        if (seed.y > 0)
            seed_row(seeds, row - bounds.width, seed.y - 1, left, right, value);
        if (seed.y + 1 < bounds.height)
            seed_row(seeds, row + bounds.width, seed.y + 1, left, right, value);
    }
    return region;
}
