#include "finding-row.h"

#include "common/labels.h"

struct _QdFindingRow {
    GtkBox parent;
    GtkWidget *icon, *message, *show;
    QdCanvas *canvas;
    QdRect place;
};

G_DEFINE_FINAL_TYPE(QdFindingRow, qd_finding_row, GTK_TYPE_BOX)

static void on_show(QdFindingRow *self)
{
    qd_canvas_reveal(self->canvas, self->place);
}

static void qd_finding_row_finalize(GObject *object)
{
    QdFindingRow *self = QD_FINDING_ROW(object);
    g_clear_object(&self->canvas);
    G_OBJECT_CLASS(qd_finding_row_parent_class)->finalize(object);
}

static void qd_finding_row_class_init(QdFindingRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_finding_row_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/playtest/finding-row.ui");
    gtk_widget_class_bind_template_child(widget_class, QdFindingRow, icon);
    gtk_widget_class_bind_template_child(widget_class, QdFindingRow, message);
    gtk_widget_class_bind_template_child(widget_class, QdFindingRow, show);
    gtk_widget_class_bind_template_callback(widget_class, on_show);
}

static void qd_finding_row_init(QdFindingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *qd_finding_row_new(const QdFinding *finding, QdCanvas *canvas)
{
    QdFindingRow *self = g_object_new(QD_TYPE_FINDING_ROW, NULL);
    const bool is_warning = finding->weight == QD_FINDING_WARNING;
    self->canvas = g_object_ref(canvas);
    self->place = finding->place;
    qd_label_show(self->message, finding->message);
    gtk_widget_set_visible(self->icon, is_warning);
    gtk_widget_set_visible(self->show, !qd_rect_is_empty(finding->place));
    return qd_styled(GTK_WIDGET(self), is_warning ? "problem" : "finding");
}
