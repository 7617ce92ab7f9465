#include "rule-tracer.h"

#include "art/tracing.h"
#include "base/i18n.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "frame.h"
#include "rule-paint.h"

enum {
    PROP_PICKING = 1
};

enum {
    SMALLEST_MARKED_CELL = 6,
    PICTURE_SIZE = 22,
};

/// Where a row of the list leads. A tile that no rule laid has no name.
typedef struct {
    char *ruleset;
    QdRulePlace place;
} Lead;

struct _QdRuleTracer {
    QdRulePanel parent;
    GtkWidget *heading, *scroller;
    GtkListBox *list;
    QdCanvas *canvas; ///< Weak.
    bool is_picking, has_cell;
    QdTool tool_before;
    QdPoint cell;
    GArray *leads;
    QdLevel *traced;   ///< The level that the list is of.
    uint8_t *outcomes; ///< Of the selected rule in the `marked` cells; NULL when out of date.
    QdRect marked;
};

G_DEFINE_FINAL_TYPE(QdRuleTracer, qd_rule_tracer, QD_TYPE_RULE_PANEL)

static QdWorkbench *bench_of(QdRuleTracer *self)
{
    return qd_rule_model_bench(qd_rule_panel_model(self));
}

static void forget_marks(QdRuleTracer *self)
{
    g_clear_pointer(&self->outcomes, g_free);
    if (self->canvas != NULL)
        gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void outline_cells(QdRuleTracer *self, const QdFrame *frame, const QdCamera *camera,
                          QdRuleOutcome outcome)
{
    QD_FOR_CELLS(cell, self->marked) {
        if (self->outcomes[qd_rect_index(self->marked, cell)] != outcome)
            continue;
        const QdRect area = qd_rect_grow(qd_camera_pixels(camera, qd_rect_of_cell(cell)), -frame->scale);
        qd_outline_rect(frame->list, (QdVector){area.x, area.y}, (QdVector){area.width, area.height});
    }
}

static void mark_matches(QdRuleTracer *self, const QdFrame *frame, const QdCamera *camera)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    const QdLevel *level = qd_workbench_level(bench_of(self));
    const QdRect cells = qd_rect_intersect(qd_camera_cells(camera, frame->view), qd_level_bounds(level));
    if (self->outcomes == NULL || !qd_rect_equal(cells, self->marked)) {
        g_free(self->outcomes);
        self->outcomes =
            qd_level_trace_rule(level, qd_rule_model_ruleset(model), qd_rule_model_rule(model), cells);
        self->marked = cells;
    }
    const double unit = frame->scale;
    outline_cells(self, frame, camera, QD_RULE_MATCHES);
    qd_draw_stroke(frame->list, QD_CREAM, 0.7, (QdPen){2 * unit, .dash = 2 * unit, .gap = 4 * unit});
    outline_cells(self, frame, camera, QD_RULE_LAYS);
    qd_draw_stroke(frame->list, QD_INK, 0.8, (QdPen){4 * unit});
    qd_outline_again(frame->list);
    qd_draw_stroke(frame->list, QD_GOLD, 1, (QdPen){2 * unit});
}

// It is in the editor's own box, which is mapped for as long as the editor is in view.
static bool is_in_view(QdRuleTracer *self)
{
    GtkWidget *editor = gtk_widget_get_parent(GTK_WIDGET(self));
    return editor != NULL && gtk_widget_get_mapped(editor);
}

static void annotate(QdRuleTracer *self, const QdFrame *frame, const QdCamera *camera)
{
    if (!is_in_view(self))
        return;
    if (qd_rule_model_rule(qd_rule_panel_model(self)) != NULL &&
        camera->cell >= SMALLEST_MARKED_CELL * frame->scale)
        mark_matches(self, frame, camera);
    if (!self->has_cell)
        return;
    const QdRect area = qd_rect_grow(qd_camera_pixels(camera, qd_rect_of_cell(self->cell)), 2 * frame->scale);
    qd_outline_rect(frame->list, (QdVector){area.x, area.y}, (QdVector){area.width, area.height});
    qd_draw_stroke(frame->list, QD_RGB(0xe01b24), 1, (QdPen){3.0 * frame->scale});
}

