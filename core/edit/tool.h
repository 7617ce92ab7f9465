#pragma once

#include "level/schema.h"

typedef enum {
    QD_TOOL_BRUSH,
    QD_TOOL_LINE,
    QD_TOOL_SLOPE, ///< Only where there are slopes.
    QD_TOOL_BOX,
    QD_TOOL_ELLIPSE,
    QD_TOOL_SCATTER,
    QD_TOOL_FILL,
    QD_TOOL_REPLACE,
    QD_TOOL_ERASER,
    QD_TOOL_PICKER,
    QD_TOOL_SELECT,
    QD_TOOL_WAND,
    QD_TOOL_SAME,
    QD_TOOL_OBJECT,
    QD_TOOL_OBSTACLE,
    QD_TOOL_DECORATION, ///< Only on an art layer.
    QD_TOOL_WIRE,       ///< Only where scripts play.
    QD_TOOL_PROBE,      ///< The game's first, which its others follow.
} QdTool;

enum {
    QD_TOOLS = QD_TOOL_PROBE + QD_MAX_PROBES
};

/// It puts down the block, tile or stamp in hand.
bool qd_tool_paints(QdTool tool);

bool qd_tool_selects_cells(QdTool tool);

/// It changes nothing: the game draws what it finds.
bool qd_tool_probes(QdTool tool);

/// It has no use on an art layer, or in a picture.
bool qd_tool_needs_terrain(QdTool tool);

/// The "size" option applies to it.
bool qd_tool_has_size(QdTool tool);

/// Every point of a drag counts, and not only its ends.
bool qd_tool_is_freehand(QdTool tool);

/// It tells apart the places inside one cell.
bool qd_tool_is_fine(QdTool tool);
