#include "playtest.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "debugger.h"
#include "input/pad-notice.h"
#include "panels/command-button.h"
#include "panels/panel-heading.h"
#include "sim/registry.h"
#include "sim/timeline.h"

static const double SPEEDS[] = {0.1, 0.25, 0.5, 1, 2, 4, 8};

enum {
    DEFAULT_SPEED = 3,
    /// While it plays, the timeline is drawn again this often.
    UPDATES_A_SECOND = 5,
};

struct _QdPlaytest {
    AdwBin parent;
    QdPlay *play;
    QdDebugOverlays *debug_overlays;
    GtkWidget *pause, *speed_label, *time, *inspector, *transport;
    GtkBox *column, *toggles;
    QdDebugger *debugger;
    GtkWidget *overlays[QD_MAX_OVERLAYS];
    GtkRange *timeline;
    int speed;
    bool has_started;
    int64_t updated_at;
};

G_DEFINE_FINAL_TYPE(QdPlaytest, qd_playtest, ADW_TYPE_BIN)

QdPlay *qd_playtest_play(QdPlaytest *self)
{
    return self->play;
}

static void show_time(QdPlaytest *self)
{
    QdBoard *board = qd_play_board(self->play);
    const QdSession *session = qd_board_session(board);
    if (session == NULL)
        return;
    const QdStatus *status = qd_session_status(session);
    const bool is_running = qd_board_is_running(board);
    const char *icon = is_running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
    if (g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(self->pause)), icon) != 0)
        gtk_button_set_icon_name(GTK_BUTTON(self->pause), icon);
    if (is_running && g_get_monotonic_time() - self->updated_at < G_USEC_PER_SEC / UPDATES_A_SECOND)
        return;
    self->updated_at = g_get_monotonic_time();
    gtk_adjustment_configure(gtk_range_get_adjustment(self->timeline), status->tick, 0,
                             MAX(qd_session_length(session), 1), 1, status->ticks_per_second, 0);
    g_autofree char *time = qd_time_text(status->tick, status->ticks_per_second);
    // Translators: a time, and the same as a count of the game's steps.
    g_autofree char *text = g_strdup_printf(_("%s, tick %d"), time, status->tick);
    qd_label_show(self->time, text);
}

static void set_speed(QdPlaytest *self, int speed)
{
    self->speed = CLAMP(speed, 0, (int)G_N_ELEMENTS(SPEEDS) - 1);
    qd_board_set_speed(qd_play_board(self->play), SPEEDS[self->speed]);
    g_autofree char *text = g_strdup_printf("%g×", SPEEDS[self->speed]);
    qd_label_show(self->speed_label, text);
}

void qd_playtest_command(QdPlaytest *self, QdTransport command)
{
    QdBoard *board = qd_play_board(self->play);
    const QdStatus *status = qd_session_status(qd_board_session(board));
    switch (command) {
    case QD_TRANSPORT_PAUSE:
        qd_play_hold(self->play, qd_board_is_running(board));
        break;
    case QD_TRANSPORT_TICK_ON:
        qd_play_step(self->play);
        break;
    case QD_TRANSPORT_TICK_BACK:
        qd_play_seek(self->play, status->tick - 1);
        break;
    case QD_TRANSPORT_SECOND_BACK:
    case QD_TRANSPORT_SECOND_ON:
        qd_play_seek(self->play,
                     status->tick + status->ticks_per_second * (command == QD_TRANSPORT_SECOND_ON ? 1 : -1));
        break;
    case QD_TRANSPORT_SLOWER:
    case QD_TRANSPORT_FASTER:
        set_speed(self, self->speed + (command == QD_TRANSPORT_FASTER ? 1 : -1));
        break;
    case QD_TRANSPORT_INSPECT:
        qd_debug_overlays_choose(
            self->debug_overlays,
            qd_thing_after(qd_board_session(board), qd_debug_overlays_chosen(self->debug_overlays)));
        break;
    case QD_TRANSPORT_MENU:
        qd_play_show_players(self->play);
        break;
    default:
        qd_debug_overlays_show(
            self->debug_overlays, (int)(command - QD_TRANSPORT_OVERLAY),
            !qd_debug_overlays_shows(self->debug_overlays, (int)(command - QD_TRANSPORT_OVERLAY)));
    }
}

static gboolean on_scrub(QdPlaytest *self, GtkScrollType scroll, double value)
{
    qd_play_seek(self->play, (int32_t)(value + 0.5));
    return TRUE;
}

static void show_inspector(QdPlaytest *self)
{
    gtk_widget_set_visible(self->inspector, qd_debug_overlays_chosen(self->debug_overlays) != 0);
}

static void show_overlays(QdPlaytest *self)
{
    for (int i = 0; i < QD_MAX_OVERLAYS; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->overlays[i]),
                                     qd_debug_overlays_shows(self->debug_overlays, i));
}

static void on_overlay_toggled(QdPlaytest *self, GtkWidget *button)
{
    for (int i = 0; i < QD_MAX_OVERLAYS; i++) {
        if (button == self->overlays[i])
            qd_debug_overlays_show(self->debug_overlays, i,
                                   gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)));
    }
}

static void on_close_inspector(QdPlaytest *self)
{
    qd_debug_overlays_choose(self->debug_overlays, 0);
}

