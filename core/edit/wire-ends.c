#include "edit/wire-ends.h"

#include "edit/patches.h"
#include "edit/rows.h"
#include "edit/structure.h"
#include "level/children.h"
#include "level/markers.h"
#include "level/object-links.h"
#include "level/overrides.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/wires.h"
#include "sim/roles.h"

/// Why wires lead to an object.
enum {
    TO_POWER = 1 << 0,
    TO_POINT = 1 << 1,
};

typedef struct {
    QdLevel *level;
    const QdLevel *before;
    QdGround ground, old_ground;
    GHashTable *old_ends; ///< By key.
} Edit;

static bool is_own_end(const QdObject *object)
{
    return qd_object_is(object, QD_WIRE_END) && !qd_item_is_part(&object->item);
}

static void move_end(QdLevel *level, size_t index, QdPoint cell)
{
    ((QdObject *)qd_level_edit(level, QD_OBJECTS, index))->cell = cell;
}

void qd_wire_ends_step_aside(QdLevel *level, bool (*unwanted)(const QdItem *object, const void *data),
                             const void *data)
{
    g_auto(QdGround) ground = {level};
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        const QdObject *end = qd_level_get(level, QD_OBJECTS, i);
        if (!is_own_end(end) || !unwanted(&end->item, data))
            continue;
        g_autoptr(GArray) patch = qd_ground_patch(&ground, end->cell);
        QdObject trial = *end;
        for (guint n = 1; n < patch->len; n++) {
            trial.cell = g_array_index(patch, QdPoint, n);
            if (!unwanted(&trial.item, data)) {
                move_end(level, i, trial.cell);
                break;
            }
        }
    }
}

static QdRole role_of(QdGround *ground, const QdObject *object)
{
    const gunichar symbol = qd_object_is(object, QD_WIRE_END) ? qd_ground_symbol(ground, object->cell) : 0;
    return symbol != 0 ? qd_block_role(ground->level, qd_level_block(ground->level, symbol))
                       : qd_object_type_role(ground->level, object->type);
}

// By the listener's key.
static GHashTable *list_uses(QdGround *ground)
{
    GHashTable *uses = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) wires = qd_level_list_wires(ground->level);
    for (guint i = 0; i < wires->len; i++) {
        const QdWire wire = g_array_index(wires, QdWire, i);
        void *key = GUINT_TO_POINTER(wire.to->item.key);
        const guint use = role_of(ground, wire.from).teleports ? TO_POINT : TO_POWER;
        g_hash_table_insert(uses, key,
                            GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(uses, key)) | use));
    }
    return uses;
}

static bool has_key(const QdItem *item, const void *keys)
{
    return qd_keys_have((GHashTable *)keys, item);
}

// Following the blocks

static bool follow_instance(const Edit *edit, QdPoint *cell)
{
    if (qd_level_items(edit->level, QD_INSTANCES) == qd_level_items(edit->before, QD_INSTANCES))
        return false;
    const ptrdiff_t index = qd_level_obstacle_at(edit->before, *cell);
    const uint32_t key =
        index >= 0 ? ((const QdItem *)qd_level_get(edit->before, QD_OBSTACLES, (size_t)index))->owner : 0;
    const QdInstance *was = key != 0 ? qd_level_find(edit->before, QD_INSTANCES, key) : NULL;
    const QdInstance *now = was != NULL ? qd_level_find(edit->level, QD_INSTANCES, key) : NULL;
    if (now == NULL || qd_item_values_equal(&now->item, &was->item))
        return false;
    const QdTurn turn = qd_instance_turn(was);
    const QdTurn back = turn == QD_TURN_LEFT ? QD_TURN_RIGHT : turn == QD_TURN_RIGHT ? QD_TURN_LEFT : turn;
    const QdRect place =
        qd_rect_shift(qd_turn_rect(qd_turn_compose(back, qd_instance_turn(now)), qd_rect_of_cell(*cell),
                                   qd_instance_area(was, edit->before)),
                      qd_point_sub(qd_instance_corner(now), qd_instance_corner(was)));
    *cell = (QdPoint){place.x, place.y};
    return true;
}

