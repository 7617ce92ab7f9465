#include "tally.h"

#include "base/i18n.h"
#include "common/labels.h"

struct _QdTally {
    AdwBin parent;
    GtkWidget *bar;
    guint won, total;
};

G_DEFINE_FINAL_TYPE(QdTally, qd_tally, ADW_TYPE_BIN)

enum {
    PROP_WON = 1,
    PROP_TOTAL,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

static void update(QdTally *self)
{
    g_autofree char *text = g_strdup_printf(
        qd_plural("%u of %u level won", "%u of %u levels won", self->total), self->won, self->total);
    // The two counts are set one after the other.
    const double fraction = (double)MIN(self->won, self->total) / MAX(self->total, 1);
    g_object_set(qd_named(self->bar, text), "text", text, "fraction", fraction, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self), self->total > 0);
}

static void qd_tally_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdTally *self = QD_TALLY(object);
    switch (id) {
    case PROP_WON:
        g_value_set_uint(value, self->won);
        break;
    case PROP_TOTAL:
        g_value_set_uint(value, self->total);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_tally_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdTally *self = QD_TALLY(object);
    switch (id) {
    case PROP_WON:
        self->won = g_value_get_uint(value);
        break;
    case PROP_TOTAL:
        self->total = g_value_get_uint(value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
    update(self);
}

static void qd_tally_class_init(QdTallyClass *class)
{
    G_OBJECT_CLASS(class)->get_property = qd_tally_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_tally_set_property;
    properties[PROP_WON] = g_param_spec_uint("won", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READWRITE);
    properties[PROP_TOTAL] = g_param_spec_uint("total", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READWRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/tally.ui");
    gtk_widget_class_bind_template_child(widget_class, QdTally, bar);
}

static void qd_tally_init(QdTally *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
