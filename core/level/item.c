#include "level/item.h"

#include "base/i18n.h"
#include "level/children.h"
#include "level/kinds.h"
#include "level/level.h"
#include "level/type-set.h"

#include <string.h>

struct QdDerived {
    void *data;
    GDestroyNotify free;
};

typedef struct {
    const char *name;
    QdValue value;
    bool is_shared;
} Entry;

static void clear_entry(void *entry)
{
    qd_value_clear(&((Entry *)entry)->value);
}

static guint n_entries(const QdItem *item)
{
    return item->values != NULL ? item->values->len : 0;
}

static Entry *find_entry(const QdItem *item, const char *name)
{
    for (guint i = 0; i < n_entries(item); i++) {
        Entry *entry = &g_array_index(item->values, Entry, i);
        if (entry->name == name || strcmp(entry->name, name) == 0)
            return entry;
    }
    return NULL;
}

static void add_entry(QdItem *item, Entry entry)
{
    if (item->values == NULL) {
        item->values = g_array_new(FALSE, FALSE, sizeof(Entry));
        g_array_set_clear_func(item->values, clear_entry);
    }
    g_array_append_val(item->values, entry);
}

void *qd_item_new(QdKind kind)
{
    QdItem *item = g_malloc0(qd_kind_size(kind));
    g_atomic_ref_count_init(&item->refs);
    item->kind = kind;
    return item;
}

QdRow *qd_row_new(const QdSchema *schema, QdKind kind)
{
    g_assert(qd_kind_base(kind) == QD_ROWS && schema->tables[qd_table_index(kind)] != NULL);
    QdRow *row = qd_item_new(kind);
    row->table = schema->tables[qd_table_index(kind)];
    return row;
}

void qd_item_hold_type(QdItem *item)
{
    const QdBlockType *block = item->kind == QD_BLOCKS ? ((const QdBlock *)item)->type : NULL;
    const QdObjectType *object = item->kind == QD_OBJECTS ? ((const QdObject *)item)->type : NULL;
    void *old = g_steal_pointer(&item->held_type);
    if (block != NULL && block->signature != NULL)
        item->held_type = g_atomic_rc_box_acquire((void *)block);
    else if (object != NULL && object->signature != NULL)
        item->held_type = g_atomic_rc_box_acquire((void *)object);
    g_clear_pointer(&old, g_atomic_rc_box_release);
}

const void *qd_item_derive(const QdItem *item, void *(*make)(const QdItem *item), GDestroyNotify free)
{
    struct QdDerived **place = &((QdItem *)item)->derived;
    const struct QdDerived *kept = g_atomic_pointer_get(place);
    if (kept != NULL)
        return kept->data;
    struct QdDerived *made = g_memdup2(&(struct QdDerived){make(item), free}, sizeof *made);
    if (g_atomic_pointer_compare_and_exchange(place, NULL, made))
        return made->data;
    // Another thread was first.
    free(made->data);
    g_free(made);
    return qd_item_derive(item, make, free);
}

void qd_item_touch(QdItem *item)
{
    if (item->derived != NULL)
        item->derived->free(item->derived->data);
    g_clear_pointer(&item->derived, g_free);
}

// What an item's own fields refer to.
static void acquire_fields(QdItem *item)
{
    if (item->kind == QD_LAYERS) {
        qd_grid_ref(((QdLayer *)item)->cells);
    } else if (qd_kind_has_files(item->kind) && ((QdSheet *)item)->picture != NULL) {
        g_bytes_ref(((QdSheet *)item)->picture);
    } else if (item->kind == QD_HEADERS && ((QdHeader *)item)->id != NULL) {
        g_ref_string_acquire((char *)((QdHeader *)item)->id);
    } else if (item->kind == QD_PREFABS) {
        ((QdPrefab *)item)->body = qd_level_copy(((QdPrefab *)item)->body);
    } else if (item->kind == QD_ENTRIES || item->kind == QD_ROOMS) {
        QdEntry *entry = (QdEntry *)item;
        entry->level = entry->level != NULL ? qd_level_copy(entry->level) : NULL;
        entry->problems = entry->problems != NULL ? qd_problems_ref(entry->problems) : NULL;
    }
}

static void release_fields(QdItem *item)
{
    if (item->kind == QD_LAYERS) {
        qd_grid_unref(((QdLayer *)item)->cells);
    } else if (qd_kind_has_files(item->kind)) {
        g_clear_pointer(&((QdSheet *)item)->picture, g_bytes_unref);
    } else if (item->kind == QD_HEADERS && ((QdHeader *)item)->id != NULL) {
        g_ref_string_release((char *)((QdHeader *)item)->id);
    } else if (item->kind == QD_PREFABS) {
        qd_level_free(((QdPrefab *)item)->body);
    } else if (item->kind == QD_ENTRIES || item->kind == QD_ROOMS) {
        qd_level_free(((QdEntry *)item)->level);
        g_clear_pointer(&((QdEntry *)item)->problems, qd_problems_free);
    }
}

