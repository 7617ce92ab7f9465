#include "edit/instances.h"

#include "edit/rows.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/expansion.h"
#include "level/object-links.h"
#include "level/overrides.h"
#include "level/prefab.h"
#include "level/wires.h"

bool qd_instance_is_on(const QdInstance *instance, const QdLevel *level, const QdMask *mask)
{
    const QdRect area = qd_rect_intersect(qd_instance_area(instance, level), qd_level_bounds(level));
    QD_FOR_CELLS(cell, area) {
        if (!qd_mask_has(mask, cell))
            return false;
    }
    return !qd_rect_is_empty(area);
}

typedef struct {
    bool (*unwanted)(const QdInstance *instance, const QdLevel *level, const void *data);
    const QdLevel *level;
    const void *data;
} Removal;

static bool is_unwanted(const QdItem *instance, const void *data)
{
    const Removal *removal = data;
    return removal->unwanted((const QdInstance *)instance, removal->level, removal->data);
}

bool qd_instances_remove_if(QdLevel *level,
                            bool (*unwanted)(const QdInstance *instance, const QdLevel *level,
                                             const void *data),
                            const void *data)
{
    const size_t count = qd_level_count(level, QD_INSTANCES);
    qd_level_remove_if(level, QD_INSTANCES, is_unwanted, &(Removal){unwanted, level, data});
    if (qd_level_count(level, QD_INSTANCES) == count)
        return false;
    qd_level_expand(level, NULL);
    return true;
}

// Detaching

static bool has_other_key(const QdItem *item, const void *keys)
{
    return !qd_keys_have((GHashTable *)keys, item);
}

static bool belongs_to(const QdItem *part, GHashTable *keys)
{
    return g_hash_table_contains(keys, GUINT_TO_POINTER(part->owner));
}

static bool is_part(const QdItem *item, const void *data)
{
    return qd_item_is_part(item);
}

static void detach_art(QdLevel *level, GHashTable *keys)
{
    g_autoptr(QdLevel) alone = qd_level_copy(level);
    qd_level_clear(alone, QD_LAYERS);
    qd_level_remove_if(alone, QD_INSTANCES, has_other_key, keys);
    qd_level_remove_if(alone, QD_PREFABS, is_part, NULL);
    qd_level_expand(alone, NULL);
    const QdRect bounds = qd_level_bounds(level);
    QD_FOR_ITEMS(QdLayer, layer, alone, QD_LAYERS) {
        int32_t index = (int32_t)qd_level_count_own(level, QD_LAYERS) - 1;
        while (index >= 0 &&
               !qd_item_values_equal(qd_level_get(level, QD_LAYERS, (size_t)index), &layer->item))
            index--;
        if (index < 0) {
            qd_level_insert(level, qd_level_count_own(level, QD_LAYERS), qd_item_copy(&layer->item));
            continue;
        }
        QD_FOR_FILLED(cell, layer->cells, bounds, QD_NO_TILE)
            qd_grid_set(qd_level_edit_grid(level, index), cell, qd_grid_get(layer->cells, cell));
        QD_FOR_CHILDREN(decoration, &layer->item, QD_DECORATIONS)
        {
            qd_item_add_child(qd_level_edit(level, QD_LAYERS, (size_t)index), qd_item_ref(decoration));
        }
    }
}

// Marks the cells of `area`, and returns whether any was marked already.
static bool cover(QdMask *covered, QdRect area, bool marks)
{
    const QdRect part = qd_rect_intersect(area, covered->bounds);
    bool was_covered = false;
    QD_FOR_CELLS(cell, part) {
        was_covered |= qd_mask_has(covered, cell);
        covered->cells[qd_rect_index(covered->bounds, cell)] |= marks;
    }
    return was_covered;
}

// A prefab's cells become cells again, unless another instance would then hide them.
static void detach_obstacles(QdLevel *level, const QdLevel *old, GHashTable *keys)
{
    g_auto(QdMask) covered = qd_mask_of_rect(qd_level_bounds(old));
    memset(covered.cells, 0, qd_rect_area(covered.bounds));
    size_t position = 0;
    QD_FOR_ITEMS(QdObstacle, obstacle, old, QD_OBSTACLES) {
        const QdRect cells = qd_obstacle_cells(obstacle);
        if (!qd_item_is_part(&obstacle->item))
            break;
        const bool is_ours = belongs_to(&obstacle->item, keys);
        if (is_ours && obstacle->is_cells && !cover(&covered, cells, false)) {
            qd_grid_fill(qd_level_edit_grid(level, QD_TERRAIN), cells, obstacle->symbol);
            continue;
        }
        cover(&covered, cells, true);
        if (is_ours)
            ((QdObstacle *)qd_level_insert(level, position++, qd_item_copy(&obstacle->item)))->is_cells =
                false;
    }
}

