#include "library-commands.h"

#include "base/i18n.h"
#include "dialogs/library.h"
#include "edit/census.h"
#include "panels/replace-dialog.h"

// The workshop counts lines from the name of a definition.
static void show_in_workshop(QdPage *page, const QdUse *use)
{
    const QdLevel *level = qd_workbench_level(qd_page_workbench(page));
    const QdItem *script = qd_asset_item(level, (QdAsset){QD_ASSET_SCRIPT, use->name});
    g_autoptr(GArray) types = qd_assets_of_script(level, use->name);
    if (types->len == 0)
        return;
    const int32_t line = MAX(script->line, 1) + use->line - 1;
    const QdDefinition *around = qd_asset_definition(level, g_array_index(types, QdAsset, 0));
    for (guint i = 1; i < types->len; i++) {
        const QdDefinition *definition = qd_asset_definition(level, g_array_index(types, QdAsset, i));
        if (definition->line <= line && (definition->line > around->line || around->line > line))
            around = definition;
    }
    qd_workshop_go_to(qd_page_open_workshop(page), around->name, around->is_block, line - around->line);
}

static void show_use(QdPage *page, const QdUse *use)
{
    if (qd_page_workshop(page) != NULL)
        qd_page_close_workshop(page);
    const QdRect cells = qd_use_select(use, qd_page_workbench(page));
    QdEditView *view = qd_page_edit_view(page);
    if (!qd_rect_is_empty(cells))
        qd_canvas_reveal(qd_edit_view_canvas(view), cells);
    else if (use->kind == QD_USE_SCRIPT)
        show_in_workshop(page, use);
    else if (use->kind != QD_USE_COVER)
        qd_edit_view_show_panel(view, use->kind == QD_USE_BLOCK || use->kind == QD_USE_PREFAB ? "inspector"
                                                                                              : "level");
}

static void open_library(const QdCommandContext *c)
{
    GtkWindow *library = qd_library_new(c->window, qd_page_workbench(c->page));
    g_signal_connect_object(library, "chosen", G_CALLBACK(show_use), c->page, G_CONNECT_SWAPPED);
    gtk_window_present(library);
}

static void delete_block(const QdCommandContext *c)
{
    const QdBlock *block =
        qd_level_block(qd_workbench_level(c->bench), qd_workbench_options(c->bench)->block);
    qd_ask_to_delete(GTK_WIDGET(c->window), c->bench, qd_asset_of(&block->item));
}

const QdEditorCommand qd_library_commands[] = {
    {"library", N_("Library…"), "<Control>b", QD_GROUP_EDIT, QD_OUTSIDE_PLAY, open_library},
    {"delete-block", N_("Delete This Block"), NULL, QD_GROUP_EDIT, QD_WITH_OWN_BLOCK, delete_block},
    {0},
};
