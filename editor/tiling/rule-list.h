#pragma once

#include "rule-panel.h"

/// The groups and rules in order, with the buttons that add, copy, move and delete them.
#define QD_TYPE_RULE_LIST (qd_rule_list_get_type())
G_DECLARE_FINAL_TYPE(QdRuleList, qd_rule_list, QD, RULE_LIST, QdRulePanel)
