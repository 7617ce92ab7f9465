#include "atlas.h"

#include "art-layers.h"
#include "art/built-in.h"
#include "art/themes.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/i18n.h"
#include "cairo/backend.h"
#include "cairo/level-paint.h"
#include "exchange/tiled/export.h"
#include "images/level-images.h"
#include "level/own-blocks.h"
#include "level/picture-files.h"
#include "level/query.h"
#include "level/sheets.h"
#include "level/standalone.h"
#include "level/types.h"
#include "tile-pile.h"

#include <string.h>

enum {
    DEFAULT_CELL = 32,
    /// Past this many tiles, blocks have their plain picture and the ground its first.
    MAX_VARIANTS = 4000,
    MAX_PICTURED_CELLS = 512 * 512,
    MAX_DRESSED_CELLS = 1024 * 1024,
    /// With the level's own, these are within what an import reads.
    MAX_SHOWN_LAYERS = 128,
    MAX_IMAGE_SIDE = 8192,
    MAX_IMAGE_PIXELS = 1 << 25, ///< In all.
    MAX_SHEET_PIXELS = 1 << 24,
};

typedef struct {
    const QdLevel *level;
    const QdRenderer *renderer;
    QdAtlas atlas;
    QdSprites *sprites;
    QdTilePile *pile; ///< With half a cell of room all round.
    cairo_surface_t *canvas;
    GHashTable *looks, *kinds;
    QdOutput *output;
    const char *stem;           ///< Of the names of the map's pictures.
    const QdDressing *dressing; ///< NULL in a level that is too large for that.
    size_t n_images;
} Studio;

static cairo_t *begin_tile(const Studio *studio)
{
    cairo_t *cr = cairo_create(studio->canvas);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    cairo_translate(cr, (int)(studio->atlas.cell / 2), (int)(studio->atlas.cell / 2));
    return cr;
}

static uint32_t end_tile(Studio *studio, QdAtlasTile meaning)
{
    QdAtlas *atlas = &studio->atlas;
    if (!g_hash_table_contains(studio->kinds, meaning.class_name))
        g_hash_table_insert(studio->kinds, (char *)meaning.class_name,
                            GUINT_TO_POINTER(QD_MAX_TILES + g_hash_table_size(studio->kinds)));
    const uint32_t kind = meaning.decoration >= 0
                              ? (uint32_t)meaning.decoration
                              : GPOINTER_TO_UINT(g_hash_table_lookup(studio->kinds, meaning.class_name));
    const uint32_t number = qd_tile_pile_add(studio->pile, studio->canvas, (QdPoint){0, 0}, kind);
    if (number == atlas->tiles->len) {
        const int32_t room = atlas->cell / 2;
        const QdRect painted = qd_image_painted_bounds(
            studio->canvas, (QdRect){0, 0, atlas->cell + 2 * room, atlas->cell + 2 * room});
        while (!qd_rect_is_empty(painted) &&
               !qd_rect_encloses(qd_rect_grow((QdRect){room, room, atlas->cell, atlas->cell}, atlas->border),
                                 painted))
            atlas->border++;
        g_array_append_val(atlas->tiles, meaning);
    }
    return number + 1;
}

static uint64_t digest_of(const QdLook *look, QdAtlasTile meaning)
{
    uint64_t digest = qd_hash_mix((uintptr_t)meaning.class_name + (uint64_t)meaning.decoration);
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        const QdSprite *sprite = &look->sprites[i];
        const uint64_t words[] = {(uintptr_t)sprite->name ^ (uintptr_t)sprite->sheet,
                                  (uint64_t)sprite->livery << 32 | sprite->dye,
                                  (uint64_t)sprite->filter << 32 | sprite->quarter << 8 | sprite->turn,
                                  (uint64_t)sprite->part.x << 32 |
                                      (uint32_t)(sprite->span.x << 16 | sprite->span.y),
                                  (uint64_t)sprite->part.y << 32 | (uint32_t)sprite->percent,
                                  (uint64_t)look->shifts[i].x << 32 | (uint32_t)look->shifts[i].y};
        for (size_t k = 0; words[0] != 0 && k < G_N_ELEMENTS(words); k++)
            digest = qd_hash_mix(digest ^ words[k]);
    }
    return digest;
}

