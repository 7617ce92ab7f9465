#include "base/i18n.h"
#include "exchange/tiled/plan.h"
#include "level/level-xml.h"
#include "level/picture-files.h"
#include "level/query.h"

#include <math.h>
#include <string.h>

// Tile layers become art layers with the same tiles. What is not on the grid (images, tile objects, tiles of
// another size) is drawn, and cut into the tiles of a new sheet.

enum {
    UNUSED = -1,
    MAX_BAKED_PIXELS = QD_MAX_MAP_PIXELS / 4,
};

typedef struct {
    const QdTiledPlan *plan;
    const QdTiledMap *map;
    QdLevel *level;
    QdProblems *problems;
    int32_t sheet_of[QD_MAX_SHEETS + 1]; ///< By tileset.
    int64_t pixels_left;
    bool is_in_front;
    int32_t origins[QD_MAX_LAYERS]; ///< Each layer's index in the remainder, or -1.
} Art;

static QdSheet *add_sheet(Art *art, const char *file, QdPoint tile)
{
    uint32_t number = 1;
    while (qd_level_sheet(art->level, number) != NULL)
        number++;
    if (number > QD_MAX_SHEETS) {
        qd_problems_error(art->problems, 0, _("the map has more tilesets than the limit of %d"),
                          QD_MAX_SHEETS);
        return NULL;
    }
    QdSheet *sheet = qd_level_append(art->level, qd_item_new(QD_SHEETS));
    qd_item_set_number(&sheet->item, &qd_prop_sheet_number, number);
    qd_item_set_text(&sheet->item, &qd_prop_file, file);
    qd_item_set_number(&sheet->item, &qd_prop_tile_width, tile.x);
    qd_item_set_number(&sheet->item, &qd_prop_tile_height, tile.y);
    return sheet;
}

static int32_t adopt_tileset(Art *art, const QdTileset *tileset)
{
    const int32_t own = art->plan->is_ours ? qd_tiled_index(tileset->element, QD_TILED_SHEET) : -1;
    if (own >= 0 && own <= QD_MAX_SHEETS)
        return own;
    QdSheet *sheet = add_sheet(art, tileset->image.file, tileset->tile);
    if (sheet == NULL)
        return 0;
    qd_picture_set_file(sheet, tileset->image.png != NULL ? g_bytes_ref(tileset->image.png) : NULL,
                        tileset->image.origin);
    if (tileset->margin != 0)
        qd_item_set_number(&sheet->item, &qd_prop_margin, tileset->margin);
    if (tileset->spacing != 0)
        qd_item_set_number(&sheet->item, &qd_prop_spacing, tileset->spacing);
    return (int32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number);
}

// Of the game's own tiles only the decorations are art.
static uint32_t art_of(Art *art, uint32_t cell)
{
    QdTile tile = qd_tile_unpack(cell);
    if (art->sheet_of[tile.sheet] == UNUSED)
        art->sheet_of[tile.sheet] = adopt_tileset(art, art->map->tilesets->pdata[tile.sheet - 1]);
    tile.sheet = (uint32_t)art->sheet_of[tile.sheet];
    const int32_t number = tile.sheet == 0
                               ? qd_tiled_index(qd_tiled_tile(art->map, cell), QD_TILED_DECORATION)
                               : (int32_t)qd_tiled_shown_number(art->map, cell);
    return number >= 0 ? qd_tile_pack((QdTile){tile.sheet, (uint32_t)number, tile.turn}) : QD_NO_TILE;
}

static bool is_off_grid(const Art *art, const QdTileset *tileset)
{
    if (art->plan->is_ours && qd_tiled_index(tileset->element, QD_TILED_SHEET) >= 0)
        return false;
    return tileset->is_collection ||
           (tileset->image.png != NULL &&
            (!qd_point_equal(tileset->offset, (QdPoint){0, 0}) ||
             !(tileset->fits_cells || qd_point_equal(tileset->tile, art->map->cell))));
}

// A tile that stands for an object would otherwise stay behind when the object moves.
static bool is_art(const Art *art, uint32_t tile)
{
    const QdTiledRule *rule =
        g_hash_table_lookup(art->plan->of_tile, GUINT_TO_POINTER(qd_tile_unturned(tile)));
    return rule == NULL || rule->object == NULL;
}

