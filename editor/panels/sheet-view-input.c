#include "sheet-view-private.h"

#include <math.h>

enum {
    /// In tiles a side, which keeps a drag over a huge sheet quick.
    LARGEST_RECTANGLE = 128
};

static bool has_frame(QdSheetView *self)
{
    return !qd_rect_is_empty(self->frame);
}

static void move_frame(QdSheetView *self, QdPoint corner)
{
    const QdRect old = self->frame;
    qd_sheet_view_set_frame(self, (QdRect){corner.x, corner.y, old.width, old.height});
    if (!qd_rect_equal(old, self->frame))
        g_signal_emit_by_name(self, "frame-moved");
}

static void move_cursor(QdSheetView *self, QdPoint place, bool extends)
{
    place = qd_rect_clamp(qd_sheet_layout_places(&self->layout), place);
    if (extends && self->is_multiple)
        place = qd_rect_clamp(qd_rect_grow(qd_rect_of_cell(self->anchor), LARGEST_RECTANGLE - 1), place);
    else
        self->anchor = place;
    self->cursor = place;
}

// Selects from the anchor to the cursor, with the tiles of `kept`, which may be NULL; or takes it from them.
static void select_span(QdSheetView *self, const GArray *kept, bool removes)
{
    const QdRect span = qd_rect_between(self->anchor, self->cursor);
    qd_sheet_view_clear_selection(self);
    for (guint i = 0; kept != NULL && i < kept->len; i++) {
        const uint32_t tile = g_array_index(kept, uint32_t, i);
        QdPoint place;
        if (qd_sheet_layout_find(&self->layout, tile, &place) && !(removes && qd_rect_contains(span, place)))
            qd_sheet_view_add_tile(self, tile);
    }
    QD_FOR_CELLS(place, span) {
        if (!removes)
            qd_sheet_view_add_tile(self, qd_sheet_layout_tile(&self->layout, place));
    }
}

static bool is_cursor_selected(QdSheetView *self)
{
    return qd_sheet_view_has_tile(self, qd_sheet_layout_tile(&self->layout, self->cursor));
}

static void tell_selected(QdSheetView *self)
{
    qd_sheet_view_describe(self);
    g_signal_emit_by_name(self, "selected");
}

static void on_drag_begin(QdSheetView *self, double x, double y, GtkEventController *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    const QdPoint place = qd_sheet_view_place_at(self, (QdVector){x, y});
    const GdkModifierType state = gtk_event_controller_get_current_event_state(gesture);
    if (has_frame(self)) {
        self->grip = qd_rect_contains(self->frame, place)
                         ? qd_point_sub(place, (QdPoint){self->frame.x, self->frame.y})
                         : (QdPoint){0, 0};
        move_frame(self, qd_point_sub(place, self->grip));
    } else if (self->is_selectable && qd_sheet_layout_tile(&self->layout, place) != QD_NO_TILE) {
        move_cursor(self, place, (state & GDK_SHIFT_MASK) != 0);
        self->drag_adds = self->is_multiple && (state & GDK_CONTROL_MASK) != 0;
        self->drag_removes = self->drag_adds && is_cursor_selected(self);
        g_clear_pointer(&self->before_drag, g_array_unref);
        self->before_drag = g_array_copy(self->tiles);
        select_span(self, self->drag_adds ? self->before_drag : NULL, self->drag_removes);
    }
}

static void on_drag_update(QdSheetView *self, double dx, double dy, GtkGestureDrag *gesture)
{
    QdVector start;
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    const QdPoint place = qd_sheet_view_place_at(self, (QdVector){start.x + dx, start.y + dy});
    if (has_frame(self)) {
        move_frame(self, qd_point_sub(place, self->grip));
    } else if (self->before_drag != NULL && !qd_point_equal(place, self->cursor)) {
        move_cursor(self, place, true);
        select_span(self, self->drag_adds ? self->before_drag : NULL, self->drag_removes);
        qd_sheet_view_reveal(self);
    }
}

static void on_drag_end(QdSheetView *self)
{
    if (self->before_drag == NULL)
        return;
    g_clear_pointer(&self->before_drag, g_array_unref);
    tell_selected(self);
}

static void on_released(QdSheetView *self, int presses, double x, double y, GtkEventController *gesture)
{
    if (presses != 2 || (gtk_event_controller_get_current_event_state(gesture) & GDK_CONTROL_MASK) != 0)
        return;
    on_drag_end(self);
    if (self->tiles->len > 0 && qd_point_equal(qd_sheet_view_place_at(self, (QdVector){x, y}), self->cursor))
        g_signal_emit_by_name(self, "activated");
}

static void on_pan_begin(QdSheetView *self)
{
    self->pan_start = (QdVector){gtk_adjustment_get_value(self->adjustments[0]),
                                 gtk_adjustment_get_value(self->adjustments[1])};
}

