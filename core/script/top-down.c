#include "script/top-down.h"

#include "base/trig.h"
#include "script/interpreter.h"
#include "script/power.h"
#include "script/signals.h"
#include "script/update.h"

#define ONE QD_PIXELS(1)

enum {
    BY_WANDER,
    BY_CHASE,
    BY_FLY,
    BY_PATH,
};

enum {
    EVENT_HARM,
    EVENT_ARRIVE,
};

const char *const qd_top_down_sounds[QD_SCRIPT_SOUNDS + 1] = {"click",   "chime",  "gem",   "hiss",
                                                              "crumble", "spring", "throw", "thud"};
const char *const qd_top_down_events[] = {"harm", "arrive", NULL};

const QdControllerSyntax qd_top_down_controllers[] = {
    [BY_WANDER] = {"wander", {"speed"}, {QD_PIXELS(0.5)}},
    [BY_CHASE] = {"chase", {"speed", "target"}, {QD_PIXELS(0.5)}},
    [BY_FLY] = {"fly", {"speed"}, {QD_PIXELS(2)}},
    [BY_PATH] = {"path", {"speed"}, {QD_PIXELS(1)}},
    {0},
};

static int32_t normalised(int64_t degrees)
{
    return (int32_t)((degrees % QD_FULL_TURN + QD_FULL_TURN) % QD_FULL_TURN);
}

QdDirection qd_heading_direction(int32_t degrees)
{
    return (QdDirection)((normalised((int64_t)degrees + QD_FIXED(45)) / QD_PIXELS(90) + QD_EAST) %
                         QD_DIRECTIONS);
}

int32_t qd_direction_heading(QdDirection direction)
{
    return ((int32_t)direction + QD_DIRECTIONS - QD_EAST) % QD_DIRECTIONS * QD_PIXELS(90);
}

static void head(QdActor *actor, int32_t degrees)
{
    const int32_t sideways = qd_direction_step(qd_heading_direction(degrees)).x;
    actor->heading = normalised(degrees);
    actor->facing = (int8_t)(sideways != 0 ? sideways : actor->facing);
}

void qd_top_down_turn(QdActor *actor, int32_t degrees)
{
    head(actor, degrees != QD_NO_AMOUNT ? degrees : actor->heading + QD_PIXELS(180));
}

int32_t qd_top_down_read_field(const QdRuntime *runtime, QdHandle who, int32_t field)
{
    const QdActor *actor = qd_actor(runtime, who);
    if (actor == NULL)
        return 0;
    return field == QD_FIELD_HEADING ? actor->heading : (field == QD_FIELD_HEALTH) * ONE;
}

void qd_top_down_write_field(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value)
{
    g_assert(field == QD_FIELD_HEADING);
    head(actor, value);
}

static QdPoint cell_under(QdPoint feet)
{
    return qd_cell_of_place((QdPoint){feet.x, MAX(feet.y, -QD_SCRIPT_CELL) - QD_SCRIPT_CELL / 2});
}

// A launcher may well be a wall, so only the level's edge is in the way.
bool qd_top_down_has_room(const QdRuntime *runtime, const QdDefinition *definition, QdPoint feet)
{
    return qd_rect_contains(runtime->setting->bounds, cell_under(feet));
}

void qd_top_down_put(QdRuntime *runtime, QdActor *actor, QdPoint feet)
{
    if (actor->definition->is_block || !runtime->host->is_open(runtime, cell_under(feet), true))
        return;
    actor->body = qd_body_at(actor->definition, feet);
    actor->previous = (QdPoint){actor->body.x, actor->body.y};
    actor->waypoint = qd_feet_in_cell(cell_under(feet));
}

// No step is as long as a cell, so looking at where it ends is enough.
static bool fly_by(const QdRuntime *runtime, QdActor *actor, QdPoint step)
{
    const QdPoint to = cell_under(qd_point_add(qd_actor_feet(actor), step));
    if (!qd_point_equal(to, cell_under(qd_actor_feet(actor))) && !runtime->host->is_open(runtime, to, true))
        return false;
    actor->body = qd_rect_shift(actor->body, step);
    actor->waypoint = qd_feet_in_cell(to);
    return true;
}

void qd_top_down_nudge(QdRuntime *runtime, QdActor *actor, QdPoint move)
{
    fly_by(runtime, actor,
           (QdPoint){CLAMP(move.x, -QD_TOP_SPEED, QD_TOP_SPEED), CLAMP(move.y, -QD_TOP_SPEED, QD_TOP_SPEED)});
}

void qd_top_down_deliver_events(QdRuntime *runtime, QdActor *actor)
{
    qd_actor_deliver_events(runtime, actor, 0,
                            (actor->definition->casts & QD_CAST_EVIL) != 0 ? 1U << EVENT_HARM : 0);
}

void qd_top_down_harm(QdActor *actor)
{
    qd_actor_queue_event(actor, EVENT_HARM);
}

static QdPoint step_towards(QdPoint way, int32_t speed)
{
    const int64_t length = MAX(qd_length(way.x, way.y), MAX(speed, 1));
    return (QdPoint){(int32_t)((int64_t)way.x * speed / length), (int32_t)((int64_t)way.y * speed / length)};
}

