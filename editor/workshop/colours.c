#include "base/i18n.h"
#include "edit/pixels.h"
#include "level-paint.h"
#include "parts.h"

enum {
    SWATCH_SIZE = 22
};

typedef struct {
    QdPanel panel;
    GtkWidget *flow;
    GPtrArray *swatches;
    QdLevel *shown;
} Palette;

static void on_swatch(GtkWidget *swatch, Palette *palette)
{
    qd_workbench_choose_block(palette->panel.bench,
                              GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(swatch), "symbol")));
}

static void on_response(GtkWidget *root, int response, GtkColorChooser *chooser)
{
    Palette *palette = qd_panel_of(root);
    if (response == GTK_RESPONSE_OK) {
        const gunichar symbol = qd_pixel_level_colour(qd_workbench_begin(palette->panel.bench),
                                                      0xff000000 | (uint32_t)qd_colour_chosen(chooser));
        qd_panel_commit(&palette->panel, "");
        qd_workbench_choose_block(palette->panel.bench, symbol);
    }
    gtk_window_destroy(GTK_WINDOW(chooser));
}

static void on_more(Palette *palette)
{
    GtkWidget *chooser =
        gtk_color_chooser_dialog_new(_("Another Colour"), GTK_WINDOW(gtk_widget_get_root(palette->flow)));
    g_object_set(chooser, "use-alpha", FALSE, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), palette->panel.root,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(chooser));
}

static void rebuild(Palette *palette, const QdLevel *level)
{
    qd_box_empty(palette->flow);
    g_ptr_array_set_size(palette->swatches, 0);
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const uint32_t colour = qd_pixel_block_colour(block);
        const QdLook look = qd_block_look(level, block);
        GtkWidget *swatch = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "child",
                                         colour != 0 ? qd_look_view_new(&look, SWATCH_SIZE, 0)
                                                     : gtk_image_new_from_icon_name("qd-eraser-symbolic"),
                                         NULL);
        g_autofree char *name =
            colour != 0 ? g_strdup_printf("#%06x", colour & 0xffffff) : g_strdup(_("See-through"));
        g_object_set_data(G_OBJECT(swatch), "symbol", GUINT_TO_POINTER(block->symbol));
        g_signal_connect(swatch, "clicked", G_CALLBACK(on_swatch), palette);
        qd_flow_append(palette->flow, qd_explained(qd_styled(swatch, "flat colour-swatch"), name));
        g_ptr_array_add(palette->swatches, swatch);
    }
}

static void refresh(void *data)
{
    Palette *palette = data;
    const QdLevel *level = qd_panel_level(&palette->panel);
    if (palette->shown == NULL || !qd_level_lists_equal(palette->shown, level, QD_BLOCKS)) {
        qd_level_free(palette->shown);
        palette->shown = qd_level_copy(level);
        rebuild(palette, level);
    }
    for (guint i = 0; i < palette->swatches->len; i++)
        gtk_toggle_button_set_active(
            palette->swatches->pdata[i],
            GPOINTER_TO_UINT(g_object_get_data(palette->swatches->pdata[i], "symbol")) ==
                qd_workbench_options(palette->panel.bench)->block);
}

static void clear(void *data)
{
    qd_level_free(((Palette *)data)->shown);
    g_ptr_array_unref(((Palette *)data)->swatches);
}

GtkWidget *qd_colour_palette_new(QdWorkbench *pixels)
{
    GtkWidget *heading = qd_panel_heading_new(_("Colours"));

    GtkWidget *flow = qd_flow_new(0, 8);
    GtkWidget *root = qd_box_new(GTK_ORIENTATION_VERTICAL, 2, heading, flow, NULL);
    Palette *palette = qd_panel_attach(root, pixels, sizeof *palette, refresh, clear);
    palette->flow = flow;
    palette->swatches = g_ptr_array_new();
    gtk_flow_box_set_min_children_per_line(GTK_FLOW_BOX(flow), 5);
    qd_panel_add_button(heading, "list-add-symbolic", _("Another Colour…"), G_CALLBACK(on_more), palette);
    return root;
}
