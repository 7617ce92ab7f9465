#include "debug-overlays.h"

#include "mark-paint.h"

struct _QdDebugOverlays {
    GObject parent;
    QdBoard *board;
    bool shows[QD_MAX_OVERLAYS];
    int64_t chosen;
};

G_DEFINE_FINAL_TYPE(QdDebugOverlays, qd_debug_overlays, G_TYPE_OBJECT)

static void announce(QdDebugOverlays *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->board));
    g_signal_emit_by_name(self, "changed");
}

QdBoard *qd_debug_overlays_board(QdDebugOverlays *self)
{
    return self->board;
}

bool qd_debug_overlays_shows(QdDebugOverlays *self, int overlay)
{
    return self->shows[overlay];
}

void qd_debug_overlays_show(QdDebugOverlays *self, int overlay, bool shows)
{
    if (self->shows[overlay] == shows)
        return;
    self->shows[overlay] = shows;
    announce(self);
}

int64_t qd_debug_overlays_chosen(QdDebugOverlays *self)
{
    return self->chosen;
}

void qd_debug_overlays_choose(QdDebugOverlays *self, int64_t id)
{
    self->chosen = id;
    announce(self);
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
                                           qd_level_bounds(qd_session_level(session)));
    g_autoptr(QdMarks) marks = qd_marks_new();
    for (int i = QD_MAX_OVERLAYS - 1; debug != NULL && i >= 0; i--) {
        if (self->shows[i] && debug->overlays[i].label != NULL)
            debug->overlays[i].mark(session, cells, marks);
    }
    const QdRect box = self->chosen != 0 ? qd_thing_box(session, self->chosen) : (QdRect){0};
    if (!qd_rect_is_empty(box))
        qd_mark_area(marks, QD_MARK_DASHED_BOX, QD_HUE_WARM, qd_rect_grow(box, QD_FINE / 6));
    qd_paint_marks(frame, camera, marks);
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

static void qd_debug_overlays_class_init(QdDebugOverlaysClass *class)
{
    g_signal_new("changed", QD_TYPE_DEBUG_OVERLAYS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_debug_overlays_init(QdDebugOverlays *self)
{
}

QdDebugOverlays *qd_debug_overlays_new(QdBoard *board)
{
    QdDebugOverlays *self = g_object_new(QD_TYPE_DEBUG_OVERLAYS, NULL);
    self->board = board;
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_object(click, "pressed", G_CALLBACK(on_click), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "annotate", G_CALLBACK(annotate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(click));
    return self;
}
