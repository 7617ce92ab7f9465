#include "games/blast/rules.h"

#include "games/blast/match.h"
#include "games/blast/motion.h"
#include "games/blast/scripting.h"

// One tick. The numbers are those of the rules in docs/blast.md.

static const char CONFLICT_TABLE[][5] = {
    "1234", "2134", "2314", "2341", "1324", "3124", "3214", "3241", "1342", "3142", "3412", "3421",
    "1243", "2143", "2413", "2431", "1423", "4123", "4213", "4231", "1432", "4132", "4312", "4321",
};

enum {
    TABLE_SEATS = 4
};

typedef struct {
    int32_t order[QD_MAX_SEATS];
    size_t n_players;
    QdBlastKind claimed[QD_MAX_SEATS];
} Tick;

size_t qd_blast_conflict_order(const QdBlastState *state, int32_t seats[QD_MAX_SEATS])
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
    int32_t present[QD_MAX_SEATS];
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (qd_blast_is_present(state, seat))
            present[count++] = seat;
    }
    for (size_t i = 0; i < count; i++)
        seats[i] = present[((size_t)state->tick + i) % count];
    return count;
}

static bool is_ground(QdBlastKind kind)
{
    return !qd_blast_is_solid(kind) && !qd_blast_is_bonus(kind);
}

// Moves one arm's particles, and marks the cells that they reach. Returns the particles.
static uint32_t spread_arm(QdBlastState *state, const QdBlastExplosion *explosion, QdDirection direction)
{
    const QdPoint step = qd_direction_step(direction);
    const ptrdiff_t stride = (ptrdiff_t)step.y * state->padded.width + step.x;
    const uint32_t with_cells_left = explosion->particles[direction] & ((1U << (explosion->range - 1)) - 1);
    QdBlastCell *centre = qd_blast_cell(state, explosion->cell);
    uint32_t particles = 0;
    bool arrives = explosion->timer > 0;
    for (int32_t distance = 0; arrives || with_cells_left >> distance != 0; distance++) {
        QdBlastCell *cell = centre + distance * stride;
        if (arrives) {
            const QdPoint at = {explosion->cell.x + step.x * distance, explosion->cell.y + step.y * distance};
            particles |= 1U << distance;
            if (state->runtime != NULL && cell->burned < state->tick - 1)
                qd_blast_note_fire(state, at);
            cell->burned = state->tick;
            if (cell->kind == QD_BLAST_CRATE || qd_blast_is_bonus(cell->kind))
                qd_blast_start_changing(state, at);
        }
        // What a script blows up may be solid itself.
        arrives = (with_cells_left >> distance & 1) != 0 &&
                  (is_ground(cell->kind) || (distance == 0 && explosion->owner == 0));
    }
    return particles;
}

// Rule 1.
static void spread_fire(QdBlastState *state)
{
    size_t kept = 0;
    for (size_t i = 0; i < state->n_explosions; i++) {
        QdBlastExplosion *explosion = &state->explosions[i];
        uint32_t any = 0;
        for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
            explosion->particles[direction] = (uint16_t)spread_arm(state, explosion, (QdDirection)direction);
            any |= explosion->particles[direction];
        }
        if (any != 0)
            state->explosions[kept++] = *explosion;
    }
    state->n_explosions = kept;
}

// Under party rules, the dying and the dead drop and take nothing.
static bool is_helpless(const QdBlastState *state, int32_t seat)
{
    const QdBlastLife life = state->players[seat - 1].life;
    return state->is_party && (life == QD_BLAST_DYING || life == QD_BLAST_DEAD);
}

