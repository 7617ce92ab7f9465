#include "games/blast/match.h"
#include "games/blast/scout.h"

#include "base/i18n.h"

// A bot decides at the centre of each cell. One A* search finds the way to an enemy; short looks round
// (scout.c) tell whether a step or a bomb leaves it, or its enemy, a way out.

enum {
    /// Bombing through a crate takes about as long as walking this many cells round it.
    CRATE_CELLS = 6,
    /// Keeps a tick short on a huge level: the bot then heads for the best cell that it has seen.
    SEARCH_BUDGET = 1500,
    /// A bomb this near, in cells, keeps an easy bot in hiding; an enemy this near is a threat.
    NEARBY = 4,
    /// Counts of refuges: few enough to squeeze an enemy to, enough to keep for itself, and too many to
    /// count.
    FEW = 2,
    ENOUGH = 1,
    PLENTY = 8,
    BONUS_SECONDS = 3,
    /// A bomb is dropped only if the escape would still work this many ticks late.
    SLACK_TICKS = 6,
    REST_TICKS = 4,
    DITHER_PERCENT = 75,
    WARY_SECONDS = 20,
    TRAP_SECONDS = 6,
    REMEMBERED = 16,
    RANDOM_ACTS_ONE_IN = 8,
    STAY = QD_BLAST_STOP,
};

typedef enum {
    SEEK,
    HIDE,
    BONUS
} Mode;

typedef struct {
    int32_t seat;
    QdWho kind;
    QdRandom random;
    /// Room to think in, which is made at first need and holds nothing from one tick to the next.
    QdPathfinder *finder;
    QdBlastDanger *danger, *imagined;
    QdBlastWalker me; ///< Only while the bot acts.
    uint32_t enemies;

    Mode mode;
    GArray *path;
    uint64_t habit; ///< Varies the cost of equal routes, so that two bots do not mirror each other for ever.
    QdPoint came_from, last_position;
    int32_t returns; ///< How often in a row it has gone straight back to the cell that it came from.
    int32_t rest_until, wary_until;
    size_t known_bombs;
    /// The latest cells at which a bomb would have left no escape.
    struct {
        QdPoint cell;
        int32_t until;
    } traps[REMEMBERED];
    size_t n_traps;
} Bot;

static QdBot *create(const QdState *opaque, int32_t seat, QdWho kind, uint64_t seed)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    Bot *bot = g_new0(Bot, 1);
    bot->seat = seat;
    bot->kind = kind;
    bot->random = qd_random_new(seed, QD_STREAM_FIRST_BOT + (uint32_t)seat);
    bot->habit = qd_random_next(&bot->random);
    bot->enemies = state->seats & ~qd_blast_side(state, seat);
    bot->path = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    return (QdBot *)bot;
}

static QdBot *copy(const QdBot *opaque)
{
    Bot *bot = g_memdup2(opaque, sizeof *bot);
    bot->finder = NULL;
    bot->danger = bot->imagined = NULL;
    bot->path = g_array_copy(bot->path);
    return (QdBot *)bot;
}

static void destroy(QdBot *opaque)
{
    Bot *bot = (Bot *)opaque;
    g_clear_pointer(&bot->finder, qd_pathfinder_free);
    g_clear_pointer(&bot->danger, qd_blast_danger_free);
    g_clear_pointer(&bot->imagined, qd_blast_danger_free);
    g_array_unref(bot->path);
    g_free(bot);
}

static QdPoint cell_of(const QdBlastPlayer *player)
{
    return qd_blast_cell_of(player->position);
}

// NULL unless the seat is a living enemy's.
static const QdBlastPlayer *enemy(const Bot *bot, int32_t seat)
{
    const QdBlastPlayer *player = &bot->me.state->players[seat - 1];
    return (bot->enemies & qd_seat_bit(seat)) != 0 && player->lives > 0 ? player : NULL;
}

