#include "games/clockwork/solver/traps.h"

#include "base/checksum.h"
#include "base/work.h"
#include "games/clockwork/heroes.h"

// A place is free if some run has led from it to a win or a death. That is spread backwards along the links
// that a search has seen. Each other place gets a search of its own, which soon links it to a free one; or
// else runs out of new ground, and has then found a trap.

enum {
    /// A trap is believed after this many ticks with no new place, and as many again as it took to get there.
    QUIET_TICKS = 150000,
    MAX_TICKS_A_PLACE = 1000000,
    /// Traps nearer to each other than this many cells count as one.
    SAME_TRAP = 12,
};

typedef struct Node {
    uint64_t id;
    GSList *sources; ///< The nodes that lead here, until it is free.
    bool is_free, is_tried;
} Node;

struct QdTrapFinder {
    GHashTable *nodes;
    GHashTable *links; ///< Hashes of the pairs that are known.
};

static void free_node(void *node)
{
    g_slist_free(((Node *)node)->sources);
    g_free(node);
}

static Node *node_of(QdTrapFinder *finder, uint64_t id)
{
    Node *node = g_hash_table_lookup(finder->nodes, &id);
    if (node == NULL) {
        node = g_memdup2(&(Node){id, .is_free = id == QD_WAY_OUT}, sizeof *node);
        g_hash_table_insert(finder->nodes, &node->id, node);
    }
    return node;
}

QdTrapFinder *qd_trap_finder_new(void)
{
    const QdTrapFinder finder = {g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_node),
                                 g_hash_table_new(NULL, NULL)};
    return g_memdup2(&finder, sizeof finder);
}

void qd_trap_finder_free(QdTrapFinder *finder)
{
    g_hash_table_unref(finder->nodes);
    g_hash_table_unref(finder->links);
    g_free(finder);
}

static void set_free(Node *first)
{
    for (GSList *due = g_slist_prepend(NULL, first); due != NULL;) {
        Node *node = due->data;
        due = g_slist_concat(g_steal_pointer(&node->sources), g_slist_delete_link(due, due));
        node->is_free = true;
    }
}

void qd_trap_finder_link(QdTrapFinder *finder, uint64_t from, uint64_t to)
{
    Node *source = node_of(finder, from);
    Node *target = source->is_free ? source : node_of(finder, to);
    if (target->is_free)
        set_free(source);
    else if (g_hash_table_add(finder->links, GSIZE_TO_POINTER((gsize)qd_hash_add(from, (int64_t)to))))
        target->sources = g_slist_prepend(target->sources, source);
}

static void hear_link(uint64_t from, uint64_t to, void *finder)
{
    qd_trap_finder_link(finder, from, to);
}

static bool is_trap(QdTrapFinder *finder, const Node *node, const QdClockworkState *state, QdCompass *compass,
                    int64_t *ticks_left, int64_t deadline)
{
    g_autoptr(QdSearch) search = qd_search_new(
        state, compass, &(QdSearchOptions){node->id, .link = hear_link, .data = finder, .is_unguided = true});
    qd_search_limit_work(search, deadline - qd_work_done());
    int64_t spent = 0;
    int64_t last_news = 0;
    while (!node->is_free && spent < MIN(*ticks_left, MAX_TICKS_A_PLACE) &&
           spent < 2 * last_news + QUIET_TICKS && !qd_search_is_over_budget(search)) {
        const size_t known = qd_search_count_places(search);
        spent += qd_search_explore(search);
        last_news = qd_search_count_places(search) > known ? spent : last_news;
    }
    *ticks_left -= spent;
    for (size_t i = 0; i < qd_search_count_places(search) && !node->is_free; i++) {
        uint64_t id = 0;
        qd_search_place(search, i, &id);
        node_of(finder, id)->is_tried = true;
    }
    return !node->is_free && spent >= 2 * last_news + QUIET_TICKS;
}

static bool is_near_any(const GArray *spots, QdSpot spot)
{
    for (guint i = 0; i < spots->len; i++) {
        const QdSpot *other = &g_array_index(spots, QdSpot, i);
        if (other->room == spot.room && qd_point_distance(other->cell, spot.cell) < SAME_TRAP)
            return true;
    }
    return false;
}

GArray *qd_trap_finder_run(QdTrapFinder *finder, const QdSearch *search, QdCompass *compass, int64_t ticks,
                           int64_t deadline)
{
    GArray *traps = g_array_new(FALSE, FALSE, sizeof(QdSpot));
    for (size_t i = 0; i < qd_search_count_places(search) && ticks > 0 && qd_work_done() < deadline; i++) {
        uint64_t id = 0;
        const QdClockworkState *state = qd_search_place(search, i, &id);
        const Node *node = node_of(finder, id);
        if (state == NULL || node->is_free || node->is_tried)
            continue;
        const QdSpot spot = qd_hero_spot(state, qd_lead_hero(state));
        if (!is_near_any(traps, spot) && is_trap(finder, node, state, compass, &ticks, deadline))
            g_array_append_val(traps, spot);
    }
    return traps;
}
