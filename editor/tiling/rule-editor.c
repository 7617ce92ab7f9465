#include "rule-editor.h"

#include "art/dressing.h"
#include "base/i18n.h"
#include "common/labels.h"
#include "edit/structure.h"
#include "panels/menus.h"
#include "panels/panel-widgets.h"
#include "rule-form.h"
#include "rule-list.h"
#include "rule-tracer.h"
#include "ruleset-form.h"

struct _QdRuleEditor {
    QdRulePanel parent;
    GtkWidget *rulesets, *note, *unused, *empty, *panes;
    QdRuleTracer *tracer;
    GPtrArray *names; ///< Of the menu's choices.
};

G_DEFINE_FINAL_TYPE(QdRuleEditor, qd_rule_editor, QD_TYPE_RULE_PANEL)

static void open_at_first_rule(QdRuleModel *model, const char *name)
{
    qd_rule_model_open(model, name, (QdRulePlace){0, 0});
    if (qd_rule_model_rule(model) == NULL)
        qd_rule_model_select(model, QD_NOWHERE);
}

static void on_ruleset(QdRuleEditor *self)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->rulesets));
    if (!qd_rule_panel_is_quiet(self) && chosen < self->names->len)
        open_at_first_rule(qd_rule_panel_model(self), self->names->pdata[chosen]);
}

// Rules have no effect on a prefab's layers.
static QdLevel *begin_on_level(QdRuleModel *model)
{
    qd_document_close_prefab(qd_workbench_document(qd_rule_model_bench(model)));
    return qd_workbench_begin(qd_rule_model_bench(model));
}

static bool commit_with_layer(QdWorkbench *bench, QdLevel *level, const char *name, const char *label)
{
    QdLayer *layer = qd_layers_add(level, name, QD_BEHIND);
    if (layer == NULL) {
        qd_document_cancel(qd_workbench_document(bench));
        qd_workbench_notify(bench, _("The level has no room for another layer"));
        return false;
    }
    qd_item_set_text(&layer->item, &qd_prop_rules, name);
    return qd_document_commit(qd_workbench_document(bench), label);
}

static void on_new(QdRuleEditor *self)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    QdLevel *level = begin_on_level(model);
    g_autofree char *name = g_strdup(qd_item_text(qd_rulesets_add(level, _("My rules")), &qd_prop_name));
    if (commit_with_layer(qd_rule_model_bench(model), level, name, C_("edit", "Add a rule set")))
        qd_rule_model_open(model, name, QD_NOWHERE);
}

static void on_add_layer(QdRuleEditor *self)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    commit_with_layer(qd_rule_model_bench(model), begin_on_level(model), qd_rule_model_name(model),
                      C_("edit", "Add a layer"));
}

static void on_close(QdRuleEditor *self)
{
    g_object_set(self->tracer, "picking", FALSE, NULL);
    g_signal_emit_by_name(self, "closed");
}

static bool is_built_in(const QdLevel *level, const QdItem *ruleset)
{
    return qd_level_find(level, QD_RULESETS, ruleset->key) != ruleset;
}

// The designer's own rule sets come before the game's, and then those that cover blocks.
static int rank_of(const QdLevel *level, const QdArtLayer *layer)
{
    return (is_built_in(level, layer->ruleset->item) ? 0 : 2) + (*layer->covers != '\0');
}

// With NULL, any rule set will do. Of those that rank alike, it is the topmost.
static const QdItem *find_in_use(const QdLevel *level, const QdItem *wanted)
{
    g_autoptr(GArray) layers = qd_level_art_layers(level, false);
    const QdArtLayer *best = NULL;
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->ruleset != NULL && (wanted == NULL || layer->ruleset->item == wanted) &&
            (best == NULL || rank_of(level, layer) >= rank_of(level, best)))
            best = layer;
    }
    return best != NULL ? best->ruleset->item : NULL;
}

static const char *default_name(QdRuleModel *model)
{
    const QdLevel *level = qd_rule_model_level(model);
    const int32_t index = qd_workbench_options(qd_rule_model_bench(model))->layer;
    const QdItem *layer = index != QD_TERRAIN ? qd_level_get(level, QD_LAYERS, (size_t)index) : NULL;
    if (layer != NULL && qd_item_has(layer, &qd_prop_rules))
        return qd_item_text(layer, &qd_prop_rules);
    const QdItem *ruleset = find_in_use(level, qd_rule_model_ruleset(model));
    ruleset = ruleset != NULL ? ruleset : find_in_use(level, NULL);
    return ruleset != NULL ? qd_item_text(ruleset, &qd_prop_name) : "";
}

