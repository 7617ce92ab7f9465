#include "games/clockwork/index.h"

#include "base/work.h"

// A spatial hash, so that its size follows the number of actors and not the size of the level.

enum {
    SQUARE = 4 * QD_CLOCKWORK_CELL,
    /// Its own step, and a push or a ride.
    SLACK = QD_TOP_SPEED + QD_PIXELS(5),
    /// When no more than this many have a flag, they are simply all looked at.
    FEW = 12,
    FLAGS = 64,
    /// The entries that a tick may look at, and how many more each actor brings. Only a heap of thousands
    /// needs more.
    LOOKS_A_TICK = 200000,
    LOOKS_AN_ACTOR = 150,
};

/// Every move looks for things with a shape, so those are filed a second time, on their own.
typedef enum {
    ALL,
    SHAPED,
    CHAINS
} Chain;

typedef struct {
    QdRect reach;
    uint64_t flags;
    int32_t slot;
} Item;

typedef struct {
    QdPoint square;
    int32_t item, next;
} Link;

struct QdActorIndex {
    Item *items;
    size_t n_items, max_items;
    uint64_t common;           ///< The flags that more than FEW have.
    int32_t rare[FLAGS * FEW]; ///< The items with any other flag.
    size_t n_rare;
    bool is_hashed[CHAINS];
    Link *links;
    size_t n_links, max_links;
    int32_t *heads[CHAINS];
    uint32_t mask;
    int64_t looks_left;
};

void qd_actor_index_free(QdActorIndex *index)
{
    if (index == NULL)
        return;
    g_free(index->items);
    g_free(index->links);
    g_free(index->heads[ALL]);
    g_free(index->heads[SHAPED]);
    g_free(index);
}

static void find_rare(QdActorIndex *index)
{
    int32_t counts[FLAGS] = {0};
    index->common = 0;
    for (size_t i = 0; i < index->n_items; i++) {
        for (uint64_t flags = index->items[i].flags & ~index->common; flags != 0; flags &= flags - 1)
            index->common |= ++counts[__builtin_ctzll(flags)] > FEW ? flags & -flags : 0;
    }
    index->n_rare = 0;
    for (size_t i = 0; i < index->n_items; i++) {
        if ((index->items[i].flags & ~index->common) != 0)
            index->rare[index->n_rare++] = (int32_t)i;
    }
}

void qd_actor_index_build(QdClockworkState *state)
{
    if (state->index == NULL)
        state->index = g_new0(QdActorIndex, 1);
    QdActorIndex *index = state->index;
    if (index->max_items < state->runtime.n_actors) {
        index->max_items = 2 * state->runtime.n_actors;
        index->items = g_renew(Item, index->items, index->max_items);
        index->mask = (1U << g_bit_storage(index->max_items)) - 1;
        for (Chain chain = ALL; chain < CHAINS; chain++)
            index->heads[chain] = g_renew(int32_t, index->heads[chain], index->mask + 1);
    }
    index->n_items = 0;
    index->n_links = 0;
    index->looks_left = LOOKS_A_TICK + LOOKS_AN_ACTOR * (int64_t)state->runtime.n_actors;
    index->is_hashed[ALL] = index->is_hashed[SHAPED] = false;
    QD_FOR_ACTORS(actor, &state->runtime) {
        const QdDefinition *definition = actor->definition;
        const uint64_t flags =
            definition->is_block
                ? 0
                : QD_INDEX_BODY | (qd_actor_shape(state, actor) != QD_SHAPE_NONE ? QD_INDEX_SHAPED : 0);
        if (actor->life == QD_ALIVE && !actor->is_asleep)
            index->items[index->n_items++] =
                (Item){qd_rect_grow(qd_rect_shift(definition->reach, (QdPoint){actor->body.x, actor->body.y}),
                                    SLACK),
                       definition->offered | flags, (int32_t)(actor - state->runtime.actors)};
    }
    find_rare(index);
}

// Neighbouring squares of a row get neighbouring heads, which keeps them in the cache together.
static int32_t *head_of(const QdActorIndex *index, Chain chain, QdPoint square)
{
    return &index->heads[chain][((uint32_t)square.x + (uint32_t)square.y * 1021U) & index->mask];
}

