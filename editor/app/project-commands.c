#include "project-commands.h"

#include "base/file.h"
#include "base/i18n.h"
#include "common/dialogs.h"
#include "dialogs/new-level-dialog.h"
#include "document/settings.h"
#include "edit/new-project.h"
#include "exchange/pack-read.h"
#include "level/id.h"
#include "level/query.h"
#include "open-project.h"
#include "page-project.h"
#include "panels/title-dialog.h"
#include "project/check-report.h"
#include "project/pack-export.h"
#include "save.h"
#include "sim/registry.h"

static void new_project(const QdCommandContext *c)
{
    qd_open_new_project(c->tabs);
}

static void on_pack_chosen(GtkWidget *tabs, GFile *file, void *data)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GBytes) bytes = file != NULL ? qd_file_read_or_report(file, problems) : NULL;
    g_autoptr(QdPack) pack = bytes != NULL ? qd_pack_parse(bytes, problems) : NULL;
    if (pack != NULL)
        qd_open_pack_as_project(QD_TABS(tabs), pack);
    else if (file != NULL)
        qd_dialog_tell_unopened(tabs, file, problems);
}

static void project_from_pack(const QdCommandContext *c)
{
    qd_dialog_choose_file(GTK_WIDGET(c->tabs), &(QdFileRequest){_("Choose a Pack"), _("Level packs"), "xml"},
                          on_pack_chosen, NULL);
}

static const QdProject *project_of(QdPage *page)
{
    return qd_document_project(qd_page_document(page));
}

static size_t selected(QdPage *page)
{
    return qd_project_sidebar_selected(qd_page_sidebar(page));
}

// NULL until the project has been saved.
static char *folder_of(QdPage *page)
{
    GFile *file = qd_source_file(qd_page_source(page));
    return file != NULL && g_file_is_native(file) ? g_path_get_dirname(g_file_peek_path(file)) : NULL;
}

typedef uint32_t (*Addition)(QdProject *project, size_t index, const QdLevel *level, const char *folder,
                             GError **error);

static void add_after_selected(QdPage *page, Addition add, const QdLevel *level, const char *label)
{
    g_autoptr(QdProject) project = qd_project_copy(project_of(page));
    g_autofree char *folder = folder_of(page);
    g_autoptr(GError) error = NULL;
    const uint32_t key = add(project, selected(page) + 1, level, folder, &error);
    if (key != 0)
        qd_document_commit_project(qd_page_document(page), project, key, label, NULL);
    else
        qd_document_refuse(qd_page_document(page), error);
}

static void add_new(QdPage *page, const QdLevel *level)
{
    add_after_selected(page, qd_project_add_new, level, C_("edit", "Add a level"));
    qd_page_focus(page);
}

static void add_blank(const QdCommandContext *c)
{
    g_autoptr(QdLevel) level = qd_game_blank_level(qd_game_of(qd_workbench_level(c->bench)));
    add_new(c->page, level);
}

