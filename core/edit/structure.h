#pragma once

#include "edit/mask.h"
#include "level/level.h"

/// Edits that reach across a level's parts: links, obstacles and terrain, layers and sheets, its size.

/// Gives an object an id if it has none, and returns it.
const char *qd_objects_ensure_id(QdLevel *level, size_t index);

/// An id like `stem-3` that no object has.
char *qd_objects_free_id(const QdLevel *level, const char *stem);

/// The highest number in such an id, or 0.
uint64_t qd_objects_highest_number(const QdLevel *level, const char *stem);

/// Removes objects, and the links and wires that led to them. Those of instances stay, and so does a wire end
/// that can move to a cell of its patch where it is wanted.
void qd_objects_remove_if(QdLevel *level, bool (*unwanted)(const QdItem *object, const void *data),
                          const void *data);

/// Removes every link and wire whose target is not in the level.
void qd_objects_drop_broken_links(QdLevel *level);

/// The parts (QdRect, in sixteenths) of an obstacle that lie on a mask's cells, or off them.
GArray *qd_obstacle_split(const QdObstacle *obstacle, const QdMask *mask, bool inside);

/// Cuts a mask's cells out of the first `count` obstacles, splitting those that it covers in part.
void qd_obstacles_carve(QdLevel *level, const QdMask *mask, size_t count);

/// Turns the painted cells of a mask into few rectangles. The level plays as before.
void qd_obstacles_from_cells(QdLevel *level, const QdMask *mask);

/// Paints an obstacle into the terrain and removes it. The level plays as before. Refuses one that does not
/// fill whole cells, and leaves one of an instance alone.
bool qd_obstacles_to_cells(QdLevel *level, size_t index);

/// NULL when the level has no room for another.
QdLayer *qd_layers_add(QdLevel *level, const char *name, QdDepth depth);

/// Removes a sheet, its tiles, and the pictures that are cut from it.
void qd_sheets_remove(QdLevel *level, uint32_t number);

typedef struct {
    size_t cells, tiles, objects, obstacles, decorations;
} QdLoss;

/// What would be cut off if the level became `area` of itself. An obstacle counts when any of it would be,
/// and a decoration when all of it would.
QdLoss qd_level_measure_loss(const QdLevel *level, QdRect area);
void qd_level_resize(QdLevel *level, QdRect area);

/// The area for a new size. The anchor's coordinates run from 0 (keep the left or the top) to 2.
QdRect qd_level_anchored_area(const QdLevel *level, int32_t width, int32_t height, QdPoint anchor);
