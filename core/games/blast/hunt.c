#include "games/blast/hunt.h"

#include "games/blast/hazards.h"
#include "games/blast/match.h"
#include "games/blast/motion.h"

enum {
    /// Bombing through a crate takes about as long as walking this many cells round it.
    CRATE_CELLS = 6,
    /// Keeps a tick short on a huge level: the bot then heads for the best cell that it has seen.
    SEARCH_BUDGET = 1500,
    /// The search is steered by this many of the nearest errands.
    STEERING_ERRANDS = 8,
    /// A creature that is this many cells along the path is worth a bomb, since it comes no nearer unharmed.
    AMBUSH_CELLS = 5,
};

typedef struct {
    const QdBlastBot *bot;
    const GArray *errands; ///< NULL when it hunts.
    int32_t expanded;
} Search;

int32_t qd_blast_distance_to_enemy(const QdBlastBot *bot, QdPoint cell)
{
    int32_t nearest = 2 * QD_MAX_SIDE;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (qd_blast_enemy(bot, seat) != NULL)
            nearest = MIN(nearest, qd_point_distance(cell, qd_blast_player_cell(qd_blast_enemy(bot, seat))));
    }
    return nearest;
}

static bool is_trap(const QdBlastBot *bot, QdPoint cell)
{
    return bot->agenda != NULL && qd_blast_is_trap(qd_blast_danger_hazards(bot->danger), cell);
}

static bool is_to_be_bombed(const QdBlastBot *bot, const GArray *errands, QdPoint cell)
{
    const QdBlastKind kind = qd_blast_cell(bot->me.state, cell)->kind;
    if (kind == QD_BLAST_CRATE || bot->agenda == NULL)
        return kind == QD_BLAST_CRATE;
    const QdErrand *errand = errands != NULL ? qd_errand_at(errands, cell) : NULL;
    const QdBlastHazards *hazards = qd_blast_danger_hazards(bot->danger);
    return (errand != NULL && errand->needs_blow) ||
           (qd_blast_stops_players(kind)
                ? qd_blast_is_breakable(hazards, cell)
                : qd_blast_is_trap(hazards, cell) &&
                      (qd_blast_hazard_at(hazards, cell, QD_WHEN_STRUCK).deeds & QD_MAY_END) != 0);
}

static bool can_bomb_from(const QdBlastBot *bot, QdPoint cell)
{
    for (size_t i = 0; i < MIN(bot->n_traps, QD_BLAST_REMEMBERED); i++) {
        if (qd_point_equal(bot->traps[i].cell, cell) && bot->me.state->tick < bot->traps[i].until)
            return false;
    }
    return !qd_blast_is_running_belt(bot->me.state, cell);
}

bool qd_blast_reaches_enemy(const QdBlastBot *bot, QdPoint cell)
{
    const int32_t distance = qd_blast_distance_to_enemy(bot, cell);
    for (int direction = 0; distance > 0 && distance < bot->me.player->range && direction < QD_DIRECTIONS;
         direction++) {
        QdPoint at = qd_point_step(cell, (QdDirection)direction);
        for (int32_t reach = 1; reach < bot->me.player->range;
             reach++, at = qd_point_step(at, (QdDirection)direction)) {
            const QdBlastKind kind = qd_blast_cell(bot->me.state, at)->kind;
            if (qd_blast_distance_to_enemy(bot, at) == 0)
                return true;
            if (kind != QD_BLAST_PIT && kind != QD_BLAST_ICE && kind != QD_BLAST_CONVEYOR &&
                kind != QD_BLAST_TELEPORTER && (qd_blast_is_solid(kind) || !is_trap(bot, at)))
                break;
        }
    }
    return distance == 0;
}

static QdPoint landing(QdPoint from, QdDirection direction, void *data)
{
    const QdBlastMove move = qd_blast_try_move(&((const Search *)data)->bot->me, from, direction, 0);
    return move.is_possible ? move.end : qd_point_step(from, direction);
}

