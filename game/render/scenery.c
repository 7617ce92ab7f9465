#include "scenery.h"

#include "art/themes.h"
#include "level/children.h"
#include "level/layer.h"

#include <math.h>

enum {
    /// Decorations may lie this deep, on average, before the rest are left out.
    DEEPEST_DECORATIONS = 64,
    /// What one costs however small it is, in pixels.
    LEAST_DECORATION = 64,
    MEMO_SIZE = 64,
};

QdScenery qd_scenery_begin(QdDrawList *list, const QdLevel *level, const QdTerrainSource *source,
                           const QdCamera *camera, QdRect pixels, const QdLevelView *view)
{
    qd_draw_list_set_level(list, level, view->milliseconds);
    return (QdScenery){
        .list = list,
        .level = level,
        .theme = qd_level_theme(level),
        .camera = *camera,
        .pixels = pixels,
        .view = *view,
        .source = source != NULL ? *source : (QdTerrainSource){0},
        .budget = DEEPEST_DECORATIONS * (double)qd_rect_area(pixels) + LEAST_DECORATION * QD_MAX_DECORATIONS,
    };
}

QdLevelView qd_frame_level_view(const QdFrame *frame, const QdLevel *level, const QdCamera *camera)
{
    return (QdLevelView){
        .milliseconds = (int64_t)(MAX(frame->seconds, 0) * 1000),
        .window = qd_rect_intersect(frame->view, qd_camera_pixels(camera, qd_level_bounds(level))),
    };
}

QdScenery qd_scenery_begin_frame(const QdFrame *frame, const QdLevel *level, const QdTerrainSource *source,
                                 const QdCamera *camera, QdRect pixels)
{
    const QdLevelView view = qd_frame_level_view(frame, level, camera);
    return qd_scenery_begin(frame->list, level, source, camera, pixels, &view);
}

void qd_scenery_end(QdScenery *scenery)
{
    qd_draw_list_set_level(scenery->list, NULL, 0);
    g_clear_pointer(&scenery->dressing, qd_dressing_free);
}

static const QdTerrainSource *source_of(const QdScenery *scenery)
{
    return scenery->source.read != NULL ? &scenery->source : NULL;
}

const QdDressing *qd_scenery_dressing(QdScenery *scenery)
{
    if (scenery->dressing == NULL)
        scenery->dressing = qd_dressing_new(scenery->level, source_of(scenery),
                                            qd_rect_grow(qd_camera_cells(&scenery->camera, scenery->pixels),
                                                         qd_level_picture_reach(scenery->level)),
                                            scenery->view.is_editing);
    return scenery->dressing;
}

static QdRect level_pixels(const QdScenery *scenery)
{
    return qd_camera_pixels(&scenery->camera, qd_level_bounds(scenery->level));
}

void qd_scenery_draw_floor(const QdScenery *scenery)
{
    const QdSprite floor = qd_floor_sprite(scenery->level);
    if (qd_sprite_is_blank(&floor) || scenery->camera.cell < 1)
        return;
    const QdRect cells = qd_rect_intersect(qd_camera_cells(&scenery->camera, scenery->pixels),
                                           qd_level_bounds(scenery->level));
    QD_FOR_CELLS(cell, cells)
        qd_draw_sprite(scenery->list, &floor,
                       qd_camera_to_pixel(&scenery->camera, (QdVector){cell.x, cell.y}),
                       (int32_t)scenery->camera.cell, 1);
}

// As bands of one colour, which are much faster than a gradient and look the same.
bool qd_scenery_draw_sky(const QdScenery *scenery)
{
    const QdColour top =
        scenery->theme != NULL ? qd_colour_option(qd_item_number(scenery->theme, &qd_prop_sky)) : 0;
    if (top == 0)
        return false;
    const QdColour bottom = qd_colour_option(qd_item_number(scenery->theme, &qd_prop_horizon));
    const QdRect whole = level_pixels(scenery);
    const int64_t count = bottom != 0 ? 128 : 1;
    for (int64_t i = 0; i < count; i++) {
        const int32_t first = (int32_t)(whole.height * i / count);
        const int32_t end = (int32_t)(whole.height * (i + 1) / count);
        const QdRect band =
            qd_rect_intersect(scenery->pixels, (QdRect){whole.x, whole.y + first, whole.width, end - first});
        if (!qd_rect_is_empty(band))
            qd_draw_box(scenery->list, band, qd_colour_over(bottom, (uint32_t)(i * 255 / count), top), 1);
    }
    qd_scenery_draw_floor(scenery);
    return true;
}

