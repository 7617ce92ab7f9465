#pragma once

#include "sim/analysis.h"

#include <gio/gio.h>

/// Analyses a snapshot of a level on other threads, and keeps the result.
///
/// Properties, all read-only: "busy", "progress" (0 to 1), "result" and "chart".
#define QD_TYPE_ANALYST (qd_analyst_get_type())
G_DECLARE_FINAL_TYPE(QdAnalyst, qd_analyst, QD, ANALYST, GObject)

/// The level must have passed its check.
void qd_analyst_start(QdAnalyst *self, const QdLevel *level);
void qd_analyst_stop(QdAnalyst *self);

/// Stops, and drops the result too.
void qd_analyst_forget(QdAnalyst *self);

/// NULL before the first has ended.
const QdAnalysis *qd_analyst_result(QdAnalyst *self);

/// The result's findings, as QdFindingItem.
GListModel *qd_analyst_findings(QdAnalyst *self);

/// Whether the result is about this level, give or take its solution.
bool qd_analyst_is_about(QdAnalyst *self, const QdLevel *level);

/// The chart on the canvas: an index, or any other number for none.
void qd_analyst_choose_chart(QdAnalyst *self, guint index);
guint qd_analyst_chosen_chart(QdAnalyst *self);
const QdChart *qd_analyst_chart(QdAnalyst *self);
