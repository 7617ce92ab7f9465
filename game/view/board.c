#include "board.h"

#include "desktop.h"
#include "level-paint.h"
#include "seating.h"
#include "sound.h"

enum {
    MARGIN = 8,
    LEAST_CELL = 20,
    PAPER_SQUARE = 16,
    KEYCODES = 256,
    /// When all the people are out, the bots finish at this speed.
    HURRY = 4,
};

/// After a stall the game drops time rather than lurch ahead.
static const double LONGEST_FRAME = 0.25;
static const double AFTERGLOW = 1.6;
static const double SECONDS_PER_TURN = 0.7;

struct _QdBoard {
    GtkWidget parent;
    QdSession *session;
    const QdPainter *painter;
    QdScene *scene;
    uint32_t people;
    QdPad pads[QD_MOST_SEATS];
    bool held[KEYCODES];

    guint ticker;
    int64_t last_frame;
    double seconds; ///< Game time. Tick N is drawn in full at N ticks' worth of it.
};

G_DEFINE_FINAL_TYPE(QdBoard, qd_board, GTK_TYPE_WIDGET)

static double tick_length(const QdStatus *status)
{
    return status->ticks_per_second > 0 ? 1.0 / status->ticks_per_second : SECONDS_PER_TURN;
}

// One sound for each kind of event in a tick: ten crates are no louder than one.
static void play_sounds(QdBoard *self)
{
    const QdGame *game = qd_session_game(self->session);
    size_t count = 0;
    const QdEvent *events = game->events != NULL && self->painter->tones != NULL
                                ? game->events(qd_session_state(self->session), &count)
                                : NULL;
    uint64_t heard = 0;
    for (size_t i = 0; i < count; i++) {
        if ((heard >> events[i].kind & 1) == 0)
            qd_sound_play(qd_sound_default(), &self->painter->tones[events[i].kind]);
        heard |= UINT64_C(1) << events[i].kind;
    }
}

static bool step(QdBoard *self)
{
    const QdGame *game = qd_session_game(self->session);
    QdCommands commands;
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++) {
        if ((self->people & qd_session_status(self->session)->acting & qd_seat_bit(seat)) != 0) {
            commands.length = 0;
            game->steer(qd_session_state(self->session), seat, &self->pads[seat - 1], &commands);
            qd_session_send(self->session, &commands, NULL);
        }
        qd_pad_end_tick(&self->pads[seat - 1]);
    }
    if (!qd_session_step(self->session, NULL))
        return false;
    self->painter->scene_observe(self->scene);
    play_sounds(self);
    return true;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdBoard *self = QD_BOARD(widget);
    const QdStatus *status = qd_session_status(self->session);
    const int64_t now = gdk_frame_clock_get_frame_time(clock);
    const double elapsed =
        self->last_frame == 0 ? 0 : MIN((double)(now - self->last_frame) / G_USEC_PER_SEC, LONGEST_FRAME);
    const bool hurries = self->people != 0 && (self->people & ~status->out) == 0 && !status->over;
    self->last_frame = now;
    self->seconds += elapsed * (hurries ? HURRY : 1);

    const int32_t first_tick = status->tick;
    while (!status->over && self->seconds > status->tick * tick_length(status)) {
        // A game of turns waits for a person.
        if (!step(self))
            self->seconds = status->tick * tick_length(status);
    }
    gtk_widget_queue_draw(widget);
    if (status->tick != first_tick)
        g_signal_emit_by_name(self, "stepped");
    if (!status->over || self->seconds < status->tick * tick_length(status) + AFTERGLOW)
        return G_SOURCE_CONTINUE;
    self->ticker = 0;
    g_signal_emit_by_name(self, "ended");
    return G_SOURCE_REMOVE;
}

void qd_board_set_running(QdBoard *self, bool running)
{
    if (self->ticker != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
    self->ticker = running ? gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL) : 0;
    self->last_frame = 0;
    for (int i = 0; i < QD_MOST_SEATS; i++)
        qd_pad_end_tick(&self->pads[i]);
}

void qd_board_set_session(QdBoard *self, QdSession *session, uint32_t people)
{
    qd_board_set_running(self, false);
    qd_board_release_keys(self);
    if (self->session != NULL) {
        self->painter->scene_free(self->scene);
        qd_session_free(self->session);
    }
    self->session = session;
    self->people = people;
    self->seconds = 0;
    if (session != NULL) {
        self->painter = qd_painter_of(qd_session_level(session));
        self->scene = self->painter->scene_new(session);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const QdSession *qd_board_session(QdBoard *self)
{
    return self->session;
}

// A button may have two keys, and is down while either is.
static bool is_button_held(const QdBoard *self, int32_t seat, QdButton button)
{
    int32_t other_seat = 0;
    QdButton other_button = QD_BUTTON_UP;
    for (guint keycode = 0; keycode < KEYCODES; keycode++) {
        if (self->held[keycode] && qd_keys_find(self->people, keycode, &other_seat, &other_button) &&
            other_seat == seat && other_button == button)
            return true;
    }
    return false;
}

bool qd_board_key(QdBoard *self, guint keycode, bool pressed)
{
    int32_t seat = 0;
    QdButton button = QD_BUTTON_UP;
    if (keycode >= KEYCODES || !qd_keys_find(self->people, keycode, &seat, &button))
        return false;
    self->held[keycode] = pressed;
    if (pressed)
        qd_pad_press(&self->pads[seat - 1], button);
    else if (!is_button_held(self, seat, button))
        qd_pad_release(&self->pads[seat - 1], button);
    return true;
}

void qd_board_release_keys(QdBoard *self)
{
    memset(self->held, 0, sizeof self->held);
    memset(self->pads, 0, sizeof self->pads);
}

static void qd_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdBoard *self = QD_BOARD(widget);
    if (self->session == NULL)
        return;
    const int scale = gtk_widget_get_scale_factor(widget);
    g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    const QdRect pixels = qd_desktop_use_device_pixels(widget, cr);
    qd_paint_paper(cr, pixels, (QdPoint){0, 0}, PAPER_SQUARE * scale, qd_desktop_is_dark());
    const QdStatus *status = qd_session_status(self->session);
    const double blend = self->seconds / tick_length(status) - (status->tick - 1);
    self->painter->scene_draw(self->scene, &(QdFrame){
                                               .cr = cr,
                                               .sprites = qd_desktop_sprites(),
                                               .view = qd_rect_grow(pixels, -MARGIN * scale),
                                               .least_cell = LEAST_CELL * scale,
                                               .blend = CLAMP(blend, 0, 1),
                                               .seconds = self->seconds,
                                               .calm = !adw_get_enable_animations(widget),
                                               .introducing = status->tick == 0,
                                           });
}

static void qd_board_dispose(GObject *object)
{
    qd_board_set_session(QD_BOARD(object), NULL, 0);
    G_OBJECT_CLASS(qd_board_parent_class)->dispose(object);
}

static void qd_board_class_init(QdBoardClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_board_dispose;
    GTK_WIDGET_CLASS(class)->snapshot = qd_board_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("stepped", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("ended", QD_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_board_init(QdBoard *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
