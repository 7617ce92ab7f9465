#include "games/blast/scout.h"

#include "base/work.h"
#include "games/blast/hazards.h"
#include "games/blast/motion.h"

enum {
    SPARE_TICKS = 3
};

static int32_t ticks_to_cross(const QdBlastWalker *walker, QdPoint cell, QdDirection direction)
{
    const int32_t pace = qd_blast_pace(walker->state, walker->player, cell, direction);
    return (QD_BLAST_CELL * QD_BLAST_STRIDE + pace - 1) / pace;
}

static bool is_clear(const QdBlastWalker *walker, QdPoint cell, int32_t enters, int32_t leaves)
{
    const QdBlastBurn burn = qd_blast_danger_at(walker->danger, cell);
    return leaves + SPARE_TICKS < burn.from || enters - SPARE_TICKS > burn.until;
}

QdBlastMove qd_blast_try_move(const QdBlastWalker *walker, QdPoint from, QdDirection direction,
                              int32_t start_tick)
{
    QdBlastMove move = {.end = from, .is_safe = true};
    int32_t entered = start_tick;
    for (bool goes_on = true;
         goes_on && qd_blast_danger_is_open(walker->danger, qd_point_step(move.end, direction));) {
        qd_work_add(1, 35);
        const QdPoint next = qd_point_step(move.end, direction);
        const int32_t border =
            start_tick + move.ticks + (ticks_to_cross(walker, move.end, direction) + 1) / 2;
        move.is_safe = move.is_safe && is_clear(walker, move.end, entered, border);
        move.ticks = border - start_tick + ticks_to_cross(walker, next, direction) / 2;
        entered = border;
        move.end = qd_blast_cell(walker->state, next)->kind == QD_BLAST_TELEPORTER
                       ? qd_blast_way_out(walker->state, next)
                       : next;
        move.is_safe = move.is_safe && is_clear(walker, next, entered, start_tick + move.ticks) &&
                       is_clear(walker, move.end, entered, start_tick + move.ticks);
        if (walker->state->runtime != NULL)
            move.is_safe = move.is_safe && !qd_blast_danger_deters(walker->danger, next) &&
                           !qd_blast_danger_deters(walker->danger, move.end);
        move.is_possible = true;
        goes_on = qd_blast_cell(walker->state, next)->kind == QD_BLAST_ICE;
    }
    // A slide that ends at floor which is still giving way would run on over it.
    const QdPoint beyond = qd_point_step(move.end, direction);
    if (qd_blast_cell(walker->state, move.end)->kind == QD_BLAST_ICE &&
        qd_blast_cell(walker->state, beyond)->is_changing)
        move.is_safe = false;
    move.is_safe = move.is_safe && move.is_possible;
    return move;
}

bool qd_blast_is_refuge(const QdBlastWalker *walker, QdPoint cell)
{
    return qd_blast_danger_at(walker->danger, cell).from == QD_BLAST_NEVER &&
           !qd_blast_is_running_belt(walker->state, cell);
}

// A scripted one counts only if it is used up, or a bot would never leave it.
static bool has_bonus(const QdBlastWalker *walker, QdPoint cell)
{
    const uint32_t gift = QD_MAY_HELP | QD_MAY_END;
    const QdBlastCell *square = qd_blast_cell(walker->state, cell);
    return (qd_blast_is_bonus(square->kind) && square->timer == 0) ||
           (walker->state->runtime != NULL &&
            (qd_blast_hazard_at(qd_blast_danger_hazards(walker->danger), cell, QD_WHEN_TOUCHED).deeds &
             gift) == gift);
}

static void add_place(QdBlastScout *scout, QdPoint cell, int32_t tick, int32_t parent)
{
    for (int32_t i = scout->count; i-- > 0;) {
        if (qd_point_equal(scout->places[i].cell, cell))
            return;
    }
    if (scout->count == QD_BLAST_SCOUTED)
        return;
    scout->places[scout->count].cell = cell;
    scout->places[scout->count].tick = tick;
    scout->places[scout->count++].parent = parent;
}

void qd_blast_scout(QdBlastScout *scout, const QdBlastWalker *walker, QdPoint start, int32_t start_tick,
                    int32_t enough)
{
    scout->count = scout->n_refuges = scout->least_bad = 0;
    scout->refuge = scout->bonus = QD_BLAST_NOWHERE;
    add_place(scout, start, start_tick, QD_BLAST_NOWHERE);
    for (int32_t i = 0; i < scout->count && scout->n_refuges < enough; i++) {
        const QdPoint cell = scout->places[i].cell;
        if (qd_blast_danger_at(walker->danger, cell).from >
            qd_blast_danger_at(walker->danger, scout->places[scout->least_bad].cell).from)
            scout->least_bad = i;
        if (qd_blast_is_refuge(walker, cell)) {
            scout->refuge = scout->n_refuges++ == 0 ? i : scout->refuge;
            scout->bonus = scout->bonus == QD_BLAST_NOWHERE && has_bonus(walker, cell) ? i : scout->bonus;
        }
        for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
            const QdBlastMove move =
                qd_blast_try_move(walker, cell, (QdDirection)direction, scout->places[i].tick);
            if (move.is_safe)
                add_place(scout, move.end, scout->places[i].tick + move.ticks, i);
        }
    }
}

void qd_blast_scout_trace(const QdBlastScout *scout, int32_t place, GArray *path)
{
    g_array_set_size(path, 0);
    for (; place != QD_BLAST_NOWHERE; place = scout->places[place].parent)
        g_array_prepend_val(path, scout->places[place].cell);
}
