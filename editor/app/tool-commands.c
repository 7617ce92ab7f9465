#include "tool-commands.h"

#include "base/i18n.h"
#include "edit/picks.h"
#include "edit/tool-decoration.h"

void qd_act_choose_tool(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.tool = (QdTool)c->argument;
    options.object = NULL;
    if (qd_tool_needs_terrain(options.tool))
        options.layer = QD_TERRAIN;
    qd_workbench_set_options(c->bench, options);
    qd_page_focus(c->page);
}

enum {
    NEXT = -1
};

static void choose_symmetry(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.symmetry =
        (QdSymmetry)(c->argument == NEXT ? ((int)options.symmetry + 1) % (QD_SYMMETRY_ROTATIONAL + 1)
                                         : c->argument);
    qd_workbench_set_options(c->bench, options);
    qd_page_focus(c->page);
}

static void change_size(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    if (options.tool == QD_TOOL_DECORATION) {
        qd_workbench_resize_decoration(c->bench, c->argument);
        return;
    }
    options.size += c->argument;
    qd_workbench_set_options(c->bench, options);
}

static void next_snap(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.snap = options.snap > 1 ? options.snap / 2 : QD_SIXTEENTHS;
    qd_workbench_set_options(c->bench, options);
}

static void toggle_filled(const QdCommandContext *c)
{
    QdToolOptions options = *qd_workbench_options(c->bench);
    options.filled = !options.filled;
    qd_workbench_set_options(c->bench, options);
}

static void step_palette(const QdCommandContext *c)
{
    qd_pick_step(c->bench, c->argument);
}

#define TOOL(name, label, keys, tool)                                                                        \
    {                                                                                                        \
        name, label, keys, QD_GROUP_TOOLS, QD_WITH_TOOL, qd_act_choose_tool, tool                            \
    }

const QdEditorCommand qd_tool_commands[] = {
    TOOL("brush", N_("Brush"), "b", QD_TOOL_BRUSH),
    TOOL("line", N_("Line"), "l", QD_TOOL_LINE),
    TOOL("slope", N_("Slope"), "<Shift>l", QD_TOOL_SLOPE),
    TOOL("box", N_("Box"), "u", QD_TOOL_BOX),
    TOOL("ellipse", N_("Ellipse"), "c", QD_TOOL_ELLIPSE),
    TOOL("scatter", N_("Scatter"), "a", QD_TOOL_SCATTER),
    TOOL("fill", N_("Fill"), "f", QD_TOOL_FILL),
    TOOL("replace", N_("Replace All"), "<Shift>f", QD_TOOL_REPLACE),
    TOOL("eraser", N_("Eraser"), "e", QD_TOOL_ERASER),
    TOOL("picker", N_("Picker"), "i", QD_TOOL_PICKER),
    TOOL("select", N_("Select a Box"), "r", QD_TOOL_SELECT),
    TOOL("wand", N_("Select an Area"), "w", QD_TOOL_WAND),
    TOOL("select-same", N_("Select by Block"), "s", QD_TOOL_SAME),
    TOOL("move", N_("Move Objects"), "v", QD_TOOL_OBJECT),
    TOOL("obstacle", N_("Draw Obstacles"), "o", QD_TOOL_OBSTACLE),
    TOOL("wire", N_("Draw Wires"), "q", QD_TOOL_WIRE),
    {"snap", N_("Next Snapping Step"), "n", QD_GROUP_TOOLS, QD_WHILE_EDITING, next_snap},
    {"larger", N_("Larger Brush or Decoration"), "bracketright", QD_GROUP_TOOLS, QD_WHILE_PAINTING,
     change_size, 1},
    {"smaller", N_("Smaller Brush or Decoration"), "bracketleft", QD_GROUP_TOOLS, QD_WHILE_PAINTING,
     change_size, -1},
    {"filled", N_("Filled or Outlined Shapes"), "t", QD_GROUP_TOOLS, QD_WHILE_PAINTING, toggle_filled},
    {"next-block", N_("Next Block"), "period", QD_GROUP_TOOLS, QD_WHILE_PAINTING, step_palette, 1},
    {"previous-block", N_("Previous Block"), "comma", QD_GROUP_TOOLS, QD_WHILE_PAINTING, step_palette, -1},
    {"mirror", N_("Next Symmetry"), "m", QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry, NEXT},
    {"mirror-none", N_("No Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_NONE},
    {"mirror-x", N_("Left-Right Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_LEFT_RIGHT},
    {"mirror-y", N_("Top-Bottom Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_TOP_BOTTOM},
    {"mirror-both", N_("Four-Way Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_BOTH},
    {"mirror-turn", N_("Rotational Symmetry"), NULL, QD_GROUP_TOOLS, QD_WHILE_PAINTING, choose_symmetry,
     QD_SYMMETRY_ROTATIONAL},
    {0},
};
