#include "games/clockwork/body.h"

#include "base/work.h"
#include "games/clockwork/index.h"

enum {
    CELL = QD_CLOCKWORK_CELL,
    /// Stacks and rows of pushing bodies are followed this far.
    LONGEST_PUSH = 8,
    /// A body that nothing stops still stays this near to the level.
    OUTSKIRTS = 16,
};

typedef struct {
    QdShape shape;
    QdPoint slope;
} Tile;

static bool is_ladder(const QdClockworkState *state, QdPoint cell)
{
    return qd_has_trait(qd_tile_type(&state->runtime, qd_grid_get(state->runtime.cells, cell))->definition,
                        QD_TRAIT_LADDER);
}

// To a hero, the cells along a joined edge go on for one more.
static QdRect walkable_bounds(const QdClockworkState *state, const QdActor *actor)
{
    const QdRect bounds = state->runtime.setting->bounds;
    const uint32_t sides = actor->seat != 0 ? state->room->joined_sides : 0;
    const int32_t left = (sides >> QD_WEST & 1) != 0;
    const int32_t top = (sides >> QD_NORTH & 1) != 0;
    return (QdRect){-left, -top, bounds.width + left + (int32_t)(sides >> QD_EAST & 1), bounds.height + top};
}

// Outside the grid is wall, except below it.
static inline Tile tile_at(const QdClockworkState *state, const QdActor *actor, QdPoint cell)
{
    const QdRect bounds = state->runtime.setting->bounds;
    if (!qd_rect_contains(bounds, cell)) {
        const QdRect open = walkable_bounds(state, actor);
        if (!qd_rect_contains(open, cell))
            return (Tile){cell.y >= bounds.height && cell.x >= open.x && cell.x < open.x + open.width
                              ? QD_SHAPE_NONE
                              : QD_SHAPE_SOLID};
        cell = qd_rect_clamp(bounds, cell);
    }
    const uint32_t value = qd_grid_get(state->runtime.cells, cell);
    if (qd_cell_shape(value) == QD_SHAPE_NONE)
        return (Tile){QD_SHAPE_NONE};
    const QdDefinition *block = qd_tile_type(&state->runtime, value)->definition;
    // Only the top of a ladder is stood on.
    if (qd_has_trait(block, QD_TRAIT_LADDER) &&
        (cell.y == 0 || is_ladder(state, (QdPoint){cell.x, cell.y - 1})))
        return (Tile){QD_SHAPE_NONE};
    const bool passes =
        qd_has_trait(block, (actor->definition->casts & QD_CAST_HERO) != 0 ? QD_TRAIT_PASSES_HERO
                                                                           : QD_TRAIT_PASSES_MONSTERS);
    return (Tile){passes ? QD_SHAPE_NONE : qd_cell_shape(value), block->slope};
}

// The part of a tile that a box could meet on the level that it is at, or by going straight up or down.
static QdRect solid_part(Tile tile, QdPoint cell, QdRect box, QdAxis axis)
{
    QdRect part = {cell.x * CELL, cell.y * CELL, CELL, CELL};
    if (tile.shape != QD_SHAPE_SLOPE)
        return part;
    const bool rises = tile.slope.y > tile.slope.x;
    const int32_t low = MIN(tile.slope.x, tile.slope.y);
    const int32_t run = CELL / ABS(tile.slope.y - tile.slope.x);
    if (axis == QD_ALONG_Y) {
        const int32_t reach = MIN(rises ? box.x + box.width - part.x : part.x + CELL - box.x, CELL);
        part.height = low + (reach + run - 1) / run;
    } else {
        const int32_t clear = CLAMP((part.y + CELL - box.y - box.height - low) * run, 0, CELL);
        part.x += rises ? clear : 0;
        part.width -= clear;
    }
    part.y += CELL - part.height;
    return part;
}

bool qd_body_fits(const QdClockworkState *state, const QdActor *actor, QdRect box)
{
    const QdRect cells = qd_rect_coarsen(box, CELL);
    qd_work_add(2 + (int64_t)qd_rect_area(cells), 6);
    QD_FOR_CELLS(cell, cells) {
        const Tile tile = tile_at(state, actor, cell);
        if (qd_shape_has_volume(tile.shape) && qd_rect_overlaps(box, solid_part(tile, cell, box, QD_ALONG_Y)))
            return false;
    }
    return true;
}

