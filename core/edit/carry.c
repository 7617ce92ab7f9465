#include "edit/carry.h"

#include "art/themes.h"
#include "edit/blocks.h"
#include "edit/stamp.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sheets.h"
#include "level/types.h"

static gunichar carry_block(const QdCarrier *carrier, const QdBlock *block)
{
    if (qd_level_find_block_type(carrier->to, block->type->name, NULL) == NULL)
        qd_level_adopt_scripts(carrier->to, carrier->from);
    if (!qd_item_has(&block->item, &qd_prop_picture))
        return qd_blocks_adopt(carrier->to, block);
    g_autoptr(QdItem) copy = qd_item_copy(&block->item);
    qd_item_bring_pictures(copy, carrier->to, carrier->from);
    return qd_blocks_adopt(carrier->to, (const QdBlock *)copy);
}

uint32_t qd_carry_cell(QdCarrier *carrier, uint32_t value)
{
    if (value == carrier->last)
        return carrier->result;
    carrier->last = value;
    if (value == (carrier->is_art ? QD_NO_TILE : QD_HOLE))
        return carrier->result = 0;
    if (!carrier->is_art)
        return carrier->result = qd_blocks_turn(
                   carrier->to, carry_block(carrier, qd_level_block(carrier->from, value)), carrier->turn);
    return carrier->result =
               qd_tile_turn(qd_level_bring_tile(carrier->to, carrier->from, value), carrier->turn);
}

static uint32_t carry_tile(uint32_t tile, void *data)
{
    const QdCarrier *carrier = data;
    return qd_level_bring_tile(carrier->to, carrier->from, tile);
}

static char *carry_name(QdKind kind, const char *name, void *data)
{
    const QdCarrier *carrier = data;
    const QdItem *ruleset = kind == QD_RULESETS ? qd_level_find_named(carrier->from, kind, name) : NULL;
    if (ruleset != NULL && qd_level_find_ruleset(carrier->to, name) == NULL)
        qd_level_append(carrier->to, qd_carry_art(carrier->to, carrier->from, ruleset));
    return kind == QD_PICTURES ? qd_level_bring_picture(carrier->to, carrier->from, name) : NULL;
}

QdItem *qd_carry_art(QdLevel *to, const QdLevel *from, const QdItem *item)
{
    QdItem *changed = qd_art_rewrite(item, &(QdRewriter){carry_tile, carry_name, &(QdCarrier){to, from}});
    return changed != NULL ? changed : qd_item_copy(item);
}

static uint32_t carry_value(uint32_t value, void *data)
{
    QdCarrier *carrier = data;
    const uint32_t carried = qd_carry_cell(carrier, value);
    return carried != 0 || carrier->is_art ? carried : QD_EMPTY;
}

QdPrefab *qd_prefab_carry(const QdPrefab *original, const QdLevel *from, QdLevel *to)
{
    QdPrefab *prefab = qd_item_copy(&original->item);
    qd_content_map_blocks(prefab->body, carry_value, &(QdCarrier){to, from});
    qd_content_map_tiles(prefab->body, carry_value, &(QdCarrier){to, from, .is_art = true});
    qd_level_rewrite_art(prefab->body, &(QdRewriter){carry_tile, carry_name, &(QdCarrier){to, from}}, true);
    for (size_t i = qd_level_count(prefab->body, QD_OBJECTS); i-- > 0;) {
        QdObject *object = qd_level_edit(prefab->body, QD_OBJECTS, i);
        if (qd_level_find_object_type(to, object->type->name, NULL) == NULL)
            qd_level_adopt_scripts(to, from);
        if (!qd_object_adapt(object, to))
            qd_level_remove(prefab->body, QD_OBJECTS, i);
    }
    QD_FOR_ITEMS(QdInstance, instance, original->body, QD_INSTANCES)
        qd_carry_prefab(to, from, qd_instance_prefab(instance));
    return prefab;
}

void qd_carry_prefab(QdLevel *to, const QdLevel *from, const char *name)
{
    const QdPrefab *original = qd_level_prefab(from, name);
    if (original != NULL && qd_level_prefab(to, name) == NULL)
        qd_level_append(to, qd_prefab_carry(original, from, to));
}
