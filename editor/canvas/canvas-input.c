#include "canvas-input.h"
#include "canvas-private.h"
#include "canvas-view.h"
#include "edit/tool-decoration.h"

#include <math.h>

enum {
    SCROLL_PIXELS = 60,
    /// In pixels a second: at the edge, more for each pixel past it, and at most.
    EDGE_SPEED = 120,
    EDGE_GAIN = 10,
    FASTEST_EDGE_SPEED = 4000,
};

/// After a slow frame, the view does not leap.
static const double LONGEST_FRAME_SECONDS = 0.1;

static QdModifiers modifiers_of(GdkModifierType state)
{
    return ((state & GDK_SHIFT_MASK) != 0 ? QD_SHIFT : QD_PLAIN) |
           ((state & GDK_CONTROL_MASK) != 0 ? QD_CONTROL : QD_PLAIN);
}

static void show_cursor(QdCanvas *self)
{
    static const char *const RESIZERS[1 << QD_DIRECTIONS] = {
        [1] = "ns-resize",   [4] = "ns-resize",    [2] = "ew-resize",   [8] = "ew-resize",
        [3] = "nesw-resize", [12] = "nesw-resize", [6] = "nwse-resize", [9] = "nwse-resize",
    };
    const QdTool tool = qd_workbench_options(self->bench)->tool;
    const char *name = RESIZERS[qd_workbench_edges_at(self->bench, self->pointer)];
    if (qd_tool_selects_cells(tool) &&
        qd_mask_has(qd_workbench_selection(self->bench), qd_cell_at(self->pointer)))
        name = "move";
    if (self->holds_space || self->is_panning)
        name = self->is_panning ? "grabbing" : "grab";
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (g_strcmp0(cursor != NULL ? gdk_cursor_get_name(cursor) : NULL, name) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

// How far a gesture's mouse is past the edges that hide some of the level.
static QdVector overshoot(QdCanvas *self)
{
    if (!qd_workbench_is_busy(self->bench))
        return (QdVector){0, 0};
    const QdRect view = qd_canvas_view(self);
    const QdRect range = qd_canvas_scroll_range(self);
    const QdVector past = {self->mouse.x - CLAMP(self->mouse.x, 0, view.width - 1),
                           self->mouse.y - CLAMP(self->mouse.y, 0, view.height - 1)};
    return (QdVector){qd_rect_contains(range, (QdPoint){past.x > 0 ? -1 : 1, 0}) ? past.x : 0,
                      qd_rect_contains(range, (QdPoint){0, past.y > 0 ? -1 : 1}) ? past.y : 0};
}

// A gesture waits at the edge for the level to scroll in, so that it changes nothing out of sight.
static void point_at_mouse(QdCanvas *self, QdModifiers held)
{
    const QdVector past = overshoot(self);
    const QdVector pixel = {self->mouse.x - past.x, self->mouse.y - past.y};
    self->by_keyboard = false;
    if (!qd_workbench_is_busy(self->bench))
        qd_canvas_choose_repeat(self, pixel, held);
    qd_canvas_point_at(self, qd_canvas_layer_place(self, pixel), held);
    show_cursor(self);
}

static int32_t edge_step(QdCanvas *self, double past, double seconds)
{
    const double speed =
        MIN(EDGE_SPEED * self->scale + EDGE_GAIN * fabs(past), FASTEST_EDGE_SPEED * self->scale);
    return past == 0 ? 0 : (int32_t)copysign(ceil(speed * seconds), -past);
}

static gboolean scroll_at_edge(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdCanvas *self = QD_CANVAS(widget);
    const QdVector past = overshoot(self);
    if (self->by_keyboard || (past.x == 0 && past.y == 0)) {
        self->edge_tick = 0;
        return G_SOURCE_REMOVE;
    }
    const int64_t now = g_get_monotonic_time();
    const double seconds = MIN((double)(now - self->edge_time) / G_USEC_PER_SEC, LONGEST_FRAME_SECONDS);
    self->edge_time = now;
    const QdPoint step =
        qd_rect_clamp(qd_canvas_scroll_range(self),
                      (QdPoint){edge_step(self, past.x, seconds), edge_step(self, past.y, seconds)});
    qd_canvas_set_camera(self, (QdCamera){self->camera.cell, qd_point_add(self->camera.origin, step)});
    point_at_mouse(self, self->modifiers);
    return G_SOURCE_CONTINUE;
}

static void follow_mouse(QdCanvas *self, GtkEventController *controller)
{
    point_at_mouse(self, qd_workbench_is_busy(self->bench)
                             ? self->modifiers
                             : modifiers_of(gtk_event_controller_get_current_event_state(controller)));
    const QdVector past = overshoot(self);
    if (self->edge_tick == 0 && (past.x != 0 || past.y != 0)) {
        self->edge_time = g_get_monotonic_time();
        self->edge_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_at_edge, NULL, NULL);
    }
}

static void on_motion(GtkEventController *motion, double x, double y, QdCanvas *self)
{
    const QdVector mouse = {x * self->scale, y * self->scale};
    // GTK repeats the last position after a layout, which must not take the cursor from the keyboard.
    if (self->by_keyboard && mouse.x == self->mouse.x && mouse.y == self->mouse.y)
        return;
    self->mouse = mouse;
    follow_mouse(self, motion);
}

static void on_leave(QdCanvas *self)
{
    if (!self->by_keyboard && !qd_workbench_is_busy(self->bench))
        qd_canvas_forget_pointer(self);
}

static void on_drag_begin(GtkGesture *drag, double x, double y, QdCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    qd_workbench_cancel(self->bench);
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    self->is_panning = button == GDK_BUTTON_MIDDLE || self->holds_space;
    self->pan_origin = self->camera.origin;
    self->mouse = (QdVector){x * self->scale, y * self->scale};
    follow_mouse(self, GTK_EVENT_CONTROLLER(drag));
    if (self->is_panning || button > GDK_BUTTON_SECONDARY)
        return;
    if (button == GDK_BUTTON_SECONDARY)
        point_at_mouse(self, self->modifiers | QD_SECONDARY);
    qd_workbench_press(self->bench, self->pointer, self->modifiers);
}

// GTK folds the motion between two frames into one event. A fast curve needs the points that it left out.
static void replay_history(QdCanvas *self, GtkEventController *drag, QdVector latest)
{
    GdkEvent *event = gtk_event_controller_get_current_event(drag);
    QdVector surface = {0};
    guint count = 0;
    if (event == NULL || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &surface.x, &surface.y))
        return;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i++) {
        self->mouse = (QdVector){latest.x + (history[i].axes[GDK_AXIS_X] - surface.x) * self->scale,
                                 latest.y + (history[i].axes[GDK_AXIS_Y] - surface.y) * self->scale};
        if ((history[i].flags & GDK_AXIS_FLAG_X) != 0 || history[i].axes[GDK_AXIS_X] != 0)
            follow_mouse(self, drag);
    }
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, QdCanvas *self)
{
    if (self->is_panning) {
        qd_canvas_set_camera(
            self, (QdCamera){self->camera.cell,
                             qd_point_add(self->pan_origin, (QdPoint){(int32_t)(dx * self->scale),
                                                                      (int32_t)(dy * self->scale)})});
        return;
    }
    QdVector start = {0};
    gtk_gesture_drag_get_start_point(drag, &start.x, &start.y);
    const QdVector latest = {(start.x + dx) * self->scale, (start.y + dy) * self->scale};
    if (qd_tool_is_freehand(qd_workbench_options(self->bench)->tool))
        replay_history(self, GTK_EVENT_CONTROLLER(drag), latest);
    self->mouse = latest;
    follow_mouse(self, GTK_EVENT_CONTROLLER(drag));
}

