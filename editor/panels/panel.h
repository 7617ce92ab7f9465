#pragma once

#include "history.h"
#include "inspector.h"
#include "layers.h"
#include "level-panel.h"
#include "obstacles.h"
#include "palette.h"
#include "panel-heading.h"
#include "panel-widgets.h"
#include "scripts.h"
#include "stamps.h"
#include "tiles.h"
#include "tool-options.h"
#include "toolbar.h"
#include "waves.h"

/// A panel is a widget that shows a workbench. Its own state is a struct that begins with a QdPanel, and
/// lives as long as the widget.
typedef struct {
    GtkWidget *root;
    QdWorkbench *bench;
    void (*refresh)(void *panel);
    GDestroyNotify clear;
    guint pending;
    bool is_refreshing; ///< Widgets are being set from the level, so their signals are not the user's doing.
    bool is_gone;
} QdPanel;

/// Returns the zeroed struct. `refresh` runs once after any run of changes, before the next frame and never
/// in the middle of a gesture, so it may rebuild the very widget that made the change. `clear` may be NULL.
void *qd_panel_attach(GtkWidget *root, QdWorkbench *bench, size_t size, void (*refresh)(void *panel),
                      GDestroyNotify clear);

void *qd_panel_of(GtkWidget *root);
void qd_panel_queue_refresh(QdPanel *panel);

/// Refreshes on a signal of something else, too.
void qd_panel_follow(QdPanel *panel, void *instance, const char *signal);

static inline const QdLevel *qd_panel_level(const QdPanel *panel)
{
    return qd_document_committed(qd_workbench_document(panel->bench));
}

static inline void qd_panel_commit(const QdPanel *panel, const char *label)
{
    qd_document_commit(qd_workbench_document(panel->bench), label);
}
