#include "base/error.h"
#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/picture.h"
#include "level/prefab-limits.h"
#include "level/schema-list.h"

#include <string.h>

typedef struct {
    const char *parent; ///< NULL for any.
    const char *names;  ///< Each between spaces.
    size_t max;
    const char *message; ///< NULL for a section, whose repeats count as unknown elements.
} Limit;

static const Limit LIMITS[] = {
    {"objects", " object ", QD_MAX_OBJECTS, N_("the level has more objects than the limit of %zu")},
    {"obstacles", " obstacle ", QD_MAX_OBSTACLES, N_("the level has more obstacles than the limit of %zu")},
    {"terrain", " row ", QD_MAX_SIDE, N_("the level is taller than the limit of %zu cells")},
    {"layer", " row ", (size_t)QD_MAX_SIDE *QD_MAX_LAYERS,
     N_("the art layers have more rows than the limit of %zu")},
    {"solution", " input ", QD_MAX_INPUT_LINES, N_("there are more input lines than the limit of %zu")},
    {"blocks", " block ", QD_MAX_OWN_BLOCKS,
     N_("the level has more blocks of its own than the limit of %zu")},
    {"scripts", " script ", QD_MAX_SCRIPTS, N_("the level has more scripts than the limit of %zu")},
    {"sheets", " sheet ", QD_MAX_SHEETS, N_("the level has more sheets than the limit of %zu")},
    {"pictures", " picture ", QD_MAX_PICTURES, N_("the level has more pictures than the limit of %zu")},
    {"picture", " row ", (size_t)QD_MAX_PICTURES *QD_MAX_PICTURE_FRAMES *QD_MAX_PIXEL_SIDE,
     N_("the pictures have more rows than the limit of %zu")},
    {"layers", " layer ", QD_MAX_LAYERS, N_("the level has more art layers than the limit of %zu")},
    {"prefabs", " prefab ", QD_MAX_PREFABS, N_("there are more prefabs than the limit of %zu")},
    {"instances", " instance ", QD_MAX_INSTANCES,
     N_("there are more instances of prefabs than the limit of %zu")},
    {"instance", " override ", QD_MAX_OVERRIDES, N_("the level has more overrides than the limit of %zu")},
    {"level", " title author description hint ", QD_MAX_TEXTS,
     N_("the level has more texts than the limit of %zu")},
    {NULL,
     " level settings blocks terrain obstacles objects scripts sheets pictures layers solution prefabs "
     "instances ",
     13, NULL},
};

G_STATIC_ASSERT(G_N_ELEMENTS(LIMITS) <= G_N_ELEMENTS(((QdLevelCensus *)NULL)->counts));

static bool applies(const Limit *limit, const QdXmlNode *node)
{
    if (node->kind != QD_XML_ELEMENT || (limit->parent != NULL && !qd_xml_is(node->parent, limit->parent)))
        return false;
    const size_t length = strlen(node->text);
    for (const char *name = limit->names + 1; *name != '\0'; name = strchr(name, ' ') + 1) {
        if (g_ascii_strncasecmp(name, node->text, length) == 0 && name[length] == ' ')
            return true;
    }
    return false;
}

// The table, of any game, whose section a node is; or NULL. The file's own game is not known yet.
static const QdTableType *table_of_section(const QdXmlNode *node, size_t *index)
{
    for (size_t i = 0; qd_schema_at(i) != NULL; i++) {
        const QdTableType *const *tables = qd_schema_at(i)->tables;
        for (*index = 0; *index < QD_MAX_TABLES && tables[*index] != NULL; ++*index) {
            if (qd_xml_is(node, tables[*index]->name))
                return tables[*index];
        }
    }
    return NULL;
}

static bool is_in_prefab(const QdXmlNode *node)
{
    static const Limit CONTENT = {
        NULL, " terrain row obstacles obstacle objects object instances instance override layers layer "};
    const QdXmlNode *above = node->parent;
    for (int depth = 0; depth < 3 && above->parent != NULL; depth++, above = above->parent) {
        if (qd_xml_is(above, "prefab"))
            return applies(&CONTENT, node);
    }
    return false;
}

bool qd_level_census_admit(const QdXmlNode *node, void *data, GError **error)
{
    QdLevelCensus *census = data;
    census->has_prefabs = census->has_prefabs || qd_xml_is(node, "prefab");
    if (census->has_prefabs && is_in_prefab(node))
        return ++census->in_prefabs <= QD_MAX_PREFAB_ELEMENTS ||
               qd_fail(error, _("the prefabs have more rows and items than the limit of %zu"),
                       (size_t)QD_MAX_PREFAB_ELEMENTS);
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++) {
        if (!applies(&LIMITS[i], node))
            continue;
        if (++census->counts[i] <= LIMITS[i].max)
            return true;
        if (LIMITS[i].message == NULL)
            break;
        return qd_fail(error, _(LIMITS[i].message), LIMITS[i].max);
    }
    size_t index = 0;
    const QdTableType *table = table_of_section(node->parent, &index);
    if (table != NULL && qd_xml_is(node, table->element))
        return ++census->table_rows[index] <= table->max_rows ||
               qd_fail(error, _(table->texts.too_long), table->max_rows);
    if (table_of_section(node, &index) != NULL && ++census->table_sections[index] == 1)
        return true;
    return ++census->unknown <= QD_MAX_UNKNOWN ||
           qd_fail(error, _("the level has more unknown elements and comments than the limit of %d"),
                   QD_MAX_UNKNOWN);
}

// It has no message for a kind of which a level has one at most, or none.
static Limit limit_of_kind(const QdLevel *level, QdKind kind)
{
    static const char *const PARENTS[QD_KINDS] = {
        [QD_TEXTS] = "level",         [QD_SCRIPTS] = "scripts", [QD_BLOCKS] = "blocks",
        [QD_OBSTACLES] = "obstacles", [QD_OBJECTS] = "objects", [QD_SHEETS] = "sheets",
        [QD_PICTURES] = "pictures",   [QD_LAYERS] = "layers",   [QD_PREFABS] = "prefabs",
        [QD_INSTANCES] = "instances"};
    const QdTableType *table = qd_level_table(level, kind);
    if (table != NULL)
        return (Limit){.max = table->max_rows, .message = table->texts.too_long};
    for (size_t i = 0; PARENTS[kind] != NULL && i < G_N_ELEMENTS(LIMITS); i++) {
        if (g_strcmp0(LIMITS[i].parent, PARENTS[kind]) == 0)
            return LIMITS[i];
    }
    return (Limit){.max = qd_table_index(kind) < QD_MAX_TABLES ? 0 : 1};
}

static size_t count_saved(const QdLevel *level, QdKind kind)
{
    // What a level shares counts too, since it may be written standing alone.
    size_t count = qd_level_count(level, kind);
    if (kind == QD_BLOCKS) {
        QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS)
            count -= qd_block_is_built_in(block);
    } else if (kind == QD_PREFABS) {
        QD_FOR_ITEMS(QdItem, prefab, level, QD_PREFABS)
            count -= qd_item_is_part(prefab);
    }
    return count;
}

size_t qd_level_room(const QdLevel *level, QdKind kind)
{
    const size_t max = limit_of_kind(level, kind).max;
    const size_t count = count_saved(level, kind);
    return max - MIN(count, max);
}

bool qd_level_check_count(const QdLevel *level, QdKind kind, GError **error)
{
    const Limit limit = limit_of_kind(level, kind);
    return limit.message == NULL || count_saved(level, kind) <= limit.max ||
           qd_fail(error, _(limit.message), limit.max);
}
