#include "edit/stamp.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "edit/blocks.h"
#include "edit/carry.h"
#include "edit/instances.h"
#include "edit/structure.h"
#include "edit/translating.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/decorations.h"
#include "level/expansion.h"
#include "level/object-links.h"
#include "level/overrides.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/types.h"
#include "level/wires.h"

QdLevel *qd_stamp_new(const QdLevel *source, int32_t width, int32_t height)
{
    QdLevel *stamp = qd_level_new_like(source, width, height);
    QdBlock *hole = qd_item_copy(&qd_level_block(stamp, QD_EMPTY)->item);
    hole->symbol = QD_HOLE;
    qd_item_set_text(&hole->item, &qd_prop_name, "outside-the-stamp");
    qd_level_append(stamp, hole);
    qd_grid_fill(qd_level_edit_grid(stamp, QD_TERRAIN), qd_level_bounds(stamp), QD_HOLE);
    return stamp;
}

// Copies cells of one grid, turned within `frame` and then shifted.
static void copy_cells(QdCarrier carrier, int32_t to_layer, int32_t from_layer, const QdMask *mask,
                       QdRect frame, QdPoint shift)
{
    carrier.is_art = from_layer != QD_TERRAIN;
    const QdRect area = qd_rect_intersect(mask->bounds, qd_level_bounds(carrier.from));
    QdGrid **target = qd_level_edit_grid(carrier.to, to_layer);
    const QdGrid *source = qd_level_grid(carrier.from, from_layer);
    const QdRect origin = qd_rect_shift(qd_turn_rect(carrier.turn, (QdRect){0, 0, 1, 1}, frame), shift);
    const QdPoint east = qd_turn_offset(carrier.turn, (QdPoint){1, 0});
    const QdPoint south = qd_turn_offset(carrier.turn, (QdPoint){0, 1});
    QD_FOR_FILLED(cell, source, area, carrier.is_art ? QD_NO_TILE : QD_HOLE) {
        const uint32_t value =
            qd_mask_has(mask, cell) ? qd_carry_cell(&carrier, qd_grid_get(source, cell)) : 0;
        if (value != 0)
            qd_grid_set(target,
                        (QdPoint){origin.x + cell.x * east.x + cell.y * south.x,
                                  origin.y + cell.x * east.y + cell.y * south.y},
                        value);
    }
}

typedef struct {
    const QdMask *mask;
    QdRect bounds;
} Ground;

static bool stands_on(const QdItem *decoration, const void *data)
{
    const Ground *ground = data;
    return qd_mask_has(ground->mask, qd_decoration_cell_in(decoration, ground->bounds));
}

static guint hash_decoration(const void *decoration)
{
    const QdBase base = qd_decoration_base(decoration);
    return (guint)qd_hash_add((uint64_t)base.x, base.y);
}

static gboolean decorations_alike(const void *a, const void *b)
{
    return qd_item_values_equal(a, b);
}

// Like tiles, those that land outside are lost, and stamping a place twice does not pile them up.
static void copy_decorations(QdCarrier carrier, int32_t to_layer, const QdItem *source, const QdMask *mask,
                             QdRect frame, QdPoint shift)
{
    if (qd_item_count_children(source) == 0)
        return;
    const Ground ground = {mask, qd_level_bounds(carrier.from)};
    g_autoptr(GHashTable) present = g_hash_table_new(hash_decoration, decorations_alike);
    QD_FOR_CHILDREN(decoration, qd_level_get(carrier.to, QD_LAYERS, (size_t)to_layer), QD_DECORATIONS)
    {
        g_hash_table_add(present, (void *)decoration);
    }
    QD_FOR_CHILDREN(decoration, source, QD_DECORATIONS)
    {
        const QdRect cell = qd_rect_of_cell(qd_decoration_cell_in(decoration, ground.bounds));
        if (!stands_on(decoration, &ground) ||
            !qd_rect_overlaps(qd_rect_shift(qd_turn_rect(carrier.turn, cell, frame), shift),
                              qd_level_bounds(carrier.to)))
            continue;
        g_autoptr(QdItem) moved = qd_decoration_moved(decoration, carrier.turn, frame, shift);
        g_autoptr(QdItem) copy = qd_carry_art(carrier.to, carrier.from, moved);
        if (!g_hash_table_contains(present, copy))
            qd_item_add_child(qd_level_edit(carrier.to, QD_LAYERS, (size_t)to_layer), g_steal_pointer(&copy));
    }
}