// `plain` is the tile to make do with once there are too many; 0 when there is none.
static uint32_t tile_of(Studio *studio, const QdLook *look, QdAtlasTile meaning, uint32_t plain)
{
    const uint64_t digest = digest_of(look, meaning);
    uint32_t tile = GPOINTER_TO_UINT(g_hash_table_lookup(studio->looks, &digest));
    if (tile != 0 || (plain != 0 && studio->atlas.tiles->len >= MAX_VARIANTS))
        return tile != 0 ? tile : plain;
    g_autoptr(cairo_t) cr = begin_tile(studio);
    qd_sprites_draw_look(studio->sprites, cr, look, (QdPoint){0, 0}, studio->atlas.cell, 1);
    tile = end_tile(studio, meaning);
    g_hash_table_insert(studio->looks, g_memdup2(&digest, sizeof digest), GUINT_TO_POINTER(tile));
    return tile;
}

static uint32_t plain_tile(Studio *studio, const QdBlock *block)
{
    const QdLook look = qd_block_look(studio->level, block);
    return tile_of(studio, &look, (QdAtlasTile){qd_block_name(block), -1}, 0);
}

static uint32_t object_tile(Studio *studio, const QdObject *object, uint32_t plain)
{
    const QdLook look = qd_object_look(studio->level, object);
    return tile_of(studio, &look, (QdAtlasTile){object->type->name, -1}, plain);
}

static void add_decoration(Studio *studio, uint32_t number)
{
    if (g_hash_table_contains(studio->atlas.decorations, GUINT_TO_POINTER(number)))
        return;
    const QdLook look = {{qd_tile_sprite(studio->level, qd_tile_pack((QdTile){0, number}))}};
    const uint32_t tile = studio->atlas.tiles->len < 2 * MAX_VARIANTS
                              ? tile_of(studio, &look, (QdAtlasTile){NULL, (int32_t)number}, 0)
                              : 0;
    if (tile != 0)
        g_hash_table_insert(studio->atlas.decorations, GUINT_TO_POINTER(number), GUINT_TO_POINTER(tile));
}

// The first tiles are a palette to paint with in Tiled.
static void draw_palette(Studio *studio)
{
    QD_FOR_ITEMS(QdBlock, block, studio->level, QD_BLOCKS) {
        if (!qd_block_is_hidden(block))
            plain_tile(studio, block);
    }
    QD_FOR_OBJECT_TYPES(type, studio->level) {
        g_autoptr(QdItem) item = qd_item_new(QD_OBJECTS);
        ((QdObject *)item)->type = type;
        object_tile(studio, (const QdObject *)item, 0);
    }
    for (uint32_t number = 0; number < qd_game_count_tiles(qd_level_schema(studio->level)); number++)
        add_decoration(studio, number);
}

static void draw_terrain(Studio *studio)
{
    const QdLevel *level = studio->level;
    const QdGrid *symbols = qd_level_grid(level, QD_TERRAIN);
    const QdRect bounds = qd_level_bounds(level);
    QdAtlas *atlas = &studio->atlas;
    atlas->terrain = qd_grid_new(bounds.width, bounds.height, 0);
    const QdItem *theme = qd_level_theme(level);
    const bool has_sky = theme != NULL && qd_item_number(theme, &qd_prop_sky) != QD_NO_COLOUR;
    atlas->ground = !has_sky && qd_rect_area(bounds) <= MAX_PICTURED_CELLS
                        ? qd_grid_new(bounds.width, bounds.height, 0)
                        : NULL;
    const QdSprite floor = qd_floor_sprite(level);
    const QdBlock *last = NULL;
    uint32_t plain = 0;
    QD_FOR_CELLS(cell, bounds) {
        QdSurroundings around = {level, cell, qd_level_block(level, qd_grid_get(symbols, cell))};
        if (around.block->symbol == QD_EMPTY && atlas->ground == NULL)
            continue;
        for (int i = 0; i < QD_NEIGHBOURS; i++) {
            const QdPoint beside = qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]);
            around.beside[i] = qd_level_block(
                level, qd_rect_contains(bounds, beside) ? qd_grid_get(symbols, beside) : QD_WALL);
        }
        plain = around.block != last ? plain_tile(studio, around.block) : plain;
        last = around.block;
        const bool is_covered = studio->dressing != NULL && qd_dressing_covers(studio->dressing, cell);
        const QdLook ground =
            qd_look_skinned(qd_ground_with_floor(studio->renderer->looks.ground(&around), floor), level);
        const QdLook block = qd_look_skinned(qd_block_own_look(&around, is_covered), level);
        if (atlas->ground != NULL && atlas->tiles->len < MAX_VARIANTS)
            qd_grid_set(&atlas->ground, cell, tile_of(studio, &ground, (QdAtlasTile){NULL, -1}, 0));
        if (around.block->symbol != QD_EMPTY)
            qd_grid_set(&atlas->terrain, cell,
                        tile_of(studio,
                                is_covered || !qd_sprite_is_blank(&block.sprites[0]) ? &block : &ground,
                                (QdAtlasTile){qd_block_name(around.block), -1}, plain));
    }
}

