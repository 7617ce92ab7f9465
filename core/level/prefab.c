#include "level/prefab.h"

#include "base/i18n.h"
#include "level/query.h"
#include "level/types.h"

const QdProperty qd_prop_prefab = {.name = "prefab", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_x = {.name = "x", .min = -QD_FARTHEST, .max = QD_FARTHEST};
const QdProperty qd_prop_y = {.name = "y", .min = -QD_FARTHEST, .max = QD_FARTHEST};
// In the order of QdTurn.
const QdProperty qd_prop_turn = {
    .name = "turn",
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"none"},
                                  {"flip-x"},
                                  {"flip-y"},
                                  {"half"},
                                  {"diagonal"},
                                  {"right"},
                                  {"left"},
                                  {"antidiagonal"},
                                  {0}},
};

const char *qd_prefab_name(const QdPrefab *prefab)
{
    return qd_item_text(&prefab->item, &qd_prop_name);
}

bool qd_prefab_name_is_valid(const char *name)
{
    g_autofree char *printable = qd_text_printable(name);
    return *name != '\0' && g_utf8_strlen(name, -1) <= QD_MAX_PREFAB_NAME && strcmp(printable, name) == 0;
}

QdPrefab *qd_prefab_new(const char *name, QdLevel *body)
{
    QdPrefab *prefab = qd_item_new(QD_PREFABS);
    qd_item_set_text(&prefab->item, &qd_prop_name, name);
    prefab->body = body;
    return prefab;
}

const QdPrefab *qd_level_prefab(const QdLevel *level, const char *name)
{
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (!qd_item_is_part(&prefab->item) && strcmp(qd_prefab_name(prefab), name) == 0)
            return prefab;
    }
    return NULL;
}

QdLevel *qd_level_edit_body(QdLevel *level, size_t index)
{
    return ((QdPrefab *)qd_level_edit(level, QD_PREFABS, index))->body;
}

static void map_grid(QdLevel *content, int32_t layer, QdValueMap map, void *data)
{
    const uint32_t blank = layer == QD_TERRAIN ? QD_EMPTY : QD_NO_TILE;
    const QdRect bounds = qd_level_bounds(content);
    g_autoptr(QdGrid) old = qd_grid_ref(qd_level_grid(content, layer));
    uint32_t last = blank;
    uint32_t result = blank;
    QD_FOR_FILLED(cell, old, bounds, blank) {
        const uint32_t value = qd_grid_get(old, cell);
        result = value == last ? result : map(value, data);
        last = value;
        if (result != value)
            qd_grid_set(qd_level_edit_grid(content, layer), cell, result);
    }
}

void qd_content_map_blocks(QdLevel *content, QdValueMap map, void *data)
{
    map_grid(content, QD_TERRAIN, map, data);
    for (size_t i = 0; i < qd_level_count(content, QD_OBSTACLES); i++) {
        const gunichar old = ((const QdObstacle *)qd_level_get(content, QD_OBSTACLES, i))->symbol;
        const gunichar symbol = map(old, data);
        if (symbol != old)
            ((QdObstacle *)qd_level_edit(content, QD_OBSTACLES, i))->symbol = symbol;
    }
}

void qd_content_map_tiles(QdLevel *content, QdValueMap map, void *data)
{
    for (int32_t layer = 0; layer < (int32_t)qd_level_count(content, QD_LAYERS); layer++)
        map_grid(content, layer, map, data);
}

typedef struct {
    const QdLevel *from, *to;
} Translation;

static uint32_t counterpart(uint32_t symbol, void *data)
{
    const Translation *translation = data;
    const QdBlock *block = qd_level_block(translation->from, symbol);
    if (block == NULL)
        return QD_EMPTY;
    const QdBlock *other = NULL;
    if (!qd_block_is_built_in(block)) {
        other = qd_item_is_shared(&block->item) ? qd_level_find(translation->to, QD_BLOCKS, block->item.key)
                                                : NULL;
        other = other != NULL ? other : qd_level_find_block(translation->to, qd_block_name(block), NULL);
    }
    if (other != NULL)
        return other->symbol;
    const QdBlockType *type = qd_level_find_block_type(translation->to, block->type->name, NULL);
    return type != NULL ? type->symbol : QD_EMPTY;
}

bool qd_prefabs_need_translating(const QdLevel *from, const QdLevel *to)
{
    QD_FOR_ITEMS(QdBlock, block, from, QD_BLOCKS) {
        if (counterpart(block->symbol, &(Translation){from, to}) != block->symbol)
            return true;
    }
    return false;
}

QdItem *qd_prefab_translate(const QdPrefab *prefab, const QdLevel *from, const QdLevel *to)
{
    g_autoptr(QdItem) copy = qd_item_copy(&prefab->item);
    qd_content_map_blocks(((QdPrefab *)copy)->body, counterpart, &(Translation){from, to});
    return qd_item_ref(qd_item_equal(copy, &prefab->item) ? &prefab->item : copy);
}

GHashTable *qd_content_list_ids(const QdLevel *content)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    static const QdKind KINDS[] = {QD_OBJECTS, QD_INSTANCES};
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++) {
        QD_FOR_ITEMS(QdItem, item, content, KINDS[n]) {
            const char *id = qd_item_text(item, &qd_prop_id);
            if (*id != '\0' && !qd_item_is_part(item))
                g_hash_table_add(ids, g_strndup(id, strcspn(id, "/")));
        }
    }
    return ids;
}

