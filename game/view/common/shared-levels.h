#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// Levels that come as a picture or as text: reading them, and the game's copies of them.

/// Gets the `parent` that was given. It is not called when there is no level: a dialog then says why.
typedef void (*QdLevelReceived)(GtkWidget *parent, const QdLevel *level);

void qd_shared_level_open(GtkWidget *parent, GFile *file, QdLevelReceived received);
void qd_shared_level_paste(GtkWidget *parent, QdLevelReceived received);

/// Saves a copy, so that it can be played again. The same level twice is kept once, and the oldest go when
/// there are too many.
GFile *qd_shared_level_keep(const QdLevel *level, GError **error);

/// The copies, as GFile, the latest first.
GPtrArray *qd_shared_levels(void);

bool qd_shared_level_is_kept(GFile *file);