static void add_row(QdRuleTracer *self, const QdTracedTile *tile)
{
    Lead lead = {NULL, QD_NOWHERE};
    g_autofree char *text = NULL;
    if (tile->rule != NULL) {
        lead = (Lead){g_strdup(qd_item_text(tile->ruleset, &qd_prop_name)),
                      qd_ruleset_place_of(tile->ruleset, tile->rule)};
        g_autofree char *title = qd_rule_title(tile->rule->item, lead.place.rule);
        // Translators: the name of an auto-tiling rule, and that of its rule set.
        text = g_strdup_printf(_("%s, of “%s”"), title, lead.ruleset);
    } else {
        text = g_strdup_printf(_("Painted on the layer “%s”"), qd_item_text(tile->layer, &qd_prop_name));
    }
    g_array_append_val(self->leads, lead);
    QdLook look = {{qd_tile_sprite(self->traced, tile->tile)}};
    look.sprites[0].quarter = tile->part;
    GtkWidget *label = qd_label_new(text, NULL);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", FALSE, "max-width-chars", 1, "hexpand",
                 TRUE, "xalign", 0.0, NULL);
    GtkWidget *row =
        qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, qd_look_view_new(&look, PICTURE_SIZE, 0), label, NULL);
    gtk_list_box_append(self->list, row);
    qd_explained(gtk_widget_get_parent(row), text);
}

static void list_rules(QdRuleTracer *self)
{
    qd_level_free(self->traced);
    self->traced = qd_level_copy(qd_rule_model_level(qd_rule_panel_model(self)));
    qd_box_empty(GTK_WIDGET(self->list));
    g_array_set_size(self->leads, 0);
    g_autoptr(GArray) tiles = qd_level_trace_cell(self->traced, self->cell);
    for (guint i = 0; i < tiles->len; i++)
        add_row(self, &g_array_index(tiles, QdTracedTile, i));
}

static void follow_lead(QdRuleTracer *self, guint index)
{
    const Lead *lead = &g_array_index(self->leads, Lead, index);
    if (lead->ruleset != NULL)
        qd_rule_model_open(qd_rule_panel_model(self), lead->ruleset, lead->place);
}

static void on_row_activated(QdRuleTracer *self, GtkListBoxRow *row)
{
    follow_lead(self, (guint)gtk_list_box_row_get_index(row));
}

static void pick(QdRuleTracer *self)
{
    qd_canvas_pointed_cell(self->canvas, &self->cell);
    self->has_cell = true;
    list_rules(self);
    if (self->leads->len > 0)
        follow_lead(self, 0);
    qd_rule_panel_update(self);
}

static void on_canvas_pressed(QdRuleTracer *self, int presses, double x, double y, GtkGesture *click)
{
    const bool takes_it = self->is_picking && is_in_view(self);
    gtk_gesture_set_state(click, takes_it ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (takes_it) {
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
        pick(self);
    }
}

static gboolean on_canvas_key(QdRuleTracer *self, guint key)
{
    if (!self->is_picking || !is_in_view(self))
        return FALSE;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        pick(self);
    else if (key == GDK_KEY_Escape)
        g_object_set(self, "picking", FALSE, NULL);
    else
        return FALSE;
    return TRUE;
}

static void capture(QdRuleTracer *self, void *controller, const char *signal, GCallback handler)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_object(controller, signal, handler, self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self->canvas), controller);
}

void qd_rule_tracer_follow(QdRuleTracer *self, QdCanvas *canvas)
{
    g_set_weak_pointer(&self->canvas, canvas);
    capture(self, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_canvas_pressed));
    capture(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_canvas_key));
    g_signal_connect_object(canvas, "annotate", G_CALLBACK(annotate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_workbench_document(bench_of(self)), "changed", G_CALLBACK(forget_marks), self,
                            G_CONNECT_SWAPPED);
    GtkWidget *editor = gtk_widget_get_parent(GTK_WIDGET(self));
    g_signal_connect_object(editor, "map", G_CALLBACK(forget_marks), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "unmap", G_CALLBACK(forget_marks), self, G_CONNECT_SWAPPED);
}

