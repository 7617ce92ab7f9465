#include "scoreboard.h"

#include "base/i18n.h"
#include "common/widgets.h"
#include "level-paint.h"

struct _QdScoreboard {
    AdwBin parent;
    GtkWidget *chips[QD_MAX_SEATS];
    GtkWidget *figures[QD_MAX_SEATS][QD_MAX_STATS];
    GtkWidget *clock;
};

G_DEFINE_FINAL_TYPE(QdScoreboard, qd_scoreboard, ADW_TYPE_BIN)

static void qd_scoreboard_class_init(QdScoreboardClass *class)
{
}

static void qd_scoreboard_init(QdScoreboard *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "scoreboard");
}

static GtkWidget *chip_new(QdScoreboard *self, QdBoard *board, int32_t seat, const char *name)
{
    const QdRenderer *renderer = qd_renderer_of(qd_session_level(qd_board_session(board)));
    QdStat stats[QD_MAX_STATS];
    const size_t count = renderer->hud.stats(qd_board_scene(board), seat, stats);
    GtkWidget *figures = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    GtkWidget *heading = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 5, qd_label_new(name, "caption"), NULL);
    gtk_widget_set_hexpand(gtk_widget_get_first_child(heading), TRUE);
    for (size_t i = 0; i < count; i++) {
        self->figures[seat - 1][i] = qd_label_new("", "numeric heading");
        GtkWidget *figure = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 1,
                                       qd_look_view_new(&(QdLook){{{.name = stats[i].sprite}}}, 20, 0),
                                       self->figures[seat - 1][i], NULL);
        gtk_box_append(GTK_BOX(stats[i].hides_at_zero ? heading : figures),
                       qd_explained(figure, stats[i].label));
    }
    const QdLook avatar = renderer->hud.avatar(seat);
    return qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 2, qd_look_view_new(&avatar, 30, 8),
                                qd_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, figures, NULL), NULL),
                     "seat-chip");
}

void qd_scoreboard_set_up(QdScoreboard *self, QdBoard *board, const QdRoster *roster)
{
    const QdSession *session = qd_board_session(board);
    GtkWidget *flow = qd_flow_new(4, QD_MAX_SEATS);
    guint count = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        self->chips[seat - 1] = (qd_session_status(session)->seats & qd_seat_bit(seat)) != 0
                                    ? chip_new(self, board, seat, roster->names[seat - 1])
                                    : NULL;
        if (self->chips[seat - 1] != NULL) {
            qd_flow_append(flow, self->chips[seat - 1]);
            count++;
        }
    }
    gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(flow), MAX(count, 1));
    self->clock = qd_named(qd_label_new("", "title-2 numeric"),
                           qd_session_status(session)->is_race ? _("Time") : _("Time left"));
    GtkWidget *bar = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 14, flow, self->clock, NULL);
    gtk_widget_set_halign(bar, GTK_ALIGN_CENTER);
    adw_bin_set_child(ADW_BIN(self), bar);
    qd_scoreboard_update(self, board);
}

void qd_scoreboard_update(QdScoreboard *self, QdBoard *board)
{
    const QdSession *session = qd_board_session(board);
    const QdStatus *status = qd_session_status(session);
    char text[32];
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (self->chips[seat - 1] == NULL)
            continue;
        QdStat stats[QD_MAX_STATS];
        const size_t count =
            qd_renderer_of(qd_session_level(session))->hud.stats(qd_board_scene(board), seat, stats);
        for (size_t i = 0; i < count; i++) {
            g_snprintf(text, sizeof text, "%d", stats[i].value);
            qd_label_show(self->figures[seat - 1][i], text);
            // It keeps its room, or the bar and the board would shift in the middle of play.
            gtk_widget_set_opacity(gtk_widget_get_parent(self->figures[seat - 1][i]),
                                   stats[i].value != 0 || !stats[i].hides_at_zero);
        }
        gtk_widget_set_opacity(self->chips[seat - 1], (status->out & qd_seat_bit(seat)) != 0 ? 0.4 : 1);
    }
    if (status->is_race) {
        // Whole seconds while it runs: every change of a label lays the window out again.
        g_autofree char *time = qd_time_text(status->tick, status->ticks_per_second);
        *(status->over ? strchr(time, '\0') : strrchr(time, '.')) = '\0';
        qd_label_show(self->clock, time);
        return;
    }
    const bool is_timed = status->ticks_left >= 0 && status->ticks_per_second > 0;
    const int32_t seconds =
        is_timed ? (status->ticks_left + status->ticks_per_second - 1) / status->ticks_per_second : 0;
    g_snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    qd_label_show(self->clock, is_timed ? text : "");
}
