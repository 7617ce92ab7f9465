#include "tiles.h"

#include "edit/tile-hand.h"
#include "level/query.h"
#include "panel-heading.h"
#include "replace-dialog.h"
#include "tile-chooser.h"
#include "tile-weights.h"

struct _QdTilePalette {
    QdWorkbenchPanel parent;
    QdPanelHeading *heading;
    QdTileChooser *chooser;
    QdTileWeights *weights;
    GtkWidget *sheet_buttons, *body, *tools, *random, *weigh, *grid, *remove, *animate;
    uint32_t handed; ///< The tile that is in hand without the user having chosen it, or QD_NO_TILE.
};

G_DEFINE_FINAL_TYPE(QdTilePalette, qd_tile_palette, QD_TYPE_WORKBENCH_PANEL)

static QdSheetView *view_of(QdTilePalette *self)
{
    return qd_tile_chooser_view(self->chooser);
}

static void on_selected(QdTilePalette *self)
{
    self->handed = QD_NO_TILE;
    g_autoptr(QdGrid) tiles = qd_sheet_view_copy_grid(view_of(self));
    if (tiles != NULL)
        qd_workbench_choose_tiles(qd_workbench_panel_bench(self), tiles);
    else
        qd_workbench_panel_queue_update(self);
}

static void on_activated(QdTilePalette *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void on_sheet_chosen(QdTilePalette *self)
{
    self->handed = QD_NO_TILE;
    uint32_t tile = qd_sheet_view_tile(view_of(self));
    if (tile == QD_NO_TILE)
        tile = qd_sheet_layout_tile(qd_sheet_view_layout(view_of(self)), (QdPoint){0, 0});
    if (tile == QD_NO_TILE)
        tile = qd_tile_pack((QdTile){.sheet = qd_tile_chooser_sheet(self->chooser)});
    qd_workbench_choose_tile(qd_workbench_panel_bench(self), tile);
}

static void on_random(QdTilePalette *self)
{
    qd_workbench_set_random(qd_workbench_panel_bench(self),
                            gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->random)));
}

static void on_weights_shown(QdTilePalette *self)
{
    qd_tile_weights_fill(self->weights);
}

static void on_animate(QdTilePalette *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.animate-tile", NULL);
}

static void on_remove(QdTilePalette *self)
{
    qd_ask_to_delete(GTK_WIDGET(self), qd_workbench_panel_bench(self),
                     qd_asset_of_sheet(qd_tile_chooser_sheet(self->chooser)));
}

// Whether the view has these tiles, in any order.
static bool shows(QdTilePalette *self, const GArray *tiles)
{
    guint count = 0;
    while (count < tiles->len && qd_sheet_view_has_tile(view_of(self), g_array_index(tiles, uint32_t, count)))
        count++;
    return count == tiles->len && count == qd_sheet_view_tiles(view_of(self))->len;
}

GArray *qd_tile_palette_list_tiles(QdTilePalette *self)
{
    g_autoptr(GArray) tiles = qd_workbench_list_tiles(qd_workbench_panel_bench(self));
    return shows(self, tiles) ? g_array_copy((GArray *)qd_sheet_view_tiles(view_of(self)))
                              : g_steal_pointer(&tiles);
}

// Until the user chooses a tile, and when its sheet has gone, one of the level's last sheet is in hand, or
// else the theme's first decoration.
static void hand_a_tile(QdTilePalette *self, const QdLevel *level)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    QdToolOptions options = *qd_workbench_options(bench);
    const uint32_t sheet = qd_tile_unpack(options.tile).sheet;
    if (options.tile != self->handed || qd_workbench_stamp(bench) != NULL)
        self->handed = QD_NO_TILE;
    if (self->handed == QD_NO_TILE && (sheet == 0 || qd_level_sheet(level, sheet) != NULL))
        return;
    g_auto(QdSheetLayout) offered = qd_sheet_layout_of_game(level, false);
    self->handed = MAX(qd_sheet_layout_tile(&offered, (QdPoint){0, 0}), qd_tile_pack((QdTile){0}));
    QD_FOR_ITEMS(QdItem, own, level, QD_SHEETS)
        self->handed = qd_tile_pack((QdTile){.sheet = (uint32_t)qd_item_number(own, &qd_prop_sheet_number)});
    if (options.tile == self->handed)
        return;
    options.tile = self->handed;
    qd_workbench_set_options(bench, options);
}

static void qd_tile_palette_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdTilePalette *self = QD_TILE_PALETTE(panel);
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const bool is_art = qd_workbench_options(bench)->layer != QD_TERRAIN;
    const bool is_open = qd_panel_heading_is_expanded(self->heading);
    gtk_widget_set_visible(self->sheet_buttons, is_art && is_open);
    gtk_widget_set_visible(self->body, is_art && is_open);
    gtk_widget_set_vexpand(GTK_WIDGET(self), is_art && is_open);
    if (!is_art)
        return;
    hand_a_tile(self, level);
    g_autoptr(GArray) tiles = qd_workbench_list_tiles(bench);
    if (!shows(self, tiles))
        qd_tile_chooser_select(self->chooser, (const uint32_t *)tiles->data, tiles->len);
    const bool is_own = qd_tile_chooser_sheet(self->chooser) != 0;
    gtk_widget_set_visible(self->grid, is_own);
    gtk_widget_set_visible(self->remove, is_own);
    gtk_widget_set_sensitive(self->animate, is_own);
    g_signal_handlers_block_by_func(self->random, on_random, self);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->random), qd_workbench_is_random(bench));
    g_signal_handlers_unblock_by_func(self->random, on_random, self);
    gtk_widget_set_sensitive(self->weigh, tiles->len > 1);
}

void qd_tile_palette_focus(QdTilePalette *self)
{
    qd_panel_heading_expand(self->heading);
    qd_tile_palette_update(QD_WORKBENCH_PANEL(self), qd_workbench_panel_level(self));
    gtk_widget_grab_focus(GTK_WIDGET(view_of(self)));
}

static void qd_tile_palette_class_init(QdTilePaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_tile_palette_update;
    g_type_ensure(QD_TYPE_TILE_CHOOSER);
    g_type_ensure(QD_TYPE_TILE_WEIGHTS);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "tiles.ui");
    gtk_widget_class_bind_template_child(widget, QdTilePalette, heading);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, chooser);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, weights);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, sheet_buttons);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, body);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, tools);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, random);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, weigh);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, grid);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, remove);
    gtk_widget_class_bind_template_child(widget, QdTilePalette, animate);
    gtk_widget_class_bind_template_callback(widget, on_sheet_chosen);
    gtk_widget_class_bind_template_callback(widget, on_random);
    gtk_widget_class_bind_template_callback(widget, on_weights_shown);
    gtk_widget_class_bind_template_callback(widget, on_remove);
    gtk_widget_class_bind_template_callback(widget, on_animate);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_tile_palette_init(QdTilePalette *self)
{
    self->handed = qd_tile_pack((QdTile){0});
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(view_of(self), "fills-width", TRUE, NULL);
    qd_tile_chooser_add_tools(self->chooser, self->tools);
    g_signal_connect_object(view_of(self), "selected", G_CALLBACK(on_selected), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view_of(self), "activated", G_CALLBACK(on_activated), self, G_CONNECT_SWAPPED);
}
