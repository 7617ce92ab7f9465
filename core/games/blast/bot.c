#include "games/blast/hunt.h"
#include "games/blast/match.h"
#include "games/blast/motion.h"

#include "base/i18n.h"

// A bot decides at the centre of each cell. An A* search (hunt.c) finds the way to an enemy; short looks
// round (scout.c) tell whether a step or a bomb leaves it, or its enemy, a way out.

enum {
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
    RANDOM_ACTS_ONE_IN = 8,
    STAY = QD_BLAST_STOP,
};

static QdBot *create(const QdState *opaque, int32_t seat, QdWho kind, uint64_t seed)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    QdBlastBot *bot = g_new0(QdBlastBot, 1);
    bot->seat = seat;
    bot->kind = kind;
    bot->random = qd_random_new(seed, QD_STREAM_FIRST_BOT + (uint32_t)seat);
    bot->habit = qd_random_next(&bot->random);
    bot->enemies = state->seats & ~qd_blast_side(state, seat);
    bot->path = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    bot->agenda = state->runtime != NULL ? qd_agenda_new() : NULL;
    return (QdBot *)bot;
}

static QdBot *copy(const QdBot *opaque)
{
    QdBlastBot *bot = g_memdup2(opaque, sizeof *bot);
    bot->finder = NULL;
    bot->danger = bot->imagined = NULL;
    bot->path = g_array_copy(bot->path);
    bot->agenda = qd_agenda_copy(bot->agenda);
    return (QdBot *)bot;
}

static void destroy(QdBot *opaque)
{
    QdBlastBot *bot = (QdBlastBot *)opaque;
    g_clear_pointer(&bot->finder, qd_pathfinder_free);
    g_clear_pointer(&bot->danger, qd_blast_danger_free);
    g_clear_pointer(&bot->imagined, qd_blast_danger_free);
    qd_agenda_free(bot->agenda);
    g_array_unref(bot->path);
    g_free(bot);
}

static QdPoint waypoint(const QdBlastBot *bot, guint index)
{
    return g_array_index(bot->path, QdPoint, index);
}

// The direction of one leg of the path, or STAY past its end and before a crate.
static int leg(const QdBlastBot *bot, const QdBlastWalker *walker, guint index, int32_t tick,
               QdBlastMove *move)
{
    for (int direction = 0; index + 1 < bot->path->len && direction < QD_DIRECTIONS; direction++) {
        *move = qd_blast_try_move(walker, waypoint(bot, index), (QdDirection)direction, tick);
        if (move->is_possible && qd_point_equal(move->end, waypoint(bot, index + 1)))
            return direction;
    }
    return STAY;
}

// Whether following the path gets the bot to a refuge unhurt, or at least leaves it a way to one.
static bool path_is_safe(const QdBlastBot *bot)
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
        !qd_blast_reaches_enemy(bot, waypoint(bot, index)))
        return false;
    QdBlastScout scout;
    qd_blast_scout(&scout, &bot->me, waypoint(bot, index), tick + QD_BLAST_CELL, 1);
    return scout.n_refuges > 0;
}

// Against enemies who never bomb, caution would only be a stand-off.
static bool is_wary(const QdBlastBot *bot)
{
    return bot->me.state->tick < bot->wary_until;
}

static QdBlastBomb bomb_of(const QdBlastBot *bot, const QdBlastPlayer *player, QdPoint cell)
{
    return (QdBlastBomb){.cell = cell, .fuse = bot->me.state->timings.fuse - 1, .range = player->range};
}

// Imagines the bot's own bomb, and with `worst` one from every enemy near that has a bomb to drop.
static QdBlastWalker imagine(QdBlastBot *bot, bool own_bomb, bool worst)
{
    QdBlastBomb bombs[QD_MAX_SEATS];
    size_t count = 0;
    if (own_bomb)
        bombs[count++] = bomb_of(bot, bot->me.player, qd_blast_player_cell(bot->me.player));
    for (int32_t seat = 1; worst && seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *other = qd_blast_enemy(bot, seat);
        if (other != NULL && other->bombs_out < other->bomb_limit &&
            qd_point_distance(qd_blast_player_cell(other), qd_blast_player_cell(bot->me.player)) <= NEARBY)
            bombs[count++] = bomb_of(bot, other, qd_blast_player_cell(other));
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
static int squeeze(QdBlastBot *bot)
{
    const QdBlastWalker after = imagine(bot, true, false);
    int best = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *other = qd_blast_enemy(bot, seat);
        if (other == NULL ||
            qd_point_distance(qd_blast_player_cell(other), qd_blast_player_cell(bot->me.player)) > 2 * NEARBY)
            continue;
        const int32_t left = count_refuges(after, other, qd_blast_player_cell(other), 0);
        if (left <= (is_wary(bot) ? FEW : 0) &&
            left < count_refuges(bot->me, other, qd_blast_player_cell(other), 0))
            best = MAX(best, left == 0 ? 2 : 1);
    }
    return best;
}

static bool spares_team_mates(const QdBlastBot *bot, QdBlastWalker after)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *mate = &bot->me.state->players[seat - 1];
        if (seat != bot->seat && mate->lives > 0 && qd_blast_enemy(bot, seat) == NULL &&
            count_refuges(after, mate, qd_blast_player_cell(mate), QD_BLAST_CELL) == 0)
            return false;
    }
    return true;
}

