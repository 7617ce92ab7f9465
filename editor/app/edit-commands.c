#include "edit-commands.h"

#include "actions.h"
#include "base/i18n.h"
#include "dialogs/resize-dialog.h"
#include "dialogs/translate-dialog.h"
#include "document/transfer.h"
#include "level/in-place.h"

static void translate(const QdCommandContext *c)
{
    gtk_window_present(qd_translate_dialog_new(c->window, c->bench, false));
}

static void copy(const QdCommandContext *c)
{
    qd_transfer_copy(GTK_WIDGET(c->page), c->bench);
}

static void cut(const QdCommandContext *c)
{
    copy(c);
    qd_workbench_delete(c->bench, C_("edit", "Cut"));
}

static void paste(const QdCommandContext *c)
{
    QdPoint centre;
    qd_canvas_pointed_layer_cell(qd_page_canvas(c->page), &centre);
    qd_transfer_paste(GTK_WIDGET(c->page), c->bench, centre,
                      qd_edit_view_table_in_view(qd_page_edit_view(c->page)));
    qd_page_focus(c->page);
}

static void copy_table(const QdCommandContext *c)
{
    qd_transfer_copy_rows(GTK_WIDGET(c->page), qd_workbench_level(c->bench), QD_OBSTACLES, NULL);
}

static void select_all(const QdCommandContext *c)
{
    g_auto(QdMask) all = qd_mask_of_rect(qd_level_bounds(qd_workbench_level(c->bench)));
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.tool = QD_TOOL_SELECT;
    qd_workbench_set_options(c->bench, options);
    qd_workbench_select_cells(c->bench, &all, QD_MASK_REPLACE);
}

// Each press lets go of one more thing.
static void escape(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    const GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(c->window));
    const bool was_typing = GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus);
    qd_page_focus(c->page);
    if (was_typing)
        return;
    if (options.pointing != NULL) {
        options.pointing = NULL;
        qd_workbench_set_options(c->bench, options);
    } else if (qd_workbench_has_selection(c->bench)) {
        qd_workbench_select_item(c->bench, 0);
    } else if (qd_workbench_stamp(c->bench) != NULL) {
        qd_workbench_choose_stamp(c->bench, NULL);
    } else if (qd_level_editing(qd_workbench_level(c->bench)) != NULL) {
        qd_document_close_prefab(qd_workbench_document(c->bench));
    } else if (options.tool == QD_TOOL_OBJECT) {
        qd_workbench_choose_object(c->bench, NULL);
    }
}

static void undo(const QdCommandContext *c)
{
    qd_document_undo(qd_page_document(c->page));
}

static void redo(const QdCommandContext *c)
{
    qd_document_redo(qd_page_document(c->page));
}

static void remove_selection(const QdCommandContext *c)
{
    qd_workbench_delete(c->bench, C_("edit", "Delete"));
}

static void turn(const QdCommandContext *c)
{
    qd_workbench_turn(c->bench, (QdTurn)c->argument);
}

static void resize(const QdCommandContext *c)
{
    gtk_window_present(qd_resize_dialog_new(c->window, c->bench));
}

static void crop(const QdCommandContext *c)
{
    qd_crop_to_selection(GTK_WIDGET(c->page), c->bench);
}

static void keep_stamp(const QdCommandContext *c)
{
    qd_edit_view_keep_stamp(qd_page_edit_view(c->page));
}

static void paste_table(const QdCommandContext *c)
{
    qd_transfer_paste_table(GTK_WIDGET(c->page), c->bench, QD_OBSTACLES);
}

static void add_layer(const QdCommandContext *c)
{
    qd_transfer_add_layer(c->bench);
}

const QdEditorCommand qd_edit_commands[] = {
    {"undo", N_("Undo"), "<Control>z", QD_GROUP_EDIT, QD_WITH_UNDO, undo},
    {"redo", N_("Redo"), "<Control><Shift>z|<Control>y", QD_GROUP_EDIT, QD_WITH_REDO, redo},
    {"cut", N_("Cut"), "<Control>x", QD_GROUP_EDIT, QD_WITH_SELECTION, cut},
    {"copy", N_("Copy"), "<Control>c", QD_GROUP_EDIT, QD_WITH_SELECTION, copy},
    {"paste", N_("Paste"), "<Control>v", QD_GROUP_EDIT, QD_WHILE_PAINTING, paste},
    {"delete", N_("Delete the Selection"), "Delete|BackSpace", QD_GROUP_EDIT, QD_WITH_SELECTION,
     remove_selection},
    {"select-all", N_("Select All"), "<Control>a", QD_GROUP_EDIT, QD_WHILE_PAINTING, select_all},
    {"escape", N_("Cancel, or Select Nothing"), "Escape", QD_GROUP_EDIT, QD_WHILE_PAINTING, escape},
    {"flip-x", N_("Flip Left to Right"), "x", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_FLIP_X},
    {"flip-y", N_("Flip Top to Bottom"), "y", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_FLIP_Y},
    {"rotate", N_("Rotate Right"), "z", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_TURN_RIGHT},
    {"rotate-left", N_("Rotate Left"), "<Shift>z", QD_GROUP_EDIT, QD_WHILE_PAINTING, turn, QD_TURN_LEFT},
    {"resize", N_("Resize…"), "<Control>r", QD_GROUP_EDIT, QD_WHILE_EDITING, resize},
    {"translate", N_("Translate the Level…"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, translate},
    {"crop", N_("Crop to the Selection"), NULL, QD_GROUP_EDIT, QD_WITH_CELLS, crop},
    {"keep-stamp", N_("Keep as a Stamp"), NULL, QD_GROUP_EDIT, QD_WITH_STAMP, keep_stamp},
    {"add-obstacle", N_("Add an Obstacle"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, qd_act_add_obstacle},
    {"duplicate-obstacle", NULL, NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE, qd_act_duplicate_obstacle},
    {"delete-obstacle", NULL, NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE, remove_selection},
    {"raise-obstacle", N_("Move the Rows Up"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE, qd_act_reorder_obstacle,
     -1},
    {"lower-obstacle", N_("Move the Rows Down"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLE,
     qd_act_reorder_obstacle, 1},
    {"paste-table", N_("Paste Rows From a Spreadsheet"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, paste_table},
    {"copy-table", N_("Copy the Table for a Spreadsheet"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLES,
     copy_table},
    {"cells-to-obstacles", N_("Turn Cells Into Obstacles"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING,
     qd_act_cells_to_obstacles},
    {"obstacles-to-cells", N_("Turn Obstacles Into Cells"), NULL, QD_GROUP_EDIT, QD_WITH_OBSTACLES,
     qd_act_obstacles_to_cells},
    {"add-layer", N_("Add an Art Layer"), NULL, QD_GROUP_EDIT, QD_WHILE_EDITING, add_layer},
    {"delete-layer", N_("Delete the Layer"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, qd_act_delete_layer},
    {"raise-layer", N_("Raise the Layer"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, qd_act_reorder_layer, 1},
    {"lower-layer", N_("Lower the Layer"), NULL, QD_GROUP_EDIT, QD_WITH_ART_LAYER, qd_act_reorder_layer, -1},
    {0},
};
