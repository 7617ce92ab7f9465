#include "sprite.h"

#include "art/animation.h"
#include "art/built-in.h"
#include "art/themes.h"
#include "base/intern.h"
#include "level/picture-files.h"
#include "level/query.h"
#include "level/sheets.h"
#include "level/tile-lists.h"
#include "renderers.h"

#define MISSING "common/missing"

uint32_t qd_sheet_count_tiles(const QdLevel *level, uint32_t number, int32_t *columns)
{
    *columns = 0;
    if (number == 0)
        return qd_game_count_tiles(qd_level_schema(level));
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
        return (QdSprite){.name = MISSING};
    if (columns == 0) {
        const QdGameTile *drawn = qd_game_tile(qd_level_schema(level), tile.number);
        return (QdSprite){.name = drawn->drawings[0],
                          .turn = tile.turn,
                          .playing_tile = drawn->n_frames > 1 ? cell : QD_NO_TILE};
    }
    const QdSheet *sheet = qd_level_sheet(level, tile.sheet);
    if ((int32_t)tile.number % columns >= qd_sheet_measure(sheet).x)
        return (QdSprite){.name = MISSING};
    const int32_t margin = (int32_t)qd_item_number(&sheet->item, &qd_prop_margin);
    const int32_t spacing = (int32_t)qd_item_number(&sheet->item, &qd_prop_spacing);
    QdRect part = {.width = (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_width),
                   .height = (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_height)};
    part.x = margin + (int32_t)tile.number % columns * (part.width + spacing);
    part.y = margin + (int32_t)tile.number / columns * (part.height + spacing);
    return (QdSprite){.sheet = sheet->picture,
                      .part = part,
                      .spacing = spacing,
                      .turn = tile.turn,
                      .playing_tile = qd_sheet_animation(sheet, tile.number) != NULL ? cell : QD_NO_TILE};
}

// What is drawn comes from `source`, and how it is drawn from `sprite`.
static QdSprite with_source(QdSprite sprite, QdSprite source)
{
    source.livery = sprite.livery;
    source.dye = sprite.dye;
    source.filter = sprite.filter;
    source.turn = qd_turn_compose(source.turn, sprite.turn);
    source.quarter = sprite.quarter;
    source.fills = sprite.fills;
    source.hangs = sprite.hangs;
    return source;
}

static QdSprite frame_of(const QdLevel *level, const QdPicture *picture, uint32_t frame)
{
    const int32_t percent = (int32_t)qd_fixed_scale(qd_item_number(&picture->item, &qd_prop_size), 100);
    if (picture->form != QD_PICTURE_TILES)
        return qd_picture_is_drawable(picture) ? (QdSprite){MISSING,
                                                            picture->picture,
                                                            {.y = (int32_t)frame},
                                                            .form = picture->form,
                                                            .percent = percent}
                                               : (QdSprite){.name = MISSING};
    // Turns are for tiles in layers. A picture is turned by whatever wears it.
    QdSprite cut =
        qd_tile_sprite(level, qd_tile_unturned(g_array_index(qd_picture_tiles(picture), uint32_t, frame)));
    cut.playing_tile = QD_NO_TILE;
    if (cut.sheet == NULL)
        return cut;
    cut.name = MISSING;
    cut.form = QD_PICTURE_TILES;
    cut.percent = percent;
    cut.span = (QdPoint){(int32_t)qd_item_number(&picture->item, &qd_prop_across),
                         (int32_t)qd_item_number(&picture->item, &qd_prop_down)};
    return cut;
}

QdSprite qd_sprite_with_picture(QdSprite sprite, const QdLevel *level, const char *reference)
{
    if (qd_picture_is_built_in(reference))
        return with_source(sprite,
                           (QdSprite){.name = qd_drawing_exists(reference) ? qd_intern(reference) : MISSING});
    int32_t frame = 0;
    const QdPicture *picture = qd_level_picture(level, reference, &frame);
    if (picture == NULL)
        return with_source(sprite, (QdSprite){.name = MISSING});
    sprite = with_source(sprite, frame_of(level, picture, (uint32_t)frame));
    if (strchr(reference, ':') == NULL && qd_item_has(&picture->item, &qd_prop_milliseconds))
        sprite.playing_picture = picture;
    return sprite;
}

QdSprite qd_sprite_of_item(QdSprite sprite, const QdLevel *level, const QdItem *item)
{
    if (qd_item_has(item, &qd_prop_picture))
        return qd_sprite_with_picture(sprite, level, qd_item_text(item, &qd_prop_picture));
    return with_source(sprite, qd_tile_sprite(level, qd_tile_list_first(qd_item_text(item, &qd_prop_tile))));
}

const QdItem *qd_block_skin(const QdLevel *level, const QdBlock *block)
{
    if (qd_item_has(&block->item, &qd_prop_picture))
        return &block->item;
    const QdItem *theme = qd_level_theme(level);
    const QdItem *skin = theme != NULL ? qd_theme_block_skin(theme, block) : NULL;
    const bool is_floor = skin != NULL && skin == qd_theme_floor_skin(theme, level);
    return is_floor && !qd_item_has(&block->item, &qd_prop_tint) ? NULL : skin;
}

QdSprite qd_floor_sprite(const QdLevel *level)
{
    const QdItem *skin = qd_theme_floor_skin(qd_level_theme(level), level);
    return skin != NULL ? qd_sprite_of_item((QdSprite){.fills = true}, level, skin) : (QdSprite){0};
}

