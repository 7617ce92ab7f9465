#include "tile-weights.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "edit/tile-hand.h"
#include "level/tile-lists.h"
#include "spin-button.h"
#include "tile-row.h"

enum {
    MOST_ROWS = 64
};

struct _QdTileWeights {
    QdWorkbenchPanel parent;
    GtkWidget *rows, *more;
};

G_DEFINE_FINAL_TYPE(QdTileWeights, qd_tile_weights, QD_TYPE_WORKBENCH_PANEL)

static void show_shares(QdTileWeights *self)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    g_autoptr(GArray) tiles = qd_workbench_list_tiles(bench);
    double total = 0;
    for (guint i = 0; i < tiles->len; i++)
        total += qd_workbench_weight(bench, g_array_index(tiles, uint32_t, i));
    for (GtkWidget *row = gtk_widget_get_first_child(self->rows); row != NULL;
         row = gtk_widget_get_next_sibling(row)) {
        const int32_t weight = qd_workbench_weight(bench, qd_tile_row_tile(QD_TILE_ROW(row)));
        // Translators: how often a tile is chosen, in per cent.
        g_autofree char *share = g_strdup_printf(C_("share", "%.0f%%"), 100 * weight / MAX(total, 1));
        qd_tile_row_show_note(QD_TILE_ROW(row), share);
    }
}

static void on_typed(QdTileWeights *self, QdTileRow *row)
{
    GtkWidget *field = qd_tile_row_field(row);
    g_autofree char *problem = qd_spin_buttons_problem(&field, 1);
    qd_widget_set_css_class(field, "error", problem != NULL);
    if (problem == NULL)
        qd_workbench_set_weight(qd_workbench_panel_bench(self), qd_tile_row_tile(row),
                                qd_spin_button_whole(field));
    show_shares(self);
}

void qd_tile_weights_fill(QdTileWeights *self)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    qd_box_empty(self->rows);
    g_autoptr(GArray) tiles = qd_workbench_list_tiles(bench);
    for (guint i = 0; i < MIN(tiles->len, MOST_ROWS); i++) {
        const uint32_t tile = g_array_index(tiles, uint32_t, i);
        g_autofree char *name = g_strdup_printf(_("Weight of tile %u"), qd_tile_unpack(tile).number);
        QdTileRow *row = qd_tile_row_new(name, 1, QD_MAX_WEIGHT);
        qd_tile_row_show(row, qd_workbench_panel_level(self), tile, qd_workbench_weight(bench, tile));
        g_signal_connect_object(row, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
        gtk_box_append(GTK_BOX(self->rows), GTK_WIDGET(row));
    }
    gtk_widget_set_visible(self->more, tiles->len > MOST_ROWS);
    show_shares(self);
    gtk_widget_child_focus(self->rows, GTK_DIR_TAB_FORWARD);
}

static void qd_tile_weights_class_init(QdTileWeightsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "tile-weights.ui");
    gtk_widget_class_bind_template_child(widget, QdTileWeights, rows);
    gtk_widget_class_bind_template_child(widget, QdTileWeights, more);
}

static void qd_tile_weights_init(QdTileWeights *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
