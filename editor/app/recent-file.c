#include "recent-file.h"

#include "common/desktop.h"
#include "common/labels.h"

struct _QdRecentFile {
    GtkButton parent;
    GtkWidget *name, *folder;
};

G_DEFINE_FINAL_TYPE(QdRecentFile, qd_recent_file, GTK_TYPE_BUTTON)

GtkWidget *qd_recent_file_new(const char *uri)
{
    QdRecentFile *self = g_object_new(QD_TYPE_RECENT_FILE, NULL);
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autofree char *name = qd_desktop_file_name(file);
    g_autofree char *path = g_file_get_parse_name(file);
    g_autofree char *folder = g_path_get_dirname(path);
    qd_label_show(self->name, name);
    qd_label_show(self->folder, folder);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self), "s", uri);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self), "welcome.open");
    return qd_named(GTK_WIDGET(self), name);
}

static void qd_recent_file_class_init(QdRecentFileClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/recent-file.ui");
    gtk_widget_class_bind_template_child(widget_class, QdRecentFile, name);
    gtk_widget_class_bind_template_child(widget_class, QdRecentFile, folder);
}

static void qd_recent_file_init(QdRecentFile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
