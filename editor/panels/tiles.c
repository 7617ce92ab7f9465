#include "base/i18n.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "edit/structure.h"
#include "level-paint.h"
#include "level/query.h"
#include "panel.h"

// The palette of an art layer: one sheet's tiles.

enum {
    TILE_SIZE = 44
};

typedef struct {
    QdPanel panel;
    GtkDropDown *sheets;
    GtkWidget *remove, *empty;
    GtkStringList *positions;
    GtkSingleSelection *selection;
    QdLevel *shown;
    uint32_t sheet;
} Tiles;

static uint32_t sheet_number(const QdLevel *level, guint choice)
{
    return choice == 0 || choice > qd_level_count(level, QD_SHEETS)
               ? 0
               : (uint32_t)qd_item_number(qd_level_get(level, QD_SHEETS, choice - 1), &qd_prop_sheet_number);
}

static void on_sheet(Tiles *tiles)
{
    if (!tiles->panel.is_refreshing)
        qd_workbench_choose_tile(
            tiles->panel.bench,
            qd_tile_pack((QdTile){.sheet = sheet_number(qd_panel_level(&tiles->panel),
                                                        gtk_drop_down_get_selected(tiles->sheets))}));
}

static void on_tile(Tiles *tiles)
{
    const guint number = gtk_single_selection_get_selected(tiles->selection);
    if (!tiles->panel.is_refreshing && !tiles->panel.is_gone && number != GTK_INVALID_LIST_POSITION)
        qd_workbench_choose_tile(tiles->panel.bench,
                                 qd_tile_pack((QdTile){.sheet = tiles->sheet, .number = number}));
}

static void remove_sheet(GtkWidget *root, QdAnswer answer, void *data)
{
    Tiles *tiles = qd_panel_of(root);
    if (answer != QD_ANSWER_DESTROY || qd_level_sheet(qd_panel_level(&tiles->panel), tiles->sheet) == NULL)
        return;
    qd_sheets_remove(qd_workbench_begin(tiles->panel.bench), tiles->sheet);
    qd_panel_commit(&tiles->panel, C_("edit", "Remove a sheet"));
}

static void on_remove(Tiles *tiles)
{
    qd_dialog_ask(
        tiles->panel.root,
        &(QdQuestion){.heading = _("Remove this sheet?"),
                      .body = _("Its tiles are erased from every layer. The picture file stays where it is."),
                      .destroy = _("_Remove")},
        remove_sheet, NULL);
}

static void set_up_tile(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, qd_look_view_new(&(QdLook){0}, TILE_SIZE, 0));
}

static void bind_tile(GtkListItemFactory *factory, GtkListItem *item, Tiles *tiles)
{
    const guint number = gtk_list_item_get_position(item);
    const QdSprite sprite =
        qd_tile_sprite(tiles->shown, qd_tile_pack((QdTile){.sheet = tiles->sheet, .number = number}));
    // The game's decorations are drawn for its ground, and a light panel would hide the pale ones.
    QdLook look =
        tiles->sheet == 0 ? qd_block_look(tiles->shown, qd_level_block(tiles->shown, QD_EMPTY)) : (QdLook){0};
    look.sprites[1] = sprite;
    qd_look_view_set(gtk_list_item_get_child(item), &look);
    g_autofree char *name = g_strdup_printf(_("Tile %u"), number);
    qd_named(gtk_widget_get_parent(gtk_list_item_get_child(item)), name);
}