static void show_heading(QdRuleTracer *self)
{
    g_autofree char *text =
        !self->has_cell ? g_strdup(_("Click a tile of the level to see which rule laid it."))
        : self->leads->len == 0
            ? g_strdup_printf(_("Cell %d, %d has no tiles."), self->cell.x, self->cell.y)
            : g_strdup_printf(_("The tiles of cell %d, %d, from the top:"), self->cell.x, self->cell.y);
    qd_label_show(self->heading, text);
}

static void qd_rule_tracer_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdRuleTracer *self = QD_RULE_TRACER(panel);
    if (self->is_picking && qd_workbench_options(bench_of(self))->tool != QD_TOOL_PICKER)
        g_object_set(self, "picking", FALSE, NULL);
    if (self->has_cell && !qd_level_equal(self->traced, qd_rule_model_level(model)))
        list_rules(self);
    gtk_list_box_unselect_all(self->list);
    for (guint i = 0; self->has_cell && i < self->leads->len; i++) {
        const Lead *lead = &g_array_index(self->leads, Lead, i);
        if (g_strcmp0(lead->ruleset, qd_rule_model_name(model)) == 0 &&
            qd_rule_place_equal(lead->place, qd_rule_model_place(model)))
            gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)i));
    }
    show_heading(self);
    gtk_widget_set_visible(self->scroller, self->has_cell && self->leads->len > 0);
    forget_marks(self);
}

// The picker is the tool meanwhile, so that no brush shows under the pointer.
static void qd_rule_tracer_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdRuleTracer *self = QD_RULE_TRACER(object);
    if (self->is_picking == (bool)g_value_get_boolean(value))
        return;
    self->is_picking = !self->is_picking;
    self->has_cell = false;
    QdToolOptions options = *qd_workbench_options(bench_of(self));
    if (self->is_picking)
        self->tool_before = options.tool;
    if (self->is_picking || options.tool == QD_TOOL_PICKER) {
        options.tool = self->is_picking ? QD_TOOL_PICKER : self->tool_before;
        qd_workbench_set_options(bench_of(self), options);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), self->is_picking);
    qd_rule_panel_update(self);
}

static void qd_rule_tracer_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, QD_RULE_TRACER(object)->is_picking);
}

static void qd_rule_tracer_finalize(GObject *object)
{
    QdRuleTracer *self = QD_RULE_TRACER(object);
    g_clear_weak_pointer(&self->canvas);
    g_array_unref(self->leads);
    qd_level_free(self->traced);
    g_free(self->outcomes);
    G_OBJECT_CLASS(qd_rule_tracer_parent_class)->finalize(object);
}

static void qd_rule_tracer_class_init(QdRuleTracerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_rule_tracer_set_property;
    G_OBJECT_CLASS(class)->get_property = qd_rule_tracer_get_property;
    G_OBJECT_CLASS(class)->finalize = qd_rule_tracer_finalize;
    QD_RULE_PANEL_CLASS(class)->update = qd_rule_tracer_update;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_PICKING,
        g_param_spec_boolean("picking", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "rule-tracer.ui");
    gtk_widget_class_bind_template_child(widget, QdRuleTracer, heading);
    gtk_widget_class_bind_template_child(widget, QdRuleTracer, scroller);
    gtk_widget_class_bind_template_child(widget, QdRuleTracer, list);
    gtk_widget_class_bind_template_callback(widget, on_row_activated);
}

static void clear_lead(void *lead)
{
    g_free(((Lead *)lead)->ruleset);
}

static void qd_rule_tracer_init(QdRuleTracer *self)
{
    self->leads = g_array_new(FALSE, FALSE, sizeof(Lead));
    g_array_set_clear_func(self->leads, clear_lead);
    gtk_widget_init_template(GTK_WIDGET(self));
}
