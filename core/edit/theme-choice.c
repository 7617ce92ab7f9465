#include "edit/theme-choice.h"

#include "art/built-in.h"
#include "art/themes.h"
#include "base/i18n.h"
#include "edit/sharing.h"
#include "edit/sweep.h"
#include "level/art-properties.h"
#include "level/query.h"

static const char *name_of(const QdItem *theme)
{
    return qd_item_text(theme, &qd_prop_name);
}

GPtrArray *qd_themes_list(const QdLevel *level)
{
    const QdSchema *schema = qd_level_schema(level);
    GPtrArray *themes = g_ptr_array_new();
    for (size_t i = 0; i < qd_game_count_themes(schema); i++)
        g_ptr_array_add(themes, (void *)qd_level_find_theme(level, qd_game_theme_name(schema, i)));
    QD_FOR_ITEMS(QdItem, theme, level, QD_THEMES) {
        if (!g_ptr_array_find(themes, theme, NULL))
            g_ptr_array_add(themes, (void *)theme);
    }
    return themes;
}

const char *qd_theme_title(const QdLevel *level, const QdItem *theme)
{
    const QdSchema *schema = qd_level_schema(level);
    const ptrdiff_t index = qd_game_find_theme(schema, name_of(theme), strlen(name_of(theme)));
    return index >= 0 ? qd_level_text(qd_game_theme_sample(schema, (size_t)index), QD_TEXT_TITLE)
                      : name_of(theme);
}

QdHome qd_theme_home(const QdLevel *level, const QdItem *theme)
{
    if (qd_level_find(level, QD_THEMES, theme->key) != theme)
        return QD_HOME_BUILT_IN;
    return qd_item_is_shared(theme) ? QD_HOME_PROJECT : QD_HOME_LEVEL;
}

bool qd_level_follows_project_theme(const QdLevel *level)
{
    return qd_item_value_is_shared(qd_level_settings(level), &qd_prop_theme);
}

const char *qd_project_theme_name(const QdProject *project)
{
    const QdItem *settings = project != NULL ? qd_level_settings(qd_project_library(project)) : NULL;
    return settings != NULL && qd_item_has(settings, &qd_prop_theme) ? qd_item_text(settings, &qd_prop_theme)
                                                                     : NULL;
}

void qd_theme_choose(QdDocument *document, const char *name)
{
    g_autofree char *chosen = g_strdup(name);
    const bool follows = g_strcmp0(qd_project_theme_name(qd_document_project(document)), chosen) == 0;
    QdItem *settings = qd_level_edit(qd_document_begin(document), QD_SETTINGS, 0);
    qd_item_set_text(settings, &qd_prop_theme, chosen);
    qd_item_mark_value(settings, &qd_prop_theme, follows);
    qd_document_commit_joining(document, C_("edit", "Choose a theme"), "theme");
}

static bool follow(QdLevel *level, void *name, GError **error)
{
    qd_item_set_text(qd_level_edit(level, QD_SETTINGS, 0), &qd_prop_theme,
                     qd_level_is_library(level) ? name : "");
    return true;
}

bool qd_theme_use_everywhere(QdDocument *document, GError **error)
{
    g_return_val_if_fail(qd_document_project(document) != NULL, false);
    const QdLevel *level = qd_document_stored(document);
    const QdItem *theme = qd_level_theme(level);
    g_autofree char *name = g_strdup(name_of(theme));
    g_auto(QdSweep) sweep = qd_sweep_begin(document);
    if (qd_theme_home(level, theme) == QD_HOME_LEVEL &&
        !qd_project_share(sweep.project, qd_document_entry_index(document), QD_THEMES, theme->key, error))
        return false;
    return qd_sweep_run(&sweep, true, follow, name, error) &&
           qd_sweep_commit(&sweep, C_("edit", "Use a theme for every level"), error);
}

// Takes the theme, and chooses it.
static QdItem *add_theme(QdLevel *level, QdItem *theme, const char *wanted)
{
    g_autofree char *name = g_strdup(wanted);
    for (int number = 2; qd_level_find_theme(level, name) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", wanted, number);
    }
    theme->line = 0;
    qd_item_set_text(theme, &qd_prop_name, name);
    qd_item_set_text(qd_level_edit(level, QD_SETTINGS, 0), &qd_prop_theme, name);
    return qd_level_append(level, theme);
}

static QdItem *add_plain(QdLevel *level)
{
    return add_theme(level, qd_item_new(QD_THEMES), _("My theme"));
}

static QdItem *add_copy(QdLevel *level)
{
    const QdItem *model = qd_level_theme(level);
    if (model == NULL)
        return add_plain(level);
    // Translators: the name of a copy of a theme. %s is the original, such as "Frost".
    g_autofree char *name = g_strdup_printf(C_("theme", "%s copy"), qd_theme_title(level, model));
    return add_theme(level, qd_item_copy(model), name);
}

QdItem *qd_theme_begin(QdDocument *document)
{
    QdLevel *level = qd_document_begin(document);
    const QdItem *theme = qd_level_theme(level);
    return theme == NULL || qd_theme_home(level, theme) == QD_HOME_BUILT_IN
               ? add_copy(level)
               : qd_level_edit_item(level, theme);
}

static bool commit_to_project(QdDocument *document, uint32_t key, const char *label, const char *topic)
{
    g_autoptr(QdLevel) level = qd_level_copy(qd_document_draft(document));
    qd_document_cancel(document);
    const size_t index = qd_document_entry_index(document);
    g_autofree char *name = g_strdup(name_of(qd_level_theme(level)));
    // The project cannot choose the theme until it has it.
    qd_item_mark_value(qd_level_edit(level, QD_SETTINGS, 0), &qd_prop_theme, false);
    g_auto(QdSweep) sweep = qd_sweep_begin(document);
    g_autoptr(GError) error = NULL;
    if (qd_project_put_level(sweep.project, index, level, &error) &&
        qd_project_share(sweep.project, index, QD_THEMES, key, &error) &&
        follow(qd_project_edit_library(sweep.project), name, &error) &&
        qd_sweep_run(&sweep, false, follow, name, &error) && qd_project_relink(sweep.project, &error))
        return qd_document_commit_project(document, sweep.project, qd_document_entry(document), label, topic);
    qd_document_refuse(document, error);
    return false;
}

bool qd_theme_commit(QdDocument *document, const char *label, const char *topic)
{
    const QdLevel *level = qd_document_draft(document);
    const uint32_t key = qd_level_theme(level)->key;
    if (qd_document_project(document) != NULL && qd_level_follows_project_theme(level) &&
        qd_level_find(qd_document_committed(document), QD_THEMES, key) == NULL)
        return commit_to_project(document, key, label, topic);
    return qd_document_commit_joining(document, label, topic);
}

bool qd_theme_add_new(QdDocument *document)
{
    add_plain(qd_document_begin(document));
    return qd_theme_commit(document, C_("edit", "Add a theme"), NULL);
}

bool qd_theme_duplicate(QdDocument *document)
{
    add_copy(qd_document_begin(document));
    return qd_theme_commit(document, C_("edit", "Duplicate a theme"), NULL);
}
