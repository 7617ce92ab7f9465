#include "level/level.h"

#include "level/cover.h"

#include <string.h>

enum {
    ASCII = 128
};

typedef struct {
    gatomicrefcount refs;
    GPtrArray *items;
} List;

struct QdLevel {
    const QdSchema *schema;
    QdGrid *terrain;
    List *lists[QD_KINDS];
    QdExtras *extras[QD_PARTS];
    QdTypeSet *types;
    uint32_t last_key;
    uint16_t ascii_blocks[ASCII]; ///< A symbol's index in the blocks, plus one.
};

static List *list_new(guint capacity)
{
    List *list = g_new(List, 1);
    g_atomic_ref_count_init(&list->refs);
    list->items = g_ptr_array_new_null_terminated(capacity + 1, qd_item_unref, TRUE);
    return list;
}

static void list_unref(List *list)
{
    if (g_atomic_ref_count_dec(&list->refs)) {
        g_ptr_array_unref(list->items);
        g_free(list);
    }
}

static GPtrArray *own_list(QdLevel *level, QdKind kind)
{
    List *shared = level->lists[kind];
    if (!g_atomic_ref_count_compare(&shared->refs, 1)) {
        level->lists[kind] = list_new(shared->items->len);
        for (guint i = 0; i < shared->items->len; i++)
            g_ptr_array_add(level->lists[kind]->items, qd_item_ref(shared->items->pdata[i]));
        list_unref(shared);
    }
    return level->lists[kind]->items;
}

static void list_changed(QdLevel *level, QdKind kind)
{
    if (kind != QD_BLOCKS)
        return;
    memset(level->ascii_blocks, 0, sizeof level->ascii_blocks);
    uint16_t number = 0;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        number++;
        if (block->symbol < ASCII)
            level->ascii_blocks[block->symbol] = number;
    }
}

QdLevel *qd_level_new_blank(const QdSchema *schema)
{
    const int32_t side = qd_schema_has_terrain(schema) ? 1 : 0;
    return qd_level_new(schema, side, side);
}

QdLevel *qd_level_new_content(const QdSchema *schema, int32_t width, int32_t height)
{
    QdLevel *level = g_new0(QdLevel, 1);
    level->schema = schema;
    level->terrain = qd_grid_new(width, height, QD_EMPTY);
    for (int kind = 0; kind < QD_KINDS; kind++)
        level->lists[kind] = list_new(0);
    return level;
}

QdLevel *qd_level_new(const QdSchema *schema, int32_t width, int32_t height)
{
    g_assert((width > 0) == qd_schema_has_terrain(schema));
    QdLevel *level = qd_level_new_content(schema, width, height);
    QdSettings *settings = qd_level_append(level, qd_item_new(QD_SETTINGS));
    settings->schema = schema;
    qd_level_append(level, qd_item_new(QD_HEADERS));
    for (const QdBlockType *type = schema->blocks; type != NULL && type->name != NULL; type++) {
        QdBlock *block = qd_item_new(QD_BLOCKS);
        block->type = type;
        block->symbol = type->symbol;
        qd_level_append(level, block);
    }
    if (schema->declare != NULL)
        schema->declare(level, NULL, NULL, NULL);
    return level;
}

QdLevel *qd_level_new_library(const QdSchema *schema)
{
    QdLevel *library = qd_level_new_blank(schema);
    library->last_key |= QD_SHARED_KEY;
    return library;
}

bool qd_level_is_library(const QdLevel *level)
{
    return (level->last_key & QD_SHARED_KEY) != 0;
}

QdLevel *qd_level_copy(const QdLevel *level)
{
    QdLevel *copy = g_memdup2(level, sizeof *level);
    qd_grid_ref(copy->terrain);
    qd_type_set_ref(copy->types);
    for (int kind = 0; kind < QD_KINDS; kind++)
        g_atomic_ref_count_inc(&copy->lists[kind]->refs);
    for (int part = 0; part < QD_PARTS; part++)
        qd_extras_ref(copy->extras[part]);
    return copy;
}

static void share_extras(QdLevel *level, const QdLevel *source, size_t part)
{
    qd_extras_unref(level->extras[part]);
    level->extras[part] = qd_extras_ref(source->extras[part]);
}

