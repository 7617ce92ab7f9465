#include "board-private.h"

#include "common/desktop.h"
#include "common/sound.h"
#include "level-paint.h"
#include "sim/timeline.h"

enum {
    MARGIN = 8,
    MIN_CELL = 20,
    /// When all the people are out, the bots finish at this speed.
    HURRY = 4,
};

/// After a stall the game drops time rather than lurch ahead.
static const double LONGEST_FRAME = 0.25;
static const double AFTERGLOW = 1.6;

G_DEFINE_FINAL_TYPE(QdBoard, qd_board, GTK_TYPE_WIDGET)

bool qd_board_takes_turns(QdBoard *self)
{
    return qd_session_status(self->session)->ticks_per_second == 0;
}

static void play_tones(const QdBoard *self, uint64_t kinds)
{
    for (int kind = 0; !self->is_quiet && self->renderer->soundtrack.tones != NULL && kinds >> kind != 0;
         kind++) {
        if ((kinds >> kind & 1) != 0)
            qd_sound_play(&self->renderer->soundtrack.tones[kind]);
    }
}

// One sound for each kind of event in a tick: ten crates are no louder than one.
static void play_events(const QdBoard *self)
{
    const QdGame *game = qd_session_game(self->session);
    size_t count = 0;
    const QdEvent *events =
        game->events != NULL ? game->events(qd_session_state(self->session), &count) : NULL;
    uint64_t kinds = 0;
    for (size_t i = 0; i < count; i++)
        kinds |= UINT64_C(1) << events[i].sound;
    play_tones(self, kinds);
}

static bool play_tick(QdBoard *self)
{
    QdCommands commands;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        QdPad *pad = &self->hands.pads[seat - 1];
        if ((self->audience.people & qd_session_status(self->session)->acting & qd_seat_bit(seat)) != 0) {
            commands.length = 0;
            if (self->renderer->interplay != NULL)
                self->renderer->interplay->steer(self->scene, seat, pad, &commands);
            else
                qd_session_game(self->session)->steer(qd_session_state(self->session), seat, pad, &commands);
            qd_session_send(self->session, &commands, NULL);
        }
        qd_pad_end_tick(pad);
    }
    return qd_session_step(self->session, NULL);
}

static bool has_run_out(const QdBoard *self)
{
    const QdStatus *status = qd_session_status(self->session);
    return status->over || (self->is_watching && status->tick == qd_session_length(self->session));
}

static bool step(QdBoard *self)
{
    if (!(self->is_watching ? qd_session_redo(self->session) : play_tick(self)))
        return false;
    self->renderer->scene.observe(self->scene);
    play_events(self);
    return true;
}

static QdPace advance_scene(const QdBoard *self)
{
    const QdInterplay *interplay = self->renderer->interplay;
    const QdBeat beat =
        interplay != NULL ? interplay->advance(self->scene, self->seconds) : (QdBeat){QD_PACE_GO};
    play_tones(self, beat.sounds);
    return beat.pace;
}

typedef enum {
    MOVING,
    WAITING,
    INTERRUPTED,
    ENDED
} Progress;

static Progress run_ticks(QdBoard *self, double elapsed)
{
    const QdStatus *status = qd_session_status(self->session);
    const bool hurries =
        self->audience.people != 0 && (self->audience.people & ~status->out) == 0 && !status->over;
    self->seconds +=
        elapsed * self->speed * (hurries ? HURRY : 1) * (advance_scene(self) == QD_PACE_DOUBLE ? 2 : 1);
    // A game that cannot keep up with fast forward goes as fast as it can.
    const int64_t deadline = g_get_monotonic_time() + (int64_t)(LONGEST_FRAME * G_USEC_PER_SEC / 4);
    while (self->seconds * status->ticks_per_second > status->tick && step(self)) {
        if (qd_session_take_pause(self->session)) {
            self->seconds = (status->tick - 0.001) / status->ticks_per_second;
            return INTERRUPTED;
        }
        if (g_get_monotonic_time() > deadline)
            self->seconds = MIN(self->seconds, (status->tick - 0.01) / status->ticks_per_second);
    }
    return has_run_out(self) && self->seconds >= (double)status->tick / status->ticks_per_second + AFTERGLOW
               ? ENDED
               : MOVING;
}

static Progress run_turns(QdBoard *self, double elapsed)
{
    self->seconds += elapsed * (self->is_watching ? self->speed : 1);
    const QdPace pace = advance_scene(self);
    if (pace == QD_PACE_GO && has_run_out(self))
        return ENDED;
    return pace == QD_PACE_WAIT || (pace == QD_PACE_GO && !step(self)) ? WAITING : MOVING;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdBoard *self = QD_BOARD(widget);
    const int64_t now = gdk_frame_clock_get_frame_time(clock);
    const double elapsed =
        self->last_frame == 0 ? 0 : MIN((double)(now - self->last_frame) / G_USEC_PER_SEC, LONGEST_FRAME);
    self->last_frame = now;
    const int32_t first_tick = qd_session_status(self->session)->tick;
    const Progress progress =
        qd_board_takes_turns(self) ? run_turns(self, elapsed) : run_ticks(self, elapsed);
    if (progress != MOVING)
        self->ticker = 0;
    gtk_widget_queue_draw(widget);
    g_signal_emit_by_name(self, "changed");
    if (qd_session_status(self->session)->tick != first_tick)
        g_signal_emit_by_name(self, "stepped");
    if (progress == INTERRUPTED)
        g_signal_emit_by_name(self, "interrupted");
    if (progress == ENDED)
        g_signal_emit_by_name(self, "ended");
    return progress == MOVING;
}