static bool follow_obstacle(const Edit *edit, QdPoint *cell)
{
    const ptrdiff_t index = qd_level_obstacle_at(edit->before, *cell);
    const QdObstacle *was = index >= 0 ? qd_level_get(edit->before, QD_OBSTACLES, (size_t)index) : NULL;
    const QdObstacle *now = was != NULL && !qd_item_is_part(&was->item)
                                ? qd_level_find(edit->level, QD_OBSTACLES, was->item.key)
                                : NULL;
    if (now == NULL || qd_rect_equal(now->area, was->area))
        return false;
    const QdRect from = qd_obstacle_cells(was);
    const QdRect to = qd_obstacle_cells(now);
    *cell = qd_rect_clamp(to, qd_point_add(*cell, (QdPoint){to.x - from.x, to.y - from.y}));
    return true;
}

static void follow_patch(Edit *edit, QdPoint *cell)
{
    const gunichar symbol = qd_ground_symbol(&edit->old_ground, *cell);
    g_autoptr(GArray) patch = qd_ground_patch(&edit->old_ground, *cell);
    for (guint i = 0; i < patch->len; i++) {
        if (qd_ground_symbol(&edit->ground, g_array_index(patch, QdPoint, i)) == symbol) {
            *cell = g_array_index(patch, QdPoint, i);
            return;
        }
    }
}

// Returns whether the edit has taken away or moved the block of an end that it left in its cell.
static bool follow_block(Edit *edit, size_t index)
{
    const QdPoint start = ((const QdObject *)qd_level_get(edit->level, QD_OBJECTS, index))->cell;
    QdPoint cell = start;
    if (!qd_ground_conducts(&edit->old_ground, cell))
        return false;
    if (!follow_instance(edit, &cell)) {
        if (qd_ground_symbol(&edit->ground, cell) == qd_ground_symbol(&edit->old_ground, cell))
            return false;
        if (!follow_obstacle(edit, &cell))
            follow_patch(edit, &cell);
    }
    if (!qd_point_equal(cell, start))
        move_end(edit->level, index, cell);
    return true;
}

static bool suits_its_block(Edit *edit, const QdObject *end, guint uses, bool may_only_point)
{
    const QdRole role = role_of(&edit->ground, end);
    if (!qd_rect_contains(qd_level_bounds(edit->level), end->cell))
        return false;
    if (qd_item_has(&end->item, &qd_prop_wires) ? role.gives_power : uses == 0)
        return true;
    return ((uses & TO_POWER) != 0 && role.takes_power) ||
           ((uses & TO_POINT) != 0 && (may_only_point || role.gives_power || role.takes_power));
}

static void follow_blocks(Edit *edit)
{
    g_autoptr(GHashTable) disturbed = qd_keys_new();
    g_autoptr(GHashTable) placed = qd_keys_new();
    for (size_t i = 0; i < qd_level_count(edit->level, QD_OBJECTS); i++) {
        const QdObject *end = qd_level_get(edit->level, QD_OBJECTS, i);
        void *key = GUINT_TO_POINTER(end->item.key);
        if (!is_own_end(end))
            continue;
        const QdObject *old = g_hash_table_lookup(edit->old_ends, key);
        if (old == NULL || !qd_point_equal(old->cell, end->cell))
            g_hash_table_add(placed, key);
        else if (follow_block(edit, i))
            g_hash_table_add(disturbed, key);
    }
    if (g_hash_table_size(disturbed) + g_hash_table_size(placed) == 0)
        return;
    g_autoptr(GHashTable) uses = list_uses(&edit->ground);
    g_autoptr(GHashTable) stranded = qd_keys_new();
    QD_FOR_ITEMS(QdObject, end, edit->level, QD_OBJECTS) {
        const guint use = GPOINTER_TO_UINT(g_hash_table_lookup(uses, GUINT_TO_POINTER(end->item.key)));
        const bool is_placed = qd_keys_have(placed, &end->item);
        if ((is_placed || qd_keys_have(disturbed, &end->item)) && !suits_its_block(edit, end, use, is_placed))
            qd_keys_add(stranded, &end->item);
    }
    qd_level_remove_if(edit->level, QD_OBJECTS, has_key, stranded);
}

