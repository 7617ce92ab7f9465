#include "resize-dialog.h"

#include "base/i18n.h"
#include "cairo/backend.h"
#include "cairo/level-paint.h"
#include "canvas/overlay.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "edit/lines.h"
#include "edit/structure.h"
#include "panels/form-row.h"
#include "panels/spin-button.h"

enum {
    ANCHORS_PER_SIDE = 3
};

struct _QdResizeDialog {
    AdwWindow parent;
    QdFormRow *width_row, *height_row;
    GtkWidget *anchors, *carries_wall, *loss, *preview;

    GtkWidget *width, *height;
    QdWorkbench *bench;
    int anchor;
};

G_DEFINE_FINAL_TYPE(QdResizeDialog, qd_resize_dialog, ADW_TYPE_WINDOW)

enum {
    PROP_ANCHOR = 1,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

// NULL when nothing is lost.
static char *describe_loss(const QdLevel *level, QdRect area)
{
    const QdLoss loss = qd_level_measure_loss(level, area);
    if (loss.cells + loss.tiles + loss.objects + loss.obstacles + loss.decorations == 0)
        return NULL;
    GString *text = g_string_new(_("This cuts off:"));
    if (loss.cells > 0)
        g_string_append_printf(g_string_append(text, "\n• "),
                               qd_plural("%zu painted cell", "%zu painted cells", loss.cells), loss.cells);
    if (loss.objects > 0)
        g_string_append_printf(g_string_append(text, "\n• "),
                               qd_plural("%zu object", "%zu objects", loss.objects), loss.objects);
    if (loss.obstacles > 0)
        g_string_append_printf(
            g_string_append(text, "\n• "),
            qd_plural("%zu obstacle, or part of it", "%zu obstacles, or parts of them", loss.obstacles),
            loss.obstacles);
    if (loss.tiles > 0)
        g_string_append_printf(g_string_append(text, "\n• "),
                               qd_plural("%zu art tile", "%zu art tiles", loss.tiles), loss.tiles);
    if (loss.decorations > 0)
        g_string_append_printf(g_string_append(text, "\n• "),
                               qd_plural("%zu decoration", "%zu decorations", loss.decorations),
                               loss.decorations);
    return g_string_free(text, FALSE);
}

static QdRect chosen_area(const QdResizeDialog *self)
{
    return qd_level_anchored_area(
        qd_workbench_level(self->bench), qd_spin_button_whole(self->width),
        qd_spin_button_whole(self->height),
        (QdPoint){self->anchor % ANCHORS_PER_SIDE, self->anchor / ANCHORS_PER_SIDE});
}

static void resize(const QdResizeDialog *self, QdLevel *level, QdRect area)
{
    if (gtk_switch_get_active(GTK_SWITCH(self->carries_wall)))
        qd_level_resize_with_wall(level, area);
    else
        qd_level_resize(level, area);
}

// The level as it is, dimmed, with the level as it would be on top.
static void draw_preview(GtkDrawingArea *widget, cairo_t *cr, int width, int height, void *data)
{
    const QdResizeDialog *self = data;
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(widget), cr);
    const QdLevel *level = qd_workbench_level(self->bench);
    const QdRect area = chosen_area(self);
    const QdRect both = qd_rect_union(area, qd_level_bounds(level));
    QdCamera old = qd_camera_fit(both, qd_rect_grow(pixels, -10), 48);
    old.origin = qd_camera_to_pixel(&old, (QdVector){-both.x, -both.y});
    const QdCamera new = {old.cell, qd_camera_to_pixel(&old, (QdVector){area.x, area.y})};
    qd_paint_paper(cr, pixels, old.origin, 12, qd_desktop_is_dark());
    cairo_push_group(cr);
    qd_paint_level(cr, qd_desktop_sprites(), level, &old, pixels);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.3);
    g_autoptr(QdLevel) resized = qd_level_copy(level);
    resize(self, resized, area);
    qd_paint_level(cr, qd_desktop_sprites(), resized, &new, pixels);
    qd_overlay_frame(&(QdOverlay){cr, old, pixels, gtk_widget_get_scale_factor(GTK_WIDGET(widget))}, area,
                     QD_ACCENT);
}

static void on_area_changed(QdResizeDialog *self)
{
    char *problem = qd_spin_buttons_problem((GtkWidget *[]){self->width, self->height}, 2);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.resize", problem == NULL);
    g_autofree char *loss =
        problem != NULL ? problem : describe_loss(qd_workbench_level(self->bench), chosen_area(self));
    gtk_label_set_text(GTK_LABEL(self->loss), loss != NULL ? loss : _("Nothing is cut off."));
    gtk_widget_set_css_classes(self->loss, (const char *[]){loss != NULL ? "problem" : "dim-label", NULL});
    gtk_widget_queue_draw(self->preview);
}

