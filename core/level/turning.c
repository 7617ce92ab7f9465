#include "level/turning.h"

#include "level/own-blocks.h"
#include "level/query.h"

QdBlock *qd_blocks_add(QdLevel *level, const QdBlock *model, const char *name)
{
    if (qd_level_room(level, QD_BLOCKS) == 0)
        return NULL;
    g_autofree char *unique = g_strdup(name);
    for (int number = 2; qd_level_block_called(level, unique) != NULL; number++) {
        g_free(unique);
        unique = g_strdup_printf("%s %d", name, number);
    }
    QdBlock *block = qd_item_copy(&model->item);
    block->symbol =
        qd_level_block(level, model->symbol) == NULL ? model->symbol : qd_level_free_symbol(level, name);
    block->file_symbol = 0;
    block->yields = false;
    qd_item_set_text(&block->item, &qd_prop_name, unique);
    return qd_level_append(level, block);
}

static bool behave_alike(const QdBlock *a, const QdBlock *b)
{
    const bool is_scripted = a->type->signature != NULL || b->type->signature != NULL;
    if (is_scripted ? strcmp(a->type->name, b->type->name) != 0 : a->type->kind != b->type->kind)
        return false;
    for (size_t i = 0; qd_item_property(&a->item, i) != NULL; i++) {
        const QdProperty *property = qd_item_property(&a->item, i);
        const QdValue ours = qd_item_get(&a->item, property);
        const QdValue theirs = qd_item_get(&b->item, property);
        if (property != &qd_prop_name &&
            (ours.number != theirs.number || g_strcmp0(ours.text, theirs.text) != 0))
            return false;
    }
    return true;
}

gunichar qd_blocks_find_or_add(QdLevel *level, const QdBlock *wanted, const char *name, bool any_name)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if ((any_name || (!qd_block_is_built_in(block) && g_str_has_prefix(qd_block_name(block), name))) &&
            behave_alike(block, wanted))
            return block->symbol;
    }
    const QdBlock *added = qd_blocks_add(level, wanted, name);
    return added != NULL ? added->symbol : wanted->type->symbol;
}

void qd_item_turn(QdItem *item, QdTurn turn)
{
    for (QdPropertyList at = qd_item_own_properties(item); turn != QD_UNTURNED && at != NULL && *at != NULL;
         at++) {
        if ((*at)->type == QD_TYPE_DIRECTION) {
            qd_item_set_number(item, *at, qd_turn_direction(turn, (QdDirection)qd_item_number(item, *at)));
        } else if ((*at)->type == QD_TYPE_PATH) {
            g_autoptr(GArray) points = qd_path_parse(qd_item_text(item, *at));
            for (guint i = 0; i < points->len; i++)
                g_array_index(points, QdPoint, i) = qd_turn_offset(turn, g_array_index(points, QdPoint, i));
            g_autofree char *text = qd_path_format(points);
            qd_item_set_text(item, *at, text);
        }
    }
}

static gunichar flip(QdLevel *level, const QdBlock *block)
{
    if (qd_block_is_built_in(block))
        return block->type->flipped;
    g_autoptr(QdItem) flipped = qd_item_copy(&block->item);
    ((QdBlock *)flipped)->type = qd_level_block(level, block->type->flipped)->type;
    g_autofree char *name = g_strdup_printf("%s-flipped", qd_block_name(block));
    return qd_blocks_find_or_add(level, (const QdBlock *)flipped, name, true);
}

gunichar qd_blocks_turn(QdLevel *level, gunichar symbol, QdTurn turn)
{
    const QdBlock *block = qd_level_block(level, symbol);
    const QdProperty *direction = qd_properties_of_type(block->type->properties, QD_TYPE_DIRECTION);
    if (block->type->flipped != 0 && ((turn & QD_FLIP_X) != 0) != ((turn & QD_FLIP_Y) != 0))
        return flip(level, block);
    if (direction == NULL || turn == QD_UNTURNED)
        return symbol;
    g_autoptr(QdItem) turned = qd_item_copy(&block->item);
    qd_item_turn(turned, turn);
    if (behave_alike(block, (const QdBlock *)turned))
        return symbol;
    // A second turn replaces the direction that the first put in the name.
    g_autofree char *stem = g_strdup(qd_block_name(block));
    g_autofree char *old =
        g_strconcat("-", qd_direction_name((QdDirection)qd_item_number(&block->item, direction)), NULL);
    if (!qd_block_is_built_in(block) && g_str_has_suffix(stem, old))
        stem[strlen(stem) - strlen(old)] = '\0';
    g_autofree char *name =
        g_strdup_printf("%s-%s", stem, qd_direction_name((QdDirection)qd_item_number(turned, direction)));
    return qd_blocks_find_or_add(level, (const QdBlock *)turned, name, true);
}
