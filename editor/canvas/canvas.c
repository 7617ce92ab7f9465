#include "area-overlay.h"
#include "base/i18n.h"
#include "cairo/backend.h"
#include "canvas-input.h"
#include "canvas-private.h"
#include "canvas-view.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "document/settings.h"
#include "edit/extents.h"
#include "edit/ramp.h"
#include "edit/shapes.h"
#include "edit/tile-hand.h"
#include "overlay.h"
#include "prefab-overlay.h"
#include "renderers.h"
#include "sim/debug-interface.h"
#include "sim/roles.h"

#include <math.h>

enum {
    ART_SIZE = 64,
    LARGEST_CELL = 256,
    LARGEST_FITTED_CELL = 80,
    /// A level that would fit only with smaller cells opens in part, with cells between the next two sizes.
    RECOGNISABLE_CELL = 16,
    SMALLEST_OPENING_CELL = 24,
    LARGEST_OPENING_CELL = 32,
    TOOLBAR_ROOM = 54,
    MARGIN = 12,
    /// This much of the level always stays in view.
    KEPT_IN_SIGHT = 48,
    PAPER_SQUARE = 16,
    MARK_MILLISECONDS = 1800,
};

static const double ZOOM_STEP = 1.25;

G_DEFINE_FINAL_TYPE(QdCanvas, qd_canvas, GTK_TYPE_WIDGET)

static guint annotate_signal, moved_signal;

QdRect qd_canvas_view(QdCanvas *self)
{
    return (QdRect){0, 0, gtk_widget_get_width(GTK_WIDGET(self)) * self->scale,
                    gtk_widget_get_height(GTK_WIDGET(self)) * self->scale};
}

static QdRect level_bounds(QdCanvas *self)
{
    return qd_level_bounds(qd_workbench_level(self->bench));
}

// The view without its margins and the toolbar.
static QdRect room_of(QdCanvas *self)
{
    QdRect room = qd_rect_grow(qd_canvas_view(self), -MARGIN * self->scale);
    room.y += (TOOLBAR_ROOM - MARGIN) * self->scale;
    room.height -= (TOOLBAR_ROOM - MARGIN) * self->scale;
    return room;
}

static QdCamera fitted_camera(QdCanvas *self)
{
    return qd_camera_fit(level_bounds(self), room_of(self), LARGEST_FITTED_CELL * self->scale);
}

// The origins at which the level fills the room, or lies inside it where it is the smaller.
static QdRect tidy_origins(QdCanvas *self)
{
    const QdRect room = room_of(self);
    const QdRect level = qd_camera_pixels(&self->camera, level_bounds(self));
    return qd_rect_between((QdPoint){room.x, room.y},
                           (QdPoint){room.x + room.width - level.width, room.y + room.height - level.height});
}

QdRect qd_canvas_scroll_range(QdCanvas *self)
{
    const QdRect room = room_of(self);
    const QdRect level = qd_camera_pixels(&self->camera, level_bounds(self));
    return qd_rect_between((QdPoint){MIN(room.x + room.width - level.x - level.width, 0),
                                     MIN(room.y + room.height - level.y - level.height, 0)},
                           (QdPoint){MAX(room.x - level.x, 0), MAX(room.y - level.y, 0)});
}

static void place_at_start(QdCanvas *self)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    const QdRect bounds = level_bounds(self);
    const QdRect room = room_of(self);
    self->camera = fitted_camera(self);
    // A picture in the workshop has no start.
    self->is_fitted = self->camera.cell >= RECOGNISABLE_CELL * self->scale || qd_rect_is_empty(room) ||
                      !qd_canvas_offers_tool(level, QD_TOOL_OBJECT);
    if (self->is_fitted)
        return;
    // All of a long level's shorter side shows, if it can.
    const int32_t filling = MAX(room.width / bounds.width, room.height / bounds.height);
    const int32_t cell =
        CLAMP(filling, SMALLEST_OPENING_CELL * self->scale, LARGEST_OPENING_CELL * self->scale);
    const QdObject *start = qd_level_first_start(level);
    self->camera = qd_camera_follow(bounds, room, cell,
                                    start != NULL ? (QdVector){start->cell.x + 0.5, start->cell.y + 0.5}
                                                  : (QdVector){0, 0});
}

