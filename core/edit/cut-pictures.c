#include "edit/cut-pictures.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/intern.h"
#include "edit/sheet-layout.h"
#include "level/art-properties.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/tile-lists.h"

static uint32_t first_tile(const QdGrid *tiles, QdRect area, QdPoint *cell)
{
    *cell = (QdPoint){area.x, area.y};
    return qd_grid_seek(tiles, area, QD_NO_TILE, cell) ? qd_tile_unturned(qd_grid_get(tiles, *cell))
                                                       : QD_NO_TILE;
}

// The top left tile of the frame in `area`, which need not be among those given; QD_NO_TILE when they do not
// lie there as in a sheet.
static uint32_t corner_of(const QdLevel *level, const QdGrid *tiles, QdRect area)
{
    QdPoint first;
    const uint32_t tile = first_tile(tiles, area, &first);
    if (qd_rect_area(area) == 1)
        return tile;
    const QdSheet *sheet = qd_level_sheet(level, qd_tile_unpack(tile).sheet);
    g_auto(QdSheetLayout) layout = sheet != NULL ? qd_sheet_layout_of(sheet) : (QdSheetLayout){0};
    QdPoint place;
    if (!qd_sheet_layout_find(&layout, tile, &place))
        return QD_NO_TILE;
    const QdPoint offset = qd_point_sub(place, first);
    QD_FOR_FILLED(cell, tiles, area, QD_NO_TILE) {
        if (qd_grid_get(tiles, cell) != qd_sheet_layout_tile(&layout, qd_point_add(cell, offset)))
            return QD_NO_TILE;
    }
    return qd_sheet_layout_tile(&layout, qd_point_add((QdPoint){area.x, area.y}, offset));
}

static bool find_frames(const QdLevel *level, const QdGrid *tiles, QdPoint span, GArray *frames,
                        GError **error)
{
    const QdRect bounds = qd_grid_bounds(tiles);
    if (span.x > qd_prop_across.max || span.y > qd_prop_down.max)
        return qd_fail(error, _("a picture can be at most %d tiles a side"), (int)qd_prop_across.max);
    if (bounds.width % span.x != 0 || bounds.height % span.y != 0)
        return qd_fail(error, _("the selected tiles do not divide into frames of that size"));
    const QdRect places = {0, 0, bounds.width / span.x, bounds.height / span.y};
    QD_FOR_CELLS(place, places) {
        const QdRect area = {place.x * span.x, place.y * span.y, span.x, span.y};
        if (first_tile(tiles, area, &(QdPoint){0}) == QD_NO_TILE)
            continue;
        const uint32_t corner = corner_of(level, tiles, area);
        if (corner == QD_NO_TILE)
            return qd_fail(error,
                           _("only tiles that lie side by side in a sheet of your own, unturned, can be "
                             "joined into one picture"));
        g_array_append_val(frames, corner);
    }
    if (frames->len > QD_MAX_PICTURE_FRAMES)
        return qd_fail(error, _("a picture can have at most %d frames"), QD_MAX_PICTURE_FRAMES);
    return frames->len > 0 || qd_fail(error, _("no tile is selected"));
}

void qd_picture_set_time(QdPicture *picture, uint32_t milliseconds)
{
    const uint32_t time = CLAMP(milliseconds, QD_SHORTEST_FRAME, QD_LONGEST_FRAME);
    g_autofree char *text = qd_number_list_format(&time, milliseconds > 0);
    qd_item_set_text(&picture->item, &qd_prop_milliseconds, text);
}

QdPicture *qd_picture_cut(const QdLevel *level, const QdGrid *tiles, const QdCut *cut, GError **error)
{
    const QdRect bounds = qd_grid_bounds(tiles);
    const QdPoint span =
        cut->span.x > 0 && cut->span.y > 0 ? cut->span : (QdPoint){bounds.width, bounds.height};
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    if (!find_frames(level, tiles, span, frames, error))
        return NULL;
    QdPicture *picture = qd_item_new(QD_PICTURES);
    qd_picture_set_tiles(picture, (const uint32_t *)frames->data, frames->len, span);
    const int64_t size = cut->size > 0 ? cut->size : (int64_t)MAX(span.x, span.y) * QD_FIXED_ONE;
    if (size != qd_item_number(&picture->item, &qd_prop_size))
        qd_item_set_number(&picture->item, &qd_prop_size, size);
    qd_picture_set_time(picture, frames->len > 1 ? cut->milliseconds : 0);
    return picture;
}

static char *name_of_sheet(const QdLevel *level, const QdPicture *picture)
{
    const uint32_t tile = g_array_index(qd_picture_tiles(picture), uint32_t, 0);
    const QdSheet *sheet = qd_level_sheet(level, qd_tile_unpack(tile).sheet);
    char *name =
        sheet != NULL ? g_path_get_basename(qd_item_text(&sheet->item, &qd_prop_file)) : g_strdup("");
    name[strcspn(name, ".")] = '\0';
    return name;
}

const char *qd_level_cut_picture(QdLevel *level, const QdGrid *tiles, const QdCut *cut, GError **error)
{
    g_autoptr(QdItem) picture = (QdItem *)qd_picture_cut(level, tiles, cut, error);
    if (picture == NULL)
        return NULL;
    QD_FOR_ITEMS(QdItem, other, level, QD_PICTURES) {
        const char *name = qd_item_text(other, &qd_prop_name);
        qd_item_set_text(picture, &qd_prop_name, cut->name != NULL ? cut->name : name);
        if (qd_item_values_equal(picture, other))
            return qd_intern(name);
    }
    if (qd_level_room(level, QD_PICTURES) == 0) {
        (void)qd_fail(error, _("the level has more pictures than the limit of %zu"), (size_t)QD_MAX_PICTURES);
        return NULL;
    }
    g_autofree char *stem = name_of_sheet(level, (const QdPicture *)picture);
    g_autofree char *name = qd_level_free_picture_name(level, cut->name != NULL ? cut->name : stem);
    qd_item_set_text(picture, &qd_prop_name, name);
    qd_level_append(level, g_steal_pointer(&picture));
    return qd_intern(name);
}
