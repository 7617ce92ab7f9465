// A fixed time step with an accumulator: real time adds to `seconds`, and ticks are played until they have
// caught up with it. So the rules see the same ticks at any frame rate.

#include "runner.h"

#include "controller-types.h"
#include "goal-sides.h"
#include "renderers.h"
#include "sim/timeline.h"

enum {
    /// When all the people are out, the bots finish at this speed.
    HURRY = 4,
    /// After a stall the game drops time rather than lurch ahead.
    MAX_FRAME_MICROSECONDS = 250000,
    MAX_WORK_MICROSECONDS = MAX_FRAME_MICROSECONDS / 4,
};

/// From the last tick to the end, for the last effects to be seen.
static const double END_DELAY_SECONDS = 1.6;

struct QdRunner {
    QdRunnerHost host;
    QdSession *session;
    const QdRenderer *renderer;
    QdScene *scene;
    QdAudience audience;
    /// One for each person, in the order of their seats; or with no people, one spectator.
    GPtrArray *controllers;

    bool is_running, is_watching;
    bool is_moving; ///< Since `last_frame`.
    int64_t last_frame;
    double speed;
    double seconds; ///< Game time. Tick N is drawn in full at N ticks' worth of it.
};

QdRunner *qd_runner_new(const QdRunnerHost *host)
{
    QdRunner *self = g_new0(QdRunner, 1);
    self->host = *host;
    self->controllers = g_ptr_array_new_with_free_func((GDestroyNotify)qd_seat_controller_free);
    self->speed = 1;
    return self;
}

void qd_runner_free(QdRunner *self)
{
    qd_runner_set_session(self, NULL, &(QdAudience){0});
    g_ptr_array_unref(self->controllers);
    g_free(self);
}

static QdSeatController *controller_at(const QdRunner *self, guint index)
{
    return self->controllers->pdata[index];
}

static QdSeatController *controller_of(const QdRunner *self, int32_t seat)
{
    guint index = 0;
    while (index < self->controllers->len && controller_at(self, index)->seat != seat)
        index++;
    g_assert(index < self->controllers->len);
    return controller_at(self, index);
}

static QdSeatController *active_controller(const QdRunner *self)
{
    if (self->session == NULL)
        return NULL;
    const uint32_t acting = self->audience.people & qd_session_status(self->session)->acting;
    return qd_runner_takes_turns(self) && acting != 0 ? controller_of(self, g_bit_nth_lsf(acting, -1) + 1)
                                                      : controller_at(self, 0);
}

static void create_controllers(QdRunner *self)
{
    const QdControllerType *type = qd_controller_type_of(qd_level_schema(qd_session_level(self->session)));
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((self->audience.people & qd_seat_bit(seat)) == 0)
            continue;
        QdSeatController *controller = qd_seat_controller_new(type, self->session, seat);
        self->audience.in_hand[seat - 1] = controller->in_hand;
        g_ptr_array_add(self->controllers, controller);
    }
    if (self->controllers->len == 0)
        g_ptr_array_add(self->controllers, qd_seat_controller_new(type, self->session, 0));
}

static void create_scene(QdRunner *self)
{
    self->scene = self->renderer->scene.create(self->session, &self->audience);
    for (guint i = 0; i < self->controllers->len; i++)
        qd_seat_controller_set_scene(controller_at(self, i), self->scene);
}

static void free_scene(QdRunner *self)
{
    for (guint i = 0; i < self->controllers->len; i++) {
        QdSeatController *controller = controller_at(self, i);
        if (controller->type->leave_scene != NULL)
            controller->type->leave_scene(controller);
    }
    self->renderer->scene.free(g_steal_pointer(&self->scene));
}

void qd_runner_set_session(QdRunner *self, QdSession *session, const QdAudience *audience)
{
    qd_runner_set_running(self, false);
    if (self->session != NULL) {
        free_scene(self);
        g_ptr_array_set_size(self->controllers, 0);
        qd_session_free(self->session);
    }
    self->session = session;
    self->audience =
        (QdAudience){.people = audience->people, .roster = audience->roster, .ghost = audience->ghost};
    self->seconds = 0;
    if (session == NULL)
        return;
    self->renderer = qd_renderer_of(qd_session_level(session));
    create_controllers(self);
    create_scene(self);
}

const QdSession *qd_runner_session(const QdRunner *self)
{
    return self->session;
}

QdScene *qd_runner_scene(const QdRunner *self)
{
    return self->scene;
}

uint32_t qd_runner_people(const QdRunner *self)
{
    return self->audience.people;
}

bool qd_runner_takes_turns(const QdRunner *self)
{
    return self->session != NULL && qd_session_game(self->session)->is_turn_based;
}

static void forget_taps(QdRunner *self)
{
    for (guint i = 0; i < self->controllers->len; i++)
        qd_pad_end_tick(&controller_at(self, i)->pad);
}

void qd_runner_set_running(QdRunner *self, bool running)
{
    self->is_running = running;
    self->is_moving = false;
    forget_taps(self);
}

bool qd_runner_is_running(const QdRunner *self)
{
    return self->is_running;
}