// Tiled draws a rectangle as an outline, so the cells that obstacles change are pictured on a layer of their
// own.
static void draw_obstacles(Studio *studio)
{
    const QdRect bounds = qd_level_bounds(studio->level);
    QdAtlas *atlas = &studio->atlas;
    if (qd_level_count(studio->level, QD_OBSTACLES) == 0 ||
        qd_level_count(studio->level, QD_OBSTACLES) > MAX_VARIANTS ||
        qd_rect_area(bounds) > MAX_PICTURED_CELLS)
        return;
    atlas->obstacles = qd_grid_new(bounds.width, bounds.height, 0);
    QD_FOR_ITEMS(QdObstacle, obstacle, studio->level, QD_OBSTACLES)
        qd_grid_fill(&atlas->obstacles, qd_rect_grow(qd_obstacle_cells(obstacle), 1), 1);
    size_t drawn = 0;
    QD_FOR_CELLS(cell, bounds) {
        if (qd_grid_get(atlas->obstacles, cell) == 0 || atlas->tiles->len >= MAX_VARIANTS ||
            drawn++ > (size_t)8 * MAX_VARIANTS) {
            qd_grid_set(&atlas->obstacles, cell, 0);
            continue;
        }
        g_autoptr(cairo_t) cr = begin_tile(studio);
        cairo_rectangle(cr, 0, 0, atlas->cell, atlas->cell);
        cairo_clip(cr);
        qd_paint_level_view(cr, studio->sprites, studio->level,
                            &(QdCamera){atlas->cell, {-cell.x * atlas->cell, -cell.y * atlas->cell}},
                            (QdRect){0, 0, atlas->cell, atlas->cell}, &(QdLevelView){.is_under_play = true});
        qd_grid_set(&atlas->obstacles, cell, end_tile(studio, (QdAtlasTile){NULL, -1}));
    }
}

static void note_tiles(Studio *studio, const QdGrid *cells)
{
    const QdRect bounds = qd_grid_bounds(cells);
    QD_FOR_FILLED(cell, cells, bounds, QD_NO_TILE) {
        const QdTile tile = qd_tile_unpack(qd_grid_get(cells, cell));
        if (tile.sheet == 0)
            add_decoration(studio, tile.number);
        else
            studio->atlas.sheets[tile.sheet].count =
                MAX(studio->atlas.sheets[tile.sheet].count, tile.number + 1);
    }
}

// Tiled has no parts of tiles, so each is drawn as a tile of its own.
static QdGrid *draw_parts(Studio *studio, const QdGrid *cells, QdTilePart part)
{
    const QdRect bounds = qd_grid_bounds(cells);
    QdGrid *pictured = qd_grid_new(bounds.width, bounds.height, 0);
    QD_FOR_FILLED(cell, cells, bounds, QD_NO_TILE) {
        QdLook look = {{qd_tile_sprite(studio->level, qd_grid_get(cells, cell))}};
        look.sprites[0].quarter = part;
        if (studio->atlas.tiles->len < MAX_VARIANTS)
            qd_grid_set(&pictured, cell, tile_of(studio, &look, (QdAtlasTile){NULL, -1}, 0));
    }
    return pictured;
}

