#include "games/blast/state.h"

#include "base/checksum.h"
#include "games/blast/match.h"
#include "games/blast/scripting.h"
#include "level/query.h"
#include "script/cells.h"
#include "script/power.h"
#include "script/runtime-hash.h"

static const QdBlastTimings CLASSIC = {.ticks_per_second = 20,
                                       .fuse = 100,
                                       .explosion = 30,
                                       .fading = 30,
                                       .dying = 8,
                                       .invulnerable = 64,
                                       .game = 2400,
                                       .pace = QD_BLAST_STRIDE};

static uint64_t cell_hash(const QdBlastState *state, QdPoint cell)
{
    return qd_hash_add(qd_rect_index(state->padded, cell), qd_blast_cell(state, cell)->kind);
}

static uint16_t built_in_block(QdBlastKind kind)
{
    uint16_t index = 0;
    while (qd_blast_schema.blocks[index].kind != (int32_t)kind)
        index++;
    return index;
}

static bool is_teleporter_of(const QdBlastState *state, QdPoint cell, int32_t channel)
{
    const QdBlastCell *square = qd_blast_cell(state, cell);
    return square->kind == QD_BLAST_TELEPORTER && state->blocks[square->block].channel == channel;
}

void qd_blast_pair_teleporter(QdBlastState *state, QdPoint cell)
{
    const int32_t channel = state->blocks[qd_blast_cell(state, cell)->block].channel;
    QdPoint *pair = state->teleporters[channel];
    if (!qd_point_equal(pair[0], cell) && !qd_point_equal(pair[1], cell))
        pair[is_teleporter_of(state, pair[0], channel)] = cell;
}

void qd_blast_set_block(QdBlastState *state, QdPoint cell, uint16_t block)
{
    QdBlastCell *square = qd_blast_cell(state, cell);
    state->board_hash ^= cell_hash(state, cell);
    square->kind = (uint8_t)state->blocks[block].kind;
    square->block = block;
    square->timer = 0;
    state->board_hash ^= cell_hash(state, cell);
    if (square->kind == QD_BLAST_TELEPORTER)
        qd_blast_pair_teleporter(state, cell);
}

void qd_blast_transform(QdBlastState *state, QdPoint cell, QdBlastKind kind)
{
    qd_blast_set_block(state, cell, built_in_block(kind));
    if (state->runtime != NULL)
        qd_runtime_replace_cell(state->runtime, cell, built_in_block(kind));
}

void qd_blast_start_changing(QdBlastState *state, QdPoint at)
{
    if (qd_blast_cell(state, at)->is_changing)
        return;
    // Only a script can make more than the level began with.
    if (state->n_changing == state->changing_capacity) {
        state->changing_capacity = 2 * state->changing_capacity + 1;
        state->changing = g_renew(QdPoint, state->changing, state->changing_capacity);
    }
    qd_blast_cell(state, at)->is_changing = true;
    state->changing[state->n_changing++] = at;
}

QdBlastKind qd_blast_working_kind(const QdBlastState *state, QdPoint cell)
{
    const QdBlastKind kind = (QdBlastKind)qd_blast_cell(state, cell)->kind;
    return (kind == QD_BLAST_CONVEYOR || kind == QD_BLAST_TELEPORTER) && !qd_cell_works(state->runtime, cell)
               ? QD_BLAST_FLOOR
               : kind;
}

static void read_blocks(QdBlastState *state, const QdLevel *level)
{
    state->blocks = g_new(QdBlastBlock, qd_level_count(level, QD_BLOCKS));
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const QdFixed seconds = qd_level_value(level, &block->item, &qd_blast_crumble_time).number;
        state->blocks[state->n_blocks++] = (QdBlastBlock){
            .kind = (QdBlastKind)block->type->kind,
            .leaves = (QdBlastLeaves)qd_item_number(&block->item, &qd_blast_leaves),
            .direction = (QdDirection)qd_item_number(&block->item, &qd_blast_direction),
            .channel = (int32_t)qd_item_number(&block->item, &qd_blast_channel) - 1,
            .crumble_ticks = (int32_t)qd_fixed_scale(seconds, state->timings.ticks_per_second),
        };
    }
}