void qd_instances_detach(QdLevel *level, GHashTable *keys)
{
    if (g_hash_table_size(keys) == 0)
        return;
    g_autoptr(QdLevel) old = qd_level_copy(level);
    detach_art(level, keys);
    detach_obstacles(level, old, keys);
    size_t position = 0;
    QD_FOR_ITEMS(QdItem, object, old, QD_OBJECTS) {
        if (belongs_to(object, keys))
            qd_level_insert(level, position++, qd_item_copy(object));
    }
    qd_rows_remove(level, QD_INSTANCES, keys);
    qd_level_expand(level, NULL);
}

void qd_level_change_prefabs(QdLevel *level, void (*change)(QdLevel *piece, const void *data),
                             const void *data)
{
    g_autoptr(QdLevel) earlier = qd_level_copy(level);
    qd_level_fold(level);
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++) {
        g_autoptr(QdLevel) piece =
            qd_level_with_content(level, ((const QdPrefab *)qd_level_get(level, QD_PREFABS, i))->body);
        qd_level_expand(piece, NULL);
        change(piece, data);
        qd_level_fold(piece);
        // A turned block that the prefab has come to use must be there for it.
        QD_FOR_ITEMS(QdBlock, block, piece, QD_BLOCKS) {
            if (qd_level_block(level, block->symbol) == NULL)
                qd_level_append(level, qd_item_copy(&block->item));
        }
        g_autoptr(QdLevel) body = qd_level_content(piece);
        qd_level_assign(qd_level_edit_body(level, i), body);
    }
    qd_level_expand_like(level, earlier, NULL);
}

// Defining

typedef struct {
    GHashTable *inside;
    const char *prefix;
} Inside;

static char *prefix_if_inside(const char *id, void *data)
{
    const Inside *inside = data;
    return g_hash_table_contains(inside->inside, id) ? g_strconcat(inside->prefix, id, NULL) : NULL;
}

// A link or a wire that leaves the prefab is the instance's affair.
static void override_links_out(QdLevel *piece, GHashTable *inside, QdInstance *instance)
{
    for (size_t i = 0; i < qd_level_count(piece, QD_OBJECTS); i++) {
        if (!qd_object_links_would_change(qd_level_get(piece, QD_OBJECTS, i), qd_id_drop_unless_in, inside))
            continue;
        QdItem *object = qd_level_edit(piece, QD_OBJECTS, i);
        for (size_t n = 0; qd_item_property(object, n) != NULL; n++) {
            const QdProperty *property = qd_item_property(object, n);
            const char *all = qd_item_text(object, property);
            g_autofree char *kept = qd_ids_map(property, all, qd_id_drop_unless_in, inside);
            if (kept == NULL)
                continue;
            g_autofree char *relative =
                qd_ids_map(property, all, prefix_if_inside, &(Inside){inside, QD_WITHIN});
            qd_instance_set_override(instance, qd_item_text(object, &qd_prop_id), property->name,
                                     relative != NULL ? relative : all);
            qd_item_set_text(object, property, kept);
        }
    }
}

// Every instance would lay a layer's automatic tiles over all of the level again.
static void drop_rules(QdLevel *piece)
{
    for (size_t i = 0; i < qd_level_count(piece, QD_LAYERS); i++) {
        QdItem *layer = qd_level_edit(piece, QD_LAYERS, i);
        qd_item_unset(layer, &qd_prop_rules);
        qd_item_unset(layer, &qd_prop_seed);
        qd_item_unset(layer, &qd_prop_groups);
    }
}

uint32_t qd_instances_define(QdLevel *level, const QdLevel *stamp, QdPoint corner, const char *name)
{
    g_autoptr(GHashTable) inside = qd_level_index_ids(stamp);
    g_autoptr(QdLevel) piece = qd_level_copy(stamp);
    QdInstance *instance = qd_level_add_instance(level, name, corner);
    const uint32_t key = instance->item.key;
    qd_level_fold(piece);
    qd_content_name_items(piece, true);
    drop_rules(piece);
    qd_level_expand(piece, NULL);
    override_links_out(piece, inside, instance);
    qd_level_fold(piece);
    g_autofree char *prefix = g_strconcat(qd_instance_id(instance), "/", NULL);
    qd_level_map_links(level, 0, prefix_if_inside, &(Inside){inside, prefix});
    qd_level_fold(level);

    // Pasting gives the piece the level's own symbols, tiles and types.
    const QdRect size = qd_level_bounds(stamp);
    g_autoptr(QdLevel) blank = qd_level_new_content(qd_level_schema(level), size.width, size.height);
    g_autoptr(QdLevel) scratch = qd_level_with_content(level, blank);
    qd_stamp_paste(scratch, piece, (QdPoint){0, 0}, QD_TERRAIN);
    qd_level_fold(scratch);
    g_autoptr(QdLevel) defined = qd_level_with_content(scratch, level);
    qd_level_append(defined, qd_prefab_new(name, qd_level_content(scratch)));
    qd_level_assign(level, defined);
    qd_level_expand(level, NULL);
    return key;
}
