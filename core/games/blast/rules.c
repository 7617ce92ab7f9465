#include "games/blast/state.h"

// One tick. The numbers are those of the rules in docs/blast.md.

static const char CONFLICT_TABLE[][5] = {
    "1234", "2134", "2314", "2341", "1324", "3124", "3214", "3241", "1342", "3142", "3412", "3421",
    "1243", "2143", "2413", "2431", "1423", "4123", "4213", "4231", "1432", "4132", "4312", "4321",
};

enum {
    TABLE_SEATS = 4
};

typedef struct {
    int32_t order[QD_MOST_SEATS];
    size_t n_players;
    QdBlastKind claimed[QD_MOST_SEATS];
} Tick;

size_t qd_blast_conflict_order(const QdBlastState *state, int32_t seats[QD_MOST_SEATS])
{
    size_t count = 0;
    if (state->seats >> TABLE_SEATS == 0) {
        for (const char *digit = CONFLICT_TABLE[(size_t)state->tick % G_N_ELEMENTS(CONFLICT_TABLE)];
             *digit != '\0'; digit++) {
            if (qd_blast_is_present(state, *digit - '0'))
                seats[count++] = *digit - '0';
        }
        return count;
    }
    int32_t present[QD_MOST_SEATS];
    for (int32_t seat = 1; seat <= QD_MOST_SEATS; seat++) {
        if (qd_blast_is_present(state, seat))
            present[count++] = seat;
    }
    for (size_t i = 0; i < count; i++)
        seats[i] = present[((size_t)state->tick + i) % count];
    return count;
}

static void announce(QdBlastState *state, QdBlastEventKind kind, int32_t seat, QdPoint position)
{
    if (state->n_events < QD_BLAST_EVENT_CAPACITY)
        state->events[state->n_events++] = (QdEvent){kind, seat, position};
}

// Returns the particles of one arm that may move on next tick, were the board to stay as it is.
static uint32_t particles_on_floor(const QdBlastState *state, QdPoint cell, QdDirection direction,
                                   uint32_t particles)
{
    uint32_t free_to_move = 0;
    for (uint32_t bit = 1; bit <= particles; bit <<= 1, cell = qd_point_step(cell, direction)) {
        if ((particles & bit) != 0 && qd_blast_cell(state, cell)->kind == QD_BLAST_FLOOR)
            free_to_move |= bit;
    }
    return free_to_move;
}

static void burn(QdBlastState *state, QdPoint at)
{
    QdBlastCell *cell = qd_blast_cell(state, at);
    cell->burned = state->tick;
    if ((cell->kind == QD_BLAST_CRATE || qd_blast_is_bonus(cell->kind)) && !cell->is_changing) {
        cell->is_changing = true;
        state->changing[state->n_changing++] = at;
    }
}

// Rule 1.
static void spread_fire(QdBlastState *state)
{
    size_t kept = 0;
    for (size_t i = 0; i < state->n_explosions; i++) {
        QdBlastExplosion *explosion = &state->explosions[i];
        uint32_t any = 0;
        for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
            const uint32_t with_cells_left =
                explosion->particles[direction] & ((1U << (explosion->range - 1)) - 1);
            const uint32_t particles =
                particles_on_floor(state, explosion->cell, (QdDirection)direction, with_cells_left) << 1 |
                (explosion->timer > 0);
            explosion->particles[direction] = (uint16_t)particles;
            any |= particles;
            QdPoint cell = explosion->cell;
            for (uint32_t rest = particles; rest != 0;
                 rest >>= 1, cell = qd_point_step(cell, (QdDirection)direction)) {
                if ((rest & 1) != 0)
                    burn(state, cell);
            }
        }
        if (any != 0)
            state->explosions[kept++] = *explosion;
    }
    state->n_explosions = kept;
}

// Rule 2, and the first case of rule 3: turning the cell to floor at once keeps a second player from claiming
// it.
static void claim_bonuses(QdBlastState *state, Tick *tick)
{
    for (size_t i = 0; i < tick->n_players; i++) {
        const int32_t seat = tick->order[i];
        const QdPoint position = state->players[seat - 1].position;
        const QdBlastKind kind = qd_blast_cell(state, qd_blast_cell_of(position))->kind;
        if (!qd_blast_is_bonus(kind) || qd_blast_off(position) != 0)
            continue;
        tick->claimed[seat - 1] = kind;
        qd_blast_transform(state, qd_blast_cell_of(position), QD_BLAST_FLOOR);
        announce(state, QD_BLAST_BONUS_TAKEN, seat, position);
    }
}

