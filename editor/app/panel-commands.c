#include "panel-commands.h"

#include "base/i18n.h"
#include "document/transfer.h"

static void search_palette(const QdCommandContext *c)
{
    qd_edit_view_search_palette(qd_page_edit_view(c->page));
}

static void find_object(const QdCommandContext *c)
{
    qd_edit_view_search_objects(qd_page_edit_view(c->page));
}

static void show_sounds(const QdCommandContext *c)
{
    qd_edit_view_show_sounds(qd_page_edit_view(c->page));
}

static void copy_obstacle_rows(const QdCommandContext *c)
{
    qd_transfer_copy_rows(GTK_WIDGET(c->page), qd_workbench_level(c->bench), QD_OBSTACLES,
                          qd_workbench_selected_keys(c->bench));
}

const QdEditorCommand qd_panel_commands[] = {
    {"left-panel", N_("Left Panel"), "<Control>bracketleft", QD_GROUP_VIEW, QD_ALWAYS},
    {"right-panel", N_("Right Panel"), "<Control>bracketright", QD_GROUP_VIEW, QD_ALWAYS},
    {"search-palette", N_("Search the Palette"), "<Control>k", QD_GROUP_VIEW, QD_WHILE_EDITING,
     search_palette},
    {"find-object", N_("Find an Object"), "<Control>f", QD_GROUP_VIEW, QD_WHILE_EDITING, find_object},
    {"show-sounds", N_("Music and Sound Effects"), NULL, QD_GROUP_VIEW, QD_WHILE_EDITING, show_sounds},
    {"copy-obstacle-rows", N_("Copy the Selected Rows"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE,
     copy_obstacle_rows},
    {0},
};
