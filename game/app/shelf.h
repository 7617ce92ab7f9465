#pragma once

#include "collection.h"
#include "seating.h"

/// The page of a collection: a card for each level with its record, and the seats when its levels have
/// several. It emits "play" and "edit", each with a level's GFile.
#define QD_TYPE_SHELF (qd_shelf_get_type())
G_DECLARE_FINAL_TYPE(QdShelf, qd_shelf, QD, SHELF, AdwBin)

/// Takes the collection.
GtkWidget *qd_shelf_new(QdCollection *collection);
const QdCollection *qd_shelf_collection(QdShelf *self);

/// Whether its levels are still those on the disk.
bool qd_shelf_is_current(QdShelf *self);

/// As set on the page, for a level of the game that the seats are shown for; otherwise the usual.
QdSeating qd_shelf_seating(QdShelf *self, const QdGame *game);
void qd_shelf_set_seating(QdShelf *self, const QdGame *game, const QdSeating *seating);

/// The level whose card has the focus, or NULL.
GFile *qd_shelf_focused_file(QdShelf *self);

/// Reads the records again, and gives the focus to a level: `file`, or with NULL the first that is not
/// cleared.
void qd_shelf_refresh(QdShelf *self, GFile *file);
