#include "open.h"

#include "base/file.h"
#include "base/i18n.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "dialogs/import-map-dialog.h"
#include "dialogs/new-level-dialog.h"
#include "dialogs/pack-dialog.h"
#include "sim/registry.h"

static GtkWindow *window_of(QdEditorWindow *tabs)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(tabs)));
}

static void open_unsaved(QdEditorWindow *tabs, const QdLevel *level)
{
    qd_editor_window_add(tabs, qd_page_new(level, NULL, NULL));
}

void qd_open_new_level(QdEditorWindow *tabs, const QdGenerator *generator)
{
    GtkWindow *dialog = qd_new_level_dialog_new(window_of(tabs), generator);
    g_signal_connect_object(dialog, "created", G_CALLBACK(open_unsaved), tabs, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

void qd_open_map(QdEditorWindow *tabs, GFile *file)
{
    QdPage *page = qd_editor_window_page(tabs);
    QdImportMapDialog *dialog = qd_import_map_dialog_new(window_of(tabs));
    g_signal_connect_object(dialog, "imported", G_CALLBACK(open_unsaved), tabs, G_CONNECT_SWAPPED);
    qd_import_map_dialog_load(dialog, file,
                              page != NULL ? qd_game_of(qd_workbench_level(qd_page_workbench(page))) : NULL);
}

// An open level goes into a pack as it stands, saved or not.
static GPtrArray *list_pack_entries(QdEditorWindow *tabs)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) pages = qd_editor_window_pages(tabs);
    for (guint i = 0; i < pages->len; i++) {
        QdPage *page = pages->pdata[i];
        const QdLevel *level = qd_document_committed(qd_page_document(page));
        GFile *file = qd_source_file(qd_page_source(page));
        g_autofree char *title = file != NULL ? qd_desktop_level_title(level, file) : qd_page_title(page);
        g_ptr_array_add(entries, qd_pack_entry_new(level, title, file));
    }
    return entries;
}

static void on_pack_exported(QdEditorWindow *tabs)
{
    if (qd_editor_window_page(tabs) != NULL)
        qd_page_notify(qd_editor_window_page(tabs),
                       _("The pack is exported. Open it in the game to install it."));
}

void qd_open_pack(QdEditorWindow *tabs, GFile *file)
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
    g_autoptr(GPtrArray) entries = list_pack_entries(tabs);
    GtkWindow *dialog = qd_pack_dialog_new(window_of(tabs), pack, entries);
    g_signal_connect_object(dialog, "open-copy", G_CALLBACK(open_unsaved), tabs, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "exported", G_CALLBACK(on_pack_exported), tabs, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}
