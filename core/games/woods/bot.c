#include "games/woods/bot.h"

#include "base/i18n.h"
#include "games/woods/advice.h"
#include "games/woods/aim.h"
#include "games/woods/allies.h"
#include "games/woods/enemies.h"
#include "games/woods/errands.h"
#include "games/woods/routes.h"

enum {
    SIGHT = QD_CELLS(14),
    THINK_TICKS = 30,
    /// He takes his stand this many cells ahead of the enemy that is nearest to a rose.
    AHEAD = 5,
    /// Near enough to a cell's centre to turn without clipping a corner.
    ON_LINE = 2 * QD_WOODS_SIXTEENTH,
    MAX_STEPS = 256,
    /// With nothing to shoot at for this long he tries the switches, and no errand holds up the waves for
    /// longer.
    STALLED_TICKS = 8 * QD_WOODS_TICKS_PER_SECOND,
    ERRAND_TICKS = 120 * QD_WOODS_TICKS_PER_SECOND,
};

static const struct {
    int32_t fan;
    QdFixed wobble;
    int32_t hesitation; ///< Ticks between being able to shoot and shooting.
} SKILLS[] = {[QD_WHO_EASY] = {12, QD_FIXED(7), 20},
              [QD_WHO_NORMAL] = {40, QD_FIXED(3), 6},
              [QD_WHO_HARD] = {120, 0, 0}};

typedef struct {
    QdWho kind;
    QdRandom random;
    QdField *way; ///< Made at first need. It holds nothing from one tick to the next.
    QdPoint post;
    int32_t aimed_at, hit_at, shop_at;
    QdCommand purchase;
    bool has_purchase;
    GArray *path;
    /// NULL in a level with no runtime. The outlook is made at first need.
    QdAgenda *agenda;
    QdOutlook *outlook;
    bool is_on_errand;
    QdErrand errand;
} Bot;

static QdBot *create(const QdState *state, int32_t seat, QdWho kind, uint64_t seed)
{
    const Bot bot = {kind, qd_random_new(seed, QD_STREAM_FIRST_BOT),

                     .path = g_array_new(FALSE, FALSE, sizeof(QdPoint)),
                     .agenda = ((const QdWoodsState *)state)->runtime != NULL ? qd_agenda_new() : NULL};
    return g_memdup2(&bot, sizeof bot);
}

static QdBot *copy(const QdBot *opaque)
{
    Bot *bot = g_memdup2(opaque, sizeof *bot);
    bot->way = NULL;
    bot->outlook = NULL;
    bot->agenda = qd_agenda_copy(bot->agenda);
    bot->path = g_array_copy(bot->path);
    return (QdBot *)bot;
}

static void destroy(QdBot *opaque)
{
    Bot *bot = (Bot *)opaque;
    g_clear_pointer(&bot->way, qd_field_free);
    g_clear_pointer(&bot->outlook, qd_outlook_free);
    qd_agenda_free(bot->agenda);
    g_array_unref(bot->path);
    g_free(bot);
}

void qd_woods_hold(const QdWoodsState *state, uint32_t wanted, QdCommands *commands)
{
    for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
        if (((state->hero.held ^ wanted) >> direction & 1) != 0)
            qd_commands_add(commands,
                            (QdCommand){1, (uint8_t)(((wanted >> direction & 1) != 0 ? QD_WOODS_PRESS
                                                                                     : QD_WOODS_RELEASE) +
                                                     direction)});
    }
}

// What an errand needs shot: its own cell, or a bramble on the way there.
static bool find_mark(Bot *bot, const QdWoodsState *state, QdFixed *degrees)
{
    if (bot->errand.needs_blow && qd_woods_can_hit(state, bot->errand.cell, degrees)) {
        qd_agenda_tick_off(bot->agenda, bot->errand.cell);
        bot->errand.needs_blow = false;
        g_array_set_size(bot->path, 0);
        return true;
    }
    const QdPoint *ahead = bot->path->len > 0 ? &g_array_index(bot->path, QdPoint, 0) : NULL;
    return ahead != NULL && qd_woods_terrain_cell(&state->terrain, *ahead)->hits > 0 &&
           qd_woods_can_hit(state, *ahead, degrees);
}

