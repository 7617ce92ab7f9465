#include "shortcuts-dialog.h"

#include "shortcut-row.h"

struct _QdShortcutsDialog {
    AdwWindow parent;
    GtkBox *file, *edit, *tools, *view, *playtest, *workshop;
};

G_DEFINE_FINAL_TYPE(QdShortcutsDialog, qd_shortcuts_dialog, ADW_TYPE_WINDOW)

QdShortcutsDialog *qd_shortcuts_dialog_new(GtkWindow *parent)
{
    return g_object_new(QD_TYPE_SHORTCUTS_DIALOG, "transient-for", parent, NULL);
}

void qd_shortcuts_dialog_add(QdShortcutsDialog *self, QdCommandGroup group, const char *command)
{
    GtkBox *const groups[] = {
        [QD_GROUP_FILE] = self->file,         [QD_GROUP_EDIT] = self->edit,
        [QD_GROUP_TOOLS] = self->tools,       [QD_GROUP_VIEW] = self->view,
        [QD_GROUP_PLAYTEST] = self->playtest, [QD_GROUP_WORKSHOP] = self->workshop,
    };
    g_assert(group < G_N_ELEMENTS(groups));
    gtk_box_append(groups[group], qd_shortcut_row_new(command));
}

static void qd_shortcuts_dialog_class_init(QdShortcutsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_SHORTCUT_ROW);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/shortcuts-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdShortcutsDialog, file);
    gtk_widget_class_bind_template_child(widget_class, QdShortcutsDialog, edit);
    gtk_widget_class_bind_template_child(widget_class, QdShortcutsDialog, tools);
    gtk_widget_class_bind_template_child(widget_class, QdShortcutsDialog, view);
    gtk_widget_class_bind_template_child(widget_class, QdShortcutsDialog, playtest);
    gtk_widget_class_bind_template_child(widget_class, QdShortcutsDialog, workshop);
}

static void qd_shortcuts_dialog_init(QdShortcutsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
