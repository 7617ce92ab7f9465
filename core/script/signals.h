#pragma once

#include "script/runtime.h"

/// Tells every listener of the signals of the tick before, each once however often it was sent: the objects,
/// and then the blocks row by row. It may move the actors.
void qd_signals_deliver(QdRuntime *runtime);
