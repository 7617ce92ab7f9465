#include "edit/sheet-layout.h"

#include "art/built-in.h"
#include "art/themes.h"
#include "level/art-properties.h"
#include "level/picture-files.h"
#include "level/sheets.h"
#include "level/tile-lists.h"

enum {
    DRAWING_SIZE = 42,
    DRAWING_SPACING = 4,
};

QdSheetLayout qd_sheet_layout_of(const QdSheet *sheet)
{
    const QdItem *item = &sheet->item;
    QdSheetLayout layout = {
        .sheet = (uint32_t)qd_item_number(item, &qd_prop_sheet_number),
        .size = qd_sheet_measure(sheet),
        .tile = {(int32_t)qd_item_number(item, &qd_prop_tile_width),
                 (int32_t)qd_item_number(item, &qd_prop_tile_height)},
        .extent = qd_picture_is_drawable(sheet) ? qd_png_size(sheet->picture) : (QdPoint){0, 0},
        .margin = (int32_t)qd_item_number(item, &qd_prop_margin),
        .spacing = (int32_t)qd_item_number(item, &qd_prop_spacing),
        .stride = MAX(qd_sheet_columns(sheet), 1),
    };
    layout.size.x = MIN(layout.size.x, layout.stride);
    layout.size.y = MIN(layout.size.y, QD_MAX_TILES / layout.stride);
    return layout;
}

QdSheetLayout qd_sheet_layout_of_game(const QdLevel *level, bool takes_all)
{
    const QdItem *theme = takes_all ? NULL : qd_level_theme(level);
    g_autoptr(GArray) offered =
        qd_tile_list_parse(theme != NULL ? qd_item_text(theme, &qd_prop_palette) : "");
    QdSheetLayout layout = {.tile = {DRAWING_SIZE, DRAWING_SIZE},
                            .margin = DRAWING_SPACING / 2,
                            .spacing = DRAWING_SPACING,
                            .flowed = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    for (guint i = 0; offered != NULL && i < offered->len; i++) {
        const uint32_t tile = qd_tile_unturned(g_array_index(offered, uint32_t, i));
        if (tile != QD_NO_TILE && qd_tile_unpack(tile).sheet == 0)
            g_array_append_val(layout.flowed, tile);
    }
    const uint32_t count = layout.flowed->len == 0 ? qd_game_count_tiles(qd_level_schema(level)) : 0;
    for (uint32_t number = 0; number < count; number++) {
        const uint32_t tile = qd_tile_pack((QdTile){.number = number});
        g_array_append_val(layout.flowed, tile);
    }
    qd_sheet_layout_flow(&layout, 0);
    return layout;
}

void qd_sheet_layout_flow(QdSheetLayout *layout, int32_t width)
{
    if (layout->flowed == NULL)
        return;
    const int32_t pitch = layout->tile.x + layout->spacing;
    const int32_t count = (int32_t)layout->flowed->len;
    layout->stride = CLAMP(width / pitch, 1, MAX(count, 1));
    layout->size = (QdPoint){layout->stride, (count + layout->stride - 1) / layout->stride};
    layout->extent = (QdPoint){layout->size.x * pitch, layout->size.y * pitch};
}

void qd_sheet_layout_clear(QdSheetLayout *layout)
{
    g_clear_pointer(&layout->flowed, g_array_unref);
    *layout = (QdSheetLayout){0};
}

uint32_t qd_sheet_layout_tile(const QdSheetLayout *layout, QdPoint place)
{
    if (!qd_rect_contains(qd_sheet_layout_places(layout), place))
        return QD_NO_TILE;
    const uint32_t index = (uint32_t)(place.y * layout->stride + place.x);
    if (layout->flowed != NULL)
        return index < layout->flowed->len ? g_array_index(layout->flowed, uint32_t, index) : QD_NO_TILE;
    return qd_tile_pack((QdTile){layout->sheet, index});
}

bool qd_sheet_layout_find(const QdSheetLayout *layout, uint32_t tile, QdPoint *place)
{
    if (tile == QD_NO_TILE || qd_tile_unpack(tile).sheet != layout->sheet || layout->stride == 0)
        return false;
    uint32_t index = layout->flowed != NULL ? 0 : qd_tile_unpack(tile).number;
    while (layout->flowed != NULL && index < layout->flowed->len &&
           g_array_index(layout->flowed, uint32_t, index) != qd_tile_unturned(tile))
        index++;
    const QdPoint found = {(int32_t)index % layout->stride, (int32_t)index / layout->stride};
    if (qd_sheet_layout_tile(layout, found) == QD_NO_TILE)
        return false;
    *place = found;
    return true;
}

QdRect qd_sheet_layout_pixels(const QdSheetLayout *layout, QdRect places)
{
    const QdPoint pitch = {layout->tile.x + layout->spacing, layout->tile.y + layout->spacing};
    return (QdRect){layout->margin + places.x * pitch.x, layout->margin + places.y * pitch.y,
                    places.width * pitch.x - layout->spacing, places.height * pitch.y - layout->spacing};
}

QdPoint qd_sheet_layout_place_at(const QdSheetLayout *layout, QdPoint pixel)
{
    const int32_t start = layout->margin - layout->spacing / 2;
    return (QdPoint){qd_floor_div(pixel.x - start, MAX(layout->tile.x + layout->spacing, 1)),
                     qd_floor_div(pixel.y - start, MAX(layout->tile.y + layout->spacing, 1))};
}

QdRect qd_sheet_layout_bounds(const QdSheetLayout *layout, const uint32_t *tiles, size_t count)
{
    QdRect bounds = {0};
    QdPoint place;
    for (size_t i = 0; i < count; i++) {
        if (qd_sheet_layout_find(layout, tiles[i], &place))
            bounds = qd_rect_union(bounds, qd_rect_of_cell(place));
    }
    return bounds;
}

QdGrid *qd_sheet_layout_arrange(const QdSheetLayout *layout, const uint32_t *tiles, size_t count)
{
    const QdRect bounds = qd_sheet_layout_bounds(layout, tiles, count);
    QdPoint place;
    if (qd_rect_is_empty(bounds))
        return NULL;
    QdGrid *grid = qd_grid_new(bounds.width, bounds.height, QD_NO_TILE);
    for (size_t i = 0; i < count; i++) {
        if (qd_sheet_layout_find(layout, tiles[i], &place))
            qd_grid_set(&grid, qd_point_sub(place, (QdPoint){bounds.x, bounds.y}), tiles[i]);
    }
    return grid;
}
