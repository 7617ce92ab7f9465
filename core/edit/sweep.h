#pragma once

#include "edit/asset.h"
#include "edit/document.h"

/// A change that goes through a level on its own, or through a project's library and all its levels, and
/// becomes one step of history. It works on copies, so a failure leaves the document as it was.
typedef struct {
    QdDocument *document;
    QdProject *project; ///< One of these two is NULL.
    QdLevel *alone;
} QdSweep;

QdSweep qd_sweep_begin(QdDocument *document);
void qd_sweep_clear(QdSweep *sweep);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdSweep, qd_sweep_clear)

/// The level that the document shows, as the sweep has left it so far.
const QdLevel *qd_sweep_level(const QdSweep *sweep);

/// Changes what one level or library owns. Its types are declared and its shared items linked afterwards.
typedef bool (*QdSweepStep)(QdLevel *level, void *data, GError **error);

/// Takes a step in the level that is shown; or with `everywhere`, in the library and then in every level.
bool qd_sweep_run(QdSweep *sweep, bool everywhere, QdSweepStep step, void *data, GError **error);

/// Fails when some level's scripts have gained a mistake.
bool qd_sweep_check(const QdSweep *sweep, GError **error);

/// Checks that too. A refusal by the document is told by its "refused", and sets no error.
bool qd_sweep_commit(QdSweep *sweep, const char *label, GError **error);

/// For steps: the level's item with the key of another, to change or to take away.
QdItem *qd_level_edit_item(QdLevel *level, const QdItem *item);
void qd_level_remove_item(QdLevel *level, const QdItem *item);

/// For steps: makes the scripts that a level owns name another type.
void qd_level_redirect_type(QdLevel *level, QdAsset type, const char *name, bool and_definitions);
