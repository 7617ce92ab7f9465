#pragma once

#include "path/costs.h"

/// Exact shortest paths on one unchanging grid, with steps of 1 and of the square root of 2. It knows the
/// connected regions, so a query with no path searches nothing. Unlike QdPathfinder it has no callbacks, and
/// is several times as fast.
typedef struct QdRouter QdRouter;

/// Lengths are in these units.
#define QD_ROUTE_UNIT (INT64_C(1) << 36)

enum {
    QD_NO_ROUTE = -1
};

typedef enum {
    QD_ROUTE_FASTEST, ///< Jump point search when every free cell costs the same, and otherwise A*.
    QD_ROUTE_A_STAR,
} QdRouteMethod;

/// The costs must outlive it.
QdRouter *qd_router_new(const QdCosts *costs, QdRouteMethod method);
void qd_router_free(QdRouter *router);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdRouter, qd_router_free)

/// The least cost, or QD_NO_ROUTE. The ends may be anywhere.
int64_t qd_router_measure(QdRouter *router, QdPoint start, QdPoint goal);

/// The same search in slow motion. `begin` is false when there is no path; `expand` is true once it is found.
bool qd_router_begin(QdRouter *router, QdPoint start, QdPoint goal);
bool qd_router_expand(QdRouter *router, size_t cells);

typedef enum {
    QD_UNSEEN,
    QD_FRONTIER,
    QD_VISITED,
} QdSearchMark;

QdSearchMark qd_router_mark(const QdRouter *router, QdPoint cell);

/// The cell before a visited one on its path. The start gives itself.
QdPoint qd_router_parent(const QdRouter *router, QdPoint cell);