// Ends in one cell

static char *look_up(const char *id, void *renamed)
{
    return g_strdup(g_hash_table_lookup(renamed, id));
}

static void join(QdLevel *level, size_t index, const QdObject *other, GHashTable *renamed)
{
    g_autofree char *id = g_strdup(qd_objects_ensure_id(level, index));
    g_auto(GStrv) listeners = qd_object_wires(other);
    const char *other_id = qd_item_text(&other->item, &qd_prop_id);
    QdItem *kept = qd_level_edit(level, QD_OBJECTS, index);
    for (char **listener = listeners; *listener != NULL; listener++)
        qd_object_set_wired(kept, *listener, strcmp(*listener, id) != 0);
    qd_object_set_wired(kept, other_id, false);
    g_hash_table_insert(renamed, g_strdup(other_id), g_steal_pointer(&id));
}

static void merge_ends(QdLevel *level)
{
    g_autoptr(GHashTable) first_at = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) renamed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) merged = qd_keys_new();
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        const QdObject *end = qd_level_get(level, QD_OBJECTS, i);
        if (!qd_object_is(end, QD_WIRE_END) || end->item.owner == QD_ANY_INSTANCE ||
            !qd_rect_contains(qd_level_bounds(level), end->cell))
            continue;
        const size_t first = GPOINTER_TO_SIZE(g_hash_table_lookup(first_at, qd_cell_key(end->cell)));
        if (first == 0) {
            g_hash_table_insert(first_at, qd_cell_key(end->cell), GSIZE_TO_POINTER(i + 1));
        } else if (is_own_end(end)) {
            qd_keys_add(merged, &end->item);
            join(level, first - 1, end, renamed);
        }
    }
    if (g_hash_table_size(merged) == 0)
        return;
    qd_level_remove_if(level, QD_OBJECTS, has_key, merged);
    qd_level_map_links(level, 0, look_up, renamed);
}

// What is left over

typedef struct {
    GHashTable *before, *edited, *now;
} Ids;

// A wire that led nowhere already is left for the checks to report.
static char *drop_if_lost(const char *id, void *data)
{
    const Ids *ids = data;
    return g_hash_table_contains(ids->before, id) || g_hash_table_contains(ids->edited, id)
               ? qd_id_drop_unless_in(id, ids->now)
               : NULL;
}

static void drop_lost_wires(const Edit *edit, const QdLevel *edited)
{
    g_autoptr(QdLevel) level = qd_level_copy(edit->level);
    g_autoptr(GHashTable) before = qd_level_index_ids(edit->before);
    g_autoptr(GHashTable) meanwhile = qd_level_index_ids(edited);
    g_autoptr(GHashTable) now = qd_level_index_ids(level);
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        g_autofree char *text =
            qd_ids_map(&qd_prop_wires, qd_item_text(qd_level_get(level, QD_OBJECTS, i), &qd_prop_wires),
                       drop_if_lost, &(Ids){before, meanwhile, now});
        if (text != NULL)
            qd_item_set_text(qd_level_edit(edit->level, QD_OBJECTS, i), &qd_prop_wires, text);
    }
}

static char *drop_if_it_ends_in(const char *id, void *suffix)
{
    return g_str_has_suffix(id, suffix) ? g_strdup("") : NULL;
}

static bool overrides_wire(const QdItem *override, const char *id, char *suffix)
{
    g_autofree char *rest =
        qd_ids_map(&qd_prop_wires, qd_item_text(override, &qd_prop_value), drop_if_it_ends_in, suffix);
    return rest != NULL || strcmp(qd_item_text(override, &qd_prop_object), id) == 0;
}

