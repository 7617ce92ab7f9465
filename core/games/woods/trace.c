#include "games/woods/trace.h"

#include "base/json.h"
#include "sim/script-things.h"

static void describe_place(GString *json, QdPoint at)
{
    qd_json_ratio(json, "x", at.x, QD_WOODS_CELL);
    qd_json_ratio(json, "y", at.y, QD_WOODS_CELL);
}

static void open_creature(GString *json, int32_t id, const char *type, QdPoint at, int32_t health)
{
    qd_json_open(json, NULL, '{');
    qd_json_int(json, "id", id);
    qd_json_string(json, "type", type);
    describe_place(json, at);
    qd_json_int(json, "health", health);
}

static void describe_shots(const QdWoodsState *state, GString *json)
{
    const int64_t cell = (int64_t)QD_WOODS_CELL * QD_MISSILE_GRAIN;
    qd_json_open(json, "shots", '[');
    QD_FOR_EACH(const QdShot, shot, state->shots) {
        qd_json_open(json, NULL, '{');
        qd_json_int(json, "id", shot->id);
        qd_json_ratio(json, "x", shot->missile.at.x, cell);
        qd_json_ratio(json, "y", shot->missile.at.y, cell);
        qd_json_ratio(json, "vx", shot->missile.velocity.x * QD_WOODS_TICKS_PER_SECOND, cell);
        qd_json_ratio(json, "vy", shot->missile.velocity.y * QD_WOODS_TICKS_PER_SECOND, cell);
        qd_json_int(json, "bounces", shot->missile.bounces);
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
}

void qd_woods_describe(const QdWoodsState *state, GString *json)
{
    qd_json_open(json, "hero", '{');
    describe_place(json, state->hero.at);
    qd_json_bool(json, "ready", state->tick >= MAX(state->hero.ready_at, state->hero.dazed_until));
    qd_json_close(json, '}');
    describe_shots(state, json);
    qd_json_open(json, "enemies", '[');
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        open_creature(json, enemy->id, qd_wave_enemy.choices[enemy->kind].name, enemy->at, enemy->health);
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
    qd_json_open(json, "allies", '[');
    QD_FOR_EACH(const QdAlly, ally, state->allies) {
        open_creature(json, ally->id, qd_woods_ally.choices[ally->kind].name, qd_woods_centre(ally->cell),
                      ally->health);
        qd_json_int(json, "rank", ally->rank + 1);
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
    qd_json_open(json, "roses", '[');
    QD_FOR_EACH(const QdRose, rose, state->roses) {
        qd_json_open(json, NULL, '{');
        describe_place(json, qd_woods_centre(rose->cell));
        qd_json_int(json, "petals", rose->petals);
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
    qd_json_int(json, "wave", state->wave);
    qd_json_int(json, "waves", state->waves);
    qd_json_int(json, "acorns", state->acorns);
    qd_script_things_describe(state->runtime, true, json);
}
