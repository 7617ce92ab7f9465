#pragma once

#include "script/subject.h"
#include "sim/game.h"

/// See QdDebugInterface.
QdLevel *qd_clockwork_build_test_room(const QdSubject *subject, const QdDefinition *shown);
