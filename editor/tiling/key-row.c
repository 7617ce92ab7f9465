#include "key-row.h"

#include "base/i18n.h"
#include "block-list-button.h"
#include "common/labels.h"
#include "edit/rule-keys.h"
#include "level/children.h"

struct _QdKeyRow {
    QdRulePanel parent;
    GtkWidget *symbol, *remove;
    QdBlockListButton *blocks;
    size_t index;
};

G_DEFINE_FINAL_TYPE(QdKeyRow, qd_key_row, QD_TYPE_RULE_PANEL)

static const QdItem *key_of(QdKeyRow *self)
{
    const QdItem *ruleset = qd_rule_model_ruleset(qd_rule_panel_model(self));
    size_t index = 0;
    if (ruleset == NULL)
        return NULL;
    QD_FOR_CHILDREN(key, ruleset, QD_RULE_KEYS)
    {
        if (index++ == self->index)
            return key;
    }
    return NULL;
}

static void on_edited(QdKeyRow *self, const char *list)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    if (key_of(self) == NULL)
        return;
    QdItem *ruleset = qd_rule_model_begin(model);
    qd_item_set_text(qd_item_edit_child(ruleset, (size_t)qd_item_find_child(ruleset, key_of(self))),
                     &qd_prop_blocks, list);
    qd_rule_model_commit(model, qd_rule_model_place(model), C_("edit", "Change a set of blocks"), NULL);
}

static void on_remove(QdKeyRow *self)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    if (key_of(self) == NULL)
        return;
    if (qd_ruleset_uses_key(qd_rule_model_ruleset(model), qd_item_text(key_of(self), &qd_prop_symbol))) {
        qd_workbench_notify(qd_rule_model_bench(model),
                            _("A set of blocks cannot be removed while a rule uses it"));
        return;
    }
    QdItem *ruleset = qd_rule_model_begin(model);
    qd_item_remove_child(ruleset, (size_t)qd_item_find_child(ruleset, key_of(self)));
    qd_rule_model_commit(model, qd_rule_model_place(model), C_("edit", "Remove a set of blocks"), NULL);
}

static void qd_key_row_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdKeyRow *self = QD_KEY_ROW(panel);
    const QdItem *key = key_of(self);
    if (key == NULL)
        return;
    const char *symbol = qd_item_text(key, &qd_prop_symbol);
    // Translators: %s is the letter of a set of blocks.
    g_autofree char *name = g_strdup_printf(_("Blocks of set %s"), symbol);
    // Translators: %s is the letter of a set of blocks.
    g_autofree char *remove = g_strdup_printf(_("Remove Set %s"), symbol);
    qd_label_show(self->symbol, symbol);
    qd_explained(self->remove, remove);
    qd_block_list_button_show(self->blocks, qd_rule_model_level(model), qd_item_text(key, &qd_prop_blocks),
                              name);
}

GtkWidget *qd_key_row_new(QdRuleModel *model, size_t index)
{
    QdKeyRow *self = g_object_new(QD_TYPE_KEY_ROW, NULL);
    self->index = index;
    g_object_set(self, "model", model, NULL);
    return GTK_WIDGET(self);
}

static void qd_key_row_class_init(QdKeyRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_RULE_PANEL_CLASS(class)->update = qd_key_row_update;
    g_type_ensure(QD_TYPE_BLOCK_LIST_BUTTON);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "key-row.ui");
    gtk_widget_class_bind_template_child(widget, QdKeyRow, symbol);
    gtk_widget_class_bind_template_child(widget, QdKeyRow, blocks);
    gtk_widget_class_bind_template_child(widget, QdKeyRow, remove);
    gtk_widget_class_bind_template_callback(widget, on_edited);
    gtk_widget_class_bind_template_callback(widget, on_remove);
}

static void qd_key_row_init(QdKeyRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
