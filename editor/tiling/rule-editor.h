#pragma once

#include "canvas/canvas.h"
#include "rule-panel.h"

/// Edits a rule set beside the canvas. It emits "closed" when the user is done with it.
#define QD_TYPE_RULE_EDITOR (qd_rule_editor_get_type())
G_DECLARE_FINAL_TYPE(QdRuleEditor, qd_rule_editor, QD, RULE_EDITOR, QdRulePanel)

QdRuleEditor *qd_rule_editor_new(QdWorkbench *bench, QdCanvas *canvas);

/// With NULL, it shows the rules of the layer in hand, or the last ones if they are in use, or else the
/// topmost, with the designer's own before the game's.
void qd_rule_editor_open(QdRuleEditor *self, const char *name);

/// Makes a click on the canvas show the rules of the tiles there.
void qd_rule_editor_pick(QdRuleEditor *self);