void *qd_item_copy(const QdItem *item)
{
    QdItem *copy = qd_item_new(item->kind);
    memcpy(copy + 1, item + 1, qd_kind_size(item->kind) - sizeof *item);
    copy->key = item->key;
    copy->line = item->line;
    copy->owner = item->owner;
    copy->unedited = item->unedited != NULL ? qd_item_ref(item->unedited) : NULL;
    copy->extras = qd_extras_ref(item->extras);
    qd_item_hold_type(copy);
    for (guint i = 0; i < n_entries(item); i++) {
        Entry entry = g_array_index(item->values, Entry, i);
        entry.value.text = g_strdup(entry.value.text);
        add_entry(copy, entry);
    }
    for (const QdItem *const *child = qd_item_children(item); *child != NULL; child++)
        qd_item_add_child(copy, qd_item_ref(*child));
    acquire_fields(copy);
    return copy;
}

QdItem *qd_item_ref(const QdItem *item)
{
    QdItem *shared = (QdItem *)item;
    g_atomic_ref_count_inc(&shared->refs);
    return shared;
}

void qd_item_unref(void *data)
{
    QdItem *item = data;
    if (item == NULL || !g_atomic_ref_count_dec(&item->refs))
        return;
    qd_item_clear_children(item);
    release_fields(item);
    qd_item_unref(item->unedited);
    g_clear_pointer(&item->values, g_array_unref);
    qd_extras_unref(item->extras);
    g_clear_pointer(&item->held_type, g_atomic_rc_box_release);
    g_free(item);
}

static bool entries_equal(const QdEntry *a, const QdEntry *b)
{
    return a->level != NULL && b->level != NULL ? qd_level_equal(a->level, b->level) : a->level == b->level;
}

static bool fields_equal(const QdItem *a, const QdItem *b)
{
#define BOTH(Type, field) (((const Type *)a)->field == ((const Type *)b)->field)
    switch (qd_kind_base(a->kind)) {
    case QD_TEXTS:
        return BOTH(QdText, role);
    case QD_SETTINGS:
        return BOTH(QdSettings, schema);
    case QD_ROWS:
        return BOTH(QdRow, table);
    case QD_PREFABS:
        return qd_rect_equal(((const QdPrefab *)a)->editing.frame, ((const QdPrefab *)b)->editing.frame) &&
               qd_level_equal(((const QdPrefab *)a)->body, ((const QdPrefab *)b)->body);
    case QD_ROOMS:
    case QD_ENTRIES:
        return entries_equal((const QdEntry *)a, (const QdEntry *)b);
    case QD_BLOCKS:
        return qd_block_types_equal(((const QdBlock *)a)->type, ((const QdBlock *)b)->type) &&
               BOTH(QdBlock, symbol) && BOTH(QdBlock, file_symbol) && BOTH(QdBlock, yields);
    case QD_OBSTACLES:
        return BOTH(QdObstacle, symbol) &&
               qd_rect_equal(((const QdObstacle *)a)->area, ((const QdObstacle *)b)->area);
    case QD_OBJECTS:
        return qd_object_types_equal(((const QdObject *)a)->type, ((const QdObject *)b)->type) &&
               BOTH(QdObject, cell.x) && BOTH(QdObject, cell.y);
    case QD_SHEETS:
    case QD_SOUNDS:
        return BOTH(QdSheet, picture) && BOTH(QdSheet, is_over_budget);
    case QD_PICTURES:
        return (BOTH(QdPicture, picture) && BOTH(QdPicture, is_over_budget)) ||
               qd_item_has(a, &qd_prop_content);
    case QD_LAYERS:
        return qd_rect_is_empty(qd_grid_difference(((const QdLayer *)a)->cells, ((const QdLayer *)b)->cells));
    case QD_SOLUTIONS:
        return BOTH(QdSolution, seed);
    default:
        return true;
    }
#undef BOTH
}

bool qd_item_values_equal(const QdItem *a, const QdItem *b)
{
    if (n_entries(a) != n_entries(b))
        return false;
    for (guint i = 0; i < n_entries(a); i++) {
        const Entry *ours = &g_array_index(a->values, Entry, i);
        const Entry *theirs = find_entry(b, ours->name);
        if (theirs == NULL || ours->is_shared != theirs->is_shared ||
            ours->value.number != theirs->value.number ||
            g_strcmp0(ours->value.text, theirs->value.text) != 0)
            return false;
    }
    return true;
}

bool qd_item_equal(const QdItem *a, const QdItem *b)
{
    return a == b || (a->kind == b->kind && qd_item_is_shared(a) == qd_item_is_shared(b) &&
                      qd_item_is_part(a) == qd_item_is_part(b) && a->extras == b->extras &&
                      qd_item_values_equal(a, b) && fields_equal(a, b) && qd_item_children_equal(a, b));
}

