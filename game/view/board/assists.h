#pragma once

#include "sim/game.h"

#include <adwaita.h>

/// The player's choice of a game's assists, which is kept in the preferences.

/// Raises the level's settings to that choice. Returns whether that changed any.
bool qd_assists_apply(QdLevel *level);

/// A control for each assist. Emits "changed".
#define QD_TYPE_ASSISTS (qd_assists_get_type())
G_DECLARE_FINAL_TYPE(QdAssists, qd_assists, QD, ASSISTS, GtkBox)

void qd_assists_show(QdAssists *self, const QdGame *game);
