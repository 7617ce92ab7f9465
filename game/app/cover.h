#pragma once

#include "sim/game.h"

#include <gtk/gtk.h>

/// A game's picture on the launcher: a moment of a real game, as its painter's `cover` asks for.
GtkWidget *qd_cover_new(const QdGame *game, int width, int height);
