#include "games/blast/bot.h"

enum {
    STEP = QD_BLAST_CELL,
    /// Bombing through a crate takes about as long as walking this far round it.
    CRATE_COST = 6 * STEP,
    HABIT_COST = 4,
    SPARE_TICKS = 3,
    /// Keeps a tick short on a huge level: the bot then heads for the best cell that it has seen.
    SEARCH_BUDGET = 3000,
    BONUS_DISTANCE = 12 * STEP,
};

typedef struct {
    QdBlastBot *bot;
    int32_t delay; ///< Ticks to the centre of the first cell.
    QdPoint least_bad;
    int32_t latest_fire;
} Search;

static bool is_walkable(const QdBlastState *state, QdPoint cell)
{
    return !qd_blast_is_solid(qd_blast_cell(state, cell)->kind) && !qd_blast_cell(state, cell)->has_bomb;
}

static bool is_safe(const QdBlastBot *bot, QdPoint cell)
{
    return qd_blast_danger_at(bot->danger, cell).from == QD_BLAST_NEVER;
}

// The other cell that a player stands between, or its own when it is centred.
static QdPoint far_cell(QdPoint position)
{
    const QdPoint cell = qd_blast_cell_of(position);
    const QdPoint offset = qd_point_sub(position, qd_blast_centre_of(cell));
    return qd_blast_off(position) == 0 ? cell : qd_point_step(cell, qd_direction_of(offset));
}

static bool search(QdBlastBot *bot, QdPathQuery query, bool settle_for_latest_fire)
{
    const QdPoint position = qd_blast_bot_player(bot)->position;
    const QdPoint cell = qd_blast_cell_of(position);
    const bool centre_is_barred =
        qd_blast_cell(bot->state, cell)->has_bomb && qd_blast_off(position) >= QD_BLAST_BOMB_RADIUS;
    query.start = centre_is_barred ? far_cell(position) : cell;
    Search context = {bot, qd_point_distance(position, qd_blast_centre_of(query.start)), query.start, -1};
    query.budget = SEARCH_BUDGET;
    query.data = &context;
    QdPoint end;
    const bool found = qd_pathfinder_search(bot->finder, &query, &end);
    qd_pathfinder_trace(bot->finder, !found && settle_for_latest_fire ? context.least_bad : end, bot->path);
    // No need to go back to a centre that it has already left in the right direction.
    bot->next =
        bot->path->len > 1 && qd_point_equal(g_array_index(bot->path, QdPoint, 1), far_cell(position));
    return found;
}

static int32_t escape_cost(QdPoint from, QdPoint to, int32_t so_far, void *data)
{
    const Search *context = data;
    const QdBlastBurn burn = qd_blast_danger_at(context->bot->danger, to);
    const int32_t enters = so_far + STEP / 2 - context->delay - SPARE_TICKS;
    const int32_t leaves = so_far + STEP * 3 / 2 + context->delay + SPARE_TICKS;
    return is_walkable(context->bot->state, to) && (leaves < burn.from || enters > burn.until) ? STEP
                                                                                               : QD_BLOCKED;
}

static bool is_shelter(QdPoint cell, int32_t cost, void *data)
{
    Search *context = data;
    const int32_t fire = qd_blast_danger_at(context->bot->danger, cell).from;
    if (fire > context->latest_fire) {
        context->latest_fire = fire;
        context->least_bad = cell;
    }
    return fire == QD_BLAST_NEVER;
}

bool qd_blast_route_to_safety(QdBlastBot *bot)
{
    return search(bot, (QdPathQuery){.step_cost = escape_cost, .is_goal = is_shelter}, true);
}

static int32_t stroll_cost(QdPoint from, QdPoint to, int32_t so_far, void *data)
{
    const QdBlastBot *bot = ((const Search *)data)->bot;
    return so_far < BONUS_DISTANCE && is_walkable(bot->state, to) && is_safe(bot, to) ? STEP : QD_BLOCKED;
}

