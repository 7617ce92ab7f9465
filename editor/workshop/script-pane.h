#pragma once

#include "workshop-model.h"

#include <gtk/gtk.h>

/// The Script tab. The document holds the text and its history; the pane only shows it.
#define QD_TYPE_SCRIPT_PANE (qd_script_pane_get_type())
G_DECLARE_FINAL_TYPE(QdScriptPane, qd_script_pane, QD, SCRIPT_PANE, GtkBox)

/// The model must have a subject.
QdScriptPane *qd_script_pane_new(QdWorkshopModel *model);

/// A line counted from the subject's own.
void qd_script_pane_go_to(QdScriptPane *self, int line);