static void show_tiles(const QdLayer *layer, bool is_own, void *data)
{
    Studio *studio = data;
    const QdTilePart part = (QdTilePart)qd_item_number(&layer->item, &qd_prop_layer_part);
    if (!is_own && studio->atlas.layers->len >= MAX_SHOWN_LAYERS)
        return;
    const QdAtlasLayer shown = {
        .depth = (QdDepth)qd_item_number(&layer->item, &qd_prop_depth),
        .layer = (QdLayer *)qd_item_ref(&layer->item),
        .index = is_own ? qd_level_index_of(studio->level, QD_LAYERS, layer->item.key) : -1,
        .pictured = !is_own && part != QD_WHOLE_TILE ? draw_parts(studio, layer->cells, part) : NULL,
    };
    if (shown.pictured == NULL)
        note_tiles(studio, layer->cells);
    g_array_append_val(studio->atlas.layers, shown);
}

static void clear_layer(void *data)
{
    QdAtlasLayer *shown = data;
    qd_item_unref(shown->layer);
    g_clear_pointer(&shown->pictured, qd_grid_unref);
    g_free(shown->image.file);
}

// A picture that an earlier export made is replaced, unless someone has changed it since. It takes the PNG.
static void add_image(Studio *studio, const char *suffix, GBytes *png, QdAtlasSheet *sheet)
{
    g_autoptr(GBytes) plain = png;
    g_autoptr(GBytes) sealed = qd_png_seal(plain);
    g_autofree char *name = g_strconcat(studio->stem, suffix, NULL);
    g_free(sheet->file);
    sheet->file =
        g_strdup(qd_output_add(studio->output, &(QdCompanion){name, sealed, .is_ours = qd_png_is_sealed}));
    sheet->size = qd_png_size(sealed);
}

static void show_image(const QdDrawList *list, QdDepth depth, void *data)
{
    Studio *studio = data;
    const QdRect pixels = qd_rect_scale(qd_level_bounds(studio->level), studio->atlas.cell);
    if (MAX(pixels.width, pixels.height) > MAX_IMAGE_SIDE ||
        (studio->n_images + 1) * qd_rect_area(pixels) > MAX_IMAGE_PIXELS)
        return;
    g_autoptr(cairo_surface_t) whole =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.width, pixels.height);
    g_autoptr(cairo_t) cr = cairo_create(whole);
    qd_draw_list_paint(list, cr, studio->sprites);
    if (qd_rect_is_empty(qd_image_painted_bounds(whole, pixels)))
        return;
    QdAtlasLayer shown = {.depth = depth, .index = -1};
    g_autofree char *suffix = g_strdup_printf("-scenery-%zu.png", ++studio->n_images);
    add_image(studio, suffix, qd_image_to_png(whole), &shown.image);
    g_array_append_val(studio->atlas.layers, shown);
}

// Tiled draws tiles at their own size, and counts a picture's columns itself. A sheet that differs in
// either is shown through a copy.
static void describe_sheet(Studio *studio, uint32_t number)
{
    QdAtlasSheet *to = &studio->atlas.sheets[number];
    const QdSheet *sheet = qd_level_sheet(studio->level, number);
    const QdPoint cell = {studio->atlas.cell, studio->atlas.cell};
    int32_t columns = 0;
    const uint32_t count = qd_sheet_count_tiles(studio->level, number, &columns);
    *to = (QdAtlasSheet){g_strdup(sheet != NULL ? qd_item_text(&sheet->item, &qd_prop_file) : "missing.png"),
                         .tile = cell, .count = MAX(count, to->count)};
    if (sheet == NULL || count == 0)
        return;
    if (columns == qd_sheet_measure(sheet).x && qd_item_number(&sheet->item, &qd_prop_tile_width) == cell.x &&
        qd_item_number(&sheet->item, &qd_prop_tile_height) == cell.y) {
        to->size = qd_png_size(sheet->picture);
        to->margin = (int32_t)qd_item_number(&sheet->item, &qd_prop_margin);
        to->spacing = (int32_t)qd_item_number(&sheet->item, &qd_prop_spacing);
        return;
    }
    g_autoptr(QdTilePile) pile = qd_tile_pile_new(cell);
    for (uint32_t i = 0; i < count && (int64_t)i * cell.x * cell.y < MAX_SHEET_PIXELS; i++) {
        g_autoptr(cairo_t) cr = begin_tile(studio);
        const QdSprite sprite = qd_tile_sprite(studio->level, qd_tile_pack((QdTile){number, i}));
        qd_sprites_draw(studio->sprites, cr, &sprite, (QdPoint){0, 0}, cell.x, 1);
        qd_tile_pile_add(pile, studio->canvas, (QdPoint){cell.x / 2, cell.y / 2}, i);
    }
    g_autofree char *suffix = g_strdup_printf("-sheet-%u.png", number);
    add_image(studio, suffix, qd_tile_pile_to_png(pile, 0), to);
    to->count = MAX(to->count, (uint32_t)(to->size.x / cell.x * (to->size.y / cell.y)));
}

