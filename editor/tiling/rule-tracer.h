#pragma once

#include "canvas/canvas.h"
#include "rule-panel.h"

/// Ties the rule editor to the canvas. It marks the cells that the selected rule matches. While "picking" is
/// set, a click on the canvas lists the rules that laid the tiles there, and selects the topmost.
#define QD_TYPE_RULE_TRACER (qd_rule_tracer_get_type())
G_DECLARE_FINAL_TYPE(QdRuleTracer, qd_rule_tracer, QD, RULE_TRACER, QdRulePanel)

void qd_rule_tracer_follow(QdRuleTracer *self, QdCanvas *canvas);
