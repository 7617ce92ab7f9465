#pragma once

#include "games/clockwork/state.h"

/// Finds the actors near a place.

/// Beside the flags of passive areas, the index knows these.
#define QD_INDEX_BODY (UINT64_C(1) << QD_MAX_FLAGS)
#define QD_INDEX_SHAPED (UINT64_C(1) << (QD_MAX_FLAGS + 1))

/// Files every actor with room for a tick's movement.
void qd_actor_index_build(QdClockworkState *state);
void qd_actor_index_free(QdActorIndex *index);

/// Whether this tick has searched so much that actors no longer find each other.
bool qd_actor_index_is_spent(const QdActorIndex *index);

/// The living actors but `self` that may have one of the flags, and may reach into the area.
size_t qd_actors_near(const QdClockworkState *state, const QdActor *self, QdRect area, uint64_t flags,
                      QdActor *found[QD_MAX_NEIGHBOURS]);
