#include "games/clockwork/contacts.h"

#include "base/work.h"
#include "games/clockwork/index.h"
#include "script/cells.h"
#include "script/goals.h"
#include "script/interpreter.h"
#include "script/touches.h"

static QdContact contact_between(const QdActor *active, QdRect seeker, QdRect sought, uint64_t flags)
{
    const QdPoint distance = {sought.x + sought.width / 2 - seeker.x - seeker.width / 2,
                              sought.y + sought.height / 2 - seeker.y - seeker.height / 2};
    return (QdContact){
        active,
        flags,
        distance,
        {distance.x >= 0 ? seeker.x + seeker.width - sought.x : seeker.x - sought.x - sought.width,
         distance.y >= 0 ? seeker.y + seeker.height - sought.y : seeker.y - sought.y - sought.height}};
}

static void note_touch(QdClockworkState *state, QdRect a, QdRect b)
{
    state->touches[state->n_touches++ % QD_KEPT_TOUCHES] =
        (QdTouch){qd_rect_intersect(a, b), state->runtime.tick};
}

static bool is_spent(const QdActor *actor, guint area)
{
    return (actor->spent_areas >> area & 1) != 0;
}

static void spend(QdActor *actor, const QdScriptState *state, guint area)
{
    if (actor->state == state && g_array_index(state->areas, QdArea, area).is_once)
        actor->spent_areas |= (uint16_t)(1U << area);
}

// One active area against each passive one of another actor. A change of state on either side ends it.
static void meet(QdClockworkState *state, QdActor *actor, guint index, QdActor *other)
{
    const QdScriptState *ours = actor->state;
    const QdScriptState *theirs = other->state;
    qd_work_add(theirs->areas->len, 8);
    const QdArea *seeker = &g_array_index(ours->areas, QdArea, index);
    for (guint i = 0; i < theirs->areas->len && actor->state == ours && other->state == theirs; i++) {
        const QdArea *sought = &g_array_index(theirs->areas, QdArea, i);
        if (sought->is_active || (sought->flags & seeker->flags) == 0 || is_spent(other, i) ||
            is_spent(actor, index) || other->life != QD_ALIVE || actor->life != QD_ALIVE ||
            !qd_rect_overlaps(qd_area_place(actor, seeker), qd_area_place(other, sought)))
            continue;
        qd_work_add(1, 25);
        const QdContact contact = contact_between(
            actor, qd_area_place(actor, seeker), qd_area_place(other, sought), sought->flags & seeker->flags);
        note_touch(state, qd_area_place(actor, seeker), qd_area_place(other, sought));
        const bool was_hit = qd_actor_trigger(
            &(QdActorContext){&state->runtime, other, actor->handle, &contact}, QD_ON_HIT, sought->name);
        if (qd_actor_trigger(&(QdActorContext){&state->runtime, actor, other->handle, &contact}, QD_ON_FOUND,
                             seeker->name) ||
            was_hit) {
            spend(other, theirs, i);
            spend(actor, ours, index);
        }
    }
}

// An exit cannot be found until the level's goals are met.
static uint64_t locked_flags(const QdClockworkState *state)
{
    return qd_goals_count(&state->runtime) == 0 || qd_goals_are_met(&state->runtime, QD_EVERY_SEAT)
               ? 0
               : state->room->goal_flag;
}

void qd_clockwork_find_contacts(QdClockworkState *state, QdActor *actor)
{
    const QdScriptState *current = actor->state;
    for (guint i = 0; i < current->areas->len && actor->life == QD_ALIVE; i++) {
        const QdArea *area = &g_array_index(current->areas, QdArea, i);
        QdActor *near[QD_MAX_NEIGHBOURS];
        const uint64_t flags = area->is_active ? area->flags & ~locked_flags(state) : 0;
        const size_t count =
            flags != 0 ? qd_actors_near(state, actor, qd_area_place(actor, area), flags, near) : 0;
        for (size_t n = 0; n < count && actor->state == current; n++)
            meet(state, actor, i, near[n]);
    }
}

