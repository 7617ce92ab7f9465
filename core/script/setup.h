#pragma once

#include "script/context.h"

/// Makes a runtime from a level whose scripts have compiled.

/// Whether a level has anything for a runtime to do, in a game that can play without one.
bool qd_level_needs_runtime(const QdLevel *level);

/// No script has run yet.
QdRuntime qd_runtime_from_level(const QdLevel *level, const QdHost *host, QdRandom random);

/// Runs each object's `on enter`, and that of each block that has one. Call qd_runtime_prepare() first.
void qd_runtime_start(QdRuntime *runtime);
