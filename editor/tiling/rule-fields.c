#include "rule-fields.h"

#include "common/labels.h"
#include "panels/form-field.h"

struct _QdRuleFields {
    QdRulePanel parent;
    QdKind kind;
};

G_DEFINE_FINAL_TYPE(QdRuleFields, qd_rule_fields, QD_TYPE_RULE_PANEL)

static const QdItem *item_of(QdRuleFields *self)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    const QdItem *item = self->kind == QD_RULESETS ? qd_rule_model_ruleset(model)
                                                   : qd_rule_model_at(model, qd_rule_model_place(model));
    return item != NULL && item->kind == self->kind ? item : NULL;
}

static void on_edited(QdRuleFields *self, const QdValue *value, QdFormField *field)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    if (!qd_rule_panel_is_quiet(self) && item_of(self) != NULL)
        qd_rule_model_set(model, self->kind == QD_RULESETS ? QD_NOWHERE : qd_rule_model_place(model),
                          qd_form_field_property(field), value);
}

void qd_rule_fields_add(QdRuleFields *self, QdKind kind, QdPropertyList properties)
{
    self->kind = kind;
    for (; *properties != NULL; properties++) {
        QdFormField *field = qd_form_field_new(qd_rule_model_bench(qd_rule_panel_model(self)), *properties);
        g_signal_connect_object(field, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(field));
    }
    qd_rule_panel_update(self);
}

static void qd_rule_fields_update(QdRulePanel *panel, QdRuleModel *model)
{
    const QdItem *item = item_of(QD_RULE_FIELDS(panel));
    for (GtkWidget *field = gtk_widget_get_first_child(GTK_WIDGET(panel)); item != NULL && field != NULL;
         field = gtk_widget_get_next_sibling(field)) {
        const QdProperty *property = qd_form_field_property(QD_FORM_FIELD(field));
        const QdValue value = qd_item_get(item, property);
        // A seed has no default but its place's, which would change with the order.
        const bool can_reset =
            property != &qd_prop_seed && property != &qd_prop_name && value.number != property->default_value;
        qd_form_field_show(QD_FORM_FIELD(field), &(QdFieldState){.value = value, .can_reset = can_reset});
    }
}

static void qd_rule_fields_class_init(QdRuleFieldsClass *class)
{
    QD_RULE_PANEL_CLASS(class)->update = qd_rule_fields_update;
}

static void qd_rule_fields_init(QdRuleFields *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    qd_styled(GTK_WIDGET(self), "card form narrow-form");
}
