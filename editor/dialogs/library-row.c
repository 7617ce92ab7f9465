#include "library-row.h"

#include "common/labels.h"
#include "common/pictures.h"

enum {
    PICTURE_SIZE = 28,
    PICTURE_MARGIN = 5,
};

struct _QdLibraryRow {
    GtkBox parent;
    GtkWidget *picture, *title, *detail, *count;
};

G_DEFINE_FINAL_TYPE(QdLibraryRow, qd_library_row, GTK_TYPE_BOX)

void qd_library_row_show(QdLibraryRow *self, const QdLook *look, const char *title, const char *detail,
                         const char *count)
{
    gtk_widget_set_visible(self->picture, look != NULL);
    if (look != NULL)
        qd_look_view_set(self->picture, look);
    qd_label_show(self->title, title);
    qd_label_show(self->detail, detail);
    qd_label_show(self->count, count);
    // The parent is what takes the focus.
    g_autofree char *spoken = g_strjoin(", ", title, detail, *count != '\0' ? count : NULL, NULL);
    qd_named(gtk_widget_get_parent(GTK_WIDGET(self)), spoken);
}

static void qd_library_row_class_init(QdLibraryRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/dialogs/library-row.ui");
    gtk_widget_class_bind_template_child(widget, QdLibraryRow, title);
    gtk_widget_class_bind_template_child(widget, QdLibraryRow, detail);
    gtk_widget_class_bind_template_child(widget, QdLibraryRow, count);
}

static void qd_library_row_init(QdLibraryRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picture = qd_look_view_new_whole(PICTURE_SIZE, PICTURE_MARGIN);
    gtk_widget_set_valign(self->picture, GTK_ALIGN_CENTER);
    gtk_box_prepend(GTK_BOX(self), self->picture);
}
