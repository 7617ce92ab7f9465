#pragma once

#include "exchange/pack.h"
#include "pack-entry.h"

#include <adwaita.h>

/// Puts levels in order and exports them as one file. It emits "open-copy" (const QdLevel *) for a level that
/// the user wants to edit, and "exported".
#define QD_TYPE_PACK_DIALOG (qd_pack_dialog_get_type())
G_DECLARE_FINAL_TYPE(QdPackDialog, qd_pack_dialog, QD, PACK_DIALOG, AdwWindow)

/// It begins with the levels of `pack` or, when that is NULL, with `open_levels` (QdPackEntry). The rest of
/// those, and the user's saved levels, are on offer.
GtkWindow *qd_pack_dialog_new(GtkWindow *parent, const QdPack *pack, const GPtrArray *open_levels);
