#pragma once

#include "sim/debug-interface.h"

/// The playtest's overlay of wires and signals, for every game with scripts.

void qd_mark_wires(const QdSession *session, QdRect cells, QdMarks *marks);
bool qd_session_has_wires_or_signals(const QdSession *session);

#define QD_WIRES_OVERLAY                                                                                     \
    {                                                                                                        \
        NC_("overlay", "Wires"), NC_("overlay", "Wires pulse while they carry power, and signals ring out"), \
            qd_mark_wires, qd_session_has_wires_or_signals, true                                             \
    }
