#include "average-paint.h"

#include "art/dressing.h"
#include "item-paint.h"
#include "level-looks.h"
#include "level/layer.h"
#include "scenery.h"

#include <math.h>

typedef struct {
    QdSprites *sprites;
    const QdLevel *level;
    const QdCamera *camera;
    const QdLevelView *view;
    QdRect known;
    uint32_t *symbols; ///< Of the known cells.
} Job;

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
    Memo memo[MEMO_SIZE] = {0};
    QD_FOR_CELLS(pixel, area) {
        const QdPoint cell =
            qd_rect_clamp(job->known, (QdPoint){cell_under(job->camera, job->camera->origin.x, pixel.x),
                                                cell_under(job->camera, job->camera->origin.y, pixel.y)});
        const uint32_t symbol = job->symbols[qd_rect_index(job->known, cell)];
        Memo *entry = &memo[symbol % MEMO_SIZE];
        if (entry->key != symbol) {
            const QdSurroundings at = qd_surroundings_within(job->level, qd_level_block(job->level, symbol));
            const QdLook look =
                qd_look_skinned(ground ? qd_ground_look(&at) : qd_block_dressed_look(&at), job->level);
            *entry = (Memo){symbol, qd_sprites_average(job->sprites, &look, 0)};
        }
        if (entry->colour != 0)
            *pixels = ground ? entry->colour : qd_colour_over(entry->colour, 255, *pixels);
        pixels++;
    }
}

typedef struct {
    const QdGrid *grid;
    QdPoint origin;
    QdColour tint;
    uint32_t opacity;
    Memo memo[MEMO_SIZE];
} Brush;

static void average_art_row(const Job *job, Brush *brush, QdRect row, QdColour *pixels)
{
    const QdGrid *grid = brush->grid;
    const QdPoint origin = brush->origin;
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
        Memo *entry = &brush->memo[tile % MEMO_SIZE];
        if (entry->key != tile) {
            QdLook look = {{qd_tile_sprite(job->level, tile)}};
            look.sprites[0].filter = brush->tint;
            *entry = (Memo){tile, qd_sprites_average(job->sprites, &look, 0)};
        }
        pixels[i] = qd_colour_over(entry->colour, brush->opacity, pixels[i]);
    }
}

static void average_art(const Job *job, QdRect area, QdColour *pixels, QdDepth depth)
{
    g_autoptr(GArray) layers = qd_level_art_layers(job->level, job->view->is_editing);
    for (guint i = 0; i < layers->len && !job->view->sees_through; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->cells == NULL || layer->depth != depth)
            continue;
        const QdVector offset = {(double)qd_item_number(layer->item, &qd_prop_offset_x) / QD_FIXED_ONE,
                                 (double)qd_item_number(layer->item, &qd_prop_offset_y) / QD_FIXED_ONE};
        Brush brush = {layer->cells, qd_camera_to_pixel(job->camera, offset),
                       qd_colour_option(qd_item_number(layer->item, &qd_prop_tint)),
                       (uint32_t)qd_item_number(layer->item, &qd_prop_opacity) * 255 / 100};
        for (int32_t y = 0; y < area.height; y++)
            average_art_row(job, &brush, (QdRect){area.x, area.y + y, area.width, 1},
                            pixels + (size_t)y * (size_t)area.width);
    }
}

// A pattern that repeats within a few pixels would cost much, and show as nothing but noise.
static bool is_too_fine(const Job *job, const QdItem *layer)
{
    enum {
        SHORTEST_REPEAT = 4
    };
    for (int axis = 0; axis < 2; axis++) {
        const double period = (double)qd_layer_period(layer, axis) / QD_FIXED_ONE * job->camera->cell;
        if (period > 0 && period < SHORTEST_REPEAT)
            return true;
    }
    return false;
}

// A backdrop's pictures are many cells wide, so they are drawn as they are.
static void paint_backdrop(const Job *job, QdRect area, cairo_surface_t *surface)
{
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    QdLevelView still = *job->view;
    still.milliseconds = 0;
    g_auto(QdScenery) scenery = qd_scenery_begin(list, job->level, NULL, job->camera, area, &still);
    g_autoptr(GArray) layers = qd_level_art_layers(job->level, still.is_editing);
    for (guint i = 0; i < layers->len && !still.sees_through; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->cells == NULL && layer->depth == QD_BEHIND && !is_too_fine(job, layer->item))
            qd_scenery_draw_layer(&scenery, layer);
    }
    cairo_surface_mark_dirty(surface);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_translate(cr, -area.x, -area.y);
    for (guint i = 0; i < list->items->len; i++)
        qd_paint_item(cr, job->sprites, list, &g_array_index(list->items, QdDrawItem, i));
    cairo_surface_flush(surface);
}

void qd_paint_averages(cairo_t *cr, QdSprites *sprites, const QdLevel *level, const QdCamera *camera,
                       QdRect pixels, const QdLevelView *view)
{
    const QdRect area = qd_rect_intersect(pixels, qd_camera_pixels(camera, qd_level_bounds(level)));
    if (qd_rect_is_empty(area))
        return;
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    QdColour *colours = (QdColour *)cairo_image_surface_get_data(surface);
    if (colours == NULL)
        return;
    const QdRect known =
        qd_rect_intersect(qd_rect_grow(qd_camera_cells(camera, pixels), 1), qd_level_bounds(level));
    g_autofree uint32_t *symbols = qd_level_flatten(level, known);
    const Job job = {sprites, level, camera, view, known, symbols};
    average_terrain(&job, area, colours, true);
    paint_backdrop(&job, area, surface);
    average_art(&job, area, colours, QD_BEHIND);
    average_terrain(&job, area, colours, false);
    if (!view->is_under_play)
        average_art(&job, area, colours, QD_IN_FRONT);
    cairo_surface_mark_dirty(surface);
    cairo_set_source_surface(cr, surface, area.x, area.y);
    cairo_paint(cr);
}
