#pragma once

#include "edit/workbench.h"

/// Joins what is selected, or in hand, to whatever hears the signals that it sends or sends those that it
/// hears.
typedef struct {
    QdPoint from, to;   ///< In sixteenths.
    const char *signal; ///< Interned.
} QdSignalLine;

enum {
    QD_MAX_SIGNAL_LINES = 100
};

/// A patch of like blocks gets one line, or a few.
GArray *qd_workbench_signal_lines(QdWorkbench *self);
