#pragma once

#include "edit/workbench.h"
#include "panel-widgets.h"

/// The abstract base of the widgets that show a workbench. Its "workbench" property is set once, by the
/// constructor or by a binding in the template of the widget that holds it.
#define QD_TYPE_WORKBENCH_PANEL (qd_workbench_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(QdWorkbenchPanel, qd_workbench_panel, QD, WORKBENCH_PANEL, GtkBox)

/// Both are optional.
struct _QdWorkbenchPanelClass {
    GtkBoxClass parent_class;
    /// Runs when the workbench is set.
    void (*setup)(QdWorkbenchPanel *panel, QdWorkbench *bench);
    /// Runs before the first frame, and whenever the workbench has settled. `level` is the committed one.
    void (*update)(QdWorkbenchPanel *panel, const QdLevel *level);
};

/// These take any subclass.
QdWorkbench *qd_workbench_panel_bench(void *panel);
QdDocument *qd_workbench_panel_document(void *panel);
const QdLevel *qd_workbench_panel_level(void *panel);

/// Asks for an update before the next frame, for a change that is not the workbench's.
void qd_workbench_panel_queue_update(void *panel);

/// For the update of a panel that is on the screen, and is slow to fill. When another level has taken the
/// document's place, it returns true and asks for an update after the next frame, so that the canvas comes
/// first.
bool qd_workbench_panel_lets_canvas_go_first(void *panel, const QdLevel *level);
