#include "tool.h"

enum {
    PAINTS = 1 << 0,
    SELECTS_CELLS = 1 << 1,
    PROBES = 1 << 2,
    NEEDS_TERRAIN = 1 << 3,
    HAS_SIZE = 1 << 4,
    FREEHAND = 1 << 5,
    FINE = 1 << 6,
};

static const unsigned TRAITS[] = {
    [QD_TOOL_BRUSH] = PAINTS | HAS_SIZE | FREEHAND,
    [QD_TOOL_LINE] = PAINTS | HAS_SIZE,
    [QD_TOOL_SLOPE] = NEEDS_TERRAIN,
    [QD_TOOL_BOX] = PAINTS,
    [QD_TOOL_ELLIPSE] = PAINTS,
    [QD_TOOL_SCATTER] = PAINTS | HAS_SIZE | FREEHAND,
    [QD_TOOL_FILL] = PAINTS,
    [QD_TOOL_REPLACE] = PAINTS,
    [QD_TOOL_ERASER] = HAS_SIZE | FREEHAND,
    [QD_TOOL_PICKER] = 0,
    [QD_TOOL_SELECT] = SELECTS_CELLS,
    [QD_TOOL_WAND] = SELECTS_CELLS,
    [QD_TOOL_SAME] = SELECTS_CELLS,
    [QD_TOOL_OBJECT] = NEEDS_TERRAIN,
    [QD_TOOL_OBSTACLE] = NEEDS_TERRAIN | FINE,
    [QD_TOOL_DECORATION] = FINE,
    [QD_TOOL_WIRE] = NEEDS_TERRAIN | FINE,
    [QD_TOOL_PROBE] = NEEDS_TERRAIN | FINE | PROBES,
};

// All the probes share the last entry.
static unsigned traits_of(QdTool tool)
{
    return TRAITS[MIN(tool, QD_TOOL_PROBE)];
}

bool qd_tool_paints(QdTool tool)
{
    return (traits_of(tool) & PAINTS) != 0;
}

bool qd_tool_selects_cells(QdTool tool)
{
    return (traits_of(tool) & SELECTS_CELLS) != 0;
}

bool qd_tool_probes(QdTool tool)
{
    return (traits_of(tool) & PROBES) != 0;
}

bool qd_tool_needs_terrain(QdTool tool)
{
    return (traits_of(tool) & NEEDS_TERRAIN) != 0;
}

bool qd_tool_has_size(QdTool tool)
{
    return (traits_of(tool) & HAS_SIZE) != 0;
}

bool qd_tool_is_freehand(QdTool tool)
{
    return (traits_of(tool) & FREEHAND) != 0;
}

bool qd_tool_is_fine(QdTool tool)
{
    return (traits_of(tool) & FINE) != 0;
}
