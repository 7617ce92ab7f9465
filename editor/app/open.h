#pragma once

#include "sim/game.h"
#include "window.h"

/// The ways in which a level gets a tab.

/// Asks for a generator's settings. With NULL the dialog begins with the first generator.
void qd_open_new_level(QdEditorWindow *tabs, const QdGenerator *generator);

/// Asks what the parts of a Tiled map should become.
void qd_open_map(QdEditorWindow *tabs, GFile *file);

/// Shows the pack dialog with the levels of a pack's file or, with NULL, those that are open.
void qd_open_pack(QdEditorWindow *tabs, GFile *file);
