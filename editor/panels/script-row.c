#include "script-row.h"

#include "base/i18n.h"
#include "base/output.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "home-bar.h"
#include "panel-widgets.h"
#include "replace-dialog.h"

struct _QdScriptRow {
    GtkBox parent;
    GtkWidget *name, *note, *home;
    QdWorkbench *bench;
    QdItemObject *script;
};

G_DEFINE_FINAL_TYPE(QdScriptRow, qd_script_row, GTK_TYPE_BOX)

static const char *script_name(QdScriptRow *self)
{
    return qd_item_text(qd_item_object_get(self->script), &qd_prop_name);
}

static void on_remove(QdScriptRow *self)
{
    qd_ask_to_delete(GTK_WIDGET(self), self->bench, qd_asset_of(qd_item_object_get(self->script)));
}

static void on_export_file(GtkWidget *parent, GFile *file, void *data)
{
    g_autofree char *text = data;
    g_autoptr(GError) error = NULL;
    if (file != NULL && !qd_file_write(g_file_peek_path(file), text, strlen(text), &error))
        qd_dialog_tell_error(parent, _("The script was not saved"), error);
}

// The dialog belongs to the list, which outlasts the row.
static void on_export(QdScriptRow *self)
{
    const char *suffix = qd_level_schema(qd_workbench_level(self->bench))->script_suffix;
    qd_dialog_choose_file(
        gtk_widget_get_parent(GTK_WIDGET(self)),
        &(QdFileRequest){_("Save the Script"), _("Scripts"), suffix + 1, script_name(self)}, on_export_file,
        g_strconcat(qd_item_text(qd_item_object_get(self->script), &qd_prop_content), "\n", NULL));
}

static void show_script(QdScriptRow *self)
{
    qd_label_show(self->name, script_name(self));
    gtk_widget_set_visible(self->note, qd_item_is_shared(qd_item_object_get(self->script)));
    qd_home_bar_show(self->home, qd_asset_of(qd_item_object_get(self->script)));
}

static void qd_script_row_finalize(GObject *object)
{
    QdScriptRow *self = QD_SCRIPT_ROW(object);
    g_clear_object(&self->script);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_script_row_parent_class)->finalize(object);
}

static void qd_script_row_class_init(QdScriptRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_script_row_finalize;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "script-row.ui");
    gtk_widget_class_bind_template_child(widget, QdScriptRow, name);
    gtk_widget_class_bind_template_child(widget, QdScriptRow, note);
    gtk_widget_class_bind_template_callback(widget, on_export);
    gtk_widget_class_bind_template_callback(widget, on_remove);
}

static void qd_script_row_init(QdScriptRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_script_row_new(QdWorkbench *bench, QdItemObject *script)
{
    QdScriptRow *self = g_object_new(QD_TYPE_SCRIPT_ROW, NULL);
    self->bench = g_object_ref(bench);
    self->script = g_object_ref(script);
    self->home = qd_home_bar_new_compact(bench);
    gtk_box_insert_child_after(GTK_BOX(self), self->home, gtk_widget_get_parent(self->name));
    g_signal_connect_object(script, "changed", G_CALLBACK(show_script), self, G_CONNECT_SWAPPED);
    show_script(self);
    return GTK_WIDGET(self);
}
