#include "decoration-commands.h"

#include "base/i18n.h"
#include "edit/tile-hand.h"
#include "edit/tool-decoration.h"
#include "level/decorations.h"
#include "panels/picture-picker.h"
#include "tool-commands.h"

static void find_art_layer(QdWorkbench *bench)
{
    QdToolOptions options = *qd_workbench_options(bench);
    if (options.layer != QD_TERRAIN)
        return;
    options.layer = qd_level_layer_for_tiles(qd_workbench_begin(bench), QD_TERRAIN);
    if (!qd_document_commit(qd_workbench_document(bench), C_("edit", "Add a layer")))
        return;
    // A stamp of terrain is no decoration.
    if (qd_workbench_stamp(bench) != NULL)
        qd_workbench_choose_stamp(bench, NULL);
    options.tool = QD_TOOL_DECORATION;
    qd_workbench_set_options(bench, options);
}

static void decorate(const QdCommandContext *c)
{
    find_art_layer(c->bench);
    qd_workbench_select_item(c->bench, 0);
    qd_act_choose_tool(c);
}

static void on_picture_chosen(GtkWidget *page, const char *reference)
{
    QdWorkbench *bench = qd_page_workbench(QD_PAGE(page));
    find_art_layer(bench);
    qd_workbench_choose_picture(bench, reference);
    qd_page_focus(QD_PAGE(page));
}

static void place_picture(const QdCommandContext *c)
{
    qd_picture_picker_show(GTK_WIDGET(c->page), c->bench, on_picture_chosen);
}

static void step(const QdCommandContext *c)
{
    qd_workbench_step_decoration(c->bench, c->argument);
    const QdItem *decoration = qd_workbench_decoration(c->bench);
    if (decoration != NULL)
        qd_canvas_show_layer_cell(qd_page_canvas(c->page), qd_decoration_cell(decoration));
}

static void reorder(const QdCommandContext *c)
{
    qd_workbench_reorder_decoration(c->bench, c->argument);
}

const QdEditorCommand qd_decoration_commands[] = {
    {"decorate", N_("Place Decorations"), "d", QD_GROUP_TOOLS, QD_WITH_TOOL, decorate, QD_TOOL_DECORATION},
    {"place-picture", N_("Place a Picture…"), "<Shift>d", QD_GROUP_TOOLS, QD_WHILE_EDITING, place_picture},
    {"next-decoration", N_("Select the Next Decoration"), "g", QD_GROUP_EDIT, QD_WITH_ART_LAYER, step, 1},
    {"previous-decoration", N_("Select the Previous Decoration"), "<Shift>g", QD_GROUP_EDIT,
     QD_WITH_ART_LAYER, step, -1},
    {"raise-decoration", N_("Raise the Decoration"), "Page_Up", QD_GROUP_EDIT, QD_WITH_DECORATION, reorder,
     1},
    {"lower-decoration", N_("Lower the Decoration"), "Page_Down", QD_GROUP_EDIT, QD_WITH_DECORATION, reorder,
     -1},
    {0},
};
