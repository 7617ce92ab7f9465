#include "games/blast/motion.h"

// How players and bombs move. The classic rules are the case with one speed, plain floor and no kicks.

enum {
    /// Just past a junction, a side turn still takes it.
    CORNERING = 4,
    KICK_SPEED = 2 * QD_BLAST_STRIDE,
    BELT_SPEED = QD_BLAST_STRIDE / 2,
};

static QdDirection belt_direction(const QdBlastState *state, QdPoint cell)
{
    return state->blocks[qd_blast_cell(state, cell)->block].direction;
}

static bool is_leaving_centre(const QdBlastPlayer *player)
{
    return qd_direction_of(qd_point_sub(
               player->position, qd_blast_centre_of(qd_blast_cell_of(player->position)))) == player->facing;
}

void qd_blast_steer(const QdBlastState *state, QdBlastPlayer *player, uint8_t verb)
{
    if (verb == QD_BLAST_STOP)
        player->halted = true;
    if (verb == QD_BLAST_STOP || verb == QD_BLAST_DROP)
        return;
    player->queued = (QdDirection)verb;
    player->halted = false;
    const int32_t off = qd_blast_off(player->position);
    const QdPoint cell = qd_blast_cell_of(player->position);
    if (player->is_sliding)
        return;
    if (off == 0 || qd_direction_same_axis(player->facing, player->queued))
        player->facing = player->queued;
    else if (state->is_party && off <= CORNERING && is_leaving_centre(player) &&
             qd_blast_is_open(state, qd_point_step(cell, player->queued)) &&
             qd_blast_cell(state, cell)->kind == QD_BLAST_FLOOR)
        player->facing = qd_direction_opposite(player->facing);
}

static void move_classic(const QdBlastState *state, QdBlastPlayer *player)
{
    const QdPoint cell = qd_blast_cell_of(player->position);
    const int32_t off = qd_blast_off(player->position);
    if (off == 0 && (player->halted ||
                     qd_blast_is_solid(qd_blast_cell(state, qd_point_step(cell, player->facing))->kind)))
        return;
    if (off == QD_BLAST_BOMB_RADIUS && qd_blast_cell(state, cell)->has_bomb && !is_leaving_centre(player))
        return;
    player->position = qd_point_step(player->position, player->facing);
    if (qd_blast_off(player->position) == 0)
        player->facing = player->queued;
}

bool qd_blast_is_occupied(const QdBlastState *state, QdPoint cell)
{
    for (const QdBlastPlayer *player = state->players; player < state->players + QD_MAX_SEATS; player++) {
        if (player->life != QD_BLAST_DEAD && qd_point_equal(qd_blast_cell_of(player->position), cell))
            return true;
    }
    return false;
}

static bool push_bomb(QdBlastState *state, QdBlastBomb *bomb, QdDirection direction)
{
    const QdPoint next = qd_point_step(bomb->cell, direction);
    if (!qd_blast_is_open(state, next) || qd_blast_is_bonus(qd_blast_cell(state, next)->kind) ||
        qd_blast_is_occupied(state, next))
        return false;
    // The bomb takes its new cell at once and is drawn catching up, so nobody can walk into its way.
    qd_blast_cell(state, bomb->cell)->has_bomb = false;
    qd_blast_cell(state, next)->has_bomb = true;
    bomb->cell = next;
    bomb->heading = direction;
    bomb->lag = QD_BLAST_CELL * QD_BLAST_STRIDE;
    return true;
}

void qd_blast_move_bombs(QdBlastState *state)
{
    for (QdBlastBomb *bomb = state->bombs; bomb < state->bombs + state->n_bombs; bomb++) {
        bomb->lag = MAX(bomb->lag - (bomb->is_kicked ? KICK_SPEED : BELT_SPEED), 0);
        if (bomb->lag > 0)
            continue;
        bomb->is_kicked = bomb->is_kicked && push_bomb(state, bomb, bomb->heading);
        if (!bomb->is_kicked && qd_blast_is_running_belt(state, bomb->cell))
            push_bomb(state, bomb, belt_direction(state, bomb->cell));
    }
}

static void kick(QdBlastState *state, int32_t seat, QdPoint cell)
{
    for (QdBlastBomb *bomb = state->bombs; bomb < state->bombs + state->n_bombs; bomb++) {
        if (!qd_point_equal(bomb->cell, cell) || bomb->lag > 0 ||
            !push_bomb(state, bomb, state->players[seat - 1].facing))
            continue;
        bomb->is_kicked = true;
        qd_blast_announce(state, QD_BLAST_KICKED, seat, qd_blast_centre_of(cell));
        return;
    }
}

