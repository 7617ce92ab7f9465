#include "exchange/pack.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"
#include "edit/new-project.h"
#include "level/query.h"
#include "level/rooms.h"
#include "sim/check.h"

QdPack *qd_pack_new(const char *title, const char *author)
{
    const QdPack pack = {qd_text_storable(title), qd_text_storable(author),
                         g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free)};
    return g_memdup2(&pack, sizeof pack);
}

QdPack *qd_pack_of_project(const QdProject *project, GError **error)
{
    const QdLevel *library = qd_project_library(project);
    g_autoptr(QdPack) pack = qd_pack_new(qd_level_text_in(library, QD_TEXT_TITLE, ""),
                                         qd_level_text_in(library, QD_TEXT_AUTHOR, ""));
    pack->project = qd_project_copy(project);
    QD_FOR_ITEMS(QdEntry, entry, library, QD_ENTRIES) {
        if (entry->level == NULL) {
            g_set_error_literal(error, QD_ERROR, QD_ERROR_FILE, _("the level is missing or damaged"));
            qd_entry_blame(entry, error);
            return NULL;
        }
        g_ptr_array_add(pack->levels, qd_level_with_rooms(entry->level, project));
    }
    return g_steal_pointer(&pack);
}

GPtrArray *qd_pack_projects(const QdPack *pack, GError **error)
{
    g_autoptr(GPtrArray) projects = g_ptr_array_new_with_free_func((GDestroyNotify)qd_project_free);
    g_autoptr(GPtrArray) games = g_ptr_array_new();
    if (pack->project != NULL)
        g_ptr_array_add(projects, qd_project_copy(pack->project));
    for (guint first = 0; pack->project == NULL && first < pack->levels->len; first++) {
        const QdSchema *game = qd_level_schema(pack->levels->pdata[first]);
        if (g_ptr_array_find(games, game, NULL))
            continue;
        g_ptr_array_add(games, (void *)game);
        g_autoptr(GPtrArray) levels = g_ptr_array_new();
        for (guint i = first; i < pack->levels->len; i++) {
            if (qd_level_schema(pack->levels->pdata[i]) == game)
                g_ptr_array_add(levels, pack->levels->pdata[i]);
        }
        QdProject *project = qd_project_of_levels(pack->title, levels, error);
        if (project == NULL)
            return NULL;
        qd_level_set_text(qd_project_edit_library(project), QD_TEXT_AUTHOR, "", pack->author);
        g_ptr_array_add(projects, project);
    }
    return g_steal_pointer(&projects);
}

void qd_pack_free(QdPack *pack)
{
    g_free(pack->title);
    g_free(pack->author);
    g_ptr_array_unref(pack->levels);
    qd_project_free(pack->project);
    g_free(pack);
}

static const char *file_of(const QdPicture *picture)
{
    return qd_item_text(&picture->item, &qd_prop_file);
}

bool qd_pack_admits(const QdLevel *level, GError **error)
{
    if (!qd_schema_require_terrain(qd_level_schema(level), error))
        return false;
    QD_FOR_FILE_KINDS(kind) {
        QD_FOR_ITEMS(QdPicture, picture, level, kind) {
            g_autofree char *quoted = picture->picture == NULL && *file_of(picture) != '\0'
                                          ? qd_text_excerpt(file_of(picture))
                                          : NULL;
            if (quoted != NULL)
                return qd_fail(error,
                               kind == QD_SOUNDS ? _("the level’s sound `%s` is missing")
                                                 : _("the level’s picture `%s` is missing"),
                               quoted);
        }
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autofree char *summary = qd_level_is_playable(level, problems) ? NULL : qd_problems_summarise(problems);
    return summary == NULL || qd_fail(error, "%s", summary);
}

bool qd_pack_check_count(size_t count, GError **error)
{
    if (count > QD_MAX_PACK_LEVELS)
        return qd_fail(error, _("the pack has more levels than the limit of %d"), QD_MAX_PACK_LEVELS);
    return count > 0 || qd_fail(error, _("the pack has no levels"));
}
