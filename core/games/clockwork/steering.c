#include "games/clockwork/steering.h"

#include "games/clockwork/body.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/surroundings.h"

// Each move forgives a little: a press counts for a moment before it can be obeyed and after it last could,
// a wall need not quite be touched, and a corner that is clipped is slipped round.

#define ONE QD_PIXELS(1)

enum {
    CELL = QD_CLOCKWORK_CELL,
    DROP_TICKS = 8,

    WALL_REACH = QD_PIXELS(3),
    WALL_GRACE_TICKS = 6,
    WALL_SLIDE_SPEED = QD_PIXELS(1.3),
    WALL_KICK_SPEED = QD_PIXELS(2.4),
    WALL_JUMP_PER_CENT = 94,
    /// He cannot steer for this long after a wall jump, which is why one wall alone cannot be climbed.
    WALL_KICK_TICKS = 10,

    DASH_BUFFER_TICKS = 6,
    /// After a dash along the ground, it is this long before he is wound up again.
    DASH_REST_TICKS = 8,
    DASH_EXIT_SPEED = QD_PIXELS(2.4),
    DASH_NUDGE = QD_PIXELS(6),
    DIAGONAL = QD_PIXELS(0.7071),

    /// He cannot take hold of a ladder while he rises faster than this, so he can jump up one.
    LADDER_CATCH_SPEED = QD_PIXELS(2),
    /// A swimmer floats with his middle this far under, and can leap from this far under.
    FLOAT_DEPTH = QD_PIXELS(2),
    LEAP_DEPTH = QD_PIXELS(9),
    BUOYANCY = QD_PIXELS(0.35),
};

static int32_t seat_of(const QdMotion *move)
{
    return qd_seat_meant(move->state, move->actor, 0);
}

static bool holds(const QdMotion *move, QdKey key)
{
    return qd_seat_has_key(move->state->held, seat_of(move), key);
}

static bool presses(const QdMotion *move, QdKey key)
{
    return qd_seat_has_key(move->state->pressed, seat_of(move), key);
}

static QdPoint held_way(const QdMotion *move)
{
    return (QdPoint){holds(move, QD_KEY_RIGHT) - holds(move, QD_KEY_LEFT),
                     holds(move, QD_KEY_DOWN) - holds(move, QD_KEY_UP)};
}

// NULL for something else that the keys steer.
static QdClockworkSeat *hero_of(const QdMotion *move)
{
    return move->actor->seat != 0 ? &move->state->heroes[move->actor->seat - 1] : NULL;
}

static int16_t count_down(int16_t ticks)
{
    return (int16_t)MAX(ticks - 1, 0);
}

// A timer that begins again from `full` while `restarts`.
static int16_t wind(int16_t ticks, bool restarts, int32_t full)
{
    return (int16_t)(restarts ? full : count_down(ticks));
}

static void face(QdActor *actor, int32_t way)
{
    actor->facing = (int8_t)(way != 0 ? way : actor->facing);
}

static void leap(QdActor *actor, int32_t speed)
{
    actor->buffer = actor->coyote = 0;
    actor->velocity.y = qd_motion_speed(-(int64_t)speed);
    actor->is_jumping = true;
    qd_actor_queue_event(actor, QD_ENGINE_EVENT_JUMP);
}

static bool can_drop(const QdMotion *move)
{
    QdActor ghost = *move->actor;
    ghost.dropping = 1;
    return !qd_body_sweep(move->state, &ghost, ghost.body, QD_ALONG_Y, 1).is_blocked;
}

// The gap to a wall that gives a grip, or -1. Ice gives none, and nor does the edge of the level.
static int32_t gap_to_wall(const QdMotion *move, int32_t side)
{
    const QdActor *actor = move->actor;
    const QdSweep sweep = qd_body_sweep(move->state, actor, actor->body, QD_ALONG_X, side * WALL_REACH);
    const int32_t x = (side > 0 ? actor->body.x + actor->body.width : actor->body.x - 1) + sweep.distance;
    if (!sweep.is_blocked || sweep.by_slope || x < 0 ||
        x >= move->state->runtime.setting->bounds.width * CELL ||
        qd_place_has_trait(move->state, (QdPoint){x, actor->body.y}, QD_TRAIT_SLIPPERY) ||
        qd_place_has_trait(move->state, (QdPoint){x, qd_actor_feet(actor).y - 1}, QD_TRAIT_SLIPPERY))
        return -1;
    return ABS(sweep.distance);
}