static bool has_bonus(QdPoint at, int32_t cost, void *data)
{
    const QdBlastCell *cell = qd_blast_cell(((const Search *)data)->bot->state, at);
    return qd_blast_is_bonus(cell->kind) && cell->timer == 0;
}

bool qd_blast_route_to_bonus(QdBlastBot *bot)
{
    return search(bot, (QdPathQuery){.step_cost = stroll_cost, .is_goal = has_bonus}, false);
}

bool qd_blast_bot_is_trap(const QdBlastBot *bot, QdPoint cell)
{
    for (size_t i = 0; i < MIN(bot->n_traps, QD_BLAST_REMEMBERED); i++) {
        if (qd_point_equal(bot->traps[i].cell, cell) && bot->state->tick < bot->traps[i].until)
            return true;
    }
    return false;
}

static int32_t distance_to_enemy(const QdBlastBot *bot, QdPoint cell)
{
    int32_t nearest = 2 * QD_MOST_SIDE;
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++) {
        const QdBlastPlayer *player = &bot->state->players[seat - 1];
        if (seat != bot->seat && player->lives > 0)
            nearest = MIN(nearest, qd_point_distance(cell, qd_blast_cell_of(player->position)));
    }
    return nearest;
}

bool qd_blast_bot_reaches_enemy(const QdBlastBot *bot, QdPoint cell)
{
    return distance_to_enemy(bot, cell) <= MIN(qd_blast_bot_player(bot)->range - 1, 1) &&
           !qd_blast_bot_is_trap(bot, cell);
}

static int32_t hunt_cost(QdPoint from, QdPoint to, int32_t so_far, void *data)
{
    const QdBlastBot *bot = ((const Search *)data)->bot;
    const QdBlastCell *cell = qd_blast_cell(bot->state, to);
    const int32_t cost = STEP + (int32_t)(qd_hash_add(bot->habit, to.x * QD_MOST_SIDE + to.y) % HABIT_COST);
    if (cell->kind == QD_BLAST_WALL || cell->has_bomb)
        return QD_BLOCKED;
    if (cell->kind == QD_BLAST_CRATE)
        return qd_blast_bot_player(bot)->range == 1 || qd_blast_bot_is_trap(bot, from) ? QD_BLOCKED
                                                                                       : cost + CRATE_COST;
    return is_safe(bot, to) ? cost : cost + CRATE_COST;
}

static int32_t hunt_estimate(QdPoint cell, void *data)
{
    return MAX(distance_to_enemy(((const Search *)data)->bot, cell) - 1, 0) * STEP;
}

static bool is_beside_enemy(QdPoint cell, int32_t cost, void *data)
{
    return qd_blast_bot_reaches_enemy(((const Search *)data)->bot, cell);
}

bool qd_blast_route_to_enemy(QdBlastBot *bot)
{
    return search(
        bot, (QdPathQuery){.step_cost = hunt_cost, .estimate = hunt_estimate, .is_goal = is_beside_enemy},
        false);
}

bool qd_blast_route_advance(QdBlastBot *bot)
{
    if (bot->next < bot->path->len &&
        qd_point_equal(qd_blast_bot_player(bot)->position,
                       qd_blast_centre_of(g_array_index(bot->path, QdPoint, bot->next))))
        bot->next++;
    return bot->next < bot->path->len;
}

void qd_blast_route_follow(QdBlastBot *bot, QdCommands *commands)
{
    const QdBlastPlayer *player = qd_blast_bot_player(bot);
    if (!qd_blast_route_advance(bot)) {
        if (!player->halted)
            qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = QD_BLAST_STOP});
        return;
    }
    const QdPoint target = qd_blast_centre_of(g_array_index(bot->path, QdPoint, bot->next));
    const QdDirection direction = qd_direction_of(qd_point_sub(target, player->position));
    if (player->halted || player->facing != direction || player->queued != direction)
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = (uint8_t)direction});
}
