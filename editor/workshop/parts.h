#pragma once

#include "canvas/canvas.h"
#include "panels/panel.h"
#include "playtest/diagram.h"
#include "workshop-model.h"

#include <gtksourceview/gtksource.h>

/// The parts of the workshop.

GtkWidget *qd_pixel_editor_new(QdWorkbench *bench);
void qd_pixel_editor_show(GtkWidget *root, const char *reference);

/// The tools and the canvas of the frame that is being painted; NULL when the picture is a file, or there is
/// none.
QdWorkbench *qd_pixel_editor_workbench(GtkWidget *root);
QdCanvas *qd_pixel_editor_canvas(GtkWidget *root);

/// The colours that a pixel workbench can paint with.
GtkWidget *qd_colour_palette_new(QdWorkbench *pixels);

GtkWidget *qd_animator_new(QdWorkshopModel *model);
void qd_animator_focus(GtkWidget *root);

GtkWidget *qd_script_pane_new(QdWorkshopModel *model);

/// A line counted from the subject's own.
void qd_script_pane_go_to(GtkWidget *root, int line);
GtkSourceCompletionProvider *qd_script_completion_new(QdWorkshopModel *model);

GtkWidget *qd_test_room_new(QdWorkshopModel *model);
QdDiagram *qd_test_room_diagram(GtkWidget *root);
void qd_test_room_focus(GtkWidget *root);

/// Asks for a name and a template or a type to copy, adds the new type, and calls `made` with its name.
typedef void (*QdTypeMade)(GtkWidget *parent, const char *name, bool is_block);
void qd_new_type_dialog_show(GtkWidget *parent, QdWorkbench *bench, QdTypeMade made);

static inline GtkWidget *qd_workshop_sidebar_new(GtkWidget *column)
{
    GtkWidget *scroller = qd_panel_scroller_new(qd_styled(column, "panel-section"));
    g_object_set(scroller, "width-request", 230, "hexpand", FALSE, NULL);
    return qd_styled(scroller, "workshop-sidebar");
}
