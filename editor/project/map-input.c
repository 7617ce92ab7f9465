#include "map-input.h"

#include "base/flags.h"
#include "common/focus.h"

#include <math.h>

enum {
    DRAG_SLACK = 4
};

typedef enum {
    RESTING,
    MOVING,
    BANDING,
    DRAWING,
} Gesture;

typedef struct {
    QdMapView *view;
    QdMapModel *model;
    QdMapMarks marks;
    Gesture gesture;
    QdVector start;    ///< In squares.
    ptrdiff_t pressed; ///< The level that a plain click would choose alone, or -1.
    bool has_moved;
    bool adds;        ///< What is chosen next joins the others.
    bool is_pointing; ///< The focus is moving because of the pointer.
} Input;

static const char KEY[] = "qd-map-input";

static Input *input_of(QdMapView *view)
{
    return g_object_get_data(G_OBJECT(view), KEY);
}

static void input_free(void *data)
{
    g_object_unref(((Input *)data)->model);
    g_free(data);
}

static void show_marks(Input *input)
{
    input->marks.chosen = qd_map_model_chosen(input->model);
    input->marks.exit = qd_map_model_exit(input->model);
    if (input->marks.knob < 0 && input->gesture == RESTING && qd_map_model_count(input->model) == 1)
        input->marks.knob = qd_map_model_first(input->model);
    qd_map_view_set_marks(input->view, &input->marks);
}

// Whatever changes the model ends a gesture, whose levels may be gone.
static void show(QdMapView *view)
{
    Input *input = input_of(view);
    if (!gtk_widget_get_mapped(GTK_WIDGET(view)))
        return;
    input->gesture = RESTING;
    input->marks = (QdMapMarks){.knob = -1};
    qd_map_view_show_design(view, qd_map_model_map(input->model)->project);
    show_marks(input);
}

static QdPoint square_of(QdVector place)
{
    return (QdPoint){(int32_t)floor(place.x), (int32_t)floor(place.y)};
}

static bool *copy_chosen(const Input *input, bool keeps)
{
    const size_t count = qd_map_model_map(input->model)->n_levels;
    return keeps ? g_memdup2(qd_map_model_chosen(input->model), count * sizeof(bool)) : qd_flags_new(count);
}

static void toggle(Input *input, size_t level)
{
    g_autofree bool *chosen = copy_chosen(input, true);
    chosen[level] = !chosen[level];
    qd_map_model_choose(input->model, chosen);
}

static void focus_quietly(Input *input, size_t level)
{
    input->is_pointing = true;
    qd_map_view_focus(input->view, level);
    input->is_pointing = false;
}

static Gesture press_level(Input *input, size_t level)
{
    focus_quietly(input, level);
    if (input->adds)
        toggle(input, level);
    else if (!qd_map_model_chosen(input->model)[level])
        qd_map_model_choose_one(input->model, (ptrdiff_t)level, 0);
    else
        input->pressed = (ptrdiff_t)level;
    return qd_map_model_chosen(input->model)[level] ? MOVING : RESTING;
}

// A world is held by its name.
static Gesture press_paper(Input *input, QdPoint square)
{
    const QdMap *map = qd_map_model_map(input->model);
    const ptrdiff_t world = qd_map_world_at(map, square);
    if (world < 0 || square.y >= map->worlds[world].area.y + QD_WORLD_HEADING)
        return BANDING;
    g_autofree bool *chosen = copy_chosen(input, input->adds);
    for (size_t i = 0; i < map->n_levels; i++)
        chosen[i] |= map->levels[i].world == world;
    qd_map_model_choose(input->model, chosen);
    focus_quietly(input, (size_t)qd_map_model_first(input->model));
    return MOVING;
}

