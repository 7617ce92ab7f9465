#include "scoreboard.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "goal-bar.h"
#include "renderers.h"
#include "seat-chip.h"

struct _QdScoreboard {
    AdwBin parent;
    GtkWidget *bar, *flow, *clock;
    QdGoalBar *goals;
    QdRoster roster;
    int32_t room;                   ///< Whose goals it shows.
    GtkWidget *chips[QD_MAX_SEATS]; ///< NULL for a seat that does not play.
};

G_DEFINE_FINAL_TYPE(QdScoreboard, qd_scoreboard, ADW_TYPE_BIN)

void qd_scoreboard_set_up(QdScoreboard *self, QdBoard *board, const QdRoster *roster)
{
    const QdSession *session = qd_board_session(board);
    const QdStatus *status = qd_session_status(session);
    memset(self->chips, 0, sizeof self->chips);
    qd_box_empty(self->flow);
    guint count = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((status->seats & qd_seat_bit(seat)) == 0)
            continue;
        self->chips[seat - 1] = qd_seat_chip_new(qd_session_level(qd_board_session(board)),
                                                 qd_board_scene(board), seat, roster->names[seat - 1]);
        qd_flow_append(self->flow, self->chips[seat - 1]);
        count++;
    }
    gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->flow), MAX(count, 1));
    qd_named(self->clock, status->is_race ? _("Time") : _("Time left"));
    gtk_widget_set_visible(self->bar, TRUE);
    self->roster = *roster;
    self->room = -1;
    qd_scoreboard_update(self, board);
}

static void update_clock(QdScoreboard *self, const QdStatus *status)
{
    if (status->is_race) {
        // Whole seconds while it runs: every change of a label lays the window out again.
        g_autofree char *time = qd_time_text(qd_status_time(status), status->ticks_per_second);
        *(status->over ? strchr(time, '\0') : strrchr(time, '.')) = '\0';
        qd_label_show(self->clock, time);
        return;
    }
    const bool is_timed = status->ticks_left >= 0 && status->ticks_per_second > 0;
    const int32_t seconds =
        is_timed ? (status->ticks_left + status->ticks_per_second - 1) / status->ticks_per_second : 0;
    char text[32];
    g_snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    qd_label_show(self->clock, is_timed ? text : "");
}

void qd_scoreboard_update(QdScoreboard *self, QdBoard *board)
{
    const QdStatus *status = qd_session_status(qd_board_session(board));
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (self->chips[seat - 1] == NULL)
            continue;
        qd_seat_chip_update(QD_SEAT_CHIP(self->chips[seat - 1]), qd_board_scene(board));
        gtk_widget_set_opacity(self->chips[seat - 1], (status->out & qd_seat_bit(seat)) != 0 ? 0.4 : 1);
    }
    update_clock(self, status);
    if (self->room != status->room)
        qd_goal_bar_set_up(self->goals, board, &self->roster);
    self->room = status->room;
    qd_goal_bar_update(self->goals, board);
}

static void qd_scoreboard_class_init(QdScoreboardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_GOAL_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/view/board/scoreboard.ui");
    gtk_widget_class_bind_template_child(widget_class, QdScoreboard, bar);
    gtk_widget_class_bind_template_child(widget_class, QdScoreboard, flow);
    gtk_widget_class_bind_template_child(widget_class, QdScoreboard, clock);
    gtk_widget_class_bind_template_child(widget_class, QdScoreboard, goals);
}

static void qd_scoreboard_init(QdScoreboard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
