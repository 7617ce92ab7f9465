#include "level-paint.h"

#include "cut-paint.h"
#include "level/query.h"

#include <math.h>

enum {
    SMALLEST_DRAWN_CELL = 8,
    SMALLEST_OBJECT = 3,
};

typedef struct {
    QdSprites *sprites;
    const QdLevel *level;
    const QdLayer *layer;
    QdCamera camera; ///< With the layer's offset.
    double opacity;
    uint32_t last_cell;
    QdSprite last_sprite;
} LayerBrush;

static bool begin_layer(LayerBrush *brush, const QdLayer *layer, const QdCamera *camera, QdDepth depth)
{
    const QdVector offset = {(double)qd_item_number(&layer->item, &qd_prop_offset_x) / QD_FIXED_ONE,
                             (double)qd_item_number(&layer->item, &qd_prop_offset_y) / QD_FIXED_ONE};
    *brush = (LayerBrush){
        .sprites = brush->sprites,
        .level = brush->level,
        .layer = layer,
        .camera = {camera->cell, qd_camera_to_pixel(camera, offset)},
        .opacity = (double)qd_item_number(&layer->item, &qd_prop_opacity) / 100,
    };
    return qd_item_number(&layer->item, &qd_prop_visible) &&
           qd_item_number(&layer->item, &qd_prop_depth) == depth;
}

static const QdSprite *layer_sprite(LayerBrush *brush, uint32_t cell)
{
    if (cell != brush->last_cell) {
        brush->last_cell = cell;
        brush->last_sprite = qd_tile_sprite(brush->level, cell);
        brush->last_sprite.filter = qd_colour_option(qd_item_number(&brush->layer->item, &qd_prop_tint));
    }
    return &brush->last_sprite;
}

static QdPoint corner_of(const QdCamera *camera, QdPoint cell)
{
    return qd_camera_to_pixel(camera, (QdVector){cell.x, cell.y});
}

void qd_paint_art(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                  QdRect pixels, QdDepth depth)
{
    LayerBrush brush = {.sprites = sprites, .level = level};
    QD_FOR_ITEMS(QdLayer, layer, level, QD_LAYERS) {
        if (!begin_layer(&brush, layer, camera, depth))
            continue;
        const QdRect cells =
            qd_rect_intersect(qd_camera_cells(&brush.camera, pixels), qd_level_bounds(level));
        QD_FOR_FILLED(cell, layer->cells, cells, QD_NO_TILE)
            qd_sprites_draw(sprites, cr, layer_sprite(&brush, qd_grid_get(layer->cells, cell)),
                            corner_of(&brush.camera, cell), (int32_t)camera->cell, brush.opacity);
    }
}

typedef struct {
    cairo_t *cr;
    QdSprites *sprites;
    const QdLevel *level;
    const QdCamera *camera;
    QdRect pixels;
    QdRect known;      ///< The cells in the pixels, and a ring of their neighbours.
    uint32_t *symbols; ///< Of the known cells.
    QdMosaic *mosaic;  ///< Of the same, when obstacles may cut them.
} Job;

// A cut cell is drawn afterwards, on bare ground.
static const QdBlock *block_at(const Job *job, QdPoint cell)
{
    if (!qd_rect_contains(job->known, cell))
        return qd_level_block(job->level, QD_WALL);
    if (job->mosaic != NULL && qd_mosaic_cell(job->mosaic, cell).is_cut != 0U)
        return qd_level_block(job->level, QD_EMPTY);
    return qd_level_block(job->level, job->symbols[qd_rect_index(job->known, cell)]);
}

static void draw_cells(const Job *job, QdLook (*look_of)(const QdSurroundings *surroundings))
{
    const QdRect cells = qd_rect_intersect(qd_camera_cells(job->camera, job->pixels), job->known);
    QD_FOR_CELLS(cell, cells) {
        QdSurroundings surroundings = {.level = job->level, .cell = cell, .block = block_at(job, cell)};
        for (int i = 0; i < QD_NEIGHBOURS; i++)
            surroundings.beside[i] = block_at(job, qd_point_add(cell, QD_NEIGHBOUR_STEPS[i]));
        const QdLook look = look_of(&surroundings);
        qd_sprites_draw_look(job->sprites, job->cr, &look, corner_of(job->camera, cell),
                             (int32_t)job->camera->cell, 1);
    }
}

static void draw_objects(const Job *job)
{
    const QdRect reach =
        qd_rect_grow(qd_camera_cells(job->camera, qd_rect_grow(job->pixels, SMALLEST_OBJECT)), 1);
    const int32_t size = MAX((int32_t)job->camera->cell, SMALLEST_OBJECT);
    QD_FOR_ITEMS(QdObject, object, job->level, QD_OBJECTS) {
        if (!qd_rect_contains(reach, object->cell))
            continue;
        const QdLook look = qd_renderer_of(job->level)->looks.object(job->level, object);
        qd_sprites_draw_look(job->sprites, job->cr, &look, corner_of(job->camera, object->cell), size, 1);
    }
}

// Average colours are looked up for every pixel, so the latest are kept in a table with no collision
// handling.
enum {
    MEMO_SIZE = 256
};

typedef struct {
    uint32_t key;
    QdColour colour;
} Memo;

static int32_t cell_under(const QdCamera *camera, int32_t origin, int32_t pixel)
{
    return (int32_t)floor((pixel - origin + 0.5) / camera->cell);
}