static void copy_layer(QdCarrier carrier, int32_t to_layer, int32_t from_layer, const QdMask *mask,
                       QdRect frame, QdPoint shift)
{
    copy_cells(carrier, to_layer, from_layer, mask, frame, shift);
    copy_decorations(carrier, to_layer, qd_level_get(carrier.from, QD_LAYERS, (size_t)from_layer), mask,
                     frame, shift);
}

static void copy_obstacles(QdCarrier carrier, const QdMask *mask, QdRect frame, QdPoint shift)
{
    QD_FOR_ITEMS(QdObstacle, obstacle, carrier.from, QD_OBSTACLES) {
        g_autoptr(GArray) parts = qd_obstacle_split(obstacle, mask, true);
        // One too many is enough for the whole edit to be refused.
        for (guint i = 0; i < parts->len && qd_level_check_count(carrier.to, QD_OBSTACLES, NULL); i++) {
            const uint32_t symbol = qd_carry_cell(&carrier, obstacle->symbol);
            QdObstacle *copy = qd_level_append(carrier.to, qd_item_copy(&obstacle->item));
            copy->symbol = symbol != 0 ? symbol : QD_EMPTY;
            copy->area = qd_rect_shift(qd_turn_rect(carrier.turn, g_array_index(parts, QdRect, i),
                                                    qd_rect_scale(frame, QD_SIXTEENTHS)),
                                       (QdPoint){shift.x * QD_SIXTEENTHS, shift.y * QD_SIXTEENTHS});
        }
    }
}

static QdObject *moved_object(const QdObject *object, QdTurn turn, QdRect frame, QdPoint shift)
{
    QdObject *copy = qd_item_copy(&object->item);
    const QdRect place = qd_rect_shift(qd_turn_rect(turn, qd_rect_of_cell(object->cell), frame), shift);
    copy->cell = (QdPoint){place.x, place.y};
    qd_item_turn(&copy->item, turn);
    return copy;
}

static QdInstance *moved_instance(const QdCarrier *carrier, const QdInstance *instance, QdRect frame,
                                  QdPoint shift)
{
    QdInstance *copy = qd_item_copy(&instance->item);
    qd_instance_transform(copy, carrier->from, carrier->turn, frame, shift);
    qd_carry_prefab(carrier->to, carrier->from, qd_instance_prefab(instance));
    return copy;
}

QdLevel *qd_stamp_of_prefab(const QdLevel *level, const char *name)
{
    const QdRect size = qd_level_bounds(qd_level_prefab(level, name)->body);
    QdLevel *stamp = qd_stamp_new(level, size.width, size.height);
    qd_carry_prefab(stamp, level, name);
    qd_level_add_instance(stamp, name, (QdPoint){0, 0});
    qd_level_expand(stamp, NULL);
    qd_carry_phrases(stamp, level);
    return stamp;
}

QdLevel *qd_stamp_of_tiles(const QdLevel *level, const QdGrid *tiles)
{
    const QdRect bounds = qd_grid_bounds(tiles);
    QdLevel *stamp = qd_stamp_new(level, bounds.width, bounds.height);
    qd_layers_add(stamp, _("Tiles"), QD_BEHIND);
    QdCarrier carrier = {.to = stamp, .from = level, .is_art = true};
    QD_FOR_FILLED(cell, tiles, bounds, QD_NO_TILE) {
        const uint32_t tile = qd_carry_cell(&carrier, qd_grid_get(tiles, cell));
        qd_grid_set(qd_level_edit_grid(stamp, 0), cell, tile);
    }
    return stamp;
}

static bool goes_along(const QdLevel *level, int32_t index, int32_t active)
{
    const QdItem *layer = qd_level_get(level, QD_LAYERS, (size_t)index);
    return active == QD_TERRAIN
               ? qd_item_number(layer, &qd_prop_visible) && !qd_item_number(layer, &qd_prop_hidden) &&
                     !qd_item_number(layer, &qd_prop_locked)
               : index == active;
}

static bool has_art(const QdLayer *layer, const QdMask *mask)
{
    const QdGrid *grid = layer->cells;
    const QdRect area = qd_rect_intersect(mask->bounds, qd_grid_bounds(grid));
    QD_FOR_FILLED(cell, grid, area, QD_NO_TILE) {
        if (qd_mask_has(mask, cell))
            return true;
    }
    return qd_layer_count_decorations(&layer->item, stands_on, &(Ground){mask, qd_grid_bounds(grid)}) > 0;
}

