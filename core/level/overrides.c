#include "level/overrides.h"

#include "base/i18n.h"
#include "level/children.h"
#include "level/object-links.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/turning.h"
#include "level/wires.h"

const QdProperty qd_prop_object = {.name = "object", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_property = {.name = "property", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_value = {.name = "value", .type = QD_TYPE_TEXT};

size_t qd_instance_count_overrides(const QdInstance *instance)
{
    return qd_item_count_children(&instance->item);
}

const QdItem *qd_instance_override(const QdInstance *instance, size_t index)
{
    return qd_item_children(&instance->item)[index];
}

static bool is_about(const QdItem *override, const char *object, const char *property)
{
    return strcmp(qd_item_text(override, &qd_prop_object), object) == 0 &&
           g_ascii_strcasecmp(qd_item_text(override, &qd_prop_property), property) == 0;
}

// The last one wins.
static ptrdiff_t find_override(const QdInstance *instance, const char *object, const char *property)
{
    ptrdiff_t index = (ptrdiff_t)qd_instance_count_overrides(instance) - 1;
    while (index >= 0 && !is_about(qd_instance_override(instance, (size_t)index), object, property))
        index--;
    return index;
}

void qd_instance_set_override(QdInstance *instance, const char *object, const char *property,
                              const char *value)
{
    ptrdiff_t index = find_override(instance, object, property);
    for (; value == NULL && index >= 0; index = find_override(instance, object, property))
        qd_item_remove_child(&instance->item, (size_t)index);
    if (value == NULL)
        return;
    QdItem *override = index >= 0 ? qd_item_edit_child(&instance->item, (size_t)index)
                                  : qd_item_add_child(&instance->item, qd_item_new(QD_OVERRIDES));
    qd_item_set_text(override, &qd_prop_object, object);
    qd_item_set_text(override, &qd_prop_property, property);
    qd_item_set_text(override, &qd_prop_value, value);
}

// A type has far fewer properties than there are bits.
static uint64_t bit_of(const QdItem *object, const QdProperty *property)
{
    for (size_t i = 0; qd_item_property(object, i) != NULL; i++) {
        if (qd_item_property(object, i) == property)
            return UINT64_C(1) << i;
    }
    return 0;
}

static char *make_whole(const char *id, void *instance)
{
    return g_str_has_prefix(id, QD_WITHIN)
               ? g_strconcat(qd_instance_id(instance), "/", id + strlen(QD_WITHIN), NULL)
               : NULL;
}

bool qd_override_apply(const QdItem *override, const QdInstance *instance, QdItem *object)
{
    const QdProperty *property = qd_item_find_property(object, qd_item_text(override, &qd_prop_property));
    const char *text = qd_item_text(override, &qd_prop_value);
    if (property == NULL || property == &qd_prop_id)
        return false;
    g_autofree char *whole = qd_ids_map(property, text, make_whole, (void *)instance);
    g_auto(QdValue) value = {0};
    if (*text == '\0')
        qd_item_unset(object, property);
    else if (qd_property_parse(property, whole != NULL ? whole : text, &value, NULL))
        qd_item_set(object, property, value);
    else
        return false;
    ((QdObject *)object)->overridden |= bit_of(object, property);
    return true;
}

// What an id is in the instance's prefab, or NULL for one from elsewhere.
static const char *id_within(const QdInstance *instance, const char *id)
{
    const size_t length = strlen(qd_instance_id(instance));
    return strncmp(id, qd_instance_id(instance), length) == 0 && id[length] == '/' ? id + length + 1 : NULL;
}

bool qd_part_is_overridden(const QdItem *part, const QdProperty *property)
{
    return part->kind == QD_OBJECTS && (((const QdObject *)part)->overridden & bit_of(part, property)) != 0;
}

static bool is_edited(const QdItem *part, const QdProperty *property)
{
    const QdValue now = qd_item_get(part, property);
    const QdValue was = qd_item_get(part->unedited, property);
    return qd_item_has(part, property) != qd_item_has(part->unedited, property) || now.number != was.number ||
           g_strcmp0(now.text, was.text) != 0;
}

static QdTurn inverse_of(QdTurn turn)
{
    return turn == QD_TURN_LEFT ? QD_TURN_RIGHT : turn == QD_TURN_RIGHT ? QD_TURN_LEFT : turn;
}

static char *make_relative(const char *id, void *instance)
{
    return id_within(instance, id) != NULL ? g_strconcat(QD_WITHIN, id_within(instance, id), NULL) : NULL;
}

static char *mark_within(const char *id, void *data)
{
    return g_strconcat(QD_WITHIN, id, NULL);
}

// Wiring has no button to reset it, so an override goes when it says what the prefab does.
static bool is_as_in_prefab(const QdLevel *level, const QdInstance *instance, const char *id,
                            const QdProperty *property, const char *text)
{
    const QdPrefab *prefab = qd_level_prefab(level, qd_instance_prefab(instance));
    const QdObject *model = prefab != NULL ? qd_level_object_with_id(prefab->body, id) : NULL;
    if (model == NULL || !qd_item_has(&model->item, property))
        return model != NULL && *text == '\0';
    g_autofree char *given = qd_property_format(property, qd_item_get(&model->item, property));
    g_autofree char *relative = qd_ids_map(property, given, mark_within, NULL);
    return strcmp(relative != NULL ? relative : given, text) == 0;
}

static void absorb(const QdLevel *level, QdInstance *instance, const QdItem *part)
{
    const char *id = id_within(instance, qd_item_text(part->unedited, &qd_prop_id));
    g_autoptr(QdItem) unturned = qd_item_copy(part);
    qd_item_turn(unturned, inverse_of(qd_instance_turn(instance)));
    for (size_t i = 0; id != NULL && qd_item_property(part, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(part, i);
        if (property == &qd_prop_id || !is_edited(part, property))
            continue;
        const bool is_set = qd_item_has(part, property);
        g_autofree char *whole =
            is_set ? qd_property_format(property, qd_item_get(unturned, property)) : g_strdup("");
        g_autofree char *relative = qd_ids_map(property, whole, make_relative, instance);
        const char *text = relative != NULL ? relative : whole;
        const bool goes = property == &qd_prop_wires || property == &qd_prop_inverted
                              ? is_as_in_prefab(level, instance, id, property, text)
                              : !is_set && find_override(instance, id, property->name) >= 0;
        qd_instance_set_override(instance, id, property->name, goes ? NULL : text);
    }
}

// Parts come in the order of their instances, so the search goes on from the last that was found.
static bool seek_instance(const QdLevel *level, uint32_t key, size_t *index)
{
    const QdItem *const *instances = qd_level_items(level, QD_INSTANCES);
    const size_t count = qd_level_count(level, QD_INSTANCES);
    for (size_t tried = 0; key != QD_ANY_INSTANCE && tried < count; tried++, *index = (*index + 1) % count) {
        if (instances[*index]->key == key)
            return true;
    }
    return false;
}

void qd_level_absorb_edits(QdLevel *level)
{
    size_t index = 0;
    for (size_t i = 0; i < qd_level_count(level, QD_OBJECTS); i++) {
        const QdObject *part = qd_level_get(level, QD_OBJECTS, i);
        const QdObject *was = (const QdObject *)part->item.unedited;
        if (was == NULL || qd_item_values_equal(&part->item, &was->item))
            continue;
        if (seek_instance(level, part->item.owner, &index))
            absorb(level, qd_level_edit(level, QD_INSTANCES, index), &part->item);
        QdItem *absorbed = qd_level_edit(level, QD_OBJECTS, i);
        g_clear_pointer(&absorbed->unedited, qd_item_unref);
    }
}

static GHashTable *index_parts(const QdLevel *level)
{
    GHashTable *parts = g_hash_table_new(g_str_hash, g_str_equal);
    QD_FOR_ITEMS(QdItem, object, level, QD_OBJECTS) {
        if (qd_item_is_part(object))
            g_hash_table_insert(parts, (char *)qd_item_text(object, &qd_prop_id), (void *)object);
    }
    return parts;
}

// An object that lies outside the level is left out, and its overrides are none the worse for that.
static bool is_idle(const QdItem *override, const QdInstance *instance, const QdLevel *level,
                    GHashTable *parts)
{
    g_autofree char *id =
        g_strconcat(qd_instance_id(instance), "/", qd_item_text(override, &qd_prop_object), NULL);
    const QdItem *part = g_hash_table_lookup(parts, id);
    if (part == NULL)
        return qd_rect_encloses(qd_level_bounds(level), qd_instance_area(instance, level));
    g_autoptr(QdItem) trial = qd_item_copy(part);
    return !qd_override_apply(override, instance, trial);
}

static void remove_idle(QdLevel *level, const QdProblem *problem)
{
    const ptrdiff_t index = qd_level_index_of(level, QD_INSTANCES, problem->subject);
    if (index < 0)
        return;
    g_autoptr(GHashTable) parts = index_parts(level);
    QdInstance *instance = qd_level_edit(level, QD_INSTANCES, (size_t)index);
    for (size_t i = qd_instance_count_overrides(instance); i-- > 0;) {
        if (is_idle(qd_instance_override(instance, i), instance, level, parts))
            qd_item_remove_child(&instance->item, i);
    }
}

void qd_level_check_overrides(const QdLevel *level, QdProblems *problems)
{
    g_autoptr(GHashTable) parts = qd_level_count(level, QD_INSTANCES) > 0 ? index_parts(level) : NULL;
    QD_FOR_ITEMS(QdInstance, instance, level, QD_INSTANCES) {
        for (size_t i = 0; i < qd_instance_count_overrides(instance); i++) {
            const QdItem *override = qd_instance_override(instance, i);
            if (!is_idle(override, instance, level, parts))
                continue;
            g_autofree char *property = qd_text_excerpt(qd_item_text(override, &qd_prop_property));
            g_autofree char *object = qd_text_excerpt(qd_item_text(override, &qd_prop_object));
            QdProblem *problem = qd_problems_warn(
                problems, override->line,
                _("the override of `%s` for `%s` has no effect: the prefab has no such object or property, "
                  "or the value does not suit it"),
                property, object);
            problem->place = qd_instance_area(instance, level);
            problem->subject = instance->item.key;
            problem->fix = remove_idle;
            problem->fix_label = _("Remove It");
        }
    }
}
