#include "base/error.h"
#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/kinds.h"
#include "level/level-xml.h"
#include "level/phrases.h"
#include "level/picture.h"
#include "level/prefab-limits.h"
#include "level/rooms.h"
#include "level/schema-list.h"
#include "level/sound.h"

#include <string.h>

typedef struct {
    const char *parent; ///< NULL for any.
    const char *names;  ///< Each between spaces.
    size_t max;
    const char *message;               ///< NULL for a section, whose repeats count as unknown elements.
    QdKind inside[QD_MAX_CHILD_KINDS]; ///< For items that are inside others: their kinds.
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
    {"sounds", " sound ", QD_MAX_SOUNDS, N_("the level has more sounds than the limit of %zu")},
    {"layers", " layer ", QD_MAX_LAYERS, N_("the level has more art layers than the limit of %zu")},
    {"prefabs", " prefab ", QD_MAX_PREFABS, N_("there are more prefabs than the limit of %zu")},
    {"instances", " instance ", QD_MAX_INSTANCES,
     N_("there are more instances of prefabs than the limit of %zu")},
    {"instance", " override ", QD_MAX_OVERRIDES, N_("the level has more overrides than the limit of %zu")},
    {"rulesets", " ruleset ", QD_MAX_RULESETS, N_("there are more rule sets than the limit of %zu")},
    {"themes", " theme ", QD_MAX_THEMES, N_("there are more themes than the limit of %zu")},
    {"group", " rule ", QD_MAX_RULES, N_("there are more rules than the limit of %zu"), {QD_RULES}},
    {"ruleset",
     " key group ",
     QD_MAX_RULES,
     N_("the rule sets have more keys and groups than the limit of %zu"),
     {QD_RULE_KEYS, QD_GROUPS}},
    {"layer",
     " decoration ",
     QD_MAX_DECORATIONS,
     N_("there are more decorations than the limit of %zu"),
     {QD_DECORATIONS}},
    {"sheet",
     " animation ",
     QD_MAX_ANIMATIONS,
     N_("there are more animated tiles than the limit of %zu"),
     {QD_ANIMATIONS}},
    {"theme",
     " layer skin lamp ",
     QD_MAX_THEME_PARTS,
     N_("the themes have more layers, skins and lamps than the limit of %zu"),
     {QD_BACKDROPS, QD_SKINS, QD_LAMPS}},
    {"translations", " translation ", QD_MAX_TRANSLATIONS,
     N_("there are more languages than the limit of %zu")},
    {"translation",
     " phrase ",
     QD_MAX_PHRASES,
     N_("there are more translated phrases than the limit of %zu"),
     {QD_PHRASES}},
    {"rooms", " level ", QD_MAX_ROOMS, N_("the level has more rooms than the limit of %zu")},
    {"level", " title author description hint ", QD_MAX_TEXTS,
     N_("the level has more texts than the limit of %zu")},
    {NULL,
     " level settings blocks terrain obstacles objects scripts sheets pictures layers solution prefabs "
     "instances rulesets themes sounds translations rooms ",
     18, NULL},
};

G_STATIC_ASSERT(G_N_ELEMENTS(LIMITS) <= G_N_ELEMENTS(((QdLevelCensus *)NULL)->own.counts));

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
    static const Limit CONTENT = {NULL, " terrain row obstacles obstacle objects object instances instance "
                                        "override layers layer decoration "};
    const QdXmlNode *above = node->parent;
    for (int depth = 0; depth < 3 && above->parent != NULL; depth++, above = above->parent) {
        if (qd_xml_is(above, "prefab"))
            return applies(&CONTENT, node);
    }
    return false;
}

static bool is_in_room(const QdXmlNode *node)
{
    for (const QdXmlNode *above = node->parent; above->parent != NULL; above = above->parent) {
        if (qd_xml_is(above, "level") && qd_xml_is(above->parent, "rooms"))
            return true;
    }
    return false;
}

// A room has a level's limits, but the largest are for a level and its rooms together.
static bool is_pooled(const Limit *limit)
{
    return limit->max >= QD_MAX_OBJECTS;
}