static void average_terrain(const Job *job, QdRect area, QdColour *pixels, bool ground)
{
    const QdRenderer *renderer = qd_renderer_of(job->level);
    Memo memo[MEMO_SIZE] = {0};
    QD_FOR_CELLS(pixel, area) {
        const QdPoint cell =
            qd_rect_clamp(job->known, (QdPoint){cell_under(job->camera, job->camera->origin.x, pixel.x),
                                                cell_under(job->camera, job->camera->origin.y, pixel.y)});
        const uint32_t symbol = job->symbols[qd_rect_index(job->known, cell)];
        Memo *entry = &memo[symbol % MEMO_SIZE];
        if (entry->key != symbol) {
            const QdSurroundings surroundings =
                qd_surroundings_alone(job->level, qd_level_block(job->level, symbol));
            const QdLook look = (ground ? renderer->looks.ground : renderer->looks.block)(&surroundings);
            *entry = (Memo){symbol, qd_sprites_average(job->sprites, &look, 0)};
        }
        if (entry->colour != 0)
            *pixels = ground ? entry->colour : qd_colour_over(entry->colour, 255, *pixels);
        pixels++;
    }
}

static void average_art_row(const Job *job, LayerBrush *brush, Memo *memo, QdRect row, QdColour *pixels)
{
    const QdGrid *grid = brush->layer->cells;
    const QdPoint origin = brush->camera.origin;
    const int32_t y = cell_under(job->camera, origin.y, row.y);
    const int32_t first = cell_under(job->camera, origin.x, row.x);
    const int32_t last = cell_under(job->camera, origin.x, row.x + row.width - 1);
    const QdRect cells = qd_rect_intersect((QdRect){first, y, last - first + 1, 1}, qd_grid_bounds(grid));
    for (int32_t i = 0; i < row.width; i++) {
        const int32_t x = cell_under(job->camera, origin.x, row.x + i);
        QdPoint cell = {MAX(x, cells.x), cells.y};
        if (!qd_grid_seek(grid, cells, QD_NO_TILE, &cell))
            return;
        if (cell.x != x) {
            // On to just short of the next tile.
            i = MAX(i, origin.x + (int32_t)(cell.x * job->camera->cell) - row.x - 2);
            continue;
        }
        const uint32_t tile = qd_grid_get(grid, cell);
        Memo *entry = &memo[tile % MEMO_SIZE];
        if (entry->key != tile)
            *entry =
                (Memo){tile, qd_sprites_average(job->sprites, &(QdLook){{*layer_sprite(brush, tile)}}, 0)};
        pixels[i] = qd_colour_over(entry->colour, (uint32_t)(brush->opacity * 255), pixels[i]);
    }
}

static void average_art(const Job *job, QdRect area, QdColour *pixels, QdDepth depth)
{
    LayerBrush brush = {.sprites = job->sprites, .level = job->level};
    QD_FOR_ITEMS(QdLayer, layer, job->level, QD_LAYERS) {
        if (!begin_layer(&brush, layer, job->camera, depth))
            continue;
        Memo memo[MEMO_SIZE] = {0};
        for (int32_t y = 0; y < area.height; y++)
            average_art_row(job, &brush, memo, (QdRect){area.x, area.y + y, area.width, 1},
                            pixels + (size_t)y * (size_t)area.width);
    }
}

static void draw_averages(const Job *job)
{
    const QdRect area =
        qd_rect_intersect(job->pixels, qd_camera_pixels(job->camera, qd_level_bounds(job->level)));
    if (qd_rect_is_empty(area))
        return;
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    QdColour *pixels = (QdColour *)cairo_image_surface_get_data(surface);
    if (pixels == NULL)
        return;
    average_terrain(job, area, pixels, true);
    average_art(job, area, pixels, QD_BEHIND);
    average_terrain(job, area, pixels, false);
    average_art(job, area, pixels, QD_IN_FRONT);
    cairo_surface_mark_dirty(surface);
    cairo_set_source_surface(job->cr, surface, area.x, area.y);
    cairo_paint(job->cr);
}

void qd_paint_level(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                    QdRect pixels)
{
    const QdRect known =
        qd_rect_intersect(qd_rect_grow(qd_camera_cells(camera, pixels), 1), qd_level_bounds(level));
    g_autofree uint32_t *symbols = qd_level_flatten(level, known);
    const bool has_cuts = qd_renderer_of(level)->looks.facing != NULL && camera->cell >= SMALLEST_DRAWN_CELL;
    g_autoptr(QdMosaic) mosaic = has_cuts ? qd_mosaic_new(level, known) : NULL;
    const Job job = {cr, sprites, level, camera, pixels, known, symbols, mosaic};
    if (camera->cell < SMALLEST_DRAWN_CELL) {
        draw_averages(&job);
        draw_objects(&job);
        return;
    }
    draw_cells(&job, qd_renderer_of(level)->looks.ground);
    qd_paint_art(cr, sprites, level, camera, pixels, QD_BEHIND);
    draw_cells(&job, qd_renderer_of(level)->looks.block);
    if (mosaic != NULL)
        qd_paint_cuts(cr, sprites, level, mosaic, camera);
    draw_objects(&job);
    qd_paint_art(cr, sprites, level, camera, pixels, QD_IN_FRONT);
}

void qd_paint_objects(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                      QdRect pixels)
{
    draw_objects(&(Job){cr, sprites, level, camera, pixels});
}
