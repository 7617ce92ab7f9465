#include "rule-form.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/covering.h"
#include "level/in-place.h"
#include "output-list.h"
#include "pattern-editor.h"
#include "rule-fields.h"

struct _QdRuleForm {
    QdRulePanel parent;
    GtkWidget *nothing, *rule, *group, *hidden, *hider;
    QdRuleFields *usual, *placing, *spacing, *group_fields;
};

G_DEFINE_FINAL_TYPE(QdRuleForm, qd_rule_form, QD_TYPE_RULE_PANEL)

static void add_fields(QdRuleFields *fields, QdRuleModel *model, QdKind kind, QdPropertyList properties)
{
    g_object_set(fields, "model", model, NULL);
    qd_rule_fields_add(fields, kind, properties);
}

static void qd_rule_form_setup(QdRulePanel *panel, QdRuleModel *model)
{
    QdRuleForm *self = QD_RULE_FORM(panel);
    add_fields(self->usual, model, QD_RULES,
               QD_PROPERTIES(&qd_prop_name, &qd_prop_chance, &qd_prop_stop, &qd_prop_mirror[0],
                             &qd_prop_mirror[1], &qd_prop_turns));
    add_fields(self->placing, model, QD_RULES,
               QD_PROPERTIES(&qd_prop_part, &qd_prop_opacity, &qd_prop_pivot[0], &qd_prop_pivot[1],
                             &qd_prop_shift[0], &qd_prop_shift[1], &qd_prop_min_shift[0],
                             &qd_prop_max_shift[0], &qd_prop_min_shift[1], &qd_prop_max_shift[1]));
    add_fields(self->spacing, model, QD_RULES,
               QD_PROPERTIES(&qd_prop_every[0], &qd_prop_first[0], &qd_prop_every[1], &qd_prop_first[1],
                             &qd_prop_checker, &qd_prop_noise, &qd_prop_octaves, &qd_prop_seed));
    add_fields(self->group_fields, model, QD_GROUPS, QD_PROPERTIES(&qd_prop_name, &qd_prop_use));
}

static const QdBlock *find_hider(QdRuleModel *model, const QdItem **layer)
{
    const QdLevel *level = qd_rule_model_level(model);
    return qd_rule_model_rule(model) != NULL && qd_level_editing(level) == NULL
               ? qd_rule_find_hider(level, qd_rule_model_ruleset(model), qd_rule_model_rule(model), layer)
               : NULL;
}

static void on_cover(QdRuleForm *self)
{
    const QdItem *layer = NULL;
    const QdBlock *block = find_hider(qd_rule_panel_model(self), &layer);
    if (block != NULL)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.cover-block", "(uu)", layer->key, block->symbol);
}

static void show_hider(QdRuleForm *self, QdRuleModel *model)
{
    const QdItem *layer = NULL;
    const QdBlock *block = find_hider(model, &layer);
    gtk_widget_set_visible(self->hidden, block != NULL);
    if (block == NULL)
        return;
    g_autofree char *name = qd_text_excerpt(qd_block_label(block));
    g_autofree char *text = g_strdup_printf(_("The block “%s” lies in front of this rule’s tiles."), name);
    qd_label_show(self->hider, text);
}

static void qd_rule_form_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdRuleForm *self = QD_RULE_FORM(panel);
    const QdRulePlace place = qd_rule_model_place(model);
    gtk_widget_set_visible(self->nothing, place.group == QD_NO_PLACE);
    gtk_widget_set_visible(self->group, place.group != QD_NO_PLACE && place.rule == QD_NO_PLACE);
    gtk_widget_set_visible(self->rule, place.rule != QD_NO_PLACE);
    show_hider(self, model);
}

static void qd_rule_form_class_init(QdRuleFormClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_RULE_PANEL_CLASS(class)->setup = qd_rule_form_setup;
    QD_RULE_PANEL_CLASS(class)->update = qd_rule_form_update;
    g_type_ensure(QD_TYPE_OUTPUT_LIST);
    g_type_ensure(QD_TYPE_PATTERN_EDITOR);
    g_type_ensure(QD_TYPE_RULE_FIELDS);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "rule-form.ui");
    gtk_widget_class_bind_template_child(widget, QdRuleForm, nothing);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, rule);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, group);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, usual);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, placing);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, spacing);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, group_fields);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, hidden);
    gtk_widget_class_bind_template_child(widget, QdRuleForm, hider);
    gtk_widget_class_bind_template_callback(widget, on_cover);
}

static void qd_rule_form_init(QdRuleForm *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
