#pragma once

#include "script/machine.h"

#include <adwaita.h>

/// States as a column of cards, each listing its transitions, with arrows down the right side to later states
/// and up the left to earlier ones. It emits "line" (int) when a state or a transition is clicked.
#define QD_TYPE_DIAGRAM (qd_diagram_get_type())
G_DECLARE_FINAL_TYPE(QdDiagram, qd_diagram, QD, DIAGRAM, AdwBin)

/// Takes the machine, which may be NULL. Returns whether it is another than before.
bool qd_diagram_show(QdDiagram *self, QdMachine *machine);
const QdMachine *qd_diagram_machine(QdDiagram *self);

/// An interned name, or NULL.
void qd_diagram_light(QdDiagram *self, const char *state);