// It is empty, and open to editing: a hidden or locked one would be left behind when the stamp is turned.
static int32_t add_layer_like(QdLevel *level, const QdLevel *source, const QdLayer *model)
{
    g_autoptr(QdItem) bare = qd_item_copy(&model->item);
    qd_item_clear_children(bare);
    QdLayer *layer = (QdLayer *)qd_carry_art(level, source, bare);
    qd_item_unset(&layer->item, &qd_prop_hidden);
    qd_item_unset(&layer->item, &qd_prop_locked);
    qd_item_unset(&layer->item, &qd_prop_visible);
    qd_grid_unref(layer->cells);
    layer->cells = qd_grid_new(qd_level_bounds(level).width, qd_level_bounds(level).height, QD_NO_TILE);
    qd_level_append(level, layer);
    return (int32_t)qd_level_count(level, QD_LAYERS) - 1;
}

static QdLevel *extract(const QdLevel *source, const QdMask *mask, int32_t active, QdTurn turn)
{
    g_autoptr(QdLevel) level = qd_level_copy(source);
    qd_level_fold(level);
    const QdRect frame = mask->bounds;
    const QdRect size = qd_turn_rect(turn, frame, frame);
    const QdPoint shift = {-frame.x, -frame.y};
    QdLevel *stamp = qd_stamp_new(level, size.width, size.height);
    const QdCarrier carrier = {.to = stamp, .from = level, .turn = turn};
    for (int32_t i = 0; i < (int32_t)qd_level_count(level, QD_LAYERS); i++) {
        if (goes_along(level, i, active) && has_art(qd_level_get(level, QD_LAYERS, (size_t)i), mask))
            copy_layer(carrier, add_layer_like(stamp, level, qd_level_get(level, QD_LAYERS, (size_t)i)), i,
                       mask, frame, shift);
    }
    if (active != QD_TERRAIN)
        return stamp;
    copy_cells(carrier, QD_TERRAIN, QD_TERRAIN, mask, frame, shift);
    copy_obstacles(carrier, mask, frame, shift);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_mask_has(mask, object->cell))
            qd_level_append(stamp, moved_object(object, turn, frame, shift));
    }
    QD_FOR_ITEMS(QdInstance, instance, level, QD_INSTANCES) {
        if (qd_instance_is_on(instance, level, mask))
            qd_level_append(stamp, moved_instance(&carrier, instance, frame, shift));
    }
    qd_level_expand(stamp, NULL);
    qd_carry_phrases(stamp, level);
    return stamp;
}

QdLevel *qd_stamp_capture(const QdLevel *level, const QdMask *mask, int32_t layer)
{
    return extract(level, mask, layer, QD_UNTURNED);
}

QdLevel *qd_stamp_turn(const QdLevel *stamp, QdTurn turn)
{
    g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(stamp));
    return extract(stamp, &all, QD_TERRAIN, turn);
}

static bool is_masked(const QdItem *object, const void *mask)
{
    return !qd_item_is_part(object) && qd_mask_has(mask, ((const QdObject *)object)->cell);
}

static bool is_instance_masked(const QdInstance *instance, const QdLevel *level, const void *mask)
{
    return qd_instance_is_on(instance, level, mask);
}

void qd_stamp_lift(QdLevel *level, const QdMask *mask, int32_t active)
{
    for (int32_t layer = QD_TERRAIN; layer < (int32_t)qd_level_count_own(level, QD_LAYERS); layer++) {
        if (layer == QD_TERRAIN ? active != QD_TERRAIN : !goes_along(level, layer, active))
            continue;
        QdGrid **grid = qd_level_edit_grid(level, layer);
        const QdRect area = qd_rect_intersect(mask->bounds, qd_grid_bounds(*grid));
        const uint32_t blank = layer == QD_TERRAIN ? QD_EMPTY : QD_NO_TILE;
        QD_FOR_FILLED(cell, *grid, area, blank) {
            if (qd_mask_has(mask, cell))
                qd_grid_set(grid, cell, blank);
        }
        if (layer != QD_TERRAIN)
            qd_level_remove_decorations(level, (size_t)layer, stands_on,
                                        &(Ground){mask, qd_level_bounds(level)});
    }
    if (active == QD_TERRAIN) {
        qd_obstacles_carve(level, mask, qd_level_count(level, QD_OBSTACLES));
        qd_level_remove_if(level, QD_OBJECTS, is_masked, mask);
        qd_instances_remove_if(level, is_instance_masked, mask);
    }
}

