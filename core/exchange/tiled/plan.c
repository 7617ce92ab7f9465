#include "exchange/tiled/plan.h"

#include "level/query.h"
#include "level/types.h"

#include <string.h>

// What people call things in Tiled. "start" stands for the game's first object that a level has few of.
static const struct {
    const char *name, *words;
} SYNONYMS[] = {
    {"wall", " solid collision collide collidable collider blocked blocking obstacle impassable "},
    {"crumbling", " breakable destructible crate crumble "},
    {"start", " player hero spawn spawnpoint playerstart start "},
    {"exit", " goal finish "},
    {"gear", " coin gem collectible "},
};

static const QdObjectType *start_type(const QdLevel *level)
{
    QD_FOR_OBJECT_TYPES(type, level) {
        if (type->max > 0 || qd_properties_of_type(type->properties, QD_TYPE_SEAT) != NULL)
            return type;
    }
    return NULL;
}

static bool aim_at(const QdLevel *level, QdTiledRule *rule, const char *name)
{
    rule->object = rule->kind != QD_RULE_LAYER ? qd_level_find_object_type(level, name, NULL) : NULL;
    rule->block = rule->object == NULL ? qd_level_find_block(level, name, NULL) : NULL;
    return rule->object != NULL || rule->block != NULL;
}

static bool aim_at_word(const QdLevel *level, QdTiledRule *rule, const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    if (aim_at(level, rule, word))
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(SYNONYMS); i++) {
        const QdObjectType *start = strcmp(SYNONYMS[i].name, "start") == 0 ? start_type(level) : NULL;
        if (strstr(SYNONYMS[i].words, spaced) != NULL)
            return aim_at(level, rule, start != NULL ? start->name : SYNONYMS[i].name);
    }
    return false;
}

// The whole name, or else a word of it, singular or plural. "Enemy spawn" is no start, and "Wall shadows" no
// wall.
static bool guess_from(const QdLevel *level, QdTiledRule *rule, const char *name)
{
    enum {
        LONGEST = 200
    };
    if (*name == '\0' || strlen(name) > LONGEST || aim_at(level, rule, name))
        return rule->object != NULL || rule->block != NULL;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (g_regex_match_simple("enem|monster|npc|shadow|decor|back|\\bno[nt]?\\b", lower, 0, 0))
        return false;
    g_auto(GStrv) words = g_strsplit_set(lower, " _-.0123456789", -1);
    for (char **word = words; *word != NULL; word++) {
        g_autofree char *singular = g_strndup(*word, strlen(*word) - g_str_has_suffix(*word, "s"));
        if (*singular != '\0' && (aim_at_word(level, rule, *word) || aim_at_word(level, rule, singular)))
            return true;
    }
    return false;
}

// From a class, or from a property such as `collides` that is true, or `block` that names one.
static bool guess_from_element(const QdLevel *level, QdTiledRule *rule, const QdXmlNode *element)
{
    if (guess_from(level, rule, qd_tiled_class(element)))
        return true;
    QD_FOR_TILED_PROPERTIES(property, element)
    {
        const char *name = qd_tiled_name(property);
        const bool is_naming = qd_text_same_word(name, "block") || qd_text_same_word(name, "type");
        if ((is_naming || qd_text_same_word(qd_tiled_value(property), "true")) &&
            guess_from(level, rule, is_naming ? qd_tiled_value(property) : name))
            return true;
    }
    return false;
}

static QdTiledRule *add_rule(QdTiledPlan *plan, QdTiledRule rule)
{
    QdTiledRule *added = g_memdup2(&rule, sizeof rule);
    g_ptr_array_add(plan->rules, added);
    return added;
}

static QdTiledRule *rule_of_tile(QdTiledPlan *plan, uint32_t tile)
{
    QdTiledRule *rule = g_hash_table_lookup(plan->of_tile, GUINT_TO_POINTER(tile));
    if (rule != NULL || g_hash_table_size(plan->of_tile) >= QD_MAX_OBJECTS)
        return rule;
    const QdXmlNode *element = qd_tiled_tile(plan->map, tile);
    rule = add_rule(plan, (QdTiledRule){QD_RULE_TILE, qd_tiled_class(element), tile});
    g_hash_table_insert(plan->of_tile, GUINT_TO_POINTER(tile), rule);
    guess_from_element(plan->base, rule, element);
    return rule;
}

