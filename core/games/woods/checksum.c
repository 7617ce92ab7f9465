#include "games/woods/checksum.h"

#include "base/checksum.h"
#include "games/woods/crowd.h"
#include "script/runtime-hash.h"

static uint64_t hash_pair(uint64_t hash, int64_t a, int64_t b)
{
    return qd_hash_add(qd_hash_add(hash, a), b);
}

uint64_t qd_woods_hash(const QdWoodsState *state)
{
    const QdHero *hero = &state->hero;
    uint64_t hash = hash_pair(state->terrain.hash, state->tick, state->last_id);
    hash = hash_pair(hash_pair(hash, state->acorns, state->petals), state->wave, state->next_wave_at);
    hash = hash_pair(hash_pair(hash, hero->at.x, hero->at.y), hero->ready_at, hero->dazed_until);
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
        hash = hash_pair(hash_pair(hash, enemy->at.x, enemy->at.y), enemy->kind, enemy->health);
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        hash = hash_pair(hash_pair(hash, ally->cell.x, ally->cell.y), ally->spent, ally->health);
    QD_FOR_EACH(const QdShot, shot, state->shots)
        hash = qd_hash_add(hash_pair(hash, shot->missile.at.x, shot->missile.at.y), shot->missile.bounces);
    return qd_runtime_hash(qd_hash_add(hash, hero->held), state->runtime);
}

static uint64_t checksum_ground(uint64_t hash, const QdWoodsState *state)
{
    const QdWoodsTerrain *terrain = &state->terrain;
    const size_t size = qd_costs_size(&terrain->open);
    for (const QdWoodsCell *cell = terrain->cells; cell < terrain->cells + size; cell++)
        hash = qd_hash_add(hash, cell->replaced << 24 | cell->kind << 16 | cell->hits << 8 | cell->occupant);
    hash = qd_hash_bytes(qd_hash_bytes(hash, terrain->open.cells, size), terrain->siege.cells, size);
    const QdRoutes *const routes[] = {&state->open, &state->siege, &state->hunt};
    for (size_t i = 0; i < G_N_ELEMENTS(routes); i++)
        hash = qd_field_checksum(routes[i]->field, qd_hash_add(hash, routes[i]->version));
    for (size_t i = 0, count = qd_woods_crowd_size(state); i < count; i++)
        hash = qd_hash_add(hash, state->crowd[i]);
    return QD_HASH(hash, terrain->version, state->hunted_cell.x, state->hunted_cell.y);
}

static uint64_t checksum_creatures(uint64_t hash, const QdWoodsState *state)
{
    const QdHero *hero = &state->hero;
    hash = QD_HASH(hash, hero->previous.x, hero->previous.y, hero->aim, hero->slow_until, state->enemies->len,
                   state->allies->len);
    QD_FOR_EACH(const QdEnemy, e, state->enemies)
        hash = QD_HASH(hash, e->id, e->previous.x, e->previous.y, e->heading.x, e->heading.y, e->waypoint.x,
                       e->waypoint.y, e->distance, e->full_health, e->pace, e->bites, e->hurt_at,
                       e->sated_until, e->pounces, e->slow_until, e->is_hunting, e->wave, e->origin.x,
                       e->origin.y, e->next_in_square);
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        hash = QD_HASH(hash, ally->id, ally->kind, ally->rank, ally->ready_at, ally->acted_at, ally->aim);
    return hash;
}

// The stored hash, and what that leaves out. What a level fixes for the whole game is in neither.
uint64_t qd_woods_checksum(const QdWoodsState *state)
{
    uint64_t hash = checksum_creatures(checksum_ground(qd_woods_hash(state), state), state);
    QD_FOR_EACH(const QdShot, shot, state->shots) {
        const QdMissile *missile = &shot->missile;
        hash = QD_HASH(hash, shot->id, shot->damage, shot->ends_at, shot->previous.x, shot->previous.y,
                       missile->velocity.x, missile->velocity.y, missile->clock.over, missile->clock.under,
                       missile->max_bounces, missile->has_split, shot->cell.x, shot->cell.y);
    }
    QD_FOR_EACH(const QdRose, rose, state->roses)
        hash = qd_hash_add(hash, rose->petals);
    QD_FOR_EACH(const QdGate, gate, state->gates)
        hash = qd_hash_add(hash, gate->opened_at);
    QD_FOR_EACH(const QdSquad, squad, state->squads)
        hash = QD_HASH(hash, squad->sent, squad->due, squad->next_gate);
    return qd_runtime_checksum(QD_HASH(hash, state->shots->len, state->is_over, state->is_lost),
                               state->runtime);
}
