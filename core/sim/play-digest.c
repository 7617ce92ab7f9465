#include "sim/play-digest.h"

#include "level/expansion.h"
#include "level/goal-table.h"
#include "level/id.h"
#include "level/level-xml.h"
#include "level/markers.h"
#include "level/own-blocks.h"
#include "level/references.h"
#include "level/rooms.h"
#include "level/standalone.h"
#include "level/symbols.h"
#include "level/wires.h"
#include "sim/medals.h"
#include "sim/registry.h"

static bool is_idle(const QdItem *item, const void *level)
{
    if (item->kind == QD_SCRIPTS)
        return qd_item_number(item, &qd_prop_unfinished) != 0;
    const QdBlock *block = (const QdBlock *)item;
    // A script may make a block that is painted nowhere.
    const bool is_scripted = qd_block_has_behaviour(block) || qd_level_schema(level)->blocks->name == NULL;
    return !qd_block_is_built_in(block) && !is_scripted && !qd_level_uses_symbol(level, block->symbol);
}

static void unset_prose(QdLevel *level, QdKind kind, size_t index)
{
    for (QdPropertyList at = qd_item_own_properties(qd_level_get(level, kind, index));
         at != NULL && *at != NULL; at++) {
        if ((*at)->is_prose && qd_item_has(qd_level_get(level, kind, index), *at))
            qd_item_unset(qd_level_edit(level, kind, index), *at);
    }
}

static void strip_items(QdLevel *level, QdKind kind)
{
    for (size_t i = 0; i < qd_level_count(level, kind); i++) {
        unset_prose(level, kind, i);
        const QdItem *item = qd_level_get(level, kind, i);
        if (item->extras == NULL && !qd_item_has(item, &qd_prop_tint) && !qd_item_has(item, &qd_prop_picture))
            continue;
        QdItem *plain = qd_level_edit(level, kind, i);
        g_clear_pointer(&plain->extras, qd_extras_unref);
        qd_item_unset(plain, &qd_prop_tint);
        qd_item_unset(plain, &qd_prop_picture);
    }
}

typedef struct {
    GHashTable *named; ///< The ids that wires and links lead to.
    bool has_place_to_reach;
} MarkerUses;

static bool is_idle_marker(const QdItem *item, const void *data)
{
    const MarkerUses *uses = data;
    const QdObject *object = (const QdObject *)item;
    return qd_object_type_is_marker(object->type) && !qd_item_has(item, &qd_prop_wires) &&
           !g_hash_table_contains(uses->named, qd_item_text(item, &qd_prop_id)) &&
           !(uses->has_place_to_reach && qd_object_is(object, QD_GOAL_AREA));
}

static void remove_idle_markers(QdLevel *level)
{
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MarkerUses uses = {named};
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        g_auto(GStrv) ids = qd_item_has(&object->item, &qd_prop_wires) ? qd_object_wires(object) : NULL;
        for (char **id = ids; id != NULL && *id != NULL; id++)
            g_hash_table_add(named, g_strdup(*id));
        for (QdPropertyList at = object->type->properties; at != NULL && *at != NULL; at++) {
            if ((*at)->type == QD_TYPE_LINK && qd_item_has(&object->item, *at))
                g_hash_table_add(named, g_strdup(qd_item_text(&object->item, *at)));
        }
    }
    QD_FOR_ITEMS(QdItem, goal, level, QD_GOAL_ROWS)
        uses.has_place_to_reach |= qd_item_number(goal, &qd_goal_kind) == QD_GOAL_REACH;
    qd_level_remove_if(level, QD_OBJECTS, is_idle_marker, &uses);
}

static char *drop_name(QdKind kind, const char *name, void *data)
{
    return g_strdup("");
}

// Art that names one of the project's blocks would otherwise bring it along, with its script.
static QdLevel *stand_alone(const QdLevel *level)
{
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    qd_level_clear(copy, QD_ROOMS);
    for (QdMedal medal = QD_BRONZE_MEDAL; medal <= QD_GOLD_MEDAL; medal++)
        qd_item_unset(qd_level_edit(copy, QD_SETTINGS, 0), qd_medal_setting(medal));
    qd_level_clear(copy, QD_RULESETS);
    qd_level_clear(copy, QD_THEMES);
    qd_level_rewrite_art(copy, &(QdRewriter){.name = drop_name}, true);
    return qd_level_standalone(copy, QD_KEEP_USED);
}

char *qd_level_play_digest(const QdLevel *level)
{
    static const QdKind UNPLAYED[] = {QD_TEXTS,  QD_LAYERS,    QD_SHEETS,      QD_PICTURES,
                                      QD_SOUNDS, QD_SOLUTIONS, QD_TRANSLATIONS};
    g_autoptr(QdLevel) bare = stand_alone(level);
    // A prefab's name, art and comments do not play.
    qd_level_bake(bare);
    qd_level_set_id(bare, "0");
    for (size_t i = 0; i < G_N_ELEMENTS(UNPLAYED); i++)
        qd_level_clear(bare, UNPLAYED[i]);
    remove_idle_markers(bare);
    qd_level_remove_if(bare, QD_SCRIPTS, is_idle, level);
    qd_level_remove_if(bare, QD_BLOCKS, is_idle, level);
    for (int kind = 0; kind < QD_KINDS; kind++)
        strip_items(bare, (QdKind)kind);
    for (size_t part = 0; part < QD_PARTS; part++)
        g_clear_pointer(qd_level_edit_extras(bare, part), qd_extras_unref);
    g_autoptr(GBytes) bytes = qd_level_serialise(bare, NULL);
    g_autofree char *checksum =
        bytes != NULL ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : qd_level_id(level);
    for (size_t i = 1; i < qd_level_count_rooms(level); i++) {
        g_autofree char *room = qd_level_play_digest(qd_level_get_room(level, i));
        g_autofree char *both = g_strconcat(checksum, room, NULL);
        g_free(checksum);
        checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
    }
    return g_strdup_printf("%d-%.*s", qd_game_of(level)->rules_version, QD_ID_LENGTH, checksum);
}