static int32_t distance_to_enemy(const Bot *bot, QdPoint cell)
{
    int32_t nearest = 2 * QD_MAX_SIDE;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (enemy(bot, seat) != NULL)
            nearest = MIN(nearest, qd_point_distance(cell, cell_of(enemy(bot, seat))));
    }
    return nearest;
}

static bool can_bomb_from(const Bot *bot, QdPoint cell)
{
    for (size_t i = 0; i < MIN(bot->n_traps, REMEMBERED); i++) {
        if (qd_point_equal(bot->traps[i].cell, cell) && bot->me.state->tick < bot->traps[i].until)
            return false;
    }
    return qd_blast_cell(bot->me.state, cell)->kind != QD_BLAST_CONVEYOR;
}

// Whether a bomb here would burn an enemy: one at its feet, or across ground that cannot be stood on.
static bool reaches_enemy(const Bot *bot, QdPoint cell)
{
    const int32_t distance = distance_to_enemy(bot, cell);
    for (int direction = 0; distance > 0 && distance < bot->me.player->range && direction < QD_DIRECTIONS;
         direction++) {
        QdPoint at = qd_point_step(cell, (QdDirection)direction);
        for (int32_t reach = 1; reach < bot->me.player->range;
             reach++, at = qd_point_step(at, (QdDirection)direction)) {
            const QdBlastKind kind = qd_blast_cell(bot->me.state, at)->kind;
            if (distance_to_enemy(bot, at) == 0)
                return true;
            if (kind != QD_BLAST_PIT && kind != QD_BLAST_ICE && kind != QD_BLAST_CONVEYOR &&
                kind != QD_BLAST_TELEPORTER)
                break;
        }
    }
    return distance == 0;
}

static QdPoint hunt_landing(QdPoint from, QdDirection direction, void *data)
{
    const QdBlastMove move = qd_blast_try_move(&((const Bot *)data)->me, from, direction, 0);
    return move.is_possible ? move.end : qd_point_step(from, direction);
}

static int32_t hunt_cost(QdPoint from, QdPoint to, int32_t so_far, void *data)
{
    const Bot *bot = data;
    const int32_t cost = QD_BLAST_CELL * MIN(qd_point_distance(from, to), 2) +
                         (int32_t)(qd_hash_add(bot->habit, to.x * QD_MAX_SIDE + to.y) % 4);
    const bool is_crate = qd_blast_cell(bot->me.state, to)->kind == QD_BLAST_CRATE;
    // One that is already doomed is only worth waiting for.
    if (is_crate && (qd_blast_cell(bot->me.state, to)->timer > 0 ||
                     qd_blast_danger_at(bot->danger, to).from != QD_BLAST_NEVER))
        return cost;
    if (is_crate)
        return bot->me.player->range > 1 && can_bomb_from(bot, from) ? cost + CRATE_CELLS * QD_BLAST_CELL
                                                                     : QD_BLOCKED;
    if (!qd_blast_danger_is_open(bot->danger, to))
        return QD_BLOCKED;
    // Turning straight back is what jitter is made of.
    const bool turns_back = so_far == 0 && qd_point_equal(to, bot->came_from);
    return cost + (turns_back ? 2 * QD_BLAST_CELL : 0) +
           (qd_blast_danger_at(bot->danger, to).from != QD_BLAST_NEVER ? QD_BLAST_CELL : 0);
}

static int32_t hunt_estimate(QdPoint cell, void *data)
{
    return MAX(distance_to_enemy(data, cell) - 1, 0) * QD_BLAST_CELL;
}

static bool hunt_goal(QdPoint cell, int32_t cost, void *data)
{
    return reaches_enemy(data, cell) && can_bomb_from(data, cell);
}

static void plan_hunt(Bot *bot)
{
    const QdPathQuery query = {.start = cell_of(bot->me.player),
                               .budget = SEARCH_BUDGET,
                               .landing = hunt_landing,
                               .step_cost = hunt_cost,
                               .estimate = hunt_estimate,
                               .is_goal = hunt_goal,
                               .data = bot};
    QdPoint end;
    qd_pathfinder_search(bot->finder, &query, &end);
    qd_pathfinder_trace(bot->finder, end, bot->path);
}

