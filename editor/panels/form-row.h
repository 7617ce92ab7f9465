#pragma once

#include <gtk/gtk.h>

/// A "title" and an optional "subtitle" beside an "editor", which gets the title as its accessible name.
#define QD_TYPE_FORM_ROW (qd_form_row_get_type())
G_DECLARE_FINAL_TYPE(QdFormRow, qd_form_row, QD, FORM_ROW, GtkBox)

GtkWidget *qd_form_row_new(const char *title, const char *subtitle, GtkWidget *editor);