static void on_drag_end(GtkGestureDrag *drag, double dx, double dy, QdCanvas *self)
{
    self->is_panning = false;
    self->modifiers &= ~(QdModifiers)QD_SECONDARY;
    qd_workbench_release(self->bench);
    // The canvas ignored the pointer's leaving while the gesture lasted.
    if (!gtk_widget_contains(GTK_WIDGET(self), self->mouse.x / self->scale, self->mouse.y / self->scale))
        on_leave(self);
    show_cursor(self);
}

static gboolean on_scroll(GtkEventController *scroll, double dx, double dy, QdCanvas *self)
{
    const GdkModifierType state = gtk_event_controller_get_current_event_state(scroll);
    const bool by_wheel =
        gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(scroll)) == GDK_SCROLL_UNIT_WHEEL;
    const double step = (by_wheel ? SCROLL_PIXELS : 1) * self->scale;
    if ((state & GDK_CONTROL_MASK) != 0) {
        qd_canvas_zoom_about(self, qd_canvas_stepped_cell(self, by_wheel ? -dy : -dy / SCROLL_PIXELS),
                             self->mouse);
    } else {
        const bool sideways = (state & GDK_SHIFT_MASK) != 0;
        const QdPoint by = {(int32_t)((sideways ? dy : dx) * step), (int32_t)((sideways ? dx : dy) * step)};
        qd_canvas_set_camera(self, (QdCamera){self->camera.cell, qd_point_sub(self->camera.origin, by)});
    }
    follow_mouse(self, scroll);
    return TRUE;
}

static void on_pinch_begin(QdCanvas *self)
{
    qd_workbench_cancel(self->bench);
    self->pinch_cell = self->camera.cell;
}

