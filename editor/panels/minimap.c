#include "minimap.h"

#include "cairo/level-cache.h"
#include "canvas/overlay.h"
#include "common/desktop.h"
#include "document/settings.h"

enum {
    LONGEST_SIDE = 160
};

struct _QdMinimap {
    QdWorkbenchPanel parent;
    GtkWidget *area;
    QdCanvas *canvas;
    QdLevelCache *cache;
    QdCamera camera;
};

G_DEFINE_FINAL_TYPE(QdMinimap, qd_minimap, QD_TYPE_WORKBENCH_PANEL)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdMinimap *self = data;
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    // The committed level: a stroke shows here when it ends, and costs nothing until then.
    const QdLevel *level = qd_workbench_panel_level(self);
    self->camera = qd_camera_fit(qd_level_bounds(level), pixels, LONGEST_SIDE);
    qd_level_cache_draw(self->cache, cr, level, &self->camera, pixels, &(QdLevelView){0}, 1);
    const QdOverlay overlay = {cr, self->camera, pixels, gtk_widget_get_scale_factor(GTK_WIDGET(area))};
    qd_overlay_frame(&overlay,
                     qd_rect_intersect(qd_canvas_visible_cells(self->canvas), qd_level_bounds(level)),
                     QD_ACCENT);
}

static void qd_minimap_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdMinimap *self = QD_MINIMAP(panel);
    const QdRect bounds = qd_level_bounds(level);
    const QdCamera camera = qd_camera_fit(bounds, (QdRect){0, 0, LONGEST_SIDE, LONGEST_SIDE}, LONGEST_SIDE);
    const QdRect size = qd_camera_pixels(&camera, bounds);
    g_object_set(self->area, "content-width", size.width, "content-height", size.height, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           g_settings_get_boolean(qd_settings(), "minimap") &&
                               !qd_rect_encloses(qd_canvas_visible_cells(self->canvas), bounds));
    gtk_widget_queue_draw(self->area);
}

static void on_drag(QdMinimap *self, double x, double y, GtkGestureDrag *drag)
{
    QdVector start = {0};
    QdVector offset = {0};
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    gtk_gesture_drag_get_offset(drag, &offset.x, &offset.y);
    const int scale = gtk_widget_get_scale_factor(self->area);
    qd_canvas_centre_on(self->canvas,
                        qd_camera_to_level(&self->camera, (QdVector){(start.x + offset.x) * scale,
                                                                     (start.y + offset.y) * scale}));
}

static void qd_minimap_dispose(GObject *object)
{
    QdMinimap *self = QD_MINIMAP(object);
    g_clear_object(&self->canvas);
    g_clear_pointer(&self->cache, qd_level_cache_free);
    G_OBJECT_CLASS(qd_minimap_parent_class)->dispose(object);
}

static void qd_minimap_class_init(QdMinimapClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_minimap_dispose;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_minimap_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "minimap.ui");
    gtk_widget_class_bind_template_child(widget, QdMinimap, area);
    gtk_widget_class_bind_template_callback(widget, on_drag);
}

static void qd_minimap_init(QdMinimap *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cache = qd_level_cache_new(qd_desktop_sprites());
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_object(qd_settings(), "changed::minimap", G_CALLBACK(qd_workbench_panel_queue_update),
                            self, G_CONNECT_SWAPPED);
}

GtkWidget *qd_minimap_new(QdWorkbench *bench, QdCanvas *canvas)
{
    QdMinimap *self = g_object_new(QD_TYPE_MINIMAP, "workbench", bench, NULL);
    self->canvas = g_object_ref(canvas);
    g_signal_connect_object(canvas, "moved", G_CALLBACK(qd_workbench_panel_queue_update), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
