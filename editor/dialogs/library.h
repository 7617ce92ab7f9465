#pragma once

#include "edit/workbench.h"

#include <adwaita.h>

/// Lists a level's assets with their uses, and moves, renames, replaces and deletes them. When a use is
/// chosen it closes, and emits "chosen" (QdUse).
#define QD_TYPE_LIBRARY (qd_library_get_type())
G_DECLARE_FINAL_TYPE(QdLibrary, qd_library, QD, LIBRARY, AdwWindow)

/// It opens at the selected object's type, or at what is in hand.
GtkWindow *qd_library_new(GtkWindow *parent, QdWorkbench *bench);
