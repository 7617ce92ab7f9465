#include "games/blast/match.h"

#include "base/work.h"
#include "games/blast/scripting.h"
#include "level/query.h"
#include "script/goals.h"

#include <string.h>

enum {
    CLOSING_SECONDS = 30,
    SLOWEST_CLOSING = 15,
    BREAK_SECONDS = 3,
};

// A scripted wall may open.
static bool is_scripted(const QdBlastState *state, const QdLevel *level, QdPoint cell)
{
    return ((const QdBlock *)qd_level_get(level, QD_BLOCKS, qd_blast_cell(state, cell)->block))
               ->type->signature != NULL;
}

// Clockwise, from the outside in.
static void trace_spiral(QdBlastState *state, const QdLevel *level)
{
    state->spiral = g_new0(QdPoint, qd_rect_area(state->bounds));
    QdRect ring = state->bounds;
    QdPoint cell = {-1, 0};
    for (QdDirection direction = QD_EAST; !qd_rect_is_empty(ring);
         direction = (QdDirection)((direction + 1) % QD_DIRECTIONS)) {
        while (qd_rect_contains(ring, qd_point_step(cell, direction))) {
            cell = qd_point_step(cell, direction);
            if (qd_blast_cell(state, cell)->kind != QD_BLAST_WALL || is_scripted(state, level, cell))
                state->spiral[state->n_spiral++] = cell;
        }
        ring.y += direction == QD_EAST;
        ring.x += direction == QD_NORTH;
        ring.height -= qd_direction_same_axis(direction, QD_EAST);
        ring.width -= qd_direction_same_axis(direction, QD_NORTH);
    }
}

void qd_blast_plan_match(QdBlastState *state, const QdLevel *level)
{
    const int32_t rate = state->timings.ticks_per_second;
    const int32_t start =
        state->is_party ? (int32_t)qd_fixed_scale(qd_level_setting(level, &qd_blast_sudden_death), rate) : 0;
    if (start > 0)
        trace_spiral(state, level);
    const int64_t duration = MIN((int64_t)CLOSING_SECONDS * rate, (int64_t)state->n_spiral * SLOWEST_CLOSING);
    for (size_t i = 0; i < state->n_spiral; i++)
        qd_blast_cell(state, state->spiral[i])->falls =
            start + (int32_t)(duration * (int64_t)i / (int64_t)state->n_spiral);

    state->round = 1;
    state->rounds = state->is_party ? (int32_t)qd_level_setting(level, &qd_blast_rounds) : 1;
    if (state->rounds > 1)
        state->first_cells = g_memdup2(state->cells, qd_rect_area(state->padded) * sizeof *state->cells);
    state->first_board_hash = state->board_hash;
    memcpy(state->first_players, state->players, sizeof state->players);
}

void qd_blast_put_out(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    player->life = QD_BLAST_DEAD;
    player->lives = player->timer = 0;
    qd_blast_announce(state, QD_BLAST_DIED, seat, player->position);
}

static void crush(QdBlastState *state, QdPoint cell)
{
    qd_blast_transform(state, cell, QD_BLAST_WALL);
    qd_blast_cell(state, cell)->has_bomb = false;
    qd_blast_announce(state, QD_BLAST_WALL_FELL, 0, qd_blast_centre_of(cell));
    for (size_t i = state->n_bombs; i-- > 0;) {
        if (qd_point_equal(state->bombs[i].cell, cell)) {
            state->players[state->bombs[i].owner - 1].bombs_out--;
            state->bombs[i] = state->bombs[--state->n_bombs];
        }
    }
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        const QdBlastPlayer *player = &state->players[seat - 1];
        if (player->life != QD_BLAST_DEAD && qd_point_equal(qd_blast_cell_of(player->position), cell))
            qd_blast_put_out(state, seat);
    }
}

void qd_blast_close_in(QdBlastState *state)
{
    while (state->n_fallen < state->n_spiral &&
           qd_blast_ticks_to_fall(state, state->spiral[state->n_fallen]) <= 0)
        crush(state, state->spiral[state->n_fallen++]);
}