static void survey_tiles(QdTiledPlan *plan, guint index)
{
    const QdTiledLayer *layer = plan->map->layers->pdata[index];
    const QdRect bounds = qd_grid_bounds(layer->cells);
    QdTiledRule *own = plan->of_layer[index] =
        add_rule(plan, (QdTiledRule){QD_RULE_LAYER, layer->name, index});
    // In a map of our own every tile says what it is.
    if (qd_tiled_property(layer->element, QD_TILED_ITEM) == NULL &&
        qd_tiled_property(layer->element, QD_TILED_ROLE) == NULL &&
        !guess_from_element(plan->base, own, layer->element))
        guess_from(plan->base, own, layer->name);
    QdTiledRule of_nothing = {0};
    QdTiledRule *recent[256] = {0};
    uint32_t row[QD_MAX_SIDE];
    for (int32_t y = 0; y < bounds.height; y++) {
        qd_grid_read(layer->cells, (QdRect){0, y, bounds.width, 1}, row);
        for (int32_t x = 0; x < bounds.width; x++) {
            const uint32_t tile = qd_tile_unturned(row[x]);
            QdTiledRule **rule = &recent[tile % G_N_ELEMENTS(recent)];
            if (*rule == NULL || (*rule)->subject != tile)
                *rule = tile != QD_NO_TILE ? rule_of_tile(plan, tile) : &of_nothing;
            if (*rule != NULL)
                (*rule)->count++;
        }
    }
    own->count = qd_rect_area(bounds) - of_nothing.count;
}

static const char *key_of(const QdTiledLayer *layer, const QdTiledObject *object)
{
    if (*object->class_name != '\0')
        return object->class_name;
    return *object->name != '\0' ? object->name : layer->name;
}

static void survey_objects(QdTiledPlan *plan, const QdTiledLayer *layer)
{
    QdTiledRule of_layer = {QD_RULE_CLASS};
    if (!guess_from_element(plan->base, &of_layer, layer->element))
        guess_from(plan->base, &of_layer, layer->name);
    for (guint i = 0; i < layer->objects->len; i++) {
        const QdTiledObject *object = &g_array_index(layer->objects, QdTiledObject, i);
        QdTiledRule *rule = g_hash_table_lookup(plan->of_class, key_of(layer, object));
        if (rule == NULL) {
            rule = add_rule(plan, (QdTiledRule){QD_RULE_CLASS, key_of(layer, object)});
            g_hash_table_insert(plan->of_class, (char *)rule->name, rule);
            const bool is_worth_guessing = g_hash_table_size(plan->of_class) <= QD_MAX_UNKNOWN;
            if (!(is_worth_guessing && guess_from(plan->base, rule, rule->name)) &&
                *object->class_name == '\0')
                *rule = (QdTiledRule){QD_RULE_CLASS, rule->name, .block = of_layer.block,
                                      .object = of_layer.object};
        }
        QdTiledRule by_name = {QD_RULE_CLASS, object->name};
        // A class such as "Location" says less than a name such as "player-start".
        if (rule->block == NULL && rule->object == NULL && rule->name != object->name && i < QD_MAX_UNKNOWN &&
            guess_from(plan->base, &by_name, object->name) && by_name.object != NULL) {
            if (!g_hash_table_contains(plan->of_class, object->name))
                g_hash_table_insert(plan->of_class, (char *)object->name, add_rule(plan, by_name));
            rule = g_hash_table_lookup(plan->of_class, object->name);
        }
        g_hash_table_insert(plan->of_object, (void *)object, rule);
        rule->count++;
    }
}

const QdTiledRule *qd_tiled_rule_of(const QdTiledPlan *plan, const QdTiledObject *object)
{
    return g_hash_table_lookup(plan->of_object, object);
}

static int compare_rules(const void *a, const void *b)
{
    const QdTiledRule *ours = *(const QdTiledRule *const *)a;
    const QdTiledRule *theirs = *(const QdTiledRule *const *)b;
    if (ours->kind != theirs->kind || ours->kind == QD_RULE_LAYER)
        return (int)ours->kind - (int)theirs->kind;
    return (ours->count < theirs->count) - (ours->count > theirs->count);
}

QdTiledPlan *qd_tiled_guess(const QdTiledMap *map, const QdLevel *model)
{
    QdTiledPlan *plan = g_new0(QdTiledPlan, 1);
    plan->map = map;
    plan->is_ours = map->remainder != NULL && qd_level_schema(map->remainder) == qd_level_schema(model);
    plan->base = plan->is_ours ? qd_level_copy(map->remainder) : qd_level_new_like(model, 1, 1);
    plan->rules = g_ptr_array_new_with_free_func(g_free);
    plan->of_tile = g_hash_table_new(NULL, NULL);
    plan->of_object = g_hash_table_new(NULL, NULL);
    plan->of_class = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < map->layers->len; i++) {
        const QdTiledLayer *layer = map->layers->pdata[i];
        if (layer->cells != NULL)
            survey_tiles(plan, i);
        else if (layer->objects != NULL)
            survey_objects(plan, layer);
    }
    g_ptr_array_sort(plan->rules, compare_rules);
    return plan;
}

void qd_tiled_plan_free(QdTiledPlan *plan)
{
    qd_level_free(plan->base);
    g_ptr_array_unref(plan->rules);
    g_hash_table_unref(plan->of_tile);
    g_hash_table_unref(plan->of_class);
    g_hash_table_unref(plan->of_object);
    g_free(plan);
}
