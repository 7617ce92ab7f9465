#include "games/woods/shots.h"

#include "games/woods/crowd.h"
#include "games/woods/enemies.h"
#include "games/woods/scripting.h"

enum {
    MAX_NEAR = 256,
    WIDEST_ENEMY = QD_CELLS(0.6),
};

void qd_woods_shoot(QdWoodsState *state, QdPoint from, QdFixed degrees, const QdAllyStats *stats)
{
    QdShot shot = {++state->last_id,
                   qd_missile_new(from, degrees, state->shot_speed, MIN(stats->bounces, state->shot_bounces)),
                   stats->damage, INT32_MAX, .cell = qd_woods_cell(from)};
    const int64_t speed = qd_length(shot.missile.velocity.x, shot.missile.velocity.y) / QD_MISSILE_GRAIN;
    if (stats->range > 0)
        shot.ends_at = state->tick + (int32_t)((stats->range + QD_WOODS_CELL) / speed);
    g_array_append_val(state->shots, shot);
}

int32_t qd_woods_damage(QdEnemyKind kind, int32_t damage, int32_t bounces)
{
    return bounces == 0 && qd_enemy_stats[kind].is_armoured ? 0 : damage * (1 + bounces);
}

// The first enemy whose circle the leg touches.
static QdEnemy *find_victim(const QdWoodsState *state, const QdLeg *leg)
{
    QdEnemy *near[MAX_NEAR];
    const size_t count = qd_woods_enemies_in(
        state, qd_rect_grow(qd_rect_between(leg->from, leg->to), WIDEST_ENEMY), near, MAX_NEAR);
    const QdPoint span = qd_point_sub(leg->to, leg->from);
    const int64_t length = count > 0 ? MAX(qd_length(span.x, span.y), 1) : 1;
    QdEnemy *victim = NULL;
    int64_t nearest = INT64_MAX;
    for (size_t i = 0; i < count; i++) {
        const QdPoint offset = qd_point_sub(near[i]->at, leg->from);
        const int64_t along = ((int64_t)offset.x * span.x + (int64_t)offset.y * span.y) / length;
        const int64_t closest = CLAMP(along, 0, length);
        if (along < nearest &&
            qd_length(offset.x - span.x * closest / length, offset.y - span.y * closest / length) <=
                qd_enemy_stats[near[i]->kind].radius) {
            nearest = along;
            victim = near[i];
        }
    }
    return victim;
}

static void strike(QdWoodsState *state, QdEnemy *enemy, int32_t strength, int32_t bounces)
{
    const int32_t damage = qd_woods_damage(enemy->kind, strength, bounces);
    if (damage == 0) {
        qd_woods_emit(state, QD_WOODS_DEFLECTED, enemy->at, 0);
        return;
    }
    qd_woods_emit(state, bounces > 0 ? QD_WOODS_BANK_HIT : QD_WOODS_HIT, enemy->at, damage);
    qd_woods_hurt(state, enemy, damage);
}

// Returns whether the shot is still in the air at the end of the tick.
static bool fly(QdWoodsState *state, QdShot *shot)
{
    static const QdWoodsEvent EVENTS[] = {[QD_LEG_BOUNCED] = QD_WOODS_BOUNCED,
                                          [QD_LEG_SPLIT] = QD_WOODS_SPLIT,
                                          [QD_LEG_SPENT] = QD_WOODS_SHOT_ENDED,
                                          [QD_LEG_SWALLOWED] = QD_WOODS_SWALLOWED};
    shot->previous = qd_missile_place(shot->missile.at);
    for (;;) {
        const int32_t bounces = shot->missile.bounces;
        const QdLeg leg = qd_missile_fly(&shot->missile, &state->terrain);
        QdEnemy *victim = find_victim(state, &leg);
        if (victim != NULL) {
            strike(state, victim, shot->damage, bounces);
            return false;
        }
        if (state->runtime != NULL)
            qd_woods_note_leg(state, shot, &leg);
        if (leg.end == QD_LEG_RESTED)
            return state->tick < shot->ends_at;
        qd_woods_emit(state, EVENTS[leg.end], leg.to, bounces);
        for (size_t i = 0; i < leg.n_brambles; i++)
            qd_woods_wear(state, leg.brambles[i]);
        if (leg.end == QD_LEG_SPLIT) {
            const QdShot twin = {++state->last_id, qd_missile_split(&shot->missile),
                                 shot->damage,     shot->ends_at,
                                 leg.to,           shot->cell};
            g_array_append_val(state->shots, twin);
        }
        if (leg.end != QD_LEG_BOUNCED)
            return leg.end == QD_LEG_SPLIT;
    }
}

void qd_woods_move_shots(QdWoodsState *state)
{
    const guint flying = state->shots->len;
    guint kept = 0;
    for (guint i = 0; i < state->shots->len; i++) {
        QdShot shot = g_array_index(state->shots, QdShot, i);
        if (i + QD_FETCH_AHEAD < flying)
            qd_woods_terrain_fetch(
                &state->terrain,
                qd_missile_place(g_array_index(state->shots, QdShot, i + QD_FETCH_AHEAD).missile.at));
        if (i >= flying || fly(state, &shot))
            g_array_index(state->shots, QdShot, kept++) = shot;
    }
    g_array_set_size(state->shots, kept);
}