static double cells_of(QdFixed length)
{
    return (double)length / QD_FIXED_ONE;
}

static double slide(const QdScenery *scenery, const QdItem *layer, int axis, double origin, double rest)
{
    const double period = cells_of(qd_layer_period(layer, axis));
    const double drifted =
        cells_of(qd_item_number(layer, &qd_prop_drift[axis])) * (double)scenery->view.milliseconds / 1000;
    const double share = (double)qd_item_number(layer, &qd_prop_parallax[axis]) / 100;
    return (origin - rest) * (share - 1) + (period > 0 ? fmod(drifted, period) * scenery->camera.cell : 0);
}

static QdPoint place_of(const QdScenery *scenery, const QdItem *layer)
{
    const int32_t top = qd_item_number(layer, &qd_prop_anchor) == QD_ANCHOR_BOTTOM
                            ? qd_level_bounds(scenery->level).height
                            : 0;
    return qd_camera_to_pixel(&scenery->camera,
                              (QdVector){cells_of(qd_item_number(layer, &qd_prop_offset_x)),
                                         cells_of(qd_item_number(layer, &qd_prop_offset_y)) + top});
}

QdPoint qd_scenery_layer_origin(const QdScenery *scenery, const QdItem *layer)
{
    const QdRect window = scenery->view.window;
    const QdPoint origin = scenery->camera.origin;
    const QdPoint place = place_of(scenery, layer);
    if (qd_rect_is_empty(window) || !qd_layer_moves(layer))
        return place;
    const QdPoint rest = {window.x, window.y + window.height - level_pixels(scenery).height};
    return qd_point_add(place, (QdPoint){(int32_t)lround(slide(scenery, layer, 0, origin.x, rest.x)),
                                         (int32_t)lround(slide(scenery, layer, 1, origin.y, rest.y))});
}

typedef struct {
    QdScenery *scenery;
    const QdArtLayer *layer;
    QdRect pixels;
    QdColour tint;
    double opacity;
    struct {
        uint32_t tile;
        QdSprite sprite;
    } memo[MEMO_SIZE];
} Brush;

static void draw_tile(Brush *brush, uint32_t tile, QdTilePart quarter, QdPoint at, double opacity)
{
    const size_t slot = (tile ^ tile >> 23) % MEMO_SIZE;
    if (brush->memo[slot].tile != tile) {
        brush->memo[slot].tile = tile;
        brush->memo[slot].sprite = qd_tile_sprite(brush->scenery->level, tile);
        brush->memo[slot].sprite.filter = brush->tint;
    }
    brush->memo[slot].sprite.quarter = quarter;
    qd_draw_sprite(brush->scenery->list, &brush->memo[slot].sprite, at, (int32_t)brush->scenery->camera.cell,
                   brush->opacity * opacity);
}

static void draw_laid(Brush *brush)
{
    const QdCamera camera = {
        brush->scenery->camera.cell,
        qd_camera_to_pixel(&brush->scenery->camera,
                           (QdVector){cells_of(qd_item_number(brush->layer->item, &qd_prop_offset_x)),
                                      cells_of(qd_item_number(brush->layer->item, &qd_prop_offset_y))})};
    const QdRuleset *ruleset = brush->layer->ruleset;
    const int32_t cell = (int32_t)camera.cell;
    for (guint i = 0; i < brush->layer->laid->len; i++) {
        const QdLaidTile *laid = &g_array_index(brush->layer->laid, QdLaidTile, i);
        const QdPoint shift = {qd_floor_div(laid->offset.x * cell, ruleset->grid),
                               qd_floor_div(laid->offset.y * cell, ruleset->grid)};
        const QdPoint at =
            qd_point_add(qd_camera_to_pixel(&camera, (QdVector){laid->cell.x, laid->cell.y}), shift);
        const int32_t overhang = qd_tile_unpack(laid->tile).sheet == 0 ? cell : 0;
        if (qd_rect_overlaps(qd_rect_grow((QdRect){at.x, at.y, cell, cell}, overhang), brush->pixels))
            draw_tile(brush, laid->tile, (QdTilePart)laid->part, at,
                      qd_ruleset_rule(ruleset, laid->rule)->opacity / 100.0);
    }
}

