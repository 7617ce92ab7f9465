#pragma once

#include "rule-panel.h"

/// All of the selected rule or group. The rarer options are folded away.
#define QD_TYPE_RULE_FORM (qd_rule_form_get_type())
G_DECLARE_FINAL_TYPE(QdRuleForm, qd_rule_form, QD, RULE_FORM, QdRulePanel)
