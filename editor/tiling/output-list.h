#pragma once

#include "rule-panel.h"

/// The selected rule's tiles and stamps, and the popover that chooses them.
#define QD_TYPE_OUTPUT_LIST (qd_output_list_get_type())
G_DECLARE_FINAL_TYPE(QdOutputList, qd_output_list, QD, OUTPUT_LIST, QdRulePanel)
