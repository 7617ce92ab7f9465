#pragma once

#include "script/machine.h"
#include "script/subject.h"
#include "sim/session.h"

/// Where the workshop tries out the type that is being changed.

/// A small level with the hero and the subject, or for a hidden one whatever spawns it. A behaviour is shown
/// as its block. A wire leads from a sender to the hero's start, and with `has_supply` one ends at the
/// subject.
QdLevel *qd_subject_room(const QdSubject *subject, bool has_supply);

bool qd_subject_takes_power(const QdSubject *subject);

/// The interned names of the signals that it listens for.
GPtrArray *qd_subject_signals(const QdSubject *subject);

/// For a game of that room, with a timeline. Each takes effect in the next tick. The second needs the supply.
void qd_room_send_signal(QdSession *room, const char *name);
void qd_room_switch_power(QdSession *room, bool is_on);

/// For a game's `build_test_room`: fills some cells with a block, or puts an object in the first, with this
/// path if it takes one. `shown` may be NULL.
void qd_test_room_show(QdLevel *room, const QdDefinition *shown, QdRect cells, const char *path);

/// The id of the subject in a game of that room, or 0.
int64_t qd_subject_find(const QdSubject *subject, const QdState *room);

/// The subject's states and transitions, for the diagram.
QdMachine *qd_subject_machine(const QdSubject *subject);
