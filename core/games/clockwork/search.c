#include "games/clockwork/search.h"

#include "base/work.h"
#include "games/clockwork/guide.h"
#include "games/clockwork/keys.h"
#include "games/clockwork/setup.h"
#include "games/clockwork/step.h"
#include "path/field.h"

enum {
    /// A tick of a busier level counts as more work.
    DEFAULT_ACTORS = 12,
    MAX_BYTES = 300 << 20,
    PLACE = QD_CLOCKWORK_CELL,
    STRIDES = 10,
    TOURNAMENT = 6,
};

/// Some ticks with the same keys held, after those of `before`.
typedef struct {
    int32_t before;
    uint8_t keys, ticks;
} Stride;

typedef struct {
    uint64_t key;
    QdClockworkState *state;
    int32_t stride;
    int32_t visits, rank;
    QdPoint cell;
} Entry;

struct QdSearch {
    GHashTable *by_key;
    GPtrArray *entries;
    GArray *strides;
    QdCosts costs;
    QdField *to_goals;
    QdGuide *guide; ///< Or NULL.
    QdRandom random;
    size_t bytes;
    int64_t deadline; ///< A reading of qd_work_done().
    int32_t winner, best_time;
    void (*watch)(const QdClockworkState *state, void *data);
    void *data;
};

static void free_entry(void *entry)
{
    qd_clockwork_state_free(((Entry *)entry)->state);
    g_free(entry);
}

// As the crow flies round the walls. It only steers the search.
void qd_search_aim(QdSearch *search, const GArray *goals)
{
    qd_field_begin(search->to_goals, QD_UNREACHED);
    for (guint i = 0; i < goals->len; i++)
        qd_field_add_goal(search->to_goals, g_array_index(goals, QdPoint, i));
    qd_field_work(search->to_goals, &search->costs, SIZE_MAX);
}

// What makes two moments different: where he is and how he moves, what he is on or holds, and what lasting
// things have changed. Gears, hearts and whatever is on the move are left out, or no two would ever be alike.
static uint64_t key_of(const QdClockworkState *state, const QdActor *hero)
{
    const QdPoint feet = qd_actor_feet(hero);
    const int64_t parts[] = {feet.x / (hero->is_grounded ? PLACE / 2 : PLACE),
                             feet.y / PLACE,
                             hero->velocity.x / QD_PIXELS(1.4),
                             hero->is_grounded ? 9 : hero->velocity.y / QD_PIXELS(2.5),
                             hero->ground,
                             hero->parent,
                             hero->child,
                             qd_definition_state(hero->definition, hero->state->name)};
    uint64_t key = state->runtime.changes;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        key = qd_hash_add(key, parts[i]);
    for (guint i = QD_SHARED_KEYS; i < state->runtime.setting->program->shared->len; i++)
        key = qd_hash_add(key, state->runtime.shared[i]);
    QD_FOR_ACTORS(actor, &state->runtime) {
        if (actor->life == QD_ALIVE && actor->state->shape == QD_SHAPE_SOLID &&
            !actor->definition->is_block && (actor->is_grounded || actor->state->controllers->len == 0))
            key = qd_hash_add(qd_hash_add(key, actor->body.x / PLACE), actor->body.y / PLACE);
    }
    return qd_scripted_key(key, &state->runtime);
}

// Returns whether it kept the snapshot. A known situation is replaced by a quicker way to it, and now and
// then by any, so that lifts and swings are met at other moments.
static bool file(QdSearch *search, const QdClockworkState *state, const QdActor *hero, int32_t stride)
{
    const uint64_t key = key_of(state, hero);
    const size_t size = sizeof *state + state->runtime.n_actors * sizeof *hero;
    Entry *entry = g_hash_table_lookup(search->by_key, &key);
    if (entry == NULL && search->bytes + size <= MAX_BYTES) {
        const QdPoint cell = qd_rect_clamp(state->runtime.setting->bounds,
                                           (QdPoint){qd_actor_feet(hero).x / PLACE, hero->body.y / PLACE});
        entry = g_memdup2(&(Entry){key, .cell = cell}, sizeof *entry);
        g_hash_table_insert(search->by_key, &entry->key, entry);
        g_ptr_array_add(search->entries, entry);
        search->bytes += size;
        entry->rank = search->guide != NULL ? qd_guide_note(search->guide, state, cell) : 0;
    } else if (entry != NULL && (state->runtime.tick < entry->state->runtime.tick ||
                                 (state->runtime.tick < entry->state->runtime.tick + 600 &&
                                  qd_random_below(&search->random, 60) == 0))) {
        qd_clockwork_state_free(entry->state);
    } else {
        return false;
    }
    entry->state = qd_clockwork_state_copy(state);
    entry->stride = stride;
    return true;
}

