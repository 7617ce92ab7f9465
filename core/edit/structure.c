#include "edit/structure.h"

#include "edit/instances.h"
#include "edit/shapes.h"
#include "edit/tool-area.h"
#include "edit/wire-ends.h"
#include "level/art.h"
#include "level/decorations.h"
#include "level/expansion.h"
#include "level/markers.h"
#include "level/object-links.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sheets.h"

uint64_t qd_objects_highest_number(const QdLevel *level, const char *stem)
{
    const size_t length = strlen(stem);
    uint64_t highest = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        const char *id = qd_item_text(&object->item, &qd_prop_id);
        uint64_t number = 0;
        if (strncmp(id, stem, length) == 0 && id[length] == '-' &&
            g_ascii_string_to_unsigned(id + length + 1, 10, 0, INT64_MAX, &number, NULL))
            highest = MAX(highest, number);
    }
    return highest;
}

char *qd_objects_free_id(const QdLevel *level, const char *stem)
{
    g_autofree char *word = g_strdelimit(g_strdup(stem), " ", '-');
    return g_strdup_printf("%s-%" G_GUINT64_FORMAT, word, qd_objects_highest_number(level, word) + 1);
}

const char *qd_objects_ensure_id(QdLevel *level, size_t index)
{
    QdObject *object = qd_level_edit(level, QD_OBJECTS, index);
    if (!qd_item_has(&object->item, &qd_prop_id)) {
        g_autofree char *id = qd_objects_free_id(level, object->type->name);
        qd_item_set_text(&object->item, &qd_prop_id, id);
    }
    return qd_item_text(&object->item, &qd_prop_id);
}

void qd_objects_drop_broken_links(QdLevel *level)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_item_has(&object->item, &qd_prop_id))
            g_hash_table_add(ids, g_strdup(qd_item_text(&object->item, &qd_prop_id)));
    }
    qd_level_map_links(level, 0, qd_id_drop_unless_in, ids);
}

typedef struct {
    bool (*unwanted)(const QdItem *object, const void *data);
    const void *data;
} Removal;

static bool is_own_and_unwanted(const QdItem *object, const void *data)
{
    const Removal *removal = data;
    return !qd_item_is_part(object) && removal->unwanted(object, removal->data);
}

void qd_objects_remove_if(QdLevel *level, bool (*unwanted)(const QdItem *object, const void *data),
                          const void *data)
{
    const size_t count = qd_level_count(level, QD_OBJECTS);
    qd_wire_ends_step_aside(level, unwanted, data);
    qd_level_remove_if(level, QD_OBJECTS, is_own_and_unwanted, &(Removal){unwanted, data});
    if (qd_level_count(level, QD_OBJECTS) != count)
        qd_objects_drop_broken_links(level);
}

static void add_part(GArray *parts, QdRect area, QdRect cells)
{
    const QdRect part = qd_rect_intersect(area, qd_rect_scale(cells, QD_SIXTEENTHS));
    if (!qd_rect_is_empty(part))
        g_array_append_val(parts, part);
}

GArray *qd_obstacle_split(const QdObstacle *obstacle, const QdMask *mask, bool inside)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(QdRect));
    const QdRect all = qd_obstacle_cells(obstacle);
    const QdRect near = qd_rect_intersect(all, mask->bounds);
    g_auto(QdMask) chosen = qd_mask_of_rect(near);
    size_t n_masked = 0;
    QD_FOR_CELLS(cell, chosen.bounds) {
        n_masked += qd_mask_has(mask, cell);
        chosen.cells[qd_rect_index(near, cell)] = qd_mask_has(mask, cell) == inside;
    }
    if (n_masked == 0) {
        add_part(parts, obstacle->area, inside ? (QdRect){0} : all);
        return parts;
    }
    if (!inside) {
        const QdPoint end = {near.x + near.width, near.y + near.height};
        add_part(parts, obstacle->area, (QdRect){all.x, all.y, all.width, near.y - all.y});
        add_part(parts, obstacle->area, (QdRect){all.x, near.y, near.x - all.x, near.height});
        add_part(parts, obstacle->area, (QdRect){end.x, near.y, all.x + all.width - end.x, near.height});
        add_part(parts, obstacle->area, (QdRect){all.x, end.y, all.width, all.y + all.height - end.y});
    }
    g_autoptr(GArray) rects = qd_shape_cover(chosen.cells, near);
    for (guint i = 0; i < rects->len; i++)
        add_part(parts, obstacle->area, g_array_index(rects, QdRect, i));
    return parts;
}

