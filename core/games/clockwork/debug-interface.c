#include "games/clockwork/debug-interface.h"

#include "base/i18n.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/rooms.h"
#include "games/clockwork/solver/analyse.h"
#include "games/clockwork/state.h"
#include "games/clockwork/test-room.h"
#include "level/query.h"
#include "script/compiler.h"
#include "sim/script-things.h"
#include "sim/wire-marks.h"

enum {
    /// A contact stays in the picture this long.
    CONTACT_TICKS = 24
};

static QdRect fine(QdRect area)
{
    return qd_fine_rect(area, QD_CLOCKWORK_CELL);
}

static const QdClockworkState *state_of(const QdSession *session)
{
    return (const QdClockworkState *)qd_session_state(session);
}

static bool is_shown(const QdActor *actor, QdRect cells)
{
    return actor->life == QD_ALIVE &&
           qd_rect_overlaps(qd_rect_coarsen(actor->body, QD_CLOCKWORK_CELL), cells);
}

static void mark_bodies(const QdSession *session, QdRect cells, QdMarks *marks)
{
    QD_FOR_ACTORS(actor, &state_of(session)->runtime) {
        if (is_shown(actor, cells) && !actor->definition->is_block)
            qd_mark_area(marks, QD_MARK_BOX, QD_HUE_PLAIN, fine(actor->body));
    }
}

static void mark_areas(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdClockworkState *state = state_of(session);
    QD_FOR_CELLS(cell, cells) {
        const uint32_t value = qd_grid_get(state->runtime.cells, cell);
        const QdTileType *tile = qd_tile_type(&state->runtime, value);
        if (qd_tile_feels(tile) && (value & QD_CELL_BUSY) == 0)
            qd_mark_area(
                marks, QD_MARK_BOX, QD_HUE_COOL,
                qd_rect_shift(fine(qd_tile_touch(tile)), (QdPoint){cell.x * QD_FINE, cell.y * QD_FINE}))
                ->strength = 70;
    }
    QD_FOR_ACTORS(actor, &state->runtime) {
        for (guint i = 0; is_shown(actor, cells) && i < actor->state->areas->len; i++) {
            const QdArea *area = &g_array_index(actor->state->areas, QdArea, i);
            qd_mark_area(marks, area->is_active ? QD_MARK_DASHED_BOX : QD_MARK_BOX,
                         area->is_active ? QD_HUE_BAD : QD_HUE_COOL, fine(qd_area_place(actor, area)));
        }
    }
}

static void mark_contacts(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdClockworkState *state = state_of(session);
    QD_FOR_ACTORS(actor, &state->runtime) {
        const QdRect body = fine(actor->body);
        const QdActor *parent = qd_living_actor(&state->runtime, actor->parent);
        if (is_shown(actor, cells) && actor->is_grounded)
            qd_mark(marks, QD_MARK_LINE, QD_HUE_GOOD, (QdPoint){body.x, body.y + body.height},
                    (QdPoint){body.x + body.width, body.y + body.height});
        if (is_shown(actor, cells) && parent != NULL)
            qd_mark(marks, QD_MARK_DASHED_LINE, QD_HUE_GOOD,
                    qd_fine_point(qd_actor_feet(actor), QD_CLOCKWORK_CELL),
                    qd_fine_point(qd_actor_feet(parent), QD_CLOCKWORK_CELL));
    }
    for (const QdTouch *touch = state->touches; touch < state->touches + QD_KEPT_TOUCHES; touch++) {
        const QdRect area = fine(touch->area);
        const int32_t strength =
            QD_FULL_STRENGTH - (state->runtime.tick - touch->tick) * QD_FULL_STRENGTH / CONTACT_TICKS;
        if (touch->tick > 0 && state->runtime.tick - touch->tick < CONTACT_TICKS)
            qd_mark_spot(marks, QD_MARK_CROSS, QD_HUE_WARM,
                         (QdPoint){area.x + area.width / 2, area.y + area.height / 2}, QD_FINE / 7)
                ->strength = strength;
    }
}

