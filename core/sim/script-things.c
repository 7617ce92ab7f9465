#include "sim/script-things.h"

#include "base/i18n.h"
#include "base/json.h"
#include "script/goals.h"
#include "script/perform.h"
#include "script/power.h"

G_STATIC_ASSERT((int)QD_MAX_SEATS == QD_MAX_SCRIPT_SEATS);

enum {
    /// Blocks at rest are listed within this many cells.
    NEARBY = 24
};

static QdRect fine(QdRect area)
{
    return qd_fine_rect(area, QD_SCRIPT_CELL);
}

void qd_script_things_list(const QdRuntime *runtime, QdPoint near, GArray *things)
{
    if (runtime == NULL)
        return;
    QD_FOR_ACTORS(actor, runtime) {
        const QdThing thing = {qd_actor_thing(runtime, actor), fine(actor->body)};
        if (actor->life == QD_ALIVE)
            g_array_append_val(things, thing);
    }
    const QdRect cells =
        qd_rect_intersect(qd_rect_grow(qd_rect_of_cell(near), NEARBY), runtime->setting->bounds);
    QD_FOR_CELLS(cell, cells) {
        const uint32_t value = qd_grid_get(runtime->cells, cell);
        const QdThing thing = {qd_cell_thing(runtime, cell), qd_rect_scale(qd_rect_of_cell(cell), QD_FINE)};
        const QdTileType *tile = qd_tile_type(runtime, value);
        if ((tile->triggers != 0 || (tile->definition != NULL && tile->definition->is_hidden)) &&
            (value & QD_CELL_BUSY) == 0)
            g_array_append_val(things, thing);
    }
}

bool qd_script_thing_inspect(const QdRuntime *runtime, int64_t id, GPtrArray *facts)
{
    const QdActor actor = qd_thing_actor(runtime, id);
    if (actor.definition == NULL)
        return false;
    g_ptr_array_add(facts, qd_actor_name(&actor));
    qd_facts_add(facts, _("State"), "%s", actor.state->name);
    qd_facts_add_seconds(facts, "time", MAX(actor.ticks, 0), qd_runtime_rate(runtime));
    qd_facts_add_pair(facts, "x, y", qd_actor_feet(&actor), QD_PIXELS(1));
    return true;
}

// The names and the units are those that a script uses.
void qd_script_thing_inspect_variables(const QdRuntime *runtime, int64_t id, GPtrArray *facts)
{
    const QdActor actor = qd_thing_actor(runtime, id);
    const int32_t terminal = qd_actor_terminal(runtime, &actor);
    if (terminal >= 0 && qd_terminal(runtime, terminal)->is_wired)
        qd_facts_add(facts, "powered", "%s", runtime->circuits[terminal].is_powered ? "true" : "false");
    if (terminal >= 0 && qd_terminal(runtime, terminal)->n_outputs > 0)
        qd_facts_add(facts, "power", "%s", qd_power_options[runtime->circuits[terminal].is_on]);
    for (size_t i = 0; i < actor.definition->n_variables; i++) {
        const QdVariable *variable = &actor.definition->variables[i];
        g_autofree char *text = variable->is_timer ? g_strdup(qd_fixed_format(actor.variables[i]).text)
                                                   : qd_runtime_value_text(runtime, actor.variables[i]);
        if (!variable->is_text)
            qd_facts_add(facts, variable->name, "%s", text);
    }
    const GPtrArray *shared = runtime->setting->program->shared;
    const bool shows_shared =
        actor.definition->vocabulary->shared == NULL || (actor.definition->casts & QD_CAST_HERO) != 0;
    for (guint i = 0; shows_shared && i < shared->len; i++)
        qd_facts_add(facts, shared->pdata[i], "%s", qd_fixed_format(runtime->shared[i]).text);
}

const QdRuntime *qd_session_runtime(const QdSession *session)
{
    const QdGame *game = qd_session_game(session);
    return game->runtime != NULL ? game->runtime(qd_session_state(session)) : NULL;
}

bool qd_session_runs_scripts(const QdSession *session)
{
    return qd_session_runtime(session) != NULL;
}

void qd_mark_script_states(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    for (size_t i = 0; runtime != NULL && i < runtime->n_actors; i++) {
        const QdActor *actor = &runtime->actors[i];
        const QdRect body = fine(actor->body);
        if (actor->life == QD_ALIVE && actor->definition->states->len > 1 &&
            qd_rect_overlaps(qd_rect_coarsen(actor->body, QD_SCRIPT_CELL), cells))
            qd_mark_label(marks, QD_HUE_PLAIN, (QdPoint){body.x + body.width / 2, body.y - QD_FINE * 2 / 5},
                          "%s", actor->state->name);
    }
}

static void describe_actors(const QdRuntime *runtime, GString *json)
{
    qd_json_open(json, "scripts", '[');
    QD_FOR_ACTORS(actor, runtime) {
        if (actor->life != QD_ALIVE)
            continue;
        qd_json_open(json, NULL, '{');
        if (!actor->definition->is_block)
            qd_json_int(json, "id", actor->id);
        qd_json_string(json, "type", actor->definition->name);
        qd_json_string(json, "state", actor->state->name);
        qd_json_ratio(json, "x", qd_box_anchor(actor->body).x, QD_SCRIPT_CELL);
        qd_json_ratio(json, "y", qd_box_anchor(actor->body).y, QD_SCRIPT_CELL);
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
}

static void describe_speeches(const QdRuntime *runtime, GString *json)
{
    bool is_open = false;
    for (const QdSpeech *speech = runtime->speeches; speech < runtime->speeches + QD_MAX_SPEECHES; speech++) {
        if (!qd_speech_is_shown(runtime, speech))
            continue;
        if (!is_open)
            qd_json_open(json, "said", '[');
        is_open = true;
        qd_json_string(json, NULL, speech->text);
    }
    if (is_open)
        qd_json_close(json, ']');
}

static void describe_goals(const QdRuntime *runtime, GString *json)
{
    qd_json_open(json, "goals", '[');
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        const QdGoalProgress progress = qd_goal_progress(runtime, i, QD_EVERY_SEAT);
        qd_json_open(json, NULL, '{');
        qd_json_string(json, "kind", qd_goal_kind.choices[progress.kind].name);
        qd_json_int(json, "done", progress.done);
        qd_json_int(json, "wanted", progress.wanted);
        qd_json_bool(json, "met", progress.is_met);
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
}

void qd_script_things_describe(const QdRuntime *runtime, bool with_actors, GString *json)
{
    if (runtime == NULL)
        return;
    if (with_actors)
        describe_actors(runtime, json);
    describe_speeches(runtime, json);
    if (qd_goals_count(runtime) > 0)
        describe_goals(runtime, json);
}
