#pragma once

#include "script/context.h"

/// Wires in play. A terminal is given by its index, and -1 is none. What a script switches in one tick
/// arrives in the next, so a ring of wires does a bounded amount in each.

/// Reads the level's wires, once the cells and the placed objects are known.
void qd_power_read_level(QdRuntime *runtime, QdSetting *setting, const QdLevel *level);

static inline const QdTerminal *qd_terminal(const QdRuntime *runtime, int32_t terminal)
{
    return &g_array_index(runtime->setting->terminals, QdTerminal, terminal);
}

int32_t qd_cell_terminal(const QdRuntime *runtime, QdPoint cell);
int32_t qd_actor_terminal(const QdRuntime *runtime, const QdActor *actor);

/// Whatever no wire ends at works, and so does whatever is powered.
bool qd_terminal_works(const QdRuntime *runtime, int32_t terminal);

/// The same for a block, and for the level's object of an index. The runtime may be NULL.
bool qd_cell_works(const QdRuntime *runtime, QdPoint cell);
bool qd_object_works(const QdRuntime *runtime, size_t object);

/// `seconds` may be QD_NO_AMOUNT.
void qd_terminal_switch(QdRuntime *runtime, int32_t terminal, bool is_on, int32_t seconds);

/// Where a terminal is now: its wire end's cell, or its actor's.
QdPoint qd_terminal_cell(const QdRuntime *runtime, int32_t terminal);

/// The same for the far end of its first wire. False when it has none.
bool qd_terminal_leads_to(const QdRuntime *runtime, int32_t terminal, QdPoint *cell);

/// Carries out the switching that is due, and tells the listeners. It may move the actors.
void qd_power_deliver(QdRuntime *runtime);
