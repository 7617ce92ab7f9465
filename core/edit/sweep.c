#include "edit/sweep.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/link.h"
#include "level/picture-files.h"
#include "script/compiler.h"

QdSweep qd_sweep_begin(QdDocument *document)
{
    return qd_document_project(document) != NULL
               ? (QdSweep){document, qd_project_copy(qd_document_project(document))}
               : (QdSweep){document, NULL, qd_level_copy(qd_document_stored(document))};
}

void qd_sweep_clear(QdSweep *sweep)
{
    g_clear_pointer(&sweep->project, qd_project_free);
    g_clear_pointer(&sweep->alone, qd_level_free);
}

const QdLevel *qd_sweep_level(const QdSweep *sweep)
{
    return sweep->project != NULL
               ? qd_project_entry(sweep->project, qd_document_entry_index(sweep->document))->level
               : sweep->alone;
}

// `library` is NULL for a level that has none to follow.
static bool take_step(QdLevel *level, const QdLevel *library, QdSweepStep step, void *data, GError **error)
{
    const QdSchema *schema = qd_level_schema(level);
    g_autoptr(QdLevel) before = qd_level_copy(level);
    if (!step(level, data, error) || (library != NULL && !qd_level_link(level, library, error)))
        return false;
    qd_level_budget_pictures(level);
    if (qd_level_items(level, QD_SCRIPTS) == qd_level_items(before, QD_SCRIPTS))
        return true;
    return schema->declare(level, library, NULL, error) &&
           (library == NULL || qd_level_link_blocks(level, library, error));
}

static bool blame(const QdEntry *entry, const GError *cause, GError **error)
{
    g_autofree char *title = qd_entry_title(entry);
    g_autofree char *quoted = g_strdup_printf(_("“%s”"), title);
    return qd_fail(error, _("in %s, %s"), quoted, cause->message);
}

bool qd_sweep_run(QdSweep *sweep, bool everywhere, QdSweepStep step, void *data, GError **error)
{
    if (sweep->project == NULL)
        return take_step(sweep->alone, NULL, step, data, error);
    QdLevel *library = qd_project_edit_library(sweep->project);
    if (everywhere && !take_step(library, NULL, step, data, error))
        return false;
    for (size_t i = 0; i < qd_project_length(sweep->project); i++) {
        const QdEntry *entry = qd_project_entry(sweep->project, i);
        if (entry->level == NULL || (!everywhere && i != qd_document_entry_index(sweep->document)))
            continue;
        g_autoptr(QdLevel) level = qd_level_copy(entry->level);
        g_autoptr(GError) cause = NULL;
        if (!take_step(level, library, step, data, &cause))
            return blame(entry, cause, error);
        if (!qd_level_equal(level, entry->level))
            qd_project_set_level(sweep->project, i, level);
    }
    return true;
}

static bool check_scripts(const QdLevel *before, const QdLevel *after, GError **error)
{
    if (qd_level_type_set(after) == qd_level_type_set(before))
        return true;
    g_autoptr(QdProblems) now = qd_problems_new();
    g_autoptr(QdProblems) earlier = qd_problems_new();
    qd_program_unref(qd_level_program(after, now));
    if (qd_problems_count(now, QD_SEVERITY_ERROR) > 0)
        qd_program_unref(qd_level_program(before, earlier));
    if (qd_problems_count(now, QD_SEVERITY_ERROR) <= qd_problems_count(earlier, QD_SEVERITY_ERROR))
        return true;
    size_t first = 0;
    while (qd_problems_get(now, first)->severity != QD_SEVERITY_ERROR)
        first++;
    const QdProblem *problem = qd_problems_get(now, first);
    // Translators: the second %s is the mistake, such as "no script has an object `toad`".
    return qd_fail(error, _("the script `%s` would stop working: %s"),
                   problem->script != NULL ? problem->script : "", problem->message);
}

bool qd_sweep_check(const QdSweep *sweep, GError **error)
{
    if (sweep->project == NULL)
        return check_scripts(qd_document_committed(sweep->document), sweep->alone, error);
    const QdProject *before = qd_document_project(sweep->document);
    if (!check_scripts(qd_project_library(before), qd_project_library(sweep->project), error))
        return false;
    for (size_t i = 0; i < qd_project_length(before); i++) {
        const QdEntry *entry = qd_project_entry(sweep->project, i);
        g_autoptr(GError) cause = NULL;
        if (entry->level != NULL && !check_scripts(qd_project_entry(before, i)->level, entry->level, &cause))
            return blame(entry, cause, error);
    }
    return true;
}

bool qd_sweep_commit(QdSweep *sweep, const char *label, GError **error)
{
    if (!qd_sweep_check(sweep, error))
        return false;
    if (sweep->project != NULL)
        return qd_document_commit_project(sweep->document, sweep->project, qd_document_entry(sweep->document),
                                          label, NULL);
    qd_level_assign(qd_document_begin(sweep->document), sweep->alone);
    return qd_document_commit(sweep->document, label);
}

QdItem *qd_level_edit_item(QdLevel *level, const QdItem *item)
{
    return qd_level_edit(level, item->kind, (size_t)qd_level_index_of(level, item->kind, item->key));
}

void qd_level_remove_item(QdLevel *level, const QdItem *item)
{
    qd_level_remove(level, item->kind, (size_t)qd_level_index_of(level, item->kind, item->key));
}

void qd_level_redirect_type(QdLevel *level, QdAsset type, const char *name, bool and_definitions)
{
    for (size_t i = 0; i < qd_level_count(level, QD_SCRIPTS); i++) {
        const QdItem *script = qd_level_get(level, QD_SCRIPTS, i);
        if (!qd_level_owns(level, script))
            continue;
        g_autofree char *text = qd_script_redirect_type(
            qd_level_schema(level)->vocabulary, qd_item_text(script, &qd_prop_content),
            type.kind == QD_ASSET_BLOCK_TYPE ? QD_NAMES_BLOCK : QD_NAMES_OBJECT, type.name, name,
            and_definitions);
        if (strcmp(text, qd_item_text(script, &qd_prop_content)) != 0)
            qd_item_set_text(qd_level_edit(level, QD_SCRIPTS, i), &qd_prop_content, text);
    }
}
