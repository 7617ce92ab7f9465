#include "base/i18n.h"
#include "canvas/overlay.h"
#include "common/desktop.h"
#include "document/settings.h"
#include "level-cache.h"
#include "navigation.h"

enum {
    LONGEST_SIDE = 160
};

typedef struct {
    QdPanel panel;
    QdCanvas *canvas;
    QdLevelCache *cache;
    QdCamera camera;
} Minimap;

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    Minimap *map = data;
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    // The committed level: a stroke shows here when it ends, and costs nothing until then.
    const QdLevel *level = qd_panel_level(&map->panel);
    map->camera = qd_camera_fit(qd_level_bounds(level), pixels, LONGEST_SIDE);
    qd_level_cache_draw(map->cache, cr, level, &map->camera, pixels, 1);
    const QdOverlay overlay = {cr, map->camera, pixels, gtk_widget_get_scale_factor(GTK_WIDGET(area))};
    qd_overlay_frame(
        &overlay, qd_rect_intersect(qd_canvas_visible_cells(map->canvas), qd_level_bounds(level)), QD_ACCENT);
}

static void refresh(void *data)
{
    Minimap *map = data;
    const QdRect bounds = qd_level_bounds(qd_panel_level(&map->panel));
    const QdCamera camera = qd_camera_fit(bounds, (QdRect){0, 0, LONGEST_SIDE, LONGEST_SIDE}, LONGEST_SIDE);
    const QdRect size = qd_camera_pixels(&camera, bounds);
    g_object_set(map->panel.root, "content-width", size.width, "content-height", size.height, NULL);
    gtk_widget_set_visible(map->panel.root,
                           g_settings_get_boolean(qd_settings(), "minimap") &&
                               !qd_rect_encloses(qd_canvas_visible_cells(map->canvas), bounds));
    gtk_widget_queue_draw(map->panel.root);
}

static void on_drag(GtkGestureDrag *drag, double x, double y, Minimap *map)
{
    QdVector start = {0};
    QdVector offset = {0};
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    gtk_gesture_drag_get_offset(drag, &offset.x, &offset.y);
    const int scale = gtk_widget_get_scale_factor(map->panel.root);
    qd_canvas_centre_on(map->canvas,
                        qd_camera_to_level(&map->camera, (QdVector){(start.x + offset.x) * scale,
                                                                    (start.y + offset.y) * scale}));
}

static void clear(void *data)
{
    qd_level_cache_free(((Minimap *)data)->cache);
}

GtkWidget *qd_minimap_new(QdWorkbench *bench, QdCanvas *canvas)
{
    GtkWidget *root = g_object_new(GTK_TYPE_DRAWING_AREA, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                                   "visible", FALSE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    Minimap *map = qd_panel_attach(qd_named(qd_styled(root, "minimap"), _("Minimap")), bench, sizeof *map,
                                   refresh, clear);
    map->canvas = canvas;
    map->cache = qd_level_cache_new(qd_desktop_sprites());
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(root), draw, map, NULL);
    qd_panel_follow(&map->panel, canvas, "moved");
    qd_panel_follow(&map->panel, qd_settings(), "changed::minimap");
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), map);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), map);
    gtk_widget_add_controller(root, GTK_EVENT_CONTROLLER(drag));
    return root;
}