static void draw_decoration(Brush *brush, const QdItem *decoration, const QdCamera *camera)
{
    QdScenery *scenery = brush->scenery;
    const QdRect shown =
        qd_rect_intersect(qd_camera_pixels(camera, qd_decoration_cells(decoration)), brush->pixels);
    // Looking at one costs a little too, since a repeating layer looks at each many times.
    scenery->budget -= qd_rect_is_empty(shown) ? 1 : MAX((double)qd_rect_area(shown) / 4, LEAST_DECORATION);
    if (qd_rect_is_empty(shown) || scenery->budget < 0)
        return;
    const QdSquare square = qd_decoration_square(decoration);
    QdSprite sprite = qd_sprite_of_item(
        (QdSprite){.filter = brush->tint,
                   .turn = qd_item_number(decoration, &qd_prop_flip) ? QD_FLIP_X : QD_UNTURNED},
        scenery->level, decoration);
    sprite.fills = true;
    sprite.quarter = (QdTilePart)qd_item_number(decoration, &qd_prop_layer_part);
    qd_draw_sprite(scenery->list, &sprite,
                   qd_camera_to_pixel(camera, (QdVector){cells_of(square.x), cells_of(square.y)}),
                   (int32_t)ceil(cells_of(square.size) * camera->cell),
                   brush->opacity * (double)qd_item_number(decoration, &qd_prop_opacity) / 100);
}

static void draw_copy(Brush *brush, const QdCamera *camera)
{
    const QdGrid *grid = brush->layer->cells;
    if (grid != NULL) {
        const QdTilePart part = (QdTilePart)qd_item_number(brush->layer->item, &qd_prop_layer_part);
        const QdRect cells =
            qd_rect_intersect(qd_rect_grow(qd_camera_cells(camera, brush->pixels), 1), qd_grid_bounds(grid));
        QD_FOR_FILLED(cell, grid, cells, QD_NO_TILE)
            draw_tile(brush, qd_grid_get(grid, cell), part,
                      qd_camera_to_pixel(camera, (QdVector){cell.x, cell.y}), 1);
    }
    QD_FOR_CHILDREN(decoration, brush->layer->item, QD_DECORATIONS)
    {
        if (brush->scenery->budget < 0)
            return;
        draw_decoration(brush, decoration, camera);
    }
}

// The numbers of the repeats of what lies from `first` to `end` that reach into a range of cells.
static QdPoint repeats_in(double period, int32_t first, int32_t end, int32_t range_first, int32_t range_end)
{
    if (period == 0)
        return (QdPoint){0, 0};
    return (QdPoint){(int32_t)ceil((range_first - end) / period),
                     (int32_t)floor((range_end - first) / period)};
}

QdRepeats qd_scenery_repeats(const QdScenery *scenery, const QdItem *layer, QdRect pixels)
{
    const QdCamera camera = {scenery->camera.cell, qd_scenery_layer_origin(scenery, layer)};
    if (!qd_layer_repeats(layer))
        return (QdRepeats){camera, {0, 0}, {0, 0, 1, 1}};
    const QdRect held = qd_layer_extent(layer)->reached;
    const QdRect seen = qd_rect_grow(qd_camera_cells(&camera, pixels), 1);
    const QdVector period = {cells_of(qd_layer_period(layer, 0)), cells_of(qd_layer_period(layer, 1))};
    const QdPoint across = repeats_in(period.x, held.x, held.x + held.width, seen.x, seen.x + seen.width);
    const QdPoint down = repeats_in(period.y, held.y, held.y + held.height, seen.y, seen.y + seen.height);
    const QdRect copies = {across.x, down.x, qd_rect_is_empty(held) ? 0 : across.y - across.x + 1,
                           down.y - down.x + 1};
    return (QdRepeats){camera, period, copies};
}

QdCamera qd_repeats_camera(const QdRepeats *repeats, QdPoint copy)
{
    return (QdCamera){repeats->first.cell,
                      qd_camera_to_pixel(&repeats->first,
                                         (QdVector){copy.x * repeats->period.x, copy.y * repeats->period.y})};
}

