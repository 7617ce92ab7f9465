#include "pattern-editor.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/rule-keys.h"
#include "level-looks.h"
#include "level/children.h"
#include "level/own-blocks.h"
#include "panels/menus.h"
#include "panels/panel-widgets.h"
#include "rule-paint.h"

#include <math.h>

enum {
    LARGEST_CELL = 40,
    LARGEST_GRID = 243,
};

/// Something to paint with: a key, or a block that has no key yet.
typedef struct {
    QdPatternCell cell;
    gunichar block;
} Brush;

struct _QdPatternEditor {
    QdRulePanel parent;
    GtkWidget *grid, *size, *brush, *outside;
    GArray *brushes;
    GPtrArray *outsides; ///< The value of each choice.
    Brush in_hand;
    QdPoint cursor;
};

G_DEFINE_FINAL_TYPE(QdPatternEditor, qd_pattern_editor, QD_TYPE_RULE_PANEL)

static bool read_pattern(QdPatternEditor *self, QdPattern *pattern)
{
    const QdItem *rule = qd_rule_model_rule(qd_rule_panel_model(self));
    return rule != NULL && qd_pattern_parse(qd_item_text(rule, &qd_prop_pattern), pattern, NULL);
}

static void commit_pattern(QdPatternEditor *self, QdItem *ruleset, const QdPattern *pattern)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    g_autofree char *text = qd_pattern_format(pattern);
    qd_item_set_text(qd_ruleset_edit_at(ruleset, qd_rule_model_place(model)), &qd_prop_pattern, text);
    qd_rule_model_commit(model, qd_rule_model_place(model), C_("edit", "Change a rule’s pattern"), NULL);
}

static Brush brush_of(const char *symbol)
{
    Brush brush = {0};
    g_strlcpy(brush.cell.key, symbol, sizeof brush.cell.key);
    return brush;
}

// A block gets its key when it is first painted.
static bool give_key(QdPatternEditor *self, QdItem *ruleset)
{
    const QdBlock *block =
        qd_level_block(qd_rule_model_level(qd_rule_panel_model(self)), self->in_hand.block);
    if (self->in_hand.block == 0 || block == NULL)
        return true;
    g_autofree char *list = qd_block_list_of(block);
    const QdItem *key = qd_ruleset_add_key(ruleset, list);
    if (key != NULL)
        self->in_hand = brush_of(qd_item_text(key, &qd_prop_symbol));
    return key != NULL;
}

typedef enum {
    WANT,
    FORBID,
    IGNORE,
} Stroke;

// Painting a cell as it already is clears it.
static void paint(QdPatternEditor *self, Stroke stroke)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    QdPattern pattern;
    if (!read_pattern(self, &pattern))
        return;
    QdItem *ruleset = qd_rule_model_begin(model);
    if (stroke != IGNORE && !give_key(self, ruleset)) {
        qd_document_cancel(qd_workbench_document(qd_rule_model_bench(model)));
        qd_workbench_notify(qd_rule_model_bench(model),
                            _("The rule set has no room for another set of blocks"));
        return;
    }
    const QdPatternCell *old = qd_pattern_cell(&pattern, self->cursor);
    const bool clears = stroke == IGNORE || (strcmp(old->key, self->in_hand.cell.key) == 0 &&
                                             old->is_forbidden == (stroke == FORBID));
    qd_pattern_set(&pattern, self->cursor, clears ? "" : self->in_hand.cell.key, !clears && stroke == FORBID);
    commit_pattern(self, ruleset, &pattern);
}

static void on_pressed(QdPatternEditor *self, int presses, double x, double y, GtkGesture *click)
{
    QdPattern pattern;
    const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click));
    if (!read_pattern(self, &pattern))
        return;
    const double size = (double)gtk_widget_get_width(self->grid) / pattern.side;
    const QdPoint offset = {(int32_t)floor(x / size) - pattern.side / 2,
                            (int32_t)floor(y / size) - pattern.side / 2};
    self->cursor = qd_rect_clamp(qd_pattern_area(&pattern), offset);
    gtk_widget_grab_focus(self->grid);
    const bool forbids =
        button == GDK_BUTTON_SECONDARY ||
        (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(click)) & GDK_SHIFT_MASK) != 0;
    paint(self, button == GDK_BUTTON_MIDDLE ? IGNORE : forbids ? FORBID : WANT);
}