static void view_changed(QdCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, moved_signal, 0);
}

void qd_canvas_fit(QdCanvas *self)
{
    self->is_fitted = true;
    self->is_opening = false;
    self->camera = fitted_camera(self);
    view_changed(self);
}

void qd_canvas_show_start(QdCanvas *self)
{
    self->is_opening = true;
    self->bounds = level_bounds(self);
    self->marked = (QdRect){0};
    place_at_start(self);
    qd_canvas_forget_pointer(self);
}

void qd_canvas_set_camera(QdCanvas *self, QdCamera camera)
{
    const QdRect view = qd_canvas_view(self);
    const QdRect level = qd_camera_pixels(&camera, level_bounds(self));
    const int32_t kept = MIN(KEPT_IN_SIGHT * self->scale, MIN(level.width, level.height));
    camera.origin = qd_rect_clamp(qd_rect_between((QdPoint){kept - level.width, kept - level.height},
                                                  (QdPoint){view.width - kept, view.height - kept}),
                                  camera.origin);
    self->camera = camera;
    self->is_fitted = self->is_opening = false;
    view_changed(self);
}

void qd_canvas_zoom_about(QdCanvas *self, double cell, QdVector pivot)
{
    const double smallest = MIN(fitted_camera(self).cell, 4.0 * self->scale);
    qd_canvas_set_camera(
        self, qd_camera_zoom(self->camera, CLAMP(cell, smallest, LARGEST_CELL * self->scale), pivot));
}

double qd_canvas_stepped_cell(QdCanvas *self, double steps)
{
    const double cell = self->camera.cell * pow(ZOOM_STEP, steps);
    return steps > 0 && self->camera.cell >= 1 ? ceil(cell) : cell;
}

static QdVector middle_of_view(QdCanvas *self)
{
    return (QdVector){qd_canvas_view(self).width / 2.0, qd_canvas_view(self).height / 2.0};
}

void qd_canvas_zoom(QdCanvas *self, int steps)
{
    qd_canvas_zoom_about(self, qd_canvas_stepped_cell(self, steps), middle_of_view(self));
}

double qd_canvas_zoom_factor(QdCanvas *self)
{
    return self->camera.cell / self->scale / ART_SIZE;
}

void qd_canvas_centre_on(QdCanvas *self, QdVector place)
{
    const QdVector middle = middle_of_view(self);
    const double cell = self->camera.cell;
    qd_canvas_set_camera(
        self, (QdCamera){cell, {(int32_t)(middle.x - place.x * cell), (int32_t)(middle.y - place.y * cell)}});
}

