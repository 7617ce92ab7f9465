// How the play widget begins a game: its seats, assists, ghost and countdown.

#include "play-private.h"

#include "base/i18n.h"
#include "common/sound.h"
#include "controller-types.h"
#include "level-caption.h"
#include "level/query.h"
#include "renderers.h"
#include "sim/registry.h"
#include "sim/timeline.h"

enum {
    COUNT_FROM = 3,
    COUNT_MILLISECONDS = 700,
};

static gboolean count_down(void *data)
{
    QdPlay *self = data;
    if (self->count == 0) {
        self->counter = 0;
        qd_play_enter(self, QD_PHASE_PLAYING);
        return G_SOURCE_REMOVE;
    }
    g_autofree char *text = g_strdup_printf("%d", self->count--);
    gtk_label_set_text(self->countdown, text);
    qd_sound_play(&(QdTone){660, 660, 0.15, 0, 0.4});
    return G_SOURCE_CONTINUE;
}

// People take the seats that the level cannot do without, for as long as it is played.
static void fill_team(QdPlay *self)
{
    const uint32_t needed = qd_game_seats(self->level);
    self->drafted |= self->seating.vacant & needed;
    self->seating.vacant &= ~needed;
    const uint32_t team = qd_game_open_seats(self->level) & ~self->seating.vacant;
    self->run.team = team != needed ? __builtin_popcount(team) : 0;
}

static QdLevel *stage(QdPlay *self, QdProblems *problems)
{
    const bool is_team = qd_game_of(self->level)->team_size != NULL;
    if (is_team)
        fill_team(self);
    const uint32_t seats = qd_game_open_seats(self->level) & ~self->seating.vacant;
    const uint32_t people = qd_seating_people(&self->seating, seats);
    self->run.vacant = is_team ? 0 : self->seating.vacant;
    self->run.followed = people != 0 ? people : seats;
    return qd_run_stage(&self->run, self->level, problems);
}

// NULL when the start cannot be moved to where it was asked for.
static QdSession *new_session(QdPlay *self, QdProblems *problems)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    g_autoptr(QdLevel) level = stage(self, unheard);
    // Seats that were left empty for another level may be needed in this one.
    if (level == NULL) {
        self->seating.vacant &= ~self->run.vacant;
        level = stage(self, problems);
    }
    if (level == NULL)
        return NULL;
    self->is_assisted = !self->is_test && (qd_assists_apply(level) || self->run.team != 0);
    QdSession *session = qd_session_new(level, g_random_int());
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat, self->seating.who[seat - 1]);
    if (self->is_test)
        qd_session_keep_timeline(session);
    else
        qd_session_record(session);
    return session;
}

void qd_play_put_away(QdPlay *self)
{
    if (self->phase != QD_PHASE_STOPPED && self->phase != QD_PHASE_ENDED)
        g_signal_emit_by_name(self, "abandoned");
}

static void begin(QdPlay *self, QdSession *session)
{
    qd_play_put_away(self);
    const QdRenderer *renderer = qd_renderer_of(self->level);
    const uint32_t seats = qd_session_status(session)->seats;
    const uint32_t people = qd_seating_people(&self->seating, seats);
    self->roster = qd_roster_complete(&self->seating.roster, people);
    QdGhost *retired = self->ghost;
    self->ghost = self->rival != NULL ? qd_ghost_new(self->rival) : NULL;
    qd_board_set_session(
        self->board, session,
        &(QdAudience){people, self->roster, self->ghost != NULL ? qd_ghost_session(self->ghost) : NULL});
    g_clear_pointer(&retired, qd_ghost_free);
    qd_scoreboard_set_up(self->scoreboard, self->board, &self->roster);
    qd_play_show_legends(self);
    memset(&self->news, 0, sizeof self->news);
    gtk_widget_set_visible(GTK_WIDGET(self->caption), qd_level_has_caption(self->level));
    gtk_widget_set_visible(self->tool_row,
                           qd_game_has_caption(renderer->schema) &&
                               !qd_controller_type_of(renderer->schema)->has_only_level_captions);
    gtk_widget_set_visible(self->help, renderer->introduction.lessons != NULL);
    // A game with no level has its players set where it was started.
    const bool has_levels = qd_schema_has_terrain(qd_level_schema(self->level));
    g_object_set(self->card, "has-players", has_levels, NULL);
    const char *leave = has_levels ? _("Choose a _Level") : _("_Leave the Table");
    g_object_set(self->card, "leave-label", self->is_test ? _("Back to _Editing") : leave, NULL);
    const bool counts_down = !self->is_test && qd_controller_type_of(renderer->schema)->counts_down;
    qd_play_enter(self, counts_down ? QD_PHASE_COUNTING : QD_PHASE_PLAYING);
    if (self->phase == QD_PHASE_COUNTING) {
        self->count = COUNT_FROM;
        count_down(self);
        self->counter = g_timeout_add(COUNT_MILLISECONDS, count_down, self);
    }
}

void qd_play_restart(QdPlay *self)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdSession *session = new_session(self, problems);
    // With other players, another seat is the one that moves, and it may not fit there.
    self->run.is_moved = self->run.is_moved && session != NULL;
    begin(self, session != NULL ? session : new_session(self, problems));
}

static void set_up(QdPlay *self, const QdLevel *level, const QdSeating *seating)
{
    self->seating = *seating;
    self->drafted = 0;
    qd_level_free(self->level);
    self->level = qd_level_copy(level);
    self->run = (QdRun){0};
    self->has_next = false;
    memset(self->wins, 0, sizeof self->wins);
}

static void seat_person(QdPlay *self)
{
    // With no seat 1, the person who would have had it takes the first that there is.
    const uint32_t seats = qd_level_seats(self->level);
    if (seats != 0 && qd_seating_people(&self->seating, seats) == 0 &&
        qd_seating_people(&self->seating, ~seats) != 0)
        self->seating.who[g_bit_nth_lsf(seats, -1)] = QD_WHO_PERSON;
}

void qd_play_start(QdPlay *self, const QdLevel *level, const QdSeating *seating)
{
    set_up(self, level, seating);
    seat_person(self);
    qd_play_restart(self);
}

bool qd_play_start_test(QdPlay *self, const QdLevel *level, const QdSeating *seating, const QdPoint *start,
                        QdProblems *problems)
{
    set_up(self, level, seating);
    seat_person(self);
    self->is_test = true;
    self->run = (QdRun){.is_moved = start != NULL, .start = start != NULL ? *start : (QdPoint){0, 0}};
    QdSession *session = new_session(self, problems);
    if (session != NULL)
        begin(self, session);
    return session != NULL;
}

void qd_play_resume(QdPlay *self, QdSession *session, const QdRoster *roster)
{
    QdSeating seating = {.roster = *roster};
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        seating.who[seat - 1] = qd_session_seat(session, seat);
    set_up(self, qd_session_level(session), &seating);
    begin(self, session);
}