static gboolean on_key(QdPatternEditor *self, guint key, guint code, GdkModifierType state)
{
    static const guint ARROWS[QD_DIRECTIONS] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
        return FALSE;
    for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
        if (key == ARROWS[direction]) {
            self->cursor = qd_point_step(self->cursor, (QdDirection)direction);
            qd_rule_panel_update(self);
            return TRUE;
        }
    }
    if (key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        paint(self, (state & GDK_SHIFT_MASK) != 0 ? FORBID : WANT);
    else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
        paint(self, IGNORE);
    else
        return FALSE;
    return TRUE;
}

static void on_size(QdPatternEditor *self)
{
    QdPattern pattern;
    if (qd_rule_panel_is_quiet(self) || !read_pattern(self, &pattern))
        return;
    pattern.side = 2 * (int32_t)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->size)) + 1;
    commit_pattern(self, qd_rule_model_begin(qd_rule_panel_model(self)), &pattern);
}

static void on_brush(QdPatternEditor *self)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->brush));
    if (!qd_rule_panel_is_quiet(self) && chosen < self->brushes->len)
        self->in_hand = g_array_index(self->brushes, Brush, chosen);
}

static void on_outside(QdPatternEditor *self)
{
    QdRuleModel *model = qd_rule_panel_model(self);
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->outside));
    if (!qd_rule_panel_is_quiet(self) && chosen < self->outsides->len && qd_rule_model_rule(model) != NULL)
        qd_rule_model_set(model, qd_rule_model_place(model), &qd_prop_outside,
                          &(QdValue){.text = self->outsides->pdata[chosen]});
}

static void draw_grid(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdPatternEditor *self = data;
    QdRuleModel *model = qd_rule_panel_model(self);
    QdPattern pattern;
    if (read_pattern(self, &pattern))
        qd_paint_pattern(self->grid, cr, qd_rule_model_level(model), qd_rule_model_ruleset(model), &pattern,
                         gtk_widget_has_visible_focus(self->grid) ? &self->cursor : NULL);
}

static void redraw_grid(QdPatternEditor *self)
{
    if (!qd_rule_panel_is_quiet(self))
        gtk_widget_queue_draw(self->grid);
}

static QdLook look_of_brush(void *data, guint position)
{
    QdPatternEditor *self = data;
    QdRuleModel *model = qd_rule_panel_model(self);
    if (position >= self->brushes->len || qd_rule_model_ruleset(model) == NULL)
        return (QdLook){0};
    const Brush *brush = &g_array_index(self->brushes, Brush, position);
    const QdLevel *level = qd_rule_model_level(model);
    const QdBlock *block = brush->block != 0 ? qd_level_block(level, brush->block) : NULL;
    return block != NULL ? qd_block_look(level, block)
                         : qd_key_look(level, qd_rule_model_ruleset(model), brush->cell.key);
}

static void show_brushes(QdPatternEditor *self, const QdLevel *level, const QdItem *ruleset)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_array_set_size(self->brushes, 0);
    QD_FOR_CHILDREN(key, ruleset, QD_RULE_KEYS)
    g_array_append_vals(self->brushes, (Brush[]){brush_of(qd_item_text(key, &qd_prop_symbol))}, 1);
    g_array_append_vals(self->brushes, (Brush[]){brush_of(QD_ANYTHING)}, 1);
    for (guint i = 0; i < self->brushes->len; i++)
        g_ptr_array_add(labels,
                        qd_key_describe(level, ruleset, g_array_index(self->brushes, Brush, i).cell.key));
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (!qd_block_is_hidden(block) && qd_ruleset_key_of_block(ruleset, block) == NULL) {
            g_array_append_vals(self->brushes, &(Brush){.block = block->symbol}, 1);
            g_ptr_array_add(labels, qd_text_excerpt(qd_block_label(block)));
        }
    }
    guint chosen = 0;
    for (guint i = 0; i < self->brushes->len; i++) {
        const Brush *brush = &g_array_index(self->brushes, Brush, i);
        if (brush->block == self->in_hand.block && strcmp(brush->cell.key, self->in_hand.cell.key) == 0)
            chosen = i;
    }
    self->in_hand = g_array_index(self->brushes, Brush, chosen);
    qd_drop_down_show(self->brush, labels, chosen);
}

static void add_outside(QdPatternEditor *self, GPtrArray *labels, const char *value, const char *label)
{
    g_ptr_array_add(self->outsides, g_strdup(value));
    g_ptr_array_add(labels, g_strdup(label));
}

