#include "map-view.h"

#include "common/desktop.h"
#include "common/focus.h"
#include "map-card.h"

#include <math.h>

// The sides of a square, in the widget's pixels.
enum {
    MIN_SQUARE = 2,
    MAX_SQUARE = 40,
    MAX_FITTED_SQUARE = 26,
    MIN_PLAYERS_SQUARE = 15,
};

enum {
    WHEEL_STEP = 60,
    CLICK_SLACK = 8,
    /// The exits after these are drawn straight, since each is tried against every level.
    MAX_PLANNED_EXITS = 500,
    /// Past this, the cards that are out of view give up their pictures.
    MAX_KEPT_PIXELS = 8000000,
};

struct _QdMapView {
    GtkWidget parent;
    GtkWidget *zoom;
    QdMap *map;
    QdJourney *journey; ///< NULL for the designer.
    GPtrArray *cards;
    QdArrowCourse *courses; ///< For each exit.
    QdMapMarks marks;
    QdRect bounds; ///< Of all that shows, in squares.

    QdVector origin;
    int32_t square;
    QdPoint size;   ///< As last allocated.
    bool is_fitted; ///< Nobody has panned or zoomed, so it follows the widget's size.
    QdVector pointer, grip;
    bool is_dragging;
    double wheel; ///< What is left of a turn that was too small to zoom.
    int32_t pinched_square;
};

G_DEFINE_FINAL_TYPE(QdMapView, qd_map_view, GTK_TYPE_WIDGET)

static guint activated_signal, focused_signal;

const QdMap *qd_map_view_map(QdMapView *self)
{
    return self->map;
}

static bool shows_level(const QdMapView *self, size_t level)
{
    return self->journey == NULL || self->journey->access[level] != QD_ACCESS_HIDDEN;
}

static bool is_chosen(const QdMapView *self, size_t level)
{
    return self->marks.chosen != NULL && self->marks.chosen[level];
}

static QdRect area_of(const QdMapView *self, size_t level)
{
    return qd_rect_shift(self->map->levels[level].area,
                         is_chosen(self, level) ? self->marks.offset : (QdPoint){0});
}

static QdRect pixels_of(const QdMapView *self, QdRect squares, int32_t scale)
{
    return qd_rect_shift(
        qd_rect_scale(squares, self->square * scale),
        (QdPoint){(int32_t)lround(self->origin.x) * scale, (int32_t)lround(self->origin.y) * scale});
}

QdVector qd_map_view_place(QdMapView *self, double x, double y)
{
    return (QdVector){(x - round(self->origin.x)) / self->square, (y - round(self->origin.y)) / self->square};
}