static Entry *choose(QdSearch *search)
{
    const int32_t count = (int32_t)search->entries->len;
    const bool is_greedy = qd_random_chance(&search->random, 40);
    const int32_t roll = search->guide != NULL ? qd_random_below(&search->random, 100) : 0;
    Entry *best = NULL;
    int32_t min = INT32_MAX;
    for (int i = 0; i < TOURNAMENT; i++) {
        const int32_t span = i % 2 == 0 ? count : MIN(count, 64);
        Entry *entry = search->entries->pdata[count - 1 - qd_random_below(&search->random, span)];
        const int32_t to_goal =
            (int32_t)MIN(qd_field_distance(search->to_goals, entry->cell) / QD_FIELD_STRAIGHT, 4000);
        const int32_t distance =
            search->guide != NULL ? qd_guide_distance(search->guide, entry->rank, entry->cell, to_goal, roll)
                                  : to_goal;
        const int32_t cost = entry->visits * 4 + (is_greedy ? distance : 0);
        best = cost < min ? entry : best;
        min = MIN(cost, min);
    }
    return best;
}

static Stride next_stride(QdRandom *random, uint32_t held, int32_t before)
{
    const uint32_t sideways = 1U << QD_KEY_LEFT | 1U << QD_KEY_RIGHT;
    uint32_t keys = held & sideways;
    if (qd_random_chance(random, 30))
        keys = (const uint32_t[]){0, 1U << QD_KEY_LEFT, 1U << QD_KEY_RIGHT}[qd_random_below(random, 3)];
    keys |= (uint32_t)qd_random_chance(random, (held >> QD_KEY_JUMP & 1) != 0 ? 65 : 35) << QD_KEY_JUMP;
    keys |= (uint32_t)qd_random_chance(random, 12) << QD_KEY_GRAB;
    keys |= (uint32_t)qd_random_chance(random, 4) << QD_KEY_DOWN;
    return (Stride){before, (uint8_t)keys, (uint8_t)(3 + qd_random_below(random, keys == 0 ? 40 : 10))};
}

int64_t qd_search_explore(QdSearch *search)
{
    if (search->entries->len == 0)
        return INT32_MAX;
    Entry *start = choose(search);
    start->visits++;
    g_autoptr(QdClockworkState) state = qd_clockwork_state_copy(start->state);
    int32_t last = start->stride;
    guint kept = search->strides->len;
    int64_t work = 0;
    for (int i = 0; i < STRIDES; i++) {
        const Stride stride = next_stride(&search->random, state->held, last);
        last = (int32_t)search->strides->len;
        g_array_append_val(search->strides, stride);
        for (int tick = 0; tick < stride.ticks && !state->has_won && !qd_search_is_over_budget(search);
             tick++) {
            qd_clockwork_step(state, stride.keys, stride.keys & ~state->held);
            if (search->watch != NULL)
                search->watch(state, search->data);
        }
        work += stride.ticks * (int64_t)MAX(state->runtime.n_actors, DEFAULT_ACTORS);
        const QdActor *hero = qd_living_actor(&state->runtime, state->hero);
        if (state->has_won && (search->winner < 0 || state->runtime.tick < search->best_time)) {
            search->winner = last;
            search->best_time = state->runtime.tick;
            kept = search->strides->len;
        }
        if (state->has_won || state->has_lost || hero == NULL || qd_search_is_over_budget(search) ||
            hero->body.y > state->runtime.setting->bounds.height * PLACE ||
            state->runtime.tick > 3000 * QD_CLOCKWORK_TICKS_PER_SECOND)
            break;
        kept = file(search, state, hero, last) ? search->strides->len : kept;
    }
    g_array_set_size(search->strides, kept);
    return work / DEFAULT_ACTORS;
}