// The room between a box and something ahead of it; negative when that is not ahead, or not in its lane.
static inline int32_t gap_to(QdRect box, QdRect other, QdAxis axis, int32_t distance)
{
    if (axis == QD_ALONG_X) {
        if (other.y >= box.y + box.height || box.y >= other.y + other.height)
            return -1;
        return distance > 0 ? other.x - box.x - box.width : box.x - other.x - other.width;
    }
    if (other.x >= box.x + box.width || box.x >= other.x + other.width)
        return -1;
    return distance > 0 ? other.y - box.y - box.height : box.y - other.y - other.height;
}

static QdRect moved(QdRect box, QdAxis axis, int32_t distance)
{
    return qd_rect_shift(box, axis == QD_ALONG_X ? (QdPoint){distance, 0} : (QdPoint){0, distance});
}

static inline bool stops(QdShape shape, const QdActor *actor, QdAxis axis, int32_t distance,
                         QdStoppers stopper)
{
    if (shape == QD_SHAPE_TOP)
        return axis == QD_ALONG_Y && distance > 0 && (actor->stoppers & QD_BY_PLATFORMS) != 0 &&
               actor->dropping == 0;
    return shape != QD_SHAPE_NONE && (actor->stoppers & stopper) != 0;
}

static void sweep_tiles(const QdClockworkState *state, const QdActor *actor, QdRect box, QdAxis axis,
                        int32_t distance, QdSweep *sweep)
{
    const QdRect cells =
        qd_rect_coarsen(qd_rect_union(box, moved(box, axis, distance + (distance > 0 ? 1 : -1))), CELL);
    qd_work_add(2 + (int64_t)qd_rect_area(cells), 6);
    QD_FOR_CELLS(cell, cells) {
        const Tile tile = tile_at(state, actor, cell);
        if (!stops(tile.shape, actor, axis, distance, QD_BY_WALLS))
            continue;
        const QdRect part = solid_part(tile, cell, box, axis);
        const int32_t gap = qd_rect_is_empty(part) ? -1 : gap_to(box, part, axis, distance);
        if (gap >= 0 && gap <= sweep->distance)
            *sweep = (QdSweep){gap, true,
                               tile.shape == QD_SHAPE_SLOPE || (gap == sweep->distance && sweep->by_slope)};
    }
}

static QdShape shape_for(const QdClockworkState *state, const QdActor *other, const QdActor *actor)
{
    return actor->seat != 0 ? qd_actor_shape(state, other) : (QdShape)other->state->shape;
}

static bool rides(const QdActor *rider, const QdActor *carrier)
{
    return rider->ground == carrier->handle && rider->body.y + rider->body.height == carrier->body.y;
}

// Of two things at the same distance, an object wins over a tile and the nearer object over the further, so
// that who carries a rider does not depend on their order.
static bool is_nearer(const QdActor *actor, const QdActor *other, const QdActor *rival)
{
    const int32_t x = qd_actor_feet(actor).x;
    const int32_t difference =
        rival != NULL ? ABS(qd_actor_feet(other).x - x) - ABS(qd_actor_feet(rival).x - x) : -1;
    return difference < 0 || (difference == 0 && other->body.x < rival->body.x);
}

QdSweep qd_body_sweep(const QdClockworkState *state, const QdActor *actor, QdRect box, QdAxis axis,
                      int32_t distance)
{
    QdSweep sweep = {ABS(distance)};
    if (distance == 0)
        return sweep;
    sweep_tiles(state, actor, box, axis, distance, &sweep);
    QdActor *near[QD_MAX_NEIGHBOURS];
    const size_t count =
        qd_actors_near(state, actor, qd_rect_union(box, moved(box, axis, distance)), QD_INDEX_SHAPED, near);
    for (size_t i = 0; i < count; i++) {
        const int32_t gap = gap_to(box, near[i]->body, axis, distance);
        if (gap < 0 || gap > sweep.distance ||
            !stops(shape_for(state, near[i], actor), actor, axis, distance, QD_BY_SOLIDS) ||
            rides(near[i], actor) || near[i]->parent == actor->handle || near[i]->handle == actor->parent)
            continue;
        if (gap < sweep.distance || is_nearer(actor, near[i], sweep.by))
            sweep = (QdSweep){gap, true, false, near[i]};
    }
    sweep.distance *= distance > 0 ? 1 : -1;
    return sweep;
}