static void show_sheet(Tiles *tiles, const QdLevel *level, uint32_t sheet)
{
    qd_level_free(tiles->shown);
    tiles->shown = qd_level_copy(level);
    tiles->sheet = sheet;
    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Decorations"), NULL});
    guint choice = 0;
    for (guint i = 0; i < qd_level_count(level, QD_SHEETS); i++) {
        g_autofree char *name =
            qd_text_excerpt(qd_item_text(qd_level_get(level, QD_SHEETS, i), &qd_prop_file));
        gtk_string_list_append(names, name);
        choice = sheet_number(level, i + 1) == sheet ? i + 1 : choice;
    }
    gtk_drop_down_set_model(tiles->sheets, G_LIST_MODEL(names));
    gtk_drop_down_set_selected(tiles->sheets, choice);
    gtk_widget_set_sensitive(tiles->remove, sheet != 0);
    int32_t columns = 0;
    const uint32_t count = qd_sheet_count_tiles(level, sheet, &columns);
    qd_positions_resize(tiles->positions, 0);
    qd_positions_resize(tiles->positions, count);
    gtk_widget_set_visible(tiles->empty, count == 0);
}

static void refresh(void *data)
{
    Tiles *tiles = data;
    const QdLevel *level = qd_panel_level(&tiles->panel);
    const QdToolOptions *options = qd_workbench_options(tiles->panel.bench);
    gtk_widget_set_visible(tiles->panel.root, options->layer != QD_TERRAIN);
    if (options->layer == QD_TERRAIN)
        return;
    const QdTile tile = qd_tile_unpack(options->tile);
    if (tile.sheet != 0 && qd_level_sheet(level, tile.sheet) == NULL) {
        qd_workbench_choose_tile(tiles->panel.bench, qd_tile_pack((QdTile){0}));
        return;
    }
    if (tiles->shown == NULL || tile.sheet != tiles->sheet ||
        !qd_level_lists_equal(tiles->shown, level, QD_SHEETS))
        show_sheet(tiles, level, tile.sheet);
    const bool in_hand = qd_tool_paints(options->tool) && qd_workbench_stamp(tiles->panel.bench) == NULL;
    gtk_single_selection_set_selected(tiles->selection, in_hand ? tile.number : GTK_INVALID_LIST_POSITION);
}

static void clear(void *data)
{
    qd_level_free(((Tiles *)data)->shown);
}

GtkWidget *qd_tile_palette_new(QdWorkbench *bench)
{
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    Tiles *tiles = qd_panel_attach(root, bench, sizeof *tiles, refresh, clear);
    tiles->remove = qd_icon_button_new("user-trash-symbolic", _("Remove This Sheet"), NULL);
    g_signal_connect_swapped(tiles->remove, "clicked", G_CALLBACK(on_remove), tiles);
    GtkWidget *heading = qd_panel_heading_new(_("Tiles"));
    gtk_box_append(GTK_BOX(heading),
                   qd_icon_button_new("list-add-symbolic", _("Add a PNG Sheet…"), "win.add-sheet"));
    gtk_box_append(GTK_BOX(heading), tiles->remove);
    tiles->sheets = GTK_DROP_DOWN(qd_named(gtk_drop_down_new(NULL, NULL), _("Sheet")));
    g_signal_connect_swapped(tiles->sheets, "notify::selected", G_CALLBACK(on_sheet), tiles);
    tiles->empty =
        qd_paragraph_new(_("This picture is missing, damaged or smaller than a tile. Its tiles stay in the "
                           "level, and show again when it is back in the level’s folder."),
                         "dim-label");

    tiles->positions = gtk_string_list_new(NULL);
    tiles->selection = gtk_single_selection_new(G_LIST_MODEL(tiles->positions));
    g_object_set(tiles->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    g_signal_connect_swapped(tiles->selection, "selection-changed", G_CALLBACK(on_tile), tiles);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_tile), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_tile), tiles);
    GtkWidget *grid = qd_named(
        qd_styled(gtk_grid_view_new(GTK_SELECTION_MODEL(tiles->selection), factory), "tiles"), _("Tiles"));
    GtkWidget *scroller = qd_panel_scroller_new(grid);
    gtk_widget_set_size_request(scroller, -1, 310);

    GtkWidget *const parts[] = {heading, GTK_WIDGET(tiles->sheets), tiles->empty, scroller};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(root), parts[i]);
    return root;
}
