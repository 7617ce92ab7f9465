// The light is sampled a few times to a cell, and the back end blends between the samples. So it costs one
// pass over the view, however many lamps there are.

#include "light.h"

#include "art/themes.h"
#include "level/children.h"
#include "level/layer.h"

#include <math.h>

enum {
    SAMPLES_A_CELL = 3,
    SMALLEST_SAMPLE = 6,
    /// The decorations, with their repeats, that are asked whether they shine.
    MOST_SEEN = 4 * QD_MAX_DECORATIONS,
};

/// A lamp is at full strength out to this share of its radius.
static const double BRIGHT_CORE = 0.35;
/// How opaque a coloured lamp's glow is at its middle.
static const double GLOW = 0.22;

typedef struct {
    QdVector place;
    double radius;
    QdColour colour;
} Lamp;

static void add_shining(QdLight *light, Lamp lamp)
{
    const QdRect shown = qd_camera_cells(&light->scenery->camera, light->scenery->pixels);
    if (qd_rect_contains(qd_rect_grow(shown, (int32_t)lamp.radius + 2),
                         (QdPoint){(int32_t)lamp.place.x, (int32_t)lamp.place.y}))
        g_array_append_val(light->lamps, lamp);
}

static void add_lamp(QdLight *light, const QdItem *item, QdVector place)
{
    if (item == NULL)
        return;
    Lamp lamp = {place, (double)qd_item_number(item, &qd_prop_radius) / QD_FIXED_ONE,
                 qd_colour_option(qd_item_number(item, &qd_prop_colour))};
    const double phase =
        (double)light->scenery->view.milliseconds / 110 + floor(place.x) * 1.7 + floor(place.y);
    if (!light->is_calm && qd_item_number(item, &qd_prop_flicker))
        lamp.radius *= 0.96 + 0.025 * sin(phase) + 0.015 * sin(phase * 2.3);
    add_shining(light, lamp);
}

void qd_light_add(QdLight *light, const char *type, QdVector place)
{
    if (qd_light_is_dark(light))
        add_lamp(light, qd_theme_object_lamp(light->scenery->theme, type), place);
}

// `corner` is where the copy's top left corner is in the level.
static void add_copy(QdLight *light, const QdArtLayer *layer, QdVector corner, QdRect cells)
{
    const QdItem *theme = light->scenery->theme;
    if (layer->cells != NULL) {
        const QdRect near =
            qd_rect_intersect(qd_rect_shift(cells, (QdPoint){-(int32_t)corner.x, -(int32_t)corner.y}),
                              qd_grid_bounds(layer->cells));
        QD_FOR_FILLED(cell, layer->cells, near, QD_NO_TILE)
            add_lamp(light, qd_theme_tile_lamp(theme, qd_grid_get(layer->cells, cell)),
                     (QdVector){corner.x + cell.x + 0.5, corner.y + cell.y + 0.5});
    }
    QD_FOR_CHILDREN(decoration, layer->item, QD_DECORATIONS)
    {
        const QdSquare square = qd_decoration_square(decoration);
        const double half = (double)square.size / 2;
        const Lamp glow = {{corner.x + ((double)square.x + half) / QD_FIXED_ONE,
                            corner.y + ((double)square.y + half) / QD_FIXED_ONE},
                           (double)qd_item_number(decoration, &qd_prop_glow) / QD_FIXED_ONE};
        if (glow.radius > 0)
            add_shining(light, glow);
        else
            add_lamp(light,
                     qd_theme_tile_lamp(theme, qd_tile_list_first(qd_item_text(decoration, &qd_prop_tile))),
                     glow.place);
    }
}

// Returns how many decorations it looked at, which is at most about `allowed`.
static size_t add_layer(QdLight *light, const QdArtLayer *layer, QdRect cells, size_t allowed)
{
    const QdScenery *scenery = light->scenery;
    for (guint i = 0; layer->laid != NULL && i < layer->laid->len; i++) {
        const QdLaidTile *laid = &g_array_index(layer->laid, QdLaidTile, i);
        const double grid = layer->ruleset->grid;
        add_lamp(light, qd_theme_tile_lamp(scenery->theme, laid->tile),
                 (QdVector){laid->cell.x + 0.5 + laid->offset.x / grid,
                            laid->cell.y + 0.5 + laid->offset.y / grid});
    }
    const QdRect reach = qd_rect_grow(qd_camera_cells(&scenery->camera, scenery->pixels), QD_WIDEST_LAMP);
    const QdRepeats repeats =
        qd_scenery_repeats(scenery, layer->item, qd_camera_pixels(&scenery->camera, reach));
    const size_t each = 1 + qd_item_count_inside(layer->item, QD_DECORATIONS);
    size_t seen = 0;
    QD_FOR_CELLS(copy, repeats.copies) {
        if (seen + each > allowed)
            return seen;
        seen += each;
        const QdPoint origin = qd_repeats_camera(&repeats, copy).origin;
        add_copy(light, layer, qd_camera_to_level(&scenery->camera, (QdVector){origin.x, origin.y}), cells);
    }
    return seen;
}

static int32_t widest_fixed_lamp(const QdItem *theme)
{
    QdFixed radius = 0;
    QD_FOR_CHILDREN(lamp, theme, QD_LAMPS)
    {
        if (qd_item_has(lamp, &qd_prop_block) || qd_item_has(lamp, &qd_prop_tile))
            radius = MAX(radius, qd_item_number(lamp, &qd_prop_radius));
    }
    return (int32_t)(radius / QD_FIXED_ONE) + 1;
}

