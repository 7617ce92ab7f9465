#include "model-box.h"

struct _QdModelBox {
    GtkBox parent;
    GListModel *model;
    GtkListBoxCreateWidgetFunc create;
    void *data;
};

G_DEFINE_FINAL_TYPE(QdModelBox, qd_model_box, GTK_TYPE_BOX)

static GtkWidget *child_after(QdModelBox *self, GtkWidget *previous)
{
    return previous != NULL ? gtk_widget_get_next_sibling(previous)
                            : gtk_widget_get_first_child(GTK_WIDGET(self));
}

static void on_items_changed(QdModelBox *self, guint position, guint removed, guint added)
{
    GtkWidget *previous = NULL;
    for (guint i = 0; i < position; i++)
        previous = child_after(self, previous);
    for (guint i = 0; i < removed; i++)
        gtk_box_remove(GTK_BOX(self), child_after(self, previous));
    for (guint i = 0; i < added; i++) {
        g_autoptr(GObject) item = g_list_model_get_item(self->model, position + i);
        GtkWidget *child = self->create(item, self->data);
        gtk_box_insert_child_after(GTK_BOX(self), child, previous);
        previous = child;
    }
}

void qd_model_box_bind(QdModelBox *self, GListModel *model, GtkListBoxCreateWidgetFunc create, void *data)
{
    g_return_if_fail(self->model == NULL);
    self->model = g_object_ref(model);
    self->create = create;
    self->data = data;
    g_signal_connect_object(model, "items-changed", G_CALLBACK(on_items_changed), self, G_CONNECT_SWAPPED);
    on_items_changed(self, 0, 0, g_list_model_get_n_items(model));
}

static void qd_model_box_dispose(GObject *object)
{
    QdModelBox *self = QD_MODEL_BOX(object);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(qd_model_box_parent_class)->dispose(object);
}

static void qd_model_box_class_init(QdModelBoxClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_model_box_dispose;
}

static void qd_model_box_init(QdModelBox *self)
{
}
