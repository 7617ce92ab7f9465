#pragma once

#include "level/level.h"
#include "sprite.h"
#include "still.h"

#include <gtk/gtk.h>

/// Pictures of sprites, levels and games, as widgets.

/// A sprite's picture, `size` pixels a side, with a margin for what reaches outside its cell.
GtkWidget *qd_look_view_new(const QdLook *look, int size, int margin);

/// A blank one, which shrinks a picture that would reach beyond the margin.
GtkWidget *qd_look_view_new_whole(int size, int margin);

void qd_look_view_set(GtkWidget *view, const QdLook *look);

/// A picture of a whole level.
GtkWidget *qd_level_view_new(const QdLevel *level, int width, int height);
void qd_level_view_set(GtkWidget *view, const QdLevel *level);

/// A card's picture of a level: all of it, or a stretch of a long one.
GtkWidget *qd_level_thumbnail_new(const QdLevel *level, int width);

/// The same picture without a widget. See qd_still_order().
GCancellable *qd_level_thumbnail_order(GtkWidget *owner, const QdLevel *level, QdPoint size,
                                       QdTakeStill take);

/// A game's picture.
GtkWidget *qd_cover_new(const QdSchema *game, int width, int height);
