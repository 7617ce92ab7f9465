#pragma once

#include "light.h"
#include "limbs.h"
#include "script/actor.h"

/// Scripted blocks and objects in play, in any game. A `runtime` may be NULL only where that is said.

#define QD_FAINT 0.4

/// The block that a cell counts as in the terrain: its own if that has limbs, and otherwise the one that its
/// state is `like`. It is the empty one while qd_cell_is_faint().
const QdBlock *qd_cell_shown_block(const QdLevel *level, const QdRuntime *runtime, QdPoint cell);

/// Whether a block without limbs is see-through: by its script, or while it waits to turn solid.
bool qd_cell_is_faint(const QdRuntime *runtime, QdPoint cell);

/// Whether a cell has such a block or one with limbs, which the terrain's pictures leave out.
bool qd_cell_is_drawn_apart(const QdRuntime *runtime, QdPoint cell);

/// Draws that block. `is_covered` says that art stands in for it.
void qd_draw_block_apart(const QdScenery *scenery, const QdRuntime *runtime, QdPoint cell, bool is_covered,
                         double alpha);

/// What has no power is dim and still.
QdSprite qd_sprite_switched_off(QdSprite sprite);
void qd_draw_power_off_badge(QdDrawList *list, const QdCamera *camera, QdPoint cell);

/// The places that the level's goals ask to reach. It accepts a NULL runtime.
void qd_draw_goal_areas(const QdRuntime *runtime, const QdFrame *frame, const QdCamera *camera);

/// In cells, between its last two places.
QdVector qd_actor_feet_at(const QdActor *actor, double blend);

/// The theme's lamps for the objects. It accepts a NULL runtime.
void qd_light_add_objects(QdLight *light, const QdRuntime *runtime, double blend);

/// The objects in view of a top-down game that are yet to be drawn, by their layers and then from the top of
/// the level down. A game's own figures are on layer 0.
typedef struct {
    const QdScenery *scenery;
    double blend;
    GPtrArray *actors; ///< NULL with no runtime.
    guint next;
} QdObjectQueue;

/// It accepts a NULL runtime.
QdObjectQueue qd_object_queue_new(const QdScenery *scenery, const QdRuntime *runtime, double blend);

/// Draws those that lie behind a figure whose middle is this many cells down.
void qd_object_queue_draw_behind(QdObjectQueue *queue, double y);

/// Draws the rest, and frees the queue.
void qd_object_queue_finish(QdObjectQueue *queue);