// Drops a bomb if it is worth one and there is an escape, which then becomes the path.
static bool try_bomb(QdBlastBot *bot, QdBlastWalker *walker)
{
    const QdBlastPlayer *player = bot->me.player;
    const QdPoint cell = qd_blast_player_cell(player);
    if (player->bombs_out >= (bot->kind == QD_WHO_EASY ? 1 : player->bomb_limit) ||
        qd_blast_cell(bot->me.state, cell)->has_bomb || qd_blast_is_running_belt(bot->me.state, cell))
        return false;
    const bool is_hard = bot->kind == QD_WHO_HARD;
    const bool is_planned =
        bot->mode == QD_BLAST_SEEKING &&
        (qd_blast_has_crate_ahead(bot) || qd_blast_reaches_enemy(bot, cell)) &&
        (is_hard || qd_blast_is_refuge(&bot->me, cell) || qd_blast_reaches_enemy(bot, cell));
    const int pressure = is_hard && qd_blast_distance_to_enemy(bot, cell) <= 2 * NEARBY ? squeeze(bot) : 0;
    // An enemy who fights back just steps away from a bomb, so the hard bot saves its bombs for a squeeze.
    const bool is_wasted = is_hard && is_wary(bot) && !qd_blast_has_crate_ahead(bot);
    if ((!is_planned || is_wasted) && pressure == 0)
        return false;
    const QdBlastWalker after = imagine(bot, true, is_hard && pressure < 2 && is_wary(bot));
    QdBlastScout scout;
    qd_blast_scout(&scout, &after, cell, 0, 1);
    if (scout.refuge != QD_BLAST_NOWHERE && count_refuges(after, player, cell, SLACK_TICKS) > 0 &&
        spares_team_mates(bot, after) &&
        (!qd_blast_danger_is_fatal(after.danger) || qd_blast_danger_is_fatal(bot->danger))) {
        if (is_planned && bot->is_on_errand && bot->errand.needs_blow && bot->path->len == 2)
            qd_agenda_tick_off(bot->agenda, bot->errand.cell);
        qd_blast_scout_trace(&scout, scout.refuge, bot->path);
        *walker = after;
        return true;
    }
    if (is_planned) {
        bot->traps[bot->n_traps % QD_BLAST_REMEMBERED].cell = cell;
        bot->traps[bot->n_traps++ % QD_BLAST_REMEMBERED].until =
            bot->me.state->tick +
            bot->me.state->timings.ticks_per_second * (bot->me.state->n_bombs > 0 ? 1 : TRAP_SECONDS);
    }
    return false;
}

static bool bombs_are_gone(const QdBlastBot *bot)
{
    const QdBlastState *state = bot->me.state;
    for (const QdBlastBomb *b = state->bombs; b < state->bombs + state->n_bombs; b++) {
        if (b->owner == bot->seat ||
            qd_point_distance(b->cell, qd_blast_player_cell(bot->me.player)) <= NEARBY)
            return false;
    }
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++) {
        if (e->owner == bot->seat ||
            qd_point_distance(e->cell, qd_blast_player_cell(bot->me.player)) <= NEARBY)
            return false;
    }
    return true;
}

