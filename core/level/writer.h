#pragma once

#include "level/symbols.h"

/// Writes the canonical text of a level's or a project's element. Only core/level/ uses this.

typedef struct {
    const QdLevel *level; ///< Or a project's library.
    GString *out;
    int32_t depth;
    size_t n_unknown;
    bool is_format_1; ///< Leaves out what format 2 added, for qd_level_id().
    /// When measuring, the text is counted and dropped, and whatever `other` has alike is left out.
    bool is_measuring;
    const QdLevel *other;
    size_t n_dropped;
    QdSymbolMap *symbols;
} QdWriter;

void qd_writer_level(QdWriter *writer);
void qd_writer_project(QdWriter *writer);
