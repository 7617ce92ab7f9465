#include "learn-dialog.h"

#include "base/i18n.h"
#include "cairo/level-paint.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "learn/learn.h"
#include "level/children.h"
#include "rule-panel.h"

enum {
    LARGEST_CELL = 48,
    CLOSE_CELL = 32,
    DIAGRAM_CELL = 10,
};

#define EXAMPLE_COLOUR QD_RGB(0x57e389)
#define GUESS_COLOUR QD_RGB(0xff7800)

struct _QdLearnDialog {
    AdwWindow parent;
    GtkWidget *summary, *advice, *preview;
    GtkListBox *shapes;
    QdWorkbench *bench;
    QdCanvas *canvas;
    size_t layer;
    QdLearnt *learnt;
    QdLevel *dressed;
};

G_DEFINE_FINAL_TYPE(QdLearnDialog, qd_learn_dialog, ADW_TYPE_WINDOW)

// NULL while all of the level is shown, which is the first row.
static const QdMissedShape *chosen_shape(QdLearnDialog *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->shapes);
    const int index = row != NULL ? gtk_list_box_row_get_index(row) : 0;
    return index > 0 ? &g_array_index(self->learnt->missed, QdMissedShape, index - 1) : NULL;
}

// Its outline alone, so that the tiles inside can be judged.
static void add_outline(cairo_t *cr, const QdCamera *camera, QdRect view, const QdMask *mask)
{
    const QdRect near = qd_rect_intersect(qd_camera_cells(camera, view), mask->bounds);
    QD_FOR_CELLS(cell, near) {
        const QdRect box = qd_camera_pixels(camera, qd_rect_of_cell(cell));
        for (int side = 0; side < QD_DIRECTIONS && qd_mask_has(mask, cell); side++) {
            const QdPoint step = QD_NEIGHBOUR_STEPS[side];
            if (qd_mask_has(mask, qd_point_add(cell, step)))
                continue;
            cairo_move_to(cr, box.x + (step.x > 0) * box.width, box.y + (step.y > 0) * box.height);
            cairo_rel_line_to(cr, (step.x == 0) * box.width, (step.y == 0) * box.height);
        }
    }
}

static void stroke_edged(cairo_t *cr, QdColour colour, int scale)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    qd_set_colour(cr, QD_INK, 1);
    cairo_set_line_width(cr, 4 * scale);
    cairo_stroke_preserve(cr);
    qd_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, 2 * scale);
    cairo_stroke(cr);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdLearnDialog *self = data;
    const QdRect view = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    const QdRect bounds = qd_level_bounds(self->dressed);
    const QdMissedShape *shape = chosen_shape(self);
    const QdCamera camera = shape != NULL
                                ? qd_camera_follow(bounds, view, CLOSE_CELL * scale,
                                                   (QdVector){shape->first.x + 0.5, shape->first.y + 0.5})
                                : qd_camera_fit(bounds, view, LARGEST_CELL * scale);
    qd_paint_level(cr, qd_desktop_sprites(), self->dressed, &camera, view);
    add_outline(cr, &camera, view, &self->learnt->example);
    stroke_edged(cr, EXAMPLE_COLOUR, scale);
    add_outline(cr, &camera, view, &self->learnt->guessed);
    stroke_edged(cr, GUESS_COLOUR, scale);
    if (shape == NULL)
        return;
    const QdRect box = qd_rect_grow(qd_camera_pixels(&camera, qd_rect_of_cell(shape->first)), 4 * scale);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    stroke_edged(cr, QD_CREAM, scale);
}

static void draw_diagram(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const QdMissedShape *shape = data;
    for (int i = 0; i <= QD_NEIGHBOURS; i++) {
        const QdPoint step = i < QD_NEIGHBOURS ? QD_NEIGHBOUR_STEPS[i] : (QdPoint){0, 0};
        const QdColour middle = shape->is_pieced ? QD_RGB(0x3584e4) : GUESS_COLOUR;
        qd_set_colour(cr, i < QD_NEIGHBOURS ? QD_RGB(0x8a8698) : middle,
                      i == QD_NEIGHBOURS || (shape->joins >> i & 1) != 0 ? 1 : 0.15);
        cairo_rectangle(cr, (step.x + 1) * DIAGRAM_CELL, (step.y + 1) * DIAGRAM_CELL, DIAGRAM_CELL - 1,
                        DIAGRAM_CELL - 1);
        cairo_fill(cr);
    }
}

static void add_row(QdLearnDialog *self, const char *title, const char *subtitle, GtkWidget *picture)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
    g_autofree char *escaped = g_markup_escape_text(subtitle, -1);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), escaped);
    if (picture != NULL)
        adw_action_row_add_prefix(ADW_ACTION_ROW(row), picture);
    gtk_list_box_append(self->shapes, qd_named(row, title));
}

