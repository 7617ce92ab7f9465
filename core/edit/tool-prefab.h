#pragma once

#include "edit/workbench.h"

/// What the workbench does with prefabs. An instance counts as selected when one of its objects is.

/// The keys of the selected instances, as a new set.
GHashTable *qd_workbench_instance_keys(QdWorkbench *self);

/// The instance that is selected alone, or NULL.
const QdInstance *qd_workbench_instance(QdWorkbench *self);
bool qd_workbench_has_instances(QdWorkbench *self);

/// The prefab that a command is about: the selected instance's, the one in hand, or the one being edited.
const QdPrefab *qd_workbench_prefab(QdWorkbench *self);

/// The one that the brush would place, or NULL.
const QdPrefab *qd_workbench_prefab_in_hand(QdWorkbench *self);
void qd_workbench_choose_prefab(QdWorkbench *self, const char *name);

/// Whether a prefab may be given this name. `prefab` is NULL for a new one.
bool qd_workbench_check_prefab_name(QdWorkbench *self, const QdPrefab *prefab, const char *name,
                                    GError **error);

/// Makes a prefab of the selection, and leaves an instance in its place. In a project, all levels get it.
void qd_workbench_make_prefab(QdWorkbench *self, const char *name);

/// Opens qd_workbench_prefab() in the place of an instance, or else round `centre`. See level/in-place.h.
void qd_workbench_edit_prefab(QdWorkbench *self, QdPoint centre);

/// Of the prefab that is being edited. It keeps its top left corner.
void qd_workbench_resize_prefab(QdWorkbench *self, int32_t width, int32_t height);

/// These act on the selected instances.
void qd_workbench_detach(QdWorkbench *self);
void qd_workbench_reset_overrides(QdWorkbench *self);
void qd_workbench_duplicate_instances(QdWorkbench *self);

/// For an edit in progress: turns them with `frame`, and then shifts them.
void qd_workbench_transform_instances(QdWorkbench *self, QdLevel *level, QdTurn turn, QdRect frame,
                                      QdPoint shift);
