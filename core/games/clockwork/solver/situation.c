#include "games/clockwork/solver/situation.h"

#include "base/checksum.h"
#include "games/clockwork/boss.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/rooms.h"
#include "games/clockwork/solver/guide.h"

enum {
    CELL = QD_CLOCKWORK_CELL,
    /// A lock that is opened must count for more than the key that it took.
    CHANGE_RANKS = 2,
    BLOW_RANKS = 3,
};

QdSpot qd_hero_spot(const QdClockworkState *state, const QdActor *hero)
{
    return (QdSpot){qd_room_index(state), qd_rect_clamp(state->runtime.setting->bounds, qd_actor_cell(hero))};
}

static void add_actor(QdSituation *situation, const QdRoomLayout *room, const QdActor *actor)
{
    const QdDefinition *definition = actor->definition;
    const QdPoint cell = {actor->body.x / CELL, actor->body.y / CELL};
    QdBossHealth health;
    if (qd_boss_health(room, actor, &health)) {
        situation->rank += BLOW_RANKS * (health.full - health.left) / QD_PIXELS(1);
        situation->key += QD_HASH(1, cell.x / 4, qd_definition_state(definition, actor->state->name));
    } else if (actor->state->controllers->len == 0) {
        // A switch that is down, or a gate that is open.
        const bool has_changed = actor->state != qd_definition_rest(definition) && definition->casts == 0;
        situation->rank += has_changed && definition->is_built_in;
        situation->key += has_changed && definition->is_built_in ? QD_HASH(2, actor->placed) : 0;
    } else if (actor->state->shape == QD_SHAPE_SOLID && actor->is_grounded) {
        situation->stage += QD_HASH(3, actor->placed, cell.x / 2, cell.y);
        situation->key += QD_HASH(4, actor->placed, cell.x);
    } else if (actor->state->shape == QD_SHAPE_TOP && actor->is_grounded) {
        situation->key += QD_HASH(5, actor->placed, cell.x / 2, cell.y);
    }
}

static void add_room(QdSituation *situation, const QdRoomLayout *room, const QdRuntime *runtime)
{
    situation->rank += CHANGE_RANKS * runtime->n_changes + qd_scripted_rank(runtime);
    situation->key += qd_scripted_key(runtime->changes, runtime);
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life == QD_ALIVE && actor->placed >= 0 && actor->seat == 0 && !actor->is_asleep)
            add_actor(situation, room, actor);
    }
}

static uint64_t motion_of(const QdClockworkState *state, const QdActor *hero)
{
    const QdPoint feet = qd_actor_feet(hero);
    return QD_HASH(0, feet.x / (hero->is_grounded ? CELL / 2 : CELL), feet.y / CELL,
                   hero->velocity.x / QD_PIXELS(1.4),
                   hero->is_grounded ? 9 : hero->velocity.y / QD_PIXELS(2.5), hero->ground, hero->parent,
                   hero->child, (state->moves & QD_MOVE_DASH) != 0 ? state->heroes[hero->seat - 1].dashes : 0,
                   qd_definition_state(hero->definition, hero->state->name));
}

QdSituation qd_situation_of(const QdClockworkState *state, int32_t bonus)
{
    const QdRuntime *runtime = &state->runtime;
    QdSituation situation = {bonus + __builtin_popcount(state->moves) +
                             CLAMP(runtime->shared[QD_SHARED_KEYS] / QD_PIXELS(1), 0, 100)};
    for (size_t i = 0; i < state->layout->n_rooms; i++)
        add_room(&situation, &state->layout->rooms[i], qd_room_runtime(state, i));
    for (guint i = QD_SHARED_KEYS; i < runtime->setting->program->shared->len; i++)
        situation.key = qd_hash_add(situation.key, runtime->shared[i]);
    situation.stage = QD_HASH(situation.stage, situation.rank);
    // Two heroes have too many places between them to tell every cell apart.
    const int32_t grain = state->layout->n_heroes > 1 ? 2 : 1;
    uint64_t cells = (uint64_t)qd_room_index(state);
    QD_FOR_HEROES(hero, state) {
        const QdPoint cell = qd_hero_spot(state, hero).cell;
        situation.stage = qd_hash_add(situation.stage, hero->child != 0);
        situation.key = qd_hash_add(situation.key, (int64_t)motion_of(state, hero));
        cells = QD_HASH(cells, cell.x / grain, cell.y / grain);
    }
    situation.place = qd_hash_add(situation.stage, (int64_t)cells);
    situation.key = qd_hash_add(situation.key, (int64_t)situation.place);
    return situation;
}

int32_t qd_hearts_lost(const QdClockworkState *state)
{
    int32_t lost = 0;
    QD_FOR_HEROES(hero, state)
        lost += MAX(state->layout->full_hearts - qd_hero_hearts(state, hero->seat) / QD_PIXELS(1), 0);
    return state->has_had_hearts ? lost : 0;
}

bool qd_has_come_to_grief(const QdClockworkState *state)
{
    const int32_t bottom = state->runtime.setting->bounds.height * CELL;
    QD_FOR_HEROES(hero, state) {
        if (qd_hero_is_down(state, hero) || hero->body.y > bottom)
            return true;
    }
    return state->has_lost || qd_lead_hero(state) == NULL;
}

bool qd_has_footing(const QdClockworkState *state)
{
    QD_FOR_HEROES(hero, state) {
        if (!qd_hero_is_settled(state, hero) && hero->parent == 0)
            return false;
    }
    return !state->has_won && !qd_has_come_to_grief(state);
}
