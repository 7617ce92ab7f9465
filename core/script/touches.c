#include "script/touches.h"

#include "base/trig.h"
#include "base/work.h"
#include "script/cells.h"
#include "script/fault.h"
#include "script/interpreter.h"

// Blocks are looked up by cell. Objects are matched by a sweep along x: the visitors are sorted, and each
// object looks only at those that begin near enough.

enum {
    /// The instructions that each visitor adds to a tick's allowance.
    WORK_A_VISITOR = 100,
    /// This many looks at a visitor cost as much as an instruction.
    LOOKS_AN_INSTRUCTION = 4,
    /// Of blocks, at once.
    MAX_TREADS = 100000,
};

static bool reaches(const QdVisitor *visitor, QdRect box)
{
    if (!visitor->is_round || !qd_rect_overlaps(visitor->box, box))
        return qd_rect_overlaps(visitor->box, box);
    const QdPoint anchor = qd_box_anchor(box);
    const int32_t radius = visitor->box.width / 2;
    return qd_length(anchor.x - visitor->box.x - radius, anchor.y - visitor->box.y - radius) <= radius;
}

static void find_blocks(const QdRuntime *runtime, const QdVisitor *visitor, uint32_t triggers, GArray *found)
{
    QdVisitor standing = *visitor;
    standing.box.height += visitor->is_standing;
    const QdRect cells =
        qd_rect_intersect(qd_rect_coarsen(standing.box, QD_SCRIPT_CELL), runtime->setting->bounds);
    qd_work_add((int64_t)qd_rect_area(cells), 5);
    QD_FOR_CELLS(cell, cells) {
        const uint32_t value = qd_grid_get(runtime->cells, cell);
        const QdDefinition *block = qd_tile_type(runtime, value)->definition;
        if (block == NULL || (block->feels & triggers) == 0 ||
            qd_cell_thing(runtime, cell) == visitor->source)
            continue;
        const QdRect box =
            qd_rect_shift(visitor->is_round ? qd_rect_scale(qd_rect_of_cell((QdPoint){0, 0}), QD_SCRIPT_CELL)
                                            : block->touch,
                          (QdPoint){cell.x * QD_SCRIPT_CELL, cell.y * QD_SCRIPT_CELL});
        // The first shape of every vocabulary stops nothing.
        if (reaches((value >> QD_CELL_SHAPE_SHIFT & 7) > 1 ? &standing : visitor, box))
            g_array_append_val(found, ((QdTread){qd_cell_thing(runtime, cell), visitor->handle}));
    }
}

static int compare_visitors(const void *a, const void *b)
{
    const int32_t ours = ((const QdVisitor *)a)->box.x;
    const int32_t theirs = ((const QdVisitor *)b)->box.x;
    return (ours > theirs) - (ours < theirs);
}

