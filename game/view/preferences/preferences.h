#pragma once

#include <adwaita.h>

/// The window of the preferences that the game and the editor share.
void qd_preferences_show(GtkWindow *parent);

/// A slider for a preference that is a percentage.
GtkWidget *qd_preference_scale_new(const char *key, const char *name);

/// For its pages. Titles and descriptions are shown as text.
AdwPreferencesGroup *qd_preferences_add_group(GtkWidget *page, const char *title, const char *description);
GtkWidget *qd_preferences_add_row(AdwPreferencesGroup *group, GType type, const char *title,
                                  const char *subtitle);

/// A button at the end of a row. `clicked` gets `data`, and then the button.
GtkWidget *qd_preferences_add_button(GtkWidget *row, const char *label, GCallback clicked, void *data);

void qd_preferences_fill_controls(GtkWidget *root);
void qd_preferences_fill_language(GtkWidget *root);
