#include "tiles.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "level-looks.h"
#include "level/query.h"
#include "replace-dialog.h"

enum {
    TILE_SIZE = 44
};

struct _QdTilePalette {
    QdWorkbenchPanel parent;
    GtkWidget *sheets, *remove, *missing;
    GtkStringList *positions; ///< A tile's number is its position.
    GtkSingleSelection *selection;
    QdLevel *shown; ///< The level that the tiles are drawn from.
    uint32_t sheet;
};

G_DEFINE_FINAL_TYPE(QdTilePalette, qd_tile_palette, QD_TYPE_WORKBENCH_PANEL)

// The first choice of the menu is the game's decorations.
static uint32_t sheet_number(const QdLevel *level, guint choice)
{
    return choice == 0 || choice > qd_level_count(level, QD_SHEETS)
               ? 0
               : (uint32_t)qd_item_number(qd_level_get(level, QD_SHEETS, choice - 1), &qd_prop_sheet_number);
}

static void on_sheet_selected(QdTilePalette *self)
{
    const guint choice = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->sheets));
    const QdTile tile = {.sheet = sheet_number(qd_workbench_panel_level(self), choice)};
    qd_workbench_choose_tile(qd_workbench_panel_bench(self), qd_tile_pack(tile));
}

static void on_tile_selected(QdTilePalette *self)
{
    const QdTile tile = {.sheet = self->sheet, .number = gtk_single_selection_get_selected(self->selection)};
    if (tile.number != GTK_INVALID_LIST_POSITION)
        qd_workbench_choose_tile(qd_workbench_panel_bench(self), qd_tile_pack(tile));
}

static void on_remove(QdTilePalette *self)
{
    qd_ask_to_delete(GTK_WIDGET(self), qd_workbench_panel_bench(self), qd_asset_of_sheet(self->sheet));
}

static void set_up_tile(QdTilePalette *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, qd_look_view_new(&(QdLook){0}, TILE_SIZE, 0));
}

static void bind_tile(QdTilePalette *self, GtkListItem *item)
{
    const guint number = gtk_list_item_get_position(item);
    const QdSprite sprite =
        qd_tile_sprite(self->shown, qd_tile_pack((QdTile){.sheet = self->sheet, .number = number}));
    // The game's decorations are drawn for its ground, and a light panel would hide the pale ones.
    QdLook look =
        self->sheet == 0 ? qd_block_look(self->shown, qd_level_block(self->shown, QD_EMPTY)) : (QdLook){0};
    look.sprites[1] = sprite;
    qd_look_view_set(gtk_list_item_get_child(item), &look);
    g_autofree char *name = g_strdup_printf(_("Tile %u"), number);
    qd_named(gtk_widget_get_parent(gtk_list_item_get_child(item)), name);
}

static void show_sheet_names(QdTilePalette *self, const QdLevel *level)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup(_("Decorations")));
    guint choice = 0;
    QD_FOR_ITEMS(QdItem, sheet, level, QD_SHEETS) {
        choice = sheet_number(level, names->len) == self->sheet ? names->len : choice;
        g_ptr_array_add(names, qd_text_excerpt(qd_item_text(sheet, &qd_prop_file)));
    }
    g_signal_handlers_block_by_func(self->sheets, on_sheet_selected, self);
    qd_drop_down_show(self->sheets, names, choice);
    g_signal_handlers_unblock_by_func(self->sheets, on_sheet_selected, self);
}

// Every tile is new when the sheet or its grid is.
static void show_sheet(QdTilePalette *self, const QdLevel *level, uint32_t sheet)
{
    qd_level_free(self->shown);
    self->shown = qd_level_copy(level);
    self->sheet = sheet;
    show_sheet_names(self, level);
    gtk_widget_set_sensitive(self->remove, sheet != 0);
    int32_t columns = 0;
    const uint32_t count = qd_sheet_count_tiles(level, sheet, &columns);
    qd_positions_resize(self->positions, 0);
    qd_positions_resize(self->positions, count);
    gtk_widget_set_visible(self->missing, count == 0);
}

static void qd_tile_palette_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdTilePalette *self = QD_TILE_PALETTE(panel);
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const QdToolOptions *options = qd_workbench_options(bench);
    gtk_widget_set_visible(GTK_WIDGET(self), options->layer != QD_TERRAIN);
    if (options->layer == QD_TERRAIN)
        return;
    const QdTile tile = qd_tile_unpack(options->tile);
    if (tile.sheet != 0 && qd_level_sheet(level, tile.sheet) == NULL) {
        qd_workbench_choose_tile(bench, qd_tile_pack((QdTile){0}));
        return;
    }
    g_signal_handlers_block_by_func(self->selection, on_tile_selected, self);
    if (self->shown == NULL || tile.sheet != self->sheet ||
        !qd_level_lists_equal(self->shown, level, QD_SHEETS))
        show_sheet(self, level, tile.sheet);
    const bool in_hand = qd_tool_paints(options->tool) && qd_workbench_stamp(bench) == NULL;
    gtk_single_selection_set_selected(self->selection, in_hand ? tile.number : GTK_INVALID_LIST_POSITION);
    g_signal_handlers_unblock_by_func(self->selection, on_tile_selected, self);
}

static void qd_tile_palette_finalize(GObject *object)
{
    QdTilePalette *self = QD_TILE_PALETTE(object);
    qd_level_free(self->shown);
    G_OBJECT_CLASS(qd_tile_palette_parent_class)->finalize(object);
}

static void qd_tile_palette_class_init(QdTilePaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_tile_palette_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_tile_palette_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "tiles.ui");
    gtk_widget_class_bind_template_child(widget, QdTilePalette, sheets);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, remove);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, missing);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, positions);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, selection);
    gtk_widget_class_bind_template_callback(widget, on_sheet_selected);
    gtk_widget_class_bind_template_callback(widget, on_tile_selected);
    gtk_widget_class_bind_template_callback(widget, on_remove);
    gtk_widget_class_bind_template_callback(widget, set_up_tile);
    gtk_widget_class_bind_template_callback(widget, bind_tile);
}

static void qd_tile_palette_init(QdTilePalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
