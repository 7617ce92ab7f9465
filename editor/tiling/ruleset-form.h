#pragma once

#include "rule-panel.h"

/// What belongs to the whole rule set: its keys, the blocks that it covers, and its grid.
#define QD_TYPE_RULESET_FORM (qd_ruleset_form_get_type())
G_DECLARE_FINAL_TYPE(QdRulesetForm, qd_ruleset_form, QD, RULESET_FORM, QdRulePanel)
