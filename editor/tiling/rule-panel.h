#pragma once

#include "rule-model.h"

#include <gtk/gtk.h>

#define QD_TILING_RESOURCES "/app/quadrille/editor/tiling/"

/// The abstract base of the rule editor's parts. Its "model" property is set once, by the constructor or by a
/// binding in the template of the widget that holds it.
#define QD_TYPE_RULE_PANEL (qd_rule_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(QdRulePanel, qd_rule_panel, QD, RULE_PANEL, GtkBox)

struct _QdRulePanelClass {
    GtkBoxClass parent_class;
    /// Optional. Runs when the model is set.
    void (*setup)(QdRulePanel *panel, QdRuleModel *model);
    /// Runs then too, and whenever the model changes.
    void (*update)(QdRulePanel *panel, QdRuleModel *model);
};

/// These take any subclass.
QdRuleModel *qd_rule_panel_model(void *panel);
void qd_rule_panel_update(void *panel);

/// True during an update, and once the panel is disposed: its widgets' signals are then not the user's doing.
bool qd_rule_panel_is_quiet(void *panel);

/// Makes a box hold `count` rows. Those that it lacks come from `row_new`.
void qd_rule_panel_fill(void *panel, GtkBox *box, size_t count,
                        GtkWidget *(*row_new)(QdRuleModel *model, size_t index));