// At a centre: whether the player goes on, by sliding, by walking or on a belt, and facing which way.
static bool set_off(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    const QdPoint cell = qd_blast_cell_of(player->position);
    if (player->shove != 0) {
        player->facing = (QdDirection)(player->shove - 1);
        player->is_sliding = true;
        player->shove = 0;
    }
    player->is_sliding = player->is_sliding && qd_blast_is_open(state, qd_point_step(cell, player->facing));
    player->is_carried = false;
    if (player->is_sliding)
        return true;
    if (!player->halted) {
        player->facing = player->queued;
        if (player->can_kick)
            kick(state, seat, qd_point_step(cell, player->facing));
        if (qd_blast_is_open(state, qd_point_step(cell, player->facing)))
            return true;
    }
    if (!qd_blast_is_running_belt(state, cell) ||
        !qd_blast_is_open(state, qd_point_step(cell, belt_direction(state, cell))))
        return false;
    player->facing = belt_direction(state, cell);
    return player->is_carried = true;
}

static void arrive(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    const QdPoint cell = qd_blast_cell_of(player->position);
    const QdPoint exit = qd_blast_way_out(state, cell);
    player->is_sliding = qd_blast_cell(state, cell)->kind == QD_BLAST_ICE &&
                         qd_blast_is_open(state, qd_point_step(cell, player->facing));
    if (!qd_point_equal(exit, cell)) {
        qd_blast_announce(state, QD_BLAST_TELEPORTED, seat, player->position);
        player->position = qd_blast_centre_of(exit);
        qd_blast_announce(state, QD_BLAST_TELEPORTED, seat, player->position);
    }
}

// Kept apart, since bots ask for the pace of plain floor in their inner loops.
static G_NO_INLINE int32_t pace_on_belt(const QdBlastState *state, int32_t pace, QdPoint cell,
                                        QdDirection direction)
{
    if (!qd_blast_is_running_belt(state, cell) ||
        !qd_direction_same_axis(direction, belt_direction(state, cell)))
        return pace;
    return direction == belt_direction(state, cell) ? pace + BELT_SPEED : MAX(pace - BELT_SPEED, pace / 2);
}

int32_t qd_blast_pace(const QdBlastState *state, const QdBlastPlayer *player, QdPoint cell,
                      QdDirection direction)
{
    const int32_t full = state->timings.pace + player->speed * state->timings.pace / 6;
    const int32_t pace = state->tick < player->slow_until ? full / 2 : full;
    return qd_blast_cell(state, cell)->kind == QD_BLAST_CONVEYOR ? pace_on_belt(state, pace, cell, direction)
                                                                 : pace;
}

// A tick's walk ends at a centre, and the rest is kept for the next, so that every centre shows in some
// state.
static void move_party(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    if (qd_blast_off(player->position) == 0 && !set_off(state, seat)) {
        player->stride = 0;
        return;
    }
    const QdPoint cell = qd_blast_cell_of(player->position);
    player->stride += player->is_carried && player->halted
                          ? BELT_SPEED
                          : qd_blast_pace(state, player, cell, player->facing);
    while (player->stride >= QD_BLAST_STRIDE) {
        player->stride -= QD_BLAST_STRIDE;
        const QdPoint next = qd_point_step(player->position, player->facing);
        // Only entering a cell is ever refused, so a player can always walk off a bomb.
        if (!qd_point_equal(qd_blast_cell_of(next), qd_blast_cell_of(player->position)) &&
            !qd_blast_is_open(state, qd_blast_cell_of(next))) {
            player->facing = qd_direction_opposite(player->facing);
            continue;
        }
        player->position = next;
        if (qd_blast_off(next) == 0) {
            arrive(state, seat);
            break;
        }
    }
}

void qd_blast_move(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    if (player->life == QD_BLAST_DYING || player->life == QD_BLAST_DEAD)
        return;
    if (!state->is_party) {
        move_classic(state, player);
        return;
    }
    move_party(state, seat);
    if (qd_blast_cell(state, qd_blast_cell_of(player->position))->kind == QD_BLAST_WEAK_FLOOR)
        qd_blast_start_changing(state, qd_blast_cell_of(player->position));
}
