#include "level/prefab-limits.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/decorations.h"
#include "level/link.h"
#include "level/overrides.h"
#include "level/prefab.h"

/// What some content expands to. No sum overflows, since each step is checked against the limits.
typedef struct {
    int64_t objects, obstacles, decorations, instances, cells, bytes;
    int32_t depth;
    bool is_known;
} Weight;

typedef struct {
    const QdLevel *level;
    GHashTable *indexes; ///< From a name to its prefab's index, plus one.
    Weight *weights;
    GPtrArray *trail; ///< The prefabs that are being weighed, from the outermost.
    int32_t line;
} Scales;

static int64_t text_size(const QdItem *item)
{
    size_t size = 0;
    for (size_t i = 0; qd_item_property(item, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(item, i);
        size += qd_property_is_textual(property) ? strlen(qd_item_text(item, property)) : 0;
    }
    return (int64_t)size;
}

static bool check_weight(const Weight *weight, GError **error)
{
    if (weight->instances > QD_MAX_INSTANCES)
        return qd_fail(error, _("there are more instances of prefabs than the limit of %zu"),
                       (size_t)QD_MAX_INSTANCES);
    if (weight->objects > QD_MAX_OBJECTS)
        return qd_fail(error, _("the level has more objects than the limit of %zu"), (size_t)QD_MAX_OBJECTS);
    if (weight->obstacles > QD_MAX_OBSTACLES)
        return qd_fail(error, _("the level has more obstacles than the limit of %zu"),
                       (size_t)QD_MAX_OBSTACLES);
    if (weight->decorations > QD_MAX_DECORATIONS)
        return qd_fail(error, _("the instances of prefabs have more decorations than the limit of %d"),
                       QD_MAX_DECORATIONS);
    if (weight->cells > QD_MAX_EXPANDED_CELLS)
        return qd_fail(error, _("the instances of prefabs span more cells than the limit of %d"),
                       QD_MAX_EXPANDED_CELLS);
    return weight->bytes <= (int64_t)QD_MAX_EXPANDED_MIB << 20 ||
           qd_fail(error, _("the instances of prefabs hold more text than the limit of %d MiB"),
                   QD_MAX_EXPANDED_MIB);
}

static bool fail_cycle(const Scales *scales, guint first, GError **error)
{
    g_autoptr(GString) chain = g_string_new(NULL);
    for (guint i = first; i < scales->trail->len; i++)
        g_string_append_printf(chain, "%s → ", qd_prefab_name(scales->trail->pdata[i]));
    g_string_append(chain, qd_prefab_name(scales->trail->pdata[first]));
    // Translators: %s is a chain of names, such as "tower → gate → tower".
    return qd_fail(error, _("a prefab would contain itself: %s"), chain->str);
}

static bool fail_missing(const QdLevel *level, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (!qd_item_is_part(&prefab->item))
            g_ptr_array_add(names, (char *)qd_prefab_name(prefab));
    }
    qd_fail_unknown(error, names, _("there is no prefab `%s`"), name);
    return false;
}

static bool weigh_prefab(Scales *scales, size_t index, GError **error);

static bool add_instances(Scales *scales, const QdLevel *content, bool has_lines, Weight *sum, GError **error)
{
    QD_FOR_ITEMS(QdInstance, instance, content, QD_INSTANCES) {
        scales->line = has_lines ? instance->item.line : scales->line;
        const size_t number =
            GPOINTER_TO_SIZE(g_hash_table_lookup(scales->indexes, qd_instance_prefab(instance)));
        if (number == 0)
            return fail_missing(scales->level, qd_instance_prefab(instance), error);
        if (!weigh_prefab(scales, number - 1, error))
            return false;
        const Weight *weight = &scales->weights[number - 1];
        sum->objects += weight->objects;
        sum->obstacles += weight->obstacles;
        sum->decorations += weight->decorations;
        sum->instances += weight->instances + 1;
        sum->cells += weight->cells;
        sum->bytes += weight->bytes + weight->objects * (int64_t)strlen(qd_instance_id(instance));
        for (size_t i = 0; i < qd_instance_count_overrides(instance); i++)
            sum->bytes += text_size(qd_instance_override(instance, i));
        sum->depth = MAX(sum->depth, weight->depth);
        if (!check_weight(sum, error))
            return false;
    }
    return true;
}

