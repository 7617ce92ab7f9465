#pragma once

#include "sim/game.h"
#include "tabs.h"

/// The ways in which a level gets a tab.

/// Opens a level or a project, or shows the tab that has it. One that came with Quadrille opens as a copy. A
/// map or a pack opens in its dialog.
void qd_open_file(QdTabs *tabs, GFile *file);

/// Opens a level that came as a picture or as text, as a copy that has no file yet.
void qd_open_shared_level(GtkWidget *tabs, const QdLevel *level);

/// A table, a script or a picture that holds no level joins the level in view. Any other file is opened.
void qd_open_dropped_file(QdTabs *tabs, GFile *file);

/// Asks for a generator's settings. With NULL the dialog begins with the first generator.
void qd_open_new_level(QdTabs *tabs, const QdGenerator *generator);

/// Asks what the parts of a Tiled map should become.
void qd_open_map(QdTabs *tabs, GFile *file);

/// Shows the pack dialog with the levels of a pack's file or, with NULL, those that are open.
void qd_open_pack(QdTabs *tabs, GFile *file);
