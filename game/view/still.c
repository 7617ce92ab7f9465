#include "still.h"

#include "desktop.h"

G_DECLARE_FINAL_TYPE(QdStill, qd_still, QD, STILL, GtkWidget)

struct _QdStill {
    GtkWidget parent;
    QdPaintStill paint;
    void *data;
    GDestroyNotify destroy;
    cairo_surface_t *surface;
    QdRect painted; ///< Empty when the surface is out of date.
    guint idle;
};

G_DEFINE_FINAL_TYPE(QdStill, qd_still, GTK_TYPE_WIDGET)

static QdRect pixels_of(GtkWidget *widget)
{
    return qd_rect_scale((QdRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
                         gtk_widget_get_scale_factor(widget));
}

static gboolean paint_now(void *widget)
{
    QdStill *self = widget;
    self->idle = 0;
    self->painted = pixels_of(widget);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    self->surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, self->painted.width, self->painted.height);
    g_autoptr(cairo_t) cr = cairo_create(self->surface);
    if (!qd_rect_is_empty(self->painted))
        self->paint(&(QdFrame){cr, qd_desktop_sprites(), self->painted, gtk_widget_get_scale_factor(widget)},
                    self->data);
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

static void qd_still_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdStill *self = QD_STILL(widget);
    if (self->idle == 0 && !qd_rect_equal(self->painted, pixels_of(widget)))
        self->idle = g_idle_add(paint_now, self);
    if (self->surface == NULL)
        return;
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    qd_desktop_use_device_pixels(widget, cr);
    cairo_set_source_surface(cr, self->surface, 0, 0);
    cairo_paint(cr);
}

void qd_still_repaint(GtkWidget *still)
{
    QD_STILL(still)->painted = (QdRect){0};
    gtk_widget_queue_draw(still);
}

GtkWidget *qd_still_new(int width, int height, QdPaintStill paint, void *data, GDestroyNotify destroy)
{
    QdStill *self = g_object_new(qd_still_get_type(), "width-request", width, "height-request", height,
                                 "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    self->paint = paint;
    self->data = data;
    self->destroy = destroy;
    return GTK_WIDGET(self);
}

void *qd_still_data(GtkWidget *still)
{
    return QD_STILL(still)->data;
}

static void qd_still_finalize(GObject *object)
{
    QdStill *self = QD_STILL(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    if (self->destroy != NULL)
        self->destroy(self->data);
    G_OBJECT_CLASS(qd_still_parent_class)->finalize(object);
}

static void qd_still_class_init(QdStillClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_still_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = qd_still_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void qd_still_init(QdStill *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "level-picture");
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(qd_still_repaint), self,
                            G_CONNECT_SWAPPED);
}
