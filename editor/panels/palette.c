#include "base/i18n.h"
#include "level-paint.h"
#include "level/query.h"
#include "level/types.h"
#include "panel.h"

enum {
    SWATCH_SIZE = 40
};

typedef struct {
    QdPanel panel;
    QdLevel *shown; ///< The level whose blocks the swatches show.
    GPtrArray *swatches;
} Palette;

static void on_swatch(GtkWidget *swatch, Palette *palette)
{
    const QdObjectType *type = g_object_get_data(G_OBJECT(swatch), "object");
    if (type != NULL) {
        qd_workbench_choose_object(palette->panel.bench, type);
        return;
    }
    qd_workbench_select_item(palette->panel.bench, 0);
    qd_workbench_choose_block(palette->panel.bench,
                              GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(swatch), "symbol")));
}

static GtkWidget *add_swatch(Palette *palette, GtkWidget *flow, const QdLook *look, const char *name,
                             const char *description)
{
    GtkWidget *label = qd_paragraph_new(name, "caption");
    g_object_set(label, "xalign", 0.5, "yalign", 0.0, "justify", GTK_JUSTIFY_CENTER, "lines", 3, "ellipsize",
                 PANGO_ELLIPSIZE_END, "wrap-mode", PANGO_WRAP_WORD, "width-request", 62, NULL);
    GtkWidget *content =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 2, qd_look_view_new(look, SWATCH_SIZE, 6), label, NULL);
    GtkWidget *swatch = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "tooltip-text", description,
                                     "focus-on-click", FALSE, NULL);
    g_signal_connect(swatch, "clicked", G_CALLBACK(on_swatch), palette);
    qd_flow_append(flow, qd_named(qd_styled(swatch, "flat swatch"), name));
    g_ptr_array_add(palette->swatches, swatch);
    return swatch;
}

static GtkWidget *add_section(Palette *palette, const char *title, GtkWidget *button)
{
    GtkWidget *heading = qd_panel_heading_new(title);
    if (button != NULL)
        gtk_box_append(GTK_BOX(heading), button);
    GtkWidget *flow = qd_flow_new(0, 12);
    gtk_flow_box_set_min_children_per_line(GTK_FLOW_BOX(flow), 3);
    gtk_box_append(GTK_BOX(palette->panel.root), heading);
    gtk_box_append(GTK_BOX(palette->panel.root), flow);
    return flow;
}

static void rebuild(Palette *palette, const QdLevel *level)
{
    qd_box_empty(palette->panel.root);
    g_ptr_array_set_size(palette->swatches, 0);
    GtkWidget *terrain = add_section(palette, _("Terrain"), NULL);
    GtkWidget *objects = add_section(
        palette, _("Objects"),
        qd_level_schema(level)->declare != NULL
            ? qd_icon_button_new("list-add-symbolic", _("New Character or Block…"), "win.new-type")
            : NULL);
    GtkWidget *special =
        add_section(palette, _("Special blocks"),
                    qd_icon_button_new("list-add-symbolic", _("Design a Block"), "win.new-block"));
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (qd_block_is_built_in(block) && block->type->applies != NULL && !block->type->applies(level))
            continue;
        const bool is_basic =
            block->symbol == QD_EMPTY || block->symbol == QD_WALL || block->symbol == QD_CRUMBLING;
        const QdLook look = qd_block_look(level, block);
        GtkWidget *swatch =
            add_swatch(palette, is_basic ? terrain : special, &look, qd_block_label(block),
                       qd_block_is_built_in(block) ? qd_translate("block", block->type->description)
                                                   : qd_block_label(block));
        g_object_set_data(G_OBJECT(swatch), "symbol", GUINT_TO_POINTER(block->symbol));
    }
    QD_FOR_OBJECT_TYPES(type, level) {
        const QdLook look =
            qd_renderer_of(level)->looks.object(level, &(QdObject){.item.kind = QD_OBJECTS, .type = type});
        GtkWidget *swatch = add_swatch(palette, objects, &look, qd_object_type_label(type),
                                       qd_translate("object", type->description));
        g_object_set_data(G_OBJECT(swatch), "object", (void *)type);
    }
}

static void refresh(void *data)
{
    Palette *palette = data;
    const QdLevel *level = qd_panel_level(&palette->panel);
    if (palette->shown == NULL || !qd_level_lists_equal(palette->shown, level, QD_BLOCKS) ||
        !qd_level_lists_equal(palette->shown, level, QD_SCRIPTS) ||
        !qd_level_lists_equal(palette->shown, level, QD_PICTURES) ||
        !qd_level_lists_equal(palette->shown, level, QD_SETTINGS)) {
        qd_level_free(palette->shown);
        palette->shown = qd_level_copy(level);
        rebuild(palette, level);
    }
    const QdToolOptions *options = qd_workbench_options(palette->panel.bench);
    const bool holds_block =
        options->tool == QD_TOOL_OBSTACLE ||
        (qd_tool_paints(options->tool) && qd_workbench_stamp(palette->panel.bench) == NULL);
    for (guint i = 0; i < palette->swatches->len; i++) {
        GObject *swatch = palette->swatches->pdata[i];
        const QdObjectType *type = g_object_get_data(swatch, "object");
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(swatch),
                                     type != NULL ? options->tool == QD_TOOL_OBJECT && options->object == type
                                                  : holds_block && GPOINTER_TO_UINT(g_object_get_data(
                                                                       swatch, "symbol")) == options->block);
    }
    gtk_widget_set_visible(palette->panel.root, options->layer == QD_TERRAIN);
}

static void clear(void *data)
{
    qd_level_free(((Palette *)data)->shown);
    g_ptr_array_unref(((Palette *)data)->swatches);
}

GtkWidget *qd_palette_new(QdWorkbench *bench)
{
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Palette *palette = qd_panel_attach(root, bench, sizeof *palette, refresh, clear);
    palette->swatches = g_ptr_array_new();
    return root;
}
