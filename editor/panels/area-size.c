#include "area-size.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "spin-button.h"

struct _QdAreaSize {
    GtkBox parent;
    GtkWidget *width, *height;
    QdPoint corner;
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(QdAreaSize, qd_area_size, GTK_TYPE_BOX)

static guint changed_signal;

static int32_t reach_of(GtkWidget *spin, int32_t old)
{
    return (gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin)) - 1) * (old < 0 ? -1 : 1);
}

char *qd_area_size_corner(QdAreaSize *self)
{
    return g_strdup_printf("%d,%d", reach_of(self->width, self->corner.x),
                           reach_of(self->height, self->corner.y));
}

void qd_area_size_show(QdAreaSize *self, const char *corner)
{
    g_autoptr(GArray) points = qd_path_parse(corner);
    self->corner = points != NULL && points->len > 0 ? g_array_index(points, QdPoint, 0) : (QdPoint){0, 0};
    self->is_showing = true;
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->width), ABS(self->corner.x) + 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->height), ABS(self->corner.y) + 1);
    self->is_showing = false;
}

static void on_value_changed(QdAreaSize *self)
{
    if (!self->is_showing)
        g_signal_emit(self, changed_signal, 0);
}

static GtkWidget *add_spin(QdAreaSize *self, const char *name, QdWorkbench *bench)
{
    GtkWidget *spin = qd_named(qd_spin_button_new(name, 1, QD_MAX_SIDE, true, bench), name);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "hexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(row), spin);
    gtk_box_append(GTK_BOX(self), row);
    g_signal_connect_object(spin, "value-changed", G_CALLBACK(on_value_changed), self, G_CONNECT_SWAPPED);
    return spin;
}

static void qd_area_size_class_init(QdAreaSizeClass *class)
{
    changed_signal =
        g_signal_new("changed", QD_TYPE_AREA_SIZE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void qd_area_size_init(QdAreaSize *self)
{
}

GtkWidget *qd_area_size_new(QdWorkbench *bench)
{
    QdAreaSize *self =
        g_object_new(QD_TYPE_AREA_SIZE, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->width = add_spin(self, _("Width"), bench);
    self->height = add_spin(self, _("Height"), bench);
    return GTK_WIDGET(self);
}
