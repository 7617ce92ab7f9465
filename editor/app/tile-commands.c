#include "tile-commands.h"

#include "base/i18n.h"
#include "edit/tile-hand.h"
#include "level/query.h"
#include "panels/animation-dialog.h"
#include "panels/cut-dialog.h"
#include "panels/sheet-dialog.h"

// Tells the user when it is not.
static bool is_of_own_sheet(const QdCommandContext *c, uint32_t tile)
{
    if (qd_level_sheet(qd_workbench_level(c->bench), qd_tile_unpack(tile).sheet) != NULL)
        return true;
    qd_page_notify(c->page, _("Choose a tile of a sheet of your own first"));
    return false;
}

static void change_grid(const QdCommandContext *c)
{
    const uint32_t tile = qd_workbench_options(c->bench)->tile;
    if (is_of_own_sheet(c, tile))
        qd_sheet_dialog_edit(GTK_WIDGET(c->page), c->bench, qd_tile_unpack(tile).sheet);
}

static void animate(const QdCommandContext *c)
{
    g_autoptr(GArray) tiles = qd_tile_palette_list_tiles(qd_edit_view_tiles(qd_page_edit_view(c->page)));
    const uint32_t first = tiles->len > 0 ? g_array_index(tiles, uint32_t, 0) : QD_NO_TILE;
    // A stamp that was captured from the level may mix sheets.
    for (guint i = tiles->len; i-- > 0;) {
        if (qd_tile_unpack(g_array_index(tiles, uint32_t, i)).sheet != qd_tile_unpack(first).sheet)
            g_array_remove_index(tiles, i);
    }
    if (is_of_own_sheet(c, first))
        qd_animation_dialog_show(GTK_WIDGET(c->page), c->bench, (const uint32_t *)tiles->data, tiles->len);
}

static void on_picture_made(GtkWidget *page, const char *name)
{
    g_autofree char *text = g_strdup_printf(_("“%s” is now offered wherever you choose a picture"), name);
    qd_page_notify(QD_PAGE(page), text);
}

static void make_picture(const QdCommandContext *c)
{
    qd_cut_dialog_show(GTK_WIDGET(c->page), c->bench, on_picture_made);
}

static void toggle_random(const QdCommandContext *c)
{
    qd_workbench_set_random(c->bench, !qd_workbench_is_random(c->bench));
}

static void focus_tiles(const QdCommandContext *c)
{
    if (qd_workbench_options(c->bench)->layer == QD_TERRAIN) {
        const int32_t layer = qd_level_layer_for_tiles(qd_workbench_begin(c->bench), QD_TERRAIN);
        if (qd_document_commit(qd_workbench_document(c->bench), C_("edit", "Add a layer")))
            g_object_set(c->bench, "layer", layer, NULL);
    }
    qd_edit_view_focus_tiles(qd_page_edit_view(c->page));
}

static void enlarge_tiles(const QdCommandContext *c)
{
    qd_edit_view_toggle_wide_palette(qd_page_edit_view(c->page));
}

const QdEditorCommand qd_tile_commands[] = {
    {"sheet-grid", N_("Change the Sheet’s Grid…"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, change_grid},
    {"animate-tile", N_("Animate the Tile…"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, animate},
    {"make-picture", N_("Make a Picture From Tiles…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, make_picture},
    {"random-tiles", N_("Paint Random Tiles"), "<Shift>r", QD_GROUP_TOOLS, QD_WITH_ART_LAYER, toggle_random},
    {"focus-tiles", N_("Choose Tiles"), "<Shift>t", QD_GROUP_VIEW, QD_WHILE_EDITING, focus_tiles},
    {"enlarge-tiles", N_("Widen or Narrow the Tiles"), "<Control><Shift>t", QD_GROUP_VIEW, QD_WHILE_EDITING,
     enlarge_tiles},
    {0},
};
