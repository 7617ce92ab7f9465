#include "title-dialog.h"

#include "panel-widgets.h"

struct _QdTitleDialog {
    AdwMessageDialog parent;
    GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE(QdTitleDialog, qd_title_dialog, ADW_TYPE_MESSAGE_DIALOG)

static guint renamed_signal;

static void on_rename(QdTitleDialog *self)
{
    g_signal_emit(self, renamed_signal, 0, gtk_editable_get_text(GTK_EDITABLE(self->entry)));
}

GtkWindow *qd_title_dialog_new(GtkWindow *parent, const char *heading, const char *title)
{
    QdTitleDialog *self =
        g_object_new(QD_TYPE_TITLE_DIALOG, "transient-for", parent, "heading", heading, NULL);
    qd_entry_show(self->entry, title);
    return GTK_WINDOW(self);
}

// A message dialog gives the focus to its default button as it appears.
static void qd_title_dialog_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(qd_title_dialog_parent_class)->map(widget);
    gtk_widget_grab_focus(QD_TITLE_DIALOG(widget)->entry);
}

static void qd_title_dialog_class_init(QdTitleDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->map = qd_title_dialog_map;
    renamed_signal = g_signal_new("renamed", QD_TYPE_TITLE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "title-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdTitleDialog, entry);
    gtk_widget_class_bind_template_callback(widget, on_rename);
}

static void qd_title_dialog_init(QdTitleDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
