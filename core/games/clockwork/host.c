#include "games/clockwork/host.h"

#include "base/work.h"
#include "games/clockwork/actions.h"
#include "games/clockwork/body.h"
#include "games/clockwork/camera.h"
#include "games/clockwork/fields.h"
#include "games/clockwork/heroes.h"
#include "script/update.h"

// Nothing is spawned inside a wall.
static bool has_room(const QdRuntime *runtime, const QdDefinition *definition, QdPoint feet)
{
    return qd_body_fits(qd_clockwork_of(runtime), &(QdActor){definition}, qd_body_at(definition, feet));
}

static void put(QdRuntime *runtime, QdHandle who, QdPoint feet)
{
    QdActor *actor = qd_actor(runtime, who);
    const QdRect world = qd_rect_scale(qd_rect_grow(runtime->setting->bounds, 4), QD_CLOCKWORK_CELL);
    const QdRect body = qd_body_at(actor->definition, qd_rect_clamp(world, feet));
    if (actor->definition->is_block)
        return;
    if ((actor->stoppers & QD_BY_WALLS) != 0 && !qd_body_fits(qd_clockwork_of(runtime), actor, body)) {
        qd_actor_queue_event(actor, QD_ENGINE_EVENT_SQUISH);
        return;
    }
    actor->body = body;
    actor->previous = (QdPoint){body.x, body.y};
    actor->ground = 0;
    // A view that scrolls never goes back by itself.
    if (actor->seat != 0 && qd_view_scrolls(qd_clockwork_of(runtime)) &&
        (qd_clockwork_of(runtime)->layout->n_heroes == 1 || qd_heroes_are_down(qd_clockwork_of(runtime))))
        qd_view_reset(qd_clockwork_of(runtime));
}

static void nudge(QdRuntime *runtime, QdActor *actor, QdPoint move)
{
    qd_body_walk(qd_clockwork_of(runtime), actor, move.x);
    qd_body_shift(qd_clockwork_of(runtime), actor, QD_ALONG_Y, move.y);
}

// After a jump, `other` is still what it jumped from.
static void deliver_events(QdRuntime *runtime, QdActor *actor)
{
    const QdHandle ground = actor->ground;
    actor->ground = actor->is_grounded ? ground : 0;
    qd_actor_deliver_events(runtime, actor, ground, 1U << QD_ENGINE_EVENT_PIT);
}

// Every actor is looked at, not the index: one may have been spawned or put here in this very tick. A lasting
// block waits only for what moves, so that a sign or a lever does not hold it open.
static bool is_anyone_inside(QdRuntime *runtime, QdPoint cell, bool is_lasting)
{
    const QdRect box = qd_rect_scale(qd_rect_of_cell(cell), QD_CLOCKWORK_CELL);
    qd_work_add((int64_t)runtime->n_actors, 3);
    runtime->work -= is_lasting ? (int64_t)runtime->n_actors / 16 : 0;
    QD_FOR_ACTORS(other, runtime) {
        if (is_lasting && runtime->work < 0)
            return true;
        if (other->life == QD_ALIVE && !other->definition->is_block && qd_rect_overlaps(other->body, box) &&
            (!is_lasting || other->definition->casts != 0 || other->state->controllers->len > 0))
            return true;
    }
    return false;
}

static bool change_cell(QdRuntime *runtime, QdPoint cell, uint32_t value, uint32_t acts_as)
{
    const uint32_t old = qd_grid_get(runtime->cells, cell);
    return !qd_shape_has_volume(qd_cell_shape(value)) || (value & ~QD_CELL_BUSY) == (old & ~QD_CELL_BUSY) ||
           !is_anyone_inside(runtime, cell, qd_tile_type(runtime, old)->definition->is_lasting);
}

const QdHost qd_clockwork_host = {
    .read_field = qd_clockwork_read_field,
    .write_field = qd_clockwork_write_field,
    .read_sense = qd_clockwork_read_sense,
    .read_shared = qd_clockwork_read_shared,
    .write_shared = qd_clockwork_write_shared,
    .perform = qd_clockwork_perform,
    .has_room = has_room,
    .put = put,
    .nudge = nudge,
    .deliver_events = deliver_events,
    .change_cell = change_cell,
};
