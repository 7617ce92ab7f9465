#include "edit/pixels.h"

#include "base/i18n.h"
#include "edit/blocks.h"

enum {
    INK = 0x2b2440
};

static const uint32_t DEFAULT_COLOURS[] = {0x767ca8, 0xc3cae0, 0xfff8ec, 0x6b4229, 0xb5763c, 0xe8b878,
                                           0xb52a3a, 0xf0483e, 0xf58fc0, 0xff9d5c, 0xffc94a, 0x25704a,
                                           0x58b368, 0xb4e08a, 0x23608f, 0x3fa7e0, 0xb8e8f8, 0xb07be0};

const QdSchema qd_pixel_schema = {
    .name = "picture",
    // Translators: stands for a game's name in messages about pixel art.
    .label = NC_("game", "a picture"),
    .blocks = (const QdBlockType[]){{"empty", QD_EMPTY}, {"wall", QD_WALL, .kind = 1}, {0}},
    .objects = (const QdObjectType[]){{0}},
    .obstacle_grain = QD_SIXTEENTHS,
};

uint32_t qd_pixel_block_colour(const QdBlock *block)
{
    const int64_t tint = qd_item_number(&block->item, &qd_prop_tint);
    return block->type->symbol == QD_EMPTY ? 0 : 0xff000000 | (uint32_t)(tint != QD_NO_COLOUR ? tint : INK);
}

gunichar qd_pixel_level_colour(QdLevel *level, uint32_t colour)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (qd_pixel_block_colour(block) == colour)
            return block->symbol;
    }
    g_autofree char *name = g_strdup_printf("%06x", colour & 0xffffff);
    QdBlock *block = qd_blocks_add(level, qd_level_block(level, QD_WALL), name);
    if (block == NULL)
        return QD_WALL;
    qd_item_set_number(&block->item, &qd_prop_tint, colour & 0xffffff);
    return block->symbol;
}

QdLevel *qd_pixel_level_new(const QdPixels *pixels, int32_t frame)
{
    QdLevel *level = qd_level_new(&qd_pixel_schema, pixels->width, pixels->height);
    for (size_t i = 0; i < G_N_ELEMENTS(DEFAULT_COLOURS); i++)
        qd_pixel_level_colour(level, 0xff000000 | DEFAULT_COLOURS[i]);
    const size_t count = qd_pixels_in_frame(pixels);
    for (size_t i = 0; i < count * (size_t)pixels->frames; i++) {
        const gunichar symbol = qd_pixel_level_colour(level, pixels->pixels[i]);
        if (i / count == (size_t)frame)
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN),
                        (QdPoint){(int32_t)(i % count) % pixels->width, (int32_t)(i % count) / pixels->width},
                        symbol);
    }
    return level;
}

QdPixels *qd_pixel_level_read(const QdLevel *level, const QdPixels *pixels, int32_t frame)
{
    const size_t count = qd_pixels_in_frame(pixels);
    QdPixels *copy =
        g_memdup2(pixels, sizeof *pixels + count * (size_t)pixels->frames * sizeof *pixels->pixels);
    const QdRect bounds = qd_level_bounds(level);
    QD_FOR_CELLS(cell, bounds)
        copy->pixels[(size_t)frame * count + qd_rect_index(bounds, cell)] =
            qd_pixel_block_colour(qd_level_block(level, qd_grid_get(qd_level_grid(level, QD_TERRAIN), cell)));
    return copy;
}