static QdAim choose_shot(Bot *bot, const QdWoodsState *state)
{
    QdAim aim = {0, 1};
    if (bot->outlook != NULL && bot->kind != QD_WHO_EASY &&
        qd_woods_find_charge(state, bot->outlook, &aim.degrees))
        return aim;
    aim = qd_woods_aim(state, state->hero.at,
                       &(QdAllyStats){.range = SIGHT, .damage = QD_HERO_DAMAGE, .bounces = 3},
                       SKILLS[bot->kind].fan);
    if (aim.worth == 0 && bot->is_on_errand)
        aim.worth = find_mark(bot, state, &aim.degrees);
    return aim;
}

static void shoot(Bot *bot, const QdWoodsState *state, QdCommands *commands)
{
    const int32_t ready_at =
        MAX(state->hero.ready_at, state->hero.dazed_until) + SKILLS[bot->kind].hesitation;
    if (state->tick < ready_at || state->tick < bot->aimed_at + 3)
        return;
    bot->aimed_at = state->tick;
    const QdAim aim = choose_shot(bot, state);
    if (aim.worth == 0)
        return;
    const int32_t wobble = (int32_t)SKILLS[bot->kind].wobble;
    const int32_t degrees = (int32_t)aim.degrees + qd_random_below(&bot->random, 2 * wobble + 1) - wobble;
    // To a tenth of a degree, which keeps stored solutions short.
    const int32_t rounded = (degrees + 500) / 1000 * 1000;
    if (bot->outlook != NULL && qd_woods_shot_backfires(state, bot->outlook, rounded))
        return;
    qd_commands_add(commands, (QdCommand){1, QD_WOODS_FIRE, {rounded}});
    bot->hit_at = bot->is_on_errand ? bot->hit_at : state->tick;
}

static const QdEnemy *most_urgent(const QdWoodsState *state)
{
    const QdEnemy *found = NULL;
    int64_t soonest = INT64_MAX;
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        const QdPoint cell = qd_woods_cell(enemy->at);
        const int64_t time = (int64_t)qd_field_distance(qd_woods_field_for(state, enemy->kind, cell), cell) *
                             QD_WOODS_CELL / qd_enemy_stats[enemy->kind].speed;
        if (time < soonest) {
            soonest = time;
            found = enemy;
        }
    }
    return found;
}

static void choose_post(Bot *bot, const QdWoodsState *state)
{
    const QdEnemy *enemy = most_urgent(state);
    const QdCosts *costs = &state->terrain.open;
    const QdPoint here = qd_woods_cell(state->hero.at);
    g_array_set_size(bot->path, 0);
    if (enemy == NULL)
        return;
    bot->post = qd_woods_cell(enemy->at);
    const QdField *route = qd_woods_field_for(state, enemy->kind, bot->post);
    const bool is_shooting = state->tick < bot->hit_at + 2 * QD_HERO_RELOAD;
    if (is_shooting && qd_point_distance(here, bot->post) <= AHEAD + 1)
        return;
    for (int32_t i = 0; i < AHEAD || (qd_costs_get(costs, bot->post) == 0 && i < MAX_STEPS); i++)
        bot->post = qd_field_next(route, bot->post);
    if (bot->way == NULL)
        bot->way = qd_field_new(costs);
    qd_field_begin(bot->way, MAX_STEPS * QD_FIELD_STRAIGHT);
    qd_field_add_goal(bot->way, bot->post);
    g_auto(QdCosts) safe =
        bot->outlook != NULL ? qd_woods_safe_costs(state, bot->outlook, costs) : (QdCosts){0};
    costs = bot->outlook != NULL ? &safe : costs;
    qd_field_work(bot->way, costs, SIZE_MAX);
    // He can walk through allies, but a route cannot start in one.
    QdPoint cell = here;
    for (int i = 0; i < QD_DIRECTIONS && qd_field_distance(bot->way, here) == QD_UNREACHED; i++) {
        const QdPoint beside = qd_point_step(here, (QdDirection)i);
        cell = qd_costs_get(costs, beside) != 0 &&
                       qd_field_distance(bot->way, beside) < qd_field_distance(bot->way, cell)
                   ? beside
                   : cell;
    }
    for (; !qd_point_equal(cell, qd_field_next(bot->way, cell)); cell = qd_field_next(bot->way, cell))
        g_array_append_val(bot->path, cell);
}

