#pragma once

#include "cards/match.h"

/// In Clockwork a `spawn` makes 0 of each property that it leaves out. So a card writes the type's defaults
/// out, and reads them as if they were not there.

/// Adds those that `code` lacks, if it is such a `spawn`.
void qd_spawn_write_defaults(const QdCardSheet *sheet, GString *code);

/// The QdCardToken of such a `spawn` without its defaults, followed by the run's end. NULL if it has none.
GArray *qd_spawn_without_defaults(const QdCardSheet *sheet, QdTokenRun run);
