#pragma once

#include "pack-entry.h"

#include <gtk/gtk.h>

/// Shows an entry of the pack dialog. Its buttons emit "transfer" (to the other list), "move" (-1 or 1) and
/// "open-copy".
#define QD_TYPE_PACK_ROW (qd_pack_row_get_type())
G_DECLARE_FINAL_TYPE(QdPackRow, qd_pack_row, QD, PACK_ROW, GtkBox)

GtkWidget *qd_pack_row_new(QdPackEntry *entry);
QdPackEntry *qd_pack_row_entry(QdPackRow *self);

/// Focuses the button that adds the level, or that takes it out.
void qd_pack_row_focus_transfer(QdPackRow *self);

void qd_pack_row_allow_moves(QdPackRow *self, bool earlier, bool later);
