#include "rule-panel.h"

#include "panels/form-row.h"
#include "panels/panel-heading.h"

enum {
    PROP_MODEL = 1
};

typedef struct {
    QdRuleModel *model;
    bool is_quiet;
} QdRulePanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(QdRulePanel, qd_rule_panel, GTK_TYPE_BOX)

static QdRulePanelPrivate *private_of(void *panel)
{
    return qd_rule_panel_get_instance_private(QD_RULE_PANEL(panel));
}

QdRuleModel *qd_rule_panel_model(void *panel)
{
    return private_of(panel)->model;
}

bool qd_rule_panel_is_quiet(void *panel)
{
    return private_of(panel)->is_quiet || private_of(panel)->model == NULL;
}

void qd_rule_panel_update(void *panel)
{
    if (qd_rule_panel_is_quiet(panel))
        return;
    private_of(panel)->is_quiet = true;
    QD_RULE_PANEL_GET_CLASS(panel)->update(panel, private_of(panel)->model);
    private_of(panel)->is_quiet = false;
}

void qd_rule_panel_fill(void *panel, GtkBox *box, size_t count,
                        GtkWidget *(*row_new)(QdRuleModel *model, size_t index))
{
    size_t length = 0;
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(box)); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        length++;
    for (; length > count; length--)
        gtk_box_remove(box, gtk_widget_get_last_child(GTK_WIDGET(box)));
    for (; length < count; length++)
        gtk_box_append(box, row_new(private_of(panel)->model, length));
    gtk_widget_set_visible(GTK_WIDGET(box), count > 0);
}

static void qd_rule_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdRulePanel *self = QD_RULE_PANEL(object);
    QdRuleModel *model = g_value_get_object(value);
    if (model == private_of(self)->model)
        return;
    g_return_if_fail(private_of(self)->model == NULL);
    private_of(self)->model = g_object_ref(model);
    g_signal_connect_object(model, "changed", G_CALLBACK(qd_rule_panel_update), self, G_CONNECT_SWAPPED);
    if (QD_RULE_PANEL_GET_CLASS(self)->setup != NULL)
        QD_RULE_PANEL_GET_CLASS(self)->setup(self, model);
    qd_rule_panel_update(self);
}

static void qd_rule_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, private_of(object)->model);
}

static void qd_rule_panel_dispose(GObject *object)
{
    private_of(object)->is_quiet = true;
    G_OBJECT_CLASS(qd_rule_panel_parent_class)->dispose(object);
    g_clear_object(&private_of(object)->model);
}

static void qd_rule_panel_class_init(QdRulePanelClass *class)
{
    G_OBJECT_CLASS(class)->set_property = qd_rule_panel_set_property;
    G_OBJECT_CLASS(class)->get_property = qd_rule_panel_get_property;
    G_OBJECT_CLASS(class)->dispose = qd_rule_panel_dispose;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_MODEL,
                                    g_param_spec_object("model", NULL, NULL, QD_TYPE_RULE_MODEL,
                                                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    g_type_ensure(QD_TYPE_FORM_ROW);
    g_type_ensure(QD_TYPE_PANEL_HEADING);
}

static void qd_rule_panel_init(QdRulePanel *self)
{
}
