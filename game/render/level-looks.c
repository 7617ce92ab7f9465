#include "level-looks.h"

#include "level/picture-files.h"
#include "level/query.h"
#include "level/sheets.h"

QdSurroundings qd_surroundings_alone(const QdLevel *level, const QdBlock *block)
{
    const QdBlock *empty = qd_level_block(level, QD_EMPTY);
    return (QdSurroundings){level, {0, 0}, block, {empty, empty, empty, empty, empty, empty, empty, empty}};
}

QdLook qd_block_look(const QdLevel *level, const QdBlock *block)
{
    const QdSurroundings surroundings = qd_surroundings_alone(level, block);
    const QdLook look = qd_renderer_of(level)->looks.block(&surroundings);
    return look.sprites[0].name != NULL ? look : qd_renderer_of(level)->looks.ground(&surroundings);
}

uint32_t qd_sheet_count_tiles(const QdLevel *level, uint32_t number, int32_t *columns)
{
    *columns = 0;
    if (number == 0)
        return g_strv_length((char **)qd_renderer_of(level)->looks.decorations);
    const QdSheet *sheet = qd_level_sheet(level, number);
    if (sheet == NULL || !qd_picture_is_drawable(sheet))
        return 0;
    *columns = qd_sheet_columns(sheet);
    return (uint32_t)MIN((int64_t)*columns * qd_sheet_measure(sheet).y, QD_MAX_TILES);
}

QdSprite qd_tile_sprite(const QdLevel *level, uint32_t cell)
{
    if (cell == QD_NO_TILE)
        return (QdSprite){0};
    const QdTile tile = qd_tile_unpack(cell);
    int32_t columns = 0;
    if (tile.number >= qd_sheet_count_tiles(level, tile.sheet, &columns))
        return (QdSprite){.name = "common/missing"};
    if (columns == 0)
        return (QdSprite){.name = qd_renderer_of(level)->looks.decorations[tile.number], .turn = tile.turn};
    const QdSheet *sheet = qd_level_sheet(level, tile.sheet);
    if ((int32_t)tile.number % columns >= qd_sheet_measure(sheet).x)
        return (QdSprite){.name = "common/missing"};
    const int32_t margin = (int32_t)qd_item_number(&sheet->item, &qd_prop_margin);
    const int32_t spacing = (int32_t)qd_item_number(&sheet->item, &qd_prop_spacing);
    QdRect part = {.width = (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_width),
                   .height = (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_height)};
    part.x = margin + (int32_t)tile.number % columns * (part.width + spacing);
    part.y = margin + (int32_t)tile.number / columns * (part.height + spacing);
    return (QdSprite){.sheet = sheet->picture, .part = part, .turn = tile.turn};
}
