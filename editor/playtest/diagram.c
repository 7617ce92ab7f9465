#include "diagram.h"

#include "base/i18n.h"
#include "cairo/backend.h"
#include "common/labels.h"
#include "common/layout.h"

// Arrows are laid out by greedy interval colouring: each run of states that an arrow passes takes the first
// lane that no overlapping run has. A machine has few states, so that is quick and tidy enough.

enum {
    LANE_WIDTH = 8,
    ARROW_ROOM = 8,
    MAX_LANES = 6,
};

typedef enum {
    UPWARDS,
    DOWNWARDS,
    SIDES
} Side;

/// The arrows into a state from one side share a lane, which runs past the states from `first` to `last`.
typedef struct {
    int32_t first, last, lane;
    bool is_used;
} Lane;

typedef struct {
    GtkWidget *card, *title;
    GPtrArray *rows;
    Lane lanes[SIDES];
} Node;

struct _QdDiagram {
    AdwBin parent;
    GtkWidget *column, *arrows;
    QdMachine *machine;
    GArray *nodes;
    const char *lit;
};

G_DEFINE_FINAL_TYPE(QdDiagram, qd_diagram, ADW_TYPE_BIN)

static const QdMachineState *state_at(QdDiagram *self, guint index)
{
    g_assert(self->machine != NULL);
    return &g_array_index(self->machine->states, QdMachineState, index);
}

static void show_line(GtkWidget *self, const char *action, GVariant *line)
{
    g_signal_emit_by_name(self, "line", g_variant_get_int32(line));
}

static GtkWidget *link_new(GtkWidget *content, const char *name, int32_t line)
{
    GtkWidget *button = qd_explained(
        g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "focus-on-click", FALSE, NULL),
        name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", line);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "diagram.show-line");
    return button;
}

static GtkWidget *cut_label_new(const char *text, const char *style, int max_characters)
{
    GtkWidget *label = qd_label_new(text, style);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", max_characters, "hexpand",
                 max_characters == 1, NULL);
    return label;
}

static Node node_new(QdDiagram *self, const QdMachineState *state)
{
    Node node = {.title =
                     qd_styled(link_new(cut_label_new(state->name, "heading", 1), state->name, state->line),
                               "state-title"),
                 .rows = g_ptr_array_new()};
    node.card = qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 0, node.title, NULL), "state-card");
    for (guint i = 0; i < state->arrows->len; i++) {
        const QdMachineArrow *arrow = &g_array_index(state->arrows, QdMachineArrow, i);
        g_autofree char *target =
            arrow->target >= 0 ? g_strconcat("→ ", state_at(self, (guint)arrow->target)->name, NULL) : NULL;
        g_autofree char *name = g_strjoin(" ", arrow->label, target, NULL);
        GtkWidget *content =
            qd_box_new(GTK_ORIENTATION_HORIZONTAL, 6,
                       cut_label_new(arrow->label, target != NULL ? "caption" : "caption dim-label", 1),
                       target != NULL ? cut_label_new(target, "caption-heading", 14) : NULL, NULL);
        g_ptr_array_add(node.rows, link_new(content, name, arrow->line));
        gtk_box_append(GTK_BOX(node.card), node.rows->pdata[i]);
    }
    return node;
}

static Side side_of(guint from, int32_t to)
{
    return to > (int32_t)from ? DOWNWARDS : UPWARDS;
}

static void measure_lanes(QdDiagram *self)
{
    for (guint from = 0; from < self->nodes->len; from++) {
        const GArray *arrows = state_at(self, from)->arrows;
        for (guint i = 0; i < arrows->len; i++) {
            const int32_t to = g_array_index(arrows, QdMachineArrow, i).target;
            if (to < 0)
                continue;
            Lane *lane = &g_array_index(self->nodes, Node, to).lanes[side_of(from, to)];
            *lane = (Lane){MIN(lane->is_used ? lane->first : to, (int32_t)from),
                           MAX(lane->is_used ? lane->last : to, (int32_t)from), -1, true};
        }
    }
}

// The shortest go innermost, which keeps crossings few. Returns the room that they take.
static int assign_lanes(QdDiagram *self, Side side)
{
    int32_t count = 0;
    for (int32_t length = 0; length < (int32_t)self->nodes->len; length++) {
        for (guint i = 0; i < self->nodes->len; i++) {
            Lane *lane = &g_array_index(self->nodes, Node, i).lanes[side];
            if (!lane->is_used || lane->last - lane->first != length)
                continue;
            gulong taken = 0;
            for (guint n = 0; n < self->nodes->len; n++) {
                const Lane *other = &g_array_index(self->nodes, Node, n).lanes[side];
                taken |= other->is_used && other->lane >= 0 && other->first <= lane->last &&
                                 lane->first <= other->last
                             ? 1UL << other->lane
                             : 0;
            }
            const int32_t first_free = g_bit_nth_lsf(~taken, -1);
            lane->lane = MIN(first_free, MAX_LANES - 1);
            count = MAX(count, lane->lane + 1);
        }
    }
    return ARROW_ROOM + count * LANE_WIDTH;
}

