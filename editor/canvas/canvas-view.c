#include "canvas-view.h"

#include "art/animation.h"
#include "canvas-private.h"
#include "common/desktop.h"
#include "document/settings.h"
#include "edit/tool-decoration.h"
#include "level/changes.h"
#include "level/layer.h"
#include "light.h"

#include <math.h>

enum {
    /// The shortest time between two frames of an animation.
    FRAME_MILLISECONDS = 33,
    /// Smaller cells may be drawn as their average colours, which do not slide.
    SMALLEST_SLIDING_CELL = 8,
};

static const double PREVIEW_OPACITY = 0.65;
/// Automatic tiles change the neighbours too, whose old and new edges would make a blur together.
static const double DRESSED_PREVIEW_OPACITY = 0.9;

static bool is_on(const char *setting)
{
    return g_settings_get_boolean(qd_settings(), setting);
}

void qd_canvas_follow_view_settings(QdCanvas *self)
{
    static const char *const SIGNALS[] = {"changed::focus-layer", "changed::see-through", "changed::animate",
                                          "changed::light", "changed::parallax"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        g_signal_connect_object(qd_settings(), SIGNALS[i], G_CALLBACK(gtk_widget_queue_draw), self,
                                G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(self)), "notify::gtk-enable-animations",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

// NULL for the terrain.
static const QdItem *active_layer(QdCanvas *self)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    const size_t index = (size_t)qd_workbench_options(self->bench)->layer;
    return index < qd_level_count(level, QD_LAYERS) ? qd_level_get(level, QD_LAYERS, index) : NULL;
}

static bool slides(QdCanvas *self)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    return is_on("parallax") && self->camera.cell >= SMALLEST_SLIDING_CELL &&
           (qd_level_has_moving_layers(level, QD_BEHIND) || qd_level_has_moving_layers(level, QD_IN_FRONT));
}

static bool drifts(const QdItem *layer)
{
    for (int axis = 0; axis < 2; axis++) {
        if (qd_item_number(layer, &qd_prop_repeat[axis]) && qd_item_number(layer, &qd_prop_drift[axis]) != 0)
            return true;
    }
    return false;
}

static bool has_drifting_layer(const QdLevel *level)
{
    g_autoptr(GArray) layers = qd_level_art_layers(level, true);
    for (guint i = 0; i < layers->len; i++) {
        if (drifts(g_array_index(layers, QdArtLayer, i).item))
            return true;
    }
    return false;
}

// Time stands still while a layer would drift from under the pointer that works on it.
static bool animates(QdCanvas *self)
{
    return is_on("animate") && adw_get_enable_animations(GTK_WIDGET(self)) &&
           !(self->has_pointer && active_layer(self) != NULL && drifts(active_layer(self)) && slides(self));
}

static QdLevelView level_view(QdCanvas *self)
{
    const QdRect level = qd_camera_pixels(&self->camera, qd_level_bounds(qd_workbench_level(self->bench)));
    return (QdLevelView){
        .milliseconds = self->milliseconds,
        .window = slides(self) ? qd_rect_intersect(qd_canvas_view(self), level) : (QdRect){0},
        .is_editing = true,
        .sees_through = is_on("see-through"),
        .has_focus = is_on("focus-layer"),
        .focus = qd_workbench_options(self->bench)->layer,
    };
}

static double period_of(const QdItem *layer, int axis)
{
    return (double)qd_layer_period(layer, axis) / QD_FIXED_ONE;
}

QdCamera qd_canvas_layer_camera(QdCanvas *self)
{
    const QdItem *layer = active_layer(self);
    if (layer == NULL)
        return self->camera;
    const QdScenery scenery = {
        .level = qd_workbench_level(self->bench), .camera = self->camera, .view = level_view(self)};
    const QdCamera first = {self->camera.cell, qd_scenery_layer_origin(&scenery, layer)};
    return (QdCamera){first.cell, qd_camera_to_pixel(&first, self->repeat)};
}

static int32_t pan_for(QdCanvas *self, int axis, double by)
{
    const int64_t parallax = active_layer(self) != NULL && slides(self)
                                 ? qd_item_number(active_layer(self), &qd_prop_parallax[axis])
                                 : 100;
    return parallax > 0 ? (int32_t)(by * 100 / (double)parallax) : 0;
}

void qd_canvas_pan_layer(QdCanvas *self, QdVector by)
{
    const QdPoint pan = {pan_for(self, 0, by.x), pan_for(self, 1, by.y)};
    qd_canvas_set_camera(self, (QdCamera){self->camera.cell, qd_point_add(self->camera.origin, pan)});
}

QdPoint qd_canvas_layer_place(QdCanvas *self, QdVector pixel)
{
    const QdCamera camera = qd_canvas_layer_camera(self);
    const QdVector place = qd_camera_to_level(&camera, pixel);
    return (QdPoint){(int32_t)floor(place.x * QD_SIXTEENTHS), (int32_t)floor(place.y * QD_SIXTEENTHS)};
}

// How far the repeat at a place is from the first, along an axis on which the layer holds some cells.
static double repeat_at(double place, double period, int32_t first, int32_t count)
{
    return period == 0 || count == 0 || (place >= first && place < first + count)
               ? 0
               : floor((place - first) / period) * period;
}

