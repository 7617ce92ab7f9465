#pragma once

#include "page.h"

/// When a command is available.
typedef enum {
    QD_ALWAYS,
    QD_WITHOUT_CANVAS,
    QD_WITH_LEVEL,
    QD_WITH_WON_RUN,
    QD_WHILE_PLAYING,
    QD_WITH_UNDO,
    QD_WITH_REDO,
    QD_OUTSIDE_PLAY,
    QD_WITH_SCRIPTS,
    QD_WITH_BLOCK_IN_HAND,   ///< On the level, or in the workshop.
    QD_WITH_BLOCK_TO_SCRIPT, ///< The same, for an own block in a game with scripts.
    QD_WITH_GOALS,           ///< The level may be given some.
    QD_WITH_PROJECT,
    QD_WITH_ENTRY,     ///< The level that is selected in the sidebar could be read.
    QD_WITH_NEIGHBOUR, ///< It has one at the offset that is the command's argument.
    QD_IN_WORKSHOP,
    QD_WHILE_PAINTING,
    QD_WITH_SELECTION,
    QD_WITH_TOOL, ///< The canvas has the tool that is the command's argument.
    QD_WHILE_EDITING,
    QD_WITH_CELLS,
    QD_WITH_STAMP,
    QD_WITH_ITEMS, ///< Objects, obstacles, instances or a decoration.
    QD_WITH_TWO_OBJECTS,
    QD_WITH_THREE_OBJECTS,
    QD_WITH_OBSTACLE,
    QD_WITH_OBSTACLES,
    QD_WITH_ART_LAYER,
    QD_WITH_DECORATION,
    QD_WITH_OWN_BLOCK,
    QD_WITH_LEVEL_SELECTION, ///< Not one in a picture.
    QD_WITH_PREFABS,
    QD_WITH_PREFAB, ///< See qd_workbench_prefab().
    QD_WITH_INSTANCES,
    QD_IN_PREFAB,
    QD_WITH_RUN,
    QD_WITH_SOLUTION,
    QD_WITH_ANALYSIS,
    QD_WITH_MOVABLE_START,
} QdAvailability;

/// What the window shows.
typedef enum {
    QD_MODE_WELCOME = 1 << 0,
    QD_MODE_LEVEL = 1 << 1,
    QD_MODE_MAP = 1 << 2,
    QD_MODE_PICTURE = 1 << 3,  ///< The workshop's canvas.
    QD_MODE_WORKSHOP = 1 << 4, ///< The rest of it.
    QD_MODE_PLAY = 1 << 5,
} QdPageMode;

/// The modes in which it can hold. Two commands may have one key only if they have none of these in common.
unsigned qd_availability_modes(QdAvailability availability);

/// `page` is NULL on the welcome page. `argument` is the command's.
bool qd_availability_holds(QdAvailability availability, QdPage *page, int argument);

/// The workbench that such a command works on: that of the canvas in view, or else the level's. It may be
/// NULL.
QdWorkbench *qd_availability_workbench(QdAvailability availability, QdPage *page);
