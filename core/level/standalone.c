#include "level/standalone.h"

#include "base/file.h"
#include "level/expansion.h"
#include "level/id.h"
#include "level/in-place.h"
#include "level/link.h"
#include "level/own-blocks.h"
#include "level/phrases.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sheets.h"
#include "level/sound.h"
#include "level/symbols.h"

QdItem *qd_level_make_own(QdLevel *level, QdKind kind, size_t index)
{
    QdItem *own = qd_item_copy(qd_level_get(level, kind, index));
    if (kind == QD_BLOCKS && ((QdBlock *)own)->yields) {
        ((QdBlock *)own)->file_symbol = 0;
        ((QdBlock *)own)->yields = false;
    }
    qd_level_remove(level, kind, index);
    return qd_level_insert(level, index, own);
}

static bool may_be_become(const QdLevel *level, const QdBlock *block)
{
    g_autofree char *name = g_regex_escape_string(block->type->name, -1);
    g_autofree char *pattern = g_strdup_printf("\\b(become|like)\\s+%s\\b", name);
    QD_FOR_ITEMS(QdItem, script, level, QD_SCRIPTS) {
        if (g_regex_match_simple(pattern, qd_item_text(script, &qd_prop_content), G_REGEX_CASELESS, 0))
            return true;
    }
    return false;
}

static bool is_used(const QdLevel *level, const QdItem *item)
{
    switch (item->kind) {
    case QD_BLOCKS:
        return qd_level_uses_symbol(level, ((const QdBlock *)item)->symbol) ||
               (qd_block_has_behaviour((const QdBlock *)item) &&
                may_be_become(level, (const QdBlock *)item)) ||
               qd_level_art_names(level, QD_BLOCKS, qd_item_text(item, &qd_prop_name), true);
    case QD_PREFABS:
        return qd_level_uses_prefab(level, qd_item_text(item, &qd_prop_name));
    case QD_SCRIPTS:
        return qd_level_schema(level)->needs_script(level, qd_item_text(item, &qd_prop_name));
    case QD_THEMES:
    case QD_RULESETS:
        // One with a slash stands in for a built-in theme's.
        return strchr(qd_item_text(item, &qd_prop_name), '/') != NULL ||
               qd_level_art_names(level, item->kind, qd_item_text(item, &qd_prop_name), true);
    case QD_SHEETS:
        return qd_level_uses_sheet(level, (uint32_t)qd_item_number(item, &qd_prop_sheet_number));
    case QD_SOUNDS:
        return qd_level_art_names(level, QD_SOUNDS, qd_item_text(item, &qd_prop_name), true) ||
               qd_item_has(item, &qd_prop_effects);
    default:
        return qd_level_uses_picture(level, qd_item_text(item, &qd_prop_name), true);
    }
}

// Returns whether any went.
static bool drop_unused(QdLevel *level, QdKind kind)
{
    const size_t before = qd_level_count(level, kind);
    for (size_t i = before; i-- > 0;) {
        const QdItem *item = qd_level_get(level, kind, i);
        if (!qd_item_is_shared(item) || is_used(level, item))
            continue;
        qd_level_remove(level, kind, i);
        if (kind == QD_SCRIPTS)
            qd_level_schema(level)->declare(level, NULL, NULL, NULL);
    }
    return qd_level_count(level, kind) < before;
}

// On its own a level reads nothing above its folder.
static void bring_files_down(QdLevel *level, QdKind kind)
{
    for (size_t i = 0; i < qd_level_count(level, kind); i++) {
        const char *file = qd_item_text(qd_level_get(level, kind, i), &qd_prop_file);
        g_autofree char *below = strstr(file, "../") != NULL ? qd_path_rebase(file, ".", ".") : NULL;
        if (below != NULL)
            qd_item_set_text(qd_level_edit(level, kind, i), &qd_prop_file, below);
    }
}

QdLevel *qd_level_standalone(const QdLevel *level, QdKeep keep)
{
    QdLevel *copy = qd_level_copy(level);
    qd_level_ensure_id(copy);
    if (keep == QD_KEEP_RULES)
        qd_level_bake(copy);
    else
        qd_level_leave_prefab(copy);
    for (size_t i = 0; i < qd_level_count(copy, QD_ROOMS); i++) {
        QdEntry *room = (QdEntry *)qd_level_make_own(copy, QD_ROOMS, i);
        g_autoptr(QdLevel) member = room->level;
        room->level = qd_level_standalone(member, keep);
    }
    if (!qd_item_has(&qd_level_header(level)->item, &qd_prop_project))
        return copy;
    drop_unused(copy, QD_THEMES);
    drop_unused(copy, QD_RULESETS);
    if (keep == QD_KEEP_USED) {
        while (drop_unused(copy, QD_PREFABS))
            continue;
        drop_unused(copy, QD_BLOCKS);
        if (qd_level_count(copy, QD_SCRIPTS) > 0)
            qd_level_schema(copy)->drop_unnamed_scripts(copy);
        // One script may have been needed only by another.
        while (drop_unused(copy, QD_SCRIPTS))
            continue;
    }
    // Each may be needed only by those before it.
    static const QdKind ART[] = {QD_SOUNDS, QD_PICTURES, QD_SHEETS};
    for (size_t n = 0; n < G_N_ELEMENTS(ART); n++)
        drop_unused(copy, ART[n]);
    QD_FOR_FILE_KINDS(kind)
        bring_files_down(copy, kind);
    for (size_t n = 0; n < G_N_ELEMENTS(qd_shared_kinds); n++) {
        for (size_t i = 0; i < qd_level_count(copy, qd_shared_kinds[n]); i++) {
            if (qd_item_is_shared(qd_level_get(copy, qd_shared_kinds[n], i)))
                qd_level_make_own(copy, qd_shared_kinds[n], i);
        }
    }
    qd_level_adopt_shared_phrases(copy);
    QdItem *settings = qd_level_edit(copy, QD_SETTINGS, 0);
    for (size_t i = 0; qd_item_property(settings, i) != NULL; i++)
        qd_item_mark_value(settings, qd_item_property(settings, i), false);
    QdHeader *header = qd_level_edit(copy, QD_HEADERS, 0);
    qd_item_unset(&header->item, &qd_prop_project);
    header->path = header->root = NULL;
    return copy;
}
