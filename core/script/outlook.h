#pragma once

#include "script/outcome.h"
#include "script/runtime.h"

/// What a bot may know of a level's scripted things: their scripts, their states, and those of their
/// variables that chance has no hand in. A block at rest is worked out once.
typedef struct QdOutlook QdOutlook;

typedef struct {
    QdOutcome when[QD_OCCASIONS];
} QdProspect;

/// It serves any snapshot of the same game, and may be asked only while one exists.
QdOutlook *qd_outlook_new(const QdRuntime *runtime, const QdViewpoint *viewpoint);
void qd_outlook_free(QdOutlook *outlook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdOutlook, qd_outlook_free)

/// Of the level's block of an index, at rest.
const QdProspect *qd_outlook_block(QdOutlook *outlook, uint32_t block);
/// All the forms that it may ever take; 0 if it has no script.
uint32_t qd_outlook_forms(QdOutlook *outlook, uint32_t block);

QdOutcome qd_outlook_actor(QdOutlook *outlook, const QdActor *actor, QdOccasion occasion);
/// Of the block in a cell, as it is now.
QdOutcome qd_outlook_cell(QdOutlook *outlook, const QdRuntime *runtime, QdPoint cell, QdOccasion occasion);

/// The cells in which an actor is stepped on.
QdRect qd_actor_ground(const QdRuntime *runtime, const QdActor *actor);
