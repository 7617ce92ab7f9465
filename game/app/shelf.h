#pragma once

#include "seating.h"

/// The start page of a game with levels: a card for each that comes with it, and its seats when it has
/// several. It emits "play" and "edit", each with a level's GFile.
#define QD_TYPE_SHELF (qd_shelf_get_type())
G_DECLARE_FINAL_TYPE(QdShelf, qd_shelf, QD, SHELF, AdwBin)

GtkWidget *qd_shelf_new(const QdGame *game);

const QdSeating *qd_shelf_seating(QdShelf *self);
void qd_shelf_set_seating(QdShelf *self, const QdSeating *seating);

/// The level that follows one of the shelf's, or NULL.
GFile *qd_shelf_next(QdShelf *self, GFile *file);

void qd_shelf_show_records(QdShelf *self);