// Some of the map always stays in view.
static void move_to(QdMapView *self, QdVector origin)
{
    const QdRect all = qd_rect_scale(
        qd_rect_union(self->bounds, qd_rect_shift(self->bounds, self->marks.offset)), self->square);
    const int32_t kept = 3 * self->square;
    self->origin = (QdVector){CLAMP(origin.x, kept - all.x - all.width, self->size.x - kept - all.x),
                              CLAMP(origin.y, kept - all.y - all.height, self->size.y - kept - all.y)};
    self->is_fitted = false;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void zoom_to(QdMapView *self, double wanted, QdVector pivot)
{
    const QdVector place = qd_map_view_place(self, pivot.x, pivot.y);
    self->square = (int32_t)CLAMP(round(wanted), MIN_SQUARE, MAX_SQUARE);
    move_to(self, (QdVector){pivot.x - place.x * self->square, pivot.y - place.y * self->square});
}

static void zoom_by(QdMapView *self, bool is_in, QdVector pivot)
{
    zoom_to(self, is_in ? ceil(self->square * 1.2) : floor(self->square / 1.2), pivot);
}

static QdVector origin_showing(const QdMapView *self, QdRect squares)
{
    const QdRect box = pixels_of(self, squares, 1);
    return (QdVector){self->origin.x + MAX(MIN(self->size.x - box.x - box.width, 0), -box.x),
                      self->origin.y + MAX(MIN(self->size.y - box.y - box.height, 0), -box.y)};
}

void qd_map_view_reveal(QdMapView *self, QdRect squares)
{
    const QdVector origin = origin_showing(self, squares);
    if (self->size.x > 0 && (origin.x != self->origin.x || origin.y != self->origin.y))
        move_to(self, origin);
}

static ptrdiff_t index_of(const QdMapView *self, const GtkWidget *card)
{
    guint index = 0;
    return g_ptr_array_find(self->cards, card, &index) ? (ptrdiff_t)index : -1;
}

ptrdiff_t qd_map_view_focused(QdMapView *self)
{
    return index_of(self, gtk_widget_get_focus_child(GTK_WIDGET(self)));
}

void qd_map_view_focus(QdMapView *self, size_t level)
{
    gtk_widget_grab_focus(self->cards->pdata[level]);
}

// A map that is too large even so shows its beginning, or the focus.
static void fit(QdMapView *self, int32_t smallest)
{
    const QdRect all = qd_rect_grow(self->bounds, 1);
    self->square =
        CLAMP(MIN(self->size.x / all.width, self->size.y / all.height), smallest, MAX_FITTED_SQUARE);
    const QdRect box = qd_rect_scale(all, self->square);
    self->origin = (QdVector){MAX(self->size.x - box.width, 0) / 2.0 - box.x,
                              MAX(self->size.y - box.height, 0) / 2.0 - box.y};
    if (self->cards->len > 0)
        self->origin =
            origin_showing(self, qd_rect_grow(area_of(self, (size_t)MAX(qd_map_view_focused(self), 0)), 1));
}

static void qd_map_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    QdMapView *self = QD_MAP_VIEW(widget);
    const bool is_resized = !qd_point_equal(self->size, (QdPoint){width, height});
    self->size = (QdPoint){width, height};
    if (is_resized && self->is_fitted)
        fit(self, self->journey != NULL ? MIN_PLAYERS_SQUARE : MIN_SQUARE);
    for (guint i = 0; i < self->cards->len; i++) {
        const QdRect box = pixels_of(self, area_of(self, i), 1);
        if (!shows_level(self, i))
            continue;
        gtk_widget_measure(self->cards->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_size_allocate(self->cards->pdata[i], &(GtkAllocation){box.x, box.y, box.width, box.height},
                                 -1);
    }
    gtk_widget_measure(self->zoom, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate(self->zoom, width, height, -1, NULL);
}

static QdArrowCourse plan_course(const QdMapView *self, const QdMapExit *exit)
{
    const QdRect from = self->map->levels[exit->from].area;
    const QdRect to = self->map->levels[exit->to].area;
    const bool is_long = ABS(to.x - from.x) >= 2 * from.width || ABS(to.y - from.y) >= 2 * from.height;
    for (int32_t quarter = 1; is_long && quarter < 4; quarter++) {
        const ptrdiff_t level =
            qd_map_level_at(self->map, (QdPoint){from.x + from.width / 2 + (to.x - from.x) * quarter / 4,
                                                 from.y + from.height / 2 + (to.y - from.y) * quarter / 4});
        if (level >= 0 && (size_t)level != exit->from && (size_t)level != exit->to &&
            shows_level(self, (size_t)level))
            return QD_ARROW_DETOUR;
    }
    QD_FOR_EXITS(back, self->map, exit->to)
    {
        if (back->to == exit->from &&
            (self->journey == NULL ||
             qd_journey_shows_exit(self->journey, (size_t)(back - self->map->exits))))
            return QD_ARROW_KEEPS_RIGHT;
    }
    return QD_ARROW_STRAIGHT;
}

// An arrow from above stops at the edge of a world, where its name would hide the head.
static QdRect target_of(const QdMapView *self, const QdMapExit *exit)
{
    const QdMapLevel *level = &self->map->levels[exit->to];
    const QdRect from = area_of(self, exit->from);
    const QdRect to = area_of(self, exit->to);
    const bool is_under_name =
        level->world >= 0 && self->map->worlds[level->world].area.y + QD_WORLD_HEADING == level->area.y;
    if (!is_under_name || from.y + from.height + 2 * QD_WORLD_HEADING > to.y)
        return to;
    return (QdRect){to.x, to.y - QD_WORLD_HEADING, to.width, to.height + QD_WORLD_HEADING};
}

static QdArrow arrow_of(const QdMapView *self, const QdMapExit *exit, int32_t scale)
{
    return qd_arrow_between(pixels_of(self, area_of(self, exit->from), scale),
                            pixels_of(self, target_of(self, exit), scale), self->square * scale,
                            self->courses[exit - self->map->exits]);
}

const QdMapExit *qd_map_view_exit_at(QdMapView *self, double x, double y)
{
    const QdMapExit *nearest = NULL;
    double least = CLICK_SLACK;
    for (size_t i = 0; i < self->map->n_exits; i++) {
        const double distance = qd_arrow_distance(arrow_of(self, &self->map->exits[i], 1), (QdVector){x, y});
        if (distance < least && self->map->exits[i].item != NULL) {
            nearest = &self->map->exits[i];
            least = distance;
        }
    }
    return nearest;
}

bool qd_map_view_is_on_knob(QdMapView *self, size_t level, double x, double y)
{
    return qd_rect_contains(qd_map_knob(pixels_of(self, area_of(self, level), 1), 1),
                            (QdPoint){(int32_t)x, (int32_t)y});
}

// A world is only as large as what shows of it, and follows a drag.
static GArray *world_areas(QdMapView *self)
{
    GArray *areas = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(QdRect)), (guint)self->map->n_worlds);
    for (size_t i = 0; i < self->map->n_levels; i++) {
        const ptrdiff_t world = self->map->levels[i].world;
        if (world >= 0 && shows_level(self, i))
            g_array_index(areas, QdRect, world) =
                qd_rect_union(g_array_index(areas, QdRect, world), qd_world_area_round(area_of(self, i)));
    }
    return areas;
}

