#pragma once

#include "script/runtime.h"

/// Both add to a hash, and leave it as it is for a NULL runtime.

/// For what replays store. Signals, wires, blasts and goals count only where there are any.
uint64_t qd_runtime_hash(uint64_t hash, const QdRuntime *runtime);

/// All that can affect a later tick.
uint64_t qd_runtime_checksum(uint64_t hash, const QdRuntime *runtime);