bool qd_level_census_admit(const QdXmlNode *node, void *data, GError **error)
{
    QdLevelCensus *census = data;
    census->has_prefabs = census->has_prefabs || qd_xml_is(node, "prefab");
    if (census->has_prefabs && is_in_prefab(node))
        return ++census->in_prefabs <= QD_MAX_PREFAB_ELEMENTS ||
               qd_fail(error, _("the prefabs have more rows and items than the limit of %zu"),
                       (size_t)QD_MAX_PREFAB_ELEMENTS);
    if (qd_xml_is(node, "level") && qd_xml_is(node->parent, "rooms")) {
        census->has_rooms = true;
        census->room = (struct QdNodeCounts){0};
    }
    struct QdNodeCounts *here = census->has_rooms && is_in_room(node) ? &census->room : &census->own;
    for (size_t i = 0; i < G_N_ELEMENTS(LIMITS); i++) {
        if (!applies(&LIMITS[i], node))
            continue;
        if (++(is_pooled(&LIMITS[i]) ? &census->own : here)->counts[i] <= LIMITS[i].max)
            return true;
        if (LIMITS[i].message == NULL)
            break;
        return qd_fail(error, _(LIMITS[i].message), LIMITS[i].max);
    }
    size_t index = 0;
    const QdTableType *table = table_of_section(node->parent, &index);
    if (table != NULL && qd_xml_is(node, table->element))
        return ++here->table_rows[index] <= table->max_rows ||
               qd_fail(error, _(table->texts.too_long), table->max_rows);
    if (table_of_section(node, &index) != NULL && ++here->table_sections[index] == 1)
        return true;
    return ++census->unknown <= QD_MAX_UNKNOWN ||
           qd_fail(error, _("the level has more unknown elements and comments than the limit of %d"),
                   QD_MAX_UNKNOWN);
}

// It has no message for a kind of which a level has one at most, or none.
static Limit limit_of_kind(const QdLevel *level, QdKind kind)
{
    static const char *const PARENTS[QD_KINDS] = {
        [QD_TEXTS] = "level",         [QD_SCRIPTS] = "scripts",   [QD_BLOCKS] = "blocks",
        [QD_OBSTACLES] = "obstacles", [QD_OBJECTS] = "objects",   [QD_SHEETS] = "sheets",
        [QD_PICTURES] = "pictures",   [QD_LAYERS] = "layers",     [QD_PREFABS] = "prefabs",
        [QD_INSTANCES] = "instances", [QD_RULESETS] = "rulesets", [QD_THEMES] = "themes",
        [QD_ROOMS] = "rooms",         [QD_SOUNDS] = "sounds",     [QD_TRANSLATIONS] = "translations"};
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

bool qd_item_check_children(const QdItem *item, GError **error)
{
    if (item->kind == QD_RULESETS && qd_item_count_inside(item, QD_RULE_KEYS) > QD_MAX_KEYS)
        return qd_fail(error, _("the rule set has more keys than the limit of %d"), QD_MAX_KEYS);
    return item->kind != QD_THEMES || qd_item_count_inside(item, QD_BACKDROPS) <= QD_MAX_BACKDROPS ||
           qd_fail(error, _("the theme has more layers than the limit of %d"), QD_MAX_BACKDROPS);
}

static size_t count_inside(const QdLevel *level, const Limit *limit)
{
    static const QdKind HOLDERS[] = {QD_SHEETS, QD_RULESETS, QD_THEMES, QD_LAYERS, QD_TRANSLATIONS};
    size_t count = 0;
    for (size_t n = 0; n < G_N_ELEMENTS(HOLDERS); n++) {
        QD_FOR_ITEMS(QdItem, item, level, HOLDERS[n]) {
            for (size_t i = 0; i < QD_MAX_CHILD_KINDS && limit->inside[i] != 0; i++)
                count += qd_item_count_inside(item, limit->inside[i]);
        }
    }
    return count;
}

// Those on the children of a kind, and on theirs.
static bool check_inside(const QdLevel *level, QdKind kind, GError **error)
{
    for (const QdKind *child = qd_kind_children(kind); *child != 0; child++) {
        for (const Limit *limit = LIMITS; limit < LIMITS + G_N_ELEMENTS(LIMITS); limit++) {
            if (limit->inside[0] == *child && count_inside(level, limit) > limit->max)
                return qd_fail(error, _(limit->message), limit->max);
        }
        if (!check_inside(level, *child, error))
            return false;
    }
    return true;
}

bool qd_level_check_count(const QdLevel *level, QdKind kind, GError **error)
{
    const Limit limit = limit_of_kind(level, kind);
    size_t count = count_saved(level, kind);
    for (size_t i = 1; i < qd_level_count_rooms(level); i++) {
        if (!qd_level_check_count(qd_level_get_room(level, i), kind, error))
            return false;
        count += is_pooled(&limit) ? count_saved(qd_level_get_room(level, i), kind) : 0;
    }
    if (limit.message != NULL && count > limit.max)
        return qd_fail(error, _(limit.message), limit.max);
    if (kind == QD_RULESETS || kind == QD_THEMES) {
        QD_FOR_ITEMS(QdItem, item, level, kind) {
            if (!qd_item_check_children(item, error))
                return false;
        }
    }
    return qd_level_count(level, kind) == 0 || check_inside(level, kind, error);
}