QdLevel *qd_level_with_content(const QdLevel *level, const QdLevel *content)
{
    static const QdKind KINDS[] = {QD_OBSTACLES, QD_OBJECTS, QD_INSTANCES, QD_LAYERS};
    QdLevel *copy = qd_level_copy(level);
    qd_grid_unref(copy->terrain);
    copy->terrain = qd_grid_ref(content->terrain);
    share_extras(copy, content, QD_PART_TERRAIN);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_atomic_ref_count_inc(&content->lists[KINDS[i]]->refs);
        list_unref(copy->lists[KINDS[i]]);
        copy->lists[KINDS[i]] = content->lists[KINDS[i]];
        share_extras(copy, content, KINDS[i]);
    }
    copy->last_key = MAX(level->last_key & ~QD_SHARED_KEY, content->last_key & ~QD_SHARED_KEY);
    return copy;
}

QdLevel *qd_level_content(const QdLevel *level)
{
    g_autoptr(QdLevel) blank = qd_level_new_content(level->schema, 0, 0);
    return qd_level_with_content(blank, level);
}

void qd_level_free(QdLevel *level)
{
    if (level == NULL)
        return;
    qd_grid_unref(level->terrain);
    qd_type_set_unref(level->types);
    for (int kind = 0; kind < QD_KINDS; kind++)
        list_unref(level->lists[kind]);
    for (int part = 0; part < QD_PARTS; part++)
        qd_extras_unref(level->extras[part]);
    g_free(level);
}

void qd_level_assign(QdLevel *level, const QdLevel *source)
{
    QdLevel *copy = qd_level_copy(source);
    const QdLevel old = *level;
    *level = *copy;
    *copy = old;
    qd_level_free(copy);
}

bool qd_level_lists_equal(const QdLevel *a, const QdLevel *b, QdKind kind)
{
    const GPtrArray *ours = a->lists[kind]->items;
    const GPtrArray *theirs = b->lists[kind]->items;
    for (guint i = 0; ours != theirs && ours->len == theirs->len && i < ours->len; i++) {
        if (!qd_item_equal(ours->pdata[i], theirs->pdata[i]))
            return false;
    }
    return ours->len == theirs->len;
}

bool qd_level_equal(const QdLevel *a, const QdLevel *b)
{
    for (int kind = 0; kind < QD_KINDS; kind++) {
        if (!qd_level_lists_equal(a, b, (QdKind)kind))
            return false;
    }
    for (int part = 0; part < QD_PARTS; part++) {
        if (a->extras[part] != b->extras[part])
            return false;
    }
    return qd_rect_is_empty(qd_grid_difference(a->terrain, b->terrain));
}

const QdSchema *qd_level_schema(const QdLevel *level)
{
    return level->schema;
}

QdRect qd_level_bounds(const QdLevel *level)
{
    return qd_grid_bounds(level->terrain);
}

const QdGrid *qd_level_grid(const QdLevel *level, int32_t layer)
{
    return layer == QD_TERRAIN ? level->terrain
                               : ((const QdLayer *)qd_level_get(level, QD_LAYERS, (size_t)layer))->cells;
}

QdGrid **qd_level_edit_grid(QdLevel *level, int32_t layer)
{
    return layer == QD_TERRAIN ? &level->terrain
                               : &((QdLayer *)qd_level_edit(level, QD_LAYERS, (size_t)layer))->cells;
}

typedef struct {
    QdRect area;
    uint32_t *cells;
} Flattening;

static bool take_cell(const QdObstacle *obstacle, QdPoint cell, void *data)
{
    const Flattening *flattening = data;
    flattening->cells[qd_rect_index(flattening->area, cell)] = obstacle->symbol;
    return true;
}

uint32_t *qd_level_flatten(const QdLevel *level, QdRect area)
{
    Flattening flattening = {area, g_new(uint32_t, MAX(qd_rect_area(area), 1))};
    qd_grid_read(level->terrain, area, flattening.cells);
    qd_level_cover(level, area, take_cell, &flattening);
    return flattening.cells;
}

const QdTableType *qd_level_table(const QdLevel *level, QdKind kind)
{
    return qd_table_index(kind) < QD_MAX_TABLES ? level->schema->tables[qd_table_index(kind)] : NULL;
}

size_t qd_level_count(const QdLevel *level, QdKind kind)
{
    return level->lists[kind]->items->len;
}

const QdItem *const *qd_level_items(const QdLevel *level, QdKind kind)
{
    return (const QdItem *const *)level->lists[kind]->items->pdata;
}

const void *qd_level_get(const QdLevel *level, QdKind kind, size_t index)
{
    g_assert(index < qd_level_count(level, kind));
    return level->lists[kind]->items->pdata[index];
}

