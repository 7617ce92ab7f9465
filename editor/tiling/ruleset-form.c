#include "ruleset-form.h"

#include "base/i18n.h"
#include "block-list-button.h"
#include "edit/rule-keys.h"
#include "key-row.h"
#include "level/children.h"
#include "panels/home-bar.h"
#include "rule-fields.h"

struct _QdRulesetForm {
    QdRulePanel parent;
    GtkBox *keys;
    GtkWidget *home;
    QdBlockListButton *covers;
    QdRuleFields *fields;
};

G_DEFINE_FINAL_TYPE(QdRulesetForm, qd_ruleset_form, QD_TYPE_RULE_PANEL)

static void on_add_key(QdRulesetForm *self)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    if (qd_ruleset_add_key(qd_rule_model_begin(model), "") == NULL)
        qd_workbench_notify(qd_rule_model_bench(model),
                            _("The rule set has no room for another set of blocks"));
    qd_rule_model_commit(model, qd_rule_model_place(model), C_("edit", "Add a set of blocks"), NULL);
}

static void on_covers(QdRulesetForm *self, const char *list)
{
    qd_rule_model_set(qd_rule_panel_model(self), QD_NOWHERE, &qd_prop_covers,
                      &(QdValue){.text = (char *)list});
}

static void qd_ruleset_form_setup(QdRulePanel *panel, QdRuleModel *model)
{
    QdRulesetForm *self = QD_RULESET_FORM(panel);
    g_object_set(self->fields, "model", model, NULL);
    qd_rule_fields_add(self->fields, QD_RULESETS, QD_PROPERTIES(&qd_prop_grid));
    self->home = qd_home_bar_new(qd_rule_model_bench(model));
    gtk_box_append(GTK_BOX(self), self->home);
}

static void qd_ruleset_form_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdRulesetForm *self = QD_RULESET_FORM(panel);
    const QdItem *ruleset = qd_rule_model_ruleset(model);
    if (ruleset == NULL)
        return;
    qd_home_bar_show(self->home, qd_asset(QD_ASSET_RULESET, qd_rule_model_name(model)));
    qd_rule_panel_fill(self, self->keys, qd_item_count_inside(ruleset, QD_RULE_KEYS), qd_key_row_new);
    qd_block_list_button_show(self->covers, qd_rule_model_level(model),
                              qd_item_text(ruleset, &qd_prop_covers), _("Covers"));
}

static void qd_ruleset_form_class_init(QdRulesetFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_RULE_PANEL_CLASS(class)->setup = qd_ruleset_form_setup;
    QD_RULE_PANEL_CLASS(class)->update = qd_ruleset_form_update;
    g_type_ensure(QD_TYPE_BLOCK_LIST_BUTTON);
    g_type_ensure(QD_TYPE_RULE_FIELDS);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "ruleset-form.ui");
    gtk_widget_class_bind_template_child(widget, QdRulesetForm, keys);
    gtk_widget_class_bind_template_child(widget, QdRulesetForm, covers);
    gtk_widget_class_bind_template_child(widget, QdRulesetForm, fields);
    gtk_widget_class_bind_template_callback(widget, on_add_key);
    gtk_widget_class_bind_template_callback(widget, on_covers);
}

static void qd_ruleset_form_init(QdRulesetForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
