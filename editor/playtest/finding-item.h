#pragma once

#include "sim/analysis.h"

#include <glib-object.h>

/// A copy of one of an analysis's findings, as an item of a list model.
#define QD_TYPE_FINDING_ITEM (qd_finding_item_get_type())
G_DECLARE_FINAL_TYPE(QdFindingItem, qd_finding_item, QD, FINDING_ITEM, GObject)

QdFindingItem *qd_finding_item_new(const QdFinding *finding);
const QdFinding *qd_finding_item_finding(QdFindingItem *self);