static void draw_copies(Brush *brush)
{
    const QdRepeats repeats = qd_scenery_repeats(brush->scenery, brush->layer->item, brush->pixels);
    QD_FOR_CELLS(copy, repeats.copies) {
        const QdCamera camera = qd_repeats_camera(&repeats, copy);
        draw_copy(brush, &camera);
    }
}

static bool is_dimmed(const QdScenery *scenery, const QdArtLayer *layer)
{
    const QdLevelView *view = &scenery->view;
    if (view->sees_through || !view->has_focus)
        return view->sees_through;
    if (view->focus == QD_TERRAIN)
        return *layer->covers == '\0';
    return (size_t)view->focus >= qd_level_count(scenery->level, QD_LAYERS) ||
           layer->item != qd_level_get(scenery->level, QD_LAYERS, (size_t)view->focus);
}

static bool has_depth(const GArray *layers, QdDepth depth, bool (*is_wanted)(const QdItem *layer))
{
    for (guint i = 0; i < layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(layers, QdArtLayer, i);
        if (layer->depth == depth && (is_wanted == NULL || is_wanted(layer->item)))
            return true;
    }
    return false;
}

void qd_scenery_draw_layer(QdScenery *scenery, const QdArtLayer *layer)
{
    const double opacity = (double)qd_item_number(layer->item, &qd_prop_opacity) / 100;
    Brush brush = {scenery, layer, qd_rect_intersect(scenery->pixels, level_pixels(scenery)),
                   qd_colour_option(qd_item_number(layer->item, &qd_prop_tint)),
                   is_dimmed(scenery, layer) ? opacity * QD_DIMMED : opacity};
    qd_draw_push_clip(scenery->list, brush.pixels);
    if (layer->laid != NULL)
        draw_laid(&brush);
    draw_copies(&brush);
    qd_draw_pop(scenery->list);
}

void qd_scenery_draw_layers(QdScenery *scenery, QdDepth depth)
{
    g_autoptr(GArray) listed =
        scenery->dressing == NULL ? qd_level_art_layers(scenery->level, scenery->view.is_editing) : NULL;
    if (!qd_rect_overlaps(scenery->pixels, level_pixels(scenery)) || scenery->camera.cell < 1 ||
        !has_depth(listed != NULL ? listed : scenery->dressing->layers, depth, NULL))
        return;
    const GArray *layers = qd_scenery_dressing(scenery)->layers;
    for (guint i = 0; i < layers->len; i++) {
        if (g_array_index(layers, QdArtLayer, i).depth == depth)
            qd_scenery_draw_layer(scenery, &g_array_index(layers, QdArtLayer, i));
    }
}

static void add_first_tiles(QdLook *look, const QdLevel *level, const QdArtLayer *layer, QdPoint cell)
{
    const QdColour tint = qd_colour_option(qd_item_number(layer->item, &qd_prop_tint));
    for (guint i = 0; layer->laid != NULL && i < layer->laid->len; i++) {
        const QdLaidTile *laid = &g_array_index(layer->laid, QdLaidTile, i);
        if (qd_point_equal(laid->cell, cell))
            qd_look_add_laid(look, level, laid, layer->ruleset->grid, tint);
    }
    if (layer->cells != NULL)
        qd_look_add_laid(look, level, &(QdLaidTile){qd_grid_get(layer->cells, cell)}, 1, tint);
}

QdLook qd_scenery_first_look(const QdScenery *scenery, QdPoint cell)
{
    g_autoptr(QdDressing) first = qd_dressing_new(scenery->level, NULL, qd_rect_of_cell(cell), false);
    QdLook look = {0};
    for (guint i = 0; qd_dressing_covers(first, cell) && i < first->layers->len; i++) {
        const QdArtLayer *layer = &g_array_index(first->layers, QdArtLayer, i);
        if (qd_art_layer_covers(layer, qd_level_block(scenery->level, qd_dressing_symbol(first, cell))))
            add_first_tiles(&look, scenery->level, layer, cell);
    }
    return look;
}

bool qd_level_has_moving_layers(const QdLevel *level, QdDepth depth)
{
    g_autoptr(GArray) layers = qd_level_art_layers(level, false);
    return has_depth(layers, depth, qd_layer_moves);
}