static bool weigh_prefab(Scales *scales, size_t index, GError **error)
{
    const QdPrefab *prefab = qd_level_get(scales->level, QD_PREFABS, index);
    const QdLevel *body = prefab->body;
    guint first = 0;
    if (scales->weights[index].is_known)
        return true;
    if (g_ptr_array_find(scales->trail, prefab, &first))
        return fail_cycle(scales, first, error);
    Weight weight = {
        .objects = (int64_t)qd_level_count(body, QD_OBJECTS),
        .obstacles = (int64_t)qd_level_count(body, QD_OBSTACLES),
        .decorations = (int64_t)qd_level_count_decorations(body),
        .cells = (int64_t)(qd_rect_area(qd_level_bounds(body)) * (1 + qd_level_count(body, QD_LAYERS))),
        .is_known = true};
    QD_FOR_ITEMS(QdItem, layer, body, QD_LAYERS) {
        QD_FOR_CHILDREN(decoration, layer, QD_DECORATIONS)
        {
            weight.bytes += text_size(decoration);
        }
    }
    for (QdKind kind = QD_OBSTACLES; kind <= QD_OBJECTS; kind++) {
        QD_FOR_ITEMS(QdItem, item, body, kind)
            weight.bytes += text_size(item);
    }
    g_ptr_array_add(scales->trail, (void *)prefab);
    if (!add_instances(scales, body, qd_level_owns(scales->level, &prefab->item), &weight, error))
        return false;
    g_ptr_array_remove_index(scales->trail, scales->trail->len - 1);
    weight.depth++;
    scales->weights[index] = weight;
    return weight.depth <= QD_MAX_PREFAB_DEPTH ||
           qd_fail(error, _("prefabs lie inside each other deeper than the limit of %d"),
                   QD_MAX_PREFAB_DEPTH);
}

static size_t count_overrides(const QdLevel *content)
{
    size_t count = 0;
    QD_FOR_ITEMS(QdInstance, instance, content, QD_INSTANCES)
        count += qd_instance_count_overrides(instance);
    return count;
}

// No fewer than the reader counts.
static size_t count_elements(const QdLevel *body)
{
    enum {
        SECTIONS = 5
    };
    const size_t layers = qd_level_count(body, QD_LAYERS);
    return SECTIONS + layers + (size_t)qd_level_bounds(body).height * (1 + layers) +
           qd_level_count(body, QD_OBSTACLES) + qd_level_count(body, QD_OBJECTS) +
           qd_level_count(body, QD_INSTANCES) + count_overrides(body) + qd_level_count_decorations(body);
}

static bool check_all(Scales *scales, GError **error)
{
    const QdLevel *level = scales->level;
    size_t elements = 0;
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++) {
        const QdPrefab *prefab = qd_level_get(level, QD_PREFABS, i);
        if (qd_item_is_part(&prefab->item)) {
            if (!add_instances(scales, prefab->body, false, &(Weight){0}, error))
                return false;
            continue;
        }
        elements += count_elements(prefab->body);
        if (!weigh_prefab(scales, i, error))
            return false;
    }
    if (elements > QD_MAX_PREFAB_ELEMENTS)
        return qd_fail(error, _("the prefabs have more rows and items than the limit of %zu"),
                       (size_t)QD_MAX_PREFAB_ELEMENTS);
    if (count_overrides(level) > QD_MAX_OVERRIDES)
        return qd_fail(error, _("the level has more overrides than the limit of %zu"),
                       (size_t)QD_MAX_OVERRIDES);
    return add_instances(scales, level, true, &(Weight){0}, error);
}

bool qd_level_check_prefabs(const QdLevel *level, int32_t *line, GError **error)
{
    if (!qd_level_check_count(level, QD_PREFABS, error))
        return false;
    const size_t count = qd_level_count(level, QD_PREFABS);
    g_autoptr(GHashTable) indexes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) trail = g_ptr_array_new();
    for (size_t i = 0; i < count; i++) {
        const QdPrefab *prefab = qd_level_get(level, QD_PREFABS, i);
        if (!qd_item_is_part(&prefab->item))
            g_hash_table_insert(indexes, (char *)qd_prefab_name(prefab), GSIZE_TO_POINTER(i + 1));
    }
    Scales scales = {level, indexes, g_new0(Weight, count + 1), trail, qd_level_header(level)->item.line};
    const bool is_sound = check_all(&scales, error);
    g_free(scales.weights);
    if (line != NULL)
        *line = scales.line;
    return is_sound;
}

static uint32_t keep_if_known(uint32_t symbol, void *level)
{
    return qd_level_block(level, symbol) != NULL ? symbol : QD_EMPTY;
}

bool qd_level_check_prefab_blocks(const QdLevel *level, GError **error)
{
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        g_autoptr(QdLevel) body = qd_level_copy(prefab->body);
        qd_content_map_blocks(body, keep_if_known, (void *)level);
        if (!qd_level_equal(body, prefab->body))
            return qd_fail(error, _("the prefab `%s` still uses a block that would be gone"),
                           qd_prefab_name(prefab));
    }
    return true;
}
