#pragma once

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
} QdSprite;

/// `sprite`, with the picture that a reference names; a placeholder when that cannot be drawn. It borrows
/// from the level.
QdSprite qd_sprite_with_picture(QdSprite sprite, const QdLevel *level, const char *reference);

/// The same with a block's own picture, if it has one.
QdSprite qd_sprite_of_block(QdSprite built_in, const QdLevel *level, const QdBlock *block);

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

/// The corner of one sprite of a look that is drawn at `at`.
static inline QdPoint qd_look_place(const QdLook *look, size_t index, QdPoint at, int32_t size)
{
    return (QdPoint){at.x + look->shifts[index].x * size / QD_SHIFTS_A_CELL,
                     at.y + look->shifts[index].y * size / QD_SHIFTS_A_CELL};
}
