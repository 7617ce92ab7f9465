#pragma once

#include "level/schema.h"

/// The objects that Clockwork has without a script. They say how a level is seen and joined, and are no
/// actors. Their names hold a space, so no script can have them.

typedef enum {
    QD_CAMERA_AREA,
    QD_ROOM_DOOR,
    QD_ROOM_EDGE,
    QD_FIXTURES,
} QdFixture;

typedef enum {
    QD_CAMERA_CONFINES,
    QD_CAMERA_LOCKS,
    QD_CAMERA_SCROLLS,
} QdCameraMode;

/// Ends with a NULL name.
extern const QdObjectType qd_clockwork_fixtures[QD_FIXTURES + 1];

extern const QdProperty qd_camera_mode, qd_camera_direction, qd_camera_speed;
extern const QdProperty qd_passage_room, qd_passage_entrance, qd_passage_partner;
