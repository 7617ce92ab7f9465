#include "scripts.h"

#include "model-box.h"
#include "script-row.h"

struct _QdScriptList {
    QdWorkbenchPanel parent;
    QdModelBox *rows;
    GtkWidget *hint;
    QdItemList *scripts;
};

G_DEFINE_FINAL_TYPE(QdScriptList, qd_script_list, QD_TYPE_WORKBENCH_PANEL)

static void collect_finished(const QdLevel *level, GPtrArray *scripts)
{
    QD_FOR_ITEMS(QdItem, script, level, QD_SCRIPTS) {
        if (!qd_item_number(script, &qd_prop_unfinished))
            g_ptr_array_add(scripts, (void *)script);
    }
}

static GtkWidget *create_row(void *script, void *self)
{
    return qd_script_row_new(qd_workbench_panel_bench(self), script);
}

static void qd_script_list_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdScriptList *self = QD_SCRIPT_LIST(panel);
    qd_item_list_set_level(self->scripts, level);
    gtk_widget_set_visible(self->hint, qd_level_count(level, QD_SCRIPTS) == 0);
}

static void qd_script_list_finalize(GObject *object)
{
    QdScriptList *self = QD_SCRIPT_LIST(object);
    g_object_unref(self->scripts);
    G_OBJECT_CLASS(qd_script_list_parent_class)->finalize(object);
}

static void qd_script_list_class_init(QdScriptListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_script_list_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_script_list_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "scripts.ui");
    gtk_widget_class_bind_template_child(widget, QdScriptList, rows);
    gtk_widget_class_bind_template_child(widget, QdScriptList, hint);
}

static void qd_script_list_init(QdScriptList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->scripts = qd_item_list_new_collected(collect_finished);
    qd_model_box_bind(self->rows, G_LIST_MODEL(self->scripts), create_row, self);
}
