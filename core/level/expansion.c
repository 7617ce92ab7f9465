#include "level/expansion.h"

#include "level/flat.h"
#include "level/overrides.h"
#include "level/prefab-limits.h"
#include "level/symbols.h"

static const QdKind PART_KINDS[] = {QD_OBSTACLES, QD_OBJECTS, QD_LAYERS, QD_BLOCKS};

static bool has_prefabs(const QdLevel *level)
{
    return qd_level_count(level, QD_PREFABS) > 0 || qd_level_count(level, QD_INSTANCES) > 0;
}

static bool is_part(const QdItem *item, const void *data)
{
    return qd_item_is_part(item);
}

size_t qd_level_count_own(const QdLevel *level, QdKind kind)
{
    size_t count = 0;
    QD_FOR_ITEMS(QdItem, item, level, kind)
        count += !qd_item_is_part(item);
    return count;
}

static void make_own(QdLevel *level, QdKind kind, size_t index)
{
    QdItem *item = qd_level_edit(level, kind, index);
    item->owner = 0;
    g_clear_pointer(&item->unedited, qd_item_unref);
}

void qd_level_fold(QdLevel *level)
{
    if (!has_prefabs(level))
        return;
    qd_level_absorb_edits(level);
    for (size_t n = 0; PART_KINDS[n] != QD_BLOCKS; n++)
        qd_level_remove_if(level, PART_KINDS[n], is_part, NULL);
    for (size_t i = 0; i < qd_level_count(level, QD_BLOCKS); i++) {
        const QdBlock *block = qd_level_get(level, QD_BLOCKS, i);
        if (qd_item_is_part(&block->item) && qd_level_uses_symbol(level, block->symbol))
            make_own(level, QD_BLOCKS, i);
    }
    qd_level_remove_if(level, QD_BLOCKS, is_part, NULL);
}

void qd_level_bake(QdLevel *level)
{
    for (size_t n = 0; has_prefabs(level) && n < G_N_ELEMENTS(PART_KINDS); n++) {
        for (size_t i = 0; i < qd_level_count(level, PART_KINDS[n]); i++) {
            if (qd_item_is_part(qd_level_get(level, PART_KINDS[n], i)))
                make_own(level, PART_KINDS[n], i);
        }
    }
    qd_level_clear(level, QD_INSTANCES);
    qd_level_clear(level, QD_PREFABS);
}

// Each instance of a prefab with a start needs another seat.
static void seat_parts(const QdLevel *level, const GPtrArray *objects)
{
    gulong taken = 0;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        taken |= qd_object_seat(object) > 0 ? 1UL << (qd_object_seat(object) - 1) : 0;
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < objects->len; i++) {
            QdObject *object = objects->pdata[i];
            const QdProperty *seat = qd_properties_of_type(object->type->properties, QD_TYPE_SEAT);
            if (seat == NULL || qd_part_is_overridden(&object->item, seat) != (pass == 0))
                continue;
            if (pass == 1 &&
                (!qd_item_has(&object->item, seat) || (taken >> (qd_object_seat(object) - 1) & 1) != 0))
                qd_item_set_number(&object->item, seat, g_bit_nth_lsf(~taken, -1) + 1);
            taken |= 1UL << (qd_object_seat(object) - 1);
        }
    }
}

// The earlier parts of one kind, by their ids or else by their places in the list.
static GHashTable *index_earlier(const QdLevel *earlier, QdKind kind)
{
    GHashTable *parts =
        kind == QD_OBJECTS ? g_hash_table_new(g_str_hash, g_str_equal) : g_hash_table_new(NULL, NULL);
    for (size_t i = 0; earlier != NULL && i < qd_level_count(earlier, kind); i++) {
        const QdItem *item = qd_level_get(earlier, kind, i);
        if (qd_item_is_part(item))
            g_hash_table_insert(parts,
                                kind == QD_OBJECTS ? (char *)qd_item_text(item, &qd_prop_id)
                                                   : GUINT_TO_POINTER(g_hash_table_size(parts)),
                                (void *)item);
    }
    return parts;
}

