#pragma once

#include "level/art.h"
#include "sim/roles.h"

/// Draws and removes wires. The wire ends that lose their last wire go when the edit is committed.

/// Where a wire may start or end: an object, or a patch of blocks.
typedef struct {
    uint32_t key; ///< Of the object, or of the patch's wire end. 0 while it has none.
    bool is_block;
    QdPoint cell;
    QdRole role;
} QdWireSpot;

QdWireSpot qd_spot_of_object(const QdLevel *level, const QdObject *object);

/// The cell must be inside the level.
QdWireSpot qd_spot_of_block(const QdLevel *level, QdPoint cell);

/// What lies at a spot's image when the level is turned. False when there is no object of its type there.
bool qd_spot_mirror(const QdLevel *level, QdWireSpot spot, QdTurn turn, QdWireSpot *image);

bool qd_wire_exists(const QdLevel *level, QdWireSpot from, QdWireSpot to);

/// Why no wire can run between them, in a few words; or NULL.
char *qd_wire_refusal(const QdLevel *level, QdWireSpot from, QdWireSpot to);

void qd_wire_set(QdLevel *level, QdWireSpot from, QdWireSpot to, bool is_wired);

/// A wire is shown as a quadratic Bézier curve between the anchors of its objects. It bends to its left, so
/// that one each way can be told apart. All of these are in sixteenths.
QdPoint qd_wire_anchor(const QdObject *object);
QdPoint qd_wire_bend(QdPoint from, QdPoint to);

/// How far from that curve a point lies.
double qd_wire_distance(QdPoint from, QdPoint to, QdPoint point);