static void on_pinch(GtkGesture *pinch, double factor, QdCanvas *self)
{
    QdVector centre = {0};
    const bool has_centre = gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
    qd_canvas_zoom_about(self, self->pinch_cell * factor,
                         has_centre ? (QdVector){centre.x * self->scale, centre.y * self->scale}
                                    : self->mouse);
}

static void move_cursor(QdCanvas *self, QdPoint step, QdModifiers modifiers)
{
    QdPoint cell;
    if (qd_canvas_pointed_layer_cell(self, &cell))
        cell = qd_point_add(cell, step);
    cell = qd_rect_clamp(qd_level_bounds(qd_workbench_level(self->bench)), cell);
    self->by_keyboard = true;
    qd_canvas_point_at(self, qd_middle_of(cell), modifiers);
    qd_canvas_show_layer_cell(self, cell);
}

// The arrows nudge what the mouse selected. Once they have taken the cursor, it takes Ctrl to nudge.
static void on_arrow(QdCanvas *self, QdDirection direction, QdModifiers modifiers)
{
    const bool is_busy = qd_workbench_is_busy(self->bench);
    const QdToolOptions *options = qd_workbench_options(self->bench);
    const bool has_decoration = qd_workbench_decoration(self->bench) != NULL;
    const bool selects =
        (has_decoration || qd_tool_selects_cells(options->tool) || qd_tool_needs_terrain(options->tool)) &&
        options->tool != QD_TOOL_WIRE && options->pointing == NULL;
    if (!is_busy && qd_workbench_has_selection(self->bench) &&
        ((modifiers & QD_CONTROL) != 0 || (selects && !self->by_keyboard))) {
        const QdPoint step = qd_direction_step(direction);
        const int32_t count = has_decoration && (modifiers & QD_SHIFT) != 0 ? QD_SIXTEENTHS : 1;
        qd_workbench_nudge(self->bench, (QdPoint){step.x * count, step.y * count});
        return;
    }
    if ((modifiers & QD_SHIFT) != 0 && !is_busy) {
        move_cursor(self, (QdPoint){0, 0}, QD_PLAIN);
        qd_workbench_press(self->bench, self->pointer, QD_PLAIN);
    }
    move_cursor(self, qd_direction_step(direction), QD_PLAIN);
}

static gboolean on_key_pressed(QdCanvas *self, guint keyval, guint keycode, GdkModifierType state)
{
    static const guint ARROWS[QD_DIRECTIONS] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
        if (keyval == ARROWS[direction] && (state & GDK_ALT_MASK) == 0) {
            on_arrow(self, (QdDirection)direction, modifiers_of(state));
            return TRUE;
        }
    }
    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
        if (!qd_workbench_is_busy(self->bench)) {
            move_cursor(self, (QdPoint){0, 0}, QD_PLAIN);
            qd_workbench_press(self->bench, self->pointer, modifiers_of(state));
        }
        qd_workbench_release(self->bench);
        return TRUE;
    }
    if (keyval == GDK_KEY_space) {
        self->holds_space = self->is_preview_stale = true;
        show_cursor(self);
        gtk_widget_queue_draw(GTK_WIDGET(self));
        return TRUE;
    }
    if ((keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R) && self->has_pointer && !self->by_keyboard &&
        !qd_workbench_is_busy(self->bench))
        qd_canvas_point_at(self, self->pointer, QD_SHIFT);
    return FALSE;
}

static void let_go_of_space(QdCanvas *self)
{
    self->holds_space = false;
    self->is_preview_stale = true;
    show_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_key_released(QdCanvas *self, guint keyval, guint keycode, GdkModifierType state)
{
    if (keyval == GDK_KEY_space)
        let_go_of_space(self);
    if (keyval != GDK_KEY_Shift_L && keyval != GDK_KEY_Shift_R)
        return;
    if (self->by_keyboard)
        qd_workbench_release(self->bench);
    else if (self->has_pointer && !qd_workbench_is_busy(self->bench))
        qd_canvas_point_at(self, self->pointer, QD_PLAIN);
}

static void on_focus_lost(QdCanvas *self)
{
    let_go_of_space(self);
    if (self->by_keyboard)
        qd_workbench_release(self->bench);
}

static void *add_controller(QdCanvas *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void qd_canvas_listen(QdCanvas *self)
{
    GtkEventController *motion = add_controller(self, gtk_event_controller_motion_new());
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkGesture *drag = add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);

    GtkEventController *scroll =
        add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);

    GtkGesture *pinch = add_controller(self, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);

    GtkEventController *keys = add_controller(self, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    g_signal_connect_swapped(add_controller(self, gtk_event_controller_focus_new()), "leave",
                             G_CALLBACK(on_focus_lost), self);
}