static int32_t step_cost(QdPoint from, QdPoint to, int32_t so_far, void *data)
{
    const Search *search = data;
    const QdBlastBot *bot = search->bot;
    const int32_t cost = QD_BLAST_CELL * MIN(qd_point_distance(from, to), 2) +
                         (int32_t)(qd_hash_add(bot->habit, to.x * QD_MAX_SIDE + to.y) % 4);
    const bool is_crate = is_to_be_bombed(bot, search->errands, to);
    // One that is already doomed is only worth waiting for.
    if (is_crate && (qd_blast_cell(bot->me.state, to)->timer > 0 ||
                     qd_blast_danger_at(bot->danger, to).from != QD_BLAST_NEVER))
        return cost;
    if (is_crate)
        return bot->me.player->range > 1 && can_bomb_from(bot, from) ? cost + CRATE_CELLS * QD_BLAST_CELL
                                                                     : QD_BLOCKED;
    if (!qd_blast_danger_is_open(bot->danger, to) || is_trap(bot, to))
        return QD_BLOCKED;
    // Turning straight back is what jitter is made of.
    const bool turns_back = so_far == 0 && qd_point_equal(to, bot->came_from);
    return cost + (turns_back ? 2 * QD_BLAST_CELL : 0) +
           (qd_blast_danger_at(bot->danger, to).from != QD_BLAST_NEVER ? QD_BLAST_CELL : 0);
}

static int32_t estimate(QdPoint cell, void *data)
{
    const Search *search = data;
    int32_t nearest =
        search->errands == NULL ? qd_blast_distance_to_enemy(search->bot, cell) : 2 * QD_MAX_SIDE;
    for (guint i = 0; search->errands != NULL && i < MIN(search->errands->len, STEERING_ERRANDS); i++)
        nearest = MIN(nearest, qd_point_distance(cell, g_array_index(search->errands, QdErrand, i).cell));
    return MAX(nearest - 1, 0) * QD_BLAST_CELL;
}

static bool is_goal(QdPoint cell, int32_t cost, void *data)
{
    Search *search = data;
    search->expanded++;
    if (search->errands != NULL)
        return cost > 0 && qd_errand_at(search->errands, cell) != NULL;
    return qd_blast_reaches_enemy(search->bot, cell) && can_bomb_from(search->bot, cell);
}

// Returns whether there is a way, or may be one further than it looked. A hunt sets the path even if not.
static bool find_way(QdBlastBot *bot, const GArray *errands)
{
    if (errands != NULL && errands->len == 0)
        return false;
    Search search = {bot, errands};
    const QdPathQuery query = {.start = qd_blast_player_cell(bot->me.player),
                               .budget = SEARCH_BUDGET,
                               .landing = landing,
                               .step_cost = step_cost,
                               .estimate = estimate,
                               .is_goal = is_goal,
                               .data = &search};
    QdPoint end;
    const bool has_way = qd_pathfinder_search(bot->finder, &query, &end) || search.expanded >= SEARCH_BUDGET;
    if (!has_way && errands != NULL)
        return false;
    qd_pathfinder_trace(bot->finder, end, bot->path);
    bot->is_on_errand = errands != NULL;
    bot->errand =
        errands != NULL && qd_errand_at(errands, end) != NULL ? *qd_errand_at(errands, end) : (QdErrand){end};
    return has_way;
}

void qd_blast_plan_way(QdBlastBot *bot, bool is_settled)
{
    const QdBlastState *state = bot->me.state;
    QdAgenda *agenda = bot->agenda;
    if (agenda == NULL) {
        find_way(bot, NULL);
        return;
    }
    qd_agenda_update(agenda, qd_blast_hazards_outlook(qd_blast_danger_hazards(bot->danger)), state->runtime,
                     qd_blast_side(state, bot->seat), qd_blast_player_cell(bot->me.player), state->tick);
    if (find_way(bot, agenda->goals) || (agenda->is_pending && is_settled && find_way(bot, agenda->switches)))
        return;
    const bool can_hunt = find_way(bot, NULL);
    if (is_settled && (agenda->is_pending || (!can_hunt && !find_way(bot, agenda->switches))))
        qd_agenda_forget(agenda);
}

bool qd_blast_has_crate_ahead(const QdBlastBot *bot)
{
    if (bot->path->len < 2)
        return false;
    const QdPoint ahead = g_array_index(bot->path, QdPoint, 1);
    if (bot->is_on_errand && bot->errand.needs_blow) {
        const QdBlastBurn threat =
            qd_blast_threat_at(qd_blast_danger_hazards(bot->danger), bot->errand.cell, false);
        if (threat.from != QD_BLAST_NEVER && bot->path->len <= AMBUSH_CELLS + 1)
            return true;
        if (bot->path->len == 2)
            return qd_blast_danger_at(bot->danger, ahead).from == QD_BLAST_NEVER;
    }
    return is_to_be_bombed(bot, NULL, ahead) && qd_blast_cell(bot->me.state, ahead)->timer == 0 &&
           qd_blast_danger_at(bot->danger, ahead).from == QD_BLAST_NEVER;
}
