#include "games/clockwork/controllers.h"

#include "base/trig.h"
#include "games/clockwork/body.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/steering.h"
#include "games/clockwork/surroundings.h"
#include "script/interpreter.h"

// Controllers set an actor's velocity, in the order that its state names them; then it is moved once.

#define ONE QD_PIXELS(1)

enum {
    /// Gravity is lighter while a held jump is slower than this.
    APEX_SPEED = QD_PIXELS(1),
    /// Under water, gravity is divided by this, and nothing sinks faster than that.
    WATER_DRAG = 3,
    SINKING_SPEED = QD_PIXELS(1.2),
    /// Thrust lifts nothing faster than this.
    THRUST_SPEED = QD_PIXELS(3),
    /// How far under the level a body is in the pit.
    PIT_DEPTH = QD_CLOCKWORK_CELL,
};

static void by_gravity(QdMotion *move, const int32_t *values)
{
    enum {
        PULL,
        MAX_SPEED,
        FLOAT
    };
    QdActor *actor = move->actor;
    const bool floats = actor->is_jumping && ABS(actor->velocity.y) < APEX_SPEED;
    const bool is_wet = qd_actor_is_wet(move->state, actor);
    const int32_t pull =
        qd_motion_times(values[PULL], floats ? values[FLOAT] : ONE) / (is_wet ? WATER_DRAG : 1);
    const int32_t limit = is_wet ? SINKING_SPEED : move->fall_limit;
    const int32_t most = limit != 0 ? MIN(limit, values[MAX_SPEED]) : values[MAX_SPEED];
    actor->velocity.y = qd_motion_speed(MIN((int64_t)actor->velocity.y + pull, most));
    move->falls = true;
}

// On a slope its leading edge hangs as far over the ground as it is wide.
static bool is_at_ledge(const QdMotion *move)
{
    const QdActor *actor = move->actor;
    const QdRect toe = {actor->facing > 0 ? actor->body.x + actor->body.width - 1 : actor->body.x,
                        actor->body.y + actor->body.height - 1, 1, 1};
    return !qd_body_sweep(move->state, actor, toe, QD_ALONG_Y,
                          MIN(actor->body.width + ONE, QD_CLOCKWORK_CELL - ONE))
                .is_blocked;
}

static void by_walker(QdMotion *move, const int32_t *values)
{
    enum {
        SPEED,
        LEDGES
    };
    QdActor *actor = move->actor;
    const bool stops = values[LEDGES] != 0 && actor->is_grounded && is_at_ledge(move);
    actor->velocity.x = stops ? 0 : qd_motion_speed((int64_t)values[SPEED] * actor->facing);
    if (stops)
        qd_actor_queue_event(actor, QD_QUEUED_FAILURE);
}

static void by_free(QdMotion *move, const int32_t *values)
{
    move->actor->stoppers = (uint8_t)((values[0] != 0) * QD_BY_WALLS | (values[1] != 0) * QD_BY_PLATFORMS |
                                      (values[2] != 0) * QD_BY_SOLIDS);
}

static void by_slow(QdMotion *move, const int32_t *values)
{
    QdPoint *velocity = &move->actor->velocity;
    const int32_t slip = qd_actor_is_on_ice(move->state, move->actor) ? QD_ICE_SLIP : 1;
    *velocity = (QdPoint){qd_motion_approach(velocity->x, 0, values[0] / slip),
                          qd_motion_approach(velocity->y, 0, values[1])};
}

static QdPoint limited(int64_t x, int64_t y, int32_t speed)
{
    const int64_t max = ABS(qd_motion_speed(speed));
    const int64_t length = MAX(qd_length(x, y), MAX(max, 1));
    return (QdPoint){(int32_t)(x * max / length), (int32_t)(y * max / length)};
}

static int32_t beyond(int32_t lag, int32_t give)
{
    return lag - CLAMP(lag, -give, give);
}

// A load that is stuck holds its parent back, and lets go (`fail`) where that cannot be done.
static void hold_back(QdMotion *move, QdActor *parent, QdPoint lag, int32_t give)
{
    const QdPoint excess = {beyond(lag.x, give), beyond(lag.y, give)};
    if (lag.y < 0 && parent->velocity.y < 0)
        parent->velocity.y = 0;
    if (excess.x != 0)
        parent->velocity.x = 0;
    if (excess.y > 0 || ABS(excess.x) > QD_TOP_SPEED || excess.y < -QD_TOP_SPEED ||
        qd_body_shift(move->state, parent, QD_ALONG_X, -excess.x).distance != -excess.x ||
        qd_body_shift(move->state, parent, QD_ALONG_Y, -excess.y).distance != -excess.y)
        qd_actor_queue_event(move->actor, QD_QUEUED_FAILURE);
}

