#pragma once

#include "art/auto-tiles.h"
#include "colour.h"
#include "level/art.h"
#include "level/picture.h"

/// A picture for one cell: a drawing under data/art, or a part of a designer's sheet or picture.
typedef struct {
    const char *name; ///< Such as "blast/crate". A static string.
    GBytes *sheet;
    QdRect part;
    QdColour livery; ///< Replaces the reds of a character's drawing.
    QdColour dye;    ///< Gives the whole picture this hue, keeping its light and shade.
    QdColour filter; ///< Multiplies the picture.
    QdTurn turn;
    /// Of a picture, whose bytes are in `sheet` and whose frame is `part.y`. It stands on the cell's bottom
    /// edge, and fits a square of `percent` of a cell.
    QdPictureForm form;
    int32_t percent;
    bool fills; ///< Such a picture fits the cell itself, whatever its own size.
    bool hangs; ///< A picture hangs from the top of its cell, where it would stand on the bottom.
    /// Of a picture that is cut from a sheet: how many tiles from `part` it takes, and the pixels between
    /// them.
    QdPoint span;
    int32_t spacing;
    QdTilePart quarter; ///< The only one that shows, once it is turned.
    /// An animation that it is the first frame of. See qd_sprite_at().
    uint32_t playing_tile;
    const QdPicture *playing_picture;
} QdSprite;

/// `sprite`, with the picture that a reference names; a placeholder when that cannot be drawn. It borrows
/// from the level.
QdSprite qd_sprite_with_picture(QdSprite sprite, const QdLevel *level, const char *reference);

/// The same with the `picture` or the `tile` of a block, a skin or a decoration.
QdSprite qd_sprite_of_item(QdSprite sprite, const QdLevel *level, const QdItem *item);

/// The block itself if it has a picture, else the theme's skin for it, else NULL. The floor's skin is a part
/// of the ground, and no block's.
const QdItem *qd_block_skin(const QdLevel *level, const QdBlock *block);

/// That skin, tinted as the block is and turned as `built_in` is; or else `built_in`.
QdSprite qd_sprite_of_block(QdSprite built_in, const QdLevel *level, const QdBlock *block);

/// The theme's skin for the floor; blank when there is none.
QdSprite qd_floor_sprite(const QdLevel *level);

/// A built-in drawing in the theme's skin for it, if there is one. What a skin leaves off is blank.
QdSprite qd_sprite_skinned(QdSprite sprite, const QdLevel *level, const QdItem *theme);

/// The frame that an animated sprite shows at a time, in milliseconds. `until` is lowered to when that ends.
QdSprite qd_sprite_at(QdSprite sprite, const QdLevel *level, int64_t now, int64_t *until);

/// A cell of an art layer. A tile that cannot be found is a placeholder.
QdSprite qd_tile_sprite(const QdLevel *level, uint32_t cell);

/// How many tiles a sheet has, and how many of them lie side by side in its picture.
uint32_t qd_sheet_count_tiles(const QdLevel *level, uint32_t number, int32_t *columns);

enum {
    QD_LOOK_SPRITES = 8,
    QD_SHIFTS_A_CELL = 256,
};

/// Sprites drawn over one another. Unused ones are zero.
typedef struct {
    QdSprite sprites[QD_LOOK_SPRITES];
    QdPoint shifts[QD_LOOK_SPRITES];
} QdLook;

static inline bool qd_sprite_is_blank(const QdSprite *sprite)
{
    return sprite->name == NULL && sprite->sheet == NULL;
}

/// Puts a sprite on top. When the look is full, the one that was on top gives way.
void qd_look_add(QdLook *look, QdSprite sprite, QdPoint shift);

/// The same for a tile of a rule set whose `grid` is given.
void qd_look_add_laid(QdLook *look, const QdLevel *level, const QdLaidTile *laid, int32_t grid,
                      QdColour tint);

/// The corner of one sprite of a look that is drawn at `at`.
static inline QdPoint qd_look_place(const QdLook *look, size_t index, QdPoint at, int32_t size)
{
    return (QdPoint){at.x + look->shifts[index].x * size / QD_SHIFTS_A_CELL,
                     at.y + look->shifts[index].y * size / QD_SHIFTS_A_CELL};
}
