#pragma once

#include "rule-panel.h"

/// The selected rule's pattern, with its size, what it is painted with, and what lies outside the level.
#define QD_TYPE_PATTERN_EDITOR (qd_pattern_editor_get_type())
G_DECLARE_FINAL_TYPE(QdPatternEditor, qd_pattern_editor, QD, PATTERN_EDITOR, QdRulePanel)