static void show_outsides(QdPatternEditor *self, const QdLevel *level, const QdItem *ruleset,
                          const QdItem *rule)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(self->outsides, 0);
    add_outside(self, labels, QD_OUTSIDE_EMPTY, C_("outside", "Is empty"));
    add_outside(self, labels, QD_OUTSIDE_NEAREST, C_("outside", "Is like the edge"));
    add_outside(self, labels, "", C_("outside", "Fails the rule"));
    QD_FOR_CHILDREN(key, ruleset, QD_RULE_KEYS)
    {
        g_autofree char *label = qd_key_describe(level, ruleset, qd_item_text(key, &qd_prop_symbol));
        add_outside(self, labels, qd_item_text(key, &qd_prop_symbol), label);
    }
    guint chosen = 0;
    const bool is_known = g_ptr_array_find_with_equal_func(
        self->outsides, qd_item_text(rule, &qd_prop_outside), g_str_equal, &chosen);
    qd_drop_down_show(self->outside, labels, is_known ? chosen : 0);
}

static void describe_cursor(QdPatternEditor *self, QdRuleModel *model, QdPattern *pattern)
{
    const QdPatternCell *cell = qd_pattern_cell(pattern, self->cursor);
    const QdPoint at = {self->cursor.x + pattern->side / 2 + 1, self->cursor.y + pattern->side / 2 + 1};
    g_autofree char *key =
        qd_key_describe(qd_rule_model_level(model), qd_rule_model_ruleset(model), cell->key);
    g_autofree char *text =
        *cell->key == '\0'   ? g_strdup_printf(_("Column %d, row %d is ignored"), at.x, at.y)
        : cell->is_forbidden ? g_strdup_printf(_("Column %d, row %d must not be “%s”"), at.x, at.y, key)
                             : g_strdup_printf(_("Column %d, row %d must be “%s”"), at.x, at.y, key);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->grid), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void qd_pattern_editor_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdPatternEditor *self = QD_PATTERN_EDITOR(panel);
    QdPattern pattern;
    if (!read_pattern(self, &pattern))
        return;
    const int pixels = MIN(LARGEST_CELL, LARGEST_GRID / pattern.side) * pattern.side;
    self->cursor = qd_rect_clamp(qd_pattern_area(&pattern), self->cursor);
    g_object_set(self->grid, "content-width", pixels, "content-height", pixels, NULL);
    gtk_widget_queue_draw(self->grid);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->size), (guint)pattern.side / 2);
    show_brushes(self, qd_rule_model_level(model), qd_rule_model_ruleset(model));
    show_outsides(self, qd_rule_model_level(model), qd_rule_model_ruleset(model), qd_rule_model_rule(model));
    describe_cursor(self, model, &pattern);
}

static void qd_pattern_editor_finalize(GObject *object)
{
    QdPatternEditor *self = QD_PATTERN_EDITOR(object);
    g_array_unref(self->brushes);
    g_ptr_array_unref(self->outsides);
    G_OBJECT_CLASS(qd_pattern_editor_parent_class)->finalize(object);
}

static void qd_pattern_editor_class_init(QdPatternEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_pattern_editor_finalize;
    QD_RULE_PANEL_CLASS(class)->update = qd_pattern_editor_update;
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "pattern-editor.ui");
    gtk_widget_class_bind_template_child(widget, QdPatternEditor, grid);
    gtk_widget_class_bind_template_child(widget, QdPatternEditor, size);
    gtk_widget_class_bind_template_child(widget, QdPatternEditor, brush);
    gtk_widget_class_bind_template_child(widget, QdPatternEditor, outside);
    gtk_widget_class_bind_template_callback(widget, on_pressed);
    gtk_widget_class_bind_template_callback(widget, on_key);
    gtk_widget_class_bind_template_callback(widget, on_size);
    gtk_widget_class_bind_template_callback(widget, on_brush);
    gtk_widget_class_bind_template_callback(widget, on_outside);
    gtk_widget_class_bind_template_callback(widget, redraw_grid);
}

static void qd_pattern_editor_init(QdPatternEditor *self)
{
    self->brushes = g_array_new(FALSE, FALSE, sizeof(Brush));
    self->outsides = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->grid), draw_grid, self, NULL);
    qd_drop_down_set_up(self->brush, look_of_brush, self);
    qd_drop_down_set_up(self->outside, NULL, NULL);
}