// `number` is the last that was tried.
static void give_id(QdItem *item, GHashTable *ids, size_t *number)
{
    g_autofree char *stem = g_strdup(item->kind == QD_OBJECTS ? ((const QdObject *)item)->type->name
                                                              : qd_item_text(item, &qd_prop_prefab));
    g_strdelimit(stem, " /", '-');
    char *id = NULL;
    do
        id = g_strdup_printf("%s-%zu", stem, ++*number);
    while (!g_hash_table_add(ids, id));
    qd_item_set_text(item, &qd_prop_id, id);
}

void qd_content_name_items(QdLevel *content, bool objects_too)
{
    g_autoptr(GHashTable) ids = NULL;
    const QdKind kinds[] = {QD_INSTANCES, QD_OBJECTS};
    for (size_t n = 0; n < (objects_too ? 2 : 1); n++) {
        size_t number = 0;
        for (size_t i = 0; i < qd_level_count(content, kinds[n]); i++) {
            if (qd_item_has(qd_level_get(content, kinds[n], i), &qd_prop_id))
                continue;
            ids = ids != NULL ? ids : qd_content_list_ids(content);
            give_id(qd_level_edit(content, kinds[n], i), ids, &number);
        }
    }
}

QdInstance *qd_level_add_instance(QdLevel *level, const char *prefab, QdPoint corner)
{
    QdInstance *instance = qd_level_append(level, qd_instance_new(prefab, corner));
    qd_content_name_items(level, false);
    return instance;
}

QdInstance *qd_instance_new(const char *prefab, QdPoint corner)
{
    QdInstance *instance = qd_item_new(QD_INSTANCES);
    qd_item_set_text(&instance->item, &qd_prop_prefab, prefab);
    qd_instance_move(instance, corner);
    return instance;
}

const char *qd_instance_id(const QdInstance *instance)
{
    return qd_item_text(&instance->item, &qd_prop_id);
}

const char *qd_instance_prefab(const QdInstance *instance)
{
    return qd_item_text(&instance->item, &qd_prop_prefab);
}

QdTurn qd_instance_turn(const QdInstance *instance)
{
    return (QdTurn)qd_item_number(&instance->item, &qd_prop_turn);
}

QdPoint qd_instance_corner(const QdInstance *instance)
{
    return (QdPoint){(int32_t)qd_item_number(&instance->item, &qd_prop_x),
                     (int32_t)qd_item_number(&instance->item, &qd_prop_y)};
}

void qd_instance_move(QdInstance *instance, QdPoint corner)
{
    qd_item_set_number(&instance->item, &qd_prop_x, corner.x);
    qd_item_set_number(&instance->item, &qd_prop_y, corner.y);
}

QdRect qd_instance_area(const QdInstance *instance, const QdLevel *level)
{
    const QdPrefab *prefab = qd_level_prefab(level, qd_instance_prefab(instance));
    const QdRect size = prefab != NULL ? qd_level_bounds(prefab->body) : (QdRect){0, 0, 1, 1};
    return qd_rect_shift(qd_turn_rect(qd_instance_turn(instance), size, size), qd_instance_corner(instance));
}

void qd_instance_transform(QdInstance *instance, const QdLevel *level, QdTurn turn, QdRect frame,
                           QdPoint shift)
{
    const QdRect area = qd_rect_shift(qd_turn_rect(turn, qd_instance_area(instance, level), frame), shift);
    const QdTurn whole = qd_turn_compose(qd_instance_turn(instance), turn);
    qd_instance_move(instance, (QdPoint){area.x, area.y});
    if (whole != QD_UNTURNED)
        qd_item_set_number(&instance->item, &qd_prop_turn, whole);
    else
        qd_item_unset(&instance->item, &qd_prop_turn);
}

const QdInstance *qd_level_instance_at(const QdLevel *level, QdPoint cell)
{
    for (size_t i = qd_level_count(level, QD_INSTANCES); i-- > 0;) {
        const QdInstance *instance = qd_level_get(level, QD_INSTANCES, i);
        if (qd_rect_contains(qd_instance_area(instance, level), cell))
            return instance;
    }
    return NULL;
}

size_t qd_content_count_instances(const QdLevel *content, const char *name)
{
    size_t count = 0;
    QD_FOR_ITEMS(QdInstance, instance, content, QD_INSTANCES)
        count += strcmp(qd_instance_prefab(instance), name) == 0;
    return count;
}

bool qd_level_uses_prefab(const QdLevel *level, const char *name)
{
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (qd_content_count_instances(prefab->body, name) > 0)
            return true;
    }
    return qd_content_count_instances(level, name) > 0;
}

void qd_level_redirect_prefab(QdLevel *level, const char *old, const char *name)
{
    for (size_t i = 0; i < qd_level_count(level, QD_INSTANCES); i++) {
        if (strcmp(qd_instance_prefab(qd_level_get(level, QD_INSTANCES, i)), old) == 0)
            qd_item_set_text(qd_level_edit(level, QD_INSTANCES, i), &qd_prop_prefab, name);
    }
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++) {
        if (qd_level_uses_prefab(((const QdPrefab *)qd_level_get(level, QD_PREFABS, i))->body, old))
            qd_level_redirect_prefab(qd_level_edit_body(level, i), old, name);
    }
}