void qd_runner_set_speed(QdRunner *self, double speed)
{
    self->speed = speed;
}

void qd_runner_set_watching(QdRunner *self, bool watching)
{
    self->is_watching = watching;
}

static void play_sounds(const QdRunner *self, uint64_t sounds)
{
    const QdSoundtrack *soundtrack = self->renderer->soundtrack;
    if (self->host.play_effect == NULL || soundtrack == NULL)
        return;
    for (size_t i = 0; i < soundtrack->n_effects && sounds != 0; i++, sounds >>= 1) {
        if ((sounds & 1) != 0 && soundtrack->effects[i].name != NULL)
            self->host.play_effect(&soundtrack->effects[i], self->host.data);
    }
}

// Each sound once in a tick: ten crates are no louder than one.
static void play_events(const QdRunner *self)
{
    size_t count = 0;
    const QdEvent *events = qd_session_new_events(self->session, &count);
    uint64_t sounds = 0;
    for (size_t i = 0; i < count; i++)
        sounds |= UINT64_C(1) << events[i].sound;
    play_sounds(self, sounds);
}

static bool play_tick(QdRunner *self)
{
    for (guint i = 0; i < self->controllers->len; i++) {
        QdSeatController *controller = controller_at(self, i);
        if (controller->seat == 0 ||
            (qd_session_status(self->session)->acting & qd_seat_bit(controller->seat)) == 0)
            continue;
        QdCommands commands;
        qd_seat_controller_take_commands(controller, &commands);
        qd_session_send(self->session, &commands, NULL);
    }
    forget_taps(self);
    return qd_session_step(self->session, NULL);
}

static void observe(QdRunner *self)
{
    self->renderer->scene.observe(self->scene);
    for (guint i = 0; i < self->controllers->len; i++)
        qd_seat_controller_observe(controller_at(self, i));
}

static void play_goals(const QdRunner *self, uint32_t met_before)
{
    static const QdSoundEffect GOAL_MET = {"goal", NULL, {659, 1760, 0.45, 0, 0.35, 4}};
    // A game that has just ended has its own sound.
    if (self->host.play_effect != NULL && !qd_session_status(self->session)->over &&
        (qd_session_goals_met(self->session, self->audience.people) & ~met_before) != 0)
        self->host.play_effect(&GOAL_MET, self->host.data);
}

static bool step(QdRunner *self)
{
    const uint32_t goals_met = qd_session_goals_met(self->session, self->audience.people);
    const int32_t room = qd_session_status(self->session)->room;
    if (!(self->is_watching ? qd_session_redo(self->session) : play_tick(self)))
        return false;
    observe(self);
    play_events(self);
    if (qd_session_status(self->session)->room == room)
        play_goals(self, goals_met);
    return true;
}

static bool has_run_out(const QdRunner *self)
{
    const QdStatus *status = qd_session_status(self->session);
    return status->over || (self->is_watching && status->tick == qd_session_length(self->session));
}

static int64_t read_clock(const QdRunner *self)
{
    return self->host.clock != NULL ? self->host.clock(self->host.data) : 0;
}

// A hair early, so that rounding never makes the next tick due.
static double seconds_of_tick(const QdStatus *status)
{
    return status->ticks_per_second > 0 ? MAX(status->tick - 0.001, 0) / status->ticks_per_second : 0;
}

static double current_speed(const QdRunner *self)
{
    const QdStatus *status = qd_session_status(self->session);
    if (status->over)
        return self->speed;
    const bool hurries = self->audience.people != 0 && (self->audience.people & ~status->out) == 0;
    return self->speed * (hurries ? HURRY : 1) * (active_controller(self)->is_fast ? 2 : 1);
}

static QdRunnerState run_ticks(QdRunner *self, double elapsed)
{
    const QdStatus *status = qd_session_status(self->session);
    self->seconds += elapsed * current_speed(self);
    const int64_t deadline = read_clock(self) + MAX_WORK_MICROSECONDS;
    while (self->seconds * status->ticks_per_second > status->tick && step(self)) {
        if (qd_session_take_pause(self->session)) {
            self->seconds = seconds_of_tick(status);
            return QD_RUNNER_INTERRUPTED;
        }
        // A game that cannot keep up with fast forward goes as fast as it can.
        if (read_clock(self) > deadline)
            self->seconds = MIN(self->seconds, seconds_of_tick(status));
    }
    const double end = (double)status->tick / status->ticks_per_second + END_DELAY_SECONDS;
    return has_run_out(self) && self->seconds >= end ? QD_RUNNER_ENDED : QD_RUNNER_MOVING;
}

static QdRunnerState run_turns(QdRunner *self, double elapsed)
{
    g_assert(self->renderer->scene.advance != NULL);
    self->seconds += elapsed * (self->is_watching ? self->speed : 1);
    const QdBeat beat = self->renderer->scene.advance(self->scene, self->seconds);
    play_sounds(self, beat.sounds);
    if (beat.pace == QD_PACE_HOLD)
        return QD_RUNNER_MOVING;
    if (beat.pace == QD_PACE_WAIT && active_controller(self)->orders.length == 0)
        return QD_RUNNER_WAITING;
    if (has_run_out(self))
        return QD_RUNNER_ENDED;
    return step(self) ? QD_RUNNER_MOVING : QD_RUNNER_WAITING;
}

