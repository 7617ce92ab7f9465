#pragma once

#include "script/subject.h"
#include "sim/game.h"
#include "sim/machine.h"

/// Where the workshop tries out the type that is being changed.

/// A small level with the hero and the subject, or for a hidden one whatever spawns it.
QdLevel *qd_subject_room(const QdSubject *subject);

/// The id of the subject in a game of that room, or 0.
int64_t qd_subject_find(const QdSubject *subject, const QdState *room);

/// The subject's states and transitions, for the diagram.
QdMachine *qd_subject_machine(const QdSubject *subject);
