#pragma once

#include "document/item-list.h"
#include "edit/workbench.h"

#include <gtk/gtk.h>

/// One of the level's sounds: its length or its fault, and buttons to share it and to remove it.
#define QD_TYPE_SOUND_ROW (qd_sound_row_get_type())
G_DECLARE_FINAL_TYPE(QdSoundRow, qd_sound_row, QD, SOUND_ROW, GtkBox)

GtkWidget *qd_sound_row_new(QdWorkbench *bench, QdItemObject *sound);
