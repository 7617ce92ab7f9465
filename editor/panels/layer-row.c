#include "layer-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "level/art-properties.h"
#include "panel-widgets.h"

struct _QdLayerRow {
    GtkListBoxRow parent;
    GtkWidget *name, *automatic, *visibility, *lock;
    QdWorkbench *bench;
    QdItemObject *layer;
};

G_DEFINE_FINAL_TYPE(QdLayerRow, qd_layer_row, GTK_TYPE_LIST_BOX_ROW)

int32_t qd_layer_row_index(QdLayerRow *self)
{
    const uint32_t key = self->layer != NULL ? qd_item_object_get(self->layer)->key : 0;
    const ptrdiff_t index = qd_level_index_of(qd_workbench_level(self->bench), QD_LAYERS, key);
    return index >= 0 ? (int32_t)index : QD_TERRAIN;
}

static void toggle(QdLayerRow *self, const QdProperty *property, const char *step)
{
    const int32_t index = qd_layer_row_index(self);
    if (index == QD_TERRAIN)
        return;
    QdItem *layer = qd_level_edit(qd_workbench_begin(self->bench), QD_LAYERS, (size_t)index);
    if (qd_item_number(layer, property) == property->default_value)
        qd_item_set_number(layer, property, !property->default_value);
    else
        qd_item_unset(layer, property);
    qd_document_commit(qd_workbench_document(self->bench), step);
}

static void on_toggle_visible(QdLayerRow *self)
{
    if (qd_item_number(qd_item_object_get(self->layer), &qd_prop_visible))
        toggle(self, &qd_prop_hidden, C_("edit", "Show or hide a layer"));
    else
        toggle(self, &qd_prop_visible, C_("edit", "Bring a layer back into play"));
}

static void on_toggle_locked(QdLayerRow *self)
{
    toggle(self, &qd_prop_locked, C_("edit", "Lock or unlock a layer"));
}

static void show_toggle(GtkWidget *button, const char *icon, const char *text, bool is_default)
{
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    qd_widget_set_css_class(qd_explained(button, text), "dim-label", is_default);
    gtk_widget_set_visible(button, TRUE);
}

static void show_name(QdLayerRow *self, const char *name)
{
    qd_label_show(self->name, *name != '\0' ? name : _("Unnamed"));
    qd_named(GTK_WIDGET(self), name);
}

static void show_layer(QdLayerRow *self)
{
    const QdItem *layer = qd_item_object_get(self->layer);
    const bool in_play = qd_item_number(layer, &qd_prop_visible);
    const bool hidden = qd_item_number(layer, &qd_prop_hidden);
    const bool locked = qd_item_number(layer, &qd_prop_locked);
    show_name(self, qd_translate("level", qd_item_text(layer, &qd_prop_name)));
    qd_widget_set_css_class(self->name, "out-of-play", !in_play);
    gtk_widget_set_visible(self->automatic, qd_item_has(layer, &qd_prop_rules));
    if (in_play)
        show_toggle(self->visibility, hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
                    hidden ? _("Show") : _("Hide While Editing"), !hidden);
    else
        show_toggle(self->visibility, "action-unavailable-symbolic", _("Bring Back Into Play"), false);
    show_toggle(self->lock, locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                locked ? _("Unlock") : _("Lock"), !locked);
}

static void qd_layer_row_finalize(GObject *object)
{
    QdLayerRow *self = QD_LAYER_ROW(object);
    g_clear_object(&self->layer);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_layer_row_parent_class)->finalize(object);
}

static void qd_layer_row_class_init(QdLayerRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_layer_row_finalize;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "layer-row.ui");
    gtk_widget_class_bind_template_child(widget, QdLayerRow, name);
    gtk_widget_class_bind_template_child(widget, QdLayerRow, automatic);
    gtk_widget_class_bind_template_child(widget, QdLayerRow, visibility);
    gtk_widget_class_bind_template_child(widget, QdLayerRow, lock);
    gtk_widget_class_bind_template_callback(widget, on_toggle_visible);
    gtk_widget_class_bind_template_callback(widget, on_toggle_locked);
}

static void qd_layer_row_init(QdLayerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_layer_row_new(QdWorkbench *bench, QdItemObject *layer)
{
    QdLayerRow *self = g_object_new(QD_TYPE_LAYER_ROW, NULL);
    self->bench = g_object_ref(bench);
    if (layer != NULL) {
        self->layer = g_object_ref(layer);
        g_signal_connect_object(layer, "changed", G_CALLBACK(show_layer), self, G_CONNECT_SWAPPED);
        show_layer(self);
    } else {
        gtk_widget_add_css_class(self->name, "heading");
        show_name(self, _("Terrain and objects"));
    }
    return GTK_WIDGET(self);
}
