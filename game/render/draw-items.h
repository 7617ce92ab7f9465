#pragma once

#include "draw-list.h"

/// The inside of a draw list, for back ends. The list owns all that its items point to, except a tile cache.

typedef enum {
    QD_OUTLINE_RECT,    ///< From `at`, of `size`.
    QD_OUTLINE_ROUNDED, ///< About `at`, of `size`, with corners of `radius`.
    QD_OUTLINE_CIRCLE,
    QD_OUTLINE_MOVE,
    QD_OUTLINE_LINE,
    QD_OUTLINE_CLOSE,
} QdOutlineKind;

typedef struct {
    QdOutlineKind kind;
    QdVector at, size;
    double radius;
} QdOutlinePart;

typedef enum {
    QD_DRAW_SPRITE,
    QD_DRAW_TILES,
    QD_DRAW_CELL_COLOURS,
    QD_DRAW_SQUARES,
    QD_DRAW_FILL,
    QD_DRAW_RING,
    QD_DRAW_STROKE,
    QD_DRAW_TEXT,
    QD_DRAW_BUBBLES,
    QD_DRAW_PUSH_TRANSFORM,
    QD_DRAW_PUSH_CLIP,
    QD_DRAW_POP,
} QdDrawKind;

typedef struct {
    QdSprite sprite;
    QdPoint at; ///< Its centre when it is tilted.
    int32_t size;
    double alpha, tilt;
} QdSpriteItem;

typedef struct {
    QdLevel *level;
    QdCamera camera;
    QdRect pixels;
    QdTileCache *cache; ///< Or NULL.
    QdLevelView view;
} QdTilesItem;

typedef struct {
    GBytes *colours;
    QdRect cells;
    QdCamera camera;
    bool is_blended;
} QdCellColoursItem;

typedef struct {
    QdRect pixels;
    QdPoint origin;
    int32_t square;
    QdColour ground, lines;
} QdSquaresItem;

typedef struct {
    guint first, end; ///< In the list's outline parts.
    QdColour colour;
    double alpha;
    QdPen pen;
} QdShapeItem;

typedef struct {
    char *text;
    QdVector centre;
    QdLettering style;
} QdTextItem;

typedef struct {
    GArray *bubbles;
    QdRect bounds;
    double size;
} QdBubblesItem;

typedef struct {
    QdDrawKind kind;
    union {
        QdSpriteItem sprite;
        QdTilesItem tiles;
        QdCellColoursItem cell_colours;
        QdSquaresItem squares;
        QdShapeItem shape;
        QdTextItem text;
        QdBubblesItem bubbles;
        QdTransform transform;
        QdRect clip;
    };
} QdDrawItem;

struct QdDrawList {
    GArray *items; ///< QdDrawItem.
    GArray *parts; ///< QdOutlinePart.
    guint outline; ///< The first part of the outline that is being built.
    int32_t depth; ///< Of pushes.

    const QdLevel *level; ///< See qd_draw_list_set_level().
    const QdItem *skins;  ///< Its theme, if that has skins for drawings.
    int64_t now, next_change;
};