static gboolean unmark(void *data)
{
    QdCanvas *self = data;
    self->mark_timer = 0;
    self->marked = (QdRect){0};
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

void qd_canvas_reveal(QdCanvas *self, QdRect cells)
{
    const double readable =
        qd_camera_fit(qd_rect_grow(cells, 2), qd_canvas_view(self), ART_SIZE / 2.0 * self->scale).cell;
    const bool is_tiny = self->camera.cell < readable / 2;
    if (is_tiny)
        self->camera.cell = readable;
    if (is_tiny || !qd_rect_encloses(qd_canvas_view(self), qd_camera_pixels(&self->camera, cells)))
        qd_canvas_centre_on(self, (QdVector){cells.x + cells.width / 2.0, cells.y + cells.height / 2.0});
    self->marked = cells;
    g_clear_handle_id(&self->mark_timer, g_source_remove);
    self->mark_timer = g_timeout_add(MARK_MILLISECONDS, unmark, self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

QdRect qd_canvas_visible_cells(QdCanvas *self)
{
    return qd_camera_cells(&self->camera, qd_canvas_view(self));
}

static QdPoint middle_cell(QdCanvas *self, const QdCamera *camera)
{
    const QdVector middle = qd_camera_to_level(camera, middle_of_view(self));
    return qd_rect_clamp(level_bounds(self), (QdPoint){(int32_t)middle.x, (int32_t)middle.y});
}

// Where a place of the active layer, in sixteenths, lies over the terrain.
static QdVector over_terrain(QdCanvas *self, QdPoint place)
{
    const QdPoint shift = qd_point_sub(qd_canvas_layer_camera(self).origin, self->camera.origin);
    return (QdVector){(double)place.x / QD_SIXTEENTHS + shift.x / self->camera.cell,
                      (double)place.y / QD_SIXTEENTHS + shift.y / self->camera.cell};
}

bool qd_canvas_pointed_cell(QdCanvas *self, QdPoint *cell)
{
    const QdVector place = over_terrain(self, self->pointer);
    *cell = self->has_pointer ? (QdPoint){(int32_t)floor(place.x), (int32_t)floor(place.y)}
                              : middle_cell(self, &self->camera);
    return self->has_pointer;
}

bool qd_canvas_pointed_layer_cell(QdCanvas *self, QdPoint *cell)
{
    const QdCamera camera = qd_canvas_layer_camera(self);
    *cell = self->has_pointer ? qd_cell_at(self->pointer) : middle_cell(self, &camera);
    return self->has_pointer;
}

void qd_canvas_show_layer_cell(QdCanvas *self, QdPoint cell)
{
    const QdCamera camera = qd_canvas_layer_camera(self);
    if (self->is_fitted ||
        qd_rect_contains(qd_rect_grow(qd_camera_cells(&camera, qd_canvas_view(self)), -1), cell))
        return;
    const QdVector middle = middle_of_view(self);
    const QdPoint pixel = qd_camera_to_pixel(&camera, (QdVector){cell.x + 0.5, cell.y + 0.5});
    qd_canvas_pan_layer(self, (QdVector){middle.x - pixel.x, middle.y - pixel.y});
}

// A fill's preview holds for as long as the pointer stays in the area that it fills.
static bool is_in_previewed_fill(QdCanvas *self, QdPoint cell)
{
    const QdToolOptions *options = qd_workbench_options(self->bench);
    if (self->preview == NULL || self->is_preview_stale ||
        (options->tool != QD_TOOL_FILL && options->tool != QD_TOOL_REPLACE) ||
        options->symmetry != QD_SYMMETRY_NONE || !qd_rect_contains(level_bounds(self), cell))
        return false;
    return qd_grid_get(qd_level_grid(self->preview, options->layer), cell) !=
           qd_grid_get(qd_level_grid(qd_workbench_level(self->bench), options->layer), cell);
}

void qd_canvas_point_at(QdCanvas *self, QdPoint sixteenths, QdModifiers modifiers)
{
    // Part of a cell may be under an object's picture, where a click does something else.
    const QdToolOptions *options = qd_workbench_options(self->bench);
    const bool is_fine =
        qd_tool_is_fine(options->tool) || options->tool == QD_TOOL_OBJECT || options->pointing != NULL;
    const bool has_moved = !self->has_pointer || modifiers != self->modifiers ||
                           !qd_point_equal(is_fine ? sixteenths : qd_cell_at(sixteenths),
                                           is_fine ? self->pointer : qd_cell_at(self->pointer));
    self->has_pointer = true;
    self->pointer = sixteenths;
    self->modifiers = modifiers;
    qd_workbench_drag(self->bench, sixteenths);
    if (has_moved) {
        self->is_preview_stale = !is_in_previewed_fill(self, qd_cell_at(sixteenths));
        view_changed(self);
    }
}

void qd_canvas_forget_pointer(QdCanvas *self)
{
    self->has_pointer = false;
    self->is_preview_stale = true;
    view_changed(self);
}

bool qd_canvas_offers_tool(const QdLevel *level, QdTool tool)
{
    if ((qd_tool_needs_terrain(tool) || tool == QD_TOOL_DECORATION) &&
        qd_renderer_of(level)->looks.block == NULL)
        return false;
    if (tool == QD_TOOL_SLOPE)
        return qd_level_has_ramps(level);
    if (tool == QD_TOOL_WIRE)
        return qd_level_allows_wires(level);
    return !qd_tool_probes(tool) || qd_guide_layer_probe(level, tool) != NULL;
}

// Rows and columns come and go without changing a zoom that was chosen.
static void follow_bounds(QdCanvas *self)
{
    const QdRect old = self->bounds;
    self->bounds = level_bounds(self);
    if (old.width != self->bounds.width && old.height != self->bounds.height)
        place_at_start(self);
    else if (self->is_fitted)
        self->camera = fitted_camera(self);
    else
        self->camera.origin = qd_rect_clamp(tidy_origins(self), self->camera.origin);
}

static void on_workbench_changed(QdCanvas *self)
{
    qd_wire_overlay_invalidate(&self->wires, self->bench);
    self->is_preview_stale = true;
    if (self->layer != qd_workbench_options(self->bench)->layer)
        self->repeat = (QdVector){0, 0};
    self->layer = qd_workbench_options(self->bench)->layer;
    self->is_opening = self->is_opening && !self->has_pointer;
    if (!qd_rect_equal(self->bounds, level_bounds(self)))
        follow_bounds(self);
    view_changed(self);
}

static void update_preview(QdCanvas *self)
{
    if (!self->is_preview_stale)
        return;
    qd_level_free(self->preview);
    self->preview = self->has_pointer && !self->holds_space
                        ? qd_workbench_preview(self->bench, self->pointer, self->modifiers)
                        : NULL;
    self->is_preview_stale = false;
}

static void draw_pointer(QdCanvas *self, const QdOverlay *overlay)
{
    const QdToolOptions *options = qd_workbench_options(self->bench);
    const QdLevel *stamp = qd_workbench_presses_stamp(self->bench) ? qd_workbench_stamp(self->bench) : NULL;
    const QdPoint cell = qd_cell_at(self->pointer);
    QdRect cells = qd_shape_brush(cell, qd_tool_has_size(options->tool) ? options->size : 1);
    if (stamp != NULL) {
        const QdRect size = qd_level_bounds(stamp);
        cells = qd_rect_shift(size, (QdPoint){cell.x - (size.width - 1) / 2, cell.y - (size.height - 1) / 2});
    }
    const bool is_boxing = (self->modifiers & QD_SECONDARY) != 0 || options->tool == QD_TOOL_PICKER ||
                           options->tool == QD_TOOL_OBJECT;
    if (is_boxing && !qd_rect_is_empty(qd_workbench_span(self->bench)))
        cells = qd_workbench_span(self->bench);
    if (!self->has_pointer || self->holds_space)
        return;
    const bool decorates = options->tool == QD_TOOL_DECORATION && !is_boxing;
    if (decorates && self->preview == NULL && !qd_workbench_is_busy(self->bench))
        qd_overlay_pointed_decoration(overlay, self->bench, self->pointer);
    if ((!decorates || self->by_keyboard) && qd_rect_overlaps(cells, level_bounds(self)))
        qd_overlay_frame(overlay, cells, self->by_keyboard ? QD_RGB(0xffc94a) : QD_RGB(0xffffff));
}

static gboolean redraw(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

static void qd_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdCanvas *self = QD_CANVAS(widget);
    const QdLevel *level = qd_workbench_level(self->bench);
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    const QdRect view = qd_desktop_use_device_pixels(widget, cr);
    qd_paint_paper(cr, view, self->camera.origin, PAPER_SQUARE * self->scale, qd_desktop_is_dark());
    update_preview(self);
    qd_canvas_paint_level(self, cr);

    const QdOverlay overlay = {cr, self->camera, view, self->scale};
    if (g_settings_get_boolean(qd_settings(), "grid"))
        qd_overlay_grid(&overlay, qd_level_bounds(level));
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    const QdFrame frame = {list, view, self->scale, .calm = true};
    g_signal_emit(self, annotate_signal, 0, &frame, &self->camera);
    QdPoint pointed;
    qd_canvas_pointed_cell(self, &pointed);
    if (qd_guide_layer_draw(&self->guides, self->bench, &frame, &self->camera,
                            self->has_pointer ? &pointed : NULL))
        gtk_widget_add_tick_callback(widget, redraw, NULL, NULL);
    qd_overlay_prefabs(&overlay, self->bench, self->preview != NULL ? self->preview : level);
    qd_draw_list_paint(list, cr, qd_desktop_sprites());
    qd_overlay_areas(&overlay, self->preview != NULL ? self->preview : level);
    qd_wire_overlay_draw(&self->wires, &overlay, self->bench, self->has_pointer ? &self->pointer : NULL);
    qd_overlay_workbench(&overlay, self->bench, self->preview != NULL ? self->preview : level);
    const QdOverlay on_layer = {cr, qd_canvas_layer_camera(self), view, self->scale};
    qd_overlay_selection(&on_layer, self->bench);
    if (!qd_rect_is_empty(self->marked))
        qd_overlay_frame(&overlay, self->marked, QD_RGB(0xe01b24));
    draw_pointer(self, &on_layer);
}

static gboolean announce_move(void *self)
{
    if (gtk_widget_get_root(self) != NULL)
        view_changed(self);
    return G_SOURCE_REMOVE;
}

static void qd_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    QdCanvas *self = QD_CANVAS(widget);
    const bool is_rescaled = self->scale != gtk_widget_get_scale_factor(widget);
    self->scale = gtk_widget_get_scale_factor(widget);
    if (self->is_opening)
        place_at_start(self);
    else if (self->is_fitted || is_rescaled)
        self->camera = fitted_camera(self);
    // Listeners change labels, which must not happen in the middle of a layout.
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, announce_move, g_object_ref(self), g_object_unref);
}

static void qd_canvas_finalize(GObject *object)
{
    QdCanvas *self = QD_CANVAS(object);
    g_clear_handle_id(&self->mark_timer, g_source_remove);
    g_clear_handle_id(&self->frame_timer, g_source_remove);
    qd_guide_layer_clear(&self->guides);
    qd_wire_overlay_clear(&self->wires);
    g_object_unref(self->bench);
    qd_level_cache_free(self->cache);
    qd_level_cache_free(self->preview_cache);
    qd_level_free(self->preview);
    G_OBJECT_CLASS(qd_canvas_parent_class)->finalize(object);
}

static void qd_canvas_class_init(QdCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_canvas_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = qd_canvas_snapshot;
    GTK_WIDGET_CLASS(class)->size_allocate = qd_canvas_size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    annotate_signal = g_signal_new("annotate", QD_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
    moved_signal =
        g_signal_new("moved", QD_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_canvas_init(QdCanvas *self)
{
    self->cache = qd_level_cache_new(qd_desktop_sprites());
    self->preview_cache = qd_level_cache_new(qd_desktop_sprites());
    self->camera.cell = ART_SIZE;
    self->scale = 1;
    self->is_fitted = self->is_opening = true;
    g_object_set(self, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, "hexpand", TRUE, "vexpand", TRUE,
                 NULL);
    qd_named(GTK_WIDGET(self), _("Level canvas"));
}

static QdRect measure_object(const QdLevel *level, const QdObject *object)
{
    const QdLook look = qd_object_own_look(level, object);
    return qd_sprites_extent(qd_desktop_sprites(), &look, QD_SIXTEENTHS);
}

QdCanvas *qd_canvas_new(QdWorkbench *bench)
{
    QdCanvas *self = g_object_new(QD_TYPE_CANVAS, NULL);
    self->bench = g_object_ref(bench);
    self->bounds = level_bounds(self);
    qd_workbench_set_measure(bench, measure_object);
    g_signal_connect_object(bench, "changed", G_CALLBACK(on_workbench_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_workbench_document(bench), "changed", G_CALLBACK(on_workbench_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_settings(), "changed::grid", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_settings(), "changed::guides", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    qd_canvas_follow_view_settings(self);
    qd_canvas_listen(self);
    return self;
}
