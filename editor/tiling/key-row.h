#pragma once

#include "rule-panel.h"

/// One of the rule set's keys, with its blocks.
#define QD_TYPE_KEY_ROW (qd_key_row_get_type())
G_DECLARE_FINAL_TYPE(QdKeyRow, qd_key_row, QD, KEY_ROW, QdRulePanel)

GtkWidget *qd_key_row_new(QdRuleModel *model, size_t index);