static void add_shape(QdLearnDialog *self, const QdMissedShape *shape)
{
    GtkWidget *diagram = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 3 * DIAGRAM_CELL,
                                      "content-height", 3 * DIAGRAM_CELL, "valign", GTK_ALIGN_CENTER,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(diagram), draw_diagram, g_memdup2(shape, sizeof *shape),
                                   g_free);
    g_autofree char *block = qd_text_excerpt(qd_block_label(qd_level_block(self->dressed, shape->symbol)));
    // Translators: a block's name, and a column and a row.
    g_autofree char *title = g_strdup_printf(_("%s at %d, %d"), block, shape->first.x, shape->first.y);
    g_autofree char *subtitle = g_strdup_printf(
        shape->is_pieced ? qd_plural("%zu cell, pieced together", "%zu cells, pieced together", shape->count)
                         : qd_plural("%zu cell, guessed", "%zu cells, guessed", shape->count),
        shape->count);
    add_row(self, title, subtitle, diagram);
}

static const char *advice_of(const QdLearnt *learnt)
{
    if (learnt->missed->len == 0)
        return _("The example has every shape that the level has.");
    return qd_mask_is_empty(&learnt->guessed)
               ? _("The example lacks these shapes, so they are pieced together from quarters of its tiles.")
               : _("The example lacks these shapes, and the orange cells are a guess. Give one of each a "
                   "tile, and learn again.");
}

static void on_accept(QdLearnDialog *self)
{
    const QdMissedShape *shape = chosen_shape(self);
    // The file may have been reloaded meanwhile.
    if (self->layer < qd_level_count(qd_workbench_level(self->bench), QD_LAYERS)) {
        qd_learnt_apply(self->learnt, qd_workbench_begin(self->bench), self->layer);
        qd_document_commit(qd_workbench_document(self->bench), C_("edit", "Learn from an example"));
    }
    if (shape != NULL)
        qd_canvas_reveal(self->canvas, qd_rect_of_cell(shape->first));
    gtk_window_close(GTK_WINDOW(self));
}

void qd_learn_dialog_show(GtkWindow *parent, QdWorkbench *bench, QdCanvas *canvas)
{
    const int32_t layer = qd_workbench_options(bench)->layer;
    if (layer == QD_TERRAIN) {
        qd_dialog_tell(GTK_WIDGET(parent), _("Decorate a Patch First"),
                       _("Choose an art layer, and put tiles on a patch of the level as you would like all "
                         "of it to look. Then learn from that layer."));
        return;
    }
    g_autoptr(GError) error = NULL;
    QdLearnt *learnt =
        qd_learn_rules(qd_workbench_level(bench), (size_t)layer, qd_workbench_selection(bench), &error);
    if (learnt == NULL) {
        qd_dialog_tell_error(GTK_WIDGET(parent), _("Could Not Learn from This Example"), error);
        return;
    }
    QdLearnDialog *self = g_object_new(QD_TYPE_LEARN_DIALOG, "transient-for", parent, NULL);
    self->bench = g_object_ref(bench);
    self->canvas = g_object_ref(canvas);
    self->layer = (size_t)layer;
    self->learnt = learnt;
    self->dressed = qd_level_copy(qd_workbench_level(bench));
    qd_learnt_apply(learnt, self->dressed, self->layer);
    const size_t n_rules = qd_item_count_inside(learnt->ruleset, QD_RULES);
    g_autofree char *summary =
        g_strdup_printf(qd_plural("%zu rule was learnt", "%zu rules were learnt", n_rules), n_rules);
    g_autofree char *source =
        g_strdup_printf(qd_plural("From the %zu tile in the green outline",
                                  "From the %zu tiles in the green outline", learnt->n_tiles),
                        learnt->n_tiles);
    qd_label_show(self->summary, summary);
    qd_label_show(self->advice, advice_of(learnt));
    add_row(self, _("The whole level"), source, NULL);
    for (guint i = 0; i < learnt->missed->len; i++)
        add_shape(self, &g_array_index(learnt->missed, QdMissedShape, i));
    gtk_list_box_select_row(self->shapes, gtk_list_box_get_row_at_index(self->shapes, 0));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    gtk_window_present(GTK_WINDOW(self));
}

static void qd_learn_dialog_finalize(GObject *object)
{
    QdLearnDialog *self = QD_LEARN_DIALOG(object);
    g_object_unref(self->bench);
    g_object_unref(self->canvas);
    qd_learnt_free(self->learnt);
    qd_level_free(self->dressed);
    G_OBJECT_CLASS(qd_learn_dialog_parent_class)->finalize(object);
}

static void qd_learn_dialog_class_init(QdLearnDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_learn_dialog_finalize;
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "learn-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdLearnDialog, summary);
    gtk_widget_class_bind_template_child(widget, QdLearnDialog, advice);
    gtk_widget_class_bind_template_child(widget, QdLearnDialog, preview);
    gtk_widget_class_bind_template_child(widget, QdLearnDialog, shapes);
    gtk_widget_class_bind_template_callback(widget, gtk_widget_queue_draw);
    gtk_widget_class_bind_template_callback(widget, on_accept);
}

static void qd_learn_dialog_init(QdLearnDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
