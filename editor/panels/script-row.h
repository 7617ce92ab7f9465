#pragma once

#include "document/item-list.h"
#include "edit/workbench.h"
#include <gtk/gtk.h>

/// A script's name, with buttons to save it to a file and to remove it.
#define QD_TYPE_SCRIPT_ROW (qd_script_row_get_type())
G_DECLARE_FINAL_TYPE(QdScriptRow, qd_script_row, QD, SCRIPT_ROW, GtkBox)

GtkWidget *qd_script_row_new(QdWorkbench *bench, QdItemObject *script);
