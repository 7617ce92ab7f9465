#include "theme-preview.h"

#include "base/i18n.h"
#include "cairo/level-paint.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "light.h"

#include <math.h>

enum {
    /// In a game that shows the whole level: the most rows that the preview shows.
    MAX_VIEW_ROWS = 16,
    FRAME_MILLISECONDS = 50,
    /// The camera swings at most this many cells, there and back in so many milliseconds.
    SWING_CELLS = 24,
    SWING_MILLISECONDS = 16000,
};

struct _QdThemePreview {
    QdWorkbenchPanel parent;
    GtkWidget *area;
    int64_t began; ///< In microseconds.
    guint timer;
};

G_DEFINE_FINAL_TYPE(QdThemePreview, qd_theme_preview, QD_TYPE_WORKBENCH_PANEL)

int32_t qd_theme_view_rows(const QdLevel *level)
{
    const QdGameFigures *cast = qd_renderer_of(level)->looks.figures;
    return MIN(qd_level_bounds(level).height,
               cast != NULL && cast->view_rows > 0 ? cast->view_rows : MAX_VIEW_ROWS);
}

// It fills the view, and swings from the first object towards the far side of the level.
static QdCamera camera_at(const QdLevel *level, QdRect pixels, int64_t milliseconds)
{
    const QdRect bounds = qd_level_bounds(level);
    const double cell =
        ceil(MAX((double)pixels.height / qd_theme_view_rows(level), (double)pixels.width / bounds.width));
    const QdObject *first = (const QdObject *)qd_level_items(level, QD_OBJECTS)[0];
    const QdPoint start = first != NULL ? first->cell : (QdPoint){0, bounds.height};
    const QdVector room = {bounds.width - pixels.width / cell, bounds.height - pixels.height / cell};
    const double swing = MIN(room.x, SWING_CELLS);
    const double left = CLAMP(start.x - pixels.width / cell / 2, 0, room.x - swing) +
                        swing * (1 - cos(2 * G_PI * (double)milliseconds / SWING_MILLISECONDS)) / 2;
    const double top = CLAMP(start.y - pixels.height / cell / 2, 0, room.y);
    return (QdCamera){cell, {-(int32_t)(left * cell), -(int32_t)(top * cell)}};
}

static gboolean on_timer(void *data)
{
    QdThemePreview *self = data;
    self->timer = 0;
    gtk_widget_queue_draw(self->area);
    return G_SOURCE_REMOVE;
}

// Each frame asks for the next, so a slow machine gets fewer and stays responsive.
static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdThemePreview *self = data;
    const QdLevel *level = qd_workbench_panel_level(self);
    const bool moves = adw_get_enable_animations(GTK_WIDGET(area));
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    const QdLevelView view = {moves ? (g_get_monotonic_time() - self->began) / 1000 : 0, pixels};
    const QdCamera camera = camera_at(level, pixels, view.milliseconds);
    qd_paint_level_view(cr, qd_desktop_sprites(), level, &camera, pixels, &view);
    g_autoptr(QdDrawList) light = qd_draw_list_new();
    qd_draw_level_light(light, level, &camera, pixels, &view);
    qd_draw_list_paint(light, cr, qd_desktop_sprites());
    if (moves && self->timer == 0)
        self->timer = g_timeout_add_full(G_PRIORITY_LOW, FRAME_MILLISECONDS, on_timer, self, NULL);
}

static void qd_theme_preview_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    gtk_widget_queue_draw(QD_THEME_PREVIEW(panel)->area);
}

static void qd_theme_preview_dispose(GObject *object)
{
    g_clear_handle_id(&QD_THEME_PREVIEW(object)->timer, g_source_remove);
    G_OBJECT_CLASS(qd_theme_preview_parent_class)->dispose(object);
}

static void qd_theme_preview_class_init(QdThemePreviewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_theme_preview_dispose;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_theme_preview_update;
}

static void qd_theme_preview_init(QdThemePreview *self)
{
    self->began = g_get_monotonic_time();
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "hexpand",
                              TRUE, "content-width", 240, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    gtk_box_append(GTK_BOX(self),
                   qd_named(qd_styled(self->area, "level-picture"), _("Preview of the theme")));
}