bool qd_diagram_show(QdDiagram *self, QdMachine *machine)
{
    g_autoptr(QdMachine) old = self->machine;
    self->machine = machine;
    if (qd_machine_equal(old, machine))
        return false;
    self->lit = NULL;
    qd_box_empty(self->column);
    g_array_set_size(self->nodes, 0);
    for (guint i = 0; machine != NULL && i < machine->states->len; i++) {
        const Node node = node_new(self, state_at(self, i));
        g_array_append_val(self->nodes, node);
        gtk_box_append(GTK_BOX(self->column), qd_keep_left_to_right(node.card));
    }
    measure_lanes(self);
    g_object_set(self->column, "margin-start", assign_lanes(self, UPWARDS), "margin-end",
                 assign_lanes(self, DOWNWARDS), NULL);
    gtk_widget_queue_draw(self->arrows);
    return true;
}

const QdMachine *qd_diagram_machine(QdDiagram *self)
{
    return self->machine;
}

void qd_diagram_light(QdDiagram *self, const char *state)
{
    if (state == self->lit)
        return;
    self->lit = state;
    for (guint i = 0; i < self->nodes->len; i++) {
        const Node *node = &g_array_index(self->nodes, Node, i);
        const bool is_lit = state_at(self, i)->name == state;
        // Translators: %s is a state, the one that the object is in now.
        g_autofree char *name =
            is_lit ? g_strdup_printf(_("%s (now)"), state) : g_strdup(state_at(self, i)->name);
        qd_widget_set_css_class(node->card, "is-lit", is_lit);
        qd_label_show(gtk_button_get_child(GTK_BUTTON(node->title)), name);
        qd_named(node->title, name);
    }
    gtk_widget_queue_draw(self->arrows);
}

static void draw_arrow(QdDiagram *self, cairo_t *cr, GtkWidget *row, const Node *target, Side side)
{
    graphene_rect_t from;
    graphene_rect_t to;
    if (!gtk_widget_compute_bounds(row, self->arrows, &from) ||
        !gtk_widget_compute_bounds(target->title, self->arrows, &to))
        return;
    const double out = side == DOWNWARDS ? 1 : -1;
    const double edge = to.origin.x + (side == DOWNWARDS ? to.size.width : 0) + out;
    const double lane = (int)(edge + out * (ARROW_ROOM + 4 + target->lanes[side].lane * LANE_WIDTH));
    const double start = (int)(from.origin.y + from.size.height / 2);
    const double end = (int)(to.origin.y + to.size.height / 2);
    const double bend = 4 * out;
    cairo_move_to(cr, edge, start);
    cairo_line_to(cr, lane - bend, start);
    cairo_line_to(cr, lane, start + bend);
    cairo_line_to(cr, lane, end - bend);
    cairo_line_to(cr, lane - bend, end);
    cairo_line_to(cr, edge + bend, end);
    cairo_stroke(cr);
    cairo_move_to(cr, edge, end);
    cairo_rel_line_to(cr, 7 * out, -4);
    cairo_rel_line_to(cr, 0, 8);
    cairo_fill(cr);
}

// The lit state's arrows go on top.
static void draw_arrows(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdDiagram *self = data;
    for (int pass = 0; pass < 2; pass++) {
        qd_set_colour(cr, pass == 1 ? QD_RGB(0x3584e4) : QD_RGB(0x8d8a99), 1);
        cairo_set_line_width(cr, pass == 1 ? 2.4 : 1.4);
        for (guint from = 0; from < self->nodes->len; from++) {
            const QdMachineState *state = state_at(self, from);
            for (guint i = 0; (state->name == self->lit) == pass && i < state->arrows->len; i++) {
                const int32_t to = g_array_index(state->arrows, QdMachineArrow, i).target;
                if (to >= 0)
                    draw_arrow(self, cr, g_array_index(self->nodes, Node, from).rows->pdata[i],
                               &g_array_index(self->nodes, Node, to), side_of(from, to));
            }
        }
    }
}

static void clear_node(void *node)
{
    g_ptr_array_unref(((Node *)node)->rows);
}

static void qd_diagram_finalize(GObject *object)
{
    QdDiagram *self = QD_DIAGRAM(object);
    g_clear_pointer(&self->machine, qd_machine_free);
    g_array_unref(self->nodes);
    G_OBJECT_CLASS(qd_diagram_parent_class)->finalize(object);
}

static void qd_diagram_class_init(QdDiagramClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_diagram_finalize;
    g_signal_new("line", QD_TYPE_DIAGRAM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_install_action(widget_class, "diagram.show-line", "i", show_line);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/playtest/diagram.ui");
    gtk_widget_class_bind_template_child(widget_class, QdDiagram, column);
    gtk_widget_class_bind_template_child(widget_class, QdDiagram, arrows);
}

static void qd_diagram_init(QdDiagram *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_array_set_clear_func(self->nodes, clear_node);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->arrows), draw_arrows, self, NULL);
    // The lanes' sides are those of the script's text, in any language.
    gtk_widget_set_direction(self->column, GTK_TEXT_DIR_LTR);
}
