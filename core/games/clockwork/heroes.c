#include "games/clockwork/heroes.h"

#include "games/clockwork/actions.h"
#include "games/clockwork/body.h"
#include "games/clockwork/surroundings.h"
#include "script/cells.h"
#include "script/interpreter.h"

enum {
    CELL = QD_CLOCKWORK_CELL,
    ARM_LENGTH = QD_PIXELS(7),
    /// Heroes who are further apart than this, for this long, are brought together.
    MAX_APART_X = (QD_MAX_VIEW_ROWS * QD_VIEW_ASPECT - 3) * CELL,
    MAX_APART_Y = (QD_MAX_VIEW_ROWS - 2) * CELL,
    PATIENCE_TICKS = 30,
    /// Long enough for blocks that take turns to open again.
    WALLED_IN_TICKS = 3 * QD_CLOCKWORK_TICKS_PER_SECOND,
    /// A hero's pace forgets this share of itself in each tick.
    PACE_MEMORY = 128,
};

QdActor *qd_lead_hero(const QdClockworkState *state)
{
    QD_FOR_HEROES(hero, state)
        return hero;
    return NULL;
}

int32_t qd_hero_hearts(const QdClockworkState *state, int32_t seat)
{
    return seat == 1 ? state->runtime.shared[QD_SHARED_HEARTS] : state->heroes[seat - 1].hearts;
}

void qd_hero_set_hearts(QdClockworkState *state, int32_t seat, int32_t hearts)
{
    *(seat == 1 ? &state->runtime.shared[QD_SHARED_HEARTS] : &state->heroes[seat - 1].hearts) = hearts;
}

// A hero of a level's own may have no use for hearts.
bool qd_hero_is_down(const QdClockworkState *state, const QdActor *hero)
{
    return state->has_had_hearts && qd_hero_hearts(state, hero->seat) <= 0;
}

bool qd_heroes_are_down(const QdClockworkState *state)
{
    QD_FOR_HEROES(hero, state) {
        if (!qd_hero_is_down(state, hero))
            return false;
    }
    return true;
}

static int64_t distance_between(const QdActor *a, const QdActor *b)
{
    const QdPoint apart = qd_point_sub(qd_actor_feet(a), qd_actor_feet(b));
    return (int64_t)ABS(apart.x) + ABS(apart.y);
}

int32_t qd_seat_meant(const QdClockworkState *state, const QdActor *self, QdHandle other)
{
    if (state->layout->n_heroes == 1)
        return 1;
    const QdHandle near[] = {self->handle, other, self->parent, self->owner};
    for (size_t i = 0; i < G_N_ELEMENTS(near); i++) {
        const QdActor *actor = qd_actor(&state->runtime, near[i]);
        if (actor != NULL && actor->seat != 0)
            return actor->seat;
    }
    int32_t seat = 1;
    int64_t min = INT64_MAX;
    QD_FOR_HEROES(hero, state) {
        const int64_t distance =
            distance_between(self, hero) + (qd_hero_is_down(state, hero) ? INT32_MAX : 0);
        seat = distance < min ? hero->seat : seat;
        min = MIN(distance, min);
    }
    return seat;
}

QdActor *qd_hero_create(QdClockworkState *state, int32_t seat, const QdDefinition *definition, QdPoint feet)
{
    qd_actors_reserve(&state->runtime, 1);
    QdActor *actor = qd_actor_new(&state->runtime, definition, feet);
    if (actor != NULL)
        actor->seat = (int8_t)seat;
    state->heroes[seat - 1].handle = actor != NULL ? actor->handle : 0;
    state->heroes[seat - 1].firm_ground = feet;
    return actor;
}

bool qd_hero_is_settled(const QdClockworkState *state, const QdActor *hero)
{
    return hero->is_grounded || qd_actor_is_wet(state, hero) || qd_actor_is_at_ladder(state, hero);
}

bool qd_hero_find_partner(const QdClockworkState *state, const QdActor *hero, QdPoint *feet)
{
    const QdActor *best = NULL;
    QD_FOR_HEROES(partner, state) {
        if (partner != hero && !qd_hero_is_down(state, partner) &&
            (best == NULL || !qd_hero_is_settled(state, best)))
            best = partner;
    }
    if (best != NULL)
        *feet =
            qd_hero_is_settled(state, best) ? qd_actor_feet(best) : state->heroes[best->seat - 1].firm_ground;
    return best != NULL;
}

static void fetch(QdClockworkState *state, QdActor *hero, QdPoint feet)
{
    QdActor *load = qd_living_actor(&state->runtime, hero->child);
    QdActor *const tied[] = {hero->parent != 0 ? hero : NULL, load};
    for (size_t i = 0; i < G_N_ELEMENTS(tied); i++) {
        if (tied[i] == NULL)
            continue;
        qd_actor_detach(&state->runtime, tied[i]);
        qd_actor_queue_event(tied[i], QD_ENGINE_EVENT_RELEASED);
    }
    state->runtime.host->put(&state->runtime, hero->handle, feet);
    hero->velocity = (QdPoint){0, 0};
    qd_clockwork_cue(state, hero, QD_CUE_SPRING);
    qd_clockwork_cue(state, hero, QD_CUE_SPARKS);
}

