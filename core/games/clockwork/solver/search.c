#include "games/clockwork/solver/search.h"

#include "base/heap.h"
#include "base/work.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/solver/guide.h"

// Go-Explore, made best-first. Places wait in several queues, which take turns. Each queue adds its own price
// for every visit to a place's distance from the aim: a low one keeps trying the hard jump at the frontier,
// and a high one soon turns back to look for the key.

enum {
    /// A tick of a busier level counts as more work.
    DEFAULT_ACTORS = 12,
    MAX_BYTES = 200 << 20,
    STRIDES = 10,
    LONGEST_TICKS = 3000 * QD_CLOCKWORK_TICKS_PER_SECOND,
    QUEUES = 3,
    /// In cells: what a step of rank is worth, and what a lost heart costs.
    RANK_CELLS = 10,
    HEART_CELLS = 8,
    /// The snapshots of one place. Further situations there take the place of old ones.
    MAX_ENTRIES = 24,
};

/// In quarters of a cell.
static const int32_t VISIT_PRICES[QUEUES] = {1, 8, 80};

typedef struct {
    uint64_t key;
    QdClockworkState *state;
    int32_t stride, visits;
} Entry;

typedef struct {
    uint64_t id;
    GArray *entries;
    int32_t rank, hearts_lost;
    int32_t visits[QUEUES];
} Place;

struct QdSearch {
    QdSearchOptions options;
    GHashTable *by_id;
    GPtrArray *places;
    GArray *queues[QUEUES];
    GArray *strides;
    QdCompass *compass;
    QdGuide *guide; ///< Or NULL.
    QdRandom random;
    size_t bytes;
    int64_t rounds;
    int64_t deadline; ///< A reading of qd_work_done().
    QdClockworkState *found;
    int32_t winner;
};

static void free_place(void *data)
{
    Place *place = data;
    for (guint i = 0; i < place->entries->len; i++)
        qd_clockwork_state_free(g_array_index(place->entries, Entry, i).state);
    g_array_unref(place->entries);
    g_free(place);
}

// The nearest hero counts most, but a partner who lags may be needed.
static int32_t distance_of(const QdSearch *search, const QdClockworkState *state, int32_t queue)
{
    int32_t min = QD_FAR_AWAY;
    int32_t max = 0;
    QD_FOR_HEROES(hero, state) {
        const QdSpot spot = qd_hero_spot(state, hero);
        int32_t distance = qd_compass_distance(search->compass, spot);
        if (search->guide != NULL && spot.room == 0)
            distance = qd_guide_distance(search->guide, spot.cell, distance, queue == 1);
        min = MIN(distance, min);
        max = MAX(distance, max);
    }
    return (2 * min + max) / 3;
}

static void enqueue(QdSearch *search, uint32_t index, int32_t queue)
{
    const Place *place = search->places->pdata[index];
    const int64_t cells = distance_of(search, g_array_index(place->entries, Entry, 0).state, queue) -
                          (int64_t)place->rank * RANK_CELLS + (int64_t)place->hearts_lost * HEART_CELLS;
    const int64_t cost = 4 * cells + (int64_t)place->visits[queue] * VISIT_PRICES[queue];
    qd_heap_push(search->queues[queue], (QdHeapItem){(int32_t)CLAMP(cost, INT32_MIN, INT32_MAX), index});
}

static void refill_queues(QdSearch *search)
{
    for (int32_t queue = 0; queue < QUEUES; queue++) {
        g_array_set_size(search->queues[queue], 0);
        for (uint32_t i = 0; i < search->places->len; i++)
            enqueue(search, i, queue);
    }
    qd_work_add(search->places->len, 60);
}

void qd_search_aim(QdSearch *search, const GArray *spots)
{
    qd_compass_aim(search->compass, spots);
    refill_queues(search);
}

// A known situation is replaced by a healthier or quicker way to it, and now and then by any, so that lifts
// and swings are met at other moments.
static bool improves(QdSearch *search, const QdClockworkState *state, const QdClockworkState *known)
{
    const int32_t healthier = qd_hearts_lost(known) - qd_hearts_lost(state);
    const int32_t later = state->runtime.tick - known->runtime.tick;
    return healthier != 0 ? healthier > 0
                          : later < 0 || (later < 600 && qd_random_below(&search->random, 30) == 0);
}

