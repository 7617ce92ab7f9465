// What the play widget tells beyond its bars: the goals at the start and as each is met, and for a screen
// reader whatever is said in bubbles.

#include "play-private.h"

#include "base/i18n.h"
#include "board-input.h"
#include "board-words.h"
#include "common/labels.h"
#include "controller-types.h"
#include "goal-sides.h"
#include "script/goals.h"
#include "sim/script-things.h"
#include "speech.h"

enum {
    /// A game with a countdown has had that long to be read.
    BRIEFING_SECONDS = 3,
    BRIEFING_SECONDS_AFTER_COUNT = 1,
    NEWS_SECONDS = 2,
};

static char *list_goals(QdPlay *self, const char *heading, uint32_t goals)
{
    GString *text = g_string_new(heading);
    for (int goal = g_bit_nth_lsf(goals, -1); goal >= 0; goal = g_bit_nth_lsf(goals, goal)) {
        g_autofree char *words = qd_board_goal_words(self->board, (size_t)goal);
        g_string_append_printf(text, "\n%s", words);
    }
    return g_string_free(text, FALSE);
}

static void note_goals(QdPlay *self, const QdSession *session)
{
    const int32_t tick = qd_session_status(session)->tick;
    const uint32_t met = qd_session_goals_met(session, qd_board_key_seats(self->board));
    if (qd_session_status(session)->room != self->news.room) {
        self->news.room = qd_session_status(session)->room;
        self->news.fresh = 0;
    } else if (tick > self->news.tick && (met & ~self->news.met) != 0) {
        self->news.fresh = (tick < self->news.until ? self->news.fresh : 0) | (met & ~self->news.met);
        self->news.until = tick + NEWS_SECONDS * qd_session_status(session)->ticks_per_second;
    }
    self->news.fresh &= met;
    self->news.met = met;
    self->news.tick = tick;
}

// NULL when there is nothing to tell.
static char *notice_of(QdPlay *self, const QdSession *session)
{
    const QdStatus *status = qd_session_status(session);
    const size_t count = qd_goals_count(qd_session_runtime(session));
    if (status->over || self->phase == QD_PHASE_PAUSED)
        return NULL;
    note_goals(self, session);
    const int team = __builtin_popcount(status->seats);
    if (self->drafted != 0 && qd_status_time(status) == 0)
        return g_strdup_printf(qd_plural("This level needs %d player, whose keys are below.",
                                         "This level needs %d players, whose keys are below.", team),
                               team);
    if (count == 0)
        return NULL;
    if (self->news.fresh != 0 && status->tick < self->news.until) {
        const int fresh = __builtin_popcount(self->news.fresh);
        return list_goals(self, qd_plural("Goal met!", "Goals met!", fresh), self->news.fresh);
    }
    const bool has_counted =
        qd_controller_type_of(qd_level_schema(self->level))->counts_down && !self->is_test;
    const int32_t seconds = has_counted ? BRIEFING_SECONDS_AFTER_COUNT : BRIEFING_SECONDS;
    return status->tick < seconds * status->ticks_per_second && self->news.until == 0
               ? list_goals(self, qd_plural("Your goal:", "Your goals:", count), (1U << count) - 1)
               : NULL;
}

// GTK has no way to announce a text, but a screen reader reads an alert as it appears.
static bool show_alert(GtkWidget *label, const char *text)
{
    if (strcmp(gtk_label_get_text(GTK_LABEL(label)), text != NULL ? text : "") == 0)
        return false;
    gtk_widget_set_visible(label, FALSE);
    gtk_label_set_text(GTK_LABEL(label), text != NULL ? text : "");
    gtk_widget_set_visible(label, text != NULL);
    return true;
}

void qd_play_show_news(QdPlay *self)
{
    const QdSession *session = qd_board_session(self->board);
    const QdControlNamer namer = qd_board_namer(self->board);
    g_autofree char *notice = notice_of(self, session);
    g_autofree char *speech = qd_speeches_text(session, &namer);
    show_alert(self->notice, notice);
    if (show_alert(self->narrator, speech))
        gtk_accessible_update_property(GTK_ACCESSIBLE(self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       speech != NULL ? speech : "", -1);
}
