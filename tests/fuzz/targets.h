#pragma once

#include <glib.h>

/// A reader to be given any bytes. Whatever it accepts must check, save, reload the same, and run; if not, it
/// aborts.
typedef struct {
    const char *name;
    void (*run)(GBytes *bytes);
} FuzzTarget;

/// Ends with a NULL name.
extern const FuzzTarget fuzz_targets[];
