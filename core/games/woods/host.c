#include "games/woods/host.h"

#include "base/work.h"
#include "games/woods/crowd.h"
#include "games/woods/enemies.h"
#include "games/woods/hero.h"
#include "games/woods/shots.h"
#include "games/woods/vocabulary.h"
#include "games/woods/waves.h"

#define ONE QD_PIXELS(1)

enum {
    /// Scripts add no creature or shot beyond this many of each.
    MAX_CROWD = 5000,
    MAX_AMOUNT = 100000,
    SLOW_SECONDS = 2,
    /// Of a shot that a script has removed.
    ENDED = -1,
};

static QdWoodsState *state_of(const QdRuntime *runtime)
{
    return runtime->game;
}

// The index is made when a script first asks, and lasts until the scripts have run.
static guint index_of(QdWoodsState *state, QdHandle handle)
{
    if (state->by_handle == NULL) {
        state->by_handle = g_hash_table_new(NULL, NULL);
        QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
            g_hash_table_insert(state->by_handle, GINT_TO_POINTER(qd_woods_enemy_handle(enemy)),
                                GSIZE_TO_POINTER(enemy - enemy_first + 1));
        QD_FOR_EACH(const QdShot, shot, state->shots)
            g_hash_table_insert(state->by_handle, GINT_TO_POINTER(qd_woods_shot_handle(shot)),
                                GSIZE_TO_POINTER(shot - shot_first + 1));
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(state->by_handle, GINT_TO_POINTER(handle)));
}

// These two give NULL for any other handle, and for one that is gone.

static QdEnemy *enemy_of(QdWoodsState *state, QdHandle handle)
{
    const guint index = handle < 0 && handle % 2 == 0 ? index_of(state, handle) : 0;
    QdEnemy *enemy = index > 0 ? &g_array_index(state->enemies, QdEnemy, index - 1) : NULL;
    return enemy != NULL && enemy->health > 0 ? enemy : NULL;
}

static QdShot *shot_of(QdWoodsState *state, QdHandle handle)
{
    const guint index = handle < QD_WOODS_HERO_HANDLE && handle % 2 != 0 ? index_of(state, handle) : 0;
    QdShot *shot = index > 0 ? &g_array_index(state->shots, QdShot, index - 1) : NULL;
    return shot != NULL && shot->ends_at != ENDED ? shot : NULL;
}

void qd_woods_tidy_after_scripts(QdWoodsState *state)
{
    if (state->by_handle == NULL && !state->is_crowd_stale)
        return;
    g_clear_pointer(&state->by_handle, g_hash_table_unref);
    guint kept = 0;
    QD_FOR_EACH(const QdShot, shot, state->shots) {
        if (shot->ends_at != ENDED)
            g_array_index(state->shots, QdShot, kept++) = *shot;
    }
    g_array_set_size(state->shots, kept);
    if (state->is_crowd_stale) {
        qd_work_add((int64_t)qd_woods_crowd_size(state) / 4 + state->enemies->len, 2);
        memset(state->crowd, 0, qd_woods_crowd_size(state) * sizeof *state->crowd);
        qd_woods_file_crowd(state);
    }
    state->is_crowd_stale = false;
}

static QdBeing being_at(QdPoint at, uint64_t casts)
{
    const QdPoint place = qd_woods_script_place(at);
    return (QdBeing){qd_rect_grow((QdRect){place.x, place.y, 0, 0}, QD_SCRIPT_CELL / 2), casts,
                     (casts & QD_CAST_HERO) != 0};
}

static bool find(const QdRuntime *runtime, QdHandle handle, QdBeing *being)
{
    const QdEnemy *enemy = enemy_of(state_of(runtime), handle);
    const QdShot *shot = shot_of(state_of(runtime), handle);
    if (handle == QD_WOODS_HERO_HANDLE)
        *being = being_at(state_of(runtime)->hero.at, QD_CAST_HERO | QD_WOODS_CAST_PLAYER);
    else if (enemy != NULL)
        *being = being_at(enemy->at, QD_CAST_EVIL);
    else if (shot != NULL)
        *being = being_at(qd_missile_place(shot->missile.at), QD_WOODS_CAST_SHOT);
    return handle == QD_WOODS_HERO_HANDLE || enemy != NULL || shot != NULL;
}

// Like an object's, these are in the words of the language.
static char *name(QdHandle handle)
{
    if (handle == QD_WOODS_HERO_HANDLE)
        return g_strdup("hero");
    return g_strdup_printf("%s %d", handle % 2 == 0 ? "evil" : "shot", -(handle / 2));
}

