#include "output-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "panels/spin-button.h"
#include "rule-paint.h"

struct _QdOutputRow {
    QdRulePanel parent;
    GtkWidget *picture, *share, *weight, *flip, *remove;
    guint index;
};

G_DEFINE_FINAL_TYPE(QdOutputRow, qd_output_row, QD_TYPE_RULE_PANEL)

// NULL when the row is not the user's to change.
static GArray *outputs_to_edit(QdOutputRow *self)
{
    g_autoptr(GArray) outputs =
        qd_rule_panel_is_quiet(self) ? NULL : qd_rule_model_outputs(qd_rule_panel_model(self));
    return outputs != NULL && self->index < outputs->len ? g_steal_pointer(&outputs) : NULL;
}

static void on_weight(QdOutputRow *self)
{
    g_autoptr(GArray) outputs = outputs_to_edit(self);
    if (outputs == NULL)
        return;
    g_autofree char *topic = g_strdup_printf("weight %u", self->index);
    g_array_index(outputs, QdRuleOutput, self->index).weight =
        gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->weight));
    qd_rule_model_set_outputs(qd_rule_panel_model(self), outputs, topic);
}

static void on_flip(QdOutputRow *self)
{
    g_autoptr(GArray) outputs = outputs_to_edit(self);
    if (outputs == NULL)
        return;
    QdRuleOutput *output = &g_array_index(outputs, QdRuleOutput, self->index);
    const QdRuleOutput old = *output;
    const QdRect places = {0, 0, old.size.x, old.size.y};
    QD_FOR_CELLS(place, places)
        output->tiles[place.y][place.x] =
            qd_tile_turn(old.tiles[place.y][old.size.x - 1 - place.x], QD_FLIP_X);
    qd_rule_model_set_outputs(qd_rule_panel_model(self), outputs, NULL);
}

static void on_remove(QdOutputRow *self)
{
    g_autoptr(GArray) outputs = outputs_to_edit(self);
    if (outputs != NULL)
        qd_rule_model_set_outputs(qd_rule_panel_model(self), g_array_remove_index(outputs, self->index),
                                  NULL);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdOutputRow *self = data;
    QdRuleModel *model = qd_rule_panel_model(self);
    g_autoptr(GArray) outputs = qd_rule_model_outputs(model);
    if (self->index < outputs->len)
        qd_paint_output(self->picture, cr, qd_rule_model_level(model),
                        &g_array_index(outputs, QdRuleOutput, self->index),
                        (QdTilePart)qd_item_number(qd_rule_model_rule(model), &qd_prop_part));
}

static void qd_output_row_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdOutputRow *self = QD_OUTPUT_ROW(panel);
    g_autoptr(GArray) outputs = qd_rule_model_outputs(model);
    if (self->index >= outputs->len)
        return;
    const int32_t weight = g_array_index(outputs, QdRuleOutput, self->index).weight;
    int32_t total = 0;
    for (guint i = 0; i < outputs->len; i++)
        total += g_array_index(outputs, QdRuleOutput, i).weight;
    g_autofree char *share = g_strdup_printf(C_("share", "%.0f%%"), 100.0 * weight / MAX(total, 1));
    qd_label_show(self->share, outputs->len > 1 ? share : "");
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->weight), weight);
    gtk_widget_set_visible(self->weight, outputs->len > 1);
    gtk_widget_queue_draw(self->picture);
}

GtkWidget *qd_output_row_new(QdRuleModel *model, size_t index)
{
    QdOutputRow *self = g_object_new(QD_TYPE_OUTPUT_ROW, NULL);
    self->index = (guint)index;
    g_autofree char *weight = g_strdup_printf(_("Weight of tile %u"), self->index + 1);
    g_autofree char *flip = g_strdup_printf(_("Flip Tile %u"), self->index + 1);
    g_autofree char *remove = g_strdup_printf(_("Remove Tile %u"), self->index + 1);
    self->weight =
        qd_explained(qd_spin_button_new(weight, 1, QD_MAX_WEIGHT, true, qd_rule_model_bench(model)), weight);
    gtk_widget_set_valign(self->weight, GTK_ALIGN_CENTER);
    g_signal_connect_object(self->weight, "value-changed", G_CALLBACK(on_weight), self, G_CONNECT_SWAPPED);
    gtk_box_insert_child_after(GTK_BOX(self), self->weight, self->share);
    qd_explained(self->flip, flip);
    qd_explained(self->remove, remove);
    g_object_set(self, "model", model, NULL);
    return GTK_WIDGET(self);
}

static void qd_output_row_class_init(QdOutputRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_RULE_PANEL_CLASS(class)->update = qd_output_row_update;
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "output-row.ui");
    gtk_widget_class_bind_template_child(widget, QdOutputRow, picture);
    gtk_widget_class_bind_template_child(widget, QdOutputRow, share);
    gtk_widget_class_bind_template_child(widget, QdOutputRow, flip);
    gtk_widget_class_bind_template_child(widget, QdOutputRow, remove);
    gtk_widget_class_bind_template_callback(widget, on_flip);
    gtk_widget_class_bind_template_callback(widget, on_remove);
}

static void qd_output_row_init(QdOutputRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw, self, NULL);
}
