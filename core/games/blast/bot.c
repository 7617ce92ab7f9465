#include "games/blast/bot.h"

enum {
    /// Enemies move, so a hunt is planned again after this many cells.
    HUNT_CELLS = 4,
    REST_TICKS = 5,
    TRAP_SECONDS = 8,
    /// A bomb this near, in cells, keeps a hiding bot where it is.
    NEARBY = 4,
    RANDOM_ACTS_ONE_IN = 8,
};

static QdBot *create(const QdState *opaque, int32_t seat, QdWho kind, uint64_t seed)
{
    const QdBlastState *state = (const QdBlastState *)opaque;
    QdBlastBot *bot = g_new0(QdBlastBot, 1);
    bot->seat = seat;
    bot->kind = kind;
    bot->random = qd_random_new(seed, QD_STREAM_FIRST_BOT + (uint32_t)seat);
    bot->habit = qd_random_next(&bot->random);
    bot->finder = qd_pathfinder_new(state->bounds);
    bot->danger = qd_blast_danger_new(state);
    bot->path = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    bot->bonusless_board = -1;
    return (QdBot *)bot;
}

static void destroy(QdBot *opaque)
{
    QdBlastBot *bot = (QdBlastBot *)opaque;
    qd_pathfinder_free(bot->finder);
    qd_blast_danger_free(bot->danger);
    g_array_unref(bot->path);
    g_free(bot);
}

static QdPoint own_cell(const QdBlastBot *bot)
{
    return qd_blast_cell_of(qd_blast_bot_player(bot)->position);
}

static bool is_threatened(const QdBlastBot *bot, QdPoint cell)
{
    return qd_blast_danger_at(bot->danger, cell).from != QD_BLAST_NEVER;
}

static void forget_path(QdBlastBot *bot)
{
    g_array_set_size(bot->path, 0);
    bot->next = 0;
}

// Whether the bombs are other than they were a tick ago.
static bool notice_bombs(QdBlastBot *bot)
{
    uint64_t bombs = 0;
    for (const QdBlastBomb *bomb = bot->state->bombs; bomb < bot->state->bombs + bot->state->n_bombs; bomb++)
        bombs = qd_hash_add(bombs, bomb->cell.x * QD_MOST_SIDE + bomb->cell.y);
    const bool changed = bombs != bot->known_bombs;
    bot->known_bombs = bombs;
    return changed;
}

static bool bombs_are_gone(const QdBlastBot *bot)
{
    const QdBlastState *state = bot->state;
    for (const QdBlastBomb *b = state->bombs; b < state->bombs + state->n_bombs; b++) {
        if (b->owner == bot->seat || qd_point_distance(b->cell, own_cell(bot)) <= NEARBY)
            return false;
    }
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++) {
        if (e->owner == bot->seat || qd_point_distance(e->cell, own_cell(bot)) <= NEARBY)
            return false;
    }
    return true;
}

// Returns whether the bot is hiding, or has used this tick's search.
static bool hide(QdBlastBot *bot, bool bombs_changed)
{
    const bool walking = qd_blast_route_advance(bot);
    const bool centred = qd_blast_off(qd_blast_bot_player(bot)->position) == 0;
    const bool threatened =
        is_threatened(bot, own_cell(bot)) ||
        (walking && !centred && is_threatened(bot, g_array_index(bot->path, QdPoint, bot->next)));
    if (threatened && (bot->mode != QD_BLAST_HIDE || bombs_changed || !walking)) {
        bot->mode = QD_BLAST_HIDE;
        qd_blast_route_to_safety(bot);
        return true;
    }
    if (bot->mode != QD_BLAST_HIDE)
        return false;
    if (!threatened && centred)
        forget_path(bot);
    if (threatened || !centred || !bombs_are_gone(bot))
        return true;
    bot->mode = QD_BLAST_SEEK;
    bot->habit = qd_random_next(&bot->random);
    bot->bonusless_board = -1;
    return false;
}