void *qd_level_edit(QdLevel *level, QdKind kind, size_t index)
{
    GPtrArray *items = own_list(level, kind);
    g_assert(index < items->len);
    QdItem *item = items->pdata[index];
    if (kind == QD_OBJECTS && qd_item_is_part(item) && item->unedited == NULL) {
        QdItem *edited = qd_item_copy(item);
        edited->unedited = item;
        items->pdata[index] = edited;
    } else if (!g_atomic_ref_count_compare(&item->refs, 1)) {
        items->pdata[index] = qd_item_copy(item);
        qd_item_unref(item);
    }
    qd_item_touch(items->pdata[index]);
    return items->pdata[index];
}

void qd_level_hold(QdLevel *level, size_t index, QdItem *item)
{
    g_ptr_array_insert(own_list(level, item->kind), (int)index, item);
    list_changed(level, item->kind);
}

void qd_level_replace(QdLevel *level, size_t index, QdItem *item)
{
    GPtrArray *items = own_list(level, item->kind);
    g_assert(index < items->len);
    qd_item_unref(items->pdata[index]);
    items->pdata[index] = item;
    list_changed(level, item->kind);
}

uint32_t qd_level_take_key(QdLevel *level)
{
    return ++level->last_key;
}

void *qd_level_insert(QdLevel *level, size_t index, void *item)
{
    QdItem *own = item;
    own->key = qd_level_take_key(level);
    own->owner = 0;
    g_clear_pointer(&own->unedited, qd_item_unref);
    qd_item_hold_type(item);
    qd_level_hold(level, index, item);
    return item;
}

void *qd_level_append(QdLevel *level, void *item)
{
    return qd_level_insert(level, qd_level_count(level, ((QdItem *)item)->kind), item);
}

void qd_level_remove(QdLevel *level, QdKind kind, size_t index)
{
    g_ptr_array_remove_index(own_list(level, kind), (guint)index);
    list_changed(level, kind);
}

void qd_level_remove_if(QdLevel *level, QdKind kind, bool (*unwanted)(const QdItem *item, const void *data),
                        const void *data)
{
    const QdItem *const *items = qd_level_items(level, kind);
    size_t first = 0;
    while (items[first] != NULL && !unwanted(items[first], data))
        first++;
    if (items[first] == NULL)
        return;
    List *kept = list_new((guint)qd_level_count(level, kind));
    for (size_t i = 0; items[i] != NULL; i++) {
        if (i < first || (i > first && !unwanted(items[i], data)))
            g_ptr_array_add(kept->items, qd_item_ref(items[i]));
    }
    list_unref(level->lists[kind]);
    level->lists[kind] = kept;
    list_changed(level, kind);
}

static bool is_any(const QdItem *item, const void *data)
{
    return true;
}

void qd_level_clear(QdLevel *level, QdKind kind)
{
    qd_level_remove_if(level, kind, is_any, NULL);
}

void qd_level_reorder(QdLevel *level, QdKind kind, size_t from, size_t to)
{
    GPtrArray *items = own_list(level, kind);
    g_ptr_array_insert(items, (int)to, g_ptr_array_steal_index(items, (guint)from));
    list_changed(level, kind);
}

ptrdiff_t qd_level_index_of(const QdLevel *level, QdKind kind, uint32_t key)
{
    const QdItem *const *items = qd_level_items(level, kind);
    for (ptrdiff_t i = 0; key != 0 && items[i] != NULL; i++) {
        if (items[i]->key == key)
            return i;
    }
    return -1;
}

const void *qd_level_find(const QdLevel *level, QdKind kind, uint32_t key)
{
    const ptrdiff_t index = qd_level_index_of(level, kind, key);
    return index >= 0 ? qd_level_get(level, kind, (size_t)index) : NULL;
}

const QdHeader *qd_level_header(const QdLevel *level)
{
    return qd_level_get(level, QD_HEADERS, 0);
}

const QdBlock *qd_level_block(const QdLevel *level, gunichar symbol)
{
    if (symbol < ASCII) {
        const uint16_t number = level->ascii_blocks[symbol];
        return number != 0 ? level->lists[QD_BLOCKS]->items->pdata[number - 1] : NULL;
    }
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (block->symbol == symbol)
            return block;
    }
    return NULL;
}

const QdTypeSet *qd_level_type_set(const QdLevel *level)
{
    return level->types;
}

void qd_level_hold_type_set(QdLevel *level, const QdTypeSet *types)
{
    QdTypeSet *old = level->types;
    level->types = qd_type_set_ref(types);
    qd_type_set_unref(old);
}

const QdExtras *qd_level_extras(const QdLevel *level, size_t part)
{
    return level->extras[part];
}

QdExtras **qd_level_edit_extras(QdLevel *level, size_t part)
{
    return &level->extras[part];
}
