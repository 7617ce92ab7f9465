#pragma once

#include "board/seating.h"
#include "collection.h"

#include <adwaita.h>

/// The page of a collection: a card for each level with its record, in a grid or on a map; and the seats when
/// its levels have several. It emits "play" and "edit", each with a level's or a project's GFile; and
/// "loaded" when its collection has been read, which may be before anyone can connect.
#define QD_TYPE_LEVEL_GRID_PAGE (qd_level_grid_page_get_type())
G_DECLARE_FINAL_TYPE(QdLevelGridPage, qd_level_grid_page, QD, LEVEL_GRID_PAGE, AdwBin)

/// Takes the collection.
GtkWidget *qd_level_grid_page_new(QdCollection *collection);

/// Until "loaded" this is only an outline, which is then freed.
const QdCollection *qd_level_grid_page_collection(QdLevelGridPage *self);

/// Whether its levels are still those on the disk.
bool qd_level_grid_page_is_current(QdLevelGridPage *self);

/// As set on the page, for a level of the game that the seats are shown for; otherwise the default.
QdSeating qd_level_grid_page_seating(QdLevelGridPage *self, const QdGame *game);
void qd_level_grid_page_set_seating(QdLevelGridPage *self, const QdGame *game, const QdSeating *seating);

/// The level whose card has the focus, or NULL.
GFile *qd_level_grid_page_focused_file(QdLevelGridPage *self);

/// Reads the records again, and gives the focus to a level: `file`, or with NULL the first that is not
/// cleared.
void qd_level_grid_page_refresh(QdLevelGridPage *self, GFile *file);

/// Reads the records again, and changes nothing in view.
void qd_level_grid_page_update_records(QdLevelGridPage *self);
