#pragma once

#include <adwaita.h>

/// Makes the list inside it one stop for Tab, at the selected row. GTK would visit every row, and in a list
/// box select each in turn.
#define QD_TYPE_TAB_STOP (qd_tab_stop_get_type())
G_DECLARE_FINAL_TYPE(QdTabStop, qd_tab_stop, QD, TAB_STOP, AdwBin)
