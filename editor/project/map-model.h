#pragma once

#include "edit/document.h"
#include "level/map.h"

/// A document's map, and the levels and the exit that are chosen on it. It emits "changed" when any of them
/// may have. Choosing one level shows it in the document, and the other way round.
#define QD_TYPE_MAP_MODEL (qd_map_model_get_type())
G_DECLARE_FINAL_TYPE(QdMapModel, qd_map_model, QD, MAP_MODEL, GObject)

QdMapModel *qd_map_model_new(QdDocument *document);

/// Both are valid until it next changes. The second has a flag for each level.
const QdMap *qd_map_model_map(QdMapModel *self);
const bool *qd_map_model_chosen(QdMapModel *self);

size_t qd_map_model_count(QdMapModel *self);

/// -1 when none is chosen.
ptrdiff_t qd_map_model_first(QdMapModel *self);

void qd_map_model_choose(QdMapModel *self, const bool *chosen);

/// `level` may be -1 for none, and `exit`, which is a key, may be 0.
void qd_map_model_choose_one(QdMapModel *self, ptrdiff_t level, uint32_t exit);
uint32_t qd_map_model_exit(QdMapModel *self);

/// A copy of the project, to change and commit.
QdProject *qd_map_model_begin(QdMapModel *self);

/// One step of history, or with an `error` a refusal. Steps with one `topic` are joined while the same things
/// are chosen; it may be NULL.
void qd_map_model_commit(QdMapModel *self, const QdProject *project, const GError *error, const char *label,
                         const char *topic);

/// These are steps of history.
void qd_map_model_move(QdMapModel *self, QdPoint offset, const char *topic);
void qd_map_model_add_exit(QdMapModel *self, size_t from, size_t to);
void qd_map_model_remove_exit(QdMapModel *self, uint32_t exit);
