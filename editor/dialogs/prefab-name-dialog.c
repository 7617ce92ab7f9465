#include "prefab-name-dialog.h"

#include "base/i18n.h"
#include "edit/asset-rename.h"
#include "edit/tool-prefab.h"
#include "level/prefab.h"

struct _QdPrefabNameDialog {
    AdwMessageDialog parent;
    GtkEditable *name;
    GtkLabel *problem;

    QdWorkbench *bench;
    char *old; ///< NULL for a new prefab.
};

G_DEFINE_FINAL_TYPE(QdPrefabNameDialog, qd_prefab_name_dialog, ADW_TYPE_MESSAGE_DIALOG)

// NULL when it will not do.
static char *typed_name(QdPrefabNameDialog *self, GError **error)
{
    g_autofree char *name = qd_text_storable(gtk_editable_get_text(self->name));
    const QdPrefab *prefab =
        self->old != NULL ? qd_level_prefab(qd_workbench_level(self->bench), self->old) : NULL;
    return qd_workbench_check_prefab_name(self->bench, prefab, name, error) ? g_steal_pointer(&name) : NULL;
}

static void on_changed(QdPrefabNameDialog *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = typed_name(self, &error);
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "accept", name != NULL);
    gtk_label_set_label(self->problem,
                        error != NULL && *gtk_editable_get_text(self->name) != '\0' ? error->message : "");
}

static void on_accept(QdPrefabNameDialog *self)
{
    g_autofree char *name = typed_name(self, NULL);
    QdDocument *document = qd_workbench_document(self->bench);
    QdAsset prefab = qd_asset(QD_ASSET_PREFAB, self->old);
    g_autoptr(GError) error = NULL;
    if (name != NULL && self->old == NULL)
        qd_workbench_make_prefab(self->bench, name);
    else if (name != NULL && qd_asset_can_rename(qd_workbench_level(self->bench), prefab) &&
             !qd_asset_rename(document, &prefab, name, &error) && error != NULL)
        qd_document_refuse(document, error);
}

void qd_prefab_name_dialog_show(GtkWindow *parent, QdWorkbench *bench, const QdPrefab *prefab)
{
    QdPrefabNameDialog *self = g_object_new(QD_TYPE_PREFAB_NAME_DIALOG, "transient-for", parent, NULL);
    self->bench = g_object_ref(bench);
    if (prefab != NULL) {
        self->old = g_strdup(qd_prefab_name(prefab));
        g_object_set(self, "heading", _("Rename the Prefab"), "body", "", NULL);
        adw_message_dialog_set_response_label(ADW_MESSAGE_DIALOG(self), "accept", _("_Rename"));
        gtk_editable_set_text(self->name, self->old);
    }
    on_changed(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

static void qd_prefab_name_dialog_finalize(GObject *object)
{
    QdPrefabNameDialog *self = QD_PREFAB_NAME_DIALOG(object);
    g_clear_object(&self->bench);
    g_free(self->old);
    G_OBJECT_CLASS(qd_prefab_name_dialog_parent_class)->finalize(object);
}

static void qd_prefab_name_dialog_class_init(QdPrefabNameDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_prefab_name_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/app/quadrille/editor/dialogs/prefab-name-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdPrefabNameDialog, name);
    gtk_widget_class_bind_template_child(widget, QdPrefabNameDialog, problem);
    gtk_widget_class_bind_template_callback(widget, on_changed);
    gtk_widget_class_bind_template_callback(widget, on_accept);
}

static void qd_prefab_name_dialog_init(QdPrefabNameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
