#include "games/clockwork/state.h"

#include "base/i18n.h"
#include "base/json.h"

static void describe_actors(const QdClockworkState *state, const char *key, bool blocks, GString *json)
{
    qd_json_open(json, key, '[');
    QD_FOR_ACTORS(actor, state) {
        if (actor->life != QD_ALIVE || actor->definition->is_block != blocks)
            continue;
        qd_json_open(json, NULL, '{');
        if (!blocks)
            qd_json_int(json, "id", actor->id);
        qd_json_string(json, "type", actor->definition->name);
        qd_json_string(json, "state", actor->state->name);
        qd_json_ratio(json, "x", actor->body.x, QD_CLOCKWORK_CELL);
        qd_json_ratio(json, "y", actor->body.y, QD_CLOCKWORK_CELL);
        const QdActor *carrier = qd_living_actor(state, actor->parent != 0 ? actor->parent : actor->ground);
        if (!blocks) {
            qd_json_ratio(json, "width", actor->body.width, QD_CLOCKWORK_CELL);
            qd_json_ratio(json, "height", actor->body.height, QD_CLOCKWORK_CELL);
            qd_json_ratio(json, "vx", (int64_t)actor->velocity.x * QD_CLOCKWORK_TICKS_PER_SECOND,
                          QD_CLOCKWORK_CELL);
            qd_json_ratio(json, "vy", (int64_t)actor->velocity.y * QD_CLOCKWORK_TICKS_PER_SECOND,
                          QD_CLOCKWORK_CELL);
            if (carrier != NULL && carrier->id != 0)
                qd_json_int(json, "attached", carrier->id);
            else
                qd_json_string(json, "attached", NULL);
        }
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
}

void qd_clockwork_describe(const QdClockworkState *state, GString *json)
{
    describe_actors(state, "objects", false, json);
    describe_actors(state, "cells", true, json);
    qd_json_int(json, "gears", state->shared[QD_SHARED_GEARS] / QD_FIXED_ONE);
    qd_json_int(json, "hearts", state->shared[QD_SHARED_HEARTS] / QD_FIXED_ONE);
    qd_json_int(json, "keys", state->shared[QD_SHARED_KEYS] / QD_FIXED_ONE);
}

void qd_clockwork_fault(QdClockworkState *state, QdFault fault)
{
    for (size_t i = 0; i < state->n_faults; i++) {
        const QdFault *known = &state->faults[i];
        if (known->kind == fault.kind &&
            (fault.kind == QD_TOO_MUCH_WORK ||
             (known->definition == fault.definition && known->line == fault.line)))
            return;
    }
    if (state->n_faults < QD_MAX_REPORTED_FAULTS)
        state->faults[state->n_faults++] = fault;
}

char *qd_fault_describe(const QdFault *fault)
{
    static const char *const CAUSES[] = {
        [QD_DIVIDED_BY_ZERO] = N_("it divided by zero"),
        [QD_NO_PARTNER] = N_("it used an object that is not there; test it with `exists` first"),
        [QD_NO_CONTACT] = N_("it needs a contact, which only `on hit` and `on found` have"),
        [QD_NO_VARIABLE] = N_("it used a variable that the other object does not have"),
        [QD_TOO_MANY_SPAWNS] = N_("it spawned more objects than the limit, so the rest are left out"),
        [QD_ENDLESS_CHAIN] = N_("its states or events keep triggering each other, so the chain was cut"),
        [QD_ATTACHMENT_CYCLE] = N_("it tried to attach itself to something that is attached to it"),
        [QD_TOO_MUCH_WORK] = N_("the scripts did more work than one tick allows, so the rest was skipped"),
    };
    g_autofree char *script = qd_text_excerpt(fault->definition->script);
    // Translators: the last %s is a cause, such as "it divided by zero".
    return g_strdup_printf(_("`%s` went wrong on line %d, in the script `%s`: %s"), fault->definition->name,
                           fault->line, script, _(CAUSES[fault->kind]));
}
