#pragma once

#include <adwaita.h>

/// Parts of the preferences' pages.

/// A group reads its texts as markup, so a template cannot give it translated ones. Either may be NULL.
void qd_preferences_set_group_texts(AdwPreferencesGroup *group, const char *title, const char *description);

/// Makes a slider of a preference that is a percentage.
void qd_preference_scale_bind(GtkScale *scale, const char *key);