static void by_follow(QdMotion *move, const int32_t *values)
{
    enum {
        DX,
        DY,
        SPEED,
        GIVE
    };
    QdActor *actor = move->actor;
    QdActor *parent = qd_living_actor(&move->state->runtime, actor->parent);
    move->has_moved = true;
    actor->is_grounded = false;
    actor->ground = 0;
    if (parent == NULL) {
        qd_actor_queue_event(actor, QD_QUEUED_FAILURE);
        return;
    }
    const int32_t farthest = 16 * QD_CLOCKWORK_CELL;
    const QdPoint target =
        qd_point_add(qd_actor_feet(parent), (QdPoint){CLAMP(values[DX], -farthest, farthest) * parent->facing,
                                                      CLAMP(values[DY], -farthest, farthest)});
    const QdPoint along = {qd_motion_speed(parent->body.x - parent->previous.x),
                           qd_motion_speed(parent->body.y - parent->previous.y)};
    const QdPoint gap = qd_point_sub(qd_point_sub(target, qd_actor_feet(actor)), along);
    const QdPoint closing = limited(gap.x, gap.y, values[SPEED]);
    actor->velocity.y =
        qd_body_shift(move->state, actor, QD_ALONG_Y, qd_motion_speed(along.y + closing.y)).distance;
    actor->velocity.x =
        qd_body_shift(move->state, actor, QD_ALONG_X, qd_motion_speed(along.x + closing.x)).distance;
    const QdPoint lag = qd_point_sub(target, qd_actor_feet(actor));
    if (lag.x == 0 && lag.y == 0)
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_ARRIVE);
    else if (values[GIVE] >= 0)
        hold_back(move, parent, lag, values[GIVE]);
}

static void by_track(QdMotion *move, const int32_t *values)
{
    enum {
        TARGET,
        SPEED,
        GRIP
    };
    QdActor *actor = move->actor;
    const QdActor *target = values[TARGET] != 0
                                ? qd_living_actor(&move->state->runtime, values[TARGET])
                                : qd_hero_actor(move->state, qd_seat_meant(move->state, actor, 0));
    if (target == NULL) {
        qd_actor_queue_event(actor, QD_QUEUED_FAILURE);
        return;
    }
    const QdPoint way = limited(
        qd_actor_feet(target).x - qd_actor_feet(actor).x,
        target->body.y + target->body.height / 2 - actor->body.y - actor->body.height / 2, values[SPEED]);
    actor->velocity = (QdPoint){qd_motion_approach(actor->velocity.x, way.x, values[GRIP]),
                                qd_motion_approach(actor->velocity.y, way.y, values[GRIP])};
    actor->facing = (int8_t)(ABS(way.x) > ONE / 8 ? way.x / ABS(way.x) : actor->facing);
}

// It starts where it was placed, at the bottom of the swing, and all swings keep the level's time.
static void by_swing(QdMotion *move, const int32_t *values)
{
    enum {
        LENGTH,
        ANGLE,
        PERIOD,
        PHASE
    };
    QdActor *actor = move->actor;
    const int64_t ticks = qd_motion_ticks(values[PERIOD]);
    const int64_t period = MAX(ticks, 2);
    const QdFixed turn =
        QD_FULL_TURN * ((move->state->runtime.tick - move->state->runtime.ticks_away) % period) / period +
        (int64_t)values[PHASE] * 360;
    actor->cord = CLAMP(values[LENGTH], ONE, 32 * QD_CLOCKWORK_CELL);
    const QdLongPoint bob =
        qd_rotate((QdLongPoint){0, actor->cord}, -qd_rotate((QdLongPoint){values[ANGLE], 0}, turn).y);
    actor->velocity = limited(actor->home.x + bob.x - qd_actor_feet(actor).x,
                              actor->home.y - actor->cord + bob.y - qd_actor_feet(actor).y, QD_PIXELS(6));
}

static void by_path(QdMotion *move, const int32_t *values)
{
    QdActor *actor = move->actor;
    QdPoint corner;
    actor->velocity = (QdPoint){0, 0};
    if (!qd_actor_next_corner(&move->state->runtime, actor, &corner))
        return;
    const QdPoint way = qd_point_sub(corner, (QdPoint){actor->body.x, actor->body.y});
    actor->velocity = limited(way.x, way.y, values[0]);
    move->is_on_path = actor->velocity.x != 0 || actor->velocity.y != 0;
    if (qd_point_equal(actor->velocity, way)) {
        qd_actor_pass_corner(&move->state->runtime, actor);
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_ARRIVE);
    }
}

static void run_controller(QdMotion *move, const QdController *controller)
{
    static void (*const CONTROLLERS[])(QdMotion * move, const int32_t *values) = {
        qd_steer_input, by_gravity, by_walker, by_free,       by_slow,        by_follow,
        by_track,       by_swing,   by_path,   qd_steer_dash, qd_steer_climb, qd_steer_swim};
    int32_t values[QD_MAX_CONTROLLER_PARAMETERS];
    qd_actor_read_controller(&move->state->runtime, move->actor, controller, values);
    CONTROLLERS[controller->kind](move, values);
}