static QdBlastKind draw_contents(QdBlastState *state, QdBlastLeaves leaves)
{
    static const QdBlastKind CONTENTS[] = {
        [QD_BLAST_LEAVES_NOTHING] = QD_BLAST_FLOOR,
        [QD_BLAST_LEAVES_BOMB] = QD_BLAST_BOMB_BONUS,
        [QD_BLAST_LEAVES_RANGE] = QD_BLAST_RANGE_BONUS,
    };
    if (leaves == QD_BLAST_LEAVES_RANDOM)
        leaves = (QdBlastLeaves)(QD_BLAST_LEAVES_NOTHING + qd_random_below(&state->random, 3));
    return CONTENTS[leaves];
}

// Returns whether the cell is still changing.
static bool change_cell(QdBlastState *state, QdPoint at)
{
    QdBlastCell *cell = qd_blast_cell(state, at);
    if (cell->timer > 0) {
        if (--cell->timer > 0)
            return true;
        if (cell->kind == QD_BLAST_CRATE)
            announce(state, QD_BLAST_CRATE_GONE, 0, qd_blast_centre_of(at));
        qd_blast_transform(state, at, cell->becomes);
    } else if (cell->kind == QD_BLAST_CRATE) {
        cell->timer = (uint16_t)state->blocks[cell->block].crumble_ticks;
        cell->becomes = (uint8_t)draw_contents(state, state->blocks[cell->block].leaves);
        announce(state, QD_BLAST_CRATE_HIT, 0, qd_blast_centre_of(at));
    } else if (qd_blast_is_bonus(cell->kind)) {
        cell->timer = (uint16_t)state->timings.fading;
        cell->becomes = QD_BLAST_FLOOR;
    }
    return cell->timer > 0;
}

// Rule 3.
static void change_board(QdBlastState *state)
{
    size_t kept = 0;
    for (size_t i = 0; i < state->n_changing; i++) {
        if (change_cell(state, state->changing[i]))
            state->changing[kept++] = state->changing[i];
        else
            qd_blast_cell(state, state->changing[i])->is_changing = false;
    }
    state->n_changing = kept;
}

// Rule 4.
static void age_explosions(QdBlastState *state)
{
    for (size_t i = 0; i < state->n_explosions; i++)
        state->explosions[i].timer -= state->explosions[i].timer > 0;
}

// Rule 5.
static void drop_bombs(QdBlastState *state, const Tick *tick, const QdCommands *commands)
{
    uint32_t asking = 0;
    for (size_t i = 0; i < commands->length; i++) {
        if (commands->list[i].verb == QD_BLAST_DROP)
            asking |= qd_seat_bit(commands->list[i].seat);
    }
    for (size_t i = 0; asking != 0 && i < tick->n_players; i++) {
        const int32_t seat = tick->order[i];
        QdBlastPlayer *player = &state->players[seat - 1];
        const QdPoint at = qd_blast_cell_of(player->position);
        if ((asking & qd_seat_bit(seat)) == 0 || player->lives == 0 ||
            player->bombs_out >= player->bomb_limit || qd_blast_cell(state, at)->has_bomb)
            continue;
        qd_blast_cell(state, at)->has_bomb = true;
        player->bombs_out++;
        state->bombs[state->n_bombs++] = (QdBlastBomb){at, seat, state->timings.fuse, player->range};
        announce(state, QD_BLAST_DROPPED, seat, qd_blast_centre_of(at));
    }
}

// Rule 6.
static void burn_fuses(QdBlastState *state)
{
    size_t kept = 0;
    for (size_t i = 0; i < state->n_bombs; i++) {
        QdBlastBomb *bomb = &state->bombs[i];
        if (--bomb->fuse > 0 && !qd_blast_in_fire(state, bomb->cell)) {
            state->bombs[kept++] = *bomb;
            continue;
        }
        qd_blast_cell(state, bomb->cell)->has_bomb = false;
        state->players[bomb->owner - 1].bombs_out--;
        g_assert(state->n_explosions < state->explosion_capacity);
        state->explosions[state->n_explosions++] = (QdBlastExplosion){.cell = bomb->cell,
                                                                      .owner = bomb->owner,
                                                                      .range = bomb->range,
                                                                      .timer = state->timings.explosion};
        announce(state, QD_BLAST_EXPLODED, bomb->owner, qd_blast_centre_of(bomb->cell));
    }
    state->n_bombs = kept;
}

