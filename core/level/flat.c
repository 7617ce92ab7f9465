#include "level/flat.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/children.h"
#include "level/decorations.h"
#include "level/object-links.h"
#include "level/overrides.h"
#include "level/prefab.h"
#include "level/turning.h"
#include "level/types.h"

typedef struct {
    QdLevel *level;
    GHashTable *flats; ///< By the prefab's name, so that each is worked out once.
    GError **error;
} Job;

static QdFlat *flat_new(QdRect bounds)
{
    const QdFlat flat = {bounds, g_ptr_array_new_with_free_func(qd_item_unref),
                         g_ptr_array_new_with_free_func(qd_item_unref),
                         g_ptr_array_new_with_free_func(qd_item_unref)};
    return g_memdup2(&flat, sizeof flat);
}

void qd_flat_free(QdFlat *flat)
{
    if (flat == NULL)
        return;
    g_ptr_array_unref(flat->obstacles);
    g_ptr_array_unref(flat->objects);
    g_ptr_array_unref(flat->layers);
    g_free(flat);
}

// Comments and lines belong to the prefab.
static void *copy_bare(const QdItem *item, const QdItem *instance)
{
    QdItem *copy = qd_item_copy(item);
    g_clear_pointer(&copy->extras, qd_extras_unref);
    copy->key = 0;
    copy->line = instance != NULL ? instance->line : 0;
    copy->owner = instance != NULL ? instance->key : 0;
    return copy;
}

// A run of cells joins the one above it where they match.
static void add_cells(QdFlat *flat, const QdGrid *grid)
{
    const QdRect bounds = qd_grid_bounds(grid);
    QdObstacle *above[QD_MAX_SIDE] = {0};
    uint32_t cells[QD_MAX_SIDE];
    for (int32_t y = 0; y < bounds.height && flat->obstacles->len <= QD_MAX_OBSTACLES; y++) {
        qd_grid_read(grid, (QdRect){0, y, bounds.width, 1}, cells);
        for (int32_t x = 0, end = 1; x < bounds.width; x = end++) {
            while (end < bounds.width && cells[end] == cells[x])
                end++;
            const QdRect run = qd_rect_scale((QdRect){x, y, end - x, 1}, QD_SIXTEENTHS);
            QdObstacle *last = above[x];
            if (last != NULL && last->symbol == cells[x] && last->area.width == run.width &&
                last->area.y + last->area.height == run.y) {
                last->area.height += run.height;
            } else if (cells[x] != QD_EMPTY) {
                above[x] = qd_item_new(QD_OBSTACLES);
                above[x]->symbol = cells[x];
                above[x]->area = run;
                above[x]->is_cells = true;
                g_ptr_array_add(flat->obstacles, above[x]);
            }
        }
    }
}

// Layers that are alike become one.
static QdLayer *layer_like(QdFlat *flat, const QdLayer *model)
{
    for (guint i = 0; i < flat->layers->len; i++) {
        if (qd_item_values_equal(flat->layers->pdata[i], &model->item))
            return flat->layers->pdata[i];
    }
    QdLayer *layer = copy_bare(&model->item, NULL);
    layer->item.owner = QD_ANY_INSTANCE;
    qd_item_clear_children(&layer->item);
    qd_grid_unref(layer->cells);
    layer->cells = qd_grid_new(flat->bounds.width, flat->bounds.height, QD_NO_TILE);
    g_ptr_array_add(flat->layers, layer);
    return layer;
}

static void place_layer(QdFlat *flat, const QdLayer *layer, QdTurn turn, QdPoint corner)
{
    const QdRect frame = qd_grid_bounds(layer->cells);
    QdLayer *target = NULL;
    QD_FOR_FILLED(cell, layer->cells, frame, QD_NO_TILE) {
        const QdRect place = qd_rect_shift(qd_turn_rect(turn, qd_rect_of_cell(cell), frame), corner);
        target = target != NULL ? target : layer_like(flat, layer);
        qd_grid_set(&target->cells, (QdPoint){place.x, place.y},
                    qd_tile_turn(qd_grid_get(layer->cells, cell), turn));
    }
    QD_FOR_CHILDREN(decoration, &layer->item, QD_DECORATIONS)
    {
        const QdRect cell = qd_rect_of_cell(qd_decoration_cell_in(decoration, frame));
        if (!qd_rect_overlaps(qd_rect_shift(qd_turn_rect(turn, cell, frame), corner), flat->bounds))
            continue;
        g_autoptr(QdItem) moved = qd_decoration_moved(decoration, turn, frame, corner);
        target = target != NULL ? target : layer_like(flat, layer);
        qd_item_add_child(&target->item, copy_bare(moved, NULL));
    }
}

