#include "games/woods/doors.h"

#include "base/work.h"
#include "script/cells.h"
#include "script/forms.h"

bool qd_woods_set_doors(const QdWoodsState *state, QdCosts *costs, bool are_open)
{
    const QdRuntime *runtime = state->runtime;
    if (runtime == NULL)
        return false;
    uint32_t forms[QD_MAX_WOODS_BLOCKS] = {0};
    bool has_changed = false;
    qd_work_add((int64_t)qd_rect_area(costs->bounds), 4);
    QD_FOR_FILLED(cell, runtime->cells, costs->bounds, qd_cell_at_rest(runtime, 0)) {
        const uint32_t block = qd_grid_get(runtime->cells, cell) & QD_CELL_BLOCK;
        const QdDefinition *definition = qd_tile_type(runtime, block)->definition;
        if (definition != NULL && forms[block] == 0)
            forms[block] = qd_block_forms(runtime->setting->program, definition);
        uint8_t *cost = &costs->cells[qd_costs_index(costs, cell)];
        // None closes on an ally.
        if ((forms[block] & QD_WOODS_STOP_WALKERS) == 0 ||
            (forms[block] & ~(uint32_t)QD_WOODS_STOP_WALKERS) == 0 ||
            qd_woods_terrain_cell(&state->terrain, cell)->occupant != QD_VACANT || (*cost != 0) == are_open)
            continue;
        *cost = are_open;
        has_changed = true;
    }
    return has_changed;
}
