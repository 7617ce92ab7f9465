#pragma once

#include "script/runtime.h"

/// Notes that a script went wrong, unless it is known to go wrong there. Play goes on.
void qd_runtime_fault(QdRuntime *runtime, QdFault fault);

/// Translated. It names the definition, the line and the script.
char *qd_fault_describe(const QdFault *fault);

/// The same for one of the latest tick's faults; NULL past the last, and for a NULL runtime.
char *qd_runtime_complaint(const QdRuntime *runtime, size_t index);

/// Likewise for the first since play began.
char *qd_runtime_first_fault(const QdRuntime *runtime);
