#include "ending-dialog.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "level/query.h"
#include "map/title-picture.h"

struct _QdEndingDialog {
    AdwWindow parent;
    GtkWidget *text, *credit, *close, *flag;
    QdTitlePicture *picture;
};

G_DEFINE_FINAL_TYPE(QdEndingDialog, qd_ending_dialog, ADW_TYPE_WINDOW)

GtkWindow *qd_ending_dialog_new(GtkWindow *parent, const QdProject *project)
{
    QdEndingDialog *self = g_object_new(QD_TYPE_ENDING_DIALOG, "transient-for", parent, NULL);
    const QdLevel *library = qd_project_library(project);
    g_autofree char *author = qd_shorten(qd_level_text(library, QD_TEXT_AUTHOR), QD_MAX_TITLE);
    g_autofree char *credit = g_strdup_printf(_("Made by %s"), author);
    qd_label_show(self->text, qd_level_text(library, QD_TEXT_ENDING));
    qd_label_show(self->credit, credit);
    gtk_widget_set_visible(self->credit, *author != '\0');
    adw_bin_set_child(ADW_BIN(self->flag), qd_look_view_new(&(QdLook){{{.name = "common/flag"}}}, 96, 0));
    qd_title_picture_show(self->picture, project);
    gtk_widget_grab_focus(self->close);
    return GTK_WINDOW(self);
}

static void qd_ending_dialog_class_init(QdEndingDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_TITLE_PICTURE);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/app/ending-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdEndingDialog, text);
    gtk_widget_class_bind_template_child(widget, QdEndingDialog, credit);
    gtk_widget_class_bind_template_child(widget, QdEndingDialog, close);
    gtk_widget_class_bind_template_child(widget, QdEndingDialog, flag);
    gtk_widget_class_bind_template_child(widget, QdEndingDialog, picture);
}

static void qd_ending_dialog_init(QdEndingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_bind_property(self->picture, "visible", self->flag, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}
