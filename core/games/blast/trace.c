#include "games/blast/trace.h"

#include "base/json.h"
#include "sim/script-things.h"

#include <stdlib.h>
#include <string.h>

static void describe_player(const QdBlastState *state, const QdBlastPlayer *player, GString *json)
{
    static const char *const LIFE_NAMES[] = {"invulnerable", "vulnerable", "dying", "dead"};
    qd_json_open(json, NULL, '{');
    qd_json_int(json, "x", player->position.x);
    qd_json_int(json, "y", player->position.y);
    qd_json_string(json, "facing", qd_direction_name(player->facing));
    qd_json_int(json, "lives", player->lives);
    qd_json_string(json, "state", LIFE_NAMES[player->life]);
    qd_json_int(json, "bombs", player->bomb_limit);
    qd_json_int(json, "range", player->range);
    if (state->is_party) {
        qd_json_int(json, "speed", player->speed);
        qd_json_bool(json, "kick", player->can_kick);
        qd_json_bool(json, "shield", player->has_shield);
        qd_json_int(json, "team", player->team);
        qd_json_int(json, "wins", state->wins[player - state->players]);
    }
    qd_json_close(json, '}');
}

static int compare_bombs(const void *a, const void *b)
{
    const QdPoint apart = qd_point_sub(((const QdBlastBomb *)a)->cell, ((const QdBlastBomb *)b)->cell);
    return apart.y != 0 ? apart.y : apart.x;
}

static void describe_bombs(const QdBlastState *state, GString *json)
{
    QdBlastBomb bombs[QD_BLAST_BOMB_CAPACITY];
    memcpy(bombs, state->bombs, state->n_bombs * sizeof *bombs);
    qsort(bombs, state->n_bombs, sizeof *bombs, compare_bombs);
    qd_json_open(json, "bombs", '[');
    for (const QdBlastBomb *bomb = bombs; bomb < bombs + state->n_bombs; bomb++) {
        qd_json_open(json, NULL, '{');
        qd_json_int(json, "x", bomb->cell.x);
        qd_json_int(json, "y", bomb->cell.y);
        qd_json_int(json, "owner", bomb->owner);
        qd_json_int(json, "fuse", bomb->fuse);
        qd_json_int(json, "range", bomb->range);
        qd_json_close(json, '}');
    }
    qd_json_close(json, ']');
}

static void describe_fire(const QdBlastState *state, GString *json)
{
    qd_json_open(json, "fire", '[');
    QD_FOR_CELLS(cell, state->bounds) {
        if (!qd_blast_in_fire(state, cell))
            continue;
        qd_json_open(json, NULL, '[');
        qd_json_int(json, NULL, cell.x);
        qd_json_int(json, NULL, cell.y);
        qd_json_close(json, ']');
    }
    qd_json_close(json, ']');
}

// What a crate holds is never shown.
static char visible_symbol(const QdBlastState *state, const QdBlastCell *cell)
{
    if (cell->kind == QD_BLAST_CONVEYOR)
        return "NESW"[state->blocks[cell->block].direction];
    if (cell->kind == QD_BLAST_TELEPORTER)
        return (char)('1' + state->blocks[cell->block].channel);
    return (cell->timer > 0 ? ".#*brskhi??Fo" : ".#xbrskhi??fo")[cell->kind];
}

void qd_blast_describe(const QdBlastState *state, GString *json)
{
    qd_json_open(json, "players", '[');
    for (int32_t seat = 1; state->seats >> (seat - 1) != 0; seat++) {
        if (qd_blast_is_present(state, seat))
            describe_player(state, &state->players[seat - 1], json);
        else
            qd_json_string(json, NULL, NULL);
    }
    qd_json_close(json, ']');
    if (state->is_party)
        qd_json_int(json, "round", state->round);
    describe_bombs(state, json);
    describe_fire(state, json);
    qd_json_open(json, "board", '[');
    char row[QD_MAX_SIDE + 1] = {0};
    for (int32_t y = 0; y < state->bounds.height; y++) {
        for (int32_t x = 0; x < state->bounds.width; x++)
            row[x] = visible_symbol(state, qd_blast_cell(state, (QdPoint){x, y}));
        qd_json_string(json, NULL, row);
    }
    qd_json_close(json, ']');
    qd_script_things_describe(state->runtime, true, json);
}
