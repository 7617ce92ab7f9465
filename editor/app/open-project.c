#include "open-project.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "common/library.h"
#include "edit/new-project.h"
#include "level/id.h"
#include "page-project.h"
#include "project/new-project-dialog.h"
#include "sim/registry.h"

static void open_unsaved(QdTabs *tabs, const QdProject *project)
{
    g_autoptr(QdDocument) document = qd_document_new_project(project, 0);
    qd_document_mark_unsaved(document);
    qd_tabs_add(tabs, qd_page_new_for(document, NULL, NULL));
}

// The index of the entry whose file is `level_file`, or -1.
static ptrdiff_t find_level(const QdProject *project, GFile *file, GFile *level_file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *real = level_file != NULL && g_file_is_native(level_file)
                                ? realpath(g_file_peek_path(level_file), NULL)
                                : NULL;
    g_autofree char *name = level_file != NULL ? g_file_get_relative_path(folder, level_file) : NULL;
    // A link may lead into the project from outside it.
    if (name == NULL && real != NULL) {
        g_autoptr(GFile) target = g_file_new_for_path(real);
        name = g_file_get_relative_path(folder, target);
    }
    return name != NULL ? qd_project_find(project, name) : -1;
}

static size_t count_unread(const QdProject *project)
{
    size_t count = 0;
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(project), QD_ENTRIES)
        count += entry->level == NULL;
    return count;
}

// The editor always shows a level.
static bool ensure_a_level(QdProject *project, GFile *file, GError **error)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autoptr(QdLevel) blank = qd_game_blank_level(qd_game_of(qd_project_library(project)));
    return qd_project_add_new(project, qd_project_length(project), blank, g_file_peek_path(folder), error) !=
           0;
}

static void tell_unread(QdPage *page, const QdProject *project)
{
    const size_t count = count_unread(project);
    QD_FOR_ITEMS(QdEntry, entry, qd_project_library(project), QD_ENTRIES) {
        if (entry->level != NULL)
            continue;
        g_autofree char *name = qd_text_excerpt(qd_entry_file(entry));
        g_autofree char *text =
            count == 1
                ? g_strdup_printf(_("“%s” is missing or damaged."), name)
                : g_strdup_printf(qd_plural("“%s” and %zu other level are missing or damaged.",
                                            "“%s” and %zu other levels are missing or damaged.", count - 1),
                                  name, count - 1);
        qd_page_notify(page, text);
        return;
    }
}

void qd_open_project(QdTabs *tabs, GFile *file, GFile *level_file)
{
    QdPage *page = qd_tabs_find(tabs, file);
    if (page != NULL) {
        const ptrdiff_t index = find_level(qd_document_project(qd_page_document(page)), file, level_file);
        qd_tabs_show(tabs, page);
        if (index >= 0)
            qd_page_show_level(page, (guint)index, NULL);
        return;
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProjectFiles) files = qd_project_files_new(file);
    if (!qd_project_files_read(files, problems)) {
        qd_dialog_tell_unopened(GTK_WIDGET(tabs), file, problems);
        return;
    }
    g_autoptr(QdProject) project = qd_project_copy(files->project);
    g_autoptr(GError) error = NULL;
    const bool is_bare = count_unread(project) == qd_project_length(project);
    if (is_bare && !ensure_a_level(project, file, &error)) {
        qd_dialog_tell_error(GTK_WIDGET(tabs), _("Could not open the project"), error);
        return;
    }
    const bool is_copy = qd_library_is_borrowed(file);
    if (is_copy)
        qd_level_renew_id(qd_project_edit_library(project));
    const ptrdiff_t index = find_level(project, file, level_file);
    g_autoptr(QdDocument) document =
        qd_document_new_project(project, index >= 0 ? qd_project_entry(project, (size_t)index)->item.key : 0);
    if (is_bare)
        qd_document_mark_unsaved(document);
    page =
        qd_page_new_for(document, is_copy ? NULL : &(QdOrigin){file, .files = g_steal_pointer(&files)}, NULL);
    qd_tabs_add(tabs, page);
    tell_unread(page, project);
}

void qd_open_new_project(QdTabs *tabs)
{
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)qd_level_free);
    for (int i = 0; i < qd_tabs_count(tabs); i++) {
        QdDocument *document = qd_page_document(qd_tabs_nth(tabs, i));
        if (qd_document_project(document) == NULL)
            g_ptr_array_add(levels, qd_level_copy(qd_document_stored(document)));
    }
    QdPage *page = qd_tabs_page(tabs);
    GtkWindow *dialog = qd_new_project_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(tabs))),
        page != NULL ? qd_level_schema(qd_document_committed(qd_page_document(page))) : NULL, levels);
    g_signal_connect_object(dialog, "created", G_CALLBACK(open_unsaved), tabs, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void qd_open_pack_as_project(QdTabs *tabs, const QdPack *pack)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) projects = qd_pack_projects(pack, &error);
    if (projects == NULL)
        qd_dialog_tell_error(GTK_WIDGET(tabs), _("Could not make the project"), error);
    for (guint i = 0; projects != NULL && i < projects->len; i++)
        open_unsaved(tabs, projects->pdata[i]);
}
