#include "debug-overlays.h"

#include "draw-marks.h"

struct _QdDebugOverlays {
    GObject parent;
    QdBoard *board;
    guint shown;
    int64_t chosen;
};

G_DEFINE_FINAL_TYPE(QdDebugOverlays, qd_debug_overlays, G_TYPE_OBJECT)

enum {
    PROP_SHOWN = 1,
    PROP_CHOSEN,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void notify(QdDebugOverlays *self, int property)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->board));
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

QdBoard *qd_debug_overlays_board(QdDebugOverlays *self)
{
    return self->board;
}

bool qd_debug_overlays_shows(QdDebugOverlays *self, int overlay)
{
    g_assert(overlay >= 0 && overlay < QD_MAX_OVERLAYS);
    return (self->shown >> overlay & 1) != 0;
}

void qd_debug_overlays_show(QdDebugOverlays *self, int overlay, bool shows)
{
    if (qd_debug_overlays_shows(self, overlay) == shows)
        return;
    self->shown ^= 1U << overlay;
    notify(self, PROP_SHOWN);
}

int64_t qd_debug_overlays_chosen(QdDebugOverlays *self)
{
    return self->chosen;
}

void qd_debug_overlays_choose(QdDebugOverlays *self, int64_t id)
{
    self->chosen = id;
    notify(self, PROP_CHOSEN);
}

static void on_replaced(QdDebugOverlays *self)
{
    qd_debug_overlays_choose(self, 0);
}

static void annotate(QdDebugOverlays *self, const QdFrame *frame, const QdCamera *camera)
{
    const QdSession *session = qd_board_session(self->board);
    const QdDebugInterface *debug = qd_session_game(session)->debug;
    const QdRect cells = qd_rect_intersect(qd_rect_grow(qd_camera_cells(camera, frame->view), 1),
                                           qd_level_bounds(qd_session_room(session)));
    g_autoptr(QdMarks) marks = qd_marks_new();
    for (int i = QD_MAX_OVERLAYS - 1; debug != NULL && i >= 0; i--) {
        if (qd_debug_overlays_shows(self, i) && debug->overlays[i].label != NULL)
            debug->overlays[i].mark(session, cells, marks);
    }
    const QdRect box = self->chosen != 0 ? qd_thing_box(session, self->chosen) : (QdRect){0};
    if (!qd_rect_is_empty(box))
        qd_mark_area(marks, QD_MARK_DASHED_BOX, QD_HUE_WARM, qd_rect_grow(box, QD_FINE / 6));
    qd_draw_marks(frame, camera, marks);
}

// In a game that is played with the pointer, a click is the game's for as long as it runs.
static void on_click(QdDebugOverlays *self, int presses, double x, double y)
{
    if (qd_board_session(self->board) == NULL || qd_board_takes_clicks(self->board))
        return;
    const QdVector place = qd_board_place_at(self->board, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    qd_debug_overlays_choose(
        self, qd_thing_at(qd_board_session(self->board),
                          (QdPoint){(int32_t)(place.x * QD_FINE), (int32_t)(place.y * QD_FINE)}));
}

static void qd_debug_overlays_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdDebugOverlays *self = QD_DEBUG_OVERLAYS(object);
    switch (id) {
    case PROP_SHOWN:
        g_value_set_uint(value, self->shown);
        break;
    case PROP_CHOSEN:
        g_value_set_int64(value, self->chosen);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_debug_overlays_finalize(GObject *object)
{
    QdDebugOverlays *self = QD_DEBUG_OVERLAYS(object);
    g_clear_object(&self->board);
    G_OBJECT_CLASS(qd_debug_overlays_parent_class)->finalize(object);
}

static void qd_debug_overlays_class_init(QdDebugOverlaysClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_debug_overlays_finalize;
    G_OBJECT_CLASS(class)->get_property = qd_debug_overlays_get_property;
    properties[PROP_SHOWN] = g_param_spec_uint("shown", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
    properties[PROP_CHOSEN] =
        g_param_spec_int64("chosen", NULL, NULL, G_MININT64, G_MAXINT64, 0, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void qd_debug_overlays_init(QdDebugOverlays *self)
{
}

QdDebugOverlays *qd_debug_overlays_new(QdBoard *board)
{
    QdDebugOverlays *self = g_object_new(QD_TYPE_DEBUG_OVERLAYS, NULL);
    self->board = g_object_ref(board);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_object(click, "pressed", G_CALLBACK(on_click), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "annotate", G_CALLBACK(annotate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(click));
    return self;
}