static void feel_for_walls(QdMotion *move, QdClockworkSeat *hero, int32_t way)
{
    const QdActor *actor = move->actor;
    hero->wall_grace = wind(hero->wall_grace, actor->is_grounded, 0);
    const int32_t first = way != 0 ? way : actor->facing;
    for (int32_t i = 0, side = first; i < 2 && !actor->is_grounded; i++, side = -side) {
        const int32_t gap = gap_to_wall(move, side);
        if (gap < 0)
            continue;
        hero->wall = (int8_t)side;
        hero->wall_grace = WALL_GRACE_TICKS;
        hero->is_sliding = gap == 0 && way == side && actor->velocity.y >= 0;
        move->fall_limit = hero->is_sliding ? WALL_SLIDE_SPEED : 0;
        return;
    }
}

static void jump_off_wall(QdActor *actor, QdClockworkSeat *hero, int32_t jump)
{
    leap(actor, (int32_t)((int64_t)jump * WALL_JUMP_PER_CENT / 100));
    actor->velocity.x = -hero->wall * WALL_KICK_SPEED;
    actor->is_flung = true;
    face(actor, -hero->wall);
    hero->kick_ticks = WALL_KICK_TICKS;
    hero->wall_grace = 0;
    hero->is_sliding = false;
}

static void ask_for_dash(const QdMotion *move, QdClockworkSeat *hero, bool is_wound)
{
    hero->dash_rest = count_down(hero->dash_rest);
    hero->dashes = (int8_t)MAX(hero->dashes, is_wound && hero->dash_rest == 0);
    hero->dash_buffer = wind(hero->dash_buffer, presses(move, QD_KEY_DASH), DASH_BUFFER_TICKS);
    if (hero->dash_buffer > 0 && hero->dashes > 0 && (move->state->moves & QD_MOVE_DASH) != 0)
        qd_actor_queue_event(move->actor, QD_ENGINE_EVENT_DASH);
}

static bool is_ladder_at_feet(const QdMotion *move, int32_t below)
{
    return qd_place_has_trait(move->state, qd_point_add(qd_actor_feet(move->actor), (QdPoint){0, below}),
                              QD_TRAIT_LADDER);
}

static void notice_surroundings(const QdMotion *move, int32_t way_down)
{
    QdActor *actor = move->actor;
    const bool is_at_ladder = qd_actor_is_at_ladder(move->state, actor);
    if (actor->velocity.y > -LADDER_CATCH_SPEED && actor->buffer == 0 &&
        (way_down < 0 ? is_at_ladder : way_down > 0 && is_ladder_at_feet(move, 0)))
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_LADDER);
    else if ((!actor->is_jumping || actor->velocity.y >= 0) && qd_actor_is_wet(move->state, actor))
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_WATER);
}

// In the air, speed from a swing or a blow is only slowly lost, unless he steers against it.
static void run(const QdMotion *move, int32_t way, int32_t speed, int32_t grip)
{
    QdActor *actor = move->actor;
    const int32_t now = actor->velocity.x;
    actor->is_flung = actor->is_flung && !actor->is_grounded;
    const bool coasts =
        !actor->is_grounded && (ABS(now) > speed ? way * now >= 0 : actor->is_flung && way == 0);
    const bool slips = qd_actor_is_on_ice(move->state, actor);
    actor->velocity.x =
        qd_motion_approach(now, way * speed, grip / (coasts ? 8 : 1) / (slips ? QD_ICE_SLIP : 1));
    face(actor, way);
}