QdPropertyList qd_item_own_properties(const QdItem *item)
{
    switch (qd_kind_base(item->kind)) {
    case QD_SETTINGS:
        return ((const QdSettings *)item)->schema->settings;
    case QD_ROWS:
        return ((const QdRow *)item)->table->columns;
    case QD_BLOCKS:
        return ((const QdBlock *)item)->type->properties;
    case QD_OBJECTS:
        return ((const QdObject *)item)->type->properties;
    default:
        return NULL;
    }
}

const QdProperty *qd_item_property(const QdItem *item, size_t index)
{
    const QdPropertyList lists[] = {qd_kind_properties(item->kind), qd_item_own_properties(item)};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (QdPropertyList at = lists[i]; at != NULL && *at != NULL; at++) {
            if (index-- == 0)
                return *at;
        }
    }
    return NULL;
}

const QdProperty *qd_item_find_property(const QdItem *item, const char *name)
{
    const QdProperty *own = qd_properties_find(qd_item_own_properties(item), name);
    return own != NULL ? own : qd_properties_find(qd_kind_properties(item->kind), name);
}

bool qd_item_has(const QdItem *item, const QdProperty *property)
{
    return find_entry(item, property->name) != NULL;
}

QdValue qd_item_get(const QdItem *item, const QdProperty *property)
{
    const Entry *entry = find_entry(item, property->name);
    if (entry != NULL)
        return entry->value;
    if (qd_property_is_textual(property))
        return (QdValue){.text = (char *)""};
    const QdProperty *own = qd_properties_find(qd_item_own_properties(item), property->name);
    return (QdValue){.number = (own != NULL ? own : property)->default_value};
}

int64_t qd_item_number(const QdItem *item, const QdProperty *property)
{
    return qd_item_get(item, property).number;
}

const char *qd_item_text(const QdItem *item, const QdProperty *property)
{
    return qd_item_get(item, property).text;
}

void qd_item_unset(QdItem *item, const QdProperty *property)
{
    const Entry *entry = find_entry(item, property->name);
    qd_item_touch(item);
    if (entry != NULL)
        g_array_remove_index_fast(item->values, (guint)(entry - &g_array_index(item->values, Entry, 0)));
}

void qd_item_set(QdItem *item, const QdProperty *property, QdValue value)
{
    g_assert(g_atomic_ref_count_compare(&item->refs, 1));
    QdValue kept = {0};
    if (qd_property_is_textual(property))
        kept.text = qd_text_storable(value.text != NULL ? value.text : "");
    else
        kept.number =
            property->max > property->min ? CLAMP(value.number, property->min, property->max) : value.number;
    const bool is_shared = qd_item_value_is_shared(item, property);
    qd_item_unset(item, property);
    if (kept.text == NULL || *kept.text != '\0')
        add_entry(item, (Entry){property->name, kept, is_shared});
    else
        qd_value_clear(&kept);
}

void qd_item_set_number(QdItem *item, const QdProperty *property, int64_t number)
{
    qd_item_set(item, property, (QdValue){.number = number});
}

void qd_item_set_text(QdItem *item, const QdProperty *property, const char *text)
{
    qd_item_set(item, property, (QdValue){.text = (char *)text});
}

bool qd_item_value_is_shared(const QdItem *item, const QdProperty *property)
{
    const Entry *entry = find_entry(item, property->name);
    return entry != NULL && entry->is_shared;
}

void qd_item_mark_value(QdItem *item, const QdProperty *property, bool is_shared)
{
    Entry *entry = find_entry(item, property->name);
    if (entry != NULL)
        entry->is_shared = is_shared;
}

QdDirection qd_block_side(const QdBlock *block)
{
    const QdProperty *direction = qd_properties_of_type(block->type->properties, QD_TYPE_DIRECTION);
    return direction != NULL ? (QdDirection)qd_item_number(&block->item, direction) : QD_NORTH;
}

bool qd_block_is_built_in(const QdBlock *block)
{
    return block->symbol == block->type->symbol;
}

const char *qd_block_name(const QdBlock *block)
{
    return qd_block_is_built_in(block) ? block->type->name : qd_item_text(&block->item, &qd_prop_name);
}

const char *qd_block_label(const QdBlock *block)
{
    return qd_block_is_built_in(block) ? qd_translate("block", block->type->label) : qd_block_name(block);
}

QdRect qd_obstacle_cells(const QdObstacle *obstacle)
{
    return qd_rect_coarsen(obstacle->area, QD_SIXTEENTHS);
}

int32_t qd_object_seat(const QdObject *object)
{
    const QdProperty *seat = qd_properties_of_type(object->type->properties, QD_TYPE_SEAT);
    return seat != NULL ? (int32_t)qd_item_number(&object->item, seat) : 0;
}

QdRect qd_item_cells(const QdItem *item)
{
    return item->kind == QD_OBJECTS ? qd_rect_of_cell(((const QdObject *)item)->cell)
                                    : qd_obstacle_cells((const QdObstacle *)item);
}
