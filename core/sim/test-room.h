#pragma once

#include "script/machine.h"
#include "script/subject.h"
#include "sim/game.h"

/// Where the workshop tries out the type that is being changed.

/// A small level with the hero and the subject, or for a hidden one whatever spawns it.
QdLevel *qd_subject_room(const QdSubject *subject);

/// For a game's `build_test_room`: fills some cells with a block, or puts an object in the first, with this
/// path if it takes one. `shown` may be NULL.
void qd_test_room_show(QdLevel *room, const QdDefinition *shown, QdRect cells, const char *path);

/// The id of the subject in a game of that room, or 0.
int64_t qd_subject_find(const QdSubject *subject, const QdState *room);

/// The subject's states and transitions, for the diagram.
QdMachine *qd_subject_machine(const QdSubject *subject);