static void read_board(QdBlastState *state, const QdLevel *level)
{
    state->bounds = qd_level_bounds(level);
    state->padded = qd_rect_grow(state->bounds, 1);
    state->cells = g_new(QdBlastCell, qd_rect_area(state->padded));
    g_autofree uint32_t *symbols = qd_level_flatten(level, state->bounds);
    const QdBlock *const *blocks = (const QdBlock *const *)qd_level_items(level, QD_BLOCKS);
    QD_FOR_CELLS(cell, state->padded) {
        const gunichar symbol =
            qd_rect_contains(state->bounds, cell) ? symbols[qd_rect_index(state->bounds, cell)] : QD_WALL;
        uint16_t index = 0;
        while (blocks[index]->symbol != symbol)
            index++;
        const QdBlastKind kind = (QdBlastKind)blocks[index]->type->kind;
        *qd_blast_cell(state, cell) = (QdBlastCell){.burned = -1, .block = index, .kind = (uint8_t)kind};
        state->board_hash ^= cell_hash(state, cell);
        if (kind == QD_BLAST_TELEPORTER) {
            QdPoint *pair = state->teleporters[state->blocks[index].channel];
            pair[1] = pair[0];
            pair[0] = cell;
        }
        state->changing_capacity += kind != QD_BLAST_FLOOR && kind != QD_BLAST_WALL;
    }
}

static void read_players(QdBlastState *state, const QdLevel *level)
{
    for (int i = 0; i < QD_MAX_SEATS; i++)
        state->players[i].life = QD_BLAST_DEAD;
    state->seats = qd_level_seats(level);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_object_seat(object) == 0)
            continue;
        const int32_t lives = (int32_t)qd_level_value(level, &object->item, &qd_blast_lives).number;
        state->players[qd_object_seat(object) - 1] = (QdBlastPlayer){
            .position = qd_blast_centre_of(object->cell),
            .facing = QD_SOUTH,
            .queued = QD_SOUTH,
            .halted = true,
            .life = lives > 0 ? QD_BLAST_INVULNERABLE : QD_BLAST_DEAD,
            .timer = lives > 0 ? state->timings.invulnerable : 0,
            .lives = lives,
            .team = (int32_t)qd_item_number(&object->item, &qd_blast_team),
            .bomb_limit = (int32_t)qd_item_number(&object->item, &qd_blast_bombs),
            .range = (int32_t)qd_item_number(&object->item, &qd_blast_range),
        };
    }
}

QdPoint qd_blast_way_out(const QdBlastState *state, QdPoint cell)
{
    if (qd_blast_cell(state, cell)->kind != QD_BLAST_TELEPORTER || !qd_cell_works(state->runtime, cell))
        return cell;
    const QdPoint *pair = state->teleporters[state->blocks[qd_blast_cell(state, cell)->block].channel];
    const QdPoint other = pair[qd_point_equal(pair[0], cell)];
    return qd_blast_cell(state, other)->kind == QD_BLAST_TELEPORTER ? other : cell;
}

static QdBlastTimings party_timings(const QdLevel *level)
{
#define TICKS(setting) ((int32_t)qd_fixed_scale(qd_level_setting(level, &(setting)), QD_BLAST_PARTY_RATE))
    return (QdBlastTimings){
        .ticks_per_second = QD_BLAST_PARTY_RATE,
        .fuse = TICKS(qd_blast_fuse),
        .explosion = TICKS(qd_blast_fire_time),
        .fading = TICKS(qd_blast_fading_time),
        .dying = TICKS(qd_blast_dying_time),
        .invulnerable = TICKS(qd_blast_invulnerable_time),
        .game = TICKS(qd_blast_game_time),
        .pace = (int32_t)qd_fixed_scale(qd_level_setting(level, &qd_blast_speed),
                                        QD_BLAST_CELL * QD_BLAST_STRIDE) /
                QD_BLAST_PARTY_RATE,
    };
#undef TICKS
}

QdBlastState *qd_blast_state_new(const QdLevel *level, uint64_t seed)
{
    QdBlastState *state = g_new0(QdBlastState, 1);
    state->is_party = qd_blast_is_party(level);
    state->timings = state->is_party ? party_timings(level) : CLASSIC;
    for (size_t i = 0; i < QD_BLAST_BONUSES; i++)
        state->odds[i] = (int32_t)qd_level_setting(level, &qd_blast_odds[i]);
    state->random = qd_random_new(seed, QD_STREAM_RULES);
    read_blocks(state, level);
    read_board(state, level);
    read_players(state, level);
    qd_blast_plan_match(state, level);
    // Each player can set off a new bomb every tick, on top of those that were lying there.
    state->explosion_capacity =
        QD_BLAST_BOMB_CAPACITY +
        (size_t)QD_MAX_SEATS * (size_t)(state->timings.explosion + QD_BLAST_MAX_RANGE + 1);
    state->explosions = g_new(QdBlastExplosion, state->explosion_capacity);
    state->changing = g_new(QdPoint, state->changing_capacity);
    qd_blast_start_scripts(state, level, seed);
    return state;
}