// The cell gets an actor for the moment, which lasts only if the block goes into one of its states, or is a
// lasting one with something to remember.
static bool touch_block(QdClockworkState *state, QdActor *actor, QdPoint cell, QdRect touch)
{
    QdActor *block = qd_cell_wake(&state->runtime, cell);
    if (block == NULL)
        return false;
    const QdDefinition *definition = block->definition;
    note_touch(state, qd_rect_grow(actor->body, 1), touch);
    const QdContact contact = contact_between(actor, actor->body, touch, 0);
    const bool was_hit =
        qd_actor_trigger(&(QdActorContext){&state->runtime, block, actor->handle, &contact}, QD_ON_HIT, NULL);
    const bool rests = block->state == qd_definition_rest(definition) || block->life != QD_ALIVE;
    if (rests && was_hit && block->becoming == 0 && !qd_has_trait(definition, QD_TRAIT_STAYS))
        qd_block_remove(&state->runtime, block);
    if (definition->is_lasting)
        qd_block_settle(&state->runtime, block);
    else if (rests)
        qd_actor_vacate(&state->runtime, block);
    return was_hit;
}

static bool is_at_rest(const QdClockworkState *state, QdPoint cell, uint32_t value)
{
    const QdActor *resident = (value & QD_CELL_BUSY) != 0 ? qd_cell_resident(&state->runtime, cell) : NULL;
    return (value & QD_CELL_BUSY) == 0 ||
           (resident != NULL && resident->state == qd_definition_rest(resident->definition));
}

bool qd_clockwork_touch_cell(QdClockworkState *state, QdActor *actor, QdPoint cell)
{
    return !is_at_rest(state, cell, qd_grid_get(state->runtime.cells, cell)) ||
           touch_block(state, actor, cell, qd_rect_scale(qd_rect_of_cell(cell), QD_CLOCKWORK_CELL));
}

// Standing on a block, or against it, is touching it.
void qd_clockwork_touch_blocks(QdClockworkState *state, QdActor *actor)
{
    const QdRect skin = qd_rect_grow(actor->body, 1);
    const QdRect cells =
        qd_rect_intersect(qd_rect_coarsen(skin, QD_CLOCKWORK_CELL), state->runtime.setting->bounds);
    qd_work_add((int64_t)qd_rect_area(cells), 5);
    QD_FOR_CELLS(cell, cells) {
        const uint32_t value = qd_grid_get(state->runtime.cells, cell);
        const QdTileType *tile = qd_tile_type(&state->runtime, value);
        if (!qd_tile_feels(tile) || !is_at_rest(state, cell, value) || actor->life != QD_ALIVE ||
            ((actor->definition->casts & QD_CAST_HERO) == 0 &&
             !qd_has_trait(tile->definition, QD_TRAIT_FEELS_MONSTERS)))
            continue;
        const QdRect touch = qd_rect_shift(qd_tile_touch(tile),
                                           (QdPoint){cell.x * QD_CLOCKWORK_CELL, cell.y * QD_CLOCKWORK_CELL});
        if (qd_rect_overlaps(tile->shape != QD_SHAPE_NONE ? skin : actor->body, touch))
            touch_block(state, actor, cell, touch);
    }
}

// Whatever has a cast walks, unless it is a platform.
void qd_clockwork_tread(QdClockworkState *state)
{
    if (!qd_runtime_feels(&state->runtime, QD_STEP_TRIGGERS))
        return;
    g_autoptr(GArray) walkers = g_array_new(FALSE, FALSE, sizeof(QdVisitor));
    QD_FOR_ACTORS(actor, &state->runtime) {
        const QdVisitor walker = {actor->handle, actor->body, .is_standing = actor->is_grounded};
        if (actor->life == QD_ALIVE && !actor->is_asleep && actor->definition->casts != 0 &&
            actor->state->shape != QD_SHAPE_TOP)
            g_array_append_val(walkers, walker);
    }
    qd_runtime_tread(&state->runtime, walkers);
}