static uint32_t directions_to_follow(Bot *bot, const QdWoodsState *state)
{
    if (bot->path->len > 0 &&
        qd_point_equal(g_array_index(bot->path, QdPoint, 0), qd_woods_cell(state->hero.at)))
        g_array_remove_index(bot->path, 0);
    if (bot->path->len == 0)
        return 0;
    const QdPoint way = qd_point_sub(qd_woods_centre(g_array_index(bot->path, QdPoint, 0)), state->hero.at);
    return (uint32_t)(way.y < -ON_LINE) << QD_NORTH | (uint32_t)(way.x > ON_LINE) << QD_EAST |
           (uint32_t)(way.y > ON_LINE) << QD_SOUTH | (uint32_t)(way.x < -ON_LINE) << QD_WEST;
}

// Returns whether it bought something.
static bool shop(Bot *bot, const QdWoodsState *state, QdCommands *commands)
{
    if (state->tick < bot->shop_at)
        return false;
    if (!bot->has_purchase)
        bot->has_purchase = qd_woods_advise(state, &bot->random, &bot->purchase);
    if (!bot->has_purchase)
        bot->shop_at = state->tick + 10 * THINK_TICKS;
    const QdRefusal refusal = bot->has_purchase ? qd_woods_judge(state, &bot->purchase) : QD_NO_GROUND;
    bot->has_purchase = refusal == QD_TOO_DEAR || refusal == QD_IN_THE_WAY;
    if (refusal == QD_ALLOWED)
        qd_commands_add(commands, bot->purchase);
    return refusal == QD_ALLOWED;
}

static void act_at_random(Bot *bot, const QdWoodsState *state, QdCommands *commands)
{
    if (qd_random_chance(&bot->random, 5))
        qd_woods_hold(state, (uint32_t)qd_random_below(&bot->random, 1 << QD_DIRECTIONS), commands);
    if (qd_random_chance(&bot->random, 10))
        qd_commands_add(commands,
                        (QdCommand){1, QD_WOODS_FIRE, {qd_random_below(&bot->random, QD_FULL_TURN)}});
    if (state->wave == 0)
        qd_commands_add(commands, (QdCommand){1, QD_WOODS_WAVE});
}

// Only while no creature is on its way to a rose.
static bool run_errand(Bot *bot, const QdWoodsState *state)
{
    const QdEnemy *enemy = most_urgent(state);
    const bool is_stalled =
        (enemy != NULL || state->wave == state->waves) && state->tick > bot->hit_at + STALLED_TICKS;
    return (enemy == NULL || enemy->distance == QD_UNREACHED) &&
           qd_woods_plan_errand(state, bot->outlook, bot->agenda, is_stalled, bot->path, &bot->errand);
}

static void act(QdBot *opaque, const QdState *game, QdCommands *commands)
{
    Bot *bot = (Bot *)opaque;
    const QdWoodsState *state = (const QdWoodsState *)game;
    if (bot->kind == QD_WHO_RANDOM) {
        act_at_random(bot, state, commands);
        return;
    }
    if (bot->agenda != NULL && bot->outlook == NULL)
        bot->outlook = qd_woods_outlook_new(state);
    if (bot->is_on_errand && !bot->errand.needs_blow &&
        qd_point_equal(qd_woods_cell(state->hero.at), bot->errand.cell) && bot->path->len > 0)
        qd_agenda_tick_off(bot->agenda, bot->errand.cell);
    if (state->tick % THINK_TICKS == 0) {
        bot->is_on_errand = bot->agenda != NULL && run_errand(bot, state);
        const bool is_lull = state->enemies->len == 0 && state->next_wave_at - state->tick < state->wave_gap;
        if (!shop(bot, state, commands) && is_lull && state->wave < state->waves &&
            (!bot->is_on_errand || state->tick > ERRAND_TICKS))
            qd_commands_add(commands, (QdCommand){1, QD_WOODS_WAVE});
        if (!bot->is_on_errand)
            choose_post(bot, state);
    }
    shoot(bot, state, commands);
    qd_woods_hold(state, directions_to_follow(bot, state), commands);
}

static QdPlan plan(const QdBot *opaque)
{
    const Bot *bot = (const Bot *)opaque;
    const char *mode = bot->is_on_errand ? NC_("bot mode", "errand") : NC_("bot mode", "intercept");
    return (QdPlan){bot->path->len > 0 ? mode : NC_("bot mode", "stand"), (const QdPoint *)bot->path->data,
                    bot->path->len};
}

const QdBots qd_woods_bots = {(1U << QD_BOT_KINDS) - 1, create, destroy, act, plan, copy};
