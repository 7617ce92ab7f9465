#pragma once

#include "level/project.h"

/// The squares that a level's card covers on the map.
enum {
    QD_CARD_WIDTH = 9,
    QD_CARD_HEIGHT = 7,
};

/// The top left corner of each level's card. One that has no place gets a free one near the level before it.
/// When none has a place they wind down the map in rows, and each world begins a row.
QdPoint *qd_project_places(const QdProject *project);