// NULL for an id that stays. That of an instance's object follows the instance's.
static char *new_id(const char *id, void *renamed)
{
    if (g_hash_table_contains(renamed, id))
        return g_strdup(g_hash_table_lookup(renamed, id));
    g_autofree char *head = g_strndup(id, strcspn(id, "/") + 1);
    const char *instance = g_hash_table_lookup(renamed, head);
    return instance != NULL ? g_strconcat(instance, id + strlen(head), NULL) : NULL;
}

static void paste_instances(const QdCarrier *carrier, QdPoint corner, GHashTable *renamed)
{
    const size_t first = qd_level_count(carrier->to, QD_INSTANCES);
    g_autoptr(GHashTable) taken =
        qd_level_count(carrier->from, QD_INSTANCES) > 0 ? qd_content_list_ids(carrier->to) : NULL;
    QD_FOR_ITEMS(QdInstance, instance, carrier->from, QD_INSTANCES) {
        QdInstance *copy =
            qd_level_append(carrier->to, moved_instance(carrier, instance, (QdRect){0}, corner));
        if (g_hash_table_contains(taken, qd_instance_id(instance)))
            qd_item_unset(&copy->item, &qd_prop_id);
    }
    qd_content_name_items(carrier->to, false);
    for (size_t i = first; i < qd_level_count(carrier->to, QD_INSTANCES); i++)
        g_hash_table_insert(
            renamed,
            g_strconcat(qd_instance_id(qd_level_get(carrier->from, QD_INSTANCES, i - first)), "/", NULL),
            g_strconcat(qd_instance_id(qd_level_get(carrier->to, QD_INSTANCES, i)), "/", NULL));
    qd_level_expand(carrier->to, NULL);
}

// For the links of the instances from an index on.
static void follow_renames_in_overrides(QdLevel *level, size_t first, GHashTable *renamed)
{
    for (size_t i = first; i < qd_level_count(level, QD_INSTANCES); i++) {
        QdInstance *instance = qd_level_edit(level, QD_INSTANCES, i);
        for (size_t n = 0; n < qd_instance_count_overrides(instance); n++) {
            g_autoptr(QdItem) override = qd_item_ref(qd_instance_override(instance, n));
            const char *object = qd_item_text(override, &qd_prop_object);
            const char *name = qd_item_text(override, &qd_prop_property);
            const char *value = qd_item_text(override, &qd_prop_value);
            const bool is_wiring = g_ascii_strcasecmp(name, qd_prop_wires.name) == 0;
            g_autofree char *target =
                is_wiring ? qd_ids_map(&qd_prop_wires, value, new_id, renamed) : new_id(value, renamed);
            g_autofree char *id = g_strconcat(qd_instance_id(instance), "/", object, NULL);
            const QdObject *part = target != NULL ? qd_level_object_with_id(level, id) : NULL;
            const QdProperty *property = part != NULL ? qd_item_find_property(&part->item, name) : NULL;
            if (property != NULL && (is_wiring || property->type == QD_TYPE_LINK))
                qd_instance_set_override(instance, object, name, target);
        }
    }
    if (first < qd_level_count(level, QD_INSTANCES))
        qd_level_expand(level, NULL);
}

static size_t paste_objects(QdLevel *level, const QdLevel *stamp, QdPoint corner, GHashTable *renamed)
{
    const size_t first = qd_level_count(level, QD_OBJECTS);
    size_t refused = 0;
    QD_FOR_ITEMS(QdObject, object, stamp, QD_OBJECTS) {
        QdObject *copy = moved_object(object, QD_UNTURNED, (QdRect){0}, corner);
        const char *id = qd_item_text(&object->item, &qd_prop_id);
        if (*id != '\0' && qd_level_object_with_id(level, id) != NULL) {
            char *fresh = qd_objects_free_id(level, object->type->name);
            qd_item_set_text(&copy->item, &qd_prop_id, fresh);
            g_hash_table_insert(renamed, g_strdup(id), fresh);
            // Whatever the stamp meant by that id is not in this level.
            if (!g_hash_table_contains(renamed, fresh))
                g_hash_table_insert(renamed, g_strdup(fresh), g_strdup(""));
        }
        if (qd_level_find_object_type(level, object->type->name, NULL) == NULL)
            qd_level_adopt_scripts(level, stamp);
        refused += qd_level_admit_object(level, copy) == NULL;
    }
    qd_level_map_links(level, first, new_id, renamed);
    return refused;
}

