#include "theme-commands.h"

#include "base/i18n.h"
#include "edit/theme-choice.h"
#include "open.h"
#include "themes/theme-editor.h"

// The layers that a theme takes and gives are the level's, and never a prefab's.
static void edit_theme(const QdCommandContext *c)
{
    qd_document_close_prefab(qd_page_document(c->page));
    GtkWindow *editor = qd_theme_editor_new(GTK_WIDGET(c->page), qd_page_workbench(c->page));
    g_signal_connect_object(editor, "sample-chosen", G_CALLBACK(qd_open_shared_level), c->tabs,
                            G_CONNECT_SWAPPED);
    gtk_window_present(editor);
}

static void share_theme(const QdCommandContext *c)
{
    g_autoptr(GError) error = NULL;
    if (!qd_theme_use_everywhere(qd_page_document(c->page), &error) && error != NULL)
        qd_document_refuse(qd_page_document(c->page), error);
}

const QdEditorCommand qd_theme_commands[] = {
    {"edit-theme", N_("Edit Theme…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, edit_theme},
    {"share-theme", N_("Use This Theme for Every Level"), NULL, QD_GROUP_EDIT, QD_WITH_ENTRY, share_theme},
    {0},
};