static void on_drag_begin(Input *input, double x, double y, GtkGesture *drag)
{
    GtkWidget *view = GTK_WIDGET(input->view);
    GtkWidget *target = gtk_widget_pick(view, x, y, GTK_PICK_DEFAULT);
    if (target != NULL && gtk_widget_get_ancestor(target, GTK_TYPE_BUTTON) != NULL) {
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
        return;
    }
    input->start = qd_map_view_place(input->view, x, y);
    input->adds = (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag)) &
                   (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
    input->has_moved = false;
    input->pressed = -1;
    const ptrdiff_t level = qd_map_level_at(qd_map_model_map(input->model), square_of(input->start));
    const ptrdiff_t knob = input->marks.knob;
    const QdMapExit *exit = qd_map_view_exit_at(input->view, x, y);
    if (knob >= 0 && qd_map_view_is_on_knob(input->view, (size_t)knob, x, y)) {
        focus_quietly(input, (size_t)knob);
        input->marks.knob = knob;
        input->gesture = DRAWING;
    } else if (level >= 0) {
        input->gesture = press_level(input, (size_t)level);
    } else if (exit != NULL) {
        const size_t from = exit->from;
        qd_map_model_choose_one(input->model, (ptrdiff_t)from, exit->item->key);
        focus_quietly(input, from);
    } else {
        input->gesture = press_paper(input, square_of(input->start));
    }
    input->adds &= input->gesture == BANDING;
}

static void on_drag_update(Input *input, double right, double down, GtkGestureDrag *drag)
{
    input->has_moved |= hypot(right, down) > DRAG_SLACK;
    if (!input->has_moved || input->gesture == RESTING)
        return;
    QdVector from = {0};
    gtk_gesture_drag_get_start_point(drag, &from.x, &from.y);
    const QdVector place = qd_map_view_place(input->view, from.x + right, from.y + down);
    if (input->gesture == MOVING)
        input->marks.offset =
            square_of((QdVector){place.x - input->start.x + 0.5, place.y - input->start.y + 0.5});
    else if (input->gesture == BANDING)
        input->marks.band = qd_rect_between(square_of(input->start), square_of(place));
    input->marks.is_drawing = input->gesture == DRAWING;
    input->marks.pointer = place;
    show_marks(input);
    qd_map_view_reveal(input->view, qd_rect_of_cell(square_of(place)));
}

static void choose_in_band(Input *input, QdRect band)
{
    const QdMap *map = qd_map_model_map(input->model);
    g_autofree bool *chosen = copy_chosen(input, input->adds);
    for (size_t i = 0; i < map->n_levels; i++)
        chosen[i] |= qd_rect_overlaps(map->levels[i].area, band);
    qd_map_model_choose(input->model, chosen);
    if (qd_map_model_count(input->model) > 0)
        focus_quietly(input, (size_t)qd_map_model_first(input->model));
}

static void on_drag_end(Input *input)
{
    const QdMapMarks marks = input->marks;
    const ptrdiff_t target = qd_map_level_at(qd_map_model_map(input->model), square_of(marks.pointer));
    if (input->gesture == RESTING)
        return;
    if (input->gesture == BANDING)
        choose_in_band(input, marks.band);
    else if (input->gesture == MOVING && input->has_moved)
        qd_map_model_move(input->model, marks.offset, NULL);
    else if (input->gesture == MOVING && input->pressed >= 0)
        qd_map_model_choose_one(input->model, input->pressed, 0);
    else if (marks.is_drawing && target >= 0 && target != marks.knob)
        qd_map_model_add_exit(input->model, (size_t)marks.knob, (size_t)target);
    input->adds = false;
    show(input->view);
}

static void on_clicked(Input *input, int presses, double x, double y)
{
    const QdPoint square = square_of(qd_map_view_place(input->view, x, y));
    const ptrdiff_t level = qd_map_level_at(qd_map_model_map(input->model), square);
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(input->view), x, y, GTK_PICK_DEFAULT);
    if (presses == 2 && level >= 0 && gtk_widget_is_focus(target))
        gtk_widget_activate(target);
}