// Rule 2, and the first case of rule 3: turning the cell to floor at once keeps a second player from claiming
// it.
static void claim_bonuses(QdBlastState *state, Tick *tick)
{
    for (size_t i = 0; i < tick->n_players; i++) {
        const int32_t seat = tick->order[i];
        const QdPoint position = state->players[seat - 1].position;
        const QdBlastKind kind = qd_blast_cell(state, qd_blast_cell_of(position))->kind;
        if (!qd_blast_is_bonus(kind) || qd_blast_off(position) != 0 || is_helpless(state, seat))
            continue;
        tick->claimed[seat - 1] = kind;
        qd_blast_transform(state, qd_blast_cell_of(position), QD_BLAST_FLOOR);
        qd_blast_announce(state, QD_BLAST_BONUS_TAKEN, seat, position);
    }
}

static QdBlastKind draw_contents(QdBlastState *state, QdBlastLeaves leaves)
{
    if (leaves == QD_BLAST_LEAVES_RANDOM && !state->is_party)
        leaves = (QdBlastLeaves)(QD_BLAST_LEAVES_NOTHING + qd_random_below(&state->random, 3));
    if (leaves != QD_BLAST_LEAVES_RANDOM)
        return leaves == QD_BLAST_LEAVES_NOTHING
                   ? QD_BLAST_FLOOR
                   : (QdBlastKind)(QD_BLAST_BOMB_BONUS + leaves - QD_BLAST_LEAVES_BOMB);
    // Odds that add up to more than a hundred are taken in proportion.
    int32_t total = 0;
    for (size_t i = 0; i < QD_BLAST_BONUSES; i++)
        total += state->odds[i];
    int32_t roll = qd_random_below(&state->random, MAX(total, 100));
    for (int i = 0; i < QD_BLAST_BONUSES; i++) {
        roll -= state->odds[i];
        if (roll < 0)
            return (QdBlastKind)(QD_BLAST_BOMB_BONUS + i);
    }
    return QD_BLAST_FLOOR;
}

// Returns whether the cell is still changing.
static bool change_cell(QdBlastState *state, QdPoint at)
{
    QdBlastCell *cell = qd_blast_cell(state, at);
    if (cell->timer > 0) {
        // Weak floor holds for as long as anything stands on it.
        const bool holds = cell->kind == QD_BLAST_WEAK_FLOOR && cell->timer == 1 &&
                           (cell->has_bomb || qd_blast_is_occupied(state, at));
        if (holds || --cell->timer > 0)
            return true;
        if (!qd_blast_is_bonus(cell->kind))
            qd_blast_announce(state, QD_BLAST_CRATE_GONE, 0, qd_blast_centre_of(at));
        qd_blast_transform(state, at, cell->becomes);
    } else if (cell->kind == QD_BLAST_CRATE) {
        cell->timer = (uint16_t)state->blocks[cell->block].crumble_ticks;
        cell->becomes = (uint8_t)draw_contents(state, state->blocks[cell->block].leaves);
        qd_blast_announce(state, QD_BLAST_CRATE_HIT, 0, qd_blast_centre_of(at));
    } else if (cell->kind == QD_BLAST_WEAK_FLOOR) {
        cell->timer = (uint16_t)state->blocks[cell->block].crumble_ticks;
        cell->becomes = QD_BLAST_PIT;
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
        if ((asking & qd_seat_bit(seat)) == 0 || player->lives == 0 || is_helpless(state, seat) ||
            player->bombs_out >= player->bomb_limit || qd_blast_cell(state, at)->has_bomb)
            continue;
        qd_blast_cell(state, at)->has_bomb = true;
        player->bombs_out++;
        state->bombs[state->n_bombs++] = (QdBlastBomb){at, seat, state->timings.fuse, player->range};
        qd_blast_announce(state, QD_BLAST_DROPPED, seat, qd_blast_centre_of(at));
    }
}

void qd_blast_explode(QdBlastState *state, QdPoint cell, int32_t owner, int32_t range)
{
    if (state->n_explosions == state->explosion_capacity) {
        g_assert(state->runtime != NULL);
        state->explosion_capacity *= 2;
        state->explosions = g_renew(QdBlastExplosion, state->explosions, state->explosion_capacity);
    }
    state->explosions[state->n_explosions++] =
        (QdBlastExplosion){.cell = cell, .owner = owner, .range = range, .timer = state->timings.explosion};
    qd_blast_announce(state, QD_BLAST_EXPLODED, owner, qd_blast_centre_of(cell));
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
        qd_blast_explode(state, bomb->cell, bomb->owner, bomb->range);
    }
    state->n_bombs = kept;
}