// Views tell a change by an item's address, and the selection goes by its key.
static void add_parts(QdLevel *level, QdKind kind, const GPtrArray *parts, const QdLevel *earlier)
{
    g_autoptr(GHashTable) old_parts = index_earlier(earlier, kind);
    g_autoptr(QdLevel) own = qd_level_copy(level);
    const bool come_first = kind == QD_OBSTACLES || kind == QD_OBJECTS;
    if (come_first && parts->len > 0)
        qd_level_clear(level, kind);
    for (guint i = 0; i < parts->len; i++) {
        QdItem *part = parts->pdata[i];
        const void *name = kind == QD_OBJECTS ? qd_item_text(part, &qd_prop_id) : GUINT_TO_POINTER(i);
        const QdItem *old = g_hash_table_lookup(old_parts, name);
        g_hash_table_remove(old_parts, name);
        // A block may have become the level's own, with its key.
        if (old != NULL && kind == QD_BLOCKS && qd_level_find(level, kind, old->key) != NULL)
            old = NULL;
        part->key = old != NULL ? old->key : qd_level_take_key(level);
        const bool is_same =
            old != NULL && old->owner == part->owner && old->unedited == NULL &&
            old->held_type == part->held_type && qd_item_equal(old, part) &&
            (kind != QD_OBJECTS || ((const QdObject *)old)->overridden == ((QdObject *)part)->overridden);
        qd_level_hold(level, qd_level_count(level, kind), qd_item_ref(is_same ? old : part));
    }
    for (size_t i = 0; come_first && parts->len > 0 && i < qd_level_count(own, kind); i++)
        qd_level_hold(level, qd_level_count(level, kind), qd_item_ref(qd_level_get(own, kind, i)));
}

bool qd_level_expand_like(QdLevel *level, const QdLevel *earlier, GError **error)
{
    if (!has_prefabs(level))
        return true;
    if (!qd_level_check_prefabs(level, NULL, error))
        return false;
    g_autoptr(QdLevel) turned = qd_level_copy(level);
    g_autoptr(QdFlat) flat = qd_level_flatten_instances(turned, error);
    if (flat == NULL)
        return false;
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(qd_item_unref);
    for (size_t i = qd_level_count(level, QD_BLOCKS); i < qd_level_count(turned, QD_BLOCKS); i++) {
        QdItem *block = qd_item_copy(qd_level_get(turned, QD_BLOCKS, i));
        block->owner = QD_ANY_INSTANCE;
        g_ptr_array_add(blocks, block);
    }
    seat_parts(level, flat->objects);
    g_autoptr(QdLevel) expanded = qd_level_copy(level);
    const GPtrArray *const parts[] = {flat->obstacles, flat->objects, flat->layers, blocks};
    for (size_t n = 0; n < G_N_ELEMENTS(PART_KINDS); n++) {
        add_parts(expanded, PART_KINDS[n], parts[n], earlier);
        if (!qd_level_check_count(expanded, PART_KINDS[n], error))
            return false;
    }
    qd_level_assign(level, expanded);
    return true;
}

bool qd_level_expand(QdLevel *level, GError **error)
{
    if (!has_prefabs(level))
        return true;
    g_autoptr(QdLevel) folded = qd_level_copy(level);
    qd_level_fold(folded);
    if (!qd_level_expand_like(folded, level, error))
        return false;
    qd_level_assign(level, folded);
    return true;
}

bool qd_level_expansion_holds(const QdLevel *level, const QdLevel *before)
{
    static const QdKind KINDS[] = {QD_PREFABS, QD_INSTANCES, QD_OBSTACLES, QD_OBJECTS, QD_LAYERS, QD_BLOCKS};
    if (!has_prefabs(level) && !has_prefabs(before))
        return true;
    bool holds = qd_rect_equal(qd_level_bounds(level), qd_level_bounds(before)) &&
                 qd_level_count_own(level, QD_BLOCKS) == qd_level_count(level, QD_BLOCKS);
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++)
        holds = holds && qd_level_items(level, KINDS[n]) == qd_level_items(before, KINDS[n]);
    return holds;
}