static void place_obstacles(const Job *job, QdFlat *flat, const QdFlat *source, const QdInstance *instance)
{
    const QdTurn turn = qd_instance_turn(instance);
    const QdPoint corner = qd_instance_corner(instance);
    const QdRect frame = qd_rect_scale(source->bounds, QD_SIXTEENTHS);
    for (guint i = 0; i < source->obstacles->len; i++) {
        const QdObstacle *obstacle = source->obstacles->pdata[i];
        const QdRect area =
            qd_rect_intersect(qd_rect_shift(qd_turn_rect(turn, obstacle->area, frame),
                                            (QdPoint){corner.x * QD_SIXTEENTHS, corner.y * QD_SIXTEENTHS}),
                              qd_rect_scale(flat->bounds, QD_SIXTEENTHS));
        if (qd_rect_is_empty(area))
            continue;
        QdObstacle *part = copy_bare(&obstacle->item, &instance->item);
        part->area = area;
        part->symbol = qd_blocks_turn(job->level, obstacle->symbol, turn);
        g_ptr_array_add(flat->obstacles, part);
    }
}

typedef struct {
    const QdInstance *instance;
    GHashTable *lost; ///< The ids of the objects that lie outside.
} Placing;

static char *id_within(const char *id, void *data)
{
    const Placing *placing = data;
    return g_hash_table_contains(placing->lost, id)
               ? g_strdup("")
               : g_strconcat(qd_instance_id(placing->instance), "/", id, NULL);
}

static void point_within(QdItem *object, const QdInstance *instance, GHashTable *lost)
{
    g_autofree char *id = g_strconcat(qd_instance_id(instance), "/", qd_item_text(object, &qd_prop_id), NULL);
    qd_item_set_text(object, &qd_prop_id, id);
    qd_object_map_links(object, id_within, &(Placing){instance, lost});
}

static void place_objects(QdFlat *flat, const QdFlat *source, const QdInstance *instance)
{
    const QdTurn turn = qd_instance_turn(instance);
    const guint first = flat->objects->len;
    g_autoptr(GHashTable) placed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) lost = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < source->objects->len; i++) {
        const QdObject *object = source->objects->pdata[i];
        char *id = (char *)qd_item_text(&object->item, &qd_prop_id);
        const QdRect place = qd_rect_shift(qd_turn_rect(turn, qd_rect_of_cell(object->cell), source->bounds),
                                           qd_instance_corner(instance));
        if (!qd_rect_overlaps(place, flat->bounds)) {
            g_hash_table_add(lost, id);
            continue;
        }
        QdObject *part = copy_bare(&object->item, &instance->item);
        part->cell = (QdPoint){place.x, place.y};
        part->overridden = 0;
        g_ptr_array_add(flat->objects, part);
        g_hash_table_insert(placed, id, part);
    }
    for (guint i = first; i < flat->objects->len; i++)
        point_within(flat->objects->pdata[i], instance, lost);
    for (size_t i = 0; i < qd_instance_count_overrides(instance); i++) {
        const QdItem *override = qd_instance_override(instance, i);
        QdItem *part = g_hash_table_lookup(placed, qd_item_text(override, &qd_prop_object));
        if (part != NULL)
            qd_override_apply(override, instance, part);
    }
    for (guint i = first; i < flat->objects->len; i++)
        qd_item_turn(flat->objects->pdata[i], turn);
}

// Cells may come to more obstacles, and layers to more layers, than could be told beforehand.
static bool check_size(const Job *job, const QdFlat *flat)
{
    if (flat->layers->len > QD_MAX_LAYERS)
        return qd_fail(job->error, _("the level has more art layers than the limit of %zu"),
                       (size_t)QD_MAX_LAYERS);
    return flat->obstacles->len <= QD_MAX_OBSTACLES ||
           qd_fail(job->error, _("the level has more obstacles than the limit of %zu"),
                   (size_t)QD_MAX_OBSTACLES);
}

