#pragma once

#include "games/clockwork/state.h"

/// One to four heroes. Each is an actor of the level's hero script, with a seat, keys and hearts of its own.

/// Visits the living ones.
#define QD_FOR_HEROES(actor, state)                                                                          \
    for (int32_t actor##_seat = 1; actor##_seat <= (state)->layout->n_heroes; actor##_seat++)                \
        for (QdActor * (actor) = qd_hero_actor(state, actor##_seat); (actor) != NULL; (actor) = NULL)

/// NULL once a script has removed it.
static inline QdActor *qd_hero_actor(const QdClockworkState *state, int32_t seat)
{
    return qd_living_actor(&state->runtime, state->heroes[seat - 1].handle);
}

/// The first that lives, or NULL.
QdActor *qd_lead_hero(const QdClockworkState *state);

/// Whom a script means by `hero`, `input` and `hearts`: itself, whoever set it off or carries it, or else the
/// nearest. `other` may be 0.
int32_t qd_seat_meant(const QdClockworkState *state, const QdActor *self, QdHandle other);

int32_t qd_hero_hearts(const QdClockworkState *state, int32_t seat);
void qd_hero_set_hearts(QdClockworkState *state, int32_t seat, int32_t hearts);

/// Whether he is out of hearts; and whether they all are.
bool qd_hero_is_down(const QdClockworkState *state, const QdActor *hero);
bool qd_heroes_are_down(const QdClockworkState *state);

/// Whether he stands, swims or is at a ladder.
bool qd_hero_is_settled(const QdClockworkState *state, const QdActor *hero);

/// Gives a seat a new actor, which has yet to begin. NULL when there is no room for one.
QdActor *qd_hero_create(QdClockworkState *state, int32_t seat, const QdDefinition *definition, QdPoint feet);

/// Where a fallen hero comes back, if he has a partner to come back to.
bool qd_hero_find_partner(const QdClockworkState *state, const QdActor *hero, QdPoint *feet);

/// Sends `pit`; or with the assist, puts him back on firm ground.
void qd_hero_fall(QdClockworkState *state, QdActor *hero);

/// After the contacts: squeezes one who is walled in, lets heroes lift each other, and fetches any who is
/// left behind.
void qd_heroes_step(QdClockworkState *state);
