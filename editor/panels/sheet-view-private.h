#pragma once

#include "camera.h"
#include "sheet-view.h"

typedef enum {
    QD_SHEET_ZOOM_HANDY, ///< The whole sheet, unless its tiles would be too small to choose.
    QD_SHEET_ZOOM_WHOLE,
    QD_SHEET_ZOOM_CHOSEN,
} QdSheetZoom;

struct _QdSheetView {
    GtkWidget parent;
    GtkAdjustment *adjustments[2];
    QdLevel *level;
    QdSheetLayout layout;
    bool is_multiple, is_selectable, shows_all;
    bool fills_width; ///< The handy zoom goes by the width alone, and a tall sheet scrolls.

    QdSheetZoom zoom_mode;
    double zoom; ///< The widget's pixels to one of the picture's.
    guint wait_source;

    GArray *tiles;
    GHashTable *selected; ///< The same tiles.
    QdPoint cursor, anchor;
    QdRect frame;
    bool must_reveal; ///< The cursor or the frame is scrolled to once the view has a size.

    bool has_pointer;
    QdVector pointer;
    GArray *before_drag; ///< The selection, while a drag changes it.
    bool drag_adds, drag_removes;
    QdPoint grip; ///< The place inside the frame that is held.
    QdVector pan_start;
    double wheel;
};

/// Where the picture's top left corner is in the widget.
QdVector qd_sheet_view_origin(QdSheetView *self);
QdPoint qd_sheet_view_place_at(QdSheetView *self, QdVector at);

void qd_sheet_view_zoom_about(QdSheetView *self, int steps, QdVector fixed);

/// Scrolls to the cursor, or to the frame.
void qd_sheet_view_reveal(QdSheetView *self);

void qd_sheet_view_clear_selection(QdSheetView *self);
void qd_sheet_view_add_tile(QdSheetView *self, uint32_t tile);

/// Tells a screen reader where the cursor is, and what is selected.
void qd_sheet_view_describe(QdSheetView *self);

void qd_sheet_view_add_controllers(QdSheetView *self);
void qd_sheet_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
