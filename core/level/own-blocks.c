#include "level/own-blocks.h"

#include "level/picture.h"
#include "level/query.h"
#include "level/turning.h"
#include "level/types.h"

bool qd_block_type_is_hidden(const QdBlockType *type)
{
    return type->applies == qd_never_applies;
}

bool qd_block_has_behaviour(const QdBlock *block)
{
    return !qd_block_is_built_in(block) && qd_block_type_is_hidden(block->type);
}

bool qd_block_is_hidden(const QdBlock *block)
{
    return qd_block_is_built_in(block) && qd_block_type_is_hidden(block->type);
}

GPtrArray *qd_level_shown_blocks(const QdLevel *level)
{
    GPtrArray *blocks = g_ptr_array_new();
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (!qd_block_is_hidden(block))
            g_ptr_array_add(blocks, (void *)block);
    }
    return blocks;
}

const QdBlock *qd_level_block_behaving_as(const QdLevel *level, const char *type)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (qd_block_has_behaviour(block) && !qd_item_is_part(&block->item) &&
            strcmp(block->type->name, type) == 0)
            return block;
    }
    return NULL;
}

const QdBlock *qd_level_block_called(const QdLevel *level, const char *name)
{
    const QdBlock *block = qd_level_find_block(level, name, NULL);
    return block != NULL && !qd_block_is_hidden(block) ? block : NULL;
}

void qd_level_adopt_behaving_blocks(QdLevel *level, const QdLevel *before, const QdLevel *source)
{
    QD_FOR_ITEMS(QdBlock, block, source, QD_BLOCKS) {
        if (!qd_block_has_behaviour(block) ||
            qd_level_block_behaving_as(source, block->type->name) != block ||
            qd_level_find_block_type(before, block->type->name, NULL) != NULL ||
            qd_level_block_called(level, qd_block_name(block)) != NULL)
            continue;
        const QdBlockType *type = qd_level_find_block_type(level, block->type->name, NULL);
        if (type == NULL)
            continue;
        g_autoptr(QdItem) copy = qd_item_copy(&block->item);
        qd_item_bring_pictures(copy, level, source);
        qd_block_set_type((QdBlock *)copy, type);
        qd_blocks_add(level, (const QdBlock *)copy, qd_block_name(block));
    }
}
