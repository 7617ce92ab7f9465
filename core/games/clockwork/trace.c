#include "games/clockwork/trace.h"

#include "base/json.h"
#include "games/clockwork/heroes.h"
#include "sim/script-things.h"

static void describe_actors(const QdClockworkState *state, const char *key, bool blocks, GString *json)
{
    qd_json_open(json, key, '[');
    QD_FOR_ACTORS(actor, &state->runtime) {
        if (actor->life != QD_ALIVE || actor->definition->is_block != blocks)
            continue;
        qd_json_open(json, NULL, '{');
        if (!blocks)
            qd_json_int(json, "id", actor->id);
        if (actor->seat != 0) {
            qd_json_int(json, "seat", actor->seat);
            qd_json_int(json, "hearts", qd_hero_hearts(state, actor->seat) / QD_FIXED_ONE);
        }
        qd_json_string(json, "type", actor->definition->name);
        qd_json_string(json, "state", actor->state->name);
        qd_json_ratio(json, "x", actor->body.x, QD_CLOCKWORK_CELL);
        qd_json_ratio(json, "y", actor->body.y, QD_CLOCKWORK_CELL);
        const QdActor *carrier =
            qd_living_actor(&state->runtime, actor->parent != 0 ? actor->parent : actor->ground);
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
    qd_json_int(json, "gears", state->runtime.shared[QD_SHARED_GEARS] / QD_FIXED_ONE);
    qd_json_int(json, "hearts", state->runtime.shared[QD_SHARED_HEARTS] / QD_FIXED_ONE);
    qd_json_int(json, "keys", state->runtime.shared[QD_SHARED_KEYS] / QD_FIXED_ONE);
    if (state->layout->n_rooms > 1)
        qd_json_int(json, "room", qd_room_index(state));
    qd_script_things_describe(&state->runtime, false, json);
}
