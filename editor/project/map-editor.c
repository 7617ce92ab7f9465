#include "map-editor.h"

#include "common/labels.h"
#include "map-input.h"
#include "map-level-form.h"
#include "map-project-form.h"
#include "sim/map-check.h"

enum {
    MAX_WARNINGS = 3
};

struct _QdMapEditor {
    QdWorkbenchPanel parent;
    QdMapView *view;
    QdMapLevelForm *level_form;
    GtkWidget *warning, *warning_text;
    GtkStack *forms;
    QdMapModel *model;
    bool wants_focus; ///< It was asked for before the map was on the screen.
};

G_DEFINE_FINAL_TYPE(QdMapEditor, qd_map_editor, QD_TYPE_WORKBENCH_PANEL)

static guint open_signal;

void qd_map_editor_focus(QdMapEditor *self)
{
    self->wants_focus = !gtk_widget_get_mapped(GTK_WIDGET(self->view));
    if (!self->wants_focus)
        qd_map_view_focus(self->view, qd_document_entry_index(qd_workbench_panel_document(self)));
}

static void on_activated(QdMapEditor *self, guint level)
{
    g_signal_emit(self, open_signal, 0, level);
}

static void on_focused(QdMapEditor *self)
{
    gtk_stack_set_visible_child_name(self->forms, "level");
}

static void qd_map_editor_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdMapEditor *self = QD_MAP_EDITOR(panel);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (self->wants_focus)
        qd_map_editor_focus(self);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_map_check(qd_map_model_map(self->model), problems);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < MIN(qd_problems_length(problems), MAX_WARNINGS); i++) {
        g_autofree char *sentence = qd_problem_sentence(qd_problems_get(problems, i));
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", sentence);
    }
    g_string_append(text, qd_problems_length(problems) > MAX_WARNINGS ? "\n…" : "");
    qd_label_show(self->warning_text, text->str);
    gtk_widget_set_visible(self->warning, text->len > 0);
}

QdMapEditor *qd_map_editor_new(QdWorkbench *bench)
{
    QdMapEditor *self = g_object_new(QD_TYPE_MAP_EDITOR, "workbench", bench, NULL);
    self->model = qd_map_model_new(qd_workbench_document(bench));
    qd_map_input_attach(self->view, self->model);
    qd_map_level_form_set_model(self->level_form, self->model);
    g_signal_connect(self, "map", G_CALLBACK(qd_workbench_panel_queue_update), NULL);
    return self;
}

static void qd_map_editor_finalize(GObject *object)
{
    g_object_unref(QD_MAP_EDITOR(object)->model);
    G_OBJECT_CLASS(qd_map_editor_parent_class)->finalize(object);
}

static void qd_map_editor_class_init(QdMapEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_map_editor_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_map_editor_update;
    open_signal = g_signal_new("open", QD_TYPE_MAP_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
    g_type_ensure(QD_TYPE_MAP_LEVEL_FORM);
    g_type_ensure(QD_TYPE_MAP_PROJECT_FORM);
    g_type_ensure(QD_TYPE_MAP_VIEW);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/project/map-editor.ui");
    gtk_widget_class_bind_template_child(widget, QdMapEditor, view);
    gtk_widget_class_bind_template_child(widget, QdMapEditor, level_form);
    gtk_widget_class_bind_template_child(widget, QdMapEditor, warning);
    gtk_widget_class_bind_template_child(widget, QdMapEditor, warning_text);
    gtk_widget_class_bind_template_child(widget, QdMapEditor, forms);
    gtk_widget_class_bind_template_callback(widget, on_activated);
    gtk_widget_class_bind_template_callback(widget, on_focused);
}

static void qd_map_editor_init(QdMapEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
