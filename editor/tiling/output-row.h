#pragma once

#include "rule-panel.h"

/// One of the selected rule's tiles or stamps, with its weight.
#define QD_TYPE_OUTPUT_ROW (qd_output_row_get_type())
G_DECLARE_FINAL_TYPE(QdOutputRow, qd_output_row, QD, OUTPUT_ROW, QdRulePanel)

GtkWidget *qd_output_row_new(QdRuleModel *model, size_t index);
