#pragma once

#include "rule-panel.h"

/// A card with a field for each of some properties of the selected rule or group, or of the rule set.
#define QD_TYPE_RULE_FIELDS (qd_rule_fields_get_type())
G_DECLARE_FINAL_TYPE(QdRuleFields, qd_rule_fields, QD, RULE_FIELDS, QdRulePanel)

/// Once, when it has its model. `kind` says whose they are.
void qd_rule_fields_add(QdRuleFields *self, QdKind kind, QdPropertyList properties);