static QdPoint waypoint(const Bot *bot, guint index)
{
    return g_array_index(bot->path, QdPoint, index);
}

// The direction of one leg of the path, or STAY past its end and before a crate.
static int leg(const Bot *bot, const QdBlastWalker *walker, guint index, int32_t tick, QdBlastMove *move)
{
    for (int direction = 0; index + 1 < bot->path->len && direction < QD_DIRECTIONS; direction++) {
        *move = qd_blast_try_move(walker, waypoint(bot, index), (QdDirection)direction, tick);
        if (move->is_possible && qd_point_equal(move->end, waypoint(bot, index + 1)))
            return direction;
    }
    return STAY;
}

// Whether following the path gets the bot to a refuge unhurt, or at least leaves it a way to one.
static bool path_is_safe(const Bot *bot)
{
    QdBlastMove move = {0};
    int32_t tick = 0;
    guint index = 0;
    for (; leg(bot, &bot->me, index, tick, &move) != STAY; index++, tick += move.ticks) {
        if (!move.is_safe ||
            (bot->kind == QD_WHO_EASY && qd_blast_danger_at(bot->danger, move.end).from != QD_BLAST_NEVER))
            return false;
        if (qd_blast_is_refuge(&bot->me, move.end))
            return true;
    }
    if (index == 0 || bot->kind != QD_WHO_HARD || bot->me.player->bombs_out >= bot->me.player->bomb_limit ||
        !reaches_enemy(bot, waypoint(bot, index)))
        return false;
    QdBlastScout scout;
    qd_blast_scout(&scout, &bot->me, waypoint(bot, index), tick + QD_BLAST_CELL, 1);
    return scout.n_refuges > 0;
}

// Against enemies who never bomb, caution would only be a stand-off.
static bool is_wary(const Bot *bot)
{
    return bot->me.state->tick < bot->wary_until;
}

static QdBlastBomb bomb_of(const Bot *bot, const QdBlastPlayer *player, QdPoint cell)
{
    return (QdBlastBomb){.cell = cell, .fuse = bot->me.state->timings.fuse - 1, .range = player->range};
}

// Imagines the bot's own bomb, and with `worst` one from every enemy near that has a bomb to drop.
static QdBlastWalker imagine(Bot *bot, bool own_bomb, bool worst)
{
    QdBlastBomb bombs[QD_MAX_SEATS];
    size_t count = 0;
    if (own_bomb)
        bombs[count++] = bomb_of(bot, bot->me.player, cell_of(bot->me.player));
    for (int32_t seat = 1; worst && seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *other = enemy(bot, seat);
        if (other != NULL && other->bombs_out < other->bomb_limit &&
            qd_point_distance(cell_of(other), cell_of(bot->me.player)) <= NEARBY)
            bombs[count++] = bomb_of(bot, other, cell_of(other));
    }
    qd_blast_danger_survey(bot->imagined, bot->me.state, bombs, count, bot->kind != QD_WHO_EASY);
    return (QdBlastWalker){bot->me.state, bot->imagined, bot->me.player};
}

static int32_t count_refuges(QdBlastWalker walker, const QdBlastPlayer *player, QdPoint cell, int32_t tick)
{
    QdBlastScout scout;
    walker.player = player;
    qd_blast_scout(&scout, &walker, cell, tick, PLENTY);
    return scout.n_refuges;
}

// 2 when a bomb here leaves an enemy no way out, 1 when it leaves one very few, else 0.
static int squeeze(Bot *bot)
{
    const QdBlastWalker after = imagine(bot, true, false);
    int best = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *other = enemy(bot, seat);
        if (other == NULL || qd_point_distance(cell_of(other), cell_of(bot->me.player)) > 2 * NEARBY)
            continue;
        const int32_t left = count_refuges(after, other, cell_of(other), 0);
        if (left <= (is_wary(bot) ? FEW : 0) && left < count_refuges(bot->me, other, cell_of(other), 0))
            best = MAX(best, left == 0 ? 2 : 1);
    }
    return best;
}