void qd_steer_input(QdMotion *move, const int32_t *values)
{
    enum {
        SPEED,
        GRIP,
        AIR_GRIP,
        JUMP,
        CUT,
        COYOTE,
        BUFFER,
        NUDGE
    };
    QdActor *actor = move->actor;
    QdClockworkSeat *hero = hero_of(move);
    QdPoint way = held_way(move);
    if (hero != NULL) {
        way.x = hero->kick_ticks > 0 && !actor->is_grounded ? -hero->wall : way.x;
        hero->kick_ticks = count_down(hero->kick_ticks);
        ask_for_dash(move, hero, actor->is_grounded);
    }
    if (hero != NULL && (move->state->moves & QD_MOVE_WALL_JUMP) != 0 &&
        hero->kick_ticks < WALL_KICK_TICKS - 3)
        feel_for_walls(move, hero, way.x);
    run(move, way.x, values[SPEED], actor->is_grounded ? values[GRIP] : values[AIR_GRIP]);
    actor->coyote = wind(actor->coyote, actor->is_grounded, qd_motion_ticks(values[COYOTE]) + 1);
    actor->buffer = wind(actor->buffer, presses(move, QD_KEY_JUMP), qd_motion_ticks(values[BUFFER]) + 1);
    if (actor->buffer > 0 && actor->coyote > 0 && actor->velocity.y >= 0) {
        actor->buffer = actor->coyote = 0;
        if (holds(move, QD_KEY_DOWN) && actor->is_grounded && can_drop(move))
            actor->dropping = DROP_TICKS;
        else
            leap(actor, values[JUMP]);
    } else if (actor->buffer > 0 && hero != NULL && hero->wall_grace > 0) {
        jump_off_wall(actor, hero, values[JUMP]);
    } else if (actor->is_jumping && !holds(move, QD_KEY_JUMP)) {
        if (actor->velocity.y < 0)
            actor->velocity.y = qd_motion_speed(qd_motion_times(actor->velocity.y, values[CUT]));
        actor->is_jumping = false;
    }
    move->nudge = CLAMP(values[NUDGE], 0, QD_PIXELS(8));
    if ((move->state->room->traits & (QD_TRAIT_LADDER | QD_TRAIT_WATER)) != 0)
        notice_surroundings(move, way.y);
}

static void begin_dash(const QdMotion *move, QdClockworkSeat *hero, int32_t speed)
{
    QdActor *actor = move->actor;
    QdPoint way = held_way(move);
    way.x = way.x == 0 && way.y == 0 ? actor->facing : way.x;
    const int32_t each = qd_motion_speed(way.x != 0 && way.y != 0 ? qd_motion_times(speed, DIAGONAL) : speed);
    *hero = (QdClockworkSeat){hero->handle,
                              hero->hearts,
                              hero->firm_ground,
                              hero->pace,
                              .dash = {way.x * each, way.y * each},
                              .dashes = (int8_t)MAX(hero->dashes - 1, 0),
                              .dash_rest = DASH_REST_TICKS};
    actor->coyote = 0;
    actor->is_jumping = false;
    face(actor, way.x);
}

// Up onto a ledge, or down into a gap.
static void slip_past_ledge(const QdMotion *move, int32_t way)
{
    QdActor *actor = move->actor;
    const QdSweep ahead = qd_body_sweep(move->state, actor, actor->body, QD_ALONG_X, way);
    for (int32_t offset = ONE; ahead.is_blocked && !ahead.by_slope && offset <= DASH_NUDGE; offset += ONE) {
        for (int32_t rise = -offset; rise <= offset; rise += 2 * offset) {
            const QdSweep aside = qd_body_sweep(move->state, actor, actor->body, QD_ALONG_Y, rise);
            const QdRect body = qd_rect_shift(actor->body, (QdPoint){0, aside.distance});
            if (!qd_body_sweep(move->state, actor, body, QD_ALONG_X, way).is_blocked) {
                actor->body = body;
                return;
            }
        }
    }
}