// NULL when the snapshot is not worth keeping. The entry is empty.
static Entry *make_entry(QdSearch *search, Place *place, const QdClockworkState *state, uint64_t key)
{
    Entry *entries = (Entry *)place->entries->data;
    Entry *entry = NULL;
    for (guint i = 0; i < place->entries->len && entry == NULL; i++)
        entry = entries[i].key == key ? &entries[i] : NULL;
    if (entry != NULL && !improves(search, state, entry->state))
        return NULL;
    if (entry == NULL && place->entries->len < MAX_ENTRIES && search->bytes <= MAX_BYTES) {
        search->bytes += sizeof *state + state->runtime.n_actors * sizeof(QdActor);
        g_array_append_val(place->entries, ((Entry){key}));
        return &g_array_index(place->entries, Entry, place->entries->len - 1);
    }
    if (entry == NULL && qd_random_chance(&search->random, 75))
        return NULL;
    if (entry == NULL) {
        entry = &entries[qd_random_below(&search->random, (int32_t)place->entries->len)];
        *entry = (Entry){key, entry->state};
    }
    qd_clockwork_state_free(entry->state);
    return entry;
}

// Returns whether it kept the snapshot. `id` gets its place.
static bool file(QdSearch *search, const QdClockworkState *state, int32_t stride, uint64_t *id)
{
    const bool is_guided = search->guide != NULL && qd_room_index(state) == 0;
    const bool has_new_errands =
        is_guided && qd_guide_note(search->guide, state, qd_hero_spot(state, qd_lead_hero(state)).cell);
    const QdSituation situation = qd_situation_of(
        state, search->options.rank != NULL ? search->options.rank(state, search->options.data) : 0);
    if (has_new_errands)
        refill_queues(search);
    *id = situation.place;
    Place *place = g_hash_table_lookup(search->by_id, id);
    const bool is_new = place == NULL;
    // Once memory is short, only new places are still taken in, up to as much again.
    if (is_new && search->bytes > 2 * (size_t)MAX_BYTES)
        return false;
    if (is_new) {
        place = g_memdup2(&(Place){*id, g_array_new(FALSE, FALSE, sizeof(Entry)), situation.rank, INT16_MAX},
                          sizeof *place);
        g_hash_table_insert(search->by_id, &place->id, place);
        g_ptr_array_add(search->places, place);
        search->bytes += sizeof *state + state->runtime.n_actors * sizeof(QdActor);
        g_array_append_val(place->entries, ((Entry){situation.key}));
    }
    Entry *entry = is_new ? (Entry *)place->entries->data : make_entry(search, place, state, situation.key);
    if (entry == NULL)
        return false;
    entry->state = qd_clockwork_state_copy(state);
    entry->stride = stride;
    place->hearts_lost = MIN(place->hearts_lost, qd_hearts_lost(state));
    for (int32_t queue = 0; is_new && queue < QUEUES; queue++)
        enqueue(search, search->places->len - 1, queue);
    return true;
}

static int32_t wear_of(const Entry *entry)
{
    return entry->visits + 2 * qd_hearts_lost(entry->state);
}

static Entry *choose(QdSearch *search, uint64_t *id)
{
    const int32_t queue = (int32_t)(search->rounds++ % QUEUES);
    const uint32_t index = qd_heap_pop(search->queues[queue]).value;
    Place *place = search->places->pdata[index];
    place->visits[queue]++;
    enqueue(search, index, queue);
    *id = place->id;
    Entry *entries = (Entry *)place->entries->data;
    int32_t best = qd_random_below(&search->random, (int32_t)place->entries->len);
    for (int i = 0; i < 2; i++) {
        const int32_t other = qd_random_below(&search->random, (int32_t)place->entries->len);
        best = wear_of(&entries[other]) < wear_of(&entries[best]) ? other : best;
    }
    entries[best].visits++;
    return &entries[best];
}

// Mostly one hero moves while the others stand, as people do at a puzzle.
static QdStride next_stride(QdRandom *random, const QdClockworkState *state, int32_t mover, int32_t before)
{
    uint32_t keys = 0;
    for (int32_t seat = 1; seat <= state->layout->n_heroes; seat++)
        keys |= mover == 0 || mover == seat ? qd_random_keys(random, state, seat) : 0;
    const bool aims_a_dash = (keys & ~state->held & 0x01010101U << QD_KEY_DASH) != 0;
    return (QdStride){before, keys, (aims_a_dash ? 6 : 3) + qd_random_below(random, keys == 0 ? 40 : 10)};
}

static bool is_found(const QdSearch *search, const QdClockworkState *state)
{
    return search->options.is_found != NULL ? search->options.is_found(state, search->options.data)
                                            : state->has_won;
}

// Returns whether it found what it looks for, and then cuts the stride short there.
static bool play(QdSearch *search, QdClockworkState *state, QdStride *stride)
{
    for (int32_t tick = 0; tick < stride->ticks; tick++) {
        qd_clockwork_hold(state, stride->keys);
        if (search->options.watch != NULL)
            search->options.watch(state, search->options.data);
        const bool has_found = is_found(search, state);
        if (has_found || state->has_won || state->has_lost || qd_search_is_over_budget(search)) {
            stride->ticks = tick + 1;
            return has_found;
        }
    }
    return false;
}

