#include "games/woods/flight.h"

#include "base/work.h"

#define SIXTEENTH ((int64_t)QD_WOODS_SIXTEENTH * QD_MISSILE_GRAIN)
#define CELL (SIXTEENTH * QD_SIXTEENTHS)
#define SPLIT_DEGREES QD_FIXED(14)

static const QdFraction NEVER = {2, 1};
static const QdFraction WHOLE_TICK = {1, 1};

QdMissile qd_missile_new(QdPoint from, QdFixed degrees, QdFixed speed, int32_t max_bounces)
{
    const int64_t per_tick = speed * CELL / (QD_FIXED_ONE * QD_WOODS_TICKS_PER_SECOND);
    return (QdMissile){.at = {(int64_t)from.x * QD_MISSILE_GRAIN, (int64_t)from.y * QD_MISSILE_GRAIN},
                       .velocity = qd_rotate((QdLongPoint){per_tick, 0}, degrees),
                       .clock = {0, 1},
                       .max_bounces = max_bounces};
}

static bool is_before(QdFraction a, QdFraction b)
{
    return a.over * b.under < b.over * a.under;
}

// When something that changes by `rate` a tick has changed by `gap`.
static QdFraction time_for(int64_t gap, int64_t rate)
{
    if (rate == 0)
        return NEVER;
    return rate > 0 ? (QdFraction){gap, rate} : (QdFraction){-gap, -rate};
}

/// One coordinate at one moment.
typedef struct {
    int64_t place; ///< Rounded down.
    /// The sixteenths just before and just after. They differ on a line between two, and a missile that runs
    /// along such a line is in both.
    int32_t before, after;
} Axis;

static Axis locate(int64_t origin, int64_t velocity, QdFraction time)
{
    const int64_t travelled = velocity * time.over;
    const int64_t rest = travelled % time.under;
    const int64_t place = origin + travelled / time.under - (rest < 0);
    const int32_t index = (int32_t)(place / SIXTEENTH);
    if (rest != 0 || place % SIXTEENTH != 0)
        return (Axis){place, index, index};
    return velocity < 0 ? (Axis){place, index, index - 1} : (Axis){place, index - 1, index};
}

static QdFraction time_to_leave(int64_t origin, int64_t velocity, int32_t sixteenth, int64_t box)
{
    const int64_t near_side = sixteenth * SIXTEENTH / box * box;
    return time_for((velocity > 0 ? near_side + box : near_side) - origin, velocity);
}

static void mirror(QdMissile *missile, QdLongPoint pivot, bool is_rising)
{
    const int64_t sign = is_rising ? -1 : 1;
    const QdLongPoint offset = {missile->at.x - pivot.x, missile->at.y - pivot.y};
    missile->at = (QdLongPoint){pivot.x + sign * offset.y, pivot.y + sign * offset.x};
    missile->velocity = (QdLongPoint){sign * missile->velocity.y, sign * missile->velocity.x};
}

static void flip(int64_t *origin, int64_t *velocity, int64_t face)
{
    *origin = 2 * face - *origin;
    *velocity = -*velocity;
}

// Crosses the diagonal of the mirror that it is in, if it does so before `leaving`.
static bool meet_mirror(QdMissile *missile, QdWoodsKind kind, QdPoint cell, QdFraction leaving)
{
    if (kind != QD_WOODS_MIRROR_RISING && kind != QD_WOODS_MIRROR_FALLING)
        return false;
    const bool is_rising = kind == QD_WOODS_MIRROR_RISING;
    const int64_t sign = is_rising ? -1 : 1;
    const QdLongPoint pivot = {cell.x * CELL, (cell.y + is_rising) * CELL};
    const QdFraction time = time_for(sign * (missile->at.x - pivot.x) - (missile->at.y - pivot.y),
                                     missile->velocity.y - sign * missile->velocity.x);
    if (!is_before(missile->clock, time) || !is_before(time, leaving) || is_before(WHOLE_TICK, time))
        return false;
    missile->clock = time;
    mirror(missile, pivot, is_rising);
    return true;
}