// It turns back only at a dead end. With a goal it takes the way that leaves it nearest, and otherwise any.
static bool choose_way(QdRuntime *runtime, QdActor *actor, const QdPoint *goal)
{
    const QdPoint cell = cell_under(actor->waypoint);
    const QdDirection back = qd_direction_opposite(qd_heading_direction(actor->heading));
    int64_t least = INT64_MAX;
    for (QdDirection way = 0; (int)way < QD_DIRECTIONS; way++) {
        const QdPoint next = qd_point_step(cell, way);
        if (!runtime->host->is_open(runtime, next, false))
            continue;
        const QdPoint apart = goal != NULL ? qd_point_sub(*goal, next) : (QdPoint){0, 0};
        const int64_t cost = (way == back ? INT64_C(1) << 60 : 0) +
                             ((int64_t)apart.x * apart.x + (int64_t)apart.y * apart.y) * 256 +
                             qd_random_below(&runtime->random, 256);
        if (cost < least) {
            least = cost;
            actor->waypoint = qd_feet_in_cell(next);
            head(actor, qd_direction_heading(way));
        }
    }
    return least != INT64_MAX;
}

static void walk(QdRuntime *runtime, QdActor *actor, int32_t speed, const QdPoint *goal)
{
    const QdPoint here = cell_under(qd_actor_feet(actor));
    if (!qd_point_equal(cell_under(actor->waypoint), here) &&
        !runtime->host->is_open(runtime, cell_under(actor->waypoint), false)) {
        actor->waypoint = qd_feet_in_cell(here);
        head(actor, actor->heading + QD_PIXELS(180));
    }
    if (qd_point_equal(qd_actor_feet(actor), actor->waypoint) && !choose_way(runtime, actor, goal))
        qd_actor_queue_event(actor, QD_QUEUED_FAILURE);
    actor->velocity = step_towards(qd_point_sub(actor->waypoint, qd_actor_feet(actor)), speed);
    actor->body = qd_rect_shift(actor->body, actor->velocity);
}

static void chase(QdRuntime *runtime, QdActor *actor, int32_t speed, QdHandle target)
{
    QdBeing quarry;
    if (target == 0)
        target = runtime->host->nearest_player(runtime, qd_box_anchor(actor->body));
    if (!qd_runtime_find(runtime, target, &quarry)) {
        walk(runtime, actor, speed, NULL);
        return;
    }
    const QdPoint goal = qd_cell_of_place(qd_box_anchor(quarry.box));
    walk(runtime, actor, speed, &goal);
}

static void fly(const QdRuntime *runtime, QdActor *actor, int32_t speed)
{
    const QdLongPoint step = qd_rotate((QdLongPoint){speed, 0}, actor->heading);
    actor->velocity = (QdPoint){(int32_t)step.x, (int32_t)step.y};
    if (!fly_by(runtime, actor, actor->velocity))
        qd_actor_queue_event(actor, QD_QUEUED_FAILURE);
}

static void follow_path(const QdRuntime *runtime, QdActor *actor, int32_t speed)
{
    QdPoint corner;
    if (!qd_actor_next_corner(runtime, actor, &corner))
        return;
    const QdPoint way = qd_point_sub(corner, (QdPoint){actor->body.x, actor->body.y});
    actor->velocity = step_towards(way, speed);
    if (way.x != 0 || way.y != 0)
        head(actor, (int32_t)qd_angle_of((QdLongPoint){way.x, way.y}));
    if (!fly_by(runtime, actor, actor->velocity)) {
        qd_actor_turn_back(runtime, actor);
    } else if (qd_point_equal(actor->velocity, way)) {
        qd_actor_pass_corner(runtime, actor);
        qd_actor_queue_event(actor, EVENT_ARRIVE);
    }
}

static void move(QdRuntime *runtime, QdActor *actor)
{
    const GArray *controllers = actor->state->controllers;
    actor->velocity = (QdPoint){0, 0};
    for (guint i = 0; i < controllers->len && runtime->work-- > 0; i++) {
        const QdController *controller = &g_array_index(controllers, QdController, i);
        int32_t values[QD_MAX_CONTROLLER_PARAMETERS];
        qd_actor_read_controller(runtime, actor, controller, values);
        const int32_t speed = CLAMP(values[0], 0, QD_TOP_SPEED);
        if (controller->kind == BY_WANDER)
            walk(runtime, actor, speed, NULL);
        else if (controller->kind == BY_CHASE)
            chase(runtime, actor, speed, values[1]);
        else if (controller->kind == BY_FLY)
            fly(runtime, actor, speed);
        else
            follow_path(runtime, actor, speed);
    }
}

void qd_top_down_begin_tick(QdRuntime *runtime, void *game)
{
    qd_runtime_begin_tick(runtime, game);
    qd_signals_deliver(runtime);
    qd_power_deliver(runtime);
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life == QD_ALIVE && !actor->definition->is_block)
            move(runtime, actor);
    }
    qd_runtime_update_actors(runtime);
}

bool qd_top_down_roams(const QdActor *actor)
{
    const GArray *controllers = actor->state->controllers;
    return controllers->len > 0 && g_array_index(controllers, QdController, 0).kind <= BY_CHASE;
}

static bool is_walker(const QdActor *actor)
{
    return actor->life == QD_ALIVE && actor->definition->casts != 0;
}

GArray *qd_top_down_walkers(const QdRuntime *runtime)
{
    GArray *walkers = g_array_new(FALSE, FALSE, sizeof(QdVisitor));
    QD_FOR_ACTORS(actor, runtime) {
        const QdVisitor walker = qd_visitor_at(actor->handle, qd_box_anchor(actor->body));
        if (is_walker(actor))
            g_array_append_val(walkers, walker);
    }
    return walkers;
}

bool qd_top_down_is_taken(QdRuntime *runtime, QdPoint cell)
{
    if (!runtime->setting->has_walkers)
        return false;
    runtime->work -= (int64_t)runtime->n_actors / 16;
    QD_FOR_ACTORS(actor, runtime) {
        if (runtime->work < 0 || (is_walker(actor) && qd_point_equal(cell_under(qd_actor_feet(actor)), cell)))
            return true;
    }
    return false;
}