void qd_blast_strike(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    if (player->life != QD_BLAST_VULNERABLE)
        return;
    player->life = player->has_shield ? QD_BLAST_INVULNERABLE : QD_BLAST_DYING;
    player->timer = player->has_shield ? state->timings.invulnerable : state->timings.dying;
    qd_blast_announce(state, player->has_shield ? QD_BLAST_SHIELD_BROKE : QD_BLAST_HURT, seat,
                      player->position);
    player->has_shield = false;
}

// Rule 7.3.
static void live(QdBlastState *state, int32_t seat)
{
    QdBlastPlayer *player = &state->players[seat - 1];
    if (player->life == QD_BLAST_VULNERABLE && qd_blast_in_fire(state, qd_blast_cell_of(player->position))) {
        qd_blast_strike(state, seat);
    } else if (player->life == QD_BLAST_INVULNERABLE && --player->timer == 0) {
        player->life = QD_BLAST_VULNERABLE;
    } else if (player->life == QD_BLAST_DYING && --player->timer == 0) {
        player->life = --player->lives > 0 ? QD_BLAST_INVULNERABLE : QD_BLAST_DEAD;
        player->timer = player->lives > 0 ? state->timings.invulnerable : 0;
        if (player->lives == 0)
            qd_blast_announce(state, QD_BLAST_DIED, seat, player->position);
    }
}

// Rule 7.4.
void qd_blast_take_bonus(QdBlastPlayer *player, QdBlastKind bonus)
{
    if (bonus == QD_BLAST_BOMB_BONUS)
        player->bomb_limit = MIN(player->bomb_limit + 1, QD_BLAST_MAX_BOMBS);
    else if (bonus == QD_BLAST_RANGE_BONUS)
        player->range = MIN(player->range + 1, QD_BLAST_MAX_RANGE);
    else if (bonus == QD_BLAST_SPEED_BONUS)
        player->speed = MIN(player->speed + 1, QD_BLAST_MAX_SPEED);
    player->can_kick = player->can_kick || bonus == QD_BLAST_KICK_BONUS;
    player->has_shield = player->has_shield || bonus == QD_BLAST_SHIELD_BONUS;
}

void qd_blast_step(QdBlastState *state, const QdCommands *commands)
{
    Tick tick = {0};
    tick.n_players = qd_blast_conflict_order(state, tick.order);
    state->tick++;
    state->n_events = 0;
    if (state->break_ticks > 0) {
        qd_blast_rest(state);
        return;
    }

    spread_fire(state);
    if (state->runtime != NULL)
        qd_blast_run_scripts(state);
    claim_bonuses(state, &tick);
    change_board(state);
    age_explosions(state);
    drop_bombs(state, &tick, commands);
    if (state->is_party)
        qd_blast_move_bombs(state);
    burn_fuses(state);

    for (size_t i = 0; i < commands->length; i++) {
        if (qd_blast_is_present(state, commands->list[i].seat))
            qd_blast_steer(state, &state->players[commands->list[i].seat - 1], commands->list[i].verb);
    }
    for (size_t i = 0; i < tick.n_players; i++) {
        const int32_t seat = tick.order[i];
        qd_blast_move(state, seat);
        live(state, seat);
        if (tick.claimed[seat - 1] != QD_BLAST_FLOOR)
            qd_blast_take_bonus(&state->players[seat - 1], tick.claimed[seat - 1]);
    }

    if (state->runtime != NULL)
        qd_blast_finish_scripts(state);
    qd_blast_close_in(state);
    qd_blast_judge(state);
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