static void on_pan_update(QdSheetView *self, double dx, double dy)
{
    gtk_adjustment_set_value(self->adjustments[0], self->pan_start.x - dx);
    gtk_adjustment_set_value(self->adjustments[1], self->pan_start.y - dy);
}

static void on_motion(QdSheetView *self, double x, double y)
{
    const QdVector at = {x, y};
    if (!self->has_pointer ||
        !qd_point_equal(qd_sheet_view_place_at(self, at), qd_sheet_view_place_at(self, self->pointer)))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->has_pointer = true;
    self->pointer = at;
}

static void on_leave(QdSheetView *self)
{
    self->has_pointer = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(QdSheetView *self, double dx, double dy, GtkEventController *controller)
{
    if ((gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK) == 0)
        return GDK_EVENT_PROPAGATE;
    const bool is_wheel = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
                          GDK_SCROLL_UNIT_WHEEL;
    self->wheel -= is_wheel ? dy : dy / 30;
    const int steps = (int)self->wheel;
    self->wheel -= steps;
    if (steps != 0)
        qd_sheet_view_zoom_about(self, steps, self->pointer);
    return GDK_EVENT_STOP;
}

static bool step_of_key(QdSheetView *self, guint key, QdPoint *step)
{
    const int32_t page = MAX(qd_sheet_view_places_in_view(self).height - 1, 1);
    const struct {
        guint key, keypad;
        QdPoint step;
    } moves[] = {
        {GDK_KEY_Left, GDK_KEY_KP_Left, {-1, 0}},
        {GDK_KEY_Right, GDK_KEY_KP_Right, {1, 0}},
        {GDK_KEY_Up, GDK_KEY_KP_Up, {0, -1}},
        {GDK_KEY_Down, GDK_KEY_KP_Down, {0, 1}},
        {GDK_KEY_Home, GDK_KEY_KP_Home, {-self->layout.size.x, 0}},
        {GDK_KEY_End, GDK_KEY_KP_End, {self->layout.size.x, 0}},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, {0, -page}},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, {0, page}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        *step = moves[i].step;
        if (key == moves[i].key || key == moves[i].keypad)
            return true;
    }
    return false;
}

static void take_step(QdSheetView *self, QdPoint step, GdkModifierType state)
{
    if (has_frame(self)) {
        move_frame(self, qd_point_add((QdPoint){self->frame.x, self->frame.y}, step));
        return;
    }
    if (!self->is_selectable) {
        const QdRect tile = qd_sheet_view_area(self, (QdRect){0, 0, 1, 1});
        on_pan_begin(self);
        on_pan_update(self, -step.x * MAX(tile.width, 16), -step.y * MAX(tile.height, 16));
        return;
    }
    // The last row of the game's drawings may be short.
    QdPoint place = qd_rect_clamp(qd_sheet_layout_places(&self->layout), qd_point_add(self->cursor, step));
    while (place.x > 0 && qd_sheet_layout_tile(&self->layout, place) == QD_NO_TILE)
        place.x--;
    move_cursor(self, place, (state & GDK_SHIFT_MASK) != 0);
    qd_sheet_view_reveal(self);
    if ((state & GDK_CONTROL_MASK) != 0) {
        qd_sheet_view_describe(self);
        return;
    }
    select_span(self, NULL, false);
    tell_selected(self);
}

static void select_cursor(QdSheetView *self, bool toggles)
{
    g_autoptr(GArray) kept = toggles ? g_array_copy(self->tiles) : NULL;
    self->anchor = self->cursor;
    select_span(self, kept, toggles && is_cursor_selected(self));
    tell_selected(self);
}

static gboolean on_key(QdSheetView *self, guint key, guint code, GdkModifierType state)
{
    if ((state & GDK_ALT_MASK) != 0 || qd_rect_is_empty(qd_sheet_layout_places(&self->layout)))
        return GDK_EVENT_PROPAGATE;
    const bool selects = self->is_selectable && !has_frame(self);
    QdPoint step;
    if (step_of_key(self, key, &step)) {
        take_step(self, step, state);
    } else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) {
        qd_sheet_view_zoom(self, 1);
    } else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract) {
        qd_sheet_view_zoom(self, -1);
    } else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0) {
        qd_sheet_view_fit(self);
    } else if (selects && key == GDK_KEY_space) {
        select_cursor(self, self->is_multiple && (state & GDK_CONTROL_MASK) != 0);
    } else if (selects && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
        if (self->tiles->len == 0)
            select_cursor(self, false);
        g_signal_emit_by_name(self, "activated");
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static GtkEventController *add(QdSheetView *self, void *controller, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void qd_sheet_view_add_controllers(QdSheetView *self)
{
    GtkEventController *drag = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    add(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_released));
    GtkEventController *pan = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_pan_begin));
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), GDK_BUTTON_MIDDLE);
    g_signal_connect_swapped(pan, "drag-update", G_CALLBACK(on_pan_update), self);
    GtkEventController *motion =
        add(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
        G_CALLBACK(on_scroll));
    add(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