QdBlastState *qd_blast_state_copy(const QdBlastState *state)
{
    QdBlastState *copy = g_memdup2(state, sizeof *state);
    copy->cells = g_memdup2(state->cells, qd_rect_area(state->padded) * sizeof *state->cells);
    copy->blocks = g_memdup2(state->blocks, state->n_blocks * sizeof *state->blocks);
    copy->explosions = g_memdup2(state->explosions, state->explosion_capacity * sizeof *state->explosions);
    copy->changing = g_memdup2(state->changing, state->changing_capacity * sizeof *state->changing);
    copy->spiral = g_memdup2(state->spiral, state->n_spiral * sizeof *state->spiral);
    copy->first_cells = g_memdup2(state->first_cells, qd_rect_area(state->padded) * sizeof *state->cells);
    copy->runtime = qd_runtime_copy(state->runtime);
    copy->first_runtime = qd_runtime_copy(state->first_runtime);
    return copy;
}

void qd_blast_state_free(QdBlastState *state)
{
    g_free(state->cells);
    g_free(state->blocks);
    g_free(state->explosions);
    g_free(state->changing);
    g_free(state->spiral);
    g_free(state->first_cells);
    qd_runtime_free(state->runtime);
    qd_runtime_free(state->first_runtime);
    g_free(state);
}

static uint64_t hash_party(uint64_t hash, const QdBlastState *state)
{
    for (const QdBlastPlayer *p = state->players; p < state->players + QD_MAX_SEATS; p++)
        hash = QD_HASH(hash, p->speed, p->stride, p->can_kick, p->has_shield, p->is_sliding, p->is_carried,
                       state->wins[p - state->players]);
    for (const QdBlastBomb *b = state->bombs; b < state->bombs + state->n_bombs; b++)
        hash = QD_HASH(hash, b->lag, b->heading, b->is_kicked);
    return qd_runtime_hash(QD_HASH(hash, state->round, state->break_ticks), state->runtime);
}

uint64_t qd_blast_hash(const QdBlastState *state)
{
    uint64_t hash =
        QD_HASH(state->board_hash, state->tick, state->over, state->seats, (int64_t)state->random.state);
    for (const QdBlastPlayer *p = state->players; p < state->players + QD_MAX_SEATS; p++)
        hash = QD_HASH(hash, p->position.x, p->position.y, p->facing, p->queued, p->halted, p->life, p->timer,
                       p->lives, p->bomb_limit, p->range);
    for (const QdBlastBomb *b = state->bombs; b < state->bombs + state->n_bombs; b++)
        hash = QD_HASH(hash, b->cell.x, b->cell.y, b->owner, b->fuse, b->range);
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++)
        hash = QD_HASH(hash, e->cell.x, e->cell.y, e->range, e->timer, e->particles[0], e->particles[1],
                       e->particles[2], e->particles[3]);
    for (size_t i = 0; i < state->n_changing; i++) {
        const QdBlastCell *cell = qd_blast_cell(state, state->changing[i]);
        hash = QD_HASH(hash, state->changing[i].x, state->changing[i].y, cell->timer, cell->becomes);
    }
    return state->is_party ? hash_party(hash, state) : hash;
}

static uint64_t checksum_cells(uint64_t hash, const QdBlastCell *cells, size_t count)
{
    for (const QdBlastCell *c = cells; c < cells + count; c++)
        hash = QD_HASH(hash, (int64_t)c->falls << 32 | (uint32_t)c->burned,
                       (int64_t)c->block << 40 | (int64_t)c->timer << 24 | c->kind << 16 | c->becomes << 8 |
                           c->has_bomb << 1 | c->is_changing);
    return hash;
}

// The stored hash, and what that leaves out. What a level fixes for the whole game is in neither.
uint64_t qd_blast_checksum(const QdBlastState *state)
{
    uint64_t hash = hash_party(qd_blast_hash(state), state);
    hash = QD_HASH(hash, state->winners, state->round_start, (int64_t)state->n_fallen,
                   (int64_t)state->n_bombs, (int64_t)state->n_explosions, (int64_t)state->n_changing);
    for (const QdBlastPlayer *p = state->players; p < state->players + QD_MAX_SEATS; p++)
        hash = QD_HASH(hash, p->bombs_out, p->team, p->shove, p->slow_until);
    for (const QdBlastExplosion *e = state->explosions; e < state->explosions + state->n_explosions; e++)
        hash = qd_hash_add(hash, e->owner);
    for (size_t i = 0; i < QD_BLAST_CHANNELS; i++)
        hash = QD_HASH(hash, state->teleporters[i][0].x, state->teleporters[i][0].y,
                       state->teleporters[i][1].x, state->teleporters[i][1].y);
    return checksum_cells(qd_runtime_checksum(hash, state->runtime), state->cells,
                          qd_rect_area(state->padded));
}
