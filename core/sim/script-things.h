#pragma once

#include "script/notes.h"
#include "sim/debug-interface.h"

/// What a designer's tools are shown of scripted things, in any game. Each accepts a NULL runtime.

/// Appends the QdThing of every actor, and of the blocks near a cell that answer a trigger at rest.
void qd_script_things_list(const QdRuntime *runtime, QdPoint near, GArray *things);

/// Appends a thing's title and state, and returns true; or false for an id that is not a scripted thing's.
bool qd_script_thing_inspect(const QdRuntime *runtime, int64_t id, GPtrArray *facts);

/// Appends the rest: its wires and its variables.
void qd_script_thing_inspect_variables(const QdRuntime *runtime, int64_t id, GPtrArray *facts);

/// The runtime of a session's state, or NULL.
const QdRuntime *qd_session_runtime(const QdSession *session);

/// The overlay of every game with scripts.
void qd_mark_script_states(const QdSession *session, QdRect cells, QdMarks *marks);
bool qd_session_runs_scripts(const QdSession *session);

#define QD_STATES_OVERLAY                                                                                    \
    {                                                                                                        \
        NC_("overlay", "States"), NC_("overlay", "The state that each script is in"), qd_mark_script_states, \
            qd_session_runs_scripts                                                                          \
    }

/// Appends the keys `scripts`, and where there are any `said` and `goals`, to a trace's open JSON object.
/// Without `with_actors`, it leaves out the first.
void qd_script_things_describe(const QdRuntime *runtime, bool with_actors, GString *json);
