#pragma once

#include <adwaita.h>

/// The preferences that the game and the editor share. It emits "restart" and closes when the user asks for
/// one.
#define QD_TYPE_PREFERENCES_WINDOW (qd_preferences_window_get_type())
G_DECLARE_FINAL_TYPE(QdPreferencesWindow, qd_preferences_window, QD, PREFERENCES_WINDOW, AdwPreferencesWindow)
