#pragma once

#include "exchange/tiled/plan.h"

#include <gtk/gtk.h>

/// What the user wants one rule of an import to make. It is kept apart from the rule, which another thread
/// may be reading. Its "target" property is a position in the list of qd_import_choice_labels().
#define QD_TYPE_IMPORT_CHOICE (qd_import_choice_get_type())
G_DECLARE_FINAL_TYPE(QdImportChoice, qd_import_choice, QD, IMPORT_CHOICE, GObject)

/// The plan must outlive any call of the functions below.
QdImportChoice *qd_import_choice_new(const QdTiledPlan *plan, QdTiledRule *rule);

/// Nothing, then the blocks, then the objects if the rule can make any.
GListModel *qd_import_choice_labels(QdImportChoice *self);

/// Whether the target is a block or an object.
bool qd_import_choice_is_mapped(QdImportChoice *self);

/// Writes the target into the rule.
void qd_import_choice_apply(QdImportChoice *self);