static bool spares_team_mates(const Bot *bot, QdBlastWalker after)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *mate = &bot->me.state->players[seat - 1];
        if (seat != bot->seat && mate->lives > 0 && enemy(bot, seat) == NULL &&
            count_refuges(after, mate, cell_of(mate), QD_BLAST_CELL) == 0)
            return false;
    }
    return true;
}

static bool has_crate_ahead(const Bot *bot)
{
    const QdBlastCell *ahead = bot->path->len > 1 ? qd_blast_cell(bot->me.state, waypoint(bot, 1)) : NULL;
    return ahead != NULL && ahead->kind == QD_BLAST_CRATE && ahead->timer == 0 &&
           qd_blast_danger_at(bot->danger, waypoint(bot, 1)).from == QD_BLAST_NEVER;
}

// Drops a bomb if it is worth one and there is an escape, which then becomes the path.
static bool try_bomb(Bot *bot, QdBlastWalker *walker)
{
    const QdBlastPlayer *player = bot->me.player;
    const QdPoint cell = cell_of(player);
    if (player->bombs_out >= (bot->kind == QD_WHO_EASY ? 1 : player->bomb_limit) ||
        qd_blast_cell(bot->me.state, cell)->has_bomb ||
        qd_blast_cell(bot->me.state, cell)->kind == QD_BLAST_CONVEYOR)
        return false;
    const bool is_hard = bot->kind == QD_WHO_HARD;
    const bool is_planned = bot->mode == SEEK && (has_crate_ahead(bot) || reaches_enemy(bot, cell)) &&
                            (is_hard || qd_blast_is_refuge(&bot->me, cell) || reaches_enemy(bot, cell));
    const int pressure = is_hard && distance_to_enemy(bot, cell) <= 2 * NEARBY ? squeeze(bot) : 0;
    // An enemy who fights back just steps away from a bomb, so the hard bot saves its bombs for a squeeze.
    const bool is_wasted = is_hard && is_wary(bot) && !has_crate_ahead(bot);
    if ((!is_planned || is_wasted) && pressure == 0)
        return false;
    const QdBlastWalker after = imagine(bot, true, is_hard && pressure < 2 && is_wary(bot));
    QdBlastScout scout;
    qd_blast_scout(&scout, &after, cell, 0, 1);
    if (scout.refuge != QD_BLAST_NOWHERE && count_refuges(after, player, cell, SLACK_TICKS) > 0 &&
        spares_team_mates(bot, after)) {
        qd_blast_scout_trace(&scout, scout.refuge, bot->path);
        *walker = after;
        return true;
    }
    if (is_planned) {
        bot->traps[bot->n_traps % REMEMBERED].cell = cell;
        bot->traps[bot->n_traps++ % REMEMBERED].until =
            bot->me.state->tick +
            bot->me.state->timings.ticks_per_second * (bot->me.state->n_bombs > 0 ? 1 : TRAP_SECONDS);
    }
    return false;
}

static bool bombs_are_gone(const Bot *bot)
{
    const QdBlastState *state = bot->me.state;
    for (const QdBlastBomb *b = state->bombs; b < state->bombs + state->n_bombs; b++) {
        if (b->owner == bot->seat || qd_point_distance(b->cell, cell_of(bot->me.player)) <= NEARBY)
            return false;
    }
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++) {
        if (e->owner == bot->seat || qd_point_distance(e->cell, cell_of(bot->me.player)) <= NEARBY)
            return false;
    }
    return true;
}

