#include "projects.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "edit/new-project.h"
#include "exchange/pack-read.h"
#include "exchange/pack-write.h"
#include "level/project-save.h"
#include "level/project-xml.h"
#include "level/query.h"
#include "level/rooms.h"
#include "sim/check.h"
#include "sim/project-check.h"

#include <stdio.h>

// As the user would type it, since `path` is as they did.
static char *path_beside(const char *path, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return strcmp(folder, ".") == 0 || g_path_is_absolute(name) ? g_strdup(name)
                                                                : g_build_filename(folder, name, NULL);
}

static void check_own_media(const QdLevel *level, const QdProblems *shared, int64_t *overtime,
                            QdProblems *problems)
{
    g_autoptr(QdProblems) found = qd_problems_new();
    qd_cli_check_media(level, overtime, found);
    qd_problems_add_all(problems, found, shared);
}

static QdProject *load_with_rooms(GFile *file, QdProblems *problems)
{
    g_autoptr(QdProject) project = qd_project_load(file, problems);
    return project != NULL ? qd_project_with_rooms(project) : NULL;
}

bool qd_cli_check_project(const char *path, QdReport report, void *data)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) shared = qd_problems_new();
    g_autoptr(QdProject) project = load_with_rooms(file, shared);
    int64_t overtime = 0;
    if (project != NULL) {
        qd_project_check(project, shared);
        qd_cli_check_media(qd_project_library(project), &overtime, shared);
    }
    report(path, shared, data);
    size_t errors = qd_problems_count(shared, QD_SEVERITY_ERROR);
    for (size_t i = 0; project != NULL && i < qd_project_length(project); i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autofree char *name = path_beside(path, qd_entry_file(entry));
        if (qd_entry_check(entry, shared, problems))
            qd_level_try_solution(entry->level, NULL, NULL, problems);
        if (entry->level != NULL)
            check_own_media(entry->level, shared, &overtime, problems);
        report(name, problems, data);
        errors += qd_problems_count(problems, QD_SEVERITY_ERROR);
    }
    return errors == 0;
}

bool qd_cli_check_member(const QdLevel *level, const char *path, QdProblems *problems, QdReport report,
                         void *data)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) project_file = qd_level_project_file(level, file);
    g_autoptr(QdProblems) shared = qd_problems_new();
    g_autoptr(QdProject) project =
        project_file != NULL ? qd_project_load_library(project_file, shared) : NULL;
    int64_t overtime = 0;
    if (project == NULL) {
        const bool is_playable = qd_level_check(level, problems);
        qd_cli_check_media(level, &overtime, problems);
        return is_playable;
    }
    g_autofree char *name = path_beside(path, qd_item_text(&qd_level_header(level)->item, &qd_prop_project));
    qd_library_check(qd_project_library(project), shared);
    qd_cli_check_media(qd_project_library(project), &overtime, shared);
    report(name, shared, data);
    const bool is_playable = qd_member_check(level, shared, problems);
    check_own_media(level, shared, &overtime, problems);
    return is_playable;
}

QdExit qd_cli_format_project(const char *path, const char *output)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProject) project = qd_project_load_library(file, problems);
    qd_problems_print(problems, path);
    if (project == NULL)
        return QD_EXIT_BAD_INPUT;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = qd_project_serialise(project, &error);
    if (bytes == NULL || (output != NULL && !qd_file_write_bytes(output, bytes, &error)))
        return qd_cli_fail(path, error);
    if (output == NULL)
        (void)fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    return QD_EXIT_OK;
}

static QdExit save_in(const QdProject *project, const char *folder, bool force, bool can_force)
{
    g_autofree char *name = qd_project_file_name(project);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    g_autoptr(QdProblems) notes = qd_problems_new();
    g_autoptr(GError) error = NULL;
    if (qd_project_save(project, file, force, notes, &error))
        return qd_cli_report(folder, notes, NULL);
    return qd_cli_fail_in_folder(folder, error, can_force && !force);
}

QdExit qd_cli_new_project(const QdLevel *level, const char *folder)
{
    g_autofree char *path = g_canonicalize_filename(folder, NULL);
    g_autofree char *title = g_filename_display_basename(path);
    g_autoptr(GPtrArray) levels = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    g_ptr_array_add(levels, (void *)level);
    g_autoptr(QdProject) project = qd_project_of_levels(title, levels, &error);
    return project != NULL ? save_in(project, folder, false, false) : qd_cli_fail(folder, error);
}

static void warn_of_uncleared(const QdProject *project, const char *path)
{
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(project), QD_ENTRIES) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        g_autofree char *name = path_beside(path, qd_entry_file(entry));
        if (qd_level_try_solution(entry->level, NULL, NULL, problems) == QD_NO_SOLUTION &&
            !qd_entry_is_room(entry))
            qd_problems_warn(problems, 0, _("nobody has cleared this level: it has no stored solution"));
        qd_problems_print(problems, name);
    }
}

QdExit qd_cli_export_project(const char *path, const char *output)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProject) project = load_with_rooms(file, problems);
    qd_problems_print(problems, path);
    if (project == NULL)
        return QD_EXIT_BAD_INPUT;
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(project), QD_ENTRIES) {
        g_autofree char *name = path_beside(path, qd_entry_file(entry));
        if (entry->problems != NULL)
            qd_problems_print(entry->problems, name);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(QdPack) pack = qd_pack_of_project(project, &error);
    g_autoptr(GBytes) bytes = pack != NULL ? qd_pack_serialise(pack, &error) : NULL;
    if (bytes == NULL)
        return qd_cli_fail(path, error);
    if (!qd_file_write_bytes(output, bytes, &error))
        return qd_cli_fail(output, error);
    warn_of_uncleared(project, path);
    return QD_EXIT_OK;
}

QdExit qd_cli_import_pack(const char *path, const char *folder, bool force)
{
    g_autoptr(GBytes) bytes = qd_cli_read(path);
    if (bytes == NULL)
        return QD_EXIT_BAD_INPUT;
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdPack) pack = qd_pack_parse(bytes, problems);
    qd_problems_print(problems, path);
    if (pack == NULL)
        return QD_EXIT_BAD_INPUT;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) projects = qd_pack_projects(pack, &error);
    if (projects == NULL)
        return qd_cli_fail(path, error);
    QdExit status = QD_EXIT_OK;
    // A project is of one game, so a pack of several makes a folder for each.
    for (guint i = 0; status == QD_EXIT_OK && i < projects->len; i++) {
        const char *game = qd_level_schema(qd_project_library(projects->pdata[i]))->name;
        g_autofree char *own = g_build_filename(folder, projects->len > 1 ? game : NULL, NULL);
        status = save_in(projects->pdata[i], own, force, true);
    }
    return status;
}
