#pragma once

#include "rule-panel.h"

/// A rule or a group in the list: whether it is on, its name, and a rule's pattern and first tile.
#define QD_TYPE_RULE_ROW (qd_rule_row_get_type())
G_DECLARE_FINAL_TYPE(QdRuleRow, qd_rule_row, QD, RULE_ROW, QdRulePanel)

void qd_rule_row_show(QdRuleRow *self, QdRulePlace place);

/// Switches its rule or group off, or on.
void qd_rule_row_toggle(QdRuleModel *model, QdRulePlace place);
