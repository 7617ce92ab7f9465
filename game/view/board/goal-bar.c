#include "goal-bar.h"

#include "base/i18n.h"
#include "board-words.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "goal-sides.h"
#include "level-looks.h"
#include "sim/goal-words.h"
#include "sim/script-things.h"

enum {
    ICON_SIZE = 18,
    SPACING = 4,
    MAX_WORDS_WIDTH = 44,
};

/// One side's progress with one goal.
typedef struct {
    size_t goal;
    uint32_t side;
    GtkWidget *count, *tick;
    QdGoalProgress shown;
} Counter;

struct _QdGoalBar {
    GtkWidget parent;
    GtkWidget *chips[QD_MAX_GOALS], *words[QD_MAX_GOALS];
    Counter counters[QD_MAX_GOALS * QD_MAX_SEATS];
    size_t n_goals, n_counters;
};

G_DEFINE_FINAL_TYPE(QdGoalBar, qd_goal_bar, GTK_TYPE_WIDGET)

// A sprite's view is hidden from screen readers, so it gets a frame that can be named.
static GtkWidget *picture_new(const QdLook *look, int margin)
{
    return g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "valign", GTK_ALIGN_CENTER,
                        "child", qd_look_view_new(look, ICON_SIZE, margin), NULL);
}

static GtkWidget *avatar_new(const QdLevel *level, int32_t seat, const QdRoster *roster)
{
    const QdLook look = qd_avatar_look(level, seat);
    return qd_explained(picture_new(&look, 3), roster->names[seat - 1]);
}

static void add_counter(QdGoalBar *self, GtkBox *chip, const QdRuntime *runtime, size_t goal, uint32_t side)
{
    Counter *counter = &self->counters[self->n_counters++];
    GtkWidget *tick = picture_new(&(QdLook){0}, 1);
    *counter = (Counter){goal, side, qd_label_new("", "numeric heading"), tick, {.done = -1}};
    // It has the room of its longest text, or the bar and the board would shift in the middle of play.
    QdGoalProgress longest = qd_goal_progress(runtime, goal, side);
    longest.done = longest.kind == QD_GOAL_SURVIVE || longest.kind == QD_GOAL_TIME ? 0 : longest.wanted;
    g_autofree char *text = qd_goal_count_text(longest);
    g_object_set(counter->count, "width-chars", (int)strlen(text), "visible", *text != '\0', NULL);
    gtk_box_append(chip, counter->count);
    gtk_box_append(chip, counter->tick);
}

static void add_goal(QdGoalBar *self, const QdSession *session, size_t goal, const QdRoster *roster)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    const uint32_t seats = qd_session_status(session)->seats;
    self->words[goal] = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                     MAX_WORDS_WIDTH, NULL);
    GtkWidget *chip =
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 5, self->words[goal], NULL), "goal-chip");
    for (uint32_t waiting = seats; waiting != 0;) {
        const int32_t seat = g_bit_nth_lsf(waiting, -1) + 1;
        const uint32_t side = qd_goal_is_by_side(runtime->setting->goals[goal].kind)
                                  ? qd_session_side(session, seat) & seats
                                  : seats;
        for (int32_t member = seat; side != seats && member <= QD_MAX_SEATS; member++) {
            if ((side & qd_seat_bit(member)) != 0)
                gtk_box_append(GTK_BOX(chip), avatar_new(qd_session_level(session), member, roster));
        }
        add_counter(self, GTK_BOX(chip), runtime, goal, side);
        waiting &= ~side;
    }
    self->chips[goal] = chip;
    gtk_widget_set_parent(chip, GTK_WIDGET(self));
}

static void remove_goals(QdGoalBar *self)
{
    while (self->n_goals > 0)
        gtk_widget_unparent(self->chips[--self->n_goals]);
    self->n_counters = 0;
}

