#pragma once

#include "debug-overlays.h"

/// The live state and variables of the chosen thing.
#define QD_TYPE_FACTS_VIEW (qd_facts_view_get_type())
G_DECLARE_FINAL_TYPE(QdFactsView, qd_facts_view, QD, FACTS_VIEW, GtkBox)

/// Call once, before it is shown.
void qd_facts_view_set_overlays(QdFactsView *self, QdDebugOverlays *debug_overlays);

/// Shows the latest values at once. While the board runs, they lag a little.
void qd_facts_view_update(QdFactsView *self);