// A script that sets his speed, as a spring does, ends the dash.
void qd_steer_dash(QdMotion *move, const int32_t *values)
{
    enum {
        SPEED,
        SECONDS
    };
    QdActor *actor = move->actor;
    QdClockworkSeat *hero = hero_of(move);
    if (hero != NULL && actor->ticks == 0)
        begin_dash(move, hero, values[SPEED]);
    if (hero == NULL || (hero->dash.x == 0 && hero->dash.y == 0)) {
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_ARRIVE);
        return;
    }
    actor->velocity = hero->dash;
    actor->buffer = wind(actor->buffer, presses(move, QD_KEY_JUMP), DASH_BUFFER_TICKS);
    move->nudge = DASH_NUDGE;
    if (hero->dash.y == 0)
        slip_past_ledge(move, hero->dash.x);
    if (actor->ticks < qd_motion_ticks(values[SECONDS]))
        return;
    actor->velocity = (QdPoint){CLAMP(hero->dash.x, -DASH_EXIT_SPEED, DASH_EXIT_SPEED),
                                MAX(hero->dash.y, -DASH_EXIT_SPEED)};
    hero->dash = (QdPoint){0, 0};
    qd_actor_queue_event(actor, QD_ENGINE_EVENT_ARRIVE);
}

// He keeps to the middle of the ladder unless he steers off it, and lets go at either end.
void qd_steer_climb(QdMotion *move, const int32_t *values)
{
    enum {
        SPEED,
        JUMP
    };
    QdActor *actor = move->actor;
    const QdPoint way = held_way(move);
    const QdPoint feet = qd_actor_feet(actor);
    const int32_t speed = ABS(qd_motion_speed(values[SPEED]));
    const int32_t off_middle = qd_feet_in_cell(qd_cell_of_place(feet)).x - feet.x;
    actor->velocity = (QdPoint){way.y == 0 ? way.x * speed : CLAMP(off_middle, -speed, speed), way.y * speed};
    actor->dropping = 1;
    actor->coyote = 0;
    face(actor, way.x);
    if (hero_of(move) != NULL)
        ask_for_dash(move, hero_of(move), true);
    if (presses(move, QD_KEY_JUMP))
        leap(actor, way.y > 0 ? 0 : values[JUMP]);
    else if (!is_ladder_at_feet(move, way.y > 0 ? 0 : -1) && !qd_actor_is_at_ladder(move->state, actor))
        qd_actor_queue_event(actor, QD_QUEUED_FAILURE);
}

static bool is_wet_above(const QdMotion *move, int32_t height)
{
    return qd_place_is_wet(move->state, qd_point_sub(qd_actor_middle(move->actor), (QdPoint){0, height}));
}

void qd_steer_swim(QdMotion *move, const int32_t *values)
{
    enum {
        SPEED,
        GRIP,
        JUMP
    };
    QdActor *actor = move->actor;
    QdPoint way = held_way(move);
    way.y = way.y == 0 && holds(move, QD_KEY_JUMP) ? -1 : way.y;
    const int32_t speed = qd_motion_speed(values[SPEED]);
    QdPoint *velocity = &actor->velocity;
    *velocity = (QdPoint){qd_motion_approach(velocity->x, way.x * speed, values[GRIP]),
                          qd_motion_approach(velocity->y, way.y != 0 ? way.y * speed : -BUOYANCY,
                                             qd_motion_speed(values[GRIP]) * (velocity->y > speed ? 3 : 1))};
    actor->coyote = 0;
    actor->buffer = wind(actor->buffer, presses(move, QD_KEY_JUMP), DASH_BUFFER_TICKS);
    face(actor, way.x);
    if (hero_of(move) != NULL)
        ask_for_dash(move, hero_of(move), true);
    if (actor->buffer > 0 && !is_wet_above(move, LEAP_DEPTH))
        leap(actor, values[JUMP]);
    else if (way.y < 0 && qd_actor_is_at_ladder(move->state, actor) && holds(move, QD_KEY_UP))
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_LADDER);
    else if (velocity->y < 0 && !is_wet_above(move, FLOAT_DEPTH - velocity->y))
        velocity->y = 0;
}