void qd_goal_bar_set_up(QdGoalBar *self, QdBoard *board, const QdRoster *roster)
{
    const QdSession *session = qd_board_session(board);
    remove_goals(self);
    self->n_goals = qd_goals_count(qd_session_runtime(session));
    for (size_t goal = 0; goal < self->n_goals; goal++)
        add_goal(self, session, goal, roster);
    gtk_widget_set_visible(GTK_WIDGET(self), self->n_goals > 0);
    qd_goal_bar_update(self, board);
}

// A time to beat has a clock until the game is won within it.
static void show_tick(const Counter *counter, const QdStatus *status)
{
    const bool is_running =
        counter->shown.kind == QD_GOAL_TIME && counter->shown.is_met && status->winners == 0;
    const char *mark = counter->shown.is_met ? "common/tick" : "common/tick-empty";
    qd_look_view_set(adw_bin_get_child(ADW_BIN(counter->tick)),
                     &(QdLook){{{.name = is_running ? "common/clock" : mark}}});
    qd_named(counter->tick, counter->shown.is_met && !is_running ? _("Goal met") : _("Goal not met yet"));
}

void qd_goal_bar_update(QdGoalBar *self, QdBoard *board)
{
    const QdSession *session = qd_board_session(board);
    for (size_t goal = 0; goal < self->n_goals; goal++) {
        g_autofree char *words = qd_board_goal_words(board, goal);
        qd_label_show(self->words[goal], words);
    }
    for (Counter *counter = self->counters; counter < self->counters + self->n_counters; counter++) {
        const QdGoalProgress now =
            qd_goal_progress(qd_session_runtime(session), counter->goal, counter->side);
        if (now.done == counter->shown.done && now.wanted == counter->shown.wanted &&
            now.is_met == counter->shown.is_met && !qd_session_status(session)->over)
            continue;
        counter->shown = now;
        g_autofree char *count = qd_goal_count_text(now);
        qd_label_show(counter->count, count);
        show_tick(counter, qd_session_status(session));
    }
}

// Chips of different widths in centred rows, which a GtkFlowBox cannot do. Returns the height.
static int lay_out(QdGoalBar *self, int width, bool allocates)
{
    int widths[QD_MAX_GOALS] = {0};
    int height = 0;
    for (size_t i = 0; i < self->n_goals; i++) {
        GtkRequisition least;
        GtkRequisition natural;
        gtk_widget_get_preferred_size(self->chips[i], &least, &natural);
        widths[i] = MAX(MIN(natural.width, width), least.width);
        height = MAX(height, natural.height);
    }
    const bool is_mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
    int y = 0;
    for (size_t first = 0, end = 1; first < self->n_goals; first = end++, y += height + SPACING) {
        int used = widths[first];
        while (end < self->n_goals && used + SPACING + widths[end] <= width)
            used += SPACING + widths[end++];
        int x = (width - used) / 2;
        for (size_t i = first; allocates && i < end; x += widths[i++] + SPACING)
            gtk_widget_size_allocate(
                self->chips[i],
                &(GtkAllocation){is_mirrored ? width - x - widths[i] : x, y, widths[i], height}, -1);
    }
    return MAX(y - SPACING, 0);
}

static GtkSizeRequestMode qd_goal_bar_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

// It asks for no width, so that no level can widen the window.
static void qd_goal_bar_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                              ? lay_out(QD_GOAL_BAR(widget), for_size >= 0 ? for_size : G_MAXSHORT, false)
                              : 0;
}

static void qd_goal_bar_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    lay_out(QD_GOAL_BAR(widget), width, true);
}

static void qd_goal_bar_dispose(GObject *object)
{
    remove_goals(QD_GOAL_BAR(object));
    G_OBJECT_CLASS(qd_goal_bar_parent_class)->dispose(object);
}

static void qd_goal_bar_class_init(QdGoalBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_goal_bar_dispose;
    widget_class->get_request_mode = qd_goal_bar_get_request_mode;
    widget_class->measure = qd_goal_bar_measure;
    widget_class->size_allocate = qd_goal_bar_size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void qd_goal_bar_init(QdGoalBar *self)
{
    gtk_widget_set_visible(qd_named(GTK_WIDGET(self), _("Goals")), FALSE);
}