// Whether a mirror's diagonal ends at, or runs through, a corner between sixteenths.
static bool mirror_touches(const QdWoodsTerrain *terrain, QdPoint corner, bool is_rising)
{
    const QdWoodsKind kind = is_rising ? QD_WOODS_MIRROR_RISING : QD_WOODS_MIRROR_FALLING;
    return (is_rising ? corner.x + corner.y : corner.x - corner.y) % QD_SIXTEENTHS == 0 &&
           (qd_woods_kind_at(terrain, (QdPoint){corner.x - 1, corner.y - !is_rising}) == kind ||
            qd_woods_kind_at(terrain, (QdPoint){corner.x, corner.y - is_rising}) == kind);
}

typedef struct {
    QdLeg leg;
    uint32_t kinds; ///< A bit for each kind that was touched.
} Contact;

static bool touch(const QdWoodsTerrain *terrain, int32_t x, int32_t y, Contact *contact)
{
    const QdWoodsKind kind = qd_woods_kind_at(terrain, (QdPoint){x, y});
    const QdPoint cell = {x / QD_SIXTEENTHS, y / QD_SIXTEENTHS};
    QdLeg *leg = &contact->leg;
    contact->kinds |= 1U << kind;
    if (kind == QD_WOODS_BRAMBLE && (leg->n_brambles == 0 || !qd_point_equal(leg->brambles[0], cell)))
        leg->brambles[leg->n_brambles++] = cell;
    if (!qd_woods_stops_shots(kind))
        return false;
    leg->struck[leg->n_struck++] = (QdPoint){qd_floor_div(x, QD_SIXTEENTHS), qd_floor_div(y, QD_SIXTEENTHS)};
    return true;
}

// The missile is on a line between sixteenths, or on two. The faces that it meets there give its new
// direction.
static bool meet_faces(QdMissile *missile, const QdWoodsTerrain *terrain, Axis x, Axis y, Contact *contact)
{
    const bool is_corner = x.before != x.after && y.before != y.after;
    bool flips_x = x.before != x.after && touch(terrain, x.after, y.before, contact);
    bool flips_y = y.before != y.after && touch(terrain, x.before, y.after, contact);
    if (is_corner && !flips_x && !flips_y)
        flips_x = flips_y = touch(terrain, x.after, y.after, contact);
    const QdPoint corner = {MAX(x.before, x.after), MAX(y.before, y.after)};
    const bool rises = is_corner && mirror_touches(terrain, corner, true);
    const bool falls = is_corner && mirror_touches(terrain, corner, false);
    if (rises || falls) {
        const bool is_edge_on = missile->velocity.y == (rises ? -1 : 1) * missile->velocity.x;
        if (rises != falls && !is_edge_on && !flips_x && !flips_y) {
            mirror(missile, (QdLongPoint){x.place, y.place}, rises);
            return true;
        }
        flips_x = flips_y = true;
    }
    if (flips_x)
        flip(&missile->at.x, &missile->velocity.x, x.place);
    if (flips_y)
        flip(&missile->at.y, &missile->velocity.y, y.place);
    return flips_x || flips_y;
}

// Returns whether it met something before the end of the tick.
static bool sweep(QdMissile *missile, const QdWoodsTerrain *terrain, Axis x, Axis y, Contact *contact)
{
    const QdLongPoint at = missile->at;
    const QdLongPoint velocity = missile->velocity;
    const bool grazes = (velocity.x == 0 && x.before != x.after) || (velocity.y == 0 && y.before != y.after);
    for (;;) {
        qd_work_add(1, 40);
        const QdPoint cell = {x.after / QD_SIXTEENTHS, y.after / QD_SIXTEENTHS};
        const int64_t box =
            grazes || qd_woods_terrain_cell(terrain, cell)->kind == QD_WOODS_MIXED ? SIXTEENTH : CELL;
        const QdFraction across = time_to_leave(at.x, velocity.x, x.after, box);
        const QdFraction down = time_to_leave(at.y, velocity.y, y.after, box);
        const QdFraction leaving = is_before(across, down) ? across : down;
        if (meet_mirror(missile, qd_woods_kind_at(terrain, (QdPoint){x.after, y.after}), cell, leaving))
            return true;
        if (is_before(WHOLE_TICK, leaving))
            return false;
        missile->clock = leaving;
        x = locate(at.x, velocity.x, leaving);
        y = locate(at.y, velocity.y, leaving);
        if (meet_faces(missile, terrain, x, y, contact))
            return true;
    }
}

static int64_t strictly_inside(Axis axis)
{
    return CLAMP(axis.place, axis.after * SIXTEENTH + 1, (axis.after + 1) * SIXTEENTH - 1);
}