static int32_t push(QdClockworkState *state, QdActor *actor, QdAxis axis, int32_t distance)
{
    if (state->runtime.depth >= LONGEST_PUSH || --state->runtime.work < 0)
        return 0;
    state->runtime.depth++;
    const int32_t went = axis == QD_ALONG_X ? qd_body_walk(state, actor, distance)
                                            : qd_body_shift(state, actor, axis, distance).distance;
    state->runtime.depth--;
    return went;
}

static bool is_pushed_by(const QdActor *other, const QdActor *actor, QdAxis axis, int32_t distance)
{
    if (other->state->controllers->len == 0 || other->parent == actor->handle ||
        other->handle == actor->parent || (actor->state->shape == QD_SHAPE_NONE && other->seat == 0))
        return false;
    if (actor->state->shape == QD_SHAPE_SOLID)
        return (other->stoppers & QD_BY_SOLIDS) != 0;
    return axis == QD_ALONG_Y && distance < 0 && other->velocity.y >= distance &&
           stops(QD_SHAPE_TOP, other, axis, 1, 0);
}

static void shift_with_company(QdClockworkState *state, QdActor *actor, QdAxis axis, QdSweep *sweep)
{
    const int32_t sign = sweep->distance > 0 ? 1 : -1;
    QdActor *near[QD_MAX_NEIGHBOURS];
    const size_t count = qd_actors_near(
        state, actor, qd_rect_grow(qd_rect_union(actor->body, moved(actor->body, axis, sweep->distance)), 1),
        QD_INDEX_BODY, near);
    size_t riders = 0;
    for (size_t i = 0; i < count; i++) {
        QdActor *other = near[i];
        const int32_t gap = gap_to(actor->body, other->body, axis, sign);
        const int32_t needed = ABS(sweep->distance) - gap;
        if (gap >= 0 && needed > 0 && is_pushed_by(other, actor, axis, sweep->distance)) {
            const int32_t short_by = needed - push(state, other, axis, needed * sign) * sign;
            sweep->distance -= short_by * sign;
            sweep->is_blocked |= short_by > 0;
            // A partner under a low ceiling only stops the jump.
            if (short_by > 0 && actor->state->shape != QD_SHAPE_NONE)
                qd_actor_queue_event(other, QD_ENGINE_EVENT_SQUISH);
        } else if (rides(other, actor) && (axis == QD_ALONG_X || sign > 0)) {
            near[riders++] = other;
        }
    }
    actor->body = moved(actor->body, axis, sweep->distance);
    // Riders that are solid would hold each other up, so the foremost goes first.
    while (riders > 0) {
        size_t first = 0;
        for (size_t i = 1; i < riders; i++)
            first = (near[i]->body.x - near[first]->body.x) * sign > 0 ? i : first;
        push(state, near[first], axis, sweep->distance);
        near[first] = near[--riders];
    }
}

QdSweep qd_body_shift(QdClockworkState *state, QdActor *actor, QdAxis axis, int32_t distance)
{
    const QdRect world = qd_rect_scale(qd_rect_grow(state->runtime.setting->bounds, OUTSKIRTS), CELL);
    const QdRect wanted = moved(actor->body, axis, distance);
    const QdPoint allowed = qd_rect_clamp(world, (QdPoint){wanted.x, wanted.y});
    QdSweep sweep = qd_body_sweep(state, actor, actor->body, axis,
                                  axis == QD_ALONG_X ? allowed.x - actor->body.x : allowed.y - actor->body.y);
    if (sweep.distance != 0 && qd_actor_shape(state, actor) != QD_SHAPE_NONE)
        shift_with_company(state, actor, axis, &sweep);
    else
        actor->body = moved(actor->body, axis, sweep.distance);
    return sweep;
}

int32_t qd_body_walk(QdClockworkState *state, QdActor *actor, int32_t distance)
{
    const QdSweep level = qd_body_shift(state, actor, QD_ALONG_X, distance);
    const int32_t rest = distance - level.distance;
    if (rest == 0 || !level.by_slope)
        return level.distance;
    const int32_t climbed = qd_body_shift(state, actor, QD_ALONG_Y, -ABS(rest)).distance;
    const int32_t further = qd_body_shift(state, actor, QD_ALONG_X, rest).distance;
    qd_body_shift(state, actor, QD_ALONG_Y, -climbed);
    return level.distance + further;
}