static void label_overlays(QdPlaytest *self, const QdDebugInterface *debug)
{
    for (int i = 0; i < QD_MAX_OVERLAYS; i++) {
        const QdOverlayKind *kind =
            debug != NULL && debug->overlays[i].label != NULL ? &debug->overlays[i] : NULL;
        if (kind == NULL)
            continue;
        qd_debug_overlays_show(self->debug_overlays, i, kind->is_on_at_first);
        g_autofree char *key = gtk_accelerator_get_label(GDK_KEY_1 + (guint)i, GDK_CONTROL_MASK);
        g_autofree char *tooltip =
            g_strdup_printf("%s (%s)", qd_translate("overlay", kind->description), key);
        gtk_button_set_label(GTK_BUTTON(self->overlays[i]), qd_translate("overlay", kind->label));
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->overlays[i]))),
                                PANGO_ELLIPSIZE_END);
        gtk_widget_set_tooltip_text(self->overlays[i], tooltip);
    }
}

static void offer_overlays(QdPlaytest *self, const QdDebugInterface *debug)
{
    for (int i = 0; i < QD_MAX_OVERLAYS; i++) {
        const QdOverlayKind *kind = debug != NULL ? &debug->overlays[i] : NULL;
        gtk_widget_set_visible(self->overlays[i],
                               kind != NULL && kind->label != NULL &&
                                   (kind->applies == NULL || kind->applies(qd_play_session(self->play))));
    }
}

bool qd_playtest_start(QdPlaytest *self, const QdLevel *level, const QdPoint *start, QdProblems *problems)
{
    const QdSeating seating =
        self->has_started ? qd_play_seating(self->play) : qd_seating_default(qd_game_of(level));
    if (!qd_play_start_test(self->play, level, &seating, start, problems))
        return false;
    if (!self->has_started)
        label_overlays(self, qd_game_of(level)->debug);
    offer_overlays(self, qd_game_of(level)->debug);
    self->has_started = true;
    set_speed(self, DEFAULT_SPEED);
    return true;
}

void qd_playtest_warm_up(QdPlaytest *self, const QdLevel *level, int width, int height)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_playtest_start(self, level, NULL, problems))
        return;
    int min_width = 0;
    int min_height = 0;
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, MAX(width, min_width), &min_height, NULL,
                       NULL, NULL);
    gtk_widget_allocate(GTK_WIDGET(self), MAX(width, min_width), MAX(height, min_height), -1, NULL);
    qd_board_warm_up(qd_play_board(self->play));
    qd_play_stop(self->play);
}

static void on_line(QdPlaytest *self, const QdMachine *machine, int line)
{
    g_signal_emit_by_name(self, "line", machine, line);
}

static void on_leave(QdPlaytest *self)
{
    g_signal_emit_by_name(self, "leave");
}

// They get their labels from the game, at the first start.
static void add_overlay_toggles(QdPlaytest *self)
{
    for (int i = 0; i < QD_MAX_OVERLAYS; i++) {
        self->overlays[i] =
            qd_styled(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL), "small-button");
        g_signal_connect_object(self->overlays[i], "toggled", G_CALLBACK(on_overlay_toggled), self,
                                G_CONNECT_SWAPPED);
        gtk_box_append(self->toggles, self->overlays[i]);
    }
}

static void qd_playtest_finalize(GObject *object)
{
    QdPlaytest *self = QD_PLAYTEST(object);
    g_clear_object(&self->debug_overlays);
    G_OBJECT_CLASS(qd_playtest_parent_class)->finalize(object);
}

static void qd_playtest_class_init(QdPlaytestClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_playtest_finalize;
    g_signal_new("line", QD_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_INT);
    g_signal_new("leave", QD_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    g_type_ensure(QD_TYPE_DEBUGGER);
    g_type_ensure(QD_TYPE_PANEL_HEADING);
    g_type_ensure(QD_TYPE_PLAY);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/playtest/playtest.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, play);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, pause);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, speed_label);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, time);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, inspector);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, transport);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, column);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, toggles);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, debugger);
    gtk_widget_class_bind_template_child(widget_class, QdPlaytest, timeline);
    gtk_widget_class_bind_template_callback(widget_class, on_close_inspector);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_line);
    gtk_widget_class_bind_template_callback(widget_class, on_scrub);
}

static void qd_playtest_init(QdPlaytest *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->debug_overlays = qd_debug_overlays_new(qd_play_board(self->play));
    qd_debugger_set_overlays(self->debugger, self->debug_overlays);
    gtk_box_prepend(self->column, qd_pad_notice_new());
    add_overlay_toggles(self);
    qd_keep_left_to_right(self->transport);
    set_speed(self, DEFAULT_SPEED);
    GtkWidget *keep = qd_play_add_button(self->play, _("_Keep as the Solution"), "win.keep-solution");
    g_object_bind_property(keep, "sensitive", keep, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(qd_play_board(self->play), "changed", G_CALLBACK(show_time), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->debug_overlays, "notify::chosen", G_CALLBACK(show_inspector), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->debug_overlays, "notify::shown", G_CALLBACK(show_overlays), self,
                            G_CONNECT_SWAPPED);
}