static void paint_exits(QdMapView *self, const QdMapBrush *brush, int32_t scale)
{
    for (size_t i = 0; i < self->map->n_exits; i++) {
        const QdMapExit *exit = &self->map->exits[i];
        if (self->journey != NULL && !qd_journey_shows_exit(self->journey, i))
            continue;
        const bool is_bold = self->journey != NULL ? self->journey->is_taken[i] : exit->item != NULL;
        const QdColour faint = brush->dark ? QD_RGB(0x8a84a3) : QD_RGB(0x948da0);
        const QdColour colour = exit->item != NULL && exit->item->key == self->marks.exit ? QD_MAP_ACCENT
                                : is_bold                                                 ? qd_map_ink(brush)
                                                                                          : faint;
        qd_map_paint_arrow(brush, arrow_of(self, exit, scale), colour, exit->is_secret);
    }
}

static void paint_ring(const QdMapBrush *brush, QdRect card, int32_t gap, int32_t width, QdColour colour)
{
    qd_map_outline(brush, qd_rect_grow(card, gap), brush->square * 0.6 + gap);
    qd_set_colour(brush->cr, colour, 1);
    cairo_set_line_width(brush->cr, width);
    cairo_stroke(brush->cr);
}

static void paint_cards(QdMapView *self, const QdMapBrush *brush, int32_t scale)
{
    const bool is_thrifty =
        qd_rect_area(pixels_of(self, (QdRect){0, 0, QD_CARD_WIDTH, QD_CARD_HEIGHT}, scale)) *
            self->cards->len >
        MAX_KEPT_PIXELS;
    const QdRect near = qd_rect_grow(brush->view, brush->view.height / 2);
    for (guint i = 0; i < self->cards->len; i++) {
        GtkWidget *card = self->cards->pdata[i];
        const QdRect box = pixels_of(self, area_of(self, i), scale);
        if (is_thrifty && !qd_rect_overlaps(box, near))
            qd_map_card_forget(QD_MAP_CARD(card));
        if (!shows_level(self, i) || !qd_rect_overlaps(qd_rect_grow(box, brush->square), brush->view))
            continue;
        qd_map_card_paint(QD_MAP_CARD(card), brush, (QdPoint){box.x, box.y});
        const bool is_hovered = (gtk_widget_get_state_flags(card) & GTK_STATE_FLAG_PRELIGHT) != 0;
        const bool is_focus = gtk_widget_is_focus(card);
        if (is_chosen(self, i) || (self->journey != NULL && is_focus))
            paint_ring(brush, box, 2 * scale, 4 * scale, QD_MAP_ACCENT);
        else if (is_hovered || gtk_widget_has_visible_focus(card))
            paint_ring(brush, box, 2 * scale, 2 * scale, QD_MAP_ACCENT);
    }
}

