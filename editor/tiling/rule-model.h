#pragma once

#include "edit/rule-edits.h"
#include "edit/workbench.h"

/// The rule set that the rule editor shows, and its selected rule or group. It emits "changed" when either is
/// another, and whenever the workbench has settled.
#define QD_TYPE_RULE_MODEL (qd_rule_model_get_type())
G_DECLARE_FINAL_TYPE(QdRuleModel, qd_rule_model, QD, RULE_MODEL, GObject)

QdRuleModel *qd_rule_model_new(QdWorkbench *bench);

/// While the editor is out of view, it need not follow each edit of the level.
void qd_rule_model_set_paused(QdRuleModel *self, bool is_paused);

QdWorkbench *qd_rule_model_bench(QdRuleModel *self);

/// The committed one.
const QdLevel *qd_rule_model_level(QdRuleModel *self);

void qd_rule_model_open(QdRuleModel *self, const char *name, QdRulePlace place);
void qd_rule_model_select(QdRuleModel *self, QdRulePlace place);
const char *qd_rule_model_name(QdRuleModel *self);
QdRulePlace qd_rule_model_place(QdRuleModel *self);

/// Each is NULL when there is none, as after an undo, and is valid until the document next changes.
const QdItem *qd_rule_model_ruleset(QdRuleModel *self);
const QdItem *qd_rule_model_at(QdRuleModel *self, QdRulePlace place);
const QdItem *qd_rule_model_rule(QdRuleModel *self);

/// Begins an edit, and returns the rule set to change. There must be one.
QdItem *qd_rule_model_begin(QdRuleModel *self);

/// Commits it, and selects a place. Edits with the same `topic`, which may be NULL, join while that stays.
void qd_rule_model_commit(QdRuleModel *self, QdRulePlace place, const char *label, const char *topic);

/// A whole edit of one value: of a rule, a group or, at QD_NOWHERE, the rule set. NULL resets it.
void qd_rule_model_set(QdRuleModel *self, QdRulePlace place, const QdProperty *property,
                       const QdValue *value);

/// The same for the selected rule's tiles, which are QdRuleOutput.
void qd_rule_model_set_outputs(QdRuleModel *self, const GArray *outputs, const char *topic);

/// Those tiles. Empty when there are none.
GArray *qd_rule_model_outputs(QdRuleModel *self);
