#include "colours.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "edit/pixels.h"
#include "level-looks.h"
#include "panels/panel-heading.h"
#include "panels/panel-widgets.h"

enum {
    SWATCH_SIZE = 22
};

#define QD_TYPE_COLOUR_ITEM (qd_colour_item_get_type())
G_DECLARE_FINAL_TYPE(QdColourItem, qd_colour_item, QD, COLOUR_ITEM, GObject)

struct _QdColourItem {
    GObject parent;
    gunichar symbol;
    uint32_t colour;
};

G_DEFINE_FINAL_TYPE(QdColourItem, qd_colour_item, G_TYPE_OBJECT)

static void qd_colour_item_class_init(QdColourItemClass *class)
{
}

static void qd_colour_item_init(QdColourItem *self)
{
}

struct _QdColourPalette {
    GtkBox parent;
    QdWorkbench *pixels;
    GListStore *swatches;
};

G_DEFINE_FINAL_TYPE(QdColourPalette, qd_colour_palette, GTK_TYPE_BOX)

enum {
    PROP_SYMBOL = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const QdLevel *level_of(QdColourPalette *self)
{
    return qd_document_committed(qd_workbench_document(self->pixels));
}

static void on_response(QdColourPalette *self, int response, GtkColorChooser *chooser)
{
    if (response == GTK_RESPONSE_OK) {
        const gunichar symbol = qd_pixel_level_colour(qd_workbench_begin(self->pixels),
                                                      0xff000000 | (uint32_t)qd_colour_chosen(chooser));
        qd_document_commit(qd_workbench_document(self->pixels), "");
        qd_workbench_choose_block(self->pixels, symbol);
    }
    gtk_window_destroy(GTK_WINDOW(chooser));
}

static void on_add_colour(QdColourPalette *self)
{
    GtkWidget *chooser =
        gtk_color_chooser_dialog_new(_("Another Colour"), GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    g_object_set(chooser, "use-alpha", FALSE, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_response), self, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(chooser));
}

static GtkWidget *create_button(void *item, void *self)
{
    const QdColourItem *swatch = item;
    const QdLook look = qd_block_look(level_of(self), qd_level_block(level_of(self), swatch->symbol));
    GtkWidget *picture = swatch->colour != 0 ? qd_look_view_new(&look, SWATCH_SIZE, 0)
                                             : gtk_image_new_from_icon_name("qd-eraser-symbolic");
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "child", picture, "action-target",
                     g_variant_new_uint32(swatch->symbol), "action-name", "colours.choose", NULL);
    g_autofree char *name = swatch->colour != 0 ? g_strdup_printf("#%06x", swatch->colour & 0xffffff)
                                                : g_strdup(_("See-through"));
    return qd_flow_cell_new(qd_explained(qd_styled(button, "flat colour-swatch"), name));
}

// Only the swatches that differ from the level's blocks are replaced.
static void update(QdColourPalette *self)
{
    GListModel *swatches = G_LIST_MODEL(self->swatches);
    guint count = 0;
    QD_FOR_ITEMS(QdBlock, block, level_of(self), QD_BLOCKS) {
        g_autoptr(QdColourItem) old = g_list_model_get_item(swatches, count++);
        if (old != NULL && old->symbol == block->symbol && old->colour == qd_pixel_block_colour(block))
            continue;
        g_autoptr(QdColourItem) swatch = g_object_new(QD_TYPE_COLOUR_ITEM, NULL);
        swatch->symbol = block->symbol;
        swatch->colour = qd_pixel_block_colour(block);
        g_list_store_splice(self->swatches, count - 1, old != NULL, (void **)&swatch, 1);
    }
    while (g_list_model_get_n_items(swatches) > count)
        g_list_store_remove(self->swatches, count);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SYMBOL]);
}

void qd_colour_palette_set_workbench(QdColourPalette *self, QdWorkbench *pixels)
{
    g_assert(self->pixels == NULL);
    self->pixels = g_object_ref(pixels);
    g_signal_connect_object(pixels, "settled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
}

static void qd_colour_palette_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdColourPalette *self = QD_COLOUR_PALETTE(object);
    switch (id) {
    case PROP_SYMBOL:
        g_value_set_uint(value, self->pixels != NULL ? qd_workbench_options(self->pixels)->block : 0);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_colour_palette_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdColourPalette *self = QD_COLOUR_PALETTE(object);
    switch (id) {
    case PROP_SYMBOL:
        qd_workbench_choose_block(self->pixels, g_value_get_uint(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_colour_palette_finalize(GObject *object)
{
    QdColourPalette *self = QD_COLOUR_PALETTE(object);
    g_clear_object(&self->swatches);
    g_clear_object(&self->pixels);
    G_OBJECT_CLASS(qd_colour_palette_parent_class)->finalize(object);
}

static void qd_colour_palette_class_init(QdColourPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_colour_palette_finalize;
    G_OBJECT_CLASS(class)->get_property = qd_colour_palette_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_colour_palette_set_property;
    properties[PROP_SYMBOL] = g_param_spec_uint("symbol", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    gtk_widget_class_install_property_action(widget_class, "colours.choose", "symbol");
    g_type_ensure(QD_TYPE_PANEL_HEADING);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/colours.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_add_colour);
}

static void qd_colour_palette_init(QdColourPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->swatches = g_list_store_new(QD_TYPE_COLOUR_ITEM);
    GtkFlowBox *flow = qd_model_flow_new(self->swatches, 0, 8, create_button, self);
    gtk_flow_box_set_min_children_per_line(flow, 5);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(flow));
}