static void place(const Job *job, QdFlat *flat, const QdFlat *source, const QdInstance *instance)
{
    place_obstacles(job, flat, source, instance);
    place_objects(flat, source, instance);
    for (guint i = 0; i < source->layers->len; i++)
        place_layer(flat, source->layers->pdata[i], qd_instance_turn(instance), qd_instance_corner(instance));
}

static const QdFlat *flat_of(const Job *job, const char *name);

// `hidden` is the key of an instance to leave out, or 0.
static bool add_instances(const Job *job, QdFlat *flat, const QdLevel *content, uint32_t hidden)
{
    QD_FOR_ITEMS(QdInstance, instance, content, QD_INSTANCES) {
        const QdFlat *source = flat_of(job, qd_instance_prefab(instance));
        if (source == NULL)
            return false;
        if (instance->item.key != hidden)
            place(job, flat, source, instance);
        if (!check_size(job, flat))
            return false;
    }
    return true;
}

// In the order of a level: a body's own items lie over those of its instances, and its art under theirs.
static bool add_body(const Job *job, QdFlat *flat, const QdPrefab *prefab)
{
    QD_FOR_ITEMS(QdLayer, layer, prefab->body, QD_LAYERS)
        place_layer(flat, layer, QD_UNTURNED, (QdPoint){0, 0});
    if (!add_instances(job, flat, prefab->body, prefab->editing.instance))
        return false;
    QD_FOR_ITEMS(QdItem, obstacle, prefab->body, QD_OBSTACLES)
        g_ptr_array_add(flat->obstacles, copy_bare(obstacle, NULL));
    QD_FOR_ITEMS(QdObject, object, prefab->body, QD_OBJECTS) {
        QdObject *copy = copy_bare(&object->item, NULL);
        g_ptr_array_add(flat->objects, copy);
        if (!qd_object_adapt(copy, job->level))
            return qd_fail_in_use(object->type->name, job->error);
    }
    for (guint i = 0; i < flat->obstacles->len; i++) {
        if (qd_level_block(job->level, ((const QdObstacle *)flat->obstacles->pdata[i])->symbol) == NULL)
            return qd_fail(job->error, _("the prefab `%s` still uses a block that would be gone"),
                           qd_prefab_name(prefab));
    }
    return check_size(job, flat);
}

static const QdFlat *flat_of(const Job *job, const char *name)
{
    QdFlat *flat = g_hash_table_lookup(job->flats, name);
    if (flat != NULL)
        return flat;
    const QdPrefab *prefab = qd_level_prefab(job->level, name);
    flat = flat_new(qd_level_bounds(prefab->body));
    g_hash_table_insert(job->flats, (char *)name, flat);
    add_cells(flat, qd_level_grid(prefab->body, QD_TERRAIN));
    return add_body(job, flat, prefab) ? flat : NULL;
}

// Round a prefab that is being edited. Their terrain is in the level's grid already.
static bool add_surroundings(const Job *job, QdFlat *flat, const QdPrefab *surroundings)
{
    g_autoptr(QdFlat) source = flat_new(qd_level_bounds(surroundings->body));
    if (!add_body(job, source, surroundings))
        return false;
    for (guint i = 0; i < source->layers->len; i++)
        qd_grid_fill(&((QdLayer *)source->layers->pdata[i])->cells, surroundings->editing.frame, QD_NO_TILE);
    for (guint i = 0; i < source->objects->len; i++) {
        char id[16];
        g_snprintf(id, sizeof id, "%u", i);
        if (!qd_item_has(source->objects->pdata[i], &qd_prop_id))
            qd_item_set_text(source->objects->pdata[i], &qd_prop_id, id);
    }
    g_autoptr(QdItem) whole = &qd_instance_new("", (QdPoint){0, 0})->item;
    whole->key = QD_ANY_INSTANCE;
    place(job, flat, source, (const QdInstance *)whole);
    return true;
}

QdFlat *qd_level_flatten_instances(QdLevel *level, GError **error)
{
    g_autoptr(GHashTable) flats =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)qd_flat_free);
    const Job job = {level, flats, error};
    g_autoptr(QdFlat) flat = flat_new(qd_level_bounds(level));
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (qd_item_is_part(&prefab->item) && !add_surroundings(&job, flat, prefab))
            return NULL;
    }
    return add_instances(&job, flat, level, 0) ? g_steal_pointer(&flat) : NULL;
}