uint32_t qd_blast_side(const QdBlastState *state, int32_t seat)
{
    uint32_t side = qd_seat_bit(seat);
    for (int32_t other = 1; state->players[seat - 1].team != 0 && other <= QD_MAX_SEATS; other++)
        side |= state->players[other - 1].team == state->players[seat - 1].team ? qd_seat_bit(other) : 0;
    return side;
}

// The one side that all of these seats are on, or 0.
static uint32_t sole_side(const QdBlastState *state, uint32_t seats)
{
    const uint32_t side = seats != 0 ? qd_blast_side(state, g_bit_nth_lsf(seats, -1) + 1) : 0;
    return (seats & ~side) == 0 ? side : 0;
}

static void end_round(QdBlastState *state, uint32_t winners)
{
    state->winners = winners;
    int32_t max = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        state->wins[seat - 1] += (winners & qd_seat_bit(seat)) != 0;
        max = MAX(max, state->wins[seat - 1]);
    }
    uint32_t leaders = 0;
    uint32_t in_the_running = 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        leaders |= state->wins[seat - 1] == max ? qd_seat_bit(seat) : 0;
        in_the_running |= state->wins[seat - 1] + state->rounds - state->round >= max ? qd_seat_bit(seat) : 0;
    }
    // A tie for the lead is played off, for at most as many rounds again.
    const bool is_tied = max > 0 && sole_side(state, leaders) == 0 && state->round < 2 * state->rounds;
    state->over =
        state->round >= state->rounds ? !is_tied : sole_side(state, in_the_running & state->seats) != 0;
    if (state->over)
        state->winners = max > 0 ? sole_side(state, leaders) : 0;
    else
        state->break_ticks = BREAK_SECONDS * state->timings.ticks_per_second;
    qd_blast_announce(state, QD_BLAST_ROUND_ENDED, 0, (QdPoint){0, 0});
}

// The sides that have met the goals, and that a script has named or that those alone let win.
static uint32_t sides_that_win(const QdBlastState *state, uint32_t alive)
{
    uint32_t winners = 0;
    for (int32_t seat = 1; state->runtime != NULL && seat <= QD_MAX_SEATS; seat++) {
        const uint32_t side = qd_blast_side(state, seat);
        const bool claims =
            (state->claimants & qd_seat_bit(seat)) != 0 && qd_goals_are_met(state->runtime, side);
        if ((alive & qd_seat_bit(seat)) != 0 && (claims || qd_goals_win(state->runtime, side)))
            winners |= side;
    }
    return winners;
}

// Rule 8. Under party rules a round waits for the dying, so that two who are caught together draw.
void qd_blast_judge(QdBlastState *state)
{
    uint32_t alive = 0;
    bool is_settled = true;
    for (int32_t seat = 1; state->seats >> (seat - 1) != 0; seat++) {
        alive |= state->players[seat - 1].lives > 0 ? qd_seat_bit(seat) : 0;
        is_settled = is_settled && (!state->is_party || state->players[seat - 1].life != QD_BLAST_DYING);
    }
    const uint32_t early = sides_that_win(state, alive);
    const uint32_t last = sole_side(state, alive);
    const uint32_t winners = last != 0 && qd_goals_are_met(state->runtime, last) ? last : 0;
    const bool is_hopeless = last != 0 && qd_goals_are_out_of_reach(state->runtime, last, state->collectable);
    if (early != 0)
        end_round(state, sole_side(state, early));
    else if (((alive == 0 || winners != 0 || is_hopeless) && is_settled) ||
             qd_goals_have_failed(state->runtime) || state->tick - state->round_start >= state->timings.game)
        end_round(state, winners);
}

void qd_blast_rest(QdBlastState *state)
{
    if (state->runtime != NULL)
        state->runtime->old_faults = state->runtime->n_faults;
    if (--state->break_ticks > 0)
        return;
    qd_work_add((int64_t)qd_rect_area(state->padded), 3);
    memcpy(state->cells, state->first_cells, qd_rect_area(state->padded) * sizeof *state->cells);
    memcpy(state->players, state->first_players, sizeof state->players);
    state->board_hash = state->first_board_hash;
    state->n_bombs = state->n_explosions = state->n_changing = state->n_fallen = 0;
    state->winners = 0;
    state->round_start = state->tick;
    state->round++;
    if (state->runtime != NULL)
        qd_blast_restart_scripts(state);
}
