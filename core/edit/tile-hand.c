#include "edit/tile-hand.h"

#include "base/i18n.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "edit/workbench-private.h"
#include "level/art-properties.h"
#include "level/expansion.h"
#include "level/layer.h"
#include "level/query.h"
#include "level/sheets.h"
#include "level/tile-lists.h"

void qd_tile_hand_drop(QdTileHand *hand)
{
    g_clear_pointer(&hand->tiles, qd_grid_unref);
    g_clear_pointer(&hand->sheet, qd_item_unref);
    hand->turn = QD_UNTURNED;
}

static const QdSheet *sheet_in_hand(QdWorkbench *self)
{
    return qd_level_sheet(qd_workbench_level(self), qd_tile_unpack(self->options.tile).sheet);
}

// A stamp holds its own copy of the sheet, and painting with a stale one would add that to the level.
void qd_tile_hand_follow(QdWorkbench *self)
{
    QdTileHand *hand = &self->hand;
    if (hand->tiles == NULL)
        return;
    const QdSheet *old = (const QdSheet *)hand->sheet;
    const QdSheet *sheet = sheet_in_hand(self);
    if (sheet != old || self->options.layer == QD_TERRAIN)
        g_clear_pointer(&self->stamp, qd_level_free);
    if (sheet != old && (sheet == NULL || old == NULL || !qd_sheets_cut_alike(sheet, old) ||
                         qd_sheet_columns(sheet) != qd_sheet_columns(old))) {
        qd_tile_hand_drop(hand);
        return;
    }
    if (sheet != old) {
        qd_item_unref(hand->sheet);
        hand->sheet = qd_item_ref(&sheet->item);
    }
    if (self->stamp == NULL && self->options.layer != QD_TERRAIN) {
        g_autoptr(QdLevel) upright = qd_stamp_of_tiles(qd_workbench_level(self), hand->tiles);
        self->stamp = qd_stamp_turn(upright, hand->turn);
    }
}

void qd_workbench_choose_tiles(QdWorkbench *self, const QdGrid *tiles)
{
    const QdRect bounds = qd_grid_bounds(tiles);
    QdPoint first = {0, 0};
    if (!qd_grid_seek(tiles, bounds, QD_NO_TILE, &first))
        return;
    g_autoptr(QdGrid) held = qd_grid_ref(tiles);
    qd_workbench_choose_tile(self, qd_grid_get(held, first));
    if (qd_rect_area(bounds) == 1)
        return;
    self->hand.tiles = g_steal_pointer(&held);
    self->hand.sheet = sheet_in_hand(self) != NULL ? qd_item_ref(&sheet_in_hand(self)->item) : NULL;
    qd_tile_hand_follow(self);
    qd_workbench_changed(self);
}

QdGrid *qd_workbench_tiles(QdWorkbench *self)
{
    if (self->hand.tiles != NULL)
        return qd_grid_ref(self->hand.tiles);
    if (self->stamp == NULL)
        return qd_grid_new(1, 1, qd_tile_unturned(self->options.tile));
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_level(self));
    return qd_stamp_pattern(level, self->stamp, 0);
}

GArray *qd_workbench_list_tiles(QdWorkbench *self)
{
    g_autoptr(QdGrid) tiles = qd_workbench_tiles(self);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *list = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const QdRect bounds = qd_grid_bounds(tiles);
    QD_FOR_FILLED(cell, tiles, bounds, QD_NO_TILE) {
        const uint32_t tile = qd_tile_unturned(qd_grid_get(tiles, cell));
        if (g_hash_table_add(seen, GUINT_TO_POINTER(tile)))
            g_array_append_val(list, tile);
    }
    return list;
}

bool qd_workbench_is_random(QdWorkbench *self)
{
    return self->hand.is_random && self->options.layer != QD_TERRAIN;
}

void qd_workbench_set_random(QdWorkbench *self, bool is_random)
{
    qd_workbench_cancel(self);
    self->hand.is_random = is_random;
    qd_workbench_changed(self);
}

bool qd_workbench_presses_stamp(QdWorkbench *self)
{
    return self->options.tool == QD_TOOL_BRUSH && self->stamp != NULL && !qd_workbench_is_random(self);
}

int32_t qd_workbench_weight(QdWorkbench *self, uint32_t tile)
{
    const int32_t weight =
        GPOINTER_TO_INT(g_hash_table_lookup(self->hand.weights, GUINT_TO_POINTER(qd_tile_unturned(tile))));
    return MAX(weight, 1);
}

void qd_workbench_set_weight(QdWorkbench *self, uint32_t tile, int32_t weight)
{
    g_hash_table_insert(self->hand.weights, GUINT_TO_POINTER(qd_tile_unturned(tile)),
                        GINT_TO_POINTER(CLAMP(weight, 1, QD_MAX_WEIGHT)));
    qd_workbench_changed(self);
}

static bool takes_tiles(const QdItem *layer)
{
    return qd_item_number(layer, &qd_prop_visible) && !qd_item_number(layer, &qd_prop_hidden) &&
           !qd_item_number(layer, &qd_prop_locked) && !qd_item_has(layer, &qd_prop_rules) &&
           !qd_layer_moves(layer) && !qd_layer_repeats(layer);
}

// Tiles there hide no player, and look as they do in their sheet.
static bool is_plain_background(const QdItem *layer)
{
    return qd_item_number(layer, &qd_prop_depth) == QD_BEHIND &&
           qd_item_number(layer, &qd_prop_opacity) == 100 && !qd_item_has(layer, &qd_prop_tint);
}

int32_t qd_level_layer_for_tiles(QdLevel *level, int32_t wanted)
{
    if (wanted != QD_TERRAIN && takes_tiles(qd_level_get(level, QD_LAYERS, (size_t)wanted)))
        return wanted;
    const size_t count = qd_level_count_own(level, QD_LAYERS);
    for (size_t i = count; i-- > 0;) {
        const QdItem *layer = qd_level_get(level, QD_LAYERS, i);
        if (takes_tiles(layer) && is_plain_background(layer))
            return (int32_t)i;
    }
    g_autofree char *name = g_strdup_printf(_("Art %zu"), count + 1);
    return qd_layers_add(level, name, QD_BEHIND) != NULL ? (int32_t)count : QD_TERRAIN;
}
