#include "goals.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "document/transfer.h"
#include "edit/goal-edits.h"
#include "form-row.h"
#include "goal-card.h"
#include "level/query.h"
#include "typing.h"

struct _QdGoalsPanel {
    QdWorkbenchPanel parent;
    GtkWidget *empty, *cards, *add, *win_card, *win_row, *win;
    QdGoalCard *shown[QD_MAX_GOALS];
    size_t n_shown;
};

G_DEFINE_FINAL_TYPE(QdGoalsPanel, qd_goals_panel, QD_TYPE_WORKBENCH_PANEL)

static void add_goal(GtkWidget *panel, const char *action, GVariant *kind)
{
    QdWorkbench *bench = qd_workbench_panel_bench(panel);
    g_autoptr(GError) error = NULL;
    if (qd_goals_add(qd_workbench_begin(bench), (QdGoalKind)g_variant_get_int32(kind), &error))
        qd_document_commit(qd_workbench_document(bench), C_("edit", "Add a goal"));
    else
        qd_document_refuse(qd_workbench_document(bench), error);
}

static void copy_goals(GtkWidget *panel, const char *action, GVariant *parameter)
{
    qd_transfer_copy_rows(panel, qd_workbench_panel_level(panel), QD_GOAL_ROWS, NULL);
}

static void paste_goals(GtkWidget *panel, const char *action, GVariant *parameter)
{
    qd_transfer_paste_table(panel, qd_workbench_panel_bench(panel), QD_GOAL_ROWS);
}

static void on_win_switched(QdGoalsPanel *self)
{
    const bool is_on = gtk_switch_get_active(GTK_SWITCH(self->win));
    if (is_on == (qd_level_setting(qd_workbench_panel_level(self), &qd_prop_goals_win) != 0))
        return;
    qd_level_set_setting(qd_workbench_begin(qd_workbench_panel_bench(self)), &qd_prop_goals_win, is_on);
    qd_document_commit(qd_workbench_panel_document(self), C_("edit", "Change the goals"));
}

static void qd_goals_panel_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdGoalsPanel *self = QD_GOALS_PANEL(panel);
    const size_t count = MIN(qd_level_count(level, QD_GOAL_ROWS), QD_MAX_GOALS);
    while (self->n_shown > count) {
        QdGoalCard *card = self->shown[--self->n_shown];
        qd_goal_card_show(card, NULL, 0);
        if (gtk_widget_get_focus_child(self->cards) == GTK_WIDGET(card))
            gtk_widget_grab_focus(self->add);
        gtk_box_remove(GTK_BOX(self->cards), GTK_WIDGET(card));
    }
    for (; self->n_shown < count; self->n_shown++) {
        self->shown[self->n_shown] = qd_goal_card_new(qd_workbench_panel_bench(self));
        gtk_box_append(GTK_BOX(self->cards), GTK_WIDGET(self->shown[self->n_shown]));
    }
    for (size_t i = 0; i < count; i++)
        qd_goal_card_show(self->shown[i], level, i);
    gtk_widget_set_visible(self->empty, count == 0);
    gtk_widget_set_visible(self->cards, count > 0);
    gtk_widget_set_visible(self->win_card, count > 0);
    const bool wins = qd_level_setting(level, &qd_prop_goals_win) != 0;
    g_signal_handlers_block_by_func(self->win, on_win_switched, self);
    gtk_switch_set_active(GTK_SWITCH(self->win), wins);
    g_signal_handlers_unblock_by_func(self->win, on_win_switched, self);
    g_object_set(self->win_row, "subtitle",
                 wins ? _("The level is won as soon as they are all met.")
                      : qd_property_description(&qd_prop_goals_win),
                 NULL);
}

static void qd_goals_panel_class_init(QdGoalsPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_goals_panel_update;
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "goals.ui");
    gtk_widget_class_bind_template_child(widget, QdGoalsPanel, empty);
    gtk_widget_class_bind_template_child(widget, QdGoalsPanel, cards);
    gtk_widget_class_bind_template_child(widget, QdGoalsPanel, add);
    gtk_widget_class_bind_template_child(widget, QdGoalsPanel, win_card);
    gtk_widget_class_bind_template_child(widget, QdGoalsPanel, win_row);
    gtk_widget_class_bind_template_child(widget, QdGoalsPanel, win);
    gtk_widget_class_bind_template_callback(widget, on_win_switched);
    gtk_widget_class_install_action(widget, "goals.add", "i", add_goal);
    gtk_widget_class_install_action(widget, "goals.copy", NULL, copy_goals);
    gtk_widget_class_install_action(widget, "goals.paste", NULL, paste_goals);
}

static void qd_goals_panel_init(QdGoalsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(self->win_row, "title", qd_property_label(&qd_prop_goals_win), NULL);
    g_autoptr(GMenu) kinds = g_menu_new();
    for (int i = 0; qd_goal_kind.choices[i].name != NULL; i++) {
        g_autofree char *action = g_strdup_printf("goals.add(%d)", i);
        g_menu_append(kinds, qd_choice_label(&qd_goal_kind.choices[i]), action);
    }
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(self->add), G_MENU_MODEL(kinds));
    qd_typing_apply_on_clicks(GTK_WIDGET(self));
}

GtkWidget *qd_goals_panel_new(QdWorkbench *bench)
{
    return g_object_new(QD_TYPE_GOALS_PANEL, "workbench", bench, NULL);
}
