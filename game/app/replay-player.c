#include "replay-player.h"

#include "base/i18n.h"
#include "board/idle-inhibitor.h"
#include "board/results.h"
#include "board/scoreboard.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "common/layout.h"
#include "input/keyboard.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "sim/timeline.h"

enum {
    DEFAULT_SPEED = 2,
    SKIPPED_SECONDS = 5,
};

/// For each choice in the template.
static const double SPEEDS[] = {0.25, 0.5, 1, 2, 4};

struct _QdReplayPlayer {
    AdwBin parent;
    QdReplay *replay;
    QdRoster roster;
    QdBoard *board;
    QdScoreboard *scoreboard;
    GtkWidget *notice, *transport, *toggle, *position, *time, *speed, *result, *race;
    QdIdleInhibitor inhibitor;
    bool has_ended, is_won_race;
};

G_DEFINE_FINAL_TYPE(QdReplayPlayer, qd_replay_player, ADW_TYPE_BIN)

static const QdStatus *status_of(QdReplayPlayer *self)
{
    return qd_session_status(qd_board_session(self->board));
}

static void show_position(QdReplayPlayer *self)
{
    const QdStatus *status = status_of(self);
    const int32_t length = qd_session_length(qd_board_session(self->board));
    const int32_t rate = status->ticks_per_second;
    g_autofree char *text =
        rate > 0 ? g_strdup_printf("%d:%02d / %d:%02d", status->tick / rate / 60, status->tick / rate % 60,
                                   length / rate / 60, length / rate % 60)
                 : g_strdup_printf("%d / %d", status->tick, length);
    qd_label_show(self->time, text);
    gtk_range_set_value(GTK_RANGE(self->position), status->tick);
    qd_scoreboard_update(self->scoreboard, self->board);
}

static void set_running(QdReplayPlayer *self, bool running)
{
    qd_board_set_running(self->board, running);
    qd_board_set_music(self->board, running);
    qd_idle_inhibitor_set(&self->inhibitor, running);
    gtk_button_set_icon_name(GTK_BUTTON(self->toggle),
                             running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    qd_explained(self->toggle, running ? _("Pause") : C_("replay", "Play"));
}

static void seek(QdReplayPlayer *self, int32_t tick)
{
    self->has_ended = false;
    gtk_widget_set_visible(self->result, FALSE);
    qd_board_seek(self->board, tick);
    set_running(self, qd_board_is_running(self->board));
}

static gboolean on_seek(QdReplayPlayer *self, GtkScrollType scroll, double value)
{
    seek(self, (int32_t)(value + 0.5));
    return TRUE;
}

static void on_toggle(QdReplayPlayer *self)
{
    if (self->has_ended)
        seek(self, 0);
    set_running(self, !qd_board_is_running(self->board));
}

static void on_ended(QdReplayPlayer *self)
{
    g_autofree char *text = status_of(self)->over
                                ? qd_results_heading(qd_board_session(self->board), &self->roster)
                                : g_strdup(_("The recording ends here"));
    gtk_label_set_text(GTK_LABEL(self->result), text);
    gtk_widget_set_visible(self->result, TRUE);
    self->has_ended = true;
    set_running(self, false);
}

static void on_speed(QdReplayPlayer *self)
{
    qd_board_set_speed(self->board, SPEEDS[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->speed))]);
}

static gboolean on_key(QdReplayPlayer *self, guint keyval, guint keycode, GdkModifierType state,
                       GtkEventControllerKey *keys)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return FALSE;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if (qd_board_session(self->board) == NULL || (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)) != 0 ||
        (focus != NULL && GTK_IS_POPOVER(gtk_widget_get_native(focus))))
        return FALSE;
    const int32_t skip = MAX(SKIPPED_SECONDS * status_of(self)->ticks_per_second, 1);
    const guint speed = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->speed));
    if (keyval == GDK_KEY_space ||
        qd_key_is_letter(&(QdKeyPress){keyval, keycode, gtk_event_controller_key_get_group(keys)}, 'p')) {
        qd_keyboard_take_key(qd_keyboard_of(GTK_WIDGET(self)));
        on_toggle(self);
        return TRUE;
    }
    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
        seek(self, status_of(self)->tick + (keyval == GDK_KEY_Left ? -skip : skip));
    else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
        seek(self, keyval == GDK_KEY_Home ? 0 : INT32_MAX);
    else if (keyval == GDK_KEY_plus || keyval == GDK_KEY_equal || keyval == GDK_KEY_KP_Add)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->speed), MIN(speed + 1, G_N_ELEMENTS(SPEEDS) - 1));
    else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->speed), MAX(speed, 1) - 1);
    else
        return FALSE;
    return TRUE;
}

static void on_file(GtkWidget *widget, GFile *file, void *data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(QdProblems) notes = qd_problems_new();
    if (file == NULL)
        return;
    qd_replay_save(QD_REPLAY_PLAYER(widget)->replay, g_file_peek_path(file), notes, &error);
    if (gtk_widget_get_root(widget) == NULL)
        return;
    if (error != NULL)
        qd_dialog_tell_unsaved(widget, file, error);
    else
        qd_dialog_tell_notes(widget, file, notes);
}