QdRunnerState qd_runner_advance(QdRunner *self, int64_t now)
{
    if (!self->is_running || self->session == NULL)
        return QD_RUNNER_WAITING;
    const double elapsed =
        self->is_moving ? (double)MIN(now - self->last_frame, MAX_FRAME_MICROSECONDS) / G_USEC_PER_SEC : 0;
    for (guint i = 0; i < self->controllers->len; i++) {
        play_sounds(self, controller_at(self, i)->sounds);
        controller_at(self, i)->sounds = 0;
    }
    const QdRunnerState state =
        qd_runner_takes_turns(self) ? run_turns(self, elapsed) : run_ticks(self, elapsed);
    self->last_frame = now;
    self->is_moving = state == QD_RUNNER_MOVING;
    return state;
}

double qd_runner_seconds(const QdRunner *self)
{
    return self->seconds;
}

double qd_runner_blend(const QdRunner *self)
{
    const QdStatus *status = qd_session_status(self->session);
    const double blend = self->seconds * status->ticks_per_second - (status->tick - 1);
    return CLAMP(blend, 0, 1);
}

void qd_runner_step(QdRunner *self)
{
    if (qd_session_redo(self->session))
        observe(self);
    else
        step(self);
    qd_session_take_pause(self->session);
    self->seconds = seconds_of_tick(qd_session_status(self->session));
}

void qd_runner_seek(QdRunner *self, int32_t tick)
{
    free_scene(self);
    qd_session_seek(self->session, tick);
    create_scene(self);
    self->seconds = seconds_of_tick(qd_session_status(self->session));
}

void qd_runner_set_journal(QdRunner *self, QdJournal *journal)
{
    qd_session_set_journal(self->session, journal);
    if (journal == NULL)
        return;
    free_scene(self);
    qd_session_rewrite_journal(self->session);
    create_scene(self);
}

const QdSeatController *qd_runner_controller(const QdRunner *self)
{
    return active_controller(self);
}

// The controller that takes input now, or NULL. People who take turns share their devices, so in such a game
// the seat does not matter; nor does it when it is 0.
static QdSeatController *listener(const QdRunner *self, int32_t seat)
{
    if (!self->is_running || self->session == NULL)
        return NULL;
    return seat == 0 || qd_runner_takes_turns(self) ? active_controller(self) : controller_of(self, seat);
}

void qd_runner_press(QdRunner *self, int32_t seat, QdButton button)
{
    qd_pad_press(&controller_of(self, seat)->pad, button);
    QdSeatController *controller = listener(self, seat);
    if (controller != NULL && controller->type->press != NULL)
        controller->type->press(controller, button);
}

void qd_runner_release(QdRunner *self, int32_t seat, QdButton button)
{
    qd_pad_release(&controller_of(self, seat)->pad, button);
}

void qd_runner_release_all(QdRunner *self)
{
    for (guint i = 0; i < self->controllers->len; i++)
        controller_at(self, i)->pad = (QdPad){0};
}

bool qd_runner_aim(QdRunner *self, int32_t seat, double degrees)
{
    QdSeatController *controller = listener(self, seat);
    if (controller == NULL || controller->type->aim == NULL)
        return false;
    controller->type->aim(controller, degrees);
    return true;
}

bool qd_runner_activate(QdRunner *self, int32_t control)
{
    QdSeatController *controller = listener(self, 0);
    if (controller == NULL || controller->type->activate == NULL)
        return false;
    controller->type->activate(controller, control);
    return true;
}

void qd_runner_hover(QdRunner *self, int32_t control)
{
    QdSeatController *controller = listener(self, 0);
    if (controller != NULL && controller->type->hover != NULL)
        controller->type->hover(controller, control);
}

void qd_runner_point(QdRunner *self, QdPointerAction action, QdVector pixel)
{
    // A release counts even in a pause, or the button would stay down.
    QdSeatController *controller =
        action == QD_POINTER_RELEASED ? active_controller(self) : listener(self, 0);
    if (controller != NULL && controller->type->point != NULL)
        controller->type->point(controller, action, pixel);
}

void qd_runner_list_controls(const QdRunner *self, QdRect view, QdControls *controls)
{
    memset(controls, 0, sizeof *controls);
    const QdSeatController *controller = active_controller(self);
    if (controller == NULL || controller->type->list_controls == NULL)
        return;
    controller->type->list_controls(controller, view, controls);
    // In a team, a lesson may be for any of the people.
    for (guint i = 1; i < self->controllers->len && *controls->caption == '\0' &&
                      qd_session_status(self->session)->is_team;
         i++) {
        QdControls theirs = {0};
        controller->type->list_controls(controller_at(self, i), view, &theirs);
        qd_controls_set_caption(controls, theirs.caption);
        controls->reader = controller_at(self, i)->seat;
    }
}