static void paint_marks(QdMapView *self, const QdMapBrush *brush, int32_t scale)
{
    const QdMapMarks *marks = &self->marks;
    const QdRect band = qd_rect_intersect(pixels_of(self, marks->band, scale), qd_rect_grow(brush->view, 4));
    cairo_rectangle(brush->cr, band.x, band.y, band.width, band.height);
    qd_set_colour(brush->cr, QD_MAP_ACCENT, 0.25);
    cairo_fill(brush->cr);
    if (marks->knob < 0)
        return;
    const QdRect card = pixels_of(self, area_of(self, (size_t)marks->knob), scale);
    const QdRect end = {(int32_t)(self->origin.x + marks->pointer.x * self->square) * scale,
                        (int32_t)(self->origin.y + marks->pointer.y * self->square) * scale, 0, 0};
    if (marks->is_drawing)
        qd_map_paint_arrow(brush, qd_arrow_between(card, end, brush->square, QD_ARROW_STRAIGHT),
                           QD_MAP_ACCENT, false);
    else if (qd_rect_overlaps(card, brush->view))
        qd_map_paint_knob(brush, qd_map_knob(card, scale));
}

static void paint(QdMapView *self, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int32_t scale = gtk_widget_get_scale_factor(widget);
    const QdMapBrush brush = {cr, gtk_widget_get_pango_context(widget),
                              qd_desktop_use_device_pixels(widget, cr), self->square * scale,
                              qd_desktop_is_dark()};
    const QdRect origin = pixels_of(self, (QdRect){0}, scale);
    qd_paint_paper(cr, brush.view, (QdPoint){origin.x, origin.y}, brush.square * (self->square < 10 ? 6 : 1),
                   brush.dark);
    if (self->map == NULL)
        return;
    g_autoptr(GArray) areas = world_areas(self);
    for (size_t i = 0; i < self->map->n_worlds; i++)
        qd_map_paint_world(&brush, &self->map->worlds[i],
                           pixels_of(self, g_array_index(areas, QdRect, i), scale));
    paint_exits(self, &brush, scale);
    for (size_t i = 0; i < self->map->n_worlds; i++)
        qd_map_paint_world_name(&brush, &self->map->worlds[i],
                                pixels_of(self, g_array_index(areas, QdRect, i), scale));
    paint_cards(self, &brush, scale);
    paint_marks(self, &brush, scale);
}

static void qd_map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    paint(QD_MAP_VIEW(widget), cr);
    cairo_destroy(cr);
    gtk_widget_snapshot_child(widget, QD_MAP_VIEW(widget)->zoom, snapshot);
}

