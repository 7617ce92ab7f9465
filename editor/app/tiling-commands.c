#include "tiling-commands.h"

#include "base/i18n.h"
#include "edit/covering.h"
#include "level/in-place.h"
#include "tiling/dress-dialog.h"
#include "tiling/learn-dialog.h"

// Rules have no effect on a prefab's layers, so the new layer must be the level's.
static void dress_block(const QdCommandContext *c)
{
    qd_document_close_prefab(qd_page_document(c->page));
    qd_dress_dialog_show(c->window, c->bench);
}

static void learn_rules(const QdCommandContext *c)
{
    if (qd_level_editing(qd_workbench_level(c->bench)) != NULL)
        qd_page_notify(c->page, _("Finish editing the prefab first"));
    else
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

static void cover_block(QdTabs *tabs, GVariant *layer_and_block)
{
    QdPage *page = qd_tabs_page(tabs);
    if (!qd_availability_holds(QD_WHILE_EDITING, page, 0))
        return;
    uint32_t key = 0;
    gunichar symbol = 0;
    g_variant_get(layer_and_block, "(uu)", &key, &symbol);
    const QdLevel *level = qd_document_committed(qd_page_document(page));
    const ptrdiff_t layer = qd_level_index_of(level, QD_LAYERS, key);
    if (layer < 0 || qd_level_block(level, symbol) == NULL)
        return;
    qd_layer_cover(qd_workbench_begin(qd_page_workbench(page)), (size_t)layer, qd_level_block(level, symbol));
    qd_document_commit(qd_page_document(page), C_("edit", "Cover a block"));
}

static void add_action(GActionMap *window, const char *name, const char *type, GCallback activate,
                       QdTabs *tabs)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, G_VARIANT_TYPE(type));
    g_signal_connect_object(action, "activate", activate, tabs, G_CONNECT_SWAPPED);
    g_action_map_add_action(window, G_ACTION(action));
}

void qd_tiling_add_actions(GActionMap *window, QdTabs *tabs)
{
    add_action(window, "edit-rules", "s", G_CALLBACK(edit_rules), tabs);
    add_action(window, "cover-block", "(uu)", G_CALLBACK(cover_block), tabs);
}
