#pragma once

#include "script/subject.h"
#include "sim/game.h"

/// See QdDebugInterface.
QdLevel *qd_clockwork_build_test_room(const QdSubject *subject, const QdDefinition *shown);
int64_t qd_clockwork_find_in_test_room(const QdSubject *subject, const QdState *room);