static void on_save(QdReplayPlayer *self)
{
    const char *title = qd_level_text(self->replay->level, QD_TEXT_TITLE);
    g_autofree char *stem =
        qd_level_file_stem(title != NULL ? title : qd_level_schema(self->replay->level)->name);
    g_autofree char *name = g_strconcat(stem, QD_REPLAY_SUFFIX, NULL);
    set_running(self, false);
    qd_dialog_choose_file(GTK_WIDGET(self),
                          &(QdFileRequest){_("Save the Replay"), _("Replays"), "replay.xml xml", name},
                          on_file, NULL);
}

static void on_race(QdReplayPlayer *self)
{
    g_signal_emit_by_name(self, "race", g_steal_pointer(&self->replay));
}

// Plays the replay through, to fill its timeline and to find where it differs from the recording.
static void cue(GTask *task, void *player, void *data, GCancellable *cancellable)
{
    GError *difference = NULL;
    QdSession *session = qd_replay_cue(QD_REPLAY_PLAYER(player)->replay, &difference);
    qd_session_seek(session, qd_session_length(session));
    QD_REPLAY_PLAYER(player)->is_won_race =
        qd_session_status(session)->is_race && qd_session_status(session)->winners != 0;
    qd_session_seek(session, 0);
    if (difference != NULL)
        g_task_set_task_data(task, difference, (GDestroyNotify)g_error_free);
    g_task_return_pointer(task, session, (GDestroyNotify)qd_session_free);
}

static void on_cued(GObject *object, GAsyncResult *task, void *data)
{
    QdReplayPlayer *self = QD_REPLAY_PLAYER(object);
    if (gtk_widget_get_root(GTK_WIDGET(self)) == NULL)
        return;
    QdSession *session = g_task_propagate_pointer(G_TASK(task), NULL);
    const GError *difference = g_task_get_task_data(G_TASK(task));
    if (difference != NULL) {
        // Translators: %s is the cause, such as "tick 80 differs from the recording".
        g_autofree char *text = g_strdup_printf(
            _("This replay no longer matches the rules, so it stops early: %s."), difference->message);
        gtk_label_set_text(GTK_LABEL(self->notice), text);
        gtk_widget_set_visible(self->notice, TRUE);
    }
    const int32_t step = MAX(qd_session_status(session)->ticks_per_second, 1);
    qd_board_set_session(self->board, session, &(QdAudience){0, self->roster});
    qd_scoreboard_set_up(self->scoreboard, self->board, &self->roster);
    gtk_range_set_range(GTK_RANGE(self->position), 0, MAX(qd_session_length(session), 1));
    gtk_range_set_increments(GTK_RANGE(self->position), step, SKIPPED_SECONDS * step);
    gtk_widget_set_visible(self->race, self->is_won_race && difference == NULL);
    gtk_widget_set_sensitive(self->transport, TRUE);
    gtk_widget_grab_focus(self->toggle);
    show_position(self);
    set_running(self, true);
}

GtkWidget *qd_replay_player_new(QdReplay *replay)
{
    QdReplayPlayer *self = g_object_new(QD_TYPE_REPLAY_PLAYER, NULL);
    self->replay = replay;
    self->roster = qd_roster_complete(&replay->roster, UINT32_MAX);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_cued, NULL);
    g_task_run_in_thread(task, cue);
    return GTK_WIDGET(self);
}

static void qd_replay_player_finalize(GObject *object)
{
    g_clear_pointer(&QD_REPLAY_PLAYER(object)->replay, qd_replay_free);
    G_OBJECT_CLASS(qd_replay_player_parent_class)->finalize(object);
}

static void qd_replay_player_class_init(QdReplayPlayerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_replay_player_finalize;
    g_signal_new("race", QD_TYPE_REPLAY_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_BOARD);
    g_type_ensure(QD_TYPE_SCOREBOARD);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/replay-player.ui");
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, board);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, notice);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, transport);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, toggle);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, position);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, time);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, speed);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, result);
    gtk_widget_class_bind_template_child(widget_class, QdReplayPlayer, race);
    gtk_widget_class_bind_template_callback(widget_class, on_race);
    gtk_widget_class_bind_template_callback(widget_class, show_position);
    gtk_widget_class_bind_template_callback(widget_class, on_ended);
    gtk_widget_class_bind_template_callback(widget_class, on_toggle);
    gtk_widget_class_bind_template_callback(widget_class, on_seek);
    gtk_widget_class_bind_template_callback(widget_class, on_speed);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void qd_replay_player_init(QdReplayPlayer *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_idle_inhibitor_init(&self->inhibitor, GTK_WIDGET(self));
    qd_board_set_watching(self->board, true);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->speed), DEFAULT_SPEED);
    // Time runs left to right in every language.
    qd_keep_left_to_right(self->position);
    qd_keep_left_to_right(self->time);
    gtk_widget_set_direction(self->transport, GTK_TEXT_DIR_LTR);
}