static int32_t whole(int32_t count)
{
    return MIN(count, MAX_AMOUNT) * ONE;
}

static int32_t read_field(const QdRuntime *runtime, QdHandle who, int32_t field)
{
    QdWoodsState *state = state_of(runtime);
    const QdEnemy *enemy = enemy_of(state, who);
    const QdShot *shot = shot_of(state, who);
    const bool wants_health = field == QD_FIELD_HEALTH;
    if (who == QD_WOODS_HERO_HANDLE)
        return wants_health ? whole(state->petals) : (int32_t)(state->hero.aim % QD_FULL_TURN);
    if (enemy != NULL)
        return wants_health ? whole(enemy->health)
                            : (int32_t)qd_angle_of((QdLongPoint){enemy->heading.x, enemy->heading.y});
    if (shot != NULL)
        return wants_health ? ONE : (int32_t)qd_angle_of(shot->missile.velocity);
    return qd_top_down_read_field(runtime, who, field);
}

static int32_t read_sense(const QdActorContext *context, const QdInstruction *instruction, QdFaultKind *fault)
{
    const QdWoodsState *state = state_of(context->runtime);
    const int32_t parts[] = {[QD_WOODS_GAME_WAVE] = state->wave,
                             [QD_WOODS_GAME_ACORNS] = state->acorns,
                             [QD_WOODS_GAME_PETALS] = state->petals,
                             [QD_WOODS_GAME_CREATURES] = (int32_t)state->enemies->len};
    return instruction->number == QD_WOODS_SENSE_HERO ? QD_WOODS_HERO_HANDLE
                                                      : whole(parts[instruction->part]);
}

static QdHandle nearest_player(const QdRuntime *runtime, QdPoint place)
{
    return QD_WOODS_HERO_HANDLE;
}

static bool is_open(const QdRuntime *runtime, QdPoint cell, bool flies)
{
    const QdWoodsTerrain *terrain = &state_of(runtime)->terrain;
    if (!qd_rect_contains(runtime->setting->bounds, cell))
        return false;
    const QdWoodsKind kind = (QdWoodsKind)qd_woods_terrain_cell(terrain, cell)->kind;
    return qd_costs_get(&terrain->open, cell) != 0 ||
           (flies && kind != QD_WOODS_MIXED && !qd_woods_stops_shots(kind));
}

static void aim(QdWoodsState *state, QdShot *shot, QdPoint from, int32_t degrees)
{
    const QdMissile old = shot->missile;
    shot->missile = qd_missile_new(from, degrees, state->shot_speed, old.max_bounces);
    shot->missile.bounces = old.bounces;
    shot->missile.has_split = old.has_split;
    shot->cell = qd_woods_cell(from);
}

static void put(QdRuntime *runtime, QdHandle who, QdPoint feet)
{
    QdWoodsState *state = state_of(runtime);
    const QdPoint cell = qd_cell_of_place((QdPoint){feet.x, MAX(feet.y, 0) - QD_SCRIPT_CELL / 2});
    QdEnemy *enemy = enemy_of(state, who);
    QdShot *shot = shot_of(state, who);
    if (who > 0)
        qd_top_down_put(runtime, qd_actor(runtime, who), feet);
    if (who > 0 || !is_open(runtime, cell, shot != NULL))
        return;
    const QdPoint centre = qd_woods_centre(cell);
    if (who == QD_WOODS_HERO_HANDLE) {
        state->hero.at = state->hero.previous = centre;
    } else if (shot != NULL) {
        aim(state, shot, centre, (int32_t)qd_angle_of(shot->missile.velocity));
        shot->previous = centre;
    } else if (enemy != NULL) {
        enemy->at = enemy->previous = centre;
        enemy->waypoint = cell;
        state->is_crowd_stale = true;
    }
}

// The index of the crowd misses whoever a script has just moved or summoned.
static bool has_creature(QdRuntime *runtime, QdRect area)
{
    const QdWoodsState *state = state_of(runtime);
    QdEnemy *found = NULL;
    if (!state->is_crowd_stale)
        return qd_woods_enemies_in(state, area, &found, 1) > 0;
    runtime->work -= state->enemies->len / 16;
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        if (runtime->work < 0 || (enemy->health > 0 && qd_rect_contains(area, enemy->at)))
            return true;
    }
    return false;
}

