#pragma once

#include "script/subject.h"

#include <adwaita.h>

/// The test room's buttons for what the subject listens to. It emits "send" (a signal's name) and "power"
/// (whether it is to be on), and hides itself when there is nothing to offer.
#define QD_TYPE_ROOM_CONTROLS (qd_room_controls_get_type())
G_DECLARE_FINAL_TYPE(QdRoomControls, qd_room_controls, QD, ROOM_CONTROLS, AdwBin)

void qd_room_controls_show(QdRoomControls *self, const QdSubject *subject, bool has_power);