static void accept_size(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdResizeDialog *self = QD_RESIZE_DIALOG(widget);
    const QdRect area = chosen_area(self);
    qd_workbench_select_item(self->bench, 0);
    resize(self, qd_workbench_begin(self->bench), area);
    qd_document_commit(qd_workbench_document(self->bench), C_("edit", "Resize"));
    gtk_window_close(GTK_WINDOW(self));
}

static GtkWidget *add_side_field(QdResizeDialog *self, QdFormRow *row, int32_t cells)
{
    g_autofree char *title = NULL;
    g_object_get(row, "title", &title, NULL);
    GtkWidget *spin = qd_spin_button_new(title, 1, QD_MAX_SIDE, true, NULL);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), cells);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_area_changed), self);
    g_object_set(row, "editor", spin, NULL);
    return spin;
}

GtkWindow *qd_resize_dialog_new(GtkWindow *parent, QdWorkbench *bench)
{
    QdResizeDialog *self = g_object_new(QD_TYPE_RESIZE_DIALOG, "transient-for", parent, NULL);
    self->bench = g_object_ref(bench);
    const QdRect bounds = qd_level_bounds(qd_workbench_level(bench));
    self->width = add_side_field(self, self->width_row, bounds.width);
    self->height = add_side_field(self, self->height_row, bounds.height);
    g_signal_connect(self, "notify::anchor", G_CALLBACK(on_area_changed), NULL);
    g_signal_connect_swapped(self->carries_wall, "notify::active", G_CALLBACK(on_area_changed), self);
    on_area_changed(self);
    gtk_widget_grab_focus(self->width);
    return GTK_WINDOW(self);
}

static void qd_resize_dialog_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdResizeDialog *self = QD_RESIZE_DIALOG(object);
    g_assert(id == PROP_ANCHOR);
    g_value_set_int(value, self->anchor);
}

static void qd_resize_dialog_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdResizeDialog *self = QD_RESIZE_DIALOG(object);
    g_assert(id == PROP_ANCHOR);
    self->anchor = g_value_get_int(value);
}

static void qd_resize_dialog_finalize(GObject *object)
{
    QdResizeDialog *self = QD_RESIZE_DIALOG(object);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_resize_dialog_parent_class)->finalize(object);
}

static void qd_resize_dialog_class_init(QdResizeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = qd_resize_dialog_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_resize_dialog_set_property;
    G_OBJECT_CLASS(class)->finalize = qd_resize_dialog_finalize;
    properties[PROP_ANCHOR] =
        g_param_spec_int("anchor", NULL, NULL, 0, ANCHORS_PER_SIDE * ANCHORS_PER_SIDE - 1, 0,
                         G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    gtk_widget_class_install_property_action(widget_class, "dialog.anchor", "anchor");
    gtk_widget_class_install_action(widget_class, "dialog.resize", NULL, accept_size);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/resize-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdResizeDialog, width_row);
    gtk_widget_class_bind_template_child(widget_class, QdResizeDialog, height_row);
    gtk_widget_class_bind_template_child(widget_class, QdResizeDialog, anchors);
    gtk_widget_class_bind_template_child(widget_class, QdResizeDialog, carries_wall);
    gtk_widget_class_bind_template_child(widget_class, QdResizeDialog, loss);
    gtk_widget_class_bind_template_child(widget_class, QdResizeDialog, preview);
}

static void qd_resize_dialog_init(QdResizeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    // The arrows point at the level's sides, which no language mirrors.
    gtk_widget_set_direction(self->anchors, GTK_TEXT_DIR_LTR);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
}

static QdRect selected_area(QdWorkbench *bench)
{
    return qd_rect_intersect(qd_workbench_selection(bench)->bounds,
                             qd_level_bounds(qd_workbench_level(bench)));
}

static void on_crop_answered(GtkWidget *parent, QdAnswer answer, void *data)
{
    g_autoptr(QdWorkbench) bench = data;
    const QdRect area = selected_area(bench);
    if (answer != QD_ANSWER_ACCEPT || qd_rect_is_empty(area))
        return;
    qd_workbench_select_item(bench, 0);
    qd_level_resize(qd_workbench_begin(bench), area);
    qd_document_commit(qd_workbench_document(bench), C_("edit", "Crop"));
}

void qd_crop_to_selection(GtkWidget *parent, QdWorkbench *bench)
{
    g_autofree char *loss = describe_loss(qd_workbench_level(bench), selected_area(bench));
    const QdQuestion question = {.heading = _("Crop to the selection?"), .body = loss, .accept = _("C_rop")};
    if (loss == NULL)
        on_crop_answered(parent, QD_ANSWER_ACCEPT, g_object_ref(bench));
    else
        qd_dialog_ask(parent, &question, on_crop_answered, g_object_ref(bench));
}