// The hard bot's second thought: of the moves that it can survive, one that it would also survive if its
// enemies all dropped a bomb now, unless the one that it chose is such a move.
static int keep_options_open(Bot *bot, int chosen, bool has_dropped)
{
    const QdPoint cell = cell_of(bot->me.player);
    if (has_dropped || distance_to_enemy(bot, cell) > NEARBY || !is_wary(bot))
        return chosen;
    const QdBlastWalker worst = imagine(bot, false, true);
    int32_t refuges[STAY + 1] = {0};
    int best = chosen;
    for (int direction = 0; direction <= STAY; direction++) {
        const QdBlastMove move =
            direction == STAY ? (QdBlastMove){cell, REST_TICKS, true, qd_blast_is_refuge(&bot->me, cell)}
                              : qd_blast_try_move(&worst, cell, (QdDirection)direction, 0);
        const bool is_really_safe =
            move.is_safe &&
            (direction == STAY || qd_blast_try_move(&bot->me, cell, (QdDirection)direction, 0).is_safe) &&
            count_refuges(bot->me, bot->me.player, move.end, move.ticks) > 0;
        refuges[direction] = is_really_safe ? count_refuges(worst, bot->me.player, move.end, move.ticks) : 0;
    }
    for (int direction = 0; refuges[chosen] < ENOUGH && direction <= STAY; direction++)
        best = refuges[direction] > refuges[best] ? direction : best;
    return best;
}

static int decide(Bot *bot, QdCommands *commands)
{
    const QdPoint cell = cell_of(bot->me.player);
    const bool is_safe = qd_blast_is_refuge(&bot->me, cell);
    const bool is_threatened = qd_blast_danger_at(bot->danger, cell).from != QD_BLAST_NEVER;
    QdBlastScout scout;
    qd_blast_scout(&scout, &bot->me, cell, 0, QD_BLAST_SCOUTED);
    if (bot->kind == QD_WHO_EASY && (is_threatened || (bot->mode == HIDE && !bombs_are_gone(bot))))
        bot->mode = HIDE;
    else
        bot->mode = scout.bonus > 0 && scout.places[scout.bonus].tick <=
                                           BONUS_SECONDS * bot->me.state->timings.ticks_per_second
                        ? BONUS
                        : SEEK;
    if (bot->mode == BONUS)
        qd_blast_scout_trace(&scout, scout.bonus, bot->path);
    else if (bot->mode == SEEK)
        plan_hunt(bot);

    QdBlastWalker walker = bot->me;
    const bool has_dropped = bot->mode != HIDE && try_bomb(bot, &walker);
    if (has_dropped) {
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = QD_BLAST_DROP});
        bot->mode = HIDE;
        bot->habit = qd_random_next(&bot->random);
    } else if (bot->mode == HIDE || !path_is_safe(bot)) {
        bot->mode = is_safe ? bot->mode : HIDE;
        qd_blast_scout_trace(&scout, scout.refuge != QD_BLAST_NOWHERE ? scout.refuge : scout.least_bad,
                             bot->path);
    }
    QdBlastMove move;
    const int direction = leg(bot, &walker, 0, 0, &move);
    return bot->kind == QD_WHO_HARD ? keep_options_open(bot, direction, has_dropped) : direction;
}

// Between centres it only ever turns back: from a bomb in its way, or from fire that is due where it is
// going.
static bool must_turn_back(const Bot *bot)
{
    const QdBlastPlayer *player = bot->me.player;
    const QdPoint cell = cell_of(player);
    if (!bot->me.state->is_party && player->life != QD_BLAST_DYING &&
        qd_point_equal(player->position, bot->last_position))
        return true;
    const bool is_leaving =
        qd_direction_of(qd_point_sub(player->position, qd_blast_centre_of(cell))) == player->facing;
    const QdBlastBurn ahead = qd_blast_danger_at(bot->danger, qd_point_step(cell, player->facing));
    return is_leaving && ahead.from < QD_BLAST_CELL && ahead.until > QD_BLAST_CELL &&
           qd_blast_danger_at(bot->danger, cell).from > ahead.from + QD_BLAST_CELL;
}

static void send(const Bot *bot, int verb, QdCommands *commands)
{
    const QdBlastPlayer *player = bot->me.player;
    if (verb == STAY ? !player->halted
                     : player->halted || (int)player->facing != verb || (int)player->queued != verb)
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = (uint8_t)verb});
}