// In a prefab that is being edited, an end may have no wires but those of an instance.
static bool is_wired_from_outside(const QdLevel *level, const QdObject *end)
{
    const char *id = qd_item_text(&end->item, &qd_prop_id);
    g_autofree char *suffix = g_strconcat("/", id, NULL);
    bool is_wired = false;
    QD_FOR_ITEMS(QdPrefab, surroundings, level, QD_PREFABS) {
        if (!qd_item_is_part(&surroundings->item) || *id == '\0')
            continue;
        QD_FOR_ITEMS(QdItem, object, surroundings->body, QD_OBJECTS)
            is_wired = is_wired || qd_object_links_would_change(object, drop_if_it_ends_in, suffix);
        QD_FOR_ITEMS(QdInstance, instance, surroundings->body, QD_INSTANCES) {
            for (size_t i = 0; i < qd_instance_count_overrides(instance); i++)
                is_wired = is_wired || overrides_wire(qd_instance_override(instance, i), id, suffix);
        }
    }
    return is_wired;
}

static bool is_idle(const QdObject *end, GHashTable *uses)
{
    return !qd_item_has(&end->item, &qd_prop_wires) && !qd_keys_have(uses, &end->item);
}

static void remove_idle_ends(Edit *edit)
{
    g_autoptr(GHashTable) uses = list_uses(&edit->ground);
    g_autoptr(GHashTable) old_uses = NULL;
    g_autoptr(GHashTable) idle = qd_keys_new();
    QD_FOR_ITEMS(QdObject, end, edit->level, QD_OBJECTS) {
        if (!is_own_end(end) || !is_idle(end, uses))
            continue;
        const QdObject *old = g_hash_table_lookup(edit->old_ends, GUINT_TO_POINTER(end->item.key));
        old_uses = old_uses != NULL ? old_uses : list_uses(&edit->old_ground);
        if ((old == NULL || !is_idle(old, old_uses)) && !is_wired_from_outside(edit->level, end))
            qd_keys_add(idle, &end->item);
    }
    if (g_hash_table_size(idle) > 0)
        qd_level_remove_if(edit->level, QD_OBJECTS, has_key, idle);
}

static bool needs_tidying(const QdLevel *level, const QdLevel *before)
{
    // With another header it is no edit but another level, such as the file read again.
    if (qd_level_header(level) != qd_level_header(before) ||
        (qd_level_items(level, QD_OBJECTS) == qd_level_items(before, QD_OBJECTS) &&
         qd_level_items(level, QD_OBSTACLES) == qd_level_items(before, QD_OBSTACLES) &&
         qd_level_grid(level, QD_TERRAIN) == qd_level_grid(before, QD_TERRAIN)))
        return false;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (is_own_end(object) || qd_item_has(&object->item, &qd_prop_wires))
            return true;
    }
    return false;
}

bool qd_level_tidy_wires(QdLevel *level, const QdLevel *before)
{
    if (!needs_tidying(level, before))
        return false;
    g_autoptr(QdLevel) edited = qd_level_copy(level);
    g_autoptr(GHashTable) old_ends = g_hash_table_new(NULL, NULL);
    QD_FOR_ITEMS(QdObject, end, before, QD_OBJECTS) {
        if (is_own_end(end))
            g_hash_table_insert(old_ends, GUINT_TO_POINTER(end->item.key), (void *)end);
    }
    Edit edit = {level, before, {level}, {before}, old_ends};
    // A change of size moves the blocks and the ends alike.
    if (qd_rect_equal(qd_level_bounds(level), qd_level_bounds(before)))
        follow_blocks(&edit);
    // Merging may hand out the id of an end that has gone.
    drop_lost_wires(&edit, edited);
    merge_ends(level);
    remove_idle_ends(&edit);
    qd_ground_clear(&edit.ground);
    qd_ground_clear(&edit.old_ground);
    return !qd_level_lists_equal(level, edited, QD_OBJECTS);
}
