#include "strip.h"

#include "common/widgets.h"

struct _QdStrip {
    GtkBox parent;
    GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE(QdStrip, qd_strip, GTK_TYPE_BOX)

static void on_click(GtkWidget *button, QdStrip *self)
{
    guint index = 0;
    g_ptr_array_find(self->buttons, button, &index);
    g_signal_emit_by_name(self, "chosen", (int)index);
}

static void add_button(QdStrip *self)
{
    const bool is_row = gtk_orientable_get_orientation(GTK_ORIENTABLE(self)) == GTK_ORIENTATION_HORIZONTAL;
    GtkWidget *caption = qd_label_new("", is_row ? "caption numeric" : NULL);
    g_object_set(caption, "ellipsize", is_row ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "xalign",
                 is_row ? 0.5 : 0.0, "max-width-chars", 12, NULL);
    GtkWidget *content =
        qd_box_new(is_row ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, is_row ? 0 : 8,
                   qd_look_view_new(&(QdLook){0}, is_row ? 36 : 20, is_row ? 10 : 4), caption, NULL);
    GtkWidget *button =
        qd_styled(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "focus-on-click", FALSE, NULL),
                  "flat strip-item");
    g_signal_connect(button, "clicked", G_CALLBACK(on_click), self);
    gtk_box_append(GTK_BOX(self), button);
    g_ptr_array_add(self->buttons, button);
}

void qd_strip_set(QdStrip *self, guint index, const QdLook *look, const char *caption, const char *name)
{
    if (index == self->buttons->len)
        add_button(self);
    GtkWidget *content = gtk_button_get_child(self->buttons->pdata[index]);
    qd_look_view_set(gtk_widget_get_first_child(content), look != NULL ? look : &(QdLook){0});
    gtk_widget_set_visible(gtk_widget_get_first_child(content), look != NULL);
    qd_label_show(gtk_widget_get_last_child(content), caption);
    qd_named(self->buttons->pdata[index], name != NULL ? name : caption);
}

void qd_strip_end(QdStrip *self, guint count, int chosen)
{
    while (self->buttons->len > count)
        gtk_box_remove(GTK_BOX(self), g_ptr_array_steal_index(self->buttons, self->buttons->len - 1));
    for (guint i = 0; i < count; i++)
        gtk_toggle_button_set_active(self->buttons->pdata[i], (int)i == chosen);
}

GtkWidget *qd_strip_scroller_new(QdStrip *self)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "hexpand", TRUE,
                        "child",
                        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self, NULL), NULL);
}

static void qd_strip_finalize(GObject *object)
{
    g_ptr_array_unref(QD_STRIP(object)->buttons);
    G_OBJECT_CLASS(qd_strip_parent_class)->finalize(object);
}

static void qd_strip_class_init(QdStripClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_strip_finalize;
    g_signal_new("chosen", QD_TYPE_STRIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void qd_strip_init(QdStrip *self)
{
    self->buttons = g_ptr_array_new();
}

QdStrip *qd_strip_new(GtkOrientation orientation)
{
    return g_object_new(QD_TYPE_STRIP, "orientation", orientation, "spacing", 1, NULL);
}