static void list_things(const QdState *opaque, GArray *things)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    const QdActor *hero = qd_lead_hero(state);
    qd_script_things_list(&state->runtime, hero != NULL ? qd_actor_cell(hero) : (QdPoint){0, 0}, things);
}

static void add_relative(const QdClockworkState *state, GPtrArray *facts, const char *name, QdHandle handle)
{
    const QdActor *other = qd_living_actor(&state->runtime, handle);
    g_autofree char *text = other != NULL ? qd_actor_name(other) : NULL;
    if (text != NULL)
        qd_facts_add(facts, name, "%s", text);
}

// The names and the units are those that a script uses.
static void inspect(const QdState *opaque, int64_t id, GPtrArray *facts)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    const QdActor copy = qd_thing_actor(&state->runtime, id);
    const QdActor *actor = &copy;
    if (!qd_script_thing_inspect(&state->runtime, id, facts))
        return;
    qd_facts_add_pair(facts, "vx, vy", actor->velocity, QD_PIXELS(1));
    qd_facts_add(facts, "facing", "%d", actor->facing);
    qd_facts_add(facts, "grounded", "%s", actor->is_grounded ? "true" : "false");
    add_relative(state, facts, "ground", actor->ground);
    add_relative(state, facts, "parent", actor->parent);
    add_relative(state, facts, "child", actor->child);
    add_relative(state, facts, "owner", actor->owner);
    qd_script_thing_inspect_variables(&state->runtime, id, facts);
}

// Of several heroes, the last is the one that counts.
static size_t find_start(const QdLevel *level, int32_t seat)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    const size_t count = qd_level_count(level, QD_OBJECTS);
    for (size_t index = count; program != NULL && index-- > 0;) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, index);
        const QdDefinition *definition = qd_program_find(program, object->type->name, false);
        if (definition != NULL && (definition->casts & QD_CAST_HERO) != 0)
            return index;
    }
    return count;
}

static void add_start(QdLevel *level, QdPoint cell)
{
    g_autoptr(QdProgram) program = qd_level_program(level, NULL);
    qd_level_add_object(level, qd_program_hero(program)->type, cell);
}

static QdWhereabouts locate(const QdState *opaque, int32_t seat)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    const QdActor *hero = qd_actor(&state->runtime, state->heroes[MAX(seat, 1) - 1].handle);
    if (hero == NULL)
        return (QdWhereabouts){0};
    const QdPoint at =
        qd_point_sub(qd_fine_point(qd_actor_feet(hero), QD_CLOCKWORK_CELL), (QdPoint){0, QD_FINE / 2});
    // A hero of a level's own may have no use for hearts.
    const int32_t own = qd_hero_hearts(state, hero->seat);
    const int32_t hearts = state->has_had_hearts || own > 0 ? own / QD_PIXELS(1) : 1;
    return (QdWhereabouts){at, at, hero->life == QD_ALIVE ? hearts : 0, hero->facing < 0};
}

static size_t weigh(const QdState *opaque)
{
    const QdClockworkState *state = (const QdClockworkState *)opaque;
    return sizeof *state + qd_runtime_weigh(&state->runtime);
}

const QdDebugInterface qd_clockwork_debug_interface = {
    .overlays = {{NC_("overlay", "Bodies"), NC_("overlay", "The boxes that walls stop"), mark_bodies},
                 {NC_("overlay", "Areas"),
                  NC_("overlay", "Active areas are dashed and red, and passive ones blue"), mark_areas},
                 {NC_("overlay", "Contacts"),
                  NC_("overlay", "Where areas met, what stands on the ground, and what is attached"),
                  mark_contacts},
                 QD_STATES_OVERLAY,
                 QD_WIRES_OVERLAY},
    .list_things = list_things,
    .inspect = inspect,
    .find_start = find_start,
    .add_start = add_start,
    .locate = locate,
    .weigh = weigh,
    .analyse = qd_clockwork_analyse,
    .build_test_room = qd_clockwork_build_test_room,
    .keys_hint = N_("The arrows run, Space jumps, E grabs, and Q dashes."),
};
