#include "games/clockwork/check.h"

#include "base/i18n.h"
#include "games/clockwork/body.h"
#include "games/clockwork/heroes.h"
#include "games/clockwork/rooms.h"
#include "games/clockwork/setup.h"
#include "level/rooms.h"
#include "level/wires.h"
#include "script/compiler.h"
#include "script/forms.h"
#include "sim/check.h"
#include "sim/pace.h"
#include "sim/script-check.h"

enum {
    /// A very long path is looked at in no more places than this for each of its legs.
    MAX_SAMPLES = 256,
    /// The built-in cast is as busy at once as it will ever be, but a level's own scripts may wait.
    REHEARSED_SECONDS = 1,
    REHEARSED_SECONDS_WITH_SCRIPTS = 60,
};

// Whether all that is solid there is a level's own, and may open.
static bool may_open(const QdRuntime *runtime, const uint16_t *forms, QdRect body)
{
    const QdRect cells = qd_rect_coarsen(body, QD_CLOCKWORK_CELL);
    if (forms == NULL || !qd_rect_encloses(runtime->setting->bounds, cells))
        return false;
    QD_FOR_CELLS(cell, cells) {
        const uint32_t value = qd_grid_get(runtime->cells, cell);
        if (qd_shape_has_volume(qd_cell_shape(value)) &&
            (qd_tile_type(runtime, value)->definition->is_built_in ||
             (forms[qd_rect_index(runtime->setting->bounds, cell)] &
              (1U << QD_SHAPE_NONE | 1U << QD_SHAPE_TOP)) == 0))
            return false;
    }
    return true;
}

static void check_path(const QdClockworkState *state, const uint16_t *forms, const QdActor *actor,
                       const QdObject *object, QdProblems *problems)
{
    const GArray *route = actor->route >= 0 ? state->runtime.setting->routes->pdata[actor->route] : NULL;
    for (guint leg = 1; route != NULL && leg < route->len; leg++) {
        const QdPoint from = g_array_index(route, QdPoint, leg - 1);
        const QdPoint way = qd_point_sub(g_array_index(route, QdPoint, leg), from);
        const int64_t samples =
            CLAMP(((int64_t)ABS(way.x) + ABS(way.y)) * 2 / QD_CLOCKWORK_CELL, 1, MAX_SAMPLES);
        for (int64_t i = 1; i <= samples; i++) {
            const QdRect body = {from.x + (int32_t)(way.x * i / samples),
                                 from.y + (int32_t)(way.y * i / samples), actor->body.width,
                                 actor->body.height};
            if (qd_body_fits(state, actor, body) || may_open(&state->runtime, forms, body))
                continue;
            qd_problem_about(
                qd_problems_warn(problems, object->item.line,
                                 _("the path of this `%s` runs into a wall, where it will turn back"),
                                 object->type->name),
                object)
                ->place = qd_rect_coarsen(body, QD_CLOCKWORK_CELL);
            return;
        }
    }
}

static bool hears(const QdDefinition *definition, QdName event)
{
    for (guint s = 0; s < definition->states->len; s++) {
        const GArray *transitions = g_array_index(definition->states, QdScriptState, s).transitions;
        for (guint i = 0; i < transitions->len; i++) {
            if (g_array_index(transitions, QdTransition, i).trigger == QD_ON_EVENT &&
                g_array_index(transitions, QdTransition, i).name == event)
                return true;
        }
    }
    return false;
}

// Whether a script sends events along a link, and none of them is one that `target` answers. `target` may be
// NULL.
static bool talks_in_vain(const QdProgram *program, const QdDefinition *sender, QdName link,
                          const QdDefinition *target)
{
    bool sends = false;
    for (QdCode code = sender->code + 2; code < sender->code_end; code++) {
        const QdInstruction *at = &g_array_index(program->code, QdInstruction, code);
        if (at->op != QD_OP_ACT || at->number != QD_ACT_SEND || at[-2].op != QD_OP_VARIABLE ||
            at[-2].name != link)
            continue;
        if (target != NULL && hears(target, at->name))
            return false;
        sends = true;
    }
    return sends;
}

static void check_links(const QdClockworkState *state, const QdActor *actor, const QdObject *object,
                        QdProblems *problems)
{
    for (QdPropertyList at = object->type->properties; *at != NULL; at++) {
        const QdActor *target = qd_actor(
            &state->runtime, actor->variables[qd_definition_variable(actor->definition, (*at)->name)]);
        if ((*at)->type != QD_TYPE_LINK ||
            (target == NULL &&
             (qd_item_has(&object->item, *at) || qd_item_has(&object->item, &qd_prop_wires))) ||
            !talks_in_vain(state->runtime.setting->program, actor->definition, (*at)->name,
                           target != NULL ? target->definition : NULL))
            continue;
        qd_problem_about(
            target == NULL ? qd_problems_warn(problems, object->item.line,
                                              _("this `%s` is not linked to anything; set its `%s`"),
                                              object->type->name, (*at)->name)
                           : qd_problems_warn(problems, object->item.line,
                                              _("this `%s` is linked to a `%s`, which takes no notice of it"),
                                              object->type->name, target->definition->name),
            object);
    }
}

