#include "strip-button.h"

#include "common/labels.h"
#include "common/pictures.h"

struct _QdStripButton {
    GtkToggleButton parent;
    GtkBox *content;
    GtkWidget *picture, *caption;
};

G_DEFINE_FINAL_TYPE(QdStripButton, qd_strip_button, GTK_TYPE_TOGGLE_BUTTON)

static void show_item(QdStripButton *self, QdStripItem *item)
{
    const QdLook *look = qd_strip_item_look(item);
    qd_look_view_set(self->picture, look != NULL ? look : &(QdLook){0});
    gtk_widget_set_visible(self->picture, look != NULL);
    qd_label_show(self->caption, qd_strip_item_caption(item));
    qd_named(GTK_WIDGET(self), qd_strip_item_name(item));
}

static void qd_strip_button_class_init(QdStripButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/workshop/strip-button.ui");
    gtk_widget_class_bind_template_child(widget_class, QdStripButton, content);
    gtk_widget_class_bind_template_child(widget_class, QdStripButton, caption);
}

static void qd_strip_button_init(QdStripButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_strip_button_new(QdStripItem *item, GtkOrientation strip_orientation)
{
    QdStripButton *self = g_object_new(QD_TYPE_STRIP_BUTTON, NULL);
    const bool is_row = strip_orientation == GTK_ORIENTATION_HORIZONTAL;
    self->picture = qd_look_view_new(&(QdLook){0}, is_row ? 36 : 20, is_row ? 10 : 4);
    gtk_box_prepend(self->content, self->picture);
    if (is_row) {
        g_object_set(self->content, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 0, NULL);
        g_object_set(qd_styled(self->caption, "caption numeric"), "ellipsize", PANGO_ELLIPSIZE_NONE, "xalign",
                     0.5, NULL);
    }
    g_signal_connect_object(item, "changed", G_CALLBACK(show_item), self, G_CONNECT_SWAPPED);
    show_item(self, item);
    return GTK_WIDGET(self);
}
