#include "rule-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "rule-paint.h"

struct _QdRuleRow {
    QdRulePanel parent;
    GtkWidget *is_on, *pattern, *title, *detail, *output;
    QdRulePlace place;
};

G_DEFINE_FINAL_TYPE(QdRuleRow, qd_rule_row, QD_TYPE_RULE_PANEL)

static bool is_on(const QdItem *item)
{
    return item->kind == QD_RULES ? qd_item_number(item, &qd_prop_active)
                                  : qd_item_number(item, &qd_prop_use) != QD_GROUP_OFF;
}

void qd_rule_row_toggle(QdRuleModel *model, QdRulePlace place)
{
    const QdItem *item = qd_rule_model_at(model, place);
    if (item == NULL)
        return;
    const QdValue off = {.number = item->kind == QD_RULES ? false : QD_GROUP_OFF};
    qd_rule_model_set(model, place, item->kind == QD_RULES ? &qd_prop_active : &qd_prop_use,
                      is_on(item) ? &off : NULL);
}

static void on_toggled(QdRuleRow *self)
{
    if (!qd_rule_panel_is_quiet(self))
        qd_rule_row_toggle(qd_rule_panel_model(self), self->place);
}

static void draw_pattern(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdRuleModel *model = qd_rule_panel_model(data);
    const QdItem *rule = qd_rule_model_at(model, QD_RULE_ROW(data)->place);
    QdPattern pattern;
    if (rule != NULL && qd_pattern_parse(qd_item_text(rule, &qd_prop_pattern), &pattern, NULL))
        qd_paint_pattern(GTK_WIDGET(area), cr, qd_rule_model_level(model), qd_rule_model_ruleset(model),
                         &pattern, NULL);
}

static void draw_output(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdRuleModel *model = qd_rule_panel_model(data);
    const QdItem *rule = qd_rule_model_at(model, QD_RULE_ROW(data)->place);
    g_autoptr(GArray) outputs =
        rule != NULL ? qd_outputs_parse(qd_item_text(rule, &qd_prop_outputs), NULL) : NULL;
    if (outputs != NULL && outputs->len > 0)
        qd_paint_output(GTK_WIDGET(area), cr, qd_rule_model_level(model), (const QdRuleOutput *)outputs->data,
                        (QdTilePart)qd_item_number(rule, &qd_prop_part));
}

static char *detail_of(const QdItem *item)
{
    if (item->kind == QD_GROUPS)
        return g_strdup(qd_item_number(item, &qd_prop_use) == QD_GROUP_CHOSEN ? C_("rules", "Optional") : "");
    if (!qd_item_has(item, &qd_prop_outputs))
        return g_strdup(_("No tiles"));
    const int64_t chance = qd_item_number(item, &qd_prop_chance);
    // Translators: the chance of a rule, in per cent.
    return chance < qd_prop_chance.max ? g_strdup_printf(_("%g%%"), (double)chance / QD_FIXED_ONE)
                                       : g_strdup("");
}

static void qd_rule_row_update(QdRulePanel *panel, QdRuleModel *model)
{
    QdRuleRow *self = QD_RULE_ROW(panel);
    const QdItem *item = qd_rule_model_at(model, self->place);
    if (item == NULL)
        return;
    const bool is_rule = item->kind == QD_RULES;
    g_autofree char *title = qd_rule_title(item, is_rule ? self->place.rule : self->place.group);
    g_autofree char *detail = detail_of(item);
    // Translators: a check box. %s is the name of an auto-tiling rule, or of a group of them.
    g_autofree char *use = g_strdup_printf(_("Use “%s”"), title);
    qd_label_show(self->title, title);
    qd_label_show(self->detail, detail);
    qd_named(self->is_on, use);
    if (gtk_widget_get_parent(GTK_WIDGET(self)) != NULL)
        qd_named(gtk_widget_get_parent(GTK_WIDGET(self)), title);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->is_on), is_on(item));
    qd_widget_set_css_class(GTK_WIDGET(self), "is-group", !is_rule);
    qd_widget_set_css_class(
        GTK_WIDGET(self), "is-off",
        !is_on(item) || !is_on(qd_rule_model_at(model, (QdRulePlace){self->place.group, QD_NO_PLACE})));
    gtk_widget_set_visible(self->pattern, is_rule);
    gtk_widget_set_visible(self->output, is_rule);
    gtk_widget_queue_draw(self->pattern);
    gtk_widget_queue_draw(self->output);
}

void qd_rule_row_show(QdRuleRow *self, QdRulePlace place)
{
    self->place = place;
    qd_rule_panel_update(self);
}

static void qd_rule_row_class_init(QdRuleRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_RULE_PANEL_CLASS(class)->update = qd_rule_row_update;
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "rule-row.ui");
    gtk_widget_class_bind_template_child(widget, QdRuleRow, is_on);
    gtk_widget_class_bind_template_child(widget, QdRuleRow, pattern);
    gtk_widget_class_bind_template_child(widget, QdRuleRow, title);
    gtk_widget_class_bind_template_child(widget, QdRuleRow, detail);
    gtk_widget_class_bind_template_child(widget, QdRuleRow, output);
    gtk_widget_class_bind_template_callback(widget, on_toggled);
}

static void qd_rule_row_init(QdRuleRow *self)
{
    self->place = QD_NOWHERE;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->pattern), draw_pattern, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->output), draw_output, self, NULL);
}
