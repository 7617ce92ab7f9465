#pragma once

#include "workbench-panel.h"

/// The steps of the document's history. Selecting one goes to it. It scrolls by itself.
#define QD_TYPE_HISTORY_LIST (qd_history_list_get_type())
G_DECLARE_FINAL_TYPE(QdHistoryList, qd_history_list, QD, HISTORY_LIST, QdWorkbenchPanel)
