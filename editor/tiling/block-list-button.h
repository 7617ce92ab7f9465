#pragma once

#include "level/level.h"

#include <adwaita.h>

/// A button that shows a list of blocks (see level/name-list.h), and opens to tick them. It changes no level
/// itself, but emits "edited" with the new list.
#define QD_TYPE_BLOCK_LIST_BUTTON (qd_block_list_button_get_type())
G_DECLARE_FINAL_TYPE(QdBlockListButton, qd_block_list_button, QD, BLOCK_LIST_BUTTON, AdwBin)

/// `name` is its accessible one.
void qd_block_list_button_show(QdBlockListButton *self, const QdLevel *level, const char *list,
                               const char *name);
