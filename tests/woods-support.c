#include "woods-support.h"

QdLevel *woods_level(const char *rows, const char *rest)
{
    static const char LETTERS[] = "HRG";
    g_autofree char *terrain = g_strdelimit(g_strdup(rows), LETTERS, QD_EMPTY);
    QdLevel *level = make_level("woods", terrain, rest);
    const QdRect bounds = qd_level_bounds(level);
    QD_FOR_CELLS(cell, bounds) {
        const char *letter = strchr(LETTERS, rows[cell.y * (bounds.width + 1) + cell.x]);
        if (letter != NULL)
            qd_level_add_object(level, &qd_woods_schema.objects[letter - LETTERS], cell);
    }
    return level;
}

QdLevel *random_wood(QdRandom *random, const char *symbols, int obstacles)
{
    const QdRect bounds = {0, 0, 4 + qd_random_below(random, 12), 4 + qd_random_below(random, 10)};
    QdLevel *level = qd_level_new(&qd_woods_schema, bounds.width, bounds.height);
    QD_FOR_CELLS(cell, bounds)
        qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell,
                    (gunichar)symbols[qd_random_below(random, (int32_t)strlen(symbols))]);
    for (int i = 0; i < obstacles; i++) {
        // Edges through cells' centres, and walls of one sixteenth, are the hard cases.
        const int32_t grain = qd_random_chance(random, 50) ? 8 : 1;
        QdRect area = {.width = qd_random_chance(random, 50) ? 1 : 1 + qd_random_below(random, 40)};
        area.height = area.width > 1 && qd_random_chance(random, 50) ? 1 : 1 + qd_random_below(random, 40);
        area.x = qd_random_below(random, bounds.width * QD_SIXTEENTHS / grain) * grain;
        area.y = qd_random_below(random, bounds.height * QD_SIXTEENTHS / grain) * grain;
        qd_level_add_obstacle(level, (gunichar) "###~.,"[qd_random_below(random, 6)], area);
    }
    return level;
}

uint8_t *paint_sixteenths(const QdLevel *level)
{
    const QdRect all = qd_rect_scale(qd_level_bounds(level), QD_SIXTEENTHS);
    uint8_t *kinds = g_malloc0(qd_rect_area(all) + 1);
    QD_FOR_CELLS(at, all)
        kinds[qd_rect_index(all, at)] =
            (uint8_t)qd_level_block(level, qd_grid_get(qd_level_grid(level, QD_TERRAIN), qd_cell_at(at)))
                ->type->kind;
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        const QdRect area = qd_rect_intersect(obstacle->area, all);
        QD_FOR_CELLS(at, area)
            kinds[qd_rect_index(all, at)] = (uint8_t)qd_level_block(level, obstacle->symbol)->type->kind;
    }
    return kinds;
}

QdPoint random_free_cell(const QdCosts *costs, QdRandom *random)
{
    for (int tries = 0; tries < 500; tries++) {
        QdPoint cell = {qd_random_below(random, costs->bounds.width), 0};
        cell.y = qd_random_below(random, costs->bounds.height);
        if (qd_costs_get(costs, cell) != 0)
            return cell;
    }
    return (QdPoint){-1, -1};
}
