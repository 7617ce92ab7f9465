#pragma once

#include "edit/mask.h"
#include "level/level.h"

/// Edits of a level's instances of prefabs. Each leaves the level expanded, unless it is past a limit, which
/// the commit then reports.

/// Whether all of the instance that is in the level lies on the mask.
bool qd_instance_is_on(const QdInstance *instance, const QdLevel *level, const QdMask *mask);

/// Links to their objects stay, for when they are put back. Returns whether any went.
bool qd_instances_remove_if(QdLevel *level,
                            bool (*unwanted)(const QdInstance *instance, const QdLevel *level,
                                             const void *data),
                            const void *data);

/// Puts what some instances hold in their place, as the level's own. The objects keep their ids.
void qd_instances_detach(QdLevel *level, GHashTable *keys);

/// Changes each of a level's or a library's prefabs as if it were a level, with its instances expanded.
void qd_level_change_prefabs(QdLevel *level, void (*change)(QdLevel *piece, const void *data),
                             const void *data);

/// Adds a prefab that is made of a stamp of the level, and an instance of it. What the stamp took must have
/// been lifted. Links into and out of it go on pointing where they did. Returns the instance's key.
uint32_t qd_instances_define(QdLevel *level, const QdLevel *stamp, QdPoint corner, const char *name);
