#pragma once

#include "script/subject.h"

/// See QdDebugInterface.
QdLevel *qd_blast_build_test_room(const QdSubject *subject, const QdDefinition *shown);