// Only when somebody looks for a common flag.
static void hash_items(QdActorIndex *index, Chain chain)
{
    memset(index->heads[chain], 0xff, (index->mask + 1) * sizeof *index->heads[chain]);
    for (size_t i = index->n_items; i-- > 0;) {
        if (chain == SHAPED && (index->items[i].flags & QD_INDEX_SHAPED) == 0)
            continue;
        const QdRect squares = qd_rect_coarsen(index->items[i].reach, SQUARE);
        qd_work_add((int64_t)qd_rect_area(squares), 6);
        if (index->max_links < index->n_links + qd_rect_area(squares)) {
            index->max_links = 2 * (index->n_links + qd_rect_area(squares));
            index->links = g_renew(Link, index->links, index->max_links + 1);
        }
        QD_FOR_CELLS(square, squares) {
            index->links[index->n_links] = (Link){square, (int32_t)i, *head_of(index, chain, square)};
            *head_of(index, chain, square) = (int32_t)index->n_links++;
        }
    }
    index->is_hashed[chain] = true;
}

typedef struct {
    const QdClockworkState *state;
    const QdActor *self;
    QdRect area;
    uint64_t flags;
    QdActor **found;
    size_t count;
} Query;

static inline bool matches(const Query *query, const Item *item)
{
    const QdRect a = item->reach;
    const QdRect b = query->area;
    return (item->flags & query->flags) != 0 && a.x < b.x + b.width && b.x < a.x + a.width &&
           a.y < b.y + b.height && b.y < a.y + a.height;
}

static void offer(Query *query, const Item *item)
{
    QdActor *actor = &query->state->runtime.actors[item->slot];
    if (actor != query->self && actor->life == QD_ALIVE && query->count < QD_MAX_NEIGHBOURS)
        query->found[query->count++] = actor;
}

static void search_square(Query *query, QdActorIndex *index, Chain chain, QdPoint square)
{
    // In a heap of thousands, looking at a few hundred is enough.
    int32_t patience = 8 * QD_MAX_NEIGHBOURS;
    for (int32_t at = *head_of(index, chain, square);
         at >= 0 && patience-- > 0 && index->looks_left-- > 0 && query->count < QD_MAX_NEIGHBOURS;
         at = index->links[at].next) {
        qd_work_add(1, 6);
        const Item *item = &index->items[index->links[at].item];
        // An item in several squares counts in the one where its meeting with the area begins.
        if (qd_point_equal(index->links[at].square, square) && matches(query, item) &&
            qd_floor_div(MAX(item->reach.x, query->area.x), SQUARE) == square.x &&
            qd_floor_div(MAX(item->reach.y, query->area.y), SQUARE) == square.y)
            offer(query, item);
    }
}

size_t qd_actors_near(const QdClockworkState *state, const QdActor *self, QdRect area, uint64_t flags,
                      QdActor *found[QD_MAX_NEIGHBOURS])
{
    QdActorIndex *index = state->index;
    if (index == NULL)
        return 0;
    Query query = {state, self, area, flags, found};
    if ((flags & index->common) == 0 || index->n_items <= (size_t)4 * FEW) {
        const bool all = (flags & index->common) != 0;
        qd_work_add((int64_t)(all ? index->n_items : index->n_rare), 2);
        for (size_t i = 0; i < (all ? index->n_items : index->n_rare); i++) {
            const Item *item = &index->items[all ? i : (size_t)index->rare[i]];
            if (matches(&query, item))
                offer(&query, item);
        }
        return query.count;
    }
    const Chain chain = flags == QD_INDEX_SHAPED ? SHAPED : ALL;
    if (!index->is_hashed[chain])
        hash_items(index, chain);
    const QdRect squares = qd_rect_coarsen(area, SQUARE);
    QD_FOR_CELLS(square, squares)
        search_square(&query, index, chain, square);
    // Each one that is found costs its finder as much again.
    index->looks_left -= (int64_t)query.count * 2;
    return query.count;
}

bool qd_actor_index_is_spent(const QdActorIndex *index)
{
    return index->looks_left <= 0;
}