static bool is_anyone_on(QdRuntime *runtime, QdPoint cell)
{
    const QdWoodsState *state = state_of(runtime);
    const QdRect ground = qd_rect_scale(qd_rect_of_cell(cell), QD_WOODS_CELL);
    return qd_woods_terrain_cell(&state->terrain, cell)->occupant != QD_VACANT ||
           qd_rect_overlaps(ground, qd_woods_square(state->hero.at, QD_HERO_REACH)) ||
           has_creature(runtime, qd_rect_grow(ground, QD_ENEMY_REACH - 1)) ||
           qd_top_down_is_taken(runtime, cell);
}

static bool change_cell(QdRuntime *runtime, QdPoint cell, uint32_t value, uint32_t acts_as)
{
    QdWoodsTerrain *terrain = &state_of(runtime)->terrain;
    const QdWoodsKind kind = (QdWoodsKind)terrain->block_kinds[acts_as];
    const QdWoodsCell *old = qd_woods_terrain_cell(terrain, cell);
    const bool is_same_block = (value & QD_CELL_BLOCK) == (qd_grid_get(runtime->cells, cell) & QD_CELL_BLOCK);
    if (old->kind == kind && (kind != QD_WOODS_BRAMBLE || is_same_block))
        return true;
    if (qd_woods_stops_walkers(kind) && is_anyone_on(runtime, cell))
        return false;
    qd_woods_terrain_replace(terrain, cell, acts_as);
    return true;
}

static QdFaultKind add_to_crowd(const QdActorContext *context, const QdDeed *deed)
{
    QdRuntime *runtime = context->runtime;
    QdWoodsState *state = state_of(runtime);
    const bool shoots = deed->action == QD_WOODS_ACT_SHOOT;
    QdPoint cell = qd_cell_of_place(qd_box_anchor(context->self->body));
    if (runtime->spawns++ >= QD_MAX_SPAWNS_A_TICK ||
        (shoots ? state->shots : state->enemies)->len >= MAX_CROWD)
        return QD_TOO_MANY_SPAWNS;
    // From a solid block, it comes out beside it.
    const QdDirection way = qd_heading_direction(shoots ? deed->amount : context->self->heading);
    const QdPoint home = cell;
    for (int turn = 0; turn < (shoots ? 1 : QD_DIRECTIONS) && !is_open(runtime, cell, shoots); turn++)
        cell = qd_point_step(home, (QdDirection)((way + turn) % QD_DIRECTIONS));
    if (!is_open(runtime, cell, shoots))
        return QD_NO_FAULT;
    if (!shoots) {
        qd_woods_add_enemy(state, (QdEnemyKind)deed->option, qd_woods_centre(cell), MAX(state->wave, 1));
        const QdEnemy *enemy = &g_array_index(state->enemies, QdEnemy, state->enemies->len - 1);
        state->is_crowd_stale = true;
        if (state->by_handle != NULL)
            g_hash_table_insert(state->by_handle, GINT_TO_POINTER(qd_woods_enemy_handle(enemy)),
                                GUINT_TO_POINTER(state->enemies->len));
        return QD_NO_FAULT;
    }
    qd_woods_shoot(state, qd_woods_centre(cell), deed->amount,
                   &(QdAllyStats){.damage = QD_HERO_DAMAGE, .bounces = state->shot_bounces});
    qd_woods_emit(state, QD_WOODS_ALLY_FIRED, qd_woods_centre(cell), 0);
    return QD_NO_FAULT;
}

static int32_t end_of_slowness(const QdWoodsState *state, const QdDeed *deed)
{
    return state->tick +
           (int32_t)qd_fixed_scale(deed->amount != QD_NO_AMOUNT ? deed->amount : SLOW_SECONDS * ONE,
                                   QD_WOODS_TICKS_PER_SECOND);
}

// His health is that of the roses.
static void affect_hero(QdWoodsState *state, const QdDeed *deed)
{
    if (deed->action == QD_ACT_HURT)
        qd_woods_daze_hero(state);
    if (deed->action == QD_WOODS_ACT_SLOW)
        state->hero.slow_until = end_of_slowness(state, deed);
    if (deed->action != QD_ACT_HEAL)
        return;
    int32_t petals = qd_deed_count(deed, 1, MAX_AMOUNT);
    state->hero.dazed_until = MIN(state->hero.dazed_until, state->tick);
    state->runtime->work -= state->roses->len;
    QD_FOR_EACH(QdRose, rose, state->roses) {
        const int32_t given = rose->petals > 0 ? MIN(petals, rose->full_petals - rose->petals) : 0;
        rose->petals += given;
        state->petals += given;
        petals -= given;
    }
}