static void add_generated(const QdCommandContext *c)
{
    GtkWindow *dialog = qd_new_level_dialog_new(
        c->window, NULL, qd_project_library(qd_document_project(qd_page_document(c->page))));
    g_signal_connect_object(dialog, "created", G_CALLBACK(add_new), c->page, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void on_level_chosen(GtkWidget *page, GFile *file, void *data)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = file != NULL ? qd_level_load_with_terrain(file, NULL, problems) : NULL;
    if (level != NULL) {
        qd_level_renew_id(level);
        add_after_selected(QD_PAGE(page), qd_project_adopt, level, C_("edit", "Add a level"));
    } else if (file != NULL) {
        qd_dialog_tell_unopened(page, file, problems);
    }
}

static void add_file(const QdCommandContext *c)
{
    const QdFileRequest request = {_("Add a Level"), _("Levels"), "xml", NULL,
                                   qd_source_file(qd_page_source(c->page))};
    qd_dialog_choose_file(GTK_WIDGET(c->page), &request, on_level_chosen, NULL);
}

static uint32_t add_duplicate(QdProject *project, size_t index, const QdLevel *level, const char *folder,
                              GError **error)
{
    return qd_project_duplicate(project, index - 1, folder, error);
}

static void duplicate(const QdCommandContext *c)
{
    add_after_selected(c->page, add_duplicate, NULL, C_("edit", "Duplicate a level"));
}

static void reorder(const QdCommandContext *c)
{
    qd_project_sidebar_move(qd_page_sidebar(c->page), selected(c->page),
                            selected(c->page) + (size_t)c->argument);
}

static void remove_level(const QdCommandContext *c)
{
    const QdEntry *entry = qd_project_entry(project_of(c->page), selected(c->page));
    const uint32_t key = entry->item.key;
    const bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(qd_page_sidebar(c->page))) != NULL;
    g_autofree char *title = qd_entry_title(entry);
    g_autofree char *done =
        g_strdup_printf(_("“%s” is removed from the project. Undo brings it back."), title);
    g_autoptr(QdProject) project = qd_project_copy(project_of(c->page));
    qd_project_remove(project, selected(c->page));
    if (qd_document_commit_project(qd_page_document(c->page), project, key, C_("edit", "Remove a level"),
                                   NULL))
        qd_page_notify(c->page, done);
    if (had_focus)
        qd_project_sidebar_focus(qd_page_sidebar(c->page));
}

static void on_level_renamed(QdPage *page, const char *title)
{
    qd_level_set_text(qd_workbench_begin(qd_page_workbench(page)), QD_TEXT_TITLE, "", title);
    qd_document_commit(qd_page_document(page), C_("edit", "Rename a level"));
}

static void on_project_renamed(QdPage *page, const char *title)
{
    g_autoptr(QdProject) project = qd_project_copy(project_of(page));
    qd_level_set_text(qd_project_edit_library(project), QD_TEXT_TITLE, "", title);
    qd_document_commit_project(qd_page_document(page), project, 0, C_("edit", "Rename the project"), NULL);
}

