#pragma once

#include "level/art.h"
#include "level/level.h"

/// Where a sheet's tiles lie when it is shown. A *place* is a column and a row. A sheet with a picture keeps
/// the picture's layout, and the game's drawings, which are sheet 0, flow into rows.
typedef struct {
    uint32_t sheet;
    QdPoint size;   ///< In places.
    QdPoint tile;   ///< This and the rest are in the picture's pixels.
    QdPoint extent; ///< Of the whole picture.
    int32_t margin, spacing;
    int32_t stride; ///< The columns that tiles are numbered by.
    GArray *flowed; ///< Of sheet 0: its packed tiles, in order.
} QdSheetLayout;

/// It has no places when the sheet's picture cannot be drawn.
QdSheetLayout qd_sheet_layout_of(const QdSheet *sheet);

/// The decorations of the level's theme, or all the game's when it names none or `takes_all` is set.
QdSheetLayout qd_sheet_layout_of_game(const QdLevel *level, bool takes_all);

/// Gives sheet 0 as many columns as fit a width.
void qd_sheet_layout_flow(QdSheetLayout *layout, int32_t width);

void qd_sheet_layout_clear(QdSheetLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdSheetLayout, qd_sheet_layout_clear)

static inline QdRect qd_sheet_layout_places(const QdSheetLayout *layout)
{
    return (QdRect){0, 0, layout->size.x, layout->size.y};
}

/// A packed tile, or QD_NO_TILE.
uint32_t qd_sheet_layout_tile(const QdSheetLayout *layout, QdPoint place);

/// The reverse, however the tile is turned. False when it is not shown.
bool qd_sheet_layout_find(const QdSheetLayout *layout, uint32_t tile, QdPoint *place);

/// The pixels of a rectangle of places; and the place of a pixel, which may lie outside the sheet.
QdRect qd_sheet_layout_pixels(const QdSheetLayout *layout, QdRect places);
QdPoint qd_sheet_layout_place_at(const QdSheetLayout *layout, QdPoint pixel);

/// The places round those of some tiles that are shown.
QdRect qd_sheet_layout_bounds(const QdSheetLayout *layout, const uint32_t *tiles, size_t count);

/// Those tiles as they lie, with QD_NO_TILE in the gaps. NULL when none is.
QdGrid *qd_sheet_layout_arrange(const QdSheetLayout *layout, const uint32_t *tiles, size_t count);