static bool slip_round_corner(const QdMotion *move)
{
    QdActor *actor = move->actor;
    for (int32_t offset = ONE; offset <= move->nudge; offset += ONE) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const QdRect aside = qd_rect_shift(actor->body, (QdPoint){offset * side, 0});
            if (side * actor->velocity.x >= 0 &&
                qd_body_sweep(move->state, actor, actor->body, QD_ALONG_X, offset * side).distance ==
                    offset * side &&
                !qd_body_sweep(move->state, actor, aside, QD_ALONG_Y, -1).is_blocked) {
                actor->body = aside;
                return true;
            }
        }
    }
    return false;
}

static void rise(const QdMotion *move)
{
    QdActor *actor = move->actor;
    int32_t rest =
        actor->velocity.y - qd_body_shift(move->state, actor, QD_ALONG_Y, actor->velocity.y).distance;
    if (rest != 0 && slip_round_corner(move))
        rest -= qd_body_shift(move->state, actor, QD_ALONG_Y, rest).distance;
    actor->is_grounded = false;
    if (rest == 0)
        return;
    actor->velocity.y = 0;
    qd_actor_queue_event(actor, move->falls ? QD_ENGINE_EVENT_CEILING : QD_QUEUED_FAILURE);
}

// Whoever was on the ground keeps to it down a slope, for as far as the step sideways could have dropped.
static void descend(const QdMotion *move, int32_t walked)
{
    QdActor *actor = move->actor;
    int32_t distance = actor->velocity.y;
    if (move->falls && actor->is_grounded && ABS(walked) > distance &&
        qd_body_sweep(move->state, actor, actor->body, QD_ALONG_Y, ABS(walked)).is_blocked)
        distance = ABS(walked);
    const QdSweep sweep = qd_body_shift(move->state, actor, QD_ALONG_Y, distance);
    if (sweep.is_blocked && !(move->falls && actor->is_grounded))
        qd_actor_queue_event(actor, move->falls ? QD_ENGINE_EVENT_LAND : QD_QUEUED_FAILURE);
    actor->is_grounded = sweep.is_blocked && move->falls;
    actor->ground = actor->is_grounded && sweep.by != NULL ? sweep.by->handle : 0;
    if (actor->ground != 0)
        sweep.by->rider = actor->handle;
    if (sweep.is_blocked) {
        actor->velocity.y = 0;
        actor->is_jumping = false;
    }
}

static void travel(const QdMotion *move)
{
    QdActor *actor = move->actor;
    const int32_t wanted = qd_motion_speed((int64_t)actor->velocity.x + actor->drift);
    const int32_t walked = qd_body_walk(move->state, actor, wanted);
    if (walked != wanted && (int64_t)wanted * actor->velocity.x > 0) {
        actor->impact = ABS(actor->velocity.x);
        actor->velocity.x = 0;
        qd_actor_queue_event(actor, QD_QUEUED_FAILURE);
    }
    if (actor->thrust != 0 && move->falls)
        actor->velocity.y =
            qd_motion_speed(MAX(actor->velocity.y - actor->thrust, MIN(actor->velocity.y, -THRUST_SPEED)));
    if (actor->velocity.y < 0)
        rise(move);
    else
        descend(move, walked);
}

void qd_actor_move(QdClockworkState *state, QdActor *actor)
{
    const GArray *controllers = actor->state->controllers;
    QdMotion move = {state, actor};
    actor->moved_at = state->runtime.tick;
    actor->stoppers = QD_BY_EVERYTHING;
    actor->cord = actor->impact = 0;
    if (actor->seat != 0)
        state->heroes[actor->seat - 1].is_sliding = false;
    actor->dropping = (int16_t)MAX(actor->dropping - 1, 0);
    if (actor->parent != 0 && qd_living_actor(&state->runtime, actor->parent) == NULL) {
        actor->parent = 0;
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_RELEASED);
    }
    for (guint i = 0; i < controllers->len; i++)
        run_controller(&move, &g_array_index(controllers, QdController, i));
    const QdRect before = actor->body;
    if (controllers->len > 0 && !move.has_moved)
        travel(&move);
    if (move.is_on_path && qd_rect_equal(actor->body, before))
        qd_actor_turn_back(&state->runtime, actor);
    actor->drift = actor->thrust = 0;
    if (controllers->len == 0 ||
        actor->body.y <= state->runtime.setting->bounds.height * QD_CLOCKWORK_CELL + PIT_DEPTH)
        return;
    if (actor->seat != 0)
        qd_hero_fall(state, actor);
    else
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_PIT);
}
