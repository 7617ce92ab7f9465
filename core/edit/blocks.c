#include "edit/blocks.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/own-blocks.h"
#include "level/query.h"
#include "level/types.h"

gunichar qd_blocks_adopt(QdLevel *level, const QdBlock *foreign)
{
    const QdBlock *same = qd_level_block(level, foreign->symbol);
    if (same != NULL && qd_item_equal(&same->item, &foreign->item))
        return foreign->symbol;
    const QdBlockType *behaviour =
        qd_block_has_behaviour(foreign) ? qd_level_find_block_type(level, foreign->type->name, NULL) : NULL;
    if (behaviour != NULL) {
        g_autoptr(QdItem) local = qd_item_copy(&foreign->item);
        qd_block_set_type((QdBlock *)local, behaviour);
        return qd_blocks_find_or_add(level, (const QdBlock *)local, qd_block_name(foreign), false);
    }
    // A block whose script the level lacks, or has another version of, cannot come along as it is.
    const QdBlock *kin = qd_level_block(level, foreign->type->symbol);
    if (kin == NULL || !qd_block_types_equal(kin->type, foreign->type))
        return kin != NULL && strcmp(kin->type->name, foreign->type->name) == 0 ? kin->symbol : QD_EMPTY;
    g_autoptr(QdItem) local = qd_item_copy(&foreign->item);
    ((QdBlock *)local)->type = kin->type;
    return qd_blocks_find_or_add(level, (const QdBlock *)local, qd_block_name(foreign), false);
}

bool qd_blocks_check_name(const QdLevel *level, gunichar symbol, const char *name, GError **error)
{
    g_autofree char *stored = qd_text_storable(name);
    const QdBlock *rival = qd_level_block_called(level, stored);
    return (*stored != '\0' && (rival == NULL || rival->symbol == symbol)) ||
           qd_fail(error, _("the block needs a name of its own, not `%s`"), stored);
}