static void ask_title(const QdCommandContext *c, const char *heading, const QdLevel *level, GCallback renamed)
{
    GtkWindow *dialog = qd_title_dialog_new(c->window, heading, qd_level_text_in(level, QD_TEXT_TITLE, ""));
    g_signal_connect_object(dialog, "renamed", renamed, c->page, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void rename_level(const QdCommandContext *c)
{
    ask_title(c, _("Rename the Level"), qd_workbench_level(c->bench), G_CALLBACK(on_level_renamed));
}

static void rename_project(const QdCommandContext *c)
{
    ask_title(c, _("Rename the Project"), qd_project_library(project_of(c->page)),
              G_CALLBACK(on_project_renamed));
}

// It passes over the levels that cannot be read.
static void step(const QdCommandContext *c)
{
    const QdProject *project = project_of(c->page);
    size_t index = qd_document_entry_index(qd_page_document(c->page)) + (size_t)c->argument;
    while (index < qd_project_length(project) && qd_project_entry(project, index)->level == NULL)
        index += (size_t)c->argument;
    if (index < qd_project_length(project))
        qd_project_sidebar_select(qd_page_sidebar(c->page), index);
}

static void focus_levels(const QdCommandContext *c)
{
    g_settings_set_boolean(qd_settings(), "project-panel", TRUE);
    qd_project_sidebar_focus(qd_page_sidebar(c->page));
}

static void check_all(const QdCommandContext *c)
{
    GtkWindow *dialog = qd_check_report_new(c->window, qd_page_project_checker(c->page));
    g_signal_connect_object(dialog, "reveal", G_CALLBACK(qd_page_show_level), c->page, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void export_to(GtkWidget *widget, GFile *file, void *data)
{
    QdPage *page = QD_PAGE(widget);
    if (file == NULL)
        return;
    qd_source_set_pack_file(qd_page_source(page), file);
    qd_pack_export(widget, qd_page_workbench(page), qd_page_project_checker(page), file);
}

// Unless told to ask, it writes where it wrote last, or else beside the project.
static void export_pack(const QdCommandContext *c)
{
    QdSource *source = qd_page_source(c->page);
    g_autofree char *name = qd_save_suggest_name(c->page, QD_PACK_SUFFIX);
    g_autofree char *folder = folder_of(c->page);
    g_autoptr(GFile) beside = folder != NULL ? g_file_new_build_filename(folder, name, NULL) : NULL;
    GFile *file = qd_source_pack_file(source) != NULL ? qd_source_pack_file(source) : beside;
    if (!c->argument && file != NULL && qd_pack_export_owns(project_of(c->page), file))
        export_to(GTK_WIDGET(c->page), file, NULL);
    else
        qd_dialog_choose_file(
            GTK_WIDGET(c->page),
            &(QdFileRequest){_("Export the Pack"), _("Level packs"), "pack.xml", name, file}, export_to,
            NULL);
}

const QdEditorCommand qd_project_commands[] = {
    {"new-project", N_("New Project…"), "<Control><Alt>n", QD_GROUP_FILE, QD_ALWAYS, new_project},
    {"project-from-pack", N_("New Project From a Pack…"), NULL, QD_GROUP_FILE, QD_ALWAYS, project_from_pack},
    {"add-level", N_("Add a Blank Level"), "<Control><Shift>a", QD_GROUP_FILE, QD_WITH_PROJECT, add_blank},
    {"generate-level", N_("Add a Generated Level…"), NULL, QD_GROUP_FILE, QD_WITH_PROJECT, add_generated},
    {"add-level-file", N_("Add a Copy of a Level’s File…"), NULL, QD_GROUP_FILE, QD_WITH_PROJECT, add_file},
    {"duplicate-level", N_("Duplicate the Level"), NULL, QD_GROUP_FILE, QD_WITH_ENTRY, duplicate},
    {"rename-level", N_("Rename the Level…"), NULL, QD_GROUP_FILE, QD_WITH_ENTRY, rename_level},
    {"raise-level", N_("Move the Level Up"), NULL, QD_GROUP_FILE, QD_WITH_NEIGHBOUR, reorder, -1},
    {"lower-level", N_("Move the Level Down"), NULL, QD_GROUP_FILE, QD_WITH_NEIGHBOUR, reorder, 1},
    {"remove-level", N_("Remove the Level From the Project"), NULL, QD_GROUP_FILE, QD_WITH_PROJECT,
     remove_level},
    {"rename-project", N_("Rename the Project…"), NULL, QD_GROUP_FILE, QD_WITH_PROJECT, rename_project},
    {"export-pack", N_("Export the Pack"), "<Control><Shift>e", QD_GROUP_FILE, QD_WITH_PROJECT, export_pack,
     false},
    {"export-pack-as", N_("Export the Pack As…"), NULL, QD_GROUP_FILE, QD_WITH_PROJECT, export_pack, true},
    {"check-all", N_("Check All"), "<Control>F9", QD_GROUP_PLAYTEST, QD_WITH_PROJECT, check_all},
    {"previous-level", N_("Previous Level"), "<Alt>Page_Up", QD_GROUP_VIEW, QD_WITH_PROJECT, step, -1},
    {"next-level", N_("Next Level"), "<Alt>Page_Down", QD_GROUP_VIEW, QD_WITH_PROJECT, step, 1},
    {"focus-levels", N_("Go to the List of Levels"), "<Control>j", QD_GROUP_VIEW, QD_WITH_PROJECT,
     focus_levels},
    {"project-panel", N_("List of Levels"), "<Control><Shift>j", QD_GROUP_VIEW, QD_ALWAYS},
    {0},
};
