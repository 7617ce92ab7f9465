#include "path/field.h"

#include "base/checksum.h"
#include "base/work.h"

#include <string.h>

// Dijkstra's search with a ring of buckets, each as wide as the cheapest step. No cell can improve another of
// its own bucket, so they need no order.

enum {
    BUCKETS = 16,
    STAY = QD_NEIGHBOURS,
    SETTLED = 0x80,
};
G_STATIC_ASSERT(QD_DEAREST_STEP + 2 < BUCKETS);

typedef struct {
    uint32_t *distances;
    uint8_t *steps;
    int32_t first, last; ///< The indices that may have been written, which are all that need clearing.
} Chart;

struct QdField {
    QdCosts shape; ///< With no cells.
    Chart ready, draft;
    GArray *buckets[BUCKETS];
    uint32_t bucket, reach;
    size_t queued;
    bool is_working;
};

static Chart chart_new(size_t size)
{
    return (Chart){memset(g_new(uint32_t, size), 0xff, size * sizeof(uint32_t)), g_malloc0(size), INT32_MAX,
                   -1};
}

static Chart chart_copy(const Chart *chart, size_t size)
{
    return (Chart){g_memdup2(chart->distances, size * sizeof(uint32_t)), g_memdup2(chart->steps, size),
                   chart->first, chart->last};
}

QdField *qd_field_new(const QdCosts *costs)
{
    QdField *field = g_new(QdField, 1);
    *field = (QdField){
        {costs->bounds, costs->stride}, chart_new(qd_costs_size(costs)), chart_new(qd_costs_size(costs))};
    for (size_t i = 0; i < BUCKETS; i++)
        field->buckets[i] = g_array_new(FALSE, FALSE, sizeof(int32_t));
    return field;
}

QdField *qd_field_copy(const QdField *field)
{
    QdField *copy = g_memdup2(field, sizeof *field);
    copy->ready = chart_copy(&field->ready, qd_costs_size(&field->shape));
    copy->draft = chart_copy(&field->draft, qd_costs_size(&field->shape));
    for (size_t i = 0; i < BUCKETS; i++)
        copy->buckets[i] = g_array_copy(field->buckets[i]);
    return copy;
}

void qd_field_free(QdField *field)
{
    g_free(field->ready.distances);
    g_free(field->ready.steps);
    g_free(field->draft.distances);
    g_free(field->draft.steps);
    for (size_t i = 0; i < BUCKETS; i++)
        g_array_unref(field->buckets[i]);
    g_free(field);
}

static uint64_t chart_checksum(const Chart *chart, uint64_t hash)
{
    for (int32_t i = chart->first; i <= chart->last; i++)
        hash = qd_hash_add(hash, (int64_t)chart->distances[i] << 8 | chart->steps[i]);
    return QD_HASH(hash, chart->first, chart->last);
}

uint64_t qd_field_checksum(const QdField *field, uint64_t hash)
{
    hash = qd_hash_add(chart_checksum(&field->ready, hash), field->is_working);
    // Otherwise the draft is an old field, which the next search clears.
    if (!field->is_working)
        return hash;
    for (size_t i = 0; i < BUCKETS; i++) {
        const GArray *bucket = field->buckets[i];
        hash = qd_hash_add(hash, bucket->len);
        for (guint n = 0; n < bucket->len; n++)
            hash = qd_hash_add(hash, g_array_index(bucket, int32_t, n));
    }
    return QD_HASH(chart_checksum(&field->draft, hash), field->bucket, field->reach, (int64_t)field->queued);
}

void qd_field_begin(QdField *field, uint32_t reach)
{
    Chart *draft = &field->draft;
    if (draft->last >= draft->first) {
        const size_t count = (size_t)(draft->last - draft->first) + 1;
        qd_work_add((int64_t)count / 2, 1);
        memset(draft->distances + draft->first, 0xff, count * sizeof(uint32_t));
        memset(draft->steps + draft->first, 0, count);
    }
    draft->first = INT32_MAX;
    draft->last = -1;
    for (size_t i = 0; i < BUCKETS; i++)
        g_array_set_size(field->buckets[i], 0);
    field->bucket = 0;
    field->queued = 0;
    field->reach = MIN(reach, QD_UNREACHED - BUCKETS * QD_FIELD_STRAIGHT);
    field->is_working = true;
}

