#include "path/router-private.h"

// Jump point search (Harabor and Grastien) without corner cutting. Of all equally short paths it follows only
// the one that takes its diagonals first, so it need stop only where a wall's end forces a turn. Straight
// jumps are looked up in a table, and diagonal ones walked.

// Whether a walker heading straight into `index` has just passed the end of a wall on that side.
static bool is_forced(const QdRouter *router, int32_t index, int heading, int side)
{
    const uint8_t *beside = router->costs->cells + index + router->offsets[side % QD_DIRECTIONS];
    return *beside != 0 && beside[-router->offsets[heading]] == 0;
}

void qd_jumps_prepare(QdRouter *router)
{
    const int32_t size = (int32_t)qd_costs_size(router->costs);
    const uint8_t *cells = router->costs->cells;
    router->jumps = g_malloc0_n((size_t)size, sizeof *router->jumps);
    for (int heading = 0; heading < QD_DIRECTIONS; heading++) {
        const int32_t offset = router->offsets[heading];
        for (int32_t i = 0; i < size; i++) {
            const int32_t index = offset < 0 ? i : size - 1 - i;
            const int32_t next = index + offset;
            if (cells[index] == 0 || cells[next] == 0)
                continue;
            const int further = router->jumps[next][heading];
            const bool turns = is_forced(router, next, heading, heading + 1) ||
                               is_forced(router, next, heading, heading + 3);
            router->jumps[index][heading] = (int16_t)(turns ? 1 : further + (further > 0 ? 1 : -1));
        }
    }
}

// How far a straight jump goes, to a jump point or to the goal; 0 when it finds neither.
static inline int32_t straight_jump(const QdRouter *router, int32_t index, QdPoint cell, int heading)
{
    const int32_t jump = router->jumps[index][heading];
    const QdPoint step = QD_NEIGHBOUR_STEPS[heading];
    const QdPoint to_goal = qd_point_sub(router->goal, cell);
    const int32_t along = to_goal.x * step.x + to_goal.y * step.y;
    if (to_goal.x * step.y == to_goal.y * step.x && along > 0 && along <= ABS(jump))
        return along;
    return MAX(jump, 0);
}

static void jump_straight(QdRouter *router, const QdRouteEntry *from, int heading)
{
    const int32_t length = straight_jump(router, from->index, (QdPoint){from->x, from->y}, heading);
    const QdPoint step = QD_NEIGHBOUR_STEPS[heading];
    if (length > 0)
        qd_router_reach(router, from, (QdPoint){step.x * length, step.y * length}, length * QD_ROUTE_UNIT,
                        heading);
}

// The cells of a diagonal are never queued: the straight jumps from each are offered at once.
static void jump_diagonally(QdRouter *router, const QdRouteEntry *from, int first)
{
    const int sides[] = {first, (first + 1) % QD_DIRECTIONS};
    const int heading = first + QD_DIRECTIONS;
    const uint8_t *cells = router->costs->cells;
    const int32_t *offsets = router->offsets;
    QdPoint steps = {0, 0};
    int64_t price = 0;
    for (int32_t index = from->index; cells[index + offsets[sides[0]]] != 0 &&
                                      cells[index + offsets[sides[1]]] != 0 &&
                                      cells[index + offsets[heading]] != 0;) {
        index += offsets[heading];
        steps = qd_point_add(steps, QD_NEIGHBOUR_STEPS[heading]);
        price += QD_ROUTE_DIAGONAL;
        const QdPoint cell = {from->x + steps.x, from->y + steps.y};
        if (qd_point_equal(cell, router->goal))
            qd_router_reach(router, from, steps, price, heading);
        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
            const int32_t length = straight_jump(router, index, cell, sides[i]);
            const QdPoint step = QD_NEIGHBOUR_STEPS[sides[i]];
            if (length > 0)
                qd_router_reach(router, from, (QdPoint){steps.x + step.x * length, steps.y + step.y * length},
                                price + length * QD_ROUTE_UNIT, sides[i]);
        }
    }
}

void qd_jumps_expand(QdRouter *router, const QdRouteEntry *from)
{
    const int heading = router->nodes[from->index].heading;
    if (heading == QD_NEIGHBOURS) {
        for (int side = 0; side < QD_DIRECTIONS; side++) {
            jump_straight(router, from, side);
            jump_diagonally(router, from, side);
        }
        return;
    }
    const int right = (heading + 1) % QD_DIRECTIONS;
    const int left = (heading + 3) % QD_DIRECTIONS;
    jump_straight(router, from, heading);
    if (is_forced(router, from->index, heading, right)) {
        jump_straight(router, from, right);
        jump_diagonally(router, from, heading);
    }
    if (is_forced(router, from->index, heading, left)) {
        jump_straight(router, from, left);
        jump_diagonally(router, from, left);
    }
}
