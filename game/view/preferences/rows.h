#pragma once

#include <adwaita.h>

/// Parts of the preferences' pages.

/// A group reads its texts as markup, so a template cannot give it translated ones. Either may be NULL.
void qd_preferences_set_group_texts(AdwPreferencesGroup *group, const char *title, const char *description);

/// A slider for a preference that is a percentage.
GtkWidget *qd_preference_scale_new(const char *key, const char *name);
void qd_preference_scale_bind(GtkScale *scale, const char *key);