// Rule 7.1.
static void steer(QdBlastPlayer *player, uint8_t verb)
{
    if (verb == QD_BLAST_STOP) {
        player->halted = true;
    } else if (verb < QD_DIRECTIONS) {
        player->queued = (QdDirection)verb;
        player->halted = false;
        if (qd_blast_off(player->position) == 0 || qd_direction_same_axis(player->facing, player->queued))
            player->facing = player->queued;
    }
}

// Rule 7.2.
static void move(const QdBlastState *state, QdBlastPlayer *player)
{
    if (player->life == QD_BLAST_DYING || player->life == QD_BLAST_DEAD)
        return;
    const QdPoint cell = qd_blast_cell_of(player->position);
    const QdPoint next = qd_point_step(player->position, player->facing);
    const int32_t off = qd_blast_off(player->position);
    if (off == 0 && (player->halted ||
                     qd_blast_is_solid(qd_blast_cell(state, qd_point_step(cell, player->facing))->kind)))
        return;
    if (off == QD_BLAST_BOMB_RADIUS && qd_blast_cell(state, cell)->has_bomb && qd_blast_off(next) < off)
        return;
    player->position = next;
    if (qd_blast_off(next) == 0)
        player->facing = player->queued;
}

// Rule 7.3.
static void live(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    if (player->life == QD_BLAST_VULNERABLE && qd_blast_in_fire(state, qd_blast_cell_of(player->position))) {
        player->life = QD_BLAST_DYING;
        player->timer = state->timings.dying;
        announce(state, QD_BLAST_HURT, seat, player->position);
    } else if (player->life == QD_BLAST_INVULNERABLE && --player->timer == 0) {
        player->life = QD_BLAST_VULNERABLE;
    } else if (player->life == QD_BLAST_DYING && --player->timer == 0) {
        player->life = --player->lives > 0 ? QD_BLAST_INVULNERABLE : QD_BLAST_DEAD;
        player->timer = player->lives > 0 ? state->timings.invulnerable : 0;
        if (player->lives == 0)
            announce(state, QD_BLAST_DIED, seat, player->position);
    }
}

// Rule 7.4.
static void take_bonus(QdBlastPlayer *player, QdBlastKind bonus)
{
    if (bonus == QD_BLAST_BOMB_BONUS)
        player->bomb_limit = MIN(player->bomb_limit + 1, QD_BLAST_MOST_BOMBS);
    else if (bonus == QD_BLAST_RANGE_BONUS)
        player->range = MIN(player->range + 1, QD_BLAST_MOST_RANGE);
}

void qd_blast_step(QdBlastState *state, const QdCommands *commands)
{
    Tick tick = {0};
    tick.n_players = qd_blast_conflict_order(state, tick.order);
    state->tick++;
    state->n_events = 0;

    spread_fire(state);
    claim_bonuses(state, &tick);
    change_board(state);
    age_explosions(state);
    drop_bombs(state, &tick, commands);
    burn_fuses(state);

    for (size_t i = 0; i < commands->length; i++) {
        if (qd_blast_is_present(state, commands->list[i].seat))
            steer(&state->players[commands->list[i].seat - 1], commands->list[i].verb);
    }
    int32_t alive = 0;
    for (size_t i = 0; i < tick.n_players; i++) {
        const int32_t seat = tick.order[i];
        move(state, &state->players[seat - 1]);
        live(state, seat);
        take_bonus(&state->players[seat - 1], tick.claimed[seat - 1]);
        alive += state->players[seat - 1].lives > 0;
    }

    // Rule 8.
    state->over = alive <= 1 || state->tick >= state->timings.game;
}

void qd_blast_look_ahead(const QdBlastState *state, int32_t seat, QdBlastPose *poses, size_t count)
{
    static const QdCommands NOTHING;
    g_autoptr(QdBlastState) future = qd_blast_state_copy(state);
    const QdBlastPlayer *player = &future->players[seat - 1];
    for (size_t i = 0; i < count; i++) {
        if (!future->over)
            qd_blast_step(future, &NOTHING);
        poses[i] = (QdBlastPose){player->position, player->facing};
    }
}
