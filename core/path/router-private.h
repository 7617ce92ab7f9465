#pragma once

#include "path/router.h"

#define QD_ROUTE_DIAGONAL INT64_C(97184015999)

typedef struct {
    int64_t cost;
    int32_t parent;
    uint16_t search; ///< The node means nothing unless this is the current search.
    uint8_t heading; ///< The neighbour by which it was reached; QD_NEIGHBOURS at the start.
    bool is_visited;
} QdRouteNode;

typedef struct {
    int64_t total;
    int32_t index;
    int16_t x, y;
} QdRouteEntry;

enum {
    /// A bucket holds totals within a sixteenth of a step, and the ring must span the dearest step.
    QD_ROUTE_BUCKET_BITS = 32,
    QD_ROUTE_BUCKETS = 256,
};

typedef struct {
    QdRouteEntry *entries;
    size_t length, capacity;
} QdRouteList;

struct QdRouter {
    const QdCosts *costs;
    int32_t offsets[QD_NEIGHBOURS];
    uint32_t *regions;
    QdRouteNode *nodes;
    uint16_t search;
    QdPoint goal;
    bool is_searching, has_arrived;

    /// The frontier is in three parts, so that little of it is ever sorted: a stack of those as good as the
    /// cell being expanded, a heap of the next best, and in plain A* a ring of unsorted buckets for the rest.
    QdRouteList ties, heap, buckets[QD_ROUTE_BUCKETS];
    int64_t bucket; ///< The one that the heap holds.
    int64_t best;

    /// For jump point search, by cell and direction: how far the next jump point is or, when 0 or negative,
    /// how many free cells lie before a dead end.
    int16_t (*jumps)[QD_DIRECTIONS];
};

/// Offers a cell, `steps` away from the one being expanded.
void qd_router_reach(QdRouter *router, const QdRouteEntry *from, QdPoint steps, int64_t price, int heading);

void qd_jumps_prepare(QdRouter *router);
void qd_jumps_expand(QdRouter *router, const QdRouteEntry *from);
