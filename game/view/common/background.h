#pragma once

#include <gtk/gtk.h>

/// Work that is usually quick, and that a stranger's file can make slow.

typedef struct {
    void (*work)(void *data); ///< On another thread.
    void (*done)(GtkWidget *owner,
                 void *data); ///< Optional. On the main thread, unless the owner is gone by then.
    GDestroyNotify destroy;   ///< On the main thread, last.
} QdBackgroundJob;

/// Quick work is done before this returns, so that a page appears whole. Otherwise it returns false within a
/// tenth of a second, and the job ends from the main loop. `job` must be static.
bool qd_background_run(GtkWidget *owner, const QdBackgroundJob *job, void *data);