void qd_search_limit_work(QdSearch *search, int64_t max)
{
    search->deadline = qd_work_done() + max;
}

bool qd_search_is_over_budget(const QdSearch *search)
{
    return qd_work_done() >= search->deadline;
}

static QdInputs *inputs_up_to(const GArray *strides, int32_t last)
{
    g_autoptr(GPtrArray) way = g_ptr_array_new();
    for (; last >= 0; last = g_array_index(strides, Stride, last).before)
        g_ptr_array_add(way, &g_array_index(strides, Stride, last));
    QdInputs *inputs = qd_inputs_new();
    uint32_t held = 0;
    int32_t tick = 0;
    for (guint i = way->len; i-- > 0;) {
        const Stride *stride = way->pdata[i];
        QdCommands commands = {0};
        qd_clockwork_press(held, stride->keys, &commands);
        for (size_t n = 0; n < commands.length; n++)
            g_array_append_val(inputs, ((QdInput){tick, commands.list[n]}));
        held = stride->keys;
        tick += stride->ticks;
    }
    return inputs;
}

QdInputs *qd_search_solution(const QdSearch *search)
{
    return search->winner >= 0 ? inputs_up_to(search->strides, search->winner) : NULL;
}

int32_t qd_search_best_time(const QdSearch *search)
{
    return search->best_time;
}

QdSearch *qd_search_new(const QdClockworkState *start, uint64_t seed,
                        void (*watch)(const QdClockworkState *state, void *data), void *data)
{
    QdSearch *search = g_new(QdSearch, 1);
    *search = (QdSearch){g_hash_table_new(g_int64_hash, g_int64_equal),
                         g_ptr_array_new_with_free_func(free_entry),
                         g_array_new(FALSE, FALSE, sizeof(Stride)),
                         qd_costs_new(start->runtime.setting->bounds),
                         .random = qd_random_new(seed, QD_STREAM_FIRST_BOT),
                         .deadline = INT64_MAX,
                         .winner = -1,
                         .watch = watch,
                         .data = data};
    QD_FOR_CELLS(cell, search->costs.bounds) {
        const QdTileType *tile = qd_tile_type(&start->runtime, qd_grid_get(start->runtime.cells, cell));
        search->costs.cells[qd_costs_index(&search->costs, cell)] =
            tile->shape != QD_SHAPE_SOLID || qd_tile_feels(tile) || tile->definition->is_lasting ||
            qd_has_trait(tile->definition, QD_TRAIT_PASSES_HERO);
    }
    search->to_goals = qd_field_new(&search->costs);
    search->guide = qd_guide_new(start, &search->costs);
    const QdActor *hero = qd_living_actor(&start->runtime, start->hero);
    if (hero != NULL)
        file(search, start, hero, -1);
    return search;
}

void qd_search_free(QdSearch *search)
{
    g_hash_table_unref(search->by_key);
    g_ptr_array_unref(search->entries);
    g_array_unref(search->strides);
    qd_costs_clear(&search->costs);
    qd_field_free(search->to_goals);
    g_clear_pointer(&search->guide, qd_guide_free);
    g_free(search);
}

GArray *qd_clockwork_goals(const QdClockworkState *start)
{
    const QdRect bounds = start->runtime.setting->bounds;
    GArray *goals = g_array_new(FALSE, FALSE, sizeof(QdGoal));
    // Where the goals win by themselves, the game is over before any exit opens.
    const bool has_exits = !start->runtime.setting->goals_win;
    QD_FOR_ACTORS(actor, &start->runtime) {
        const QdGoal goal = {qd_rect_clamp(bounds, qd_actor_cell(actor)), actor->handle,
                             has_exits && actor->definition->can_win};
        if (actor->life == QD_ALIVE && actor->handle != start->hero &&
            (goal.is_exit || actor->definition->can_score))
            g_array_append_val(goals, goal);
    }
    QD_FOR_CELLS(cell, bounds) {
        const QdDefinition *block =
            qd_tile_type(&start->runtime, qd_grid_get(start->runtime.cells, cell))->definition;
        const QdGoal goal = {cell, 0, has_exits && block->can_win};
        if (goal.is_exit || block->can_score)
            g_array_append_val(goals, goal);
    }
    return goals;
}