QdSprite qd_sprite_of_block(QdSprite built_in, const QdLevel *level, const QdBlock *block)
{
    const QdItem *skin = qd_block_skin(level, block);
    const QdSprite plain = {.dye = qd_colour_option(qd_item_number(&block->item, &qd_prop_tint)),
                            .turn = built_in.turn};
    return skin != NULL ? qd_sprite_of_item(plain, level, skin) : built_in;
}

static bool is_accessory(const QdGameFigure *figure, const char *drawing)
{
    for (size_t i = 0; i < QD_MAX_ACCESSORIES && figure->accessories[i] != NULL; i++) {
        if (g_str_has_prefix(drawing, figure->accessories[i]))
            return true;
    }
    return false;
}

// The figure that a skin is for, or NULL.
static const QdGameFigure *figure_of(const QdLevel *level, const QdItem *skin)
{
    const QdGameFigures *cast = qd_renderer_of(level)->looks.figures;
    for (size_t i = 0; cast != NULL && cast->figures[i].drawing != NULL; i++) {
        if (strcmp(qd_item_text(skin, &qd_prop_drawing), cast->figures[i].drawing) == 0)
            return &cast->figures[i];
    }
    return NULL;
}

// For a drawing with no skin of its own, which may go with a figure that has one.
static QdSprite follow_figure(QdSprite sprite, const QdLevel *level, const QdItem *theme)
{
    const QdGameFigures *cast = qd_renderer_of(level)->looks.figures;
    for (size_t i = 0; cast != NULL && cast->figures[i].drawing != NULL; i++) {
        const QdGameFigure *figure = &cast->figures[i];
        const bool is_portrait = g_strcmp0(sprite.name, figure->portrait) == 0;
        const QdItem *skin = is_portrait || is_accessory(figure, sprite.name)
                                 ? qd_theme_drawing_skin(theme, figure->drawing, &(int32_t){0})
                                 : NULL;
        if (skin != NULL)
            return is_portrait ? qd_sprite_of_item(sprite, level, skin) : (QdSprite){0};
    }
    return sprite;
}

QdSprite qd_sprite_skinned(QdSprite sprite, const QdLevel *level, const QdItem *theme)
{
    if (sprite.sheet != NULL || sprite.name == NULL)
        return sprite;
    int32_t number = -1;
    const QdItem *skin = qd_theme_drawing_skin(theme, sprite.name, &number);
    if (skin == NULL)
        return follow_figure(sprite, level, theme);
    const QdGameFigure *figure = figure_of(level, skin);
    if (figure != NULL && g_strcmp0(figure->exception, sprite.name) == 0)
        return sprite;
    sprite.hangs = figure != NULL && figure->hangs;
    const char *reference = qd_item_text(skin, &qd_prop_picture);
    const QdPicture *picture =
        number >= 0 && strchr(reference, ':') == NULL ? qd_level_picture(level, reference, NULL) : NULL;
    if (picture == NULL)
        return qd_sprite_of_item(sprite, level, skin);
    return with_source(sprite,
                       frame_of(level, picture, (uint32_t)(number % qd_picture_count_frames(picture))));
}

QdSprite qd_sprite_at(QdSprite sprite, const QdLevel *level, int64_t now, int64_t *until)
{
    QdFrameAt frame = {0, QD_NEVER};
    QdTile tile = qd_tile_unpack(sprite.playing_tile);
    if (sprite.playing_picture != NULL) {
        frame = qd_picture_frame_at(sprite.playing_picture, now);
        sprite = with_source(sprite, frame_of(level, sprite.playing_picture, frame.index));
    } else if (sprite.playing_tile != QD_NO_TILE && tile.sheet == 0) {
        const QdGameTile *drawn = qd_game_tile(qd_level_schema(level), tile.number);
        frame = qd_frame_at(&drawn->milliseconds, 1, drawn->n_frames, now);
        sprite.name = drawn->drawings[frame.index];
    } else if (sprite.playing_tile != QD_NO_TILE) {
        frame = qd_sheet_frame_at(qd_level_sheet(level, tile.sheet), tile.number, now);
        sprite = with_source(sprite, qd_tile_sprite(level, qd_tile_pack((QdTile){tile.sheet, frame.index})));
    }
    sprite.playing_tile = QD_NO_TILE;
    *until = MIN(*until, frame.until);
    return sprite;
}

void qd_look_add(QdLook *look, QdSprite sprite, QdPoint shift)
{
    if (qd_sprite_is_blank(&sprite))
        return;
    size_t top = QD_LOOK_SPRITES - 1;
    while (top > 0 && qd_sprite_is_blank(&look->sprites[top]) && qd_sprite_is_blank(&look->sprites[top - 1]))
        top--;
    look->sprites[top] = sprite;
    look->shifts[top] = shift;
}

void qd_look_add_laid(QdLook *look, const QdLevel *level, const QdLaidTile *laid, int32_t grid, QdColour tint)
{
    QdSprite sprite = qd_tile_sprite(level, laid->tile);
    sprite.quarter = (QdTilePart)laid->part;
    sprite.filter = tint;
    qd_look_add(
        look, sprite,
        (QdPoint){laid->offset.x * QD_SHIFTS_A_CELL / grid, laid->offset.y * QD_SHIFTS_A_CELL / grid});
}
