#include "path/astar.h"

#include "base/work.h"

#include <string.h>

typedef struct {
    int32_t cost;
    struct {
        int16_t x, y;
    } back;          ///< The offset to the cell that led here; none at the start.
    uint16_t search; ///< The node means nothing unless this is the current search.
    bool expanded;
} Node;

typedef struct {
    int32_t total, remaining;
    QdPoint cell;
} Candidate;

struct QdPathfinder {
    QdRect bounds;
    uint16_t search;
    Node *nodes;
    Candidate *heap;
    size_t length, capacity;
};

QdPathfinder *qd_pathfinder_new(QdRect bounds)
{
    QdPathfinder *finder = g_new0(QdPathfinder, 1);
    finder->bounds = bounds;
    finder->nodes = g_new0(Node, qd_rect_area(bounds));
    return finder;
}

void qd_pathfinder_free(QdPathfinder *finder)
{
    g_free(finder->nodes);
    g_free(finder->heap);
    g_free(finder);
}

static Node *node_at(const QdPathfinder *finder, QdPoint cell)
{
    return &finder->nodes[qd_rect_index(finder->bounds, cell)];
}

// Ties go to the candidate nearer the goal, which saves expanding every equally good path.
static bool comes_first(const Candidate *a, const Candidate *b)
{
    return a->total != b->total ? a->total < b->total : a->remaining < b->remaining;
}

static void push(QdPathfinder *finder, Candidate candidate)
{
    if (finder->length == finder->capacity) {
        finder->capacity = finder->capacity * 2 + 64;
        finder->heap = g_renew(Candidate, finder->heap, finder->capacity);
    }
    size_t at = finder->length++;
    for (; at > 0 && comes_first(&candidate, &finder->heap[(at - 1) / 2]); at = (at - 1) / 2)
        finder->heap[at] = finder->heap[(at - 1) / 2];
    finder->heap[at] = candidate;
}

static Candidate pop(QdPathfinder *finder)
{
    Candidate *heap = finder->heap;
    const Candidate best = heap[0];
    const Candidate last = heap[--finder->length];
    size_t at = 0;
    for (size_t child = 1; child < finder->length; at = child, child = 2 * at + 1) {
        child += child + 1 < finder->length && comes_first(&heap[child + 1], &heap[child]);
        if (!comes_first(&heap[child], &last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static void reach(QdPathfinder *finder, const QdPathQuery *query, QdPoint cell, int32_t cost, QdPoint from)
{
    Node *node = node_at(finder, cell);
    if (node->search == finder->search && node->cost <= cost)
        return;
    *node = (Node){.cost = cost,
                   .search = finder->search,
                   .back = {(int16_t)(from.x - cell.x), (int16_t)(from.y - cell.y)}};
    const int32_t remaining = query->estimate != NULL ? query->estimate(cell, query->data) : 0;
    push(finder, (Candidate){cost + remaining, remaining, cell});
}

static void expand(QdPathfinder *finder, const QdPathQuery *query, QdPoint cell, int32_t cost)
{
    for (size_t step = 0; step < (query->diagonals ? QD_NEIGHBOURS : QD_DIRECTIONS); step++) {
        const QdPoint next = query->landing != NULL && step < QD_DIRECTIONS
                                 ? query->landing(cell, (QdDirection)step, query->data)
                                 : qd_point_add(cell, QD_NEIGHBOUR_STEPS[step]);
        if (!qd_rect_contains(finder->bounds, next))
            continue;
        const Node *node = node_at(finder, next);
        if (node->search == finder->search && node->expanded)
            continue;
        const int32_t price = query->step_cost(cell, next, cost, query->data);
        if (price != QD_BLOCKED)
            reach(finder, query, next, cost + price, cell);
    }
}

bool qd_pathfinder_search(QdPathfinder *finder, const QdPathQuery *query, QdPoint *end)
{
    g_assert(qd_rect_contains(finder->bounds, query->start));
    if (++finder->search == 0) {
        memset(finder->nodes, 0, qd_rect_area(finder->bounds) * sizeof(Node));
        finder->search = 1;
    }
    finder->length = 0;
    reach(finder, query, query->start, 0, query->start);
    *end = query->start;
    int32_t nearest = INT32_MAX;
    for (int32_t expanded = 0; finder->length > 0 && (query->budget == 0 || expanded < query->budget);) {
        const Candidate best = pop(finder);
        Node *node = node_at(finder, best.cell);
        if (node->expanded)
            continue;
        node->expanded = true;
        expanded++;
        qd_work_add(1, 70);
        if (query->is_goal(best.cell, node->cost, query->data)) {
            *end = best.cell;
            return true;
        }
        if (best.remaining < nearest) {
            nearest = best.remaining;
            *end = best.cell;
        }
        expand(finder, query, best.cell, node->cost);
    }
    return false;
}

int32_t qd_pathfinder_cost(const QdPathfinder *finder, QdPoint cell)
{
    return node_at(finder, cell)->cost;
}

static QdPoint came_from(const QdPathfinder *finder, QdPoint cell)
{
    return (QdPoint){cell.x + node_at(finder, cell)->back.x, cell.y + node_at(finder, cell)->back.y};
}

void qd_pathfinder_trace(const QdPathfinder *finder, QdPoint cell, GArray *path)
{
    guint length = 1;
    for (QdPoint at = cell; !qd_point_equal(came_from(finder, at), at); at = came_from(finder, at))
        length++;
    g_array_set_size(path, length);
    for (; length-- > 0; cell = came_from(finder, cell))
        g_array_index(path, QdPoint, length) = cell;
}
