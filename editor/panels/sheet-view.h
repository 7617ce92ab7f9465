#pragma once

#include "edit/sheet-layout.h"

#include <gtk/gtk.h>

/// A sheet in its own layout, with zoom, pan and a selection. It belongs in a GtkScrolledWindow, and its
/// holder gives it an accessible name.
///
/// Signals, which only the user's doing emits:
/// - "selected", when a click, a drag or a key has chosen tiles.
/// - "activated", for a double click or Enter.
/// - "frame-moved".
/// And "annotate" (cairo_t *), to draw over the sheet in the widget's pixels: see qd_sheet_view_area().
///
/// Properties:
/// - "multiple", true by default: more than one tile can be selected.
/// - "selectable", true by default.
/// - "shows-all": sheet 0 has all the game's drawings, and not only its theme's decorations.
#define QD_TYPE_SHEET_VIEW (qd_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(QdSheetView, qd_sheet_view, QD, SHEET_VIEW, GtkWidget)

/// It keeps a snapshot of the level. The zoom and the selection stay for as long as the sheet does.
void qd_sheet_view_show(QdSheetView *self, const QdLevel *level, uint32_t sheet);
const QdSheetLayout *qd_sheet_view_layout(QdSheetView *self);

/// The selected tiles (uint32_t, packed), in the order that they were chosen in.
const GArray *qd_sheet_view_tiles(QdSheetView *self);

/// The first of them, or QD_NO_TILE.
uint32_t qd_sheet_view_tile(QdSheetView *self);

bool qd_sheet_view_has_tile(QdSheetView *self, uint32_t tile);

/// The selected tiles as they lie, with QD_NO_TILE in the gaps. NULL when there are none.
QdGrid *qd_sheet_view_copy_grid(QdSheetView *self);

/// Selects those of the tiles that it shows, and scrolls to the first.
void qd_sheet_view_select(QdSheetView *self, const uint32_t *tiles, size_t count);

/// While it has a frame, in places, the pointer and the arrows move that and select nothing. An empty
/// rectangle takes it away. It is kept inside the sheet as far as it fits.
void qd_sheet_view_set_frame(QdSheetView *self, QdRect frame);
QdRect qd_sheet_view_frame(QdSheetView *self);

/// Where some places are in the widget, and which places are in view.
QdRect qd_sheet_view_area(QdSheetView *self, QdRect places);
QdRect qd_sheet_view_places_in_view(QdSheetView *self);

/// `steps` is positive to zoom in.
void qd_sheet_view_zoom(QdSheetView *self, int steps);
void qd_sheet_view_fit(QdSheetView *self);