QdLeg qd_missile_fly(QdMissile *missile, const QdWoodsTerrain *terrain)
{
    Axis x = locate(missile->at.x, missile->velocity.x, missile->clock);
    Axis y = locate(missile->at.y, missile->velocity.y, missile->clock);
    Contact contact = {{.from = qd_missile_place((QdLongPoint){x.place, y.place}), .end = QD_LEG_RESTED}};
    QdLeg *leg = &contact.leg;
    if (!sweep(missile, terrain, x, y, &contact)) {
        missile->at = (QdLongPoint){missile->at.x + missile->velocity.x, missile->at.y + missile->velocity.y};
        missile->clock = (QdFraction){0, 1};
        leg->to = qd_missile_place(missile->at);
        return *leg;
    }
    x = locate(missile->at.x, missile->velocity.x, missile->clock);
    y = locate(missile->at.y, missile->velocity.y, missile->clock);
    leg->to = qd_missile_place((QdLongPoint){x.place, y.place});
    if ((contact.kinds >> QD_WOODS_MOSS & 1) != 0) {
        leg->end = QD_LEG_SWALLOWED;
    } else if (missile->bounces == missile->max_bounces) {
        leg->end = QD_LEG_SPENT;
    } else {
        missile->bounces++;
        leg->end = (contact.kinds >> QD_WOODS_MUSHROOM & 1) != 0 && !missile->has_split ? QD_LEG_SPLIT
                                                                                        : QD_LEG_BOUNCED;
    }
    if (leg->end == QD_LEG_SPLIT) {
        // Off the face, from where any direction is safe.
        missile->at = (QdLongPoint){strictly_inside(x), strictly_inside(y)};
        missile->clock = (QdFraction){0, 1};
    }
    return *leg;
}

QdMissile qd_missile_split(QdMissile *missile)
{
    missile->has_split = true;
    QdMissile twin = *missile;
    missile->velocity = qd_rotate(missile->velocity, -SPLIT_DEGREES);
    twin.velocity = qd_rotate(twin.velocity, SPLIT_DEGREES);
    return twin;
}

typedef struct {
    const QdWoodsTerrain *terrain;
    int32_t reach;
    QdRay *rays;
    size_t count, max;
} Trace;

// A whole multiple of the velocity follows exactly the same line in fewer ticks.
static QdMissile hurried(QdMissile missile)
{
    const int64_t factor = MAX(4 * CELL / qd_length(missile.velocity.x, missile.velocity.y), 1);
    missile.velocity = (QdLongPoint){missile.velocity.x * factor, missile.velocity.y * factor};
    return missile;
}

static void follow(Trace *trace, QdMissile real, int32_t distance)
{
    QdMissile missile = hurried(real);
    QdRay ray = {qd_missile_place(missile.at), .distance = distance, .bounces = missile.bounces};
    while (trace->count < trace->max) {
        const QdLeg leg = qd_missile_fly(&missile, trace->terrain);
        const QdPoint span = qd_point_sub(leg.to, ray.from);
        const int64_t length = qd_length(span.x, span.y);
        const int64_t room = trace->reach - ray.distance;
        if (leg.end == QD_LEG_RESTED && length < room)
            continue;
        ray.length = (int32_t)MIN(length, room);
        ray.to = length <= room ? leg.to
                                : (QdPoint){ray.from.x + (int32_t)(span.x * room / length),
                                            ray.from.y + (int32_t)(span.y * room / length)};
        trace->rays[trace->count++] = ray;
        ray = (QdRay){leg.to, .distance = ray.distance + ray.length, .bounces = missile.bounces};
        if (length < room && leg.end == QD_LEG_SPLIT) {
            const int64_t factor = MAX(ABS(missile.velocity.x), ABS(missile.velocity.y)) /
                                   MAX(ABS(real.velocity.x), ABS(real.velocity.y));
            missile.velocity = (QdLongPoint){missile.velocity.x / factor, missile.velocity.y / factor};
            follow(trace, qd_missile_split(&missile), ray.distance);
            follow(trace, missile, ray.distance);
        }
        if (length >= room || leg.end != QD_LEG_BOUNCED)
            return;
    }
}

size_t qd_missile_trace(QdMissile missile, const QdWoodsTerrain *terrain, int32_t reach, QdRay *rays,
                        size_t max)
{
    Trace trace = {terrain, reach, rays, 0, max};
    follow(&trace, missile, 0);
    return trace.count;
}