static void try_bomb(QdBlastBot *bot, QdCommands *commands)
{
    const QdBlastBomb bomb = {own_cell(bot), bot->seat, bot->state->timings.fuse - 1,
                              qd_blast_bot_player(bot)->range};
    qd_blast_danger_add(bot->danger, bot->state, &bomb);
    if (qd_blast_route_to_safety(bot)) {
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = QD_BLAST_DROP});
        bot->mode = QD_BLAST_HIDE;
        return;
    }
    const size_t slot = bot->n_traps++ % QD_BLAST_REMEMBERED;
    bot->traps[slot].cell = bomb.cell;
    bot->traps[slot].until = bot->state->tick + TRAP_SECONDS * bot->state->timings.ticks_per_second;
    forget_path(bot);
}

static void choose_goal(QdBlastBot *bot)
{
    if (bot->bonusless_board != bot->state->board_changes) {
        const bool found = qd_blast_route_to_bonus(bot);
        bot->mode = found ? QD_BLAST_BONUS : QD_BLAST_SEEK;
        bot->bonusless_board = found ? -1 : bot->state->board_changes;
    } else if (bot->state->tick >= bot->rest_until) {
        bot->mode = QD_BLAST_SEEK;
        qd_blast_route_to_enemy(bot);
        if (bot->path->len == 1)
            bot->rest_until = bot->state->tick + REST_TICKS;
    } else {
        forget_path(bot);
    }
}

// The cell that the path enters next, or NULL.
static const QdPoint *way_ahead(QdBlastBot *bot)
{
    return qd_blast_route_advance(bot) ? &g_array_index(bot->path, QdPoint, bot->next) : NULL;
}

// Decisions are made at the centres of cells.
static void work(QdBlastBot *bot, QdCommands *commands)
{
    const QdPoint *ahead = way_ahead(bot);
    const QdBlastCell *cell = ahead != NULL ? qd_blast_cell(bot->state, *ahead) : NULL;
    const bool at_crate =
        cell != NULL && cell->kind == QD_BLAST_CRATE && cell->timer == 0 && !is_threatened(bot, *ahead);
    if (bot->mode == QD_BLAST_SEEK && qd_blast_bot_player(bot)->bombs_out == 0 &&
        (at_crate || qd_blast_bot_reaches_enemy(bot, own_cell(bot)))) {
        try_bomb(bot, commands);
        return;
    }
    if (ahead == NULL || (bot->mode == QD_BLAST_SEEK && bot->next > HUNT_CELLS))
        choose_goal(bot);
    ahead = way_ahead(bot);
    if (ahead != NULL && is_threatened(bot, *ahead)) {
        forget_path(bot);
        bot->rest_until = bot->state->tick + REST_TICKS;
    }
}

static void act_at_random(QdBlastBot *bot, QdCommands *commands)
{
    const int32_t roll = qd_random_below(&bot->random, (QD_BLAST_DROP + 1) * RANDOM_ACTS_ONE_IN);
    if (roll <= QD_BLAST_DROP)
        qd_commands_add(commands, (QdCommand){.seat = (uint8_t)bot->seat, .verb = (uint8_t)roll});
}

static void act(QdBot *opaque, const QdState *state, QdCommands *commands)
{
    QdBlastBot *bot = (QdBlastBot *)opaque;
    bot->state = (const QdBlastState *)state;
    const QdBlastPlayer *player = qd_blast_bot_player(bot);
    if (player->life == QD_BLAST_DEAD) {
        forget_path(bot);
    } else if (bot->kind == QD_WHO_RANDOM) {
        act_at_random(bot, commands);
    } else {
        qd_blast_danger_survey(bot->danger, bot->state);
        if (!hide(bot, notice_bombs(bot)) && qd_blast_off(player->position) == 0)
            work(bot, commands);
        qd_blast_route_follow(bot, commands);
    }
}

static QdPlan plan(const QdBot *opaque)
{
    static const char *const MODES[] = {"seek", "hide", "bonus"};
    const QdBlastBot *bot = (const QdBlastBot *)opaque;
    const size_t length = bot->path->len - bot->next;
    return (QdPlan){bot->kind == QD_WHO_RANDOM ? "random" : MODES[bot->mode],
                    length > 0 ? &g_array_index(bot->path, QdPoint, bot->next) : NULL, length};
}

const QdBots qd_blast_bots = {
    .kinds = 1U << QD_WHO_EASY | 1U << QD_WHO_RANDOM,
    .create = create,
    .free = destroy,
    .act = act,
    .plan = plan,
};