// The knob stays while the pointer is on it, though half of it is off its card.
static void on_motion(Input *input, double x, double y)
{
    const ptrdiff_t old = input->marks.knob;
    if (input->gesture != RESTING || (old >= 0 && qd_map_view_is_on_knob(input->view, (size_t)old, x, y)))
        return;
    const ptrdiff_t level =
        qd_map_level_at(qd_map_model_map(input->model), square_of(qd_map_view_place(input->view, x, y)));
    if (level >= 0 && level != old) {
        input->marks.knob = level;
        show_marks(input);
    }
}

static void on_focused(Input *input, guint level)
{
    if (input->is_pointing || !gtk_widget_get_mapped(GTK_WIDGET(input->view)) ||
        qd_map_model_chosen(input->model)[level])
        return;
    if (input->adds)
        toggle(input, level);
    else
        qd_map_model_choose_one(input->model, level, 0);
}

static void press_arrow(Input *input, guint arrow, GdkModifierType state)
{
    static const QdDirection WAYS[] = {QD_WEST, QD_NORTH, QD_EAST, QD_SOUTH};
    static const GtkDirectionType DIRECTIONS[] = {GTK_DIR_LEFT, GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN};
    if ((state & GDK_SHIFT_MASK) != 0) {
        qd_map_model_move(input->model, qd_direction_step(WAYS[arrow]), "nudge");
        const ptrdiff_t focus = qd_map_view_focused(input->view);
        if (focus >= 0)
            qd_map_view_reveal(input->view, qd_map_model_map(input->model)->levels[focus].area);
        return;
    }
    input->adds = true;
    qd_focus_move(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(input->view))), DIRECTIONS[arrow]);
    input->adds = false;
}

static gboolean on_key(Input *input, guint keyval, guint keycode, GdkModifierType state)
{
    const ptrdiff_t focus = qd_map_view_focused(input->view);
    if (!gtk_widget_get_mapped(GTK_WIDGET(input->view)) || focus < 0 || (state & GDK_ALT_MASK) != 0)
        return FALSE;
    if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down &&
        (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0) {
        press_arrow(input, keyval - GDK_KEY_Left, state);
    } else if (keyval == GDK_KEY_space) {
        toggle(input, (size_t)focus);
    } else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace) {
        qd_map_model_remove_exit(input->model, qd_map_model_exit(input->model));
    } else if (keyval == GDK_KEY_Escape && input->gesture != RESTING) {
        show(input->view);
    } else if (keyval == GDK_KEY_Escape) {
        qd_map_model_choose_one(input->model, -1, 0);
    } else if (keyval == GDK_KEY_a && (state & GDK_CONTROL_MASK) != 0) {
        g_autofree bool *all = copy_chosen(input, false);
        memset(all, true, qd_map_model_map(input->model)->n_levels);
        qd_map_model_choose(input->model, all);
    } else {
        return FALSE;
    }
    return TRUE;
}

void qd_map_input_attach(QdMapView *view, QdMapModel *model)
{
    GtkWidget *widget = GTK_WIDGET(view);
    Input *input = g_memdup2(&(Input){view, g_object_ref(model), {.knob = -1}}, sizeof *input);
    g_object_set_data_full(G_OBJECT(view), KEY, input, input_free);
    g_signal_connect_object(model, "changed", G_CALLBACK(show), view, G_CONNECT_SWAPPED);
    g_signal_connect_after(view, "map", G_CALLBACK(show), NULL);
    g_signal_connect_swapped(view, "focused", G_CALLBACK(on_focused), input);
    gtk_widget_add_controller(widget, g_object_connect(gtk_gesture_drag_new(), "swapped-signal::drag-begin",
                                                       on_drag_begin, input, "swapped-signal::drag-update",
                                                       on_drag_update, input, "swapped-signal::drag-end",
                                                       on_drag_end, input, NULL));
    gtk_widget_add_controller(widget, g_object_connect(gtk_gesture_click_new(), "swapped-signal::released",
                                                       on_clicked, input, NULL));
    gtk_widget_add_controller(widget, g_object_connect(gtk_event_controller_motion_new(),
                                                       "swapped-signal::motion", on_motion, input, NULL));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(widget,
                              g_object_connect(keys, "swapped-signal::key-pressed", on_key, input, NULL));
}
