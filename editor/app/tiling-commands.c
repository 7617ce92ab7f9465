#include "tiling-commands.h"

#include "base/i18n.h"
#include "tiling/dress-dialog.h"
#include "tiling/learn-dialog.h"

static void dress_block(const QdCommandContext *c)
{
    qd_dress_dialog_show(c->window, c->bench);
}

static void learn_rules(const QdCommandContext *c)
{
    qd_learn_dialog_show(c->window, c->bench, qd_edit_view_canvas(qd_page_edit_view(c->page)));
}

static void show_rules(const QdCommandContext *c)
{
    qd_rule_editor_open(qd_edit_view_show_rules(qd_page_edit_view(c->page)), NULL);
}

static void find_rule(const QdCommandContext *c)
{
    show_rules(c);
    qd_rule_editor_pick(qd_edit_view_show_rules(qd_page_edit_view(c->page)));
    qd_page_focus(c->page);
}

const QdEditorCommand qd_tiling_commands[] = {
    {"dress-block", N_("Dress a Block…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, dress_block},
    {"learn-rules", N_("Learn from an Example…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, learn_rules},
    {"show-rules", N_("Edit Auto-Tiling Rules"), "<Shift>u", QD_GROUP_EDIT, QD_WHILE_EDITING, show_rules},
    {"find-rule", N_("Find the Rule of a Tile"), "<Shift>i", QD_GROUP_EDIT, QD_WHILE_EDITING, find_rule},
    {0},
};

static void edit_rules(QdTabs *tabs, GVariant *name)
{
    QdPage *page = qd_tabs_page(tabs);
    if (!qd_availability_holds(QD_WHILE_EDITING, page, 0))
        return;
    qd_page_finish_input(page);
    qd_rule_editor_open(qd_edit_view_show_rules(qd_page_edit_view(page)), g_variant_get_string(name, NULL));
}

void qd_tiling_add_actions(GActionMap *window, QdTabs *tabs)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new("edit-rules", G_VARIANT_TYPE_STRING);
    g_signal_connect_object(action, "activate", G_CALLBACK(edit_rules), tabs, G_CONNECT_SWAPPED);
    g_action_map_add_action(window, G_ACTION(action));
}
