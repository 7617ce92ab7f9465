#pragma once

#include "debug-overlays.h"
#include "script/machine.h"

/// All about the thing that is chosen on a board: its values and, in a game with scripts, its diagram and its
/// log. It emits "line" (QdMachine, int) for a click in the diagram.
#define QD_TYPE_DEBUGGER (qd_debugger_get_type())
G_DECLARE_FINAL_TYPE(QdDebugger, qd_debugger, QD, DEBUGGER, GtkBox)

/// Call once, before it is shown.
void qd_debugger_set_overlays(QdDebugger *self, QdDebugOverlays *debug_overlays);

/// Takes the machine. The last thing's machine stays while nothing is chosen, unless another is given here.
void qd_debugger_show_machine(QdDebugger *self, QdMachine *machine);

/// Catches up with a board that has just been paused. While one runs, the log and the values lag a little.
void qd_debugger_catch_up(QdDebugger *self);