void qd_map_view_set_marks(QdMapView *self, const QdMapMarks *marks)
{
    g_free((bool *)self->marks.chosen);
    self->marks = *marks;
    self->marks.chosen = g_memdup2(marks->chosen, self->map->n_levels * sizeof(bool));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_card_activated(QdMapView *self, GtkWidget *card)
{
    g_signal_emit(self, activated_signal, 0, (guint)index_of(self, card));
}

static void qd_map_view_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    QdMapView *self = QD_MAP_VIEW(widget);
    GTK_WIDGET_CLASS(qd_map_view_parent_class)->set_focus_child(widget, child);
    const ptrdiff_t level = index_of(self, child);
    if (level < 0)
        return;
    // A card must not slip from under the pointer that has just pressed it.
    if (!qd_rect_contains(pixels_of(self, area_of(self, (size_t)level), 1),
                          (QdPoint){(int32_t)self->pointer.x, (int32_t)self->pointer.y}))
        qd_map_view_reveal(self, qd_rect_grow(area_of(self, (size_t)level), 1));
    g_signal_emit(self, focused_signal, 0, (guint)level);
}

// Tab goes through a player's levels in their order. For the designer the map is one stop.
static gboolean qd_map_view_focus_step(GtkWidget *widget, GtkDirectionType direction)
{
    QdMapView *self = QD_MAP_VIEW(widget);
    const ptrdiff_t focus = qd_map_view_focused(self);
    const ptrdiff_t count = self->cards->len;
    const ptrdiff_t step = direction == GTK_DIR_TAB_BACKWARD ? -1 : 1;
    const bool is_inside = focus >= 0 && gtk_widget_is_focus(self->cards->pdata[focus]);
    if (self->journey == NULL && is_inside)
        return FALSE;
    for (ptrdiff_t i = 0; i < count; i++) {
        if (is_chosen(self, (size_t)i))
            return gtk_widget_grab_focus(self->cards->pdata[i]);
    }
    for (ptrdiff_t i = is_inside ? focus + step : step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        if (shows_level(self, (size_t)i))
            return gtk_widget_grab_focus(self->cards->pdata[i]);
    }
    return FALSE;
}

// A level keeps its card, with the pictures and the focus.
static void set_map(QdMapView *self, QdMap *map, QdJourney *journey)
{
    g_autoptr(GHashTable) old = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)gtk_widget_unparent);
    for (guint i = 0; i < self->cards->len; i++)
        g_hash_table_insert(old, GUINT_TO_POINTER(self->map->levels[i].entry->item.key),
                            self->cards->pdata[i]);
    g_ptr_array_set_size(self->cards, 0);
    qd_journey_free(self->journey);
    qd_map_free(self->map);
    self->map = map;
    self->journey = journey;
    self->bounds = (QdRect){0};
    self->courses = g_renew(QdArrowCourse, self->courses, map->n_exits);
    for (size_t i = 0; i < map->n_exits; i++)
        self->courses[i] = i < MAX_PLANNED_EXITS ? plan_course(self, &map->exits[i]) : QD_ARROW_STRAIGHT;
    qd_map_view_set_marks(self, &(QdMapMarks){.knob = -1});
    for (size_t i = 0; i < map->n_levels; i++) {
        const QdMapLevel *level = &map->levels[i];
        void *card = NULL;
        if (!g_hash_table_steal_extended(old, GUINT_TO_POINTER(level->entry->item.key), NULL, &card)) {
            card = g_object_new(QD_TYPE_MAP_CARD, NULL);
            g_signal_connect_swapped(card, "activate", G_CALLBACK(on_card_activated), self);
            g_signal_connect_swapped(card, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), self);
            gtk_widget_insert_before(card, GTK_WIDGET(self), self->zoom);
        }
        g_ptr_array_add(self->cards, card);
        gtk_widget_set_visible(card, shows_level(self, i));
        if (shows_level(self, i))
            self->bounds = qd_rect_union(self->bounds,
                                         level->world >= 0 ? qd_world_area_round(level->area) : level->area);
    }
}