static bool is_only_art(const QdLevel *stamp)
{
    const QdRect bounds = qd_level_bounds(stamp);
    QD_FOR_CELLS(cell, bounds) {
        if (qd_grid_get(qd_level_grid(stamp, QD_TERRAIN), cell) != QD_HOLE)
            return false;
    }
    return true;
}

static int32_t layer_named_like(QdLevel *level, const QdLevel *stamp, const QdLayer *model)
{
    for (int32_t i = 0; i < (int32_t)qd_level_count(level, QD_LAYERS); i++) {
        const QdItem *layer = qd_level_get(level, QD_LAYERS, (size_t)i);
        if (strcmp(qd_item_text(layer, &qd_prop_name), qd_item_text(&model->item, &qd_prop_name)) == 0 &&
            !qd_item_number(layer, &qd_prop_locked) && !qd_item_is_part(layer))
            return i;
    }
    return add_layer_like(level, stamp, model);
}

size_t qd_stamp_paste(QdLevel *level, const QdLevel *whole, QdPoint corner, int32_t active)
{
    g_autoptr(QdLevel) stamp = qd_level_copy(whole);
    qd_level_fold(stamp);
    const QdRect frame = qd_level_bounds(stamp);
    g_auto(QdMask) all = qd_mask_of_rect(frame);
    const QdCarrier carrier = {.to = level, .from = stamp};
    const bool to_active = active != QD_TERRAIN && is_only_art(stamp);
    for (int32_t i = 0; i < (int32_t)qd_level_count(stamp, QD_LAYERS); i++) {
        const QdLayer *layer = qd_level_get(stamp, QD_LAYERS, (size_t)i);
        if (has_art(layer, &all))
            copy_layer(carrier, to_active ? active : layer_named_like(level, stamp, layer), i, &all, frame,
                       corner);
    }
    copy_cells(carrier, QD_TERRAIN, QD_TERRAIN, &all, frame, corner);
    copy_obstacles(carrier, &all, frame, corner);
    g_autoptr(GHashTable) renamed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const size_t first = qd_level_count(level, QD_INSTANCES);
    paste_instances(&carrier, corner, renamed);
    const size_t refused = paste_objects(level, stamp, corner, renamed);
    follow_renames_in_overrides(level, first, renamed);
    if (qd_level_count(whole, QD_OBJECTS) > 0) {
        qd_objects_drop_broken_links(level);
        qd_level_absorb_edits(level);
    }
    qd_carry_phrases(level, stamp);
    return refused;
}

QdGrid *qd_stamp_pattern(QdLevel *level, const QdLevel *stamp, int32_t layer)
{
    const QdRect bounds = qd_level_bounds(stamp);
    QdGrid *pattern = qd_grid_new(bounds.width, bounds.height, 0);
    QdCarrier carrier = {.to = level, .from = stamp, .is_art = layer != QD_TERRAIN};
    if (carrier.is_art && qd_level_count(stamp, QD_LAYERS) == 0)
        return pattern;
    g_autofree uint32_t *values = qd_level_flatten(stamp, bounds);
    if (carrier.is_art)
        qd_grid_read(qd_level_grid(stamp, 0), bounds, values);
    QD_FOR_CELLS(cell, bounds)
        qd_grid_set(&pattern, cell, qd_carry_cell(&carrier, values[qd_rect_index(bounds, cell)]));
    qd_carry_phrases(level, stamp);
    return pattern;
}

QdMask qd_stamp_mask(const QdLevel *stamp, QdPoint corner)
{
    const QdRect bounds = qd_level_bounds(stamp);
    QdMask mask = qd_mask_of_rect(bounds);
    if (!is_only_art(stamp)) {
        QD_FOR_CELLS(cell, mask.bounds)
            mask.cells[qd_rect_index(bounds, cell)] =
                qd_grid_get(qd_level_grid(stamp, QD_TERRAIN), cell) != QD_HOLE;
    }
    mask.bounds = qd_rect_shift(bounds, corner);
    return mask;
}