static void check_passage(const QdClockworkState *state, const QdPassage *passage, const QdObject *object,
                          QdProblems *problems)
{
    const bool stays = *qd_object_destination(object) == '\0';
    const QdActor hero = {qd_program_hero(state->runtime.setting->program)};
    const char *fault = NULL;
    if (passage->room < 0 && state->layout->n_rooms > QD_MAX_ROOMS)
        fault = _("this leads nowhere, since the level already has as many rooms as it can");
    else if (passage->room < 0)
        fault = _("this leads to a level that is not in the project");
    else if (passage->arrival < 0 && stays)
        fault = _("this leads nowhere; choose where it leads");
    else if (passage->arrival < 0 && qd_item_has(&object->item, &qd_passage_entrance))
        fault = _("the level that this leads to has no way back with the same pair name");
    else if (passage->arrival < 0 && passage->is_edge)
        fault = _("the level that this leads to has no joined edge on the opposite side that leads back");
    else if (passage->arrival < 0)
        fault = _("the level that this leads to has no doorway that leads back");
    else if (!passage->is_edge && hero.definition != NULL &&
             !qd_body_fits(state, &hero, qd_body_at(hero.definition, qd_feet_in_cell(passage->cell))))
        fault = _("this doorway is inside a wall, so nobody can come through it");
    if (fault != NULL)
        qd_problem_about(qd_problems_warn(problems, object->item.line, "%s", fault), object);
}

static void check_passages(const QdLevel *level, const QdClockworkState *state, QdProblems *problems)
{
    size_t counts[QD_FIXTURES] = {0};
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        for (QdFixture fixture = 0; fixture < QD_FIXTURES; fixture++)
            counts[fixture] += object->type == &qd_clockwork_fixtures[fixture];
    }
    if (counts[QD_CAMERA_AREA] > QD_MAX_CAMERA_AREAS)
        qd_problems_error(problems, 0, _("the level has more camera areas than the limit of %d"),
                          QD_MAX_CAMERA_AREAS);
    if (counts[QD_ROOM_DOOR] + counts[QD_ROOM_EDGE] > QD_MAX_PASSAGES)
        qd_problems_error(problems, 0, _("the level has more doorways and joined edges than the limit of %d"),
                          QD_MAX_PASSAGES);
    for (guint i = 0; i < state->room->passages->len; i++) {
        const QdPassage *passage = &g_array_index(state->room->passages, QdPassage, i);
        check_passage(state, passage, qd_level_get(level, QD_OBJECTS, (size_t)passage->object), problems);
    }
}

static bool can_be_won_in(const QdRuntime *room)
{
    bool can_win = room->setting->goals_win;
    QD_FOR_ACTORS(actor, room)
        can_win |= actor->placed >= 0 && actor->definition != NULL && actor->definition->can_win;
    const GPtrArray *definitions = room->setting->program->definitions;
    for (guint i = 0; i < definitions->len; i++) {
        const QdDefinition *definition = definitions->pdata[i];
        can_win |= definition->can_win && (definition->is_block || definition->is_hidden);
    }
    return can_win;
}

void qd_clockwork_check(const QdLevel *level, QdProblems *problems)
{
    if (!qd_level_check_scripts(level, problems))
        return;
    g_autoptr(QdClockworkState) state = qd_clockwork_state_new(level, 1);
    g_autofree uint16_t *forms = qd_level_forms(level);
    int32_t heroes = 0;
    bool can_win = false;
    const QdActor *next = state->runtime.actors;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (object->type->signature == NULL)
            continue;
        const QdActor *placed = next++;
        const QdActor actor = {placed->definition};
        heroes += (actor.definition->casts & QD_CAST_HERO) != 0;
        can_win |= actor.definition->can_win;
        if (!qd_rect_contains(qd_level_bounds(level), object->cell))
            continue;
        const QdRect body = qd_body_at(actor.definition, qd_feet_in_cell(object->cell));
        check_links(state, placed, object, problems);
        if (qd_body_fits(state, &actor, body)) {
            check_path(state, forms, placed, object, problems);
            continue;
        }
        QdProblem *problem = qd_problem_about(
            qd_problems_error(problems, object->item.line, _("this `%s` starts inside a wall; give it room"),
                              object->type->name),
            object);
        problem->place = qd_rect_coarsen(body, QD_CLOCKWORK_CELL);
        if (qd_rect_encloses(qd_level_bounds(level), problem->place))
            qd_problem_offer(problem, qd_fix_clear_place, _("Make Room"));
    }
    for (size_t i = 0; i < state->layout->n_rooms; i++)
        can_win |= can_be_won_in(qd_room_runtime(state, i));
    check_passages(level, state, problems);
    if (heroes == 0 && qd_lead_hero(state) == NULL)
        qd_problems_error(problems, 0, _("the level needs a hero"));
    if (!can_win)
        qd_problems_warn(problems, 0, _("the level has no exit, so it cannot be won"));
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) == 0)
        qd_pace_rehearse(
            level, qd_level_count(level, QD_SCRIPTS) > 0 ? REHEARSED_SECONDS_WITH_SCRIPTS : REHEARSED_SECONDS,
            problems);
}