void qd_canvas_choose_repeat(QdCanvas *self, QdVector pixel, QdModifiers modifiers)
{
    const QdItem *layer = active_layer(self);
    self->repeat = (QdVector){0, 0};
    if (layer == NULL || !qd_layer_repeats(layer))
        return;
    const QdCamera first = qd_canvas_layer_camera(self);
    const QdVector place = qd_camera_to_level(&first, pixel);
    const QdRect held = qd_layer_extent(layer)->held;
    self->repeat = (QdVector){repeat_at(place.x, period_of(layer, 0), held.x, held.width),
                              repeat_at(place.y, period_of(layer, 1), held.y, held.height)};
    const QdPoint at = qd_canvas_layer_place(self, pixel);
    const QdTool tool = qd_workbench_options(self->bench)->tool;
    const bool takes_hold =
        (modifiers & QD_SHIFT) == 0 &&
        (qd_workbench_decoration_at(self->bench, at) >= 0 || qd_workbench_edges_at(self->bench, at) != 0);
    if ((modifiers & QD_SECONDARY) != 0 || !(tool == QD_TOOL_DECORATION ? !takes_hold : qd_tool_paints(tool)))
        return;
    // Without a distance of their own the repeats fill the level, and this is the only way to widen them.
    const QdRect bounds = qd_level_bounds(qd_workbench_level(self->bench));
    if (qd_item_number(layer, &qd_prop_period[0]) == 0 || qd_cell_at(at).x >= bounds.width)
        self->repeat.x = 0;
    if (qd_item_number(layer, &qd_prop_period[1]) == 0 || qd_cell_at(at).y >= bounds.height)
        self->repeat.y = 0;
}

// Returns when an animation next changes it.
static int64_t paint(QdCanvas *self, QdLevelCache *cache, cairo_t *cr, const QdLevel *level, QdRect pixels,
                     const QdLevelView *view, double opacity)
{
    int64_t until = QD_NEVER;
    cairo_save(cr);
    cairo_rectangle(cr, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_clip(cr);
    if (qd_rect_is_empty(view->window)) {
        until = qd_level_cache_draw(cache, cr, level, &self->camera, pixels, view, opacity);
    } else {
        cairo_push_group(cr);
        until = qd_paint_level_view(cr, qd_desktop_sprites(), level, &self->camera, pixels, view);
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
    cairo_restore(cr);
    return until;
}

// The pixels in which the preview may differ from the level.
static QdRect previewed_pixels(QdCanvas *self, const QdLevelView *view)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    const bool has_slid =
        !qd_rect_is_empty(view->window) && active_layer(self) != NULL && qd_layer_moves(active_layer(self));
    QdRect changed = {0};
    if (has_slid || !qd_level_find_changes(level, self->preview, &changed))
        changed = qd_level_bounds(level);
    if (qd_rect_is_empty(changed))
        return changed;
    return qd_rect_intersect(
        qd_camera_pixels(&self->camera, qd_rect_grow(changed, qd_level_art_reach(self->preview))),
        qd_canvas_view(self));
}

static double preview_opacity(QdCanvas *self)
{
    const QdGrid *terrain = qd_level_grid(qd_workbench_level(self->bench), QD_TERRAIN);
    if (qd_rect_is_empty(qd_grid_difference(terrain, qd_level_grid(self->preview, QD_TERRAIN))))
        return PREVIEW_OPACITY;
    g_autoptr(GArray) layers = qd_level_art_layers(self->preview, true);
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->ruleset != NULL && *layer->covers != '\0')
            return DRESSED_PREVIEW_OPACITY;
    }
    return PREVIEW_OPACITY;
}

static gboolean show_next_frame(void *data)
{
    QdCanvas *self = data;
    self->frame_timer = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

// The clock runs only from one frame to the next that it asked for. A hidden canvas is not drawn, so it asks
// for no more.
void qd_canvas_paint_level(QdCanvas *self, cairo_t *cr)
{
    const int64_t now = g_get_monotonic_time() / 1000;
    const bool is_animated = animates(self);
    if (is_animated && self->frame_time != 0)
        self->milliseconds += now - self->frame_time;
    else if (!is_on("animate"))
        self->milliseconds = 0;

    const QdLevel *level = qd_workbench_level(self->bench);
    const QdLevelView view = level_view(self);
    int64_t until = paint(self, self->cache, cr, level, qd_canvas_view(self), &view, 1);
    const QdRect previewed = self->preview != NULL ? previewed_pixels(self, &view) : (QdRect){0};
    if (!qd_rect_is_empty(previewed)) {
        const int64_t preview_until =
            paint(self, self->preview_cache, cr, self->preview, previewed, &view, preview_opacity(self));
        until = MIN(until, preview_until);
    }
    if (is_on("light")) {
        g_autoptr(QdDrawList) list = qd_draw_list_new();
        qd_draw_level_light(list, self->preview != NULL ? self->preview : level, &self->camera,
                            qd_canvas_view(self), &view);
        qd_draw_list_paint(list, cr, qd_desktop_sprites());
    }
    if (!qd_rect_is_empty(view.window) && has_drifting_layer(level))
        until = view.milliseconds;

    g_clear_handle_id(&self->frame_timer, g_source_remove);
    self->frame_time = is_animated && until != QD_NEVER ? now : 0;
    if (self->frame_time != 0)
        self->frame_timer = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE,
                                               (guint)MAX(until - view.milliseconds, FRAME_MILLISECONDS),
                                               show_next_frame, self, NULL);
}
