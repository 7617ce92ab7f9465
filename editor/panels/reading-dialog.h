#pragma once

#include "common/background.h"

/// Runs a job that reads a file. If that is slow, a dialog with a spinner says so, and closing it gives up.
/// The job's `done` is not called then, nor once `parent` has left its window.
void qd_reading_dialog_run(GtkWidget *parent, const QdBackgroundJob *job, void *data);
