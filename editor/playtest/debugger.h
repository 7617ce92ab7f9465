#pragma once

#include "debug-overlays.h"
#include "diagram.h"

/// All about the thing that a lens has chosen: its values and, in a game with scripts, its diagram and its
/// log.
#define QD_TYPE_DEBUGGER (qd_debugger_get_type())
G_DECLARE_FINAL_TYPE(QdDebugger, qd_debugger, QD, DEBUGGER, AdwBin)

QdDebugger *qd_debugger_new(QdDebugOverlays *debug_overlays);

/// It keeps showing the last thing's machine while nothing is chosen, unless it is given another.
QdDiagram *qd_debugger_diagram(QdDebugger *self);
void qd_debugger_show_machine(QdDebugger *self, QdMachine *machine);