void qd_map_view_show_design(QdMapView *self, const QdProject *project)
{
    set_map(self, qd_map_new(project), NULL);
    for (guint i = 0; i < self->cards->len; i++)
        qd_map_card_show_design(self->cards->pdata[i], self->map, i);
}

void qd_map_view_show_progress(QdMapView *self, const QdProject *project, const QdResult *best,
                               const QdMapRecord *records)
{
    QdMap *map = qd_map_new(project);
    set_map(self, map, qd_journey_new(map, best));
    for (guint i = 0; i < self->cards->len; i++)
        qd_map_card_show_progress(self->cards->pdata[i], self->journey, i, &best[i], &records[i]);
    // A secret that was found may lie outside the view.
    if (self->is_fitted)
        self->size = (QdPoint){0};
}

static ptrdiff_t level_at(QdMapView *self, QdVector point)
{
    return index_of(self, gtk_widget_pick(GTK_WIDGET(self), point.x, point.y, GTK_PICK_DEFAULT));
}

static void on_drag_begin(QdMapView *self, double x, double y, GtkGesture *drag)
{
    const bool is_primary =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_PRIMARY;
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_INSENSITIVE);
    if ((is_primary && self->journey == NULL) ||
        (target != NULL && gtk_widget_is_ancestor(target, self->zoom)))
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
    self->pointer = (QdVector){x, y};
    self->grip = self->origin;
    self->is_dragging = !is_primary;
}

static void on_drag_update(QdMapView *self, double x, double y)
{
    self->is_dragging |= hypot(x, y) > CLICK_SLACK;
    if (self->is_dragging)
        move_to(self, (QdVector){self->grip.x + x, self->grip.y + y});
}

static void on_drag_end(QdMapView *self, double x, double y, GtkGesture *drag)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag));
    const bool is_release = event != NULL && (gdk_event_get_event_type(event) == GDK_BUTTON_RELEASE ||
                                              gdk_event_get_event_type(event) == GDK_TOUCH_END);
    const ptrdiff_t level =
        is_release && self->journey != NULL && !self->is_dragging ? level_at(self, self->pointer) : -1;
    if (level < 0)
        return;
    qd_map_view_focus(self, (size_t)level);
    g_signal_emit(self, activated_signal, 0, (guint)level);
}

static gboolean on_scroll(QdMapView *self, double x, double y, GtkEventController *wheel)
{
    const GdkModifierType state = gtk_event_controller_get_current_event_state(wheel);
    const bool is_wheel =
        gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(wheel)) == GDK_SCROLL_UNIT_WHEEL;
    const double step = is_wheel ? WHEEL_STEP : 1;
    const QdVector by =
        (state & GDK_SHIFT_MASK) != 0 ? (QdVector){y * step, x * step} : (QdVector){x * step, y * step};
    if ((state & GDK_CONTROL_MASK) == 0) {
        move_to(self, (QdVector){self->origin.x - by.x, self->origin.y - by.y});
        return TRUE;
    }
    self->wheel += y * step;
    if (fabs(self->wheel) >= WHEEL_STEP) {
        zoom_by(self, self->wheel < 0, self->pointer);
        self->wheel = 0;
    }
    return TRUE;
}

static void on_motion(QdMapView *self, double x, double y)
{
    self->pointer = (QdVector){x, y};
}

static void on_pinch_begin(QdMapView *self)
{
    self->pinched_square = self->square;
}

static void on_pinch(QdMapView *self, double factor, GtkGesture *pinch)
{
    QdVector middle = self->pointer;
    gtk_gesture_get_bounding_box_center(pinch, &middle.x, &middle.y);
    zoom_to(self, self->pinched_square * factor, middle);
}

static void act_zoom(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdMapView *self = QD_MAP_VIEW(widget);
    const ptrdiff_t focus = qd_map_view_focused(self);
    zoom_by(self, strcmp(action, "map.zoom-in") == 0, (QdVector){self->size.x / 2.0, self->size.y / 2.0});
    if (focus >= 0 && gtk_widget_has_visible_focus(self->cards->pdata[focus]))
        qd_map_view_reveal(self, area_of(self, (size_t)focus));
}

