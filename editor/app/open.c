#include "open.h"

#include "base/file.h"
#include "base/i18n.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/library.h"
#include "common/shared-levels.h"
#include "dialogs/import-map-dialog.h"
#include "dialogs/new-level-dialog.h"
#include "dialogs/pack-dialog.h"
#include "document/transfer.h"
#include "exchange/file-kind.h"
#include "exchange/pack-read.h"
#include "exchange/share-picture.h"
#include "exchange/tiled/map.h"
#include "level/id.h"
#include "level/level-xml.h"
#include "open-project.h"
#include "page-project.h"
#include "panels/sheet-dialog.h"
#include "panels/sound-import.h"
#include "sim/registry.h"

static GtkWindow *window_of(QdTabs *tabs)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(tabs)));
}

static void open_unsaved(QdTabs *tabs, const QdLevel *level)
{
    qd_tabs_add(tabs, qd_page_new(level, NULL, NULL));
}

static void open_copy(QdTabs *tabs, const QdLevel *level)
{
    g_autoptr(QdLevel) copy = qd_level_copy(level);
    qd_level_renew_id(copy);
    open_unsaved(tabs, copy);
}

void qd_open_new_level(QdTabs *tabs, const QdGenerator *generator)
{
    GtkWindow *dialog = qd_new_level_dialog_new(window_of(tabs), generator, NULL);
    g_signal_connect_object(dialog, "created", G_CALLBACK(open_unsaved), tabs, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void qd_open_map(QdTabs *tabs, GFile *file)
{
    QdPage *page = qd_tabs_page(tabs);
    QdImportMapDialog *dialog = qd_import_map_dialog_new(window_of(tabs));
    g_signal_connect_object(dialog, "imported", G_CALLBACK(open_unsaved), tabs, G_CONNECT_SWAPPED);
    qd_import_map_dialog_load(dialog, file,
                              page != NULL ? qd_game_of(qd_workbench_level(qd_page_workbench(page))) : NULL);
}

// An open level goes into a pack as it stands, saved or not.
static GPtrArray *list_pack_entries(QdTabs *tabs)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = 0; i < qd_tabs_count(tabs); i++) {
        QdPage *page = qd_tabs_nth(tabs, i);
        const QdLevel *level = qd_document_stored(qd_page_document(page));
        GFile *file = qd_page_sidebar(page) == NULL ? qd_source_file(qd_page_source(page)) : NULL;
        g_autofree char *title =
            file != NULL ? qd_desktop_level_title(level, file) : qd_page_level_title(page);
        g_ptr_array_add(entries, qd_pack_entry_new(level, title, file));
    }
    return entries;
}

static void on_pack_exported(QdTabs *tabs)
{
    if (qd_tabs_page(tabs) != NULL)
        qd_page_notify(qd_tabs_page(tabs), _("The pack is exported. Open it in the game to install it."));
}

void qd_open_pack(QdTabs *tabs, GFile *file)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(GBytes) bytes = file != NULL ? qd_file_read_or_report(file, problems) : NULL;
    g_autoptr(QdPack) pack = bytes != NULL ? qd_pack_parse(bytes, problems) : NULL;
    // The dialog must not come before the window that it belongs to.
    gtk_window_present(window_of(tabs));
    if (file != NULL && pack == NULL) {
        qd_dialog_tell_unopened(GTK_WIDGET(tabs), file, problems);
        return;
    }
    if (pack != NULL && pack->project != NULL) {
        qd_open_pack_as_project(tabs, pack);
        return;
    }
    g_autoptr(GPtrArray) entries = list_pack_entries(tabs);
    GtkWindow *dialog = qd_pack_dialog_new(window_of(tabs), pack, entries);
    g_signal_connect_object(dialog, "open-copy", G_CALLBACK(open_copy), tabs, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "exported", G_CALLBACK(on_pack_exported), tabs, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void qd_open_shared_level(GtkWidget *tabs, const QdLevel *level)
{
    g_autoptr(GError) error = NULL;
    if (qd_schema_require_terrain(qd_level_schema(level), &error))
        open_copy(QD_TABS(tabs), level);
    else
        qd_dialog_tell_error(tabs, _("Could not open the shared level"), error);
}

void qd_open_file(QdTabs *tabs, GFile *file)
{
    if (qd_tabs_find(tabs, file) != NULL) {
        qd_tabs_show(tabs, qd_tabs_find(tabs, file));
        return;
    }
    g_autofree char *name = qd_desktop_file_name(file);
    if (qd_tiled_is_map(name, NULL)) {
        qd_open_map(tabs, file);
        return;
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autofree char *checksum = NULL;
    g_autoptr(QdLevel) level = qd_level_load_with_terrain(file, &checksum, problems);
    if (level == NULL && qd_file_kind(file) == QD_FILE_PACK) {
        qd_open_pack(tabs, file);
        return;
    }
    g_autoptr(GFile) project = level != NULL ? qd_level_project_file(level, file) : NULL;
    if (project != NULL || (level == NULL && (g_str_has_suffix(name, QD_PROJECT_SUFFIX) ||
                                              qd_file_kind(file) == QD_FILE_PROJECT))) {
        qd_open_project(tabs, project != NULL ? project : file, project != NULL ? file : NULL);
        return;
    }
    if (level == NULL && qd_file_kind(file) == QD_FILE_SHARED) {
        qd_shared_level_open(GTK_WIDGET(tabs), file, qd_open_shared_level);
        return;
    }
    if (level == NULL || qd_problems_count(problems, QD_SEVERITY_ERROR) > 0) {
        qd_dialog_tell_unopened(GTK_WIDGET(tabs), file, problems);
        return;
    }
    if (qd_library_is_borrowed(file))
        qd_level_renew_id(level);
    qd_tabs_add(tabs, qd_page_new(level, qd_library_is_borrowed(file) ? NULL : &(QdOrigin){file, checksum},
                                  g_steal_pointer(&problems)));
}

static bool holds_level(GFile *picture)
{
    g_autoptr(GBytes) bytes = qd_file_read_regular(picture);
    return bytes != NULL && qd_share_picture_has_level(bytes);
}

void qd_open_dropped_file(QdTabs *tabs, GFile *file)
{
    g_autofree char *name = qd_desktop_file_name(file);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    QdPage *page = qd_tabs_page(tabs);
    if (page != NULL && (g_str_has_suffix(lower, ".csv") || g_str_has_suffix(lower, ".tsv")))
        qd_transfer_import_table(GTK_WIDGET(page), qd_page_workbench(page), file);
    else if (page != NULL && qd_game_of_script(name) != NULL)
        qd_transfer_import_script(GTK_WIDGET(page), qd_page_workbench(page), file);
    else if (page != NULL && g_str_has_suffix(lower, ".png") && !holds_level(file))
        qd_sheet_dialog_add_to_paint(GTK_WIDGET(page), qd_page_workbench(page), file);
    else if (page != NULL && qd_is_sound_file_name(name))
        qd_sound_import(GTK_WIDGET(page), qd_page_workbench(page), file);
    else
        qd_open_file(tabs, file);
}
