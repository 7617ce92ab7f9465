#pragma once

#include "games/clockwork/state.h"

/// Doorways and joined edges. Only the room that the heroes are in is played, and the others wait as they
/// were left. Heroes take along their variables and their speed, and the shared variables go by name.

/// A room that waits. It is an atomic GRcBox, which snapshots share.
struct QdWaitingRoom {
    QdRuntime runtime;
    QdGrid *seen;
};

/// Takes both.
QdWaitingRoom *qd_waiting_room_new(QdRuntime runtime, QdGrid *seen);

/// An array of them, in which the room in play has NULL.
GPtrArray *qd_waiting_rooms_new(size_t count);

const QdRuntime *qd_room_runtime(const QdClockworkState *state, size_t room);

/// Runs the scripts' first steps in the room in play. A room waits for that until it is first entered.
void qd_room_start(QdClockworkState *state);

/// The last of a program's definitions that a player steers, or NULL.
const QdDefinition *qd_program_hero(const QdProgram *program);

/// The doorway that a hero stands in, or NULL.
const QdPassage *qd_doorway_at(const QdClockworkState *state, const QdActor *hero);

/// At the end of a tick: takes all the heroes through any passage that one of them has entered.
void qd_rooms_step(QdClockworkState *state);