void qd_rule_editor_open(QdRuleEditor *self, const char *name)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    name = name != NULL ? name : default_name(model);
    if (strcmp(name, qd_rule_model_name(model)) != 0)
        open_at_first_rule(model, name);
    gtk_widget_grab_focus(self->rulesets);
}

void qd_rule_editor_pick(QdRuleEditor *self)
{
    g_object_set(self->tracer, "picking", TRUE, NULL);
}

static const char *note_on(const QdLevel *level, const QdItem *ruleset)
{
    if (qd_item_is_shared(ruleset))
        return _("The project shares these rules, so a change reaches every level.");
    return is_built_in(level, ruleset)
               ? _("These rules come with the game. Your first change gives this level a copy.")
               : NULL;
}

static void show_names(QdRuleEditor *self, QdRuleModel *model)
{
    g_ptr_array_unref(self->names);
    self->names = qd_rulesets_list(qd_rule_model_level(model));
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    guint chosen = self->names->len;
    for (guint i = 0; i < self->names->len; i++) {
        chosen = strcmp(self->names->pdata[i], qd_rule_model_name(model)) == 0 ? i : chosen;
        g_ptr_array_add(labels, qd_text_excerpt(self->names->pdata[i]));
    }
    if (chosen == self->names->len)
        g_ptr_array_add(labels, g_strdup(_("No rule set")));
    qd_drop_down_show(self->rulesets, labels, chosen);
}

static void qd_rule_editor_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdRuleEditor *self = QD_RULE_EDITOR(panel);
    const QdLevel *level = qd_rule_model_level(model);
    const QdItem *ruleset = qd_rule_model_ruleset(model);
    const char *note = ruleset != NULL ? note_on(level, ruleset) : NULL;
    show_names(self, model);
    qd_label_show(self->note, note != NULL ? note : "");
    gtk_widget_set_visible(self->note, note != NULL);
    gtk_widget_set_visible(self->unused, ruleset != NULL && find_in_use(level, ruleset) == NULL);
    gtk_widget_set_visible(self->empty, ruleset == NULL);
    gtk_widget_set_visible(self->panes, ruleset != NULL);
}

static void pause_out_of_view(GtkWidget *editor)
{
    if (!qd_rule_panel_is_quiet(editor))
        qd_rule_model_set_paused(qd_rule_panel_model(editor), !gtk_widget_get_mapped(editor));
}

QdRuleEditor *qd_rule_editor_new(QdWorkbench *bench, QdCanvas *canvas)
{
    g_autoptr(QdRuleModel) model = qd_rule_model_new(bench);
    QdRuleEditor *self = g_object_new(QD_TYPE_RULE_EDITOR, NULL);
    g_object_set(self, "model", model, NULL);
    qd_rule_tracer_follow(self->tracer, canvas);
    g_signal_connect_after(self, "map", G_CALLBACK(pause_out_of_view), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(pause_out_of_view), NULL);
    return self;
}

static void qd_rule_editor_finalize(GObject *object)
{
    g_ptr_array_unref(QD_RULE_EDITOR(object)->names);
    G_OBJECT_CLASS(qd_rule_editor_parent_class)->finalize(object);
}

static void qd_rule_editor_class_init(QdRuleEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_rule_editor_finalize;
    QD_RULE_PANEL_CLASS(class)->update = qd_rule_editor_update;
    g_signal_new("closed", QD_TYPE_RULE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(QD_TYPE_RULE_FORM);
    g_type_ensure(QD_TYPE_RULE_LIST);
    g_type_ensure(QD_TYPE_RULE_TRACER);
    g_type_ensure(QD_TYPE_RULESET_FORM);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "rule-editor.ui");
    gtk_widget_class_bind_template_child(widget, QdRuleEditor, rulesets);
    gtk_widget_class_bind_template_child(widget, QdRuleEditor, note);
    gtk_widget_class_bind_template_child(widget, QdRuleEditor, unused);
    gtk_widget_class_bind_template_child(widget, QdRuleEditor, empty);
    gtk_widget_class_bind_template_child(widget, QdRuleEditor, panes);
    gtk_widget_class_bind_template_child(widget, QdRuleEditor, tracer);
    gtk_widget_class_bind_template_callback(widget, on_ruleset);
    gtk_widget_class_bind_template_callback(widget, on_new);
    gtk_widget_class_bind_template_callback(widget, on_add_layer);
    gtk_widget_class_bind_template_callback(widget, on_close);
}

static void qd_rule_editor_init(QdRuleEditor *self)
{
    self->names = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_drop_down_set_up(self->rulesets, NULL, NULL);
}