static QdGrid *convert_tiles(Art *art, const QdGrid *cells)
{
    struct {
        uint32_t from, to;
    } recent[1024] = {0};
    QdGrid *grid = qd_grid_ref(cells);
    const QdRect bounds = qd_grid_bounds(cells);
    uint32_t row[QD_MAX_SIDE];
    for (int32_t y = 0; y < bounds.height; y++) {
        qd_grid_read(cells, (QdRect){0, y, bounds.width, 1}, row);
        for (int32_t x = 0; x < bounds.width; x++) {
            const size_t slot = (row[x] ^ row[x] >> 21) % G_N_ELEMENTS(recent);
            if (recent[slot].from != row[x]) {
                recent[slot].from = row[x];
                recent[slot].to =
                    row[x] != QD_NO_TILE && is_art(art, row[x]) ? art_of(art, row[x]) : QD_NO_TILE;
            }
            row[x] = recent[slot].to;
        }
        qd_grid_write(&grid, (QdRect){0, y, bounds.width, 1}, row);
    }
    return grid;
}

static bool uses_tiles_off_grid(const Art *art, const QdGrid *cells)
{
    bool is_off[QD_MAX_SHEETS + 1] = {false};
    bool is_any_off = false;
    for (guint i = 0; i < art->map->tilesets->len; i++) {
        is_off[i + 1] = is_off_grid(art, art->map->tilesets->pdata[i]);
        is_any_off = is_any_off || is_off[i + 1];
    }
    const QdRect bounds = is_any_off ? qd_grid_bounds(cells) : (QdRect){0};
    QD_FOR_CELLS(cell, bounds) {
        if (is_off[qd_tile_unpack(qd_grid_get(cells, cell)).sheet])
            return true;
    }
    return false;
}

static void list_tile_decals(const Art *art, const QdTiledLayer *layer, GArray *decals)
{
    const char *order = qd_xml_attribute(art->map->element, "renderorder");
    const QdRect bounds = qd_grid_bounds(layer->cells);
    QD_FOR_CELLS(step, bounds) {
        const QdPoint cell = {
            order != NULL && g_str_has_prefix(order, "left") ? bounds.width - 1 - step.x : step.x,
            order != NULL && g_str_has_suffix(order, "up") ? bounds.height - 1 - step.y : step.y};
        const uint32_t tile = qd_grid_get(layer->cells, cell);
        if (tile == QD_NO_TILE || !is_art(art, tile) || decals->len > QD_MAX_MAP_ELEMENTS)
            continue;
        QdDecal decal = qd_tiled_decal(art->map, tile);
        decal.x = layer->x + cell.x * art->map->cell.x;
        decal.y = layer->y + (cell.y + 1) * art->map->cell.y;
        g_array_append_val(decals, decal);
    }
}

static int by_height(const void *a, const void *b)
{
    return (((const QdDecal *)a)->y > ((const QdDecal *)b)->y) -
           (((const QdDecal *)a)->y < ((const QdDecal *)b)->y);
}

static void list_object_decals(const Art *art, const QdTiledLayer *layer, GArray *decals)
{
    for (guint i = 0; i < layer->objects->len; i++) {
        const QdTiledObject *object = &g_array_index(layer->objects, QdTiledObject, i);
        const QdTiledRule *rule = qd_tiled_rule_of(art->plan, object);
        const QdDecal own =
            object->tile != QD_NO_TILE && object->is_visible && rule->object == NULL && rule->block == NULL
                ? qd_tiled_decal(art->map, object->tile)
                : (QdDecal){0};
        if (own.png == NULL || qd_rect_is_empty(own.part))
            continue;
        const QdDecal decal = {own.png,
                               own.part,
                               layer->x + object->x,
                               layer->y + object->y,
                               object->rotation,
                               object->left + own.left * object->width / own.width,
                               object->top + (own.top + own.height) * object->height / own.height,
                               object->width,
                               object->height,
                               own.turn};
        g_array_append_val(decals, decal);
    }
    if (g_strcmp0(qd_xml_attribute(layer->element, "draworder"), "index") != 0)
        g_array_sort(decals, by_height);
}