void qd_obstacles_carve(QdLevel *level, const QdMask *mask, size_t count)
{
    // Past the limit it stops, and the commit refuses the edit.
    while (count-- > 0 && qd_level_check_count(level, QD_OBSTACLES, NULL)) {
        const QdObstacle *obstacle = qd_level_get(level, QD_OBSTACLES, count);
        if (qd_item_is_part(&obstacle->item) || !qd_rect_overlaps(qd_obstacle_cells(obstacle), mask->bounds))
            continue;
        g_autoptr(GArray) parts = qd_obstacle_split(obstacle, mask, false);
        if (parts->len == 0) {
            qd_level_remove(level, QD_OBSTACLES, count);
            continue;
        }
        QdObstacle *first = qd_level_edit(level, QD_OBSTACLES, count);
        first->area = g_array_index(parts, QdRect, 0);
        for (guint i = 1; i < parts->len && qd_level_check_count(level, QD_OBSTACLES, NULL); i++)
            ((QdObstacle *)qd_level_insert(level, count + i, qd_item_copy(&first->item)))->area =
                g_array_index(parts, QdRect, i);
    }
}

void qd_obstacles_from_cells(QdLevel *level, const QdMask *mask)
{
    const QdRect area = qd_rect_intersect(mask->bounds, qd_level_bounds(level));
    QdGrid **terrain = qd_level_edit_grid(level, QD_TERRAIN);
    // In front of the table, since the obstacles that covered these cells must still cover them.
    size_t position = 0;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (block->symbol == QD_EMPTY)
            continue;
        g_auto(QdMask) cells = qd_mask_of_rect(area);
        QD_FOR_CELLS(cell, cells.bounds)
            cells.cells[qd_rect_index(area, cell)] =
                qd_mask_has(mask, cell) && qd_grid_get(*terrain, cell) == block->symbol;
        g_autoptr(GArray) rects = qd_shape_cover(cells.cells, area);
        for (guint i = 0; i < rects->len && qd_level_check_count(level, QD_OBSTACLES, NULL); i++) {
            QdObstacle *obstacle = qd_level_insert(level, position++, qd_item_new(QD_OBSTACLES));
            obstacle->symbol = block->symbol;
            obstacle->area = qd_rect_scale(g_array_index(rects, QdRect, i), QD_SIXTEENTHS);
            qd_grid_fill(terrain, g_array_index(rects, QdRect, i), QD_EMPTY);
        }
    }
}

bool qd_obstacles_to_cells(QdLevel *level, size_t index)
{
    const QdObstacle *obstacle = qd_level_get(level, QD_OBSTACLES, index);
    const QdRect cells = qd_obstacle_cells(obstacle);
    if (qd_item_is_part(&obstacle->item))
        return true;
    if (!qd_rect_equal(qd_rect_scale(cells, QD_SIXTEENTHS), obstacle->area))
        return false;
    qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), cells, obstacle->symbol);
    qd_level_remove(level, QD_OBSTACLES, index);
    // The obstacles that lay under it would now lie on top of it.
    g_auto(QdMask) mask =
        qd_mask_of_rect(index > 0 ? qd_rect_intersect(cells, qd_level_bounds(level)) : (QdRect){0});
    qd_obstacles_carve(level, &mask, index);
    return true;
}

QdLayer *qd_layers_add(QdLevel *level, const char *name, QdDepth depth)
{
    if (qd_level_room(level, QD_LAYERS) == 0)
        return NULL;
    QdLayer *layer = qd_item_new(QD_LAYERS);
    layer->cells = qd_grid_new(qd_level_bounds(level).width, qd_level_bounds(level).height, QD_NO_TILE);
    qd_item_set_text(&layer->item, &qd_prop_name, name);
    if (depth != QD_BEHIND)
        qd_item_set_number(&layer->item, &qd_prop_depth, depth);
    return qd_level_insert(level, qd_level_count_own(level, QD_LAYERS), layer);
}

static void clear_tiles(QdLevel *level, uint32_t number)
{
    const QdRect bounds = qd_level_bounds(level);
    for (int32_t layer = 0; layer < (int32_t)qd_level_count(level, QD_LAYERS); layer++) {
        QdGrid **grid = qd_level_edit_grid(level, layer);
        QD_FOR_FILLED(cell, *grid, bounds, QD_NO_TILE) {
            if (qd_tile_unpack(qd_grid_get(*grid, cell)).sheet == number)
                qd_grid_set(grid, cell, QD_NO_TILE);
        }
    }
}

static uint32_t drop_tile(uint32_t tile, void *number)
{
    return qd_tile_unpack(tile).sheet == *(const uint32_t *)number ? QD_NO_TILE : tile;
}