static inline void offer(QdField *field, int32_t index, uint32_t distance, int step)
{
    Chart *draft = &field->draft;
    if (distance >= draft->distances[index] || distance > field->reach)
        return;
    draft->distances[index] = distance;
    draft->steps[index] = (uint8_t)step;
    draft->first = MIN(draft->first, index);
    draft->last = MAX(draft->last, index);
    g_array_append_val(field->buckets[distance / QD_FIELD_STRAIGHT % BUCKETS], index);
    field->queued++;
}

void qd_field_add_goal(QdField *field, QdPoint cell)
{
    offer(field, qd_costs_index(&field->shape, cell), 0, STAY);
}

static inline bool is_walkable(uint8_t cost)
{
    return cost != 0 && cost <= QD_DEAREST_WALK;
}

// The search runs backwards, so each neighbour pays for stepping into this cell.
static void settle(QdField *field, const QdCosts *costs, int32_t index)
{
    const uint8_t *here = costs->cells + index;
    const uint32_t distance = field->draft.distances[index];
    const uint32_t cost = MAX(*here, 1);
    for (int side = 0; side < QD_DIRECTIONS; side++) {
        const int32_t beside = qd_costs_offset(costs, side);
        const int32_t corner = qd_costs_offset(costs, side + QD_DIRECTIONS);
        const int back = (side + 2) % QD_DIRECTIONS;
        if (here[beside] != 0)
            offer(field, index + beside, distance + cost * QD_FIELD_STRAIGHT, back);
        if (is_walkable(*here) && is_walkable(here[beside]) && is_walkable(here[corner - beside]) &&
            here[corner] != 0)
            offer(field, index + corner, distance + cost * QD_FIELD_DIAGONAL, back + QD_DIRECTIONS);
    }
}

void qd_field_work(QdField *field, const QdCosts *costs, size_t budget)
{
    while (field->queued > 0 && budget > 0) {
        GArray *bucket = field->buckets[field->bucket % BUCKETS];
        if (bucket->len == 0) {
            field->bucket++;
            continue;
        }
        const int32_t index = g_array_index(bucket, int32_t, bucket->len - 1);
        g_array_set_size(bucket, bucket->len - 1);
        field->queued--;
        if ((field->draft.steps[index] & SETTLED) == 0) {
            field->draft.steps[index] |= SETTLED;
            settle(field, costs, index);
            qd_work_add(1, 50);
            budget--;
        }
    }
    if (field->is_working && field->queued == 0) {
        const Chart old = field->ready;
        field->ready = field->draft;
        field->draft = old;
        field->is_working = false;
    }
}

bool qd_field_is_working(const QdField *field)
{
    return field->is_working;
}

uint32_t qd_field_distance(const QdField *field, QdPoint cell)
{
    return field->ready.distances[qd_costs_index(&field->shape, cell)];
}

QdPoint qd_field_next(const QdField *field, QdPoint cell)
{
    const int step = field->ready.steps[qd_costs_index(&field->shape, cell)];
    return step < SETTLED || step == (SETTLED | STAY)
               ? cell
               : qd_point_add(cell, QD_NEIGHBOUR_STEPS[step & ~SETTLED]);
}

void qd_field_fetch(const QdField *field, QdPoint cell)
{
    __builtin_prefetch(&field->ready.distances[qd_costs_index(&field->shape, cell)]);
    for (int32_t y = MAX(cell.y - 3, 0); y <= MIN(cell.y + 3, field->shape.bounds.height); y++)
        __builtin_prefetch(&field->ready.steps[qd_costs_index(&field->shape, (QdPoint){cell.x, y})]);
}