QdLight qd_light_begin(const QdScenery *scenery, bool is_calm)
{
    QdLight light = {scenery, NULL, is_calm};
    if (scenery->theme == NULL || qd_item_number(scenery->theme, &qd_prop_darkness) == 0)
        return light;
    light.lamps = g_array_new(FALSE, FALSE, sizeof(Lamp));
    const QdRect cells =
        qd_rect_grow(qd_camera_cells(&scenery->camera, scenery->pixels), widest_fixed_lamp(scenery->theme));
    g_autoptr(QdDressing) dressing =
        qd_dressing_new(scenery->level, scenery->source.read != NULL ? &scenery->source : NULL, cells,
                        scenery->view.is_editing);
    uint32_t symbol = 0;
    const QdItem *lamp = NULL;
    QD_FOR_CELLS(cell, dressing->cells) {
        if (qd_dressing_symbol(dressing, cell) != symbol) {
            symbol = qd_dressing_symbol(dressing, cell);
            lamp = qd_theme_block_lamp(scenery->theme, qd_level_block(scenery->level, symbol));
        }
        add_lamp(&light, lamp, (QdVector){cell.x + 0.5, cell.y + 0.5});
    }
    size_t allowed = MOST_SEEN;
    for (guint i = 0; i < dressing->layers->len; i++)
        allowed -= add_layer(&light, &g_array_index(dressing->layers, QdArtLayer, i), cells, allowed);
    return light;
}

void qd_light_put_out(QdLight *light, bool (*is_out)(QdPoint cell, const void *data), const void *data)
{
    for (guint i = qd_light_is_dark(light) ? light->lamps->len : 0; i-- > 0;) {
        const QdVector place = g_array_index(light->lamps, Lamp, i).place;
        if (is_out((QdPoint){(int32_t)floor(place.x), (int32_t)floor(place.y)}, data))
            g_array_remove_index(light->lamps, i);
    }
}

void qd_light_clear(QdLight *light)
{
    g_clear_pointer(&light->lamps, g_array_unref);
}

typedef struct {
    float dark; ///< The share of the darkness that is left.
    float glow; ///< Of the coloured lamp that is strongest here.
    QdColour colour;
} Sample;

static void shine(const Lamp *lamp, double per_cell, QdRect area, Sample *samples)
{
    const QdVector middle = {lamp->place.x * per_cell - 0.5, lamp->place.y * per_cell - 0.5};
    const double radius = lamp->radius * per_cell;
    const QdRect lit = qd_rect_intersect(
        area, qd_rect_grow((QdRect){(int32_t)middle.x, (int32_t)middle.y, 1, 1}, (int32_t)radius + 1));
    QD_FOR_CELLS(at, lit) {
        const QdVector away = {at.x - middle.x, at.y - middle.y};
        const double nearness = 1 - sqrt(away.x * away.x + away.y * away.y) / radius;
        if (nearness <= 0)
            continue;
        const double part = MIN(nearness / (1 - BRIGHT_CORE), 1);
        Sample *sample = &samples[qd_rect_index(area, at)];
        sample->dark *= (float)(1 - part * part * (3 - 2 * part));
        if (lamp->colour != 0 && nearness * nearness > sample->glow)
            *sample = (Sample){sample->dark, (float)(nearness * nearness), lamp->colour};
    }
}

void qd_light_draw(const QdLight *light)
{
    const QdScenery *scenery = light->scenery;
    const QdRect pixels = qd_rect_intersect(
        scenery->pixels, qd_camera_pixels(&scenery->camera, qd_level_bounds(scenery->level)));
    if (!qd_light_is_dark(light) || qd_rect_is_empty(pixels))
        return;
    const QdCamera fine = {MAX(floor(scenery->camera.cell / SAMPLES_A_CELL), SMALLEST_SAMPLE),
                           scenery->camera.origin};
    const QdRect area = qd_rect_grow(qd_camera_cells(&fine, pixels), 1);
    const size_t count = qd_rect_area(area);
    Sample *samples = g_new(Sample, count);
    for (size_t i = 0; i < count; i++)
        samples[i] = (Sample){1};
    for (guint i = 0; i < light->lamps->len; i++)
        shine(&g_array_index(light->lamps, Lamp, i), scenery->camera.cell / fine.cell, area, samples);
    const double darkness = (double)qd_item_number(scenery->theme, &qd_prop_darkness) / 100;
    const QdColour shade = QD_RGB(MAX(qd_item_number(scenery->theme, &qd_prop_shade), 0));
    QdColour *colours = g_new(QdColour, count);
    for (size_t i = 0; i < count; i++)
        colours[i] = qd_colour_over(samples[i].colour, (uint32_t)(samples[i].glow * GLOW * 255),
                                    qd_colour_over(shade, (uint32_t)(samples[i].dark * darkness * 255), 0));
    g_free(samples);
    g_autoptr(GBytes) bytes = g_bytes_new_take(colours, count * sizeof *colours);
    qd_draw_push_clip(scenery->list, pixels);
    qd_draw_blended_colours(scenery->list, bytes, area, &fine);
    qd_draw_pop(scenery->list);
}

void qd_draw_level_light(QdDrawList *list, const QdLevel *level, const QdCamera *camera, QdRect pixels,
                         const QdLevelView *view)
{
    g_auto(QdScenery) scenery = qd_scenery_begin(list, level, NULL, camera, pixels, view);
    g_auto(QdLight) light = qd_light_begin(&scenery, true);
    if (!qd_light_is_dark(&light))
        return;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        qd_light_add(&light, object->type->name, (QdVector){object->cell.x + 0.5, object->cell.y + 0.5});
    qd_light_draw(&light);
}
