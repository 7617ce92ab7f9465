#include "edit/dress-project.h"

#include "base/i18n.h"
#include "edit/covering.h"
#include "edit/rule-edits.h"
#include "edit/sharing.h"
#include "level/art-properties.h"
#include "level/query.h"
#include "level/references.h"

static bool wears(const QdLevel *level, const char *block_name, const QdItem *shared)
{
    const QdBlock *block = qd_level_find_block(level, block_name, NULL);
    const QdItem *dress = block != NULL ? qd_rulesets_find_dress(level, block) : NULL;
    return dress != NULL && dress->key == shared->key;
}

// A level's own rule set of that name would show in the place of the project's.
static void dress_if_bare(QdProject *project, size_t index, const char *block_name, const char *name)
{
    g_autoptr(QdLevel) level = qd_level_copy(qd_project_entry(project, index)->level);
    const QdBlock *block = qd_level_find_block(level, block_name, NULL);
    if (block == NULL || qd_level_covers(level, block) || qd_level_room(level, QD_LAYERS) == 0 ||
        !qd_item_is_shared(qd_level_find_named(level, QD_RULESETS, name)))
        return;
    qd_rulesets_wear(level, block, name);
    qd_project_set_level(project, index, level);
}

static size_t dress_the_others(QdDocument *document, gunichar symbol, const char *label, const char *topic)
{
    const QdLevel *level = qd_document_stored(document);
    const QdBlock *block = qd_level_block(level, symbol);
    const QdItem *dress = qd_rulesets_find_dress(level, block);
    const char *name = qd_item_text(dress, &qd_prop_name);
    g_autoptr(QdProject) project = qd_project_copy(qd_document_project(document));
    g_autoptr(GError) error = NULL;
    if (!qd_item_is_shared(dress) &&
        !qd_project_share(project, qd_document_entry_index(document), QD_RULESETS, dress->key, &error)) {
        qd_document_refuse(document, error);
        return 0;
    }
    const QdItem *shared = qd_level_find_named(qd_project_library(project), QD_RULESETS, name);
    size_t count = 0;
    for (size_t i = 0; i < qd_project_length(project); i++) {
        if (qd_project_entry(project, i)->level == NULL)
            continue;
        dress_if_bare(project, i, qd_block_name(block), name);
        count += wears(qd_project_entry(project, i)->level, qd_block_name(block), shared);
    }
    return qd_document_commit_project(document, project, qd_document_entry(document), label, topic) ? count
                                                                                                    : 0;
}

size_t qd_document_dress(QdDocument *document, gunichar symbol, QdItem *ruleset, bool everywhere)
{
    static const char TOPIC[] = "dress";
    const char *label = C_("edit", "Dress a block");
    g_autoptr(GError) error = NULL;
    qd_document_end_joining(document);
    QdLevel *level = qd_document_begin(document);
    if (qd_rulesets_dress(level, qd_level_block(level, symbol), ruleset, everywhere, &error) < 0) {
        qd_document_refuse(document, error);
        return 0;
    }
    if (!qd_document_commit_joining(document, label, TOPIC))
        return 0;
    return everywhere ? dress_the_others(document, symbol, label, TOPIC) : 1;
}

static bool all_others_wear(const QdProject *project, size_t index, const char *block_name,
                            const QdItem *shared)
{
    size_t count = 0;
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdLevel *level = qd_project_entry(project, i)->level;
        if (i == index || level == NULL)
            continue;
        if (!wears(level, block_name, shared))
            return false;
        count++;
    }
    return count > 0;
}

// In the order of the rule sets, which is that in which the blocks were dressed.
void qd_project_dress_like_others(QdProject *project, size_t index)
{
    g_autoptr(QdLevel) level = qd_level_copy(qd_project_entry(project, index)->level);
    QD_FOR_ITEMS(QdItem, ruleset, level, QD_RULESETS) {
        QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
            if (qd_item_is_shared(ruleset) && all_others_wear(project, index, qd_block_name(block), ruleset))
                dress_if_bare(project, index, qd_block_name(block), qd_item_text(ruleset, &qd_prop_name));
        }
    }
}
