#include "card-grid.h"

#include "common/focus.h"

struct _QdCardGrid {
    AdwBin parent;
    GtkFlowBox *flow;
    QdCreateCard create_card;
};

G_DEFINE_FINAL_TYPE(QdCardGrid, qd_card_grid, ADW_TYPE_BIN)

enum {
    PROP_COLUMNS = 1,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static GtkWidget *create_cell(void *item, void *grid)
{
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                        QD_CARD_GRID(grid)->create_card(item), NULL);
}

void qd_card_grid_bind_model(QdCardGrid *self, GListModel *model, QdCreateCard create_card)
{
    g_assert(self->create_card == NULL);
    self->create_card = create_card;
    gtk_flow_box_bind_model(self->flow, model, create_cell, self, NULL);
}

GtkWidget *qd_card_grid_get_card(QdCardGrid *self, guint position)
{
    GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index(self->flow, (int)position);
    g_assert(cell != NULL);
    return gtk_flow_box_child_get_child(cell);
}

static void qd_card_grid_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdCardGrid *self = QD_CARD_GRID(object);
    switch (id) {
    case PROP_COLUMNS:
        g_value_set_uint(value, gtk_flow_box_get_max_children_per_line(self->flow));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_card_grid_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdCardGrid *self = QD_CARD_GRID(object);
    switch (id) {
    case PROP_COLUMNS:
        gtk_flow_box_set_max_children_per_line(self->flow, g_value_get_uint(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_card_grid_class_init(QdCardGridClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_card_grid_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_card_grid_set_property;
    properties[PROP_COLUMNS] = g_param_spec_uint("columns", NULL, NULL, 1, G_MAXUINT16, 4, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/card-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, QdCardGrid, flow);
}

static void qd_card_grid_init(QdCardGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_focus_follow_arrows(GTK_WIDGET(self->flow));
}
