#pragma once

#include "sheet-view.h"

/// The buttons that zoom the sheet view that is its "view".
#define QD_TYPE_SHEET_ZOOM_BAR (qd_sheet_zoom_bar_get_type())
G_DECLARE_FINAL_TYPE(QdSheetZoomBar, qd_sheet_zoom_bar, QD, SHEET_ZOOM_BAR, GtkBox)
