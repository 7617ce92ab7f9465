#include "output-list.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "output-row.h"
#include "panels/tile-chooser.h"

struct _QdOutputList {
    QdRulePanel parent;
    GtkBox *rows, *choosing;
    GtkWidget *hint, *as_stamp, *problem, *add, *use;
    GtkPopover *popover;
    QdTileChooser *chooser; ///< Made when it is first wanted.
};

G_DEFINE_FINAL_TYPE(QdOutputList, qd_output_list, QD_TYPE_RULE_PANEL)

// Appends the selected tiles. Returns what is wrong with them, or NULL.
static char *append_chosen(QdOutputList *self, GArray *outputs)
{
    QdSheetView *view = qd_tile_chooser_view(self->chooser);
    const GArray *tiles = qd_sheet_view_tiles(view);
    if (tiles->len == 0)
        return g_strdup(_("Click a tile, or drag over several."));
    const bool is_stamp = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->as_stamp));
    if (outputs->len + (is_stamp ? 1 : tiles->len) > QD_MAX_OUTPUTS)
        return g_strdup_printf(_("A rule can have at most %d tiles or stamps."), QD_MAX_OUTPUTS);
    if (!is_stamp) {
        for (guint i = 0; i < tiles->len; i++)
            g_array_append_vals(outputs,
                                (QdRuleOutput[]){qd_rule_output_of(g_array_index(tiles, uint32_t, i))}, 1);
        return NULL;
    }
    g_autoptr(QdGrid) grid = qd_sheet_view_copy_grid(view);
    const QdRect places = qd_grid_bounds(grid);
    if (MAX(places.width, places.height) > QD_LARGEST_OUTPUT)
        return g_strdup_printf(_("A stamp can be at most %d tiles a side."), QD_LARGEST_OUTPUT);
    QdRuleOutput stamp = {{places.width, places.height}, 1};
    QD_FOR_CELLS(place, places)
        stamp.tiles[place.y][place.x] = qd_grid_get(grid, place);
    g_array_append_val(outputs, stamp);
    return NULL;
}

static void check_choice(QdOutputList *self)
{
    if (qd_rule_panel_is_quiet(self))
        return;
    g_autoptr(GArray) added = qd_rule_model_outputs(qd_rule_panel_model(self));
    g_autoptr(GArray) alone = g_array_new(FALSE, FALSE, sizeof(QdRuleOutput));
    gtk_widget_set_visible(self->add, added->len > 0);
    g_autofree char *to_add = append_chosen(self, added);
    g_autofree char *to_use = append_chosen(self, alone);
    gtk_widget_set_sensitive(self->add, to_add == NULL);
    gtk_widget_set_sensitive(self->use, to_use == NULL);
    qd_label_show(self->problem, to_add != NULL ? to_add : "");
}

static void take_chosen(QdOutputList *self, bool keeps_others)
{
    g_autoptr(GArray) outputs = qd_rule_model_outputs(qd_rule_panel_model(self));
    g_array_set_size(outputs, keeps_others ? outputs->len : 0);
    g_autofree char *problem = append_chosen(self, outputs);
    if (problem != NULL)
        return;
    gtk_popover_popdown(self->popover);
    qd_rule_model_set_outputs(qd_rule_panel_model(self), outputs, NULL);
}

static void on_add(QdOutputList *self)
{
    take_chosen(self, true);
}

static void on_use(QdOutputList *self)
{
    take_chosen(self, false);
}

static void add_chooser(QdOutputList *self)
{
    self->chooser = qd_tile_chooser_new(qd_rule_model_bench(qd_rule_panel_model(self)));
    gtk_widget_set_vexpand(GTK_WIDGET(self->chooser), TRUE);
    gtk_box_prepend(self->choosing, GTK_WIDGET(self->chooser));
    QdSheetView *view = qd_tile_chooser_view(self->chooser);
    g_signal_connect_object(view, "selected", G_CALLBACK(check_choice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "activated", G_CALLBACK(on_use), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->chooser, "sheet-chosen", G_CALLBACK(check_choice), self, G_CONNECT_SWAPPED);
}

static void on_show(QdOutputList *self)
{
    if (self->chooser == NULL)
        add_chooser(self);
    g_autoptr(GArray) outputs = qd_rule_model_outputs(qd_rule_panel_model(self));
    const uint32_t first =
        outputs->len > 0 ? qd_tile_unturned(g_array_index(outputs, QdRuleOutput, 0).tiles[0][0]) : QD_NO_TILE;
    qd_tile_chooser_select(self->chooser, &first, first != QD_NO_TILE);
    check_choice(self);
}

static void qd_output_list_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdOutputList *self = QD_OUTPUT_LIST(panel);
    g_autoptr(GArray) outputs = qd_rule_model_outputs(model);
    qd_rule_panel_fill(self, self->rows, outputs->len, qd_output_row_new);
    gtk_widget_set_visible(self->hint, outputs->len == 0);
}

static void qd_output_list_class_init(QdOutputListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_RULE_PANEL_CLASS(class)->update = qd_output_list_update;
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "output-list.ui");
    gtk_widget_class_bind_template_child(widget, QdOutputList, rows);
    gtk_widget_class_bind_template_child(widget, QdOutputList, choosing);
    gtk_widget_class_bind_template_child(widget, QdOutputList, hint);
    gtk_widget_class_bind_template_child(widget, QdOutputList, as_stamp);
    gtk_widget_class_bind_template_child(widget, QdOutputList, problem);
    gtk_widget_class_bind_template_child(widget, QdOutputList, add);
    gtk_widget_class_bind_template_child(widget, QdOutputList, use);
    gtk_widget_class_bind_template_child(widget, QdOutputList, popover);
    gtk_widget_class_bind_template_callback(widget, check_choice);
    gtk_widget_class_bind_template_callback(widget, on_add);
    gtk_widget_class_bind_template_callback(widget, on_use);
    gtk_widget_class_bind_template_callback(widget, on_show);
}

static void qd_output_list_init(QdOutputList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
