#include "path/router-private.h"

#include <string.h>

static bool has_one_cost(const QdCosts *costs)
{
    uint8_t all = 0;
    for (size_t i = 0; i < qd_costs_size(costs); i++)
        all |= costs->cells[i];
    return all <= 1;
}

QdRouter *qd_router_new(const QdCosts *costs, QdRouteMethod method)
{
    QdRouter *router = g_new0(QdRouter, 1);
    router->costs = costs;
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        router->offsets[i] = qd_costs_offset(costs, i);
    router->regions = qd_costs_find_regions(costs);
    router->nodes = g_new0(QdRouteNode, qd_costs_size(costs));
    if (method == QD_ROUTE_FASTEST && has_one_cost(costs))
        qd_jumps_prepare(router);
    return router;
}

void qd_router_free(QdRouter *router)
{
    g_free(router->regions);
    g_free(router->nodes);
    g_free(router->heap.entries);
    g_free(router->ties.entries);
    for (size_t i = 0; i < QD_ROUTE_BUCKETS; i++)
        g_free(router->buckets[i].entries);
    g_free(router->jumps);
    g_free(router);
}

static inline void append(QdRouteList *list, QdRouteEntry entry)
{
    if (list->length == list->capacity) {
        list->capacity = list->capacity * 2 + 16;
        list->entries = g_renew(QdRouteEntry, list->entries, list->capacity);
    }
    list->entries[list->length++] = entry;
}

static inline void push(QdRouter *router, QdRouteEntry entry)
{
    const int64_t bucket = entry.total >> QD_ROUTE_BUCKET_BITS;
    if (entry.total <= router->best) {
        append(&router->ties, entry);
    } else if (bucket > router->bucket && router->jumps == NULL) {
        append(&router->buckets[bucket % QD_ROUTE_BUCKETS], entry);
    } else {
        size_t at = router->heap.length;
        append(&router->heap, entry);
        QdRouteEntry *heap = router->heap.entries;
        for (; at > 0 && entry.total < heap[(at - 1) / 2].total; at = (at - 1) / 2)
            heap[at] = heap[(at - 1) / 2];
        heap[at] = entry;
    }
}

static void open_next_bucket(QdRouter *router)
{
    QdRouteList *bucket = &router->buckets[++router->bucket % QD_ROUTE_BUCKETS];
    int64_t min = INT64_MAX;
    for (size_t i = 0; i < bucket->length; i++)
        min = MIN(min, bucket->entries[i].total);
    router->best = bucket->length > 0 ? min : router->best;
    for (size_t i = 0; i < bucket->length; i++) {
        if (!router->nodes[bucket->entries[i].index].is_visited)
            push(router, bucket->entries[i]);
    }
    bucket->length = 0;
}

