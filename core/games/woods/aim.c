#include "games/woods/aim.h"

#include "base/work.h"
#include "games/woods/crowd.h"
#include "games/woods/enemies.h"
#include "games/woods/shots.h"

enum {
    MAX_TARGETS = 24,
    MAX_RAYS = 12,
    /// An enemy this near its goal, in cells, is worth twice one that is far away.
    URGENT = 6,
};

typedef struct {
    const QdWoodsState *state;
    QdPoint from;
    const QdAllyStats *stats;
    int64_t speed; ///< Of a shot, in walkers' units a tick.
    QdEnemy *targets[MAX_TARGETS];
    size_t count;
} Sight;

// Where it will be once a shot has flown so far, if it walks on as it does.
static QdPoint foresee(const Sight *sight, const QdEnemy *enemy, int64_t flown)
{
    const QdPoint step = qd_point_sub(enemy->at, enemy->previous);
    return (QdPoint){enemy->at.x + (int32_t)(step.x * flown / sight->speed),
                     enemy->at.y + (int32_t)(step.y * flown / sight->speed)};
}

static int32_t worth_of(const Sight *sight, const QdEnemy *enemy, const QdRay *ray, int64_t flown)
{
    const int64_t damage =
        MIN(qd_woods_damage(enemy->kind, sight->stats->damage, ray->bounces), enemy->health + 5);
    const int64_t cells_to_go = MIN(enemy->distance / QD_FIELD_STRAIGHT, 100);
    const int64_t urgency = 100 + (int64_t)200 * URGENT / (URGENT + cells_to_go);
    // The longer the flight, the likelier that the enemy turns first.
    return (int32_t)(damage * urgency * 100 / (8 + flown / QD_WOODS_CELL));
}

static int32_t try_shot(const Sight *sight, QdFixed degrees)
{
    const QdWoodsState *state = sight->state;
    QdRay rays[MAX_RAYS];
    const QdMissile missile = qd_missile_new(sight->from, degrees, state->shot_speed,
                                             MIN(sight->stats->bounces, state->shot_bounces));
    const size_t count = qd_missile_trace(missile, &state->terrain, sight->stats->range, rays, MAX_RAYS);
    for (const QdRay *ray = rays; ray < rays + count; ray++) {
        const QdPoint span = qd_point_sub(ray->to, ray->from);
        qd_work_add((int64_t)sight->count, 20);
        int64_t nearest = INT64_MAX;
        int32_t worth = 0;
        for (size_t i = 0; i < sight->count && ray->length > 0; i++) {
            const QdEnemy *enemy = sight->targets[i];
            QdPoint offset = qd_point_sub(enemy->at, ray->from);
            int64_t along = ((int64_t)offset.x * span.x + (int64_t)offset.y * span.y) / ray->length;
            offset =
                qd_point_sub(foresee(sight, enemy, ray->distance + CLAMP(along, 0, ray->length)), ray->from);
            along = ((int64_t)offset.x * span.x + (int64_t)offset.y * span.y) / ray->length;
            const int64_t aside = ABS((int64_t)offset.x * span.y - (int64_t)offset.y * span.x) / ray->length;
            const int64_t radius = qd_enemy_stats[enemy->kind].radius;
            if (along < -radius / 2 || along > ray->length + radius / 2 || along >= nearest || aside > radius)
                continue;
            nearest = along;
            worth = (int32_t)(worth_of(sight, enemy, ray, ray->distance + along) * (radius - aside * 3 / 4) /
                              radius);
        }
        if (nearest != INT64_MAX)
            return worth;
    }
    return 0;
}

static void consider(const Sight *sight, QdFixed degrees, QdAim *best)
{
    const int32_t worth = try_shot(sight, degrees);
    if (worth > best->worth)
        *best = (QdAim){degrees, worth};
}

QdAim qd_woods_aim(const QdWoodsState *state, QdPoint from, const QdAllyStats *stats, int32_t fan)
{
    Sight sight = {state, from, stats,
                   state->shot_speed * QD_WOODS_CELL / (QD_FIXED_ONE * QD_WOODS_TICKS_PER_SECOND)};
    // In a crowd, only the nearer part of it.
    int32_t reach = stats->range;
    do {
        sight.count = qd_woods_enemies_in(state, qd_woods_square(from, reach), sight.targets, MAX_TARGETS);
        reach = reach * 3 / 4;
    } while (sight.count == MAX_TARGETS && reach > 2 * QD_WOODS_CELL);
    QdAim best = {0, 0};
    for (size_t i = 0; i < sight.count; i++) {
        const QdPoint now = qd_point_sub(sight.targets[i]->at, from);
        const QdPoint then = qd_point_sub(foresee(&sight, sight.targets[i], qd_length(now.x, now.y)), from);
        if (qd_length(then.x, then.y) <= stats->range)
            consider(&sight, qd_angle_of((QdLongPoint){then.x, then.y}), &best);
    }
    // The fan turns a little every tick, so a shot that falls between two of its ribs is found on a later
    // try.
    for (int32_t i = 0; i < fan && sight.count > 0; i++)
        consider(&sight, (QD_FULL_TURN * i + QD_FULL_TURN * (state->tick % 7) / 7) / fan, &best);
    return best;
}

bool qd_woods_sees(const QdWoodsState *state, QdPoint from, QdPoint offset, int32_t distance)
{
    QdRay ray;
    const QdMissile missile =
        qd_missile_new(from, qd_angle_of((QdLongPoint){offset.x, offset.y}), state->shot_speed, 0);
    return qd_missile_trace(missile, &state->terrain, distance, &ray, 1) == 1 && ray.length >= distance;
}
