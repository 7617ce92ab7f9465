#include "board-private.h"

#include "board-words.h"
#include "cairo/backend.h"
#include "clips.h"
#include "common/desktop.h"
#include "common/sound.h"
#include "level/rooms.h"
#include "renderers.h"

enum {
    MARGIN = 8,
    MIN_CELL = 20,
};

G_DEFINE_FINAL_TYPE(QdBoard, qd_board, GTK_TYPE_WIDGET)

static int64_t read_clock(void *data)
{
    return g_get_monotonic_time();
}

static void play_effect(const QdSoundEffect *effect, void *data)
{
    if (!QD_BOARD(data)->is_quiet)
        qd_sound_play_effect(qd_session_room(qd_board_session(data)), effect);
}

static void follow_music(QdBoard *self)
{
    if (self->wants_music && qd_board_session(self) != NULL && gtk_widget_get_mapped(GTK_WIDGET(self)))
        qd_sound_play_music(qd_level_music(qd_session_room(qd_board_session(self))), self, NULL);
    else
        qd_sound_stop_music(self);
}

static void show_change(QdBoard *self)
{
    if (self->room != qd_session_status(qd_board_session(self))->room) {
        self->room = qd_session_status(qd_board_session(self))->room;
        follow_music(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "changed");
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdBoard *self = QD_BOARD(widget);
    const int32_t first_tick = qd_session_status(qd_board_session(self))->tick;
    const QdRunnerState state = qd_runner_advance(self->runner, gdk_frame_clock_get_frame_time(clock));
    if (state != QD_RUNNER_MOVING)
        self->ticker = 0;
    show_change(self);
    if (qd_session_status(qd_board_session(self))->tick != first_tick)
        g_signal_emit_by_name(self, "stepped");
    if (state == QD_RUNNER_INTERRUPTED)
        g_signal_emit_by_name(self, "interrupted");
    if (state == QD_RUNNER_ENDED)
        g_signal_emit_by_name(self, "ended");
    return state == QD_RUNNER_MOVING;
}

void qd_board_wake(QdBoard *self)
{
    if (self->ticker == 0 && qd_runner_is_running(self->runner))
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

void qd_board_set_running(QdBoard *self, bool running)
{
    if (self->ticker != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
    self->ticker = 0;
    qd_runner_set_running(self->runner, running);
    qd_board_wake(self);
}

bool qd_board_is_running(QdBoard *self)
{
    return qd_runner_is_running(self->runner);
}

bool qd_board_takes_turns(QdBoard *self)
{
    return qd_runner_takes_turns(self->runner);
}

void qd_board_set_speed(QdBoard *self, double speed)
{
    qd_runner_set_speed(self->runner, speed);
}

void qd_board_step(QdBoard *self)
{
    qd_runner_step(self->runner);
    show_change(self);
}

void qd_board_seek(QdBoard *self, int32_t tick)
{
    qd_runner_seek(self->runner, tick);
    show_change(self);
}

void qd_board_set_journal(QdBoard *self, QdJournal *journal)
{
    qd_runner_set_journal(self->runner, journal);
}

void qd_board_set_watching(QdBoard *self, bool watching)
{
    qd_runner_set_watching(self->runner, watching);
}

void qd_board_refresh(QdBoard *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void on_unmap(QdBoard *self)
{
    qd_sound_stop_music(self);
    qd_sound_stop_effects();
}

void qd_board_set_music(QdBoard *self, bool plays)
{
    self->wants_music = plays;
    follow_music(self);
}

void qd_board_set_quiet(QdBoard *self, bool quiet)
{
    self->is_quiet = quiet;
}

QdVector qd_board_place_at(QdBoard *self, double x, double y)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    return self->camera.cell > 0 ? qd_camera_to_level(&self->camera, (QdVector){x * scale, y * scale})
                                 : (QdVector){-1, -1};
}

bool qd_board_takes_clicks(QdBoard *self)
{
    const QdSeatController *controller = qd_runner_controller(self->runner);
    return qd_board_is_running(self) && controller != NULL && controller->type->point != NULL;
}

static void point(QdBoard *self, QdPointerAction action, double x, double y)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    qd_board_wake(self);
    qd_runner_point(self->runner, action, (QdVector){x * scale, y * scale});
}

static void on_motion(QdBoard *self, double x, double y)
{
    if (!qd_board_takes_turns(self))
        point(self, QD_POINTER_MOVED, x, y);
}

static void on_leave(QdBoard *self)
{
    point(self, QD_POINTER_LEFT, 0, 0);
}

// A drag, because a click gesture gives up its release once the pointer has moved.
static void on_drag_begin(QdBoard *self, double x, double y, GtkGestureSingle *drag)
{
    const bool is_primary = gtk_gesture_single_get_current_button(drag) == GDK_BUTTON_PRIMARY;
    point(self, is_primary ? QD_POINTER_PRESSED : QD_POINTER_CANCELLED, x, y);
    if (is_primary && qd_board_takes_clicks(self) && !qd_board_takes_turns(self))
        g_signal_emit_by_name(self, "tried", QD_TRIED_ALL_BUTTONS & ~QD_MOVES);
}

static void on_drag_end(QdBoard *self)
{
    point(self, QD_POINTER_RELEASED, 0, 0);
}

void qd_board_release_keys(QdBoard *self)
{
    self->hands = (QdHands){0};
    qd_runner_release_all(self->runner);
}

static void listen_to_pointer(QdBoard *self)
{
    gtk_widget_add_controller(
        GTK_WIDGET(self), g_object_connect(gtk_event_controller_motion_new(), "swapped-signal::motion",
                                           on_motion, self, "swapped-signal::leave", on_leave, self, NULL));
    gtk_widget_add_controller(GTK_WIDGET(self),
                              g_object_connect(g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL),
                                               "swapped-signal::drag-begin", on_drag_begin, self,
                                               "swapped-signal::drag-end", on_drag_end, self, NULL));
}

static void replace_session(QdBoard *self, QdSession *session, const QdAudience *audience)
{
    qd_board_set_running(self, false);
    qd_board_release_keys(self);
    qd_runner_set_session(self->runner, session, audience);
}

void qd_board_set_session(QdBoard *self, QdSession *session, const QdAudience *audience)
{
    replace_session(self, session, audience);
    self->room = 0;
    for (size_t i = 0; session != NULL && i < qd_level_count_rooms(qd_session_level(session)); i++)
        qd_level_preload_clips(qd_level_get_room(qd_session_level(session), i));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        qd_sound_stop_effects();
    follow_music(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "replaced");
}

const QdSession *qd_board_session(QdBoard *self)
{
    return qd_runner_session(self->runner);
}

const QdScene *qd_board_scene(QdBoard *self)
{
    return qd_runner_scene(self->runner);
}

static QdRect view_in(QdBoard *self, int width, int height)
{
    return qd_rect_scale(qd_rect_grow((QdRect){0, 0, width, height}, -MARGIN),
                         gtk_widget_get_scale_factor(GTK_WIDGET(self)));
}

void qd_board_list_controls(QdBoard *self, int width, int height, QdControls *controls)
{
    qd_runner_list_controls(self->runner, view_in(self, width, height), controls);
    for (QdControl *control = controls->list; control < controls->list + controls->length; control++)
        control->area = qd_rect_coarsen(control->area, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    if (strchr(controls->caption, '{') == NULL)
        return;
    g_autofree char *caption = qd_board_name_controls(self, controls->caption, controls->reader);
    qd_controls_set_caption(controls, caption);
}

static void draw(QdBoard *self, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int scale = gtk_widget_get_scale_factor(widget);
    const QdRect pixels = qd_desktop_use_device_pixels(widget, cr);
    const QdSession *session = qd_board_session(self);
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    const QdControlNamer namer = qd_board_namer(self);
    const QdFrame frame = {
        .list = list,
        .view = view_in(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget)),
        .scale = scale,
        .min_cell = MIN_CELL * scale,
        .blend = qd_runner_blend(self->runner),
        .seconds = qd_runner_seconds(self->runner),
        .calm = !adw_get_enable_animations(widget),
        .dark = qd_desktop_is_dark(),
        .paper = pixels,
        .introducing = qd_session_status(session)->tick == 0,
        .namer = &namer,
    };
    self->camera =
        qd_renderer_of(qd_session_level(session))->scene.draw(qd_runner_scene(self->runner), &frame);
    g_signal_emit_by_name(self, "annotate", &frame, &self->camera);
    qd_draw_list_paint(list, cr, qd_desktop_sprites());
}

static void qd_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    if (qd_board_session(QD_BOARD(widget)) == NULL)
        return;
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    draw(QD_BOARD(widget), cr);
}

void qd_board_warm_up(QdBoard *self)
{
    g_autoptr(cairo_surface_t) nowhere = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(nowhere);
    draw(self, cr);
}

static void qd_board_dispose(GObject *object)
{
    replace_session(QD_BOARD(object), NULL, &(QdAudience){0});
    G_OBJECT_CLASS(qd_board_parent_class)->dispose(object);
}

static void qd_board_finalize(GObject *object)
{
    qd_runner_free(QD_BOARD(object)->runner);
    G_OBJECT_CLASS(qd_board_parent_class)->finalize(object);
}

static void qd_board_class_init(QdBoardClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_board_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_board_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = qd_board_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("stepped", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("changed", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("annotate", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_POINTER);
    g_signal_new("interrupted", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("tried", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    g_signal_new("replaced", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("ended", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_board_init(QdBoard *self)
{
    self->runner = qd_runner_new(&(QdRunnerHost){read_clock, play_effect, self});
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    listen_to_pointer(self);
    g_object_connect(self, "signal-after::map", follow_music, NULL, "signal::unmap", on_unmap, NULL, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