static guint first_from(const GArray *visitors, int64_t x)
{
    guint low = 0;
    for (guint high = visitors->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (g_array_index(visitors, QdVisitor, middle).box.x < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

QdRect qd_actor_touch_box(const QdRuntime *runtime, const QdActor *actor)
{
    const QdRect area = actor->placed >= 0
                            ? g_array_index(runtime->setting->placed, QdPlaced, actor->placed).area
                            : (QdRect){0};
    return qd_rect_is_empty(area) ? actor->body
                                  : qd_rect_shift(area, qd_point_sub(qd_actor_feet(actor), actor->home));
}

static void find_objects(QdRuntime *runtime, GArray *visitors, uint32_t triggers, GArray *found)
{
    int32_t widest = 0;
    g_array_sort(visitors, compare_visitors);
    for (guint i = 0; i < visitors->len; i++)
        widest = MAX(widest, g_array_index(visitors, QdVisitor, i).box.width);
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life != QD_ALIVE || actor->definition->is_block ||
            (actor->definition->feels & triggers) == 0)
            continue;
        const QdRect box = qd_actor_touch_box(runtime, actor);
        const guint first = first_from(visitors, (int64_t)box.x - widest);
        const guint end = first_from(visitors, (int64_t)box.x + box.width);
        const guint earlier = found->len;
        for (guint i = first; i < end; i++) {
            QdVisitor visitor = g_array_index(visitors, QdVisitor, i);
            visitor.box.height += visitor.is_standing && actor->state->shape > 1;
            if (visitor.handle != actor->handle && visitor.source != qd_actor_thing(runtime, actor) &&
                reaches(&visitor, box))
                g_array_append_val(found, ((QdTread){qd_actor_thing(runtime, actor), visitor.handle}));
        }
        runtime->work -= (end - first) / LOOKS_AN_INSTRUCTION + (found->len - earlier) * LOOKS_AN_INSTRUCTION;
        if (runtime->work < 0) {
            qd_runtime_fault(runtime,
                             (QdFault){QD_TOO_MUCH_WORK, actor->definition, actor->definition->line});
            return;
        }
    }
}

static int compare_treads(const void *a, const void *b)
{
    const QdTread *ours = a;
    const QdTread *theirs = b;
    if (ours->thing != theirs->thing)
        return ours->thing < theirs->thing ? -1 : 1;
    return (ours->walker > theirs->walker) - (ours->walker < theirs->walker);
}

// In order, and each pair once.
static GArray *find_all(QdRuntime *runtime, GArray *visitors, uint32_t triggers)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(QdTread));
    runtime->work += (int64_t)visitors->len * WORK_A_VISITOR;
    runtime->allowance += (int64_t)visitors->len * WORK_A_VISITOR;
    for (guint i = 0; i < visitors->len && (runtime->setting->blocks_feel & triggers) != 0; i++) {
        find_blocks(runtime, &g_array_index(visitors, QdVisitor, i), triggers, found);
        if (found->len <= MAX_TREADS)
            continue;
        const QdPoint cell = qd_thing_cell(runtime, g_array_index(found, QdTread, found->len - 1).thing);
        const QdDefinition *block = qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition;
        qd_runtime_fault(runtime, (QdFault){QD_TOO_MUCH_WORK, block, block->line});
        break;
    }
    if (visitors->len > 0 && (runtime->setting->objects_feel & triggers) != 0)
        find_objects(runtime, visitors, triggers, found);
    g_array_sort(found, compare_treads);
    qd_work_add(found->len, 60);
    QdTread *treads = (QdTread *)found->data;
    guint kept = 0;
    for (guint i = 0; i < found->len; i++) {
        if (kept == 0 || compare_treads(&treads[kept - 1], &treads[i]) != 0)
            treads[kept++] = treads[i];
    }
    return g_array_set_size(found, kept);
}

static void trigger_thing(QdRuntime *runtime, QdTread tread, int32_t trigger)
{
    if (tread.thing >= QD_FIRST_CELL_THING) {
        qd_cell_trigger(runtime, qd_thing_cell(runtime, tread.thing), trigger, NULL, tread.walker);
        return;
    }
    QdActor *actor = qd_living_actor(runtime, (QdHandle)(tread.thing - QD_FIRST_ACTOR_THING));
    if (actor != NULL)
        qd_actor_trigger(&(QdActorContext){runtime, actor, tread.walker}, trigger, NULL);
}

void qd_runtime_visit(QdRuntime *runtime, GArray *visitors, int32_t trigger)
{
    g_autoptr(GArray) found = find_all(runtime, visitors, 1U << trigger);
    for (guint i = 0; i < found->len; i++)
        trigger_thing(runtime, g_array_index(found, QdTread, i), trigger);
}

// Either list may be NULL.
static void trigger_difference(QdRuntime *runtime, const GArray *ours, const GArray *theirs, int32_t trigger)
{
    const guint count = theirs != NULL ? theirs->len : 0;
    for (guint i = 0, at = 0; ours != NULL && i < ours->len; i++) {
        const QdTread *tread = &g_array_index(ours, QdTread, i);
        while (at < count && compare_treads(&g_array_index(theirs, QdTread, at), tread) < 0)
            at++;
        if (at == count || compare_treads(&g_array_index(theirs, QdTread, at), tread) != 0)
            trigger_thing(runtime, *tread, trigger);
    }
}

void qd_runtime_tread(QdRuntime *runtime, GArray *walkers)
{
    g_autoptr(GArray) before = runtime->treads;
    runtime->treads = find_all(runtime, walkers, QD_STEP_TRIGGERS);
    trigger_difference(runtime, before, runtime->treads, QD_ON_LEAVE);
    trigger_difference(runtime, runtime->treads, before, QD_ON_STEP);
}

static int compare_things(const void *a, const void *b)
{
    return compare_treads(&(QdTread){((const QdTread *)a)->thing}, &(QdTread){((const QdTread *)b)->thing});
}

bool qd_thing_is_occupied(const QdRuntime *runtime, int64_t thing)
{
    return runtime->treads != NULL &&
           g_array_binary_search(runtime->treads, &(QdTread){thing}, compare_things, NULL);
}
