#include "level/cover.h"

// The first cell at or after `x` that no obstacle has taken yet.
static int32_t next_free(uint16_t *row, int32_t x)
{
    while (row[x] != x) {
        row[x] = row[row[x]];
        x = row[x];
    }
    return x;
}

void qd_level_cover(const QdLevel *level, QdRect area, QdCoverFunc visit, void *data)
{
    size_t remaining = qd_level_count(level, QD_OBSTACLES);
    if (remaining == 0 || qd_rect_is_empty(area))
        return;
    const size_t stride = (size_t)area.width + 1;
    uint16_t *skips = g_new(uint16_t, stride * (size_t)area.height);
    for (size_t i = 0; i < stride * (size_t)area.height; i++)
        skips[i] = (uint16_t)(i % stride);
    while (remaining-- > 0) {
        const QdObstacle *obstacle = qd_level_get(level, QD_OBSTACLES, remaining);
        const QdRect part =
            qd_rect_shift(qd_rect_intersect(qd_obstacle_cells(obstacle), area), (QdPoint){-area.x, -area.y});
        for (int32_t y = part.y; y < part.y + part.height; y++) {
            uint16_t *row = skips + (size_t)y * stride;
            for (int32_t x = next_free(row, part.x); x < part.x + part.width; x = next_free(row, x + 1)) {
                if (visit(obstacle, (QdPoint){area.x + x, area.y + y}, data))
                    row[x] = (uint16_t)(x + 1);
            }
        }
    }
    g_free(skips);
}