static bool write_all(Studio *studio, GError **error)
{
    QdAtlas *atlas = &studio->atlas;
    draw_palette(studio);
    qd_visit_art_layers(studio->level, studio->dressing, atlas->cell,
                        &(QdArtVisitor){show_tiles, show_image, studio});
    QD_FOR_ITEMS(QdObject, object, studio->level, QD_OBJECTS) {
        const uint32_t tile = object_tile(studio, object, 1);
        g_array_append_val(atlas->objects, tile);
    }
    draw_terrain(studio);
    draw_obstacles(studio);
    if (atlas->tiles->len >= 2 * MAX_VARIANTS)
        return qd_fail(error, _("the level has more different tiles than the limit of %d"), 2 * MAX_VARIANTS);
    for (uint32_t number = 1; number <= QD_MAX_SHEETS; number++)
        describe_sheet(studio, number);
    QdAtlasSheet *own = &atlas->sheets[0];
    add_image(studio, "-tiles.png", qd_tile_pile_to_png(studio->pile, atlas->cell / 2 - atlas->border), own);
    own->tile.x = own->tile.y = atlas->cell + 2 * atlas->border;
    own->count = (uint32_t)(own->size.x / own->tile.x * (own->size.y / own->tile.y));
    g_autoptr(GBytes) text = qd_tiled_format(studio->level, atlas, error);
    return text != NULL && qd_output_commit(studio->output, text, error);
}

static int32_t choose_cell(const QdLevel *level)
{
    const QdItem *sheet = qd_level_items(level, QD_SHEETS)[0];
    const int64_t side = sheet != NULL ? qd_item_number(sheet, &qd_prop_tile_width) : 0;
    return side >= 8 && side <= 64 && side == qd_item_number(sheet, &qd_prop_tile_height) ? (int32_t)side
                                                                                          : DEFAULT_CELL;
}

static char *stem_of(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path != NULL ? path : "");
    if (strrchr(name, '.') != NULL)
        *strrchr(name, '.') = '\0';
    return qd_text_storable(name);
}

bool qd_tiled_export(const QdLevel *level, const char *path, QdProblems *notes, GError **error)
{
    if (!qd_schema_require_terrain(qd_level_schema(level), error))
        return false;
    g_autoptr(QdLevel) whole = qd_level_standalone(level, QD_KEEP_RULES);
    g_autoptr(QdLevel) saved = qd_level_decode_images(whole, NULL);
    g_autoptr(QdOutput) output = qd_output_new(path, notes);
    g_autofree char *stem = stem_of(path);
    qd_level_place_pictures(saved, output, ".");
    const int32_t cell = choose_cell(level);
    const int32_t side = cell + cell / 2 * 2;
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    g_autoptr(QdTilePile) pile = qd_tile_pile_new((QdPoint){side, side});
    g_autoptr(cairo_surface_t) canvas = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    g_autoptr(GHashTable) looks = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) decorations = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(QdAtlasTile));
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(QdAtlasLayer));
    g_array_set_clear_func(layers, clear_layer);
    const QdRect bounds = qd_level_bounds(saved);
    g_autoptr(QdDressing) dressing =
        qd_rect_area(bounds) <= MAX_DRESSED_CELLS ? qd_dressing_of_whole(saved) : NULL;
    Studio studio = {saved,
                     qd_renderer_of(level),
                     {cell, .tiles = tiles, .layers = layers, .objects = objects, .decorations = decorations},
                     sprites,
                     pile,
                     canvas,
                     looks,
                     kinds,
                     output,
                     stem,
                     dressing};
    const bool is_written = write_all(&studio, error);
    for (size_t i = 0; i < G_N_ELEMENTS(studio.atlas.sheets); i++)
        g_free(studio.atlas.sheets[i].file);
    g_clear_pointer(&studio.atlas.terrain, qd_grid_unref);
    g_clear_pointer(&studio.atlas.ground, qd_grid_unref);
    g_clear_pointer(&studio.atlas.obstacles, qd_grid_unref);
    return is_written;
}
