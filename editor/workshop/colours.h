#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// The colours that a workbench of pixels can paint with. Its property "symbol" is that of the one in hand.
#define QD_TYPE_COLOUR_PALETTE (qd_colour_palette_get_type())
G_DECLARE_FINAL_TYPE(QdColourPalette, qd_colour_palette, QD, COLOUR_PALETTE, GtkBox)

/// Call once, before it is shown.
void qd_colour_palette_set_workbench(QdColourPalette *self, QdWorkbench *pixels);
