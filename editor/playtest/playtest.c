#include "playtest.h"

#include "canvas/command-hints.h"
#include "base/i18n.h"
#include "debugger.h"
#include "input/pad-notice.h"
#include "panels/panel.h"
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
    GtkWidget *pause, *speed_label, *time, *side;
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
        qd_play_pause(self->play);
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

static void on_lens_changed(QdPlaytest *self)
{
    gtk_widget_set_visible(self->side, qd_debug_overlays_chosen(self->debug_overlays) != 0);
    for (int i = 0; i < QD_MAX_OVERLAYS; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->overlays[i]),
                                     qd_debug_overlays_shows(self->debug_overlays, i));
}

static void on_overlay_toggled(GtkWidget *button, QdPlaytest *self)
{
    for (int i = 0; i < QD_MAX_OVERLAYS; i++) {
        if (button == self->overlays[i])
            qd_debug_overlays_show(self->debug_overlays, i,
                                   gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)));
    }
}

static void on_close_side(QdPlaytest *self)
{
    qd_debug_overlays_choose(self->debug_overlays, 0);
}

static void label_overlays(QdPlaytest *self, const QdDebugInterface *debug)
{
    for (int i = 0; i < QD_MAX_OVERLAYS; i++) {
        const QdOverlayKind *kind =
            debug != NULL && debug->overlays[i].label != NULL ? &debug->overlays[i] : NULL;
        gtk_widget_set_visible(self->overlays[i], kind != NULL);
        if (kind == NULL)
            continue;
        g_autofree char *key = gtk_accelerator_get_label(GDK_KEY_1 + (guint)i, GDK_CONTROL_MASK);
        g_autofree char *tooltip =
            g_strdup_printf("%s (%s)", qd_translate("overlay", kind->description), key);
        gtk_button_set_label(GTK_BUTTON(self->overlays[i]), qd_translate("overlay", kind->label));
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->overlays[i]))),
                                PANGO_ELLIPSIZE_END);
        gtk_widget_set_tooltip_text(self->overlays[i], tooltip);
    }
}

bool qd_playtest_start(QdPlaytest *self, const QdLevel *level, const QdPoint *start, QdProblems *problems)
{
    const QdSeating seating =
        self->has_started ? *qd_play_seating(self->play) : qd_seating_default(qd_game_of(level));
    if (!qd_play_start_test(self->play, level, &seating, start, problems))
        return false;
    if (!self->has_started)
        label_overlays(self, qd_game_of(level)->debug);
    self->has_started = true;
    set_speed(self, DEFAULT_SPEED);
    return true;
}

void qd_playtest_rehearse(QdPlaytest *self, const QdLevel *level, int width, int height)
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
    qd_board_rehearse(qd_play_board(self->play));
    qd_play_stop(self->play);
}

static GtkWidget *command_button_new(const char *icon, const char *command)
{
    g_autofree char *action = g_strconcat("win.", command, NULL);
    g_autofree char *tooltip = qd_command_hint_tooltip(command);
    GtkWidget *button = qd_icon_button_new(icon, qd_command_hint_label(command), action);
    g_object_set(button, "tooltip-text", tooltip, "focus-on-click", FALSE, NULL);
    return button;
}

static GtkWidget *bar_new(QdPlaytest *self)
{
    self->pause = command_button_new("media-playback-pause-symbolic", "pause");
    self->speed_label = g_object_new(GTK_TYPE_LABEL, "width-chars", 5, NULL);
    self->time = g_object_new(GTK_TYPE_LABEL, "width-chars", 18, "xalign", 0.0, NULL);
    self->timeline = GTK_RANGE(qd_named(
        g_object_new(GTK_TYPE_SCALE, "hexpand", TRUE, "width-request", 120, "focus-on-click", FALSE, NULL),
        _("Timeline")));
    g_signal_connect_swapped(self->timeline, "change-value", G_CALLBACK(on_scrub), self);
    GtkWidget *toggles = qd_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
    for (int i = 0; i < QD_MAX_OVERLAYS; i++) {
        self->overlays[i] =
            qd_styled(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, NULL), "small-button");
        g_signal_connect(self->overlays[i], "toggled", G_CALLBACK(on_overlay_toggled), self);
        gtk_box_append(GTK_BOX(toggles), self->overlays[i]);
    }
    GtkWidget *bar = qd_box_new(
        GTK_ORIENTATION_HORIZONTAL, 4, command_button_new("media-skip-backward-symbolic", "tick-back"),
        self->pause, command_button_new("media-skip-forward-symbolic", "tick-on"), GTK_WIDGET(self->timeline),
        qd_styled(self->time, "numeric caption"),
        command_button_new("media-seek-backward-symbolic", "slower"), qd_styled(self->speed_label, "numeric"),
        command_button_new("media-seek-forward-symbolic", "faster"), toggles,
        command_button_new("system-users-symbolic", "play-menu"), NULL);
    return qd_keep_left_to_right(qd_styled(bar, "transport"));
}

static void on_line(QdPlaytest *self, int line, QdDiagram *diagram)
{
    g_signal_emit_by_name(self, "line", qd_diagram_machine(diagram), line);
}

static GtkWidget *side_new(QdPlaytest *self)
{
    GtkWidget *heading = qd_styled(qd_panel_heading_new(_("Inspector")), "debugger-row");
    qd_panel_add_button(heading, "window-close-symbolic", _("Close the Inspector"), G_CALLBACK(on_close_side),
                        self);
    QdDebugger *debugger = qd_debugger_new(self->debug_overlays);
    g_signal_connect_swapped(qd_debugger_diagram(debugger), "line", G_CALLBACK(on_line), self);
    GtkWidget *side = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, GTK_WIDGET(debugger), NULL);
    g_object_set(side, "hexpand", FALSE, "visible", FALSE, "width-request", 320, NULL);
    return qd_styled(side, "side-panel");
}

static void on_leave(QdPlaytest *self)
{
    g_signal_emit_by_name(self, "leave");
}

static void qd_playtest_finalize(GObject *object)
{
    g_object_unref(QD_PLAYTEST(object)->debug_overlays);
    G_OBJECT_CLASS(qd_playtest_parent_class)->finalize(object);
}

static void qd_playtest_class_init(QdPlaytestClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_playtest_finalize;
    g_signal_new("line", QD_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_POINTER, G_TYPE_INT);
    g_signal_new("leave", QD_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_playtest_init(QdPlaytest *self)
{
    self->play = g_object_new(QD_TYPE_PLAY, "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->debug_overlays = qd_debug_overlays_new(qd_play_board(self->play));
    self->side = side_new(self);
    adw_bin_set_child(ADW_BIN(self), qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_pad_notice_new(),
                                                qd_box_new(GTK_ORIENTATION_HORIZONTAL, 0,
                                                           GTK_WIDGET(self->play), self->side, NULL),
                                                bar_new(self), NULL));
    set_speed(self, DEFAULT_SPEED);
    GtkWidget *keep = qd_play_add_button(self->play, _("_Keep as the Solution"), "win.keep-solution");
    g_object_bind_property(keep, "sensitive", keep, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect_swapped(self->play, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_object(qd_play_board(self->play), "changed", G_CALLBACK(show_time), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->debug_overlays, "changed", G_CALLBACK(on_lens_changed), self,
                            G_CONNECT_SWAPPED);
}
