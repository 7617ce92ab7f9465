#pragma once

#include "form-row.h"

/// What the dialogs about sheets have in common. Each is a panel that qd_dialog_present() puts in a window.

/// Enter presses `accept`.
void qd_dialog_present(GtkWidget *parent, const char *title, void *panel, GtkWidget *accept);
void qd_dialog_close(void *panel);

/// Gives a row a spin button, and returns that. `changed` is called with `panel` at each key.
GtkWidget *qd_dialog_add_number(QdFormRow *row, double min, double max, bool is_whole, GCallback changed,
                                void *panel);

/// Sets such a button without that call.
void qd_dialog_show_number(GtkWidget *spin, double value, void *panel);

/// Shows a problem, which disables `accept`; or, when that is NULL, the summary.
void qd_dialog_show_verdict(GtkWidget *label, GtkWidget *accept, const char *problem, const char *summary);
