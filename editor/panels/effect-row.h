#pragma once

#include "edit/workbench.h"
#include "tone.h"

#include <gtk/gtk.h>

/// One of the game's sound effects, with buttons to hear it, to replace it and to reset it.
#define QD_TYPE_EFFECT_ROW (qd_effect_row_get_type())
G_DECLARE_FINAL_TYPE(QdEffectRow, qd_effect_row, QD, EFFECT_ROW, GtkBox)

GtkWidget *qd_effect_row_new(QdWorkbench *bench, const QdSoundEffect *effect);
void qd_effect_row_show(QdEffectRow *self, const QdLevel *level);
