#pragma once

#include "app/window.h"
#include "sim/game.h"

/// A generator with its size, seed and sliders, and a live preview. NULL begins with the first one.
void qd_new_level_dialog_show(QdEditorWindow *window, const QdGenerator *generator);

/// What a Tiled map's layers, tiles and objects become, with a preview and a list of what is left out.
void qd_import_map_dialog_show(QdEditorWindow *window, GFile *file);

/// A new size and an anchor, with a preview and a list of what would be cut off.
void qd_resize_dialog_show(QdPage *page);

/// Crops to the selection, asking first when that cuts anything off.
void qd_crop_dialog_show(QdPage *page);

/// Deletes the block in hand, asking what replaces it when it is in use.
void qd_delete_block_dialog_show(QdPage *page);

void qd_command_search_show(QdEditorWindow *window);
void qd_shortcuts_window_show(QdEditorWindow *window);

/// Puts levels in order and exports them as one file. It begins with a pack's levels, or with NULL those that
/// are open.
void qd_pack_dialog_show(QdEditorWindow *window, GFile *file);

/// A level's title, description and hints in another language, beside the originals.
void qd_translate_dialog_show(GtkWidget *parent, QdWorkbench *bench);