static void remove_empty_pictures(QdLevel *level)
{
    for (size_t i = qd_level_count(level, QD_PICTURES); i-- > 0;) {
        const QdPicture *picture = qd_level_get(level, QD_PICTURES, i);
        if (picture->form != QD_PICTURE_TILES || qd_picture_count_frames(picture) > 0)
            continue;
        g_autofree char *name = g_strdup(qd_item_text(&picture->item, &qd_prop_name));
        for (size_t n = 0; n < qd_level_count(level, QD_BLOCKS); n++) {
            const char *worn = qd_item_text(qd_level_get(level, QD_BLOCKS, n), &qd_prop_picture);
            if (qd_level_find_named(level, QD_PICTURES, worn) == &picture->item)
                qd_item_unset(qd_level_edit(level, QD_BLOCKS, n), &qd_prop_picture);
        }
        qd_level_remove(level, QD_PICTURES, i);
        qd_level_redirect_art(level, QD_PICTURES, name, "");
    }
}

void qd_sheets_remove(QdLevel *level, uint32_t number)
{
    qd_level_rewrite_art(level, &(QdRewriter){drop_tile, NULL, &number}, true);
    remove_empty_pictures(level);
    clear_tiles(level, number);
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++)
        clear_tiles(qd_level_edit_body(level, i), number);
    qd_level_remove(level, QD_SHEETS,
                    (size_t)qd_level_index_of(level, QD_SHEETS, qd_level_sheet(level, number)->item.key));
}

typedef struct {
    QdRect bounds, area;
} Cut;

// One that lay outside already, as on a layer that slides or repeats, stays.
static bool is_cut_off(const QdItem *decoration, const void *data)
{
    const Cut *cut = data;
    return qd_decoration_overlaps(decoration, cut->bounds) && !qd_decoration_overlaps(decoration, cut->area);
}

QdLoss qd_level_measure_loss(const QdLevel *level, QdRect area)
{
    QdLoss loss = {0};
    const QdRect bounds = qd_level_bounds(level);
    QD_FOR_FILLED(cell, qd_level_grid(level, QD_TERRAIN), bounds, QD_EMPTY)
        loss.cells += !qd_rect_contains(area, cell);
    QD_FOR_ITEMS(QdLayer, layer, level, QD_LAYERS) {
        QD_FOR_FILLED(cell, layer->cells, bounds, QD_NO_TILE)
            loss.tiles += !qd_rect_contains(area, cell);
        loss.decorations += qd_layer_count_decorations(&layer->item, is_cut_off, &(Cut){bounds, area});
    }
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        loss.objects += !qd_rect_overlaps(area, qd_object_area(object)) && !qd_object_is(object, QD_WIRE_END);
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES)
        loss.obstacles += !qd_rect_encloses(area, qd_obstacle_cells(obstacle));
    return loss;
}

static bool is_outside(const QdItem *item, const void *bounds)
{
    return !qd_rect_overlaps(*(const QdRect *)bounds, qd_item_cells(item));
}

static bool lies_outside(const QdInstance *instance, const QdLevel *level, const void *bounds)
{
    return !qd_rect_overlaps(*(const QdRect *)bounds, qd_instance_area(instance, level));
}

static void crop_areas(QdLevel *level, QdRect bounds)
{
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, i);
        const QdRect area = qd_object_area(object);
        if (!qd_item_is_part(&object->item) && qd_rect_overlaps(area, bounds) &&
            !qd_rect_encloses(bounds, area))
            qd_object_set_area(qd_level_edit(level, QD_OBJECTS, i), qd_rect_intersect(area, bounds));
    }
}

void qd_level_resize(QdLevel *level, QdRect area)
{
    const bool has_instances = qd_level_count(level, QD_INSTANCES) > 0;
    qd_instances_remove_if(level, lies_outside, &area);
    crop_areas(level, area);
    qd_objects_remove_if(level, is_outside, &area);
    qd_level_remove_if(level, QD_OBSTACLES, is_outside, &area);
    for (size_t i = 0; i < qd_level_count(level, QD_OBSTACLES); i++) {
        QdObstacle *obstacle = qd_level_edit(level, QD_OBSTACLES, i);
        obstacle->area = qd_rect_intersect(obstacle->area, qd_rect_scale(area, QD_SIXTEENTHS));
    }
    for (size_t i = 0; i < qd_level_count(level, QD_LAYERS); i++)
        qd_level_remove_decorations(level, i, is_cut_off, &(Cut){qd_level_bounds(level), area});
    qd_level_reframe(level, area);
    if (has_instances && qd_level_expand(level, NULL))
        qd_objects_drop_broken_links(level);
}

QdRect qd_level_anchored_area(const QdLevel *level, int32_t width, int32_t height, QdPoint anchor)
{
    const QdRect bounds = qd_level_bounds(level);
    return (QdRect){(bounds.width - width) * anchor.x / 2, (bounds.height - height) * anchor.y / 2, width,
                    height};
}
