#include "arrange-commands.h"

#include "actions.h"
#include "base/i18n.h"
#include "canvas/command-hints.h"
#include "edit/arrange.h"
#include "edit/tool-decoration.h"
#include "edit/tool-lines.h"
#include "edit/tool-prefab.h"

static void insert_lines(const QdCommandContext *c)
{
    QdPoint cell;
    const bool is_pointing = qd_canvas_pointed_cell(qd_page_canvas(c->page), &cell);
    qd_workbench_insert_lines(c->bench, (QdDirection)c->argument, is_pointing ? &cell : NULL);
}

static void delete_lines(const QdCommandContext *c)
{
    QdPoint cell;
    const bool is_pointing = qd_canvas_pointed_cell(qd_page_canvas(c->page), &cell);
    qd_workbench_delete_lines(c->bench, (QdLines)c->argument, is_pointing ? &cell : NULL);
}

static void duplicate(const QdCommandContext *c)
{
    if (qd_workbench_decoration(c->bench) != NULL)
        qd_workbench_duplicate_decoration(c->bench);
    else if (qd_workbench_has_instances(c->bench))
        qd_workbench_duplicate_instances(c->bench);
    else if (qd_workbench_has_obstacles(c->bench))
        qd_act_duplicate_obstacle(c);
    else
        qd_workbench_duplicate_objects(c->bench);
}

static void align(const QdCommandContext *c)
{
    qd_workbench_align(c->bench, (QdAlignment)c->argument);
}

static void distribute(const QdCommandContext *c)
{
    qd_workbench_distribute(c->bench, c->argument != 0);
}

const QdEditorCommand qd_arrange_commands[] = {
    {"insert-rows-above", N_("Insert Rows Above"), "<Alt>Up", QD_GROUP_EDIT, QD_WHILE_EDITING, insert_lines,
     QD_NORTH},
    {"insert-rows-below", N_("Insert Rows Below"), "<Alt>Down", QD_GROUP_EDIT, QD_WHILE_EDITING, insert_lines,
     QD_SOUTH},
    {"insert-columns-left", N_("Insert Columns to the Left"), "<Alt>Left", QD_GROUP_EDIT, QD_WHILE_EDITING,
     insert_lines, QD_WEST},
    {"insert-columns-right", N_("Insert Columns to the Right"), "<Alt>Right", QD_GROUP_EDIT, QD_WHILE_EDITING,
     insert_lines, QD_EAST},
    {"delete-rows", N_("Delete Rows"), "<Shift>Delete", QD_GROUP_EDIT, QD_WHILE_EDITING, delete_lines,
     QD_LINES_ROWS},
    {"delete-columns", N_("Delete Columns"), "<Control>Delete", QD_GROUP_EDIT, QD_WHILE_EDITING, delete_lines,
     QD_LINES_COLUMNS},

    {"duplicate", N_("Duplicate the Selection"), "<Control>d", QD_GROUP_EDIT, QD_WITH_ITEMS, duplicate},
    {"align-left", N_("Align Left"), NULL, QD_GROUP_EDIT, QD_WITH_TWO_OBJECTS, align, QD_ALIGN_LEFT},
    // Translators: line the objects up one above the other.
    {"align-centre", N_("Align Centres"), NULL, QD_GROUP_EDIT, QD_WITH_TWO_OBJECTS, align, QD_ALIGN_CENTRE},
    {"align-right", N_("Align Right"), NULL, QD_GROUP_EDIT, QD_WITH_TWO_OBJECTS, align, QD_ALIGN_RIGHT},
    {"align-top", N_("Align Tops"), NULL, QD_GROUP_EDIT, QD_WITH_TWO_OBJECTS, align, QD_ALIGN_TOP},
    // Translators: line the objects up side by side.
    {"align-middle", N_("Align Middles"), NULL, QD_GROUP_EDIT, QD_WITH_TWO_OBJECTS, align, QD_ALIGN_MIDDLE},
    {"align-bottom", N_("Align Bottoms"), NULL, QD_GROUP_EDIT, QD_WITH_TWO_OBJECTS, align, QD_ALIGN_BOTTOM},
    {"distribute-across", N_("Distribute Across"), NULL, QD_GROUP_EDIT, QD_WITH_THREE_OBJECTS, distribute,
     true},
    {"distribute-down", N_("Distribute Down"), NULL, QD_GROUP_EDIT, QD_WITH_THREE_OBJECTS, distribute, false},
    {0},
};

GMenuModel *qd_arrange_menus_new(void)
{
    g_autoptr(GMenuModel) lines =
        qd_command_hint_menu("insert-rows-above insert-rows-below delete-rows | insert-columns-left "
                             "insert-columns-right delete-columns");
    g_autoptr(GMenuModel) objects =
        qd_command_hint_menu("align-left align-centre align-right | align-top align-middle align-bottom | "
                             "distribute-across distribute-down");
    GMenu *menus = g_menu_new();
    g_menu_append_submenu(menus, _("Rows and Columns"), lines);
    g_menu_append_submenu(menus, _("Arrange Objects"), objects);
    return G_MENU_MODEL(menus);
}
