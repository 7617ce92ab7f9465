#pragma once

#include "edit/workbench.h"

/// The wire tool. A drag joins two things, or parts them. A click on a sender takes a wire in hand, which
/// each further click then joins to something, for as long as the option `pointing` is qd_prop_wires.

/// The wire that is being dragged, or is in hand.
typedef struct {
    bool is_active;
    bool seeks_sender; ///< It was begun at a listener.
    bool goes_anywhere;
    bool is_known;    ///< It is there already, and so would be removed.
    QdPoint from, to; ///< In sixteenths.
    char *refusal;    ///< Why it cannot end here, or NULL.
    bool is_loose;    ///< It has not left its start, or is refused.
} QdWirePlan;

void qd_wire_plan_clear(QdWirePlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdWirePlan, qd_wire_plan_clear)

/// With the pointer at a place in sixteenths.
QdWirePlan qd_workbench_wire_plan(QdWorkbench *self, QdPoint at);

/// The object that is selected alone; or, among selected cells with no object, the only wire end. Else NULL.
const QdObject *qd_workbench_wire_subject(QdWorkbench *self);

/// Takes up the tool with a wire in hand, which starts at an object or else is to end at it.
void qd_workbench_begin_wire(QdWorkbench *self, uint32_t key, bool seeks_sender);

/// These take objects' keys, and are steps of history.
void qd_workbench_remove_wire(QdWorkbench *self, uint32_t sender, uint32_t listener);
void qd_workbench_invert(QdWorkbench *self, uint32_t listener, bool is_inverted);