static void list_image_decals(const Art *art, const QdTiledLayer *layer, GArray *decals)
{
    const QdPoint size = layer->image->size;
    const bool across = g_strcmp0(qd_xml_attribute(layer->element, "repeatx"), "1") == 0;
    const bool down = g_strcmp0(qd_xml_attribute(layer->element, "repeaty"), "1") == 0;
    const QdRect copies = {-(int)across, -(int)down,
                           across ? art->map->bounds.width * art->map->cell.x / size.x + 3 : 1,
                           down ? art->map->bounds.height * art->map->cell.y / size.y + 3 : 1};
    QD_FOR_CELLS(copy, copies) {
        const QdDecal decal = {layer->image->png,
                               {0, 0, size.x, size.y},
                               (across ? fmod(layer->x, size.x) : layer->x) + copy.x * size.x,
                               (down ? fmod(layer->y, size.y) : layer->y) + copy.y * size.y,
                               .width = size.x,
                               .height = size.y};
        if (g_array_append_val(decals, decal)->len > QD_MAX_MAP_ELEMENTS)
            break;
    }
}

// NULL when there is nothing to draw, or too much.
static QdGrid *bake(Art *art, const QdTiledLayer *layer)
{
    const QdTiledMap *map = art->map;
    g_autoptr(GArray) decals = g_array_new(FALSE, FALSE, sizeof(QdDecal));
    if (layer->cells != NULL)
        list_tile_decals(art, layer, decals);
    else if (layer->objects != NULL)
        list_object_decals(art, layer, decals);
    else if (layer->image->png != NULL)
        list_image_decals(art, layer, decals);
    if (decals->len == 0)
        return NULL;
    const int64_t pixels = (int64_t)qd_rect_area(map->bounds) * map->cell.x * map->cell.y;
    double painted = 0;
    for (guint i = 0; i < decals->len; i++)
        painted += fmin(g_array_index(decals, QdDecal, i).width * g_array_index(decals, QdDecal, i).height,
                        (double)pixels) /
                   4;
    const int64_t cost = (int64_t)fmax(painted, (double)pixels);
    g_autofree char *quoted = qd_text_excerpt(layer->name);
    if (pixels > MAX_BAKED_PIXELS || cost > art->pixels_left || decals->len > QD_MAX_MAP_ELEMENTS ||
        MAX(map->bounds.width * map->cell.x, map->bounds.height * map->cell.y) > G_MAXINT16) {
        qd_problems_warn(
            art->problems, layer->element->line,
            layer->cells != NULL
                ? _("the layer `%s` is too large to redraw, so its tiles are squeezed into their cells")
                : _("the layer `%s` is too large to redraw, so its pictures are left out"),
            quoted);
        return NULL;
    }
    art->pixels_left -= cost;
    g_autofree char *stem = qd_level_file_stem(layer->name);
    g_autofree char *file = g_strconcat(stem, "-tiles.png", NULL);
    QdSheet *sheet = add_sheet(art, file, map->cell);
    QdGrid *grid = qd_grid_new(map->bounds.width, map->bounds.height, QD_NO_TILE);
    if (sheet != NULL)
        qd_picture_set_file(
            sheet,
            map->image_backend->bake(decals, map->cell,
                                     (uint32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number), &grid),
            NULL);
    return grid;
}

// What has not changed stays as the remainder wrote it.
static void update(QdItem *item, const QdProperty *property, double value, double slack)
{
    if (fabs(value - (double)qd_item_number(item, property)) > slack)
        qd_item_set_number(item, property, llround(value));
}