// The hard bot's second thought: of the moves that it can survive, one that it would also survive if its
// enemies all dropped a bomb now, unless the one that it chose is such a move.
static int keep_options_open(QdBlastBot *bot, int chosen, bool has_dropped)
{
    const QdPoint cell = qd_blast_player_cell(bot->me.player);
    if (has_dropped || qd_blast_distance_to_enemy(bot, cell) > NEARBY || !is_wary(bot))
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

static int decide(QdBlastBot *bot, QdCommands *commands)
{
    const QdPoint cell = qd_blast_player_cell(bot->me.player);
    const bool is_safe = qd_blast_is_refuge(&bot->me, cell);
    const bool is_threatened = qd_blast_danger_at(bot->danger, cell).from != QD_BLAST_NEVER;
    QdBlastScout scout;
    qd_blast_scout(&scout, &bot->me, cell, 0, QD_BLAST_SCOUTED);
    if (bot->kind == QD_WHO_EASY && (is_threatened || (bot->mode == QD_BLAST_HIDING && !bombs_are_gone(bot))))
        bot->mode = QD_BLAST_HIDING;
    else
        bot->mode = scout.bonus > 0 && scout.places[scout.bonus].tick <=
                                           BONUS_SECONDS * bot->me.state->timings.ticks_per_second
                        ? QD_BLAST_FETCHING
                        : QD_BLAST_SEEKING;
    bot->is_on_errand = false;
    if (bot->mode == QD_BLAST_FETCHING)
        qd_blast_scout_trace(&scout, scout.bonus, bot->path);
    else if (bot->mode == QD_BLAST_SEEKING)
        qd_blast_plan_way(bot, bot->agenda != NULL && bombs_are_gone(bot));

    QdBlastWalker walker = bot->me;
    const bool has_dropped = bot->mode != QD_BLAST_HIDING && try_bomb(bot, &walker);
    if (has_dropped) {
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = QD_BLAST_DROP});
        bot->mode = QD_BLAST_HIDING;
        bot->habit = qd_random_next(&bot->random);
    } else if (bot->mode == QD_BLAST_HIDING || !path_is_safe(bot)) {
        bot->mode = is_safe ? bot->mode : QD_BLAST_HIDING;
        qd_blast_scout_trace(&scout, scout.refuge != QD_BLAST_NOWHERE ? scout.refuge : scout.least_bad,
                             bot->path);
    }
    QdBlastMove move;
    const int direction = leg(bot, &walker, 0, 0, &move);
    return bot->kind == QD_WHO_HARD ? keep_options_open(bot, direction, has_dropped) : direction;
}

// Between centres it only ever turns back: from a bomb in its way, or from fire that is due where it is
// going.
static bool must_turn_back(const QdBlastBot *bot)
{
    const QdBlastPlayer *player = bot->me.player;
    const QdPoint cell = qd_blast_player_cell(player);
    if (!bot->me.state->is_party && player->life != QD_BLAST_DYING &&
        qd_point_equal(player->position, bot->last_position))
        return true;
    const bool is_leaving =
        qd_direction_of(qd_point_sub(player->position, qd_blast_centre_of(cell))) == player->facing;
    const QdBlastBurn ahead = qd_blast_danger_at(bot->danger, qd_point_step(cell, player->facing));
    return is_leaving && ahead.from < QD_BLAST_CELL && ahead.until > QD_BLAST_CELL &&
           qd_blast_danger_at(bot->danger, cell).from > ahead.from + QD_BLAST_CELL;
}

static void send(const QdBlastBot *bot, int verb, QdCommands *commands)
{
    const QdBlastPlayer *player = bot->me.player;
    if (verb == STAY ? !player->halted
                     : player->halted || (int)player->facing != verb || (int)player->queued != verb)
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = (uint8_t)verb});
}

static void think(QdBlastBot *bot, QdCommands *commands)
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
    const bool is_safe =
        commands->length == n_commands && qd_blast_is_refuge(&bot->me, qd_blast_player_cell(player));
    const bool turns_back =
        direction != STAY &&
        qd_point_equal(qd_point_step(qd_blast_player_cell(player), (QdDirection)direction), bot->came_from);
    // Torn between two cells, it stands still for a while, and lets the others change the position.
    const bool dithers =
        turns_back && is_safe && bot->returns >= 2 && qd_random_chance(&bot->random, DITHER_PERCENT);
    if (dithers)
        direction = STAY;
    send(bot, direction, commands);
    if (direction != STAY) {
        bot->returns = turns_back ? bot->returns + 1 : 0;
        bot->came_from = qd_blast_player_cell(player);
    } else if (is_safe) {
        bot->rest_until = state->tick + (dithers ? state->timings.ticks_per_second / 3 : REST_TICKS);
    }
}

static void act(QdBot *opaque, const QdState *opaque_state, QdCommands *commands)
{
    QdBlastBot *bot = (QdBlastBot *)opaque;
    const QdBlastState *state = (const QdBlastState *)opaque_state;
    if (bot->finder == NULL) {
        bot->finder = qd_pathfinder_new(state->bounds);
        bot->danger = qd_blast_danger_new(state);
        bot->imagined = qd_blast_danger_new_beside(bot->danger);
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
    const QdBlastBot *bot = (const QdBlastBot *)opaque;
    const char *mode =
        bot->is_on_errand && bot->mode == QD_BLAST_SEEKING ? NC_("bot mode", "errand") : MODES[bot->mode];
    return (QdPlan){bot->kind == QD_WHO_RANDOM ? NC_("bot mode", "random") : mode,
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
