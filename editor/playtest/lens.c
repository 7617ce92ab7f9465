#include "lens.h"

#include "mark-paint.h"

struct _QdLens {
    GObject parent;
    QdBoard *board;
    bool shows[QD_MOST_OVERLAYS];
    int64_t chosen;
};

G_DEFINE_FINAL_TYPE(QdLens, qd_lens, G_TYPE_OBJECT)

static void announce(QdLens *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->board));
    g_signal_emit_by_name(self, "changed");
}

QdBoard *qd_lens_board(QdLens *self)
{
    return self->board;
}

bool qd_lens_shows(QdLens *self, int overlay)
{
    return self->shows[overlay];
}

void qd_lens_show(QdLens *self, int overlay, bool shows)
{
    if (self->shows[overlay] == shows)
        return;
    self->shows[overlay] = shows;
    announce(self);
}

int64_t qd_lens_chosen(QdLens *self)
{
    return self->chosen;
}

void qd_lens_choose(QdLens *self, int64_t id)
{
    self->chosen = id;
    announce(self);
}

static void on_replaced(QdLens *self)
{
    qd_lens_choose(self, 0);
}

static void annotate(QdLens *self, const QdFrame *frame, const QdCamera *camera)
{
    const QdSession *session = qd_board_session(self->board);
    const QdInsight *insight = qd_session_game(session)->insight;
    const QdRect cells = qd_rect_intersect(qd_rect_grow(qd_camera_cells(camera, frame->view), 1),
                                           qd_level_bounds(qd_session_level(session)));
    g_autoptr(QdMarks) marks = qd_marks_new();
    for (int i = QD_MOST_OVERLAYS - 1; insight != NULL && i >= 0; i--) {
        if (self->shows[i] && insight->overlays[i].label != NULL)
            insight->overlays[i].mark(session, cells, marks);
    }
    const QdRect box = self->chosen != 0 ? qd_thing_box(session, self->chosen) : (QdRect){0};
    if (!qd_rect_is_empty(box))
        qd_mark_area(marks, QD_MARK_DASHED_BOX, QD_HUE_WARM, qd_rect_grow(box, QD_FINE / 6));
    qd_paint_marks(frame, camera, marks);
}

// In a game that is played with the pointer, a click is the game's for as long as it runs.
static void on_click(QdLens *self, int presses, double x, double y)
{
    if (qd_board_session(self->board) == NULL || qd_board_takes_clicks(self->board))
        return;
    const QdVector place = qd_board_place_at(self->board, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    qd_lens_choose(self, qd_thing_at(qd_board_session(self->board),
                                     (QdPoint){(int32_t)(place.x * QD_FINE), (int32_t)(place.y * QD_FINE)}));
}

static void qd_lens_class_init(QdLensClass *class)
{
    g_signal_new("changed", QD_TYPE_LENS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_lens_init(QdLens *self)
{
}

QdLens *qd_lens_new(QdBoard *board)
{
    QdLens *self = g_object_new(QD_TYPE_LENS, NULL);
    self->board = board;
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_object(click, "pressed", G_CALLBACK(on_click), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "annotate", G_CALLBACK(annotate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(board), GTK_EVENT_CONTROLLER(click));
    return self;
}
