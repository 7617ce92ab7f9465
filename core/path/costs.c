#include "path/costs.h"

static uint32_t root_of(uint32_t *parents, uint32_t label)
{
    while (parents[label] != label)
        label = parents[label] = parents[parents[label]];
    return label;
}

// No corner is ever cut, so whatever a diagonal joins is also joined side to side.
uint32_t *qd_costs_find_regions(const QdCosts *costs)
{
    const size_t size = qd_costs_size(costs);
    uint32_t *regions = g_new0(uint32_t, size);
    uint32_t *parents = g_new0(uint32_t, size / 2 + 2);
    uint32_t runs = 0;
    for (size_t i = (size_t)costs->stride; i < size; i++) {
        if (costs->cells[i] == 0)
            continue;
        if (regions[i - 1] == 0) {
            runs++;
            parents[runs] = runs;
        }
        regions[i] = runs;
        const uint32_t above = regions[i - (size_t)costs->stride];
        if (above != 0)
            parents[root_of(parents, runs)] = root_of(parents, above);
    }
    for (size_t i = 0; i < size; i++)
        regions[i] = root_of(parents, regions[i]);
    g_free(parents);
    return regions;
}
