#include "decoration-commands.h"

#include "base/i18n.h"
#include "document/transfer.h"
#include "edit/tool-decoration.h"
#include "level/art-properties.h"
#include "level/decorations.h"
#include "level/expansion.h"
#include "panels/picture-picker.h"
#include "tool-commands.h"

static bool suits_decorations(const QdItem *layer)
{
    return qd_item_number(layer, &qd_prop_visible) && !qd_item_number(layer, &qd_prop_hidden) &&
           !qd_item_number(layer, &qd_prop_locked) && !qd_item_has(layer, &qd_prop_rules);
}

// From the terrain it goes to the last plain layer that is open to editing, or else to a new one.
static void find_art_layer(QdWorkbench *bench)
{
    const QdLevel *level = qd_workbench_level(bench);
    QdToolOptions options = *qd_workbench_options(bench);
    if (options.layer != QD_TERRAIN)
        return;
    for (size_t i = 0; i < qd_level_count_own(level, QD_LAYERS); i++)
        options.layer = suits_decorations(qd_level_get(level, QD_LAYERS, i)) ? (int32_t)i : options.layer;
    if (options.layer == QD_TERRAIN) {
        qd_transfer_add_layer(bench);
        return;
    }
    qd_workbench_set_options(bench, options);
    qd_workbench_choose_tile(bench, options.tile);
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
