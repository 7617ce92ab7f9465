#include "base/i18n.h"
#include "canvas/overlay.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "edit/structure.h"
#include "editor-dialogs.h"
#include "level-paint.h"
#include "panels/form.h"
#include "panels/spin-button.h"

enum {
    ANCHORS = 9
};

typedef struct {
    QdWorkbench *bench;
    GtkWindow *dialog;
    GtkWidget *width, *height, *loss, *preview, *accept;
    int32_t anchor;
} Dialog;

// NULL when nothing is lost.
static char *describe_loss(const QdLevel *level, QdRect area)
{
    const QdLoss loss = qd_level_measure_loss(level, area);
    if (loss.cells + loss.tiles + loss.objects + loss.obstacles == 0)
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
    return g_string_free(text, FALSE);
}

static void resize(QdWorkbench *bench, QdRect area, const char *label)
{
    qd_workbench_select_item(bench, 0);
    qd_level_resize(qd_workbench_begin(bench), area);
    qd_document_commit(qd_workbench_document(bench), label);
}

static QdRect chosen_area(const Dialog *self)
{
    return qd_level_anchored_area(qd_workbench_level(self->bench), qd_spin_button_whole(self->width),
                                  qd_spin_button_whole(self->height),
                                  (QdPoint){self->anchor % 3, self->anchor / 3});
}

// The level as it is, dimmed, with the level as it would be on top.
static void draw_preview(GtkDrawingArea *widget, cairo_t *cr, int width, int height, void *data)
{
    const Dialog *self = data;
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
    qd_level_resize(resized, area);
    qd_paint_level(cr, qd_desktop_sprites(), resized, &new, pixels);
    qd_overlay_frame(&(QdOverlay){cr, old, pixels, gtk_widget_get_scale_factor(GTK_WIDGET(widget))}, area,
                     QD_ACCENT);
}

static void on_change(Dialog *self)
{
    char *problem = qd_spin_buttons_problem((GtkWidget *[]){self->width, self->height}, 2);
    gtk_widget_set_sensitive(self->accept, problem == NULL);
    g_autofree char *loss =
        problem != NULL ? problem : describe_loss(qd_workbench_level(self->bench), chosen_area(self));
    gtk_label_set_text(GTK_LABEL(self->loss), loss != NULL ? loss : _("Nothing is cut off."));
    gtk_widget_set_css_classes(self->loss, (const char *[]){loss != NULL ? "problem" : "dim-label", NULL});
    gtk_widget_queue_draw(self->preview);
}

static void on_anchor(GtkToggleButton *button, Dialog *self)
{
    if (gtk_toggle_button_get_active(button)) {
        self->anchor = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "anchor"));
        on_change(self);
    }
}

static GtkWidget *anchors_new(Dialog *self)
{
    static const char *const ARROWS[ANCHORS] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    const char *const names[ANCHORS] = {
        C_("anchor", "Top left"),    C_("anchor", "Top"),    C_("anchor", "Top right"),
        C_("anchor", "Left"),        C_("anchor", "Centre"), C_("anchor", "Right"),
        C_("anchor", "Bottom left"), C_("anchor", "Bottom"), C_("anchor", "Bottom right")};
    GtkWidget *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "column-homogeneous", TRUE, NULL);
    gtk_widget_set_direction(grid, GTK_TEXT_DIR_LTR);
    for (int i = 0; i < ANCHORS; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new(ARROWS[i]), "group",
                                         gtk_widget_get_first_child(grid), "active", i == self->anchor, NULL);
        g_object_set_data(G_OBJECT(button), "anchor", GINT_TO_POINTER(i));
        g_signal_connect(button, "toggled", G_CALLBACK(on_anchor), self);
        gtk_grid_attach(GTK_GRID(grid), qd_explained(button, names[i]), i % 3, i / 3, 1, 1);
    }
    return grid;
}

static void on_resize(Dialog *self)
{
    resize(self->bench, chosen_area(self), C_("edit", "Resize"));
    gtk_window_close(self->dialog);
}

static GtkWidget *side_new(Dialog *self, const char *name, int32_t cells)
{
    GtkWidget *spin = qd_spin_button_new(name, 1, QD_MAX_SIDE, true, NULL);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), cells);
    g_signal_connect_swapped(spin, "changed", G_CALLBACK(on_change), self);
    return spin;
}

void qd_resize_dialog_show(QdPage *page)
{
    Dialog *self = g_new0(Dialog, 1);
    self->bench = qd_page_workbench(page);
    qd_workbench_cancel(self->bench);
    self->width = side_new(self, _("Width"), qd_level_bounds(qd_workbench_level(self->bench)).width);
    self->height = side_new(self, _("Height"), qd_level_bounds(qd_workbench_level(self->bench)).height);
    self->loss = qd_paragraph_new("", NULL);
    self->preview = qd_styled(g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 460, "content-height", 400,
                                           "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                              "level-picture");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    GtkWidget *form =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_form_row_new(_("Width"), NULL, self->width),
                   qd_form_row_new(_("Height"), NULL, self->height),
                   qd_form_row_new(_("Anchor"), _("The side that stays"), anchors_new(self)), NULL);
    GtkWidget *controls =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 12, qd_styled(form, "card form"), self->loss, NULL);
    gtk_widget_set_size_request(controls, 290, -1);
    self->accept = gtk_button_new_with_mnemonic(_("_Resize"));
    g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(on_resize), self);
    self->dialog = qd_dialog_new(
        GTK_WIDGET(page), _("Resize the Level"),
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 18, controls, self->preview, NULL), "page-content"),
        self->accept);
    g_object_set_data_full(G_OBJECT(self->dialog), "dialog", self, g_free);
    on_change(self);
    gtk_widget_grab_focus(self->width);
    gtk_window_present(self->dialog);
}

static QdRect selected_area(QdWorkbench *bench)
{
    return qd_rect_intersect(qd_workbench_selection(bench)->bounds,
                             qd_level_bounds(qd_workbench_level(bench)));
}

static void on_crop(GtkWidget *page, QdAnswer answer, void *data)
{
    QdWorkbench *bench = qd_page_workbench(QD_PAGE(page));
    if (answer == QD_ANSWER_ACCEPT && !qd_rect_is_empty(selected_area(bench)))
        resize(bench, selected_area(bench), C_("edit", "Crop"));
}

void qd_crop_dialog_show(QdPage *page)
{
    QdWorkbench *bench = qd_page_workbench(page);
    g_autofree char *loss = describe_loss(qd_workbench_level(bench), selected_area(bench));
    if (loss == NULL)
        on_crop(GTK_WIDGET(page), QD_ANSWER_ACCEPT, NULL);
    else
        qd_dialog_ask(
            GTK_WIDGET(page),
            &(QdQuestion){.heading = _("Crop to the selection?"), .body = loss, .accept = _("C_rop")},
            on_crop, NULL);
}
