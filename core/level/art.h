#pragma once

#include "base/geometry.h"

/// One of the eight ways to lay a square down: transpose first, then flip, as in Tiled.
typedef enum {
    QD_UNTURNED = 0,
    QD_FLIP_X = 1 << 0,
    QD_FLIP_Y = 1 << 1,
    QD_TRANSPOSE = 1 << 2,
    QD_HALF_TURN = QD_FLIP_X | QD_FLIP_Y,
    QD_TURN_RIGHT = QD_TRANSPOSE | QD_FLIP_X,
    QD_TURN_LEFT = QD_TRANSPOSE | QD_FLIP_Y,
} QdTurn;

/// `first`, and then `second`.
QdTurn qd_turn_compose(QdTurn first, QdTurn second);

/// Turns an offset about the origin.
QdPoint qd_turn_offset(QdTurn turn, QdPoint offset);
QdDirection qd_turn_direction(QdTurn turn, QdDirection direction);

/// Where a rectangle goes when `frame` is turned and put back with its top left corner where it was.
QdRect qd_turn_rect(QdTurn turn, QdRect rect, QdRect frame);

/// A cell of an art layer. Sheet 0 is the game's own decorations.
typedef struct {
    uint32_t sheet, number;
    QdTurn turn;
} QdTile;

enum {
    QD_NO_TILE = 0,
    QD_MAX_TILES = (1 << 20) - 1,
};

static inline uint32_t qd_tile_pack(QdTile tile)
{
    return (tile.number + 1) | tile.sheet << 20 | (uint32_t)tile.turn << 28;
}

static inline QdTile qd_tile_unpack(uint32_t cell)
{
    return (QdTile){cell >> 20 & 0xff, (cell & QD_MAX_TILES) - 1, (QdTurn)(cell >> 28)};
}

static inline uint32_t qd_tile_unturned(uint32_t cell)
{
    return cell & ((UINT32_C(1) << 28) - 1);
}

uint32_t qd_tile_turn(uint32_t cell, QdTurn turn);

/// A cell is written `.` or `[SHEET:]NUMBER[d][h][v]`.
enum {
    QD_LONGEST_TILE_TEXT = 14
};

/// Writes it with no end mark, and returns its length.
size_t qd_tile_format(uint32_t cell, char text[QD_LONGEST_TILE_TEXT]);

/// Reads one cell and moves `*text` past it.
bool qd_tile_parse(const char **text, uint32_t *cell);
