#include "text-scrollbar.h"

struct _QdTextScrollbar {
    AdwBin parent;
    GtkAdjustment *text, *own;
    guint follow_source;
};

G_DEFINE_FINAL_TYPE(QdTextScrollbar, qd_text_scrollbar, ADW_TYPE_BIN)

static void on_dragged(QdTextScrollbar *self)
{
    gtk_adjustment_set_value(self->text, gtk_adjustment_get_value(self->own));
}

static gboolean follow(void *data)
{
    QdTextScrollbar *self = data;
    GtkAdjustment *text = self->text;
    self->follow_source = 0;
    g_signal_handlers_block_by_func(self->own, on_dragged, self);
    gtk_adjustment_configure(self->own, gtk_adjustment_get_value(text), gtk_adjustment_get_lower(text),
                             gtk_adjustment_get_upper(text), gtk_adjustment_get_step_increment(text),
                             gtk_adjustment_get_page_increment(text), gtk_adjustment_get_page_size(text));
    g_signal_handlers_unblock_by_func(self->own, on_dragged, self);
    return G_SOURCE_REMOVE;
}

static void follow_soon(QdTextScrollbar *self)
{
    if (self->follow_source == 0)
        self->follow_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, follow, self, NULL);
}

static void qd_text_scrollbar_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdTextScrollbar *self = QD_TEXT_SCROLLBAR(object);
    if (self->text != NULL || g_value_get_object(value) == NULL)
        return;
    self->text = g_value_dup_object(value);
    g_signal_connect_swapped(self->text, "notify", G_CALLBACK(follow_soon), self);
    g_signal_connect_object(self->own, "value-changed", G_CALLBACK(on_dragged), self, G_CONNECT_SWAPPED);
}

static void qd_text_scrollbar_dispose(GObject *object)
{
    QdTextScrollbar *self = QD_TEXT_SCROLLBAR(object);
    if (self->text != NULL)
        g_signal_handlers_disconnect_by_data(self->text, self);
    g_clear_handle_id(&self->follow_source, g_source_remove);
    G_OBJECT_CLASS(qd_text_scrollbar_parent_class)->dispose(object);
    g_clear_object(&self->text);
}

static void qd_text_scrollbar_class_init(QdTextScrollbarClass *class)
{
    G_OBJECT_CLASS(class)->set_property = qd_text_scrollbar_set_property;
    G_OBJECT_CLASS(class)->dispose = qd_text_scrollbar_dispose;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_object("adjustment", NULL, NULL, GTK_TYPE_ADJUSTMENT, G_PARAM_WRITABLE));
}

static void qd_text_scrollbar_init(QdTextScrollbar *self)
{
    self->own = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
    adw_bin_set_child(ADW_BIN(self), gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, self->own));
}