void qd_hero_fall(QdClockworkState *state, QdActor *hero)
{
    QdClockworkSeat *own = &state->heroes[hero->seat - 1];
    QdPoint feet = own->firm_ground;
    // A second fall with no landing in between means that the ground has gone.
    if (!state->layout->forgives_falls || qd_hero_is_down(state, hero) || own->is_rescued ||
        !qd_body_fits(state, hero, qd_body_at(hero->definition, feet))) {
        qd_actor_queue_event(hero, QD_ENGINE_EVENT_PIT);
        return;
    }
    qd_hero_find_partner(state, hero, &feet);
    own->is_rescued = true;
    fetch(state, hero, feet);
}

// The middle of a block that stays where it is, with nothing harmful on it.
static void note_firm_ground(QdClockworkState *state, const QdActor *hero)
{
    const QdRuntime *runtime = &state->runtime;
    const QdPoint below = qd_cell_of_place(qd_actor_feet(hero));
    const QdPoint cell = {below.x, below.y - 1};
    state->heroes[hero->seat - 1].is_rescued &= !qd_hero_is_settled(state, hero);
    if (!hero->is_grounded || hero->ground != 0 || !qd_rect_contains(runtime->setting->bounds, below) ||
        cell.y < 0)
        return;
    const QdTileType *floor = qd_tile_type(runtime, qd_grid_get(runtime->cells, below));
    if ((floor->shape == QD_SHAPE_SOLID || floor->shape == QD_SHAPE_TOP) && floor->triggers == 0 &&
        qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->triggers == 0)
        state->heroes[hero->seat - 1].firm_ground = qd_feet_in_cell(cell);
}

static void lift_partner(QdClockworkState *state, QdActor *hero)
{
    if (!qd_seat_has_key(state->pressed, hero->seat, QD_KEY_GRAB) || hero->parent != 0 || hero->child != 0 ||
        state->heroes[hero->seat - 1].was_carrying)
        return;
    QD_FOR_HEROES(partner, state) {
        if (partner != hero && partner->parent == 0 && hero->child == 0 &&
            qd_rect_overlaps(qd_rect_grow(hero->body, ARM_LENGTH), partner->body))
            qd_actor_trigger(&(QdActorContext){&state->runtime, hero, partner->handle}, QD_ON_EVENT,
                             state->runtime.setting->program->engine_events[QD_ENGINE_EVENT_LIFT]);
    }
}

static bool are_apart(const QdActor *a, const QdActor *b)
{
    const QdPoint apart = qd_point_sub(qd_actor_feet(a), qd_actor_feet(b));
    return ABS(apart.x) > MAX_APART_X || ABS(apart.y) > MAX_APART_Y;
}

// Whoever has lately moved most is leading, since a level may wind any way.
static void fetch_stragglers(QdClockworkState *state)
{
    const QdActor *leader = NULL;
    QD_FOR_HEROES(hero, state) {
        QdClockworkSeat *own = &state->heroes[hero->seat - 1];
        own->pace += ABS(hero->velocity.x) + MAX(-hero->velocity.y, 0) - own->pace / PACE_MEMORY;
        if (!qd_hero_is_down(state, hero) &&
            (leader == NULL || own->pace > state->heroes[leader->seat - 1].pace))
            leader = hero;
    }
    QD_FOR_HEROES(hero, state) {
        QdClockworkSeat *own = &state->heroes[hero->seat - 1];
        const bool is_behind = leader != NULL && !qd_hero_is_down(state, hero) && are_apart(hero, leader);
        own->ticks_behind = (int16_t)(is_behind ? MIN(own->ticks_behind + 1, PATIENCE_TICKS) : 0);
        if (leader != NULL && own->ticks_behind == PATIENCE_TICKS && qd_hero_is_settled(state, leader))
            fetch(state, hero, qd_actor_feet(leader));
    }
}

// A block waits for a hero to leave its cell before it closes, which he cannot once those round him have.
static bool is_walled_in(const QdClockworkState *state, const QdActor *hero)
{
    const QdPoint cell = qd_actor_cell(hero);
    const QdActor *block = qd_rect_contains(state->runtime.setting->bounds, cell)
                               ? qd_cell_resident(&state->runtime, cell)
                               : NULL;
    bool is_shut = block != NULL && block->is_closing && block->ticks >= WALLED_IN_TICKS;
    for (int32_t i = 0; is_shut && i < QD_DIRECTIONS; i++)
        is_shut =
            qd_body_sweep(state, hero, hero->body, i < 2 ? QD_ALONG_X : QD_ALONG_Y, i % 2 == 0 ? CELL : -CELL)
                .is_blocked;
    return is_shut;
}

void qd_heroes_step(QdClockworkState *state)
{
    QD_FOR_HEROES(hero, state) {
        if (is_walled_in(state, hero))
            qd_actor_queue_event(hero, QD_ENGINE_EVENT_SQUISH);
    }
    if (state->layout->n_heroes == 1 && !state->layout->forgives_falls)
        return;
    QD_FOR_HEROES(hero, state) {
        note_firm_ground(state, hero);
        lift_partner(state, hero);
    }
    fetch_stragglers(state);
}