static void act_fit(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdMapView *self = QD_MAP_VIEW(widget);
    fit(self, MIN_SQUARE);
    move_to(self, self->origin);
}

static void forget_pictures(QdMapView *self)
{
    for (guint i = 0; i < self->cards->len; i++)
        qd_map_card_forget(self->cards->pdata[i]);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void qd_map_view_dispose(GObject *object)
{
    g_ptr_array_set_size(QD_MAP_VIEW(object)->cards, 0);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(qd_map_view_parent_class)->dispose(object);
}

static void qd_map_view_finalize(GObject *object)
{
    QdMapView *self = QD_MAP_VIEW(object);
    g_ptr_array_unref(self->cards);
    g_free(self->courses);
    g_free((bool *)self->marks.chosen);
    qd_journey_free(self->journey);
    qd_map_free(self->map);
    G_OBJECT_CLASS(qd_map_view_parent_class)->finalize(object);
}

static void qd_map_view_class_init(QdMapViewClass *class)
{
    static const struct {
        guint key;
        const char *action;
    } KEYS[] = {{GDK_KEY_plus, "map.zoom-in"},         {GDK_KEY_equal, "map.zoom-in"},
                {GDK_KEY_KP_Add, "map.zoom-in"},       {GDK_KEY_minus, "map.zoom-out"},
                {GDK_KEY_KP_Subtract, "map.zoom-out"}, {GDK_KEY_0, "map.fit"}};
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_map_view_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_map_view_finalize;
    widget->size_allocate = qd_map_view_size_allocate;
    widget->snapshot = qd_map_view_snapshot;
    widget->set_focus_child = qd_map_view_set_focus_child;
    widget->focus = qd_map_view_focus_step;
    activated_signal = g_signal_new("activated", QD_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_UINT);
    focused_signal = g_signal_new("focused", QD_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/view/map/map-view.ui");
    gtk_widget_class_bind_template_child(widget, QdMapView, zoom);
    gtk_widget_class_install_action(widget, "map.zoom-in", NULL, act_zoom);
    gtk_widget_class_install_action(widget, "map.zoom-out", NULL, act_zoom);
    gtk_widget_class_install_action(widget, "map.fit", NULL, act_fit);
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        gtk_widget_class_add_binding_action(widget, KEYS[i].key, 0, KEYS[i].action, NULL);
        gtk_widget_class_add_binding_action(widget, KEYS[i].key, GDK_CONTROL_MASK, KEYS[i].action, NULL);
    }
}

static void qd_map_view_init(QdMapView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->cards = g_ptr_array_new();
    self->square = MAX_FITTED_SQUARE;
    self->is_fitted = true;
    self->marks.knob = -1;
    gtk_widget_init_template(widget);
    qd_focus_follow_arrows(widget);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    gtk_widget_add_controller(widget,
                              g_object_connect(drag, "swapped-signal::drag-begin", on_drag_begin, self,
                                               "swapped-signal::drag-update", on_drag_update, self,
                                               "swapped-signal::drag-end", on_drag_end, self, NULL));
    gtk_widget_add_controller(
        widget, g_object_connect(gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                                 "swapped-signal::scroll", on_scroll, self, NULL));
    gtk_widget_add_controller(widget, g_object_connect(gtk_event_controller_motion_new(),
                                                       "swapped-signal::motion", on_motion, self, NULL));
    gtk_widget_add_controller(widget, g_object_connect(gtk_gesture_zoom_new(), "swapped-signal::begin",
                                                       on_pinch_begin, self, "swapped-signal::scale-changed",
                                                       on_pinch, self, NULL));
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(forget_pictures), self,
                            G_CONNECT_SWAPPED);
}