// The goal is in the start's region, so the frontier cannot run out before it is reached.
static inline QdRouteEntry pop(QdRouter *router)
{
    while (router->ties.length + router->heap.length == 0)
        open_next_bucket(router);
    if (router->ties.length > 0)
        return router->ties.entries[--router->ties.length];
    QdRouteEntry *heap = router->heap.entries;
    const QdRouteEntry best = heap[0];
    const QdRouteEntry last = heap[--router->heap.length];
    size_t at = 0;
    for (size_t child = 1; child < router->heap.length; at = child, child = 2 * at + 1) {
        child += heap[child + 1].total < heap[child].total;
        if (heap[child].total >= last.total)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    router->best = best.total;
    return best;
}

static inline int64_t estimate(const QdRouter *router, QdPoint cell)
{
    const int64_t dx = ABS(cell.x - router->goal.x);
    const int64_t dy = ABS(cell.y - router->goal.y);
    return MAX(dx, dy) * QD_ROUTE_UNIT + MIN(dx, dy) * (QD_ROUTE_DIAGONAL - QD_ROUTE_UNIT);
}

static inline void reach(QdRouter *router, const QdRouteEntry *from, QdPoint steps, int64_t price,
                         int heading)
{
    const int32_t index = from->index + steps.y * router->costs->stride + steps.x;
    const int64_t cost = router->nodes[from->index].cost + price;
    QdRouteNode *node = &router->nodes[index];
    if (node->search == router->search && node->cost <= cost)
        return;
    *node = (QdRouteNode){cost, from->index, router->search, (uint8_t)heading};
    const QdPoint cell = {from->x + steps.x, from->y + steps.y};
    push(router, (QdRouteEntry){cost + estimate(router, cell), index, (int16_t)cell.x, (int16_t)cell.y});
}

void qd_router_reach(QdRouter *router, const QdRouteEntry *from, QdPoint steps, int64_t price, int heading)
{
    reach(router, from, steps, price, heading);
}

static inline void expand_neighbours(QdRouter *router, const QdRouteEntry *from)
{
    const uint8_t *here = router->costs->cells + from->index;
    const int32_t *offsets = router->offsets;
    for (int side = 0; side < QD_DIRECTIONS; side++) {
        if (here[offsets[side]] == 0)
            continue;
        const int corner = side + QD_DIRECTIONS;
        reach(router, from, QD_NEIGHBOUR_STEPS[side], here[offsets[side]] * QD_ROUTE_UNIT, side);
        if (here[offsets[(side + 1) % QD_DIRECTIONS]] != 0 && here[offsets[corner]] != 0)
            reach(router, from, QD_NEIGHBOUR_STEPS[corner], here[offsets[corner]] * QD_ROUTE_DIAGONAL,
                  corner);
    }
}

bool qd_router_begin(QdRouter *router, QdPoint start, QdPoint goal)
{
    const QdCosts *costs = router->costs;
    router->is_searching = router->has_arrived = false;
    if (qd_costs_get(costs, start) == 0 || qd_costs_get(costs, goal) == 0 ||
        router->regions[qd_costs_index(costs, start)] != router->regions[qd_costs_index(costs, goal)])
        return false;
    if (++router->search == 0) {
        memset(router->nodes, 0, qd_costs_size(costs) * sizeof *router->nodes);
        router->search = 1;
    }
    const int32_t index = qd_costs_index(costs, start);
    router->goal = goal;
    router->is_searching = true;
    router->best = estimate(router, start);
    router->bucket = router->best >> QD_ROUTE_BUCKET_BITS;
    router->ties.length = router->heap.length = 0;
    for (size_t i = 0; i < QD_ROUTE_BUCKETS; i++)
        router->buckets[i].length = 0;
    router->nodes[index] = (QdRouteNode){0, index, router->search, QD_NEIGHBOURS};
    push(router, (QdRouteEntry){0, index, (int16_t)start.x, (int16_t)start.y});
    return true;
}

bool qd_router_expand(QdRouter *router, size_t cells)
{
    const int32_t goal = qd_costs_index(router->costs, router->goal);
    while (cells > 0 && router->is_searching && !router->has_arrived) {
        const QdRouteEntry entry = pop(router);
        if (router->nodes[entry.index].is_visited)
            continue;
        router->nodes[entry.index].is_visited = true;
        cells--;
        if (entry.index == goal)
            router->has_arrived = true;
        else if (router->jumps != NULL)
            qd_jumps_expand(router, &entry);
        else
            expand_neighbours(router, &entry);
    }
    return router->has_arrived;
}

int64_t qd_router_measure(QdRouter *router, QdPoint start, QdPoint goal)
{
    return qd_router_begin(router, start, goal) && qd_router_expand(router, SIZE_MAX)
               ? router->nodes[qd_costs_index(router->costs, goal)].cost
               : QD_NO_ROUTE;
}

QdSearchMark qd_router_mark(const QdRouter *router, QdPoint cell)
{
    const QdRouteNode *node = &router->nodes[qd_costs_index(router->costs, cell)];
    if (node->search != router->search)
        return QD_UNSEEN;
    return node->is_visited ? QD_VISITED : QD_FRONTIER;
}

QdPoint qd_router_parent(const QdRouter *router, QdPoint cell)
{
    return qd_costs_cell(router->costs, router->nodes[qd_costs_index(router->costs, cell)].parent);
}