static void add_layer(Art *art, const QdTiledLayer *from, QdGrid *cells, bool is_baked)
{
    const QdLevel *base = art->plan->base;
    const int32_t index = art->plan->is_ours ? qd_tiled_index(from->element, QD_TILED_ITEM) : -1;
    QdLayer *layer = index >= 0 && (size_t)index < qd_level_count(base, QD_LAYERS)
                         ? qd_item_copy(qd_level_get(base, QD_LAYERS, (size_t)index))
                         : qd_item_new(QD_LAYERS);
    g_clear_pointer(&layer->cells, qd_grid_unref);
    layer->cells = cells;
    const double x = is_baked ? 0 : from->x / art->map->cell.x * QD_FIXED_ONE;
    const double y = is_baked ? 0 : from->y / art->map->cell.y * QD_FIXED_ONE;
    g_autofree char *quoted = qd_text_excerpt(from->name);
    if (fmax(fabs(x), fabs(y)) > (double)qd_prop_offset_x.max + 5)
        qd_problems_warn(art->problems, from->element->line,
                         _("the layer `%s` is shifted by more than 64 cells, which is cut to that"), quoted);
    qd_item_set_text(&layer->item, &qd_prop_name, from->name);
    update(&layer->item, &qd_prop_depth, art->is_in_front ? QD_IN_FRONT : QD_BEHIND, 0.5);
    update(&layer->item, &qd_prop_opacity, from->opacity * 100, 0.5);
    update(&layer->item, &qd_prop_offset_x, x, 5);
    update(&layer->item, &qd_prop_offset_y, y, 5);
    update(&layer->item, &qd_prop_tint, from->tint, 0.5);
    update(&layer->item, &qd_prop_visible, from->is_visible, 0.5);
    update(&layer->item, &qd_prop_locked, from->is_locked, 0.5);
    if (qd_level_room(art->level, QD_LAYERS) > 0) {
        // A file may list a layer in front before one behind, and Tiled cannot. That order is put back.
        size_t at = qd_level_count(art->level, QD_LAYERS);
        for (; at > 0 && index >= 0 && art->origins[at - 1] > index && art->is_in_front &&
               qd_item_number(qd_level_get(art->level, QD_LAYERS, at - 1), &qd_prop_depth) == QD_BEHIND;
             at--)
            art->origins[at] = art->origins[at - 1];
        art->origins[at] = index;
        qd_level_insert(art->level, at, layer);
        return;
    }
    qd_problems_warn(art->problems, from->element->line,
                     _("the layer `%s` is left out, since a level has at most %d"), quoted, QD_MAX_LAYERS);
    qd_item_unref(layer);
}

static bool is_blank(const QdGrid *cells)
{
    g_autoptr(QdGrid) nothing =
        qd_grid_new(qd_grid_bounds(cells).width, qd_grid_bounds(cells).height, QD_NO_TILE);
    return qd_rect_is_empty(qd_grid_difference(cells, nothing));
}

// The game draws its walls over the art behind play, so a layer that is the walls' own picture goes in front,
// with all above it.
static void import_layer(Art *art, guint index)
{
    const QdTiledLayer *layer = art->map->layers->pdata[index];
    const QdTiledRule *rule = art->plan->of_layer[index];
    const char *role = qd_tiled_property(layer->element, QD_TILED_ROLE);
    art->is_in_front |= g_strcmp0(role, "terrain") == 0 ||
                        (rule != NULL && rule->block != NULL && rule->block->symbol == QD_WALL &&
                         layer->is_visible && !art->plan->is_ours);
    if (role != NULL && (!art->plan->is_ours || strcmp(role, QD_TILED_AUTOMATIC) == 0))
        return;
    QdGrid *baked = layer->cells == NULL || uses_tiles_off_grid(art, layer->cells) ? bake(art, layer) : NULL;
    g_autoptr(QdGrid) cells =
        baked == NULL && layer->cells != NULL ? convert_tiles(art, layer->cells) : baked;
    if (cells != NULL && (role == NULL || !is_blank(cells)))
        add_layer(art, layer, g_steal_pointer(&cells), baked != NULL);
}

void qd_tiled_import_art(const QdTiledPlan *plan, QdLevel *level, QdProblems *problems)
{
    Art art = {plan, plan->map, level, problems, .pixels_left = QD_MAX_MAP_PIXELS};
    for (size_t i = 0; i < G_N_ELEMENTS(art.sheet_of); i++)
        art.sheet_of[i] = UNUSED;
    // In their own order, and even when unused: the designer will want to paint with them.
    for (guint i = 0; i < plan->map->tilesets->len; i++) {
        const QdTileset *tileset = plan->map->tilesets->pdata[i];
        if (tileset->first_gid != 0 && !is_off_grid(&art, tileset))
            art.sheet_of[i + 1] = adopt_tileset(&art, tileset);
    }
    for (guint i = 0; i < plan->map->layers->len && qd_problems_count(problems, QD_SEVERITY_ERROR) == 0; i++)
        import_layer(&art, i);
}
