#include "decorations-page.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "edit/theme-choice.h"
#include "edit/theme-edits.h"
#include "level/tile-lists.h"
#include "panels/tile-dialog.h"
#include "resources.h"

enum {
    SWATCH_SIZE = 36,
    SWATCH_MARGIN = 8,
};

struct _QdDecorationsPage {
    QdWorkbenchPanel parent;
    GtkWidget *hint;
    AdwBin *slot;

    GtkStringList *tiles; ///< As they are written.
};

G_DEFINE_FINAL_TYPE(QdDecorationsPage, qd_decorations_page, QD_TYPE_WORKBENCH_PANEL)

static void on_tiles_chosen(GtkWidget *page, const GArray *tiles)
{
    QdDocument *document = qd_workbench_panel_document(page);
    qd_theme_offer_tiles(qd_theme_begin(document), (const uint32_t *)tiles->data, tiles->len);
    qd_theme_commit(document, C_("edit", "Change the theme’s decorations"), NULL);
}

static void on_add(QdDecorationsPage *self)
{
    qd_tile_dialog_show(GTK_WIDGET(self), qd_workbench_panel_bench(self), true, on_tiles_chosen);
}

static void on_swatch_clicked(QdDecorationsPage *self, GtkWidget *button)
{
    QdDocument *document = qd_workbench_panel_document(self);
    const guint position = qd_flow_position(button);
    GtkFlowBox *flow = GTK_FLOW_BOX(adw_bin_get_child(self->slot));
    GtkWidget *neighbour = qd_flow_child(flow, position > 0 ? position - 1 : 1);
    if (neighbour != NULL)
        gtk_widget_grab_focus(neighbour);
    qd_theme_withdraw_tile(qd_theme_begin(document), position);
    qd_theme_commit(document, C_("edit", "Change the theme’s decorations"), NULL);
}

static GtkWidget *create_swatch(void *item, void *self)
{
    const char *tile = gtk_string_object_get_string(item);
    const QdLook look = {{qd_tile_sprite(qd_workbench_panel_level(self), qd_tile_list_first(tile))}};
    GtkWidget *view = qd_look_view_new_whole(SWATCH_SIZE, SWATCH_MARGIN);
    qd_look_view_set(view, &look);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", view, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_swatch_clicked), self, G_CONNECT_SWAPPED);
    // Translators: %s is a tile's number, such as "1:12".
    g_autofree char *name = g_strdup_printf(_("Remove tile %s"), tile);
    return qd_flow_cell_new(qd_explained(qd_styled(button, "picture-swatch"), name));
}

static void qd_decorations_page_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdDecorationsPage *self = QD_DECORATIONS_PAGE(panel);
    const QdItem *theme = qd_level_theme(level);
    g_autoptr(GArray) tiles = qd_tile_list_parse(theme != NULL ? qd_item_text(theme, &qd_prop_palette) : "");
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < tiles->len; i++)
        g_ptr_array_add(texts, qd_tile_list_format(&g_array_index(tiles, uint32_t, i), 1));
    qd_string_list_update(self->tiles, texts);
    qd_label_show(self->hint,
                  tiles->len > 0
                      ? _("The palette offers these tiles for art layers. Click one to remove it.")
                      : _("Add the tiles that suit this theme, and the palette will offer them first."));
}

static void qd_decorations_page_finalize(GObject *object)
{
    g_object_unref(QD_DECORATIONS_PAGE(object)->tiles);
    G_OBJECT_CLASS(qd_decorations_page_parent_class)->finalize(object);
}

static void qd_decorations_page_class_init(QdDecorationsPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_decorations_page_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_decorations_page_update;
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "decorations-page.ui");
    gtk_widget_class_bind_template_child(widget, QdDecorationsPage, hint);
    gtk_widget_class_bind_template_child(widget, QdDecorationsPage, slot);
    gtk_widget_class_bind_template_callback(widget, on_add);
}

static void qd_decorations_page_init(QdDecorationsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->tiles = gtk_string_list_new(NULL);
    adw_bin_set_child(self->slot, GTK_WIDGET(qd_model_flow_new(self->tiles, 4, 8, create_swatch, self)));
    gtk_widget_set_halign(adw_bin_get_child(self->slot), GTK_ALIGN_START);
}