static void think(Bot *bot, QdCommands *commands)
{
    const QdBlastState *state = bot->me.state;
    const QdBlastPlayer *player = bot->me.player;
    const bool is_centred = qd_blast_off(player->position) == 0;
    const bool has_news = state->n_bombs != bot->known_bombs;
    bot->known_bombs = state->n_bombs;
    for (size_t i = 0; has_news && i < state->n_bombs; i++) {
        if ((bot->enemies & qd_seat_bit(state->bombs[i].owner)) != 0)
            bot->wary_until = state->tick + WARY_SECONDS * state->timings.ticks_per_second;
    }
    if (player->is_sliding || (is_centred && player->halted && !has_news && state->tick < bot->rest_until))
        return;
    qd_blast_danger_survey(bot->danger, state, NULL, 0, bot->kind != QD_WHO_EASY);
    if (!is_centred) {
        if (must_turn_back(bot))
            send(bot, qd_direction_opposite(player->facing), commands);
        return;
    }
    const size_t n_commands = commands->length;
    int direction = decide(bot, commands);
    const bool is_safe = commands->length == n_commands && qd_blast_is_refuge(&bot->me, cell_of(player));
    const bool turns_back =
        direction != STAY &&
        qd_point_equal(qd_point_step(cell_of(player), (QdDirection)direction), bot->came_from);
    // Torn between two cells, it stands still for a while, and lets the others change the position.
    const bool dithers =
        turns_back && is_safe && bot->returns >= 2 && qd_random_chance(&bot->random, DITHER_PERCENT);
    if (dithers)
        direction = STAY;
    send(bot, direction, commands);
    if (direction != STAY) {
        bot->returns = turns_back ? bot->returns + 1 : 0;
        bot->came_from = cell_of(player);
    } else if (is_safe) {
        bot->rest_until = state->tick + (dithers ? state->timings.ticks_per_second / 3 : REST_TICKS);
    }
}

static void act(QdBot *opaque, const QdState *opaque_state, QdCommands *commands)
{
    Bot *bot = (Bot *)opaque;
    const QdBlastState *state = (const QdBlastState *)opaque_state;
    if (bot->finder == NULL) {
        bot->finder = qd_pathfinder_new(state->bounds);
        bot->danger = qd_blast_danger_new(state);
        bot->imagined = qd_blast_danger_new(state);
    }
    bot->me = (QdBlastWalker){state, bot->danger, &state->players[bot->seat - 1]};
    if (bot->me.player->life == QD_BLAST_DEAD || state->break_ticks > 0) {
        g_array_set_size(bot->path, 0);
    } else if (bot->kind == QD_WHO_RANDOM) {
        const int32_t roll = qd_random_below(&bot->random, (QD_BLAST_DROP + 1) * RANDOM_ACTS_ONE_IN);
        if (roll <= QD_BLAST_DROP)
            qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = (uint8_t)roll});
    } else if (bot->me.player->life != QD_BLAST_DYING) {
        think(bot, commands);
        bot->last_position = bot->me.player->position;
    }
}

static QdPlan plan(const QdBot *opaque)
{
    static const char *const MODES[] = {NC_("bot mode", "seek"), NC_("bot mode", "hide"),
                                        NC_("bot mode", "bonus")};
    const Bot *bot = (const Bot *)opaque;
    return (QdPlan){bot->kind == QD_WHO_RANDOM ? NC_("bot mode", "random") : MODES[bot->mode],
                    (const QdPoint *)bot->path->data, bot->path->len};
}

const QdBots qd_blast_bots = {
    .kinds = 1U << QD_WHO_EASY | 1U << QD_WHO_NORMAL | 1U << QD_WHO_HARD | 1U << QD_WHO_RANDOM,
    .create = create,
    .free = destroy,
    .act = act,
    .plan = plan,
    .copy = copy,
};
