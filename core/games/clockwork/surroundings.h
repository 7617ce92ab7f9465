#pragma once

#include "games/clockwork/state.h"

/// Ladders, water and ice, as a body meets them. Places are in script units.

bool qd_place_has_trait(const QdClockworkState *state, QdPoint place, QdTrait trait);
bool qd_place_is_wet(const QdClockworkState *state, QdPoint place);

/// The index of the block whose water fills a cell of the room, or -1.
int32_t qd_water_in(const QdClockworkState *state, QdPoint cell);

/// These two go by the middle of the body.
bool qd_actor_is_wet(const QdClockworkState *state, const QdActor *actor);
bool qd_actor_is_at_ladder(const QdClockworkState *state, const QdActor *actor);

bool qd_actor_is_on_ice(const QdClockworkState *state, const QdActor *actor);

/// A cell holds one block, so a gear in a pond would be a dry spot. This floods whatever has water beside or
/// above it, and is neither air nor solid. See QdRoomLayout.
QdGrid *qd_flood_new(const QdRuntime *runtime);