void qd_board_wake(QdBoard *self)
{
    if (self->ticker != 0 || !self->is_running)
        return;
    self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    self->last_frame = 0;
}

void qd_board_set_running(QdBoard *self, bool running)
{
    if (self->ticker != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
    self->ticker = 0;
    self->is_running = running;
    qd_board_wake(self);
    for (int i = 0; i < QD_MAX_SEATS; i++)
        qd_pad_end_tick(&self->hands.pads[i]);
}

bool qd_board_is_running(QdBoard *self)
{
    return self->is_running;
}

void qd_board_set_speed(QdBoard *self, double speed)
{
    self->speed = speed;
}

static void show_tick(QdBoard *self)
{
    const QdStatus *status = qd_session_status(self->session);
    // A hair early, so that rounding never makes the next tick due.
    self->seconds =
        status->ticks_per_second > 0 ? MAX(status->tick - 0.001, 0) / status->ticks_per_second : 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "changed");
}

void qd_board_step(QdBoard *self)
{
    if (qd_session_redo(self->session))
        self->renderer->scene.observe(self->scene);
    else
        step(self);
    qd_session_take_pause(self->session);
    show_tick(self);
}

void qd_board_seek(QdBoard *self, int32_t tick)
{
    self->renderer->scene.free(self->scene);
    qd_session_seek(self->session, tick);
    self->scene = self->renderer->scene.create(self->session, &self->audience);
    show_tick(self);
}

void qd_board_set_journal(QdBoard *self, QdJournal *journal)
{
    qd_session_set_journal(self->session, journal);
    if (journal == NULL)
        return;
    self->renderer->scene.free(self->scene);
    qd_session_rewrite_journal(self->session);
    self->scene = self->renderer->scene.create(self->session, &self->audience);
}

void qd_board_set_watching(QdBoard *self, bool watching)
{
    self->is_watching = watching;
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
    return self->is_running && self->renderer->interplay != NULL && self->renderer->interplay->point != NULL;
}

static void drop_session(QdBoard *self)
{
    qd_board_set_running(self, false);
    if (self->session != NULL) {
        self->renderer->scene.free(self->scene);
        g_clear_pointer(&self->session, qd_session_free);
    }
    qd_board_release_keys(self);
}

void qd_board_set_session(QdBoard *self, QdSession *session, const QdAudience *audience)
{
    drop_session(self);
    self->session = session;
    self->audience = *audience;
    self->seconds = 0;
    if (session != NULL) {
        self->renderer = qd_renderer_of(qd_session_level(session));
        self->scene = self->renderer->scene.create(session, audience);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "replaced");
}

const QdSession *qd_board_session(QdBoard *self)
{
    return self->session;
}

const QdScene *qd_board_scene(QdBoard *self)
{
    return self->scene;
}

uint32_t qd_board_key_seats(QdBoard *self)
{
    return self->session != NULL && qd_board_takes_turns(self)
               ? self->audience.people & -self->audience.people
               : self->audience.people;
}

static QdRect view_in(QdBoard *self, int width, int height)
{
    return qd_rect_scale(qd_rect_grow((QdRect){0, 0, width, height}, -MARGIN),
                         gtk_widget_get_scale_factor(GTK_WIDGET(self)));
}

void qd_board_list_controls(QdBoard *self, int width, int height, QdControls *controls)
{
    memset(controls, 0, sizeof *controls);
    if (self->session == NULL || self->renderer->interplay == NULL)
        return;
    self->renderer->interplay->controls(self->scene, view_in(self, width, height), controls);
    for (QdControl *control = controls->list; control < controls->list + controls->length; control++)
        control->area = qd_rect_coarsen(control->area, gtk_widget_get_scale_factor(GTK_WIDGET(self)));
}

static void draw(QdBoard *self, cairo_t *cr)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int scale = gtk_widget_get_scale_factor(widget);
    const QdRect pixels = qd_desktop_use_device_pixels(widget, cr);
    const QdStatus *status = qd_session_status(self->session);
    const double blend = self->seconds * status->ticks_per_second - (status->tick - 1);
    const QdFrame frame = {
        .cr = cr,
        .sprites = qd_desktop_sprites(),
        .view = view_in(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget)),
        .scale = scale,
        .min_cell = MIN_CELL * scale,
        .blend = CLAMP(blend, 0, 1),
        .seconds = self->seconds,
        .calm = !adw_get_enable_animations(widget),
        .dark = qd_desktop_is_dark(),
        .paper = pixels,
        .introducing = status->tick == 0,
    };
    self->camera = self->renderer->scene.draw(self->scene, &frame);
    g_signal_emit_by_name(self, "annotate", &frame, &self->camera);
}

static void qd_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    if (QD_BOARD(widget)->session == NULL)
        return;
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    draw(QD_BOARD(widget), cr);
}

void qd_board_rehearse(QdBoard *self)
{
    g_autoptr(cairo_surface_t) nowhere = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(nowhere);
    draw(self, cr);
}

static void qd_board_dispose(GObject *object)
{
    drop_session(QD_BOARD(object));
    G_OBJECT_CLASS(qd_board_parent_class)->dispose(object);
}

static void qd_board_class_init(QdBoardClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_board_dispose;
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
    self->speed = 1;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    qd_board_listen_to_pointer(self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