static void affect_enemy(QdWoodsState *state, QdEnemy *enemy, const QdDeed *deed)
{
    const int32_t amount = qd_deed_count(deed, QD_HERO_DAMAGE, MAX_AMOUNT);
    if (deed->action == QD_ACT_HURT) {
        qd_woods_emit(state, QD_WOODS_HIT, enemy->at, amount);
        qd_woods_hurt(state, enemy, amount);
    } else if (deed->action == QD_ACT_HEAL) {
        enemy->health = MIN(enemy->health + amount, enemy->full_health);
    } else if (deed->action == QD_ACT_REMOVE) {
        enemy->health = 0;
    } else if (deed->action == QD_WOODS_ACT_SLOW) {
        enemy->slow_until = end_of_slowness(state, deed);
    }
}

// A turned shot leaves from the middle of what turned it, unless that is solid.
static void affect_shot(const QdActorContext *context, QdShot *shot, const QdDeed *deed)
{
    const QdPoint cell = qd_cell_of_place(qd_box_anchor(context->self->body));
    if (deed->action == QD_ACT_REMOVE)
        shot->ends_at = ENDED;
    else if (deed->action == QD_WOODS_ACT_TURN)
        aim(state_of(context->runtime), shot,
            is_open(context->runtime, cell, true) ? qd_woods_centre(cell)
                                                  : qd_missile_place(shot->missile.at),
            deed->amount != QD_NO_AMOUNT ? deed->amount
                                         : (int32_t)qd_angle_of(shot->missile.velocity) + QD_PIXELS(180));
}

static void affect(const QdActorContext *context, const QdDeed *deed)
{
    QdWoodsState *state = state_of(context->runtime);
    QdActor *actor = qd_actor(context->runtime, deed->target);
    if (deed->target == QD_WOODS_HERO_HANDLE)
        affect_hero(state, deed);
    else if (enemy_of(state, deed->target) != NULL)
        affect_enemy(state, enemy_of(state, deed->target), deed);
    else if (shot_of(state, deed->target) != NULL)
        affect_shot(context, shot_of(state, deed->target), deed);
    else if (actor != NULL && deed->action == QD_ACT_HURT)
        qd_top_down_harm(actor);
    else if (actor != NULL && deed->action == QD_WOODS_ACT_TURN)
        qd_top_down_turn(actor, deed->amount);
}

static void cue(QdWoodsState *state, const QdActor *actor, const QdDeed *deed)
{
    const size_t index = state->n_events;
    qd_woods_emit(state, deed->action == QD_ACT_SOUND ? QD_WOODS_SOUNDED : QD_WOODS_SHOWED,
                  qd_woods_walker_place(qd_box_anchor(actor->body)), deed->option);
    if (deed->action == QD_ACT_SOUND && state->n_events > index)
        state->events[index].sound = QD_WOODS_EVENT_KINDS + deed->option;
}

static QdFaultKind perform(const QdActorContext *context, const QdDeed *deed)
{
    QdWoodsState *state = state_of(context->runtime);
    switch (deed->action) {
    case QD_ACT_SOUND:
    case QD_ACT_EFFECT:
        cue(state, context->self, deed);
        break;
    case QD_ACT_WIN:
        state->is_claimed = true;
        break;
    case QD_ACT_LOSE:
        state->is_lost = true;
        break;
    case QD_WOODS_ACT_GIVE:
        state->acorns = CLAMP(state->acorns + deed->amount / ONE, 0, MAX(state->acorns, 10 * MAX_AMOUNT));
        break;
    case QD_WOODS_ACT_CALL:
        context->runtime->work -= state->squads->len;
        qd_woods_call_wave(state);
        break;
    case QD_WOODS_ACT_SHOOT:
    case QD_WOODS_ACT_SUMMON:
        return add_to_crowd(context, deed);
    default:
        affect(context, deed);
    }
    return QD_NO_FAULT;
}

const QdHost qd_woods_host = {
    .read_field = read_field,
    .write_field = qd_top_down_write_field,
    .read_sense = read_sense,
    .perform = perform,
    .find = find,
    .name = name,
    .has_room = qd_top_down_has_room,
    .put = put,
    .nudge = qd_top_down_nudge,
    .deliver_events = qd_top_down_deliver_events,
    .change_cell = change_cell,
    .is_open = is_open,
    .nearest_player = nearest_player,
};
