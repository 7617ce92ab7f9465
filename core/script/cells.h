#pragma once

#include "script/context.h"

/// Blocks in play: the actors that stand in for them, and changes to their cells.

enum {
    /// The actors that a block's trigger may need: its own, that of what it becomes, and its spawns.
    QD_ROOM_FOR_A_BLOCK = 2 + QD_MAX_SPAWNS_A_TICK
};

/// The value of a cell whose block is at rest.
uint32_t qd_cell_at_rest(const QdRuntime *runtime, uint32_t block);

/// The index of the level's block that is the type of this name, unchanged.
uint32_t qd_runtime_block_named(const QdRuntime *runtime, QdName type);

/// The actor of a lasting block, or NULL when it has none just now.
QdActor *qd_cell_resident(const QdRuntime *runtime, QdPoint cell);

/// Gives a scripted block at rest an actor, or returns the one that a lasting block has. NULL, with a fault,
/// when there is no room. Call qd_block_settle() once it has had its trigger.
QdActor *qd_cell_wake(QdRuntime *runtime, QdPoint cell);

/// Ends a lasting block's actor if it is at rest with nothing to remember, and otherwise keeps it.
void qd_block_settle(QdRuntime *runtime, QdActor *actor);

/// Gives a trigger to the lasting block in a cell, if it answers it. It may move the actors.
void qd_cell_trigger(QdRuntime *runtime, QdPoint cell, int32_t trigger, QdName name, QdHandle other);

/// Whether a block needs an actor from the start, to keep time or for its `on enter`.
bool qd_tile_starts_awake(const QdTileType *tile);

/// Gives the cell what a state of its block stops. When someone is in the way, a lasting block does so once
/// they have gone, and for any other this returns false.
bool qd_block_reshape(QdRuntime *runtime, QdActor *actor, const QdScriptState *state);

/// These wait for the cell to clear in the same way.
void qd_block_become(QdRuntime *runtime, QdActor *actor, uint32_t block);
void qd_block_remove(QdRuntime *runtime, QdActor *actor);

/// Tries again what a block is waiting to do.
void qd_block_retry(QdRuntime *runtime, QdActor *actor);

/// The host's own rules have put another block in a cell, which must be one without a script.
void qd_runtime_replace_cell(QdRuntime *runtime, QdPoint cell, uint32_t block);

/// The index of the block whose rules a cell follows now: its own, or the one that its state is `like`. A
/// block without limbs looks like that one too.
uint32_t qd_cell_acting_block(const QdRuntime *runtime, QdPoint cell);