static int32_t count_awake(const QdRuntime *runtime)
{
    int32_t count = 0;
    QD_FOR_ACTORS(actor, runtime)
        count += actor->is_asleep ? 1 : 4;
    return count / 4;
}

static void note_link(const QdSearch *search, uint64_t from, uint64_t to)
{
    if (search->options.link != NULL && from != to)
        search->options.link(from, to, search->options.data);
}

int64_t qd_search_explore(QdSearch *search)
{
    if (search->places->len == 0)
        return INT32_MAX;
    uint64_t place = 0;
    const Entry *start = choose(search, &place);
    g_autoptr(QdClockworkState) state = qd_clockwork_state_copy(start->state);
    const int32_t first_tick = state->runtime.tick;
    const int32_t heroes = state->layout->n_heroes;
    int32_t mover = qd_random_below(&search->random, heroes + 1);
    int32_t last = start->stride;
    guint kept = search->strides->len;
    for (int i = 0; i < STRIDES; i++) {
        mover = heroes > 1 && qd_random_chance(&search->random, 10)
                    ? qd_random_below(&search->random, heroes + 1)
                    : mover;
        QdStride stride = next_stride(&search->random, state, mover, last);
        const bool has_found = play(search, state, &stride);
        last = (int32_t)g_array_append_val(search->strides, stride)->len - 1;
        if (has_found && (search->found == NULL || state->runtime.tick < search->found->runtime.tick)) {
            g_clear_pointer(&search->found, qd_clockwork_state_free);
            search->found = qd_clockwork_state_copy(state);
            search->winner = last;
            kept = search->strides->len;
        }
        const uint64_t from = place;
        if (state->has_won || qd_has_come_to_grief(state))
            place = QD_WAY_OUT;
        else if (!has_found && state->runtime.tick <= LONGEST_TICKS && file(search, state, last, &place))
            kept = search->strides->len;
        note_link(search, from, place);
        if (has_found || place == QD_WAY_OUT || qd_search_is_over_budget(search))
            break;
    }
    g_array_set_size(search->strides, kept);
    return (int64_t)(state->runtime.tick - first_tick) * MAX(count_awake(&state->runtime), DEFAULT_ACTORS) /
           DEFAULT_ACTORS;
}

void qd_search_limit_work(QdSearch *search, int64_t max)
{
    search->deadline = qd_work_done() + max;
}

bool qd_search_is_over_budget(const QdSearch *search)
{
    return qd_work_done() >= search->deadline;
}

const QdClockworkState *qd_search_found(const QdSearch *search)
{
    return search->found;
}

void qd_search_append_way(const QdSearch *search, QdTrack *track)
{
    qd_track_append_strides(track, search->strides, search->winner);
}

size_t qd_search_count_places(const QdSearch *search)
{
    return search->places->len;
}

const QdClockworkState *qd_search_place(const QdSearch *search, size_t index, uint64_t *place)
{
    const Place *own = search->places->pdata[index];
    *place = own->id;
    for (guint i = 0; i < own->entries->len; i++) {
        const QdClockworkState *state = g_array_index(own->entries, Entry, i).state;
        if (qd_lead_hero(state)->is_grounded)
            return state;
    }
    return NULL;
}

QdSearch *qd_search_new(const QdClockworkState *start, QdCompass *compass, const QdSearchOptions *options)
{
    QdSearch *search = g_new(QdSearch, 1);
    *search =
        (QdSearch){*options,
                   g_hash_table_new(g_int64_hash, g_int64_equal),
                   g_ptr_array_new_with_free_func(free_place),
                   {qd_heap_new(), qd_heap_new(), qd_heap_new()},
                   g_array_new(FALSE, FALSE, sizeof(QdStride)),
                   compass,
                   !options->is_unguided && qd_room_index(start) == 0 ? qd_guide_new(start, compass) : NULL,
                   .random = qd_random_new(options->seed, QD_STREAM_FIRST_BOT),
                   .deadline = INT64_MAX,
                   .winner = -1};
    if (qd_lead_hero(start) != NULL)
        file(search, start, -1, &(uint64_t){0});
    return search;
}

void qd_search_free(QdSearch *search)
{
    g_hash_table_unref(search->by_id);
    g_ptr_array_unref(search->places);
    for (int32_t queue = 0; queue < QUEUES; queue++)
        g_array_unref(search->queues[queue]);
    g_array_unref(search->strides);
    g_clear_pointer(&search->guide, qd_guide_free);
    g_clear_pointer(&search->found, qd_clockwork_state_free);
    g_free(search);
}
