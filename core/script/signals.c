#include "script/signals.h"

#include "base/work.h"
#include "script/cells.h"
#include "script/fault.h"
#include "script/interpreter.h"

static void deliver(QdRuntime *runtime, int signal)
{
    const QdName name = runtime->setting->program->signals->pdata[signal];
    const size_t present = runtime->n_actors;
    qd_work_add((int64_t)(present + qd_rect_area(runtime->setting->bounds) / 64), 3);
    for (size_t i = 0; i < present; i++) {
        QdActor *actor = &runtime->actors[i];
        if (actor->life == QD_ALIVE && !actor->definition->is_block &&
            (actor->definition->hears >> signal & 1) != 0)
            qd_actor_trigger(&(QdActorContext){runtime, actor}, QD_ON_SIGNAL, name);
    }
    QD_FOR_FILLED(cell, runtime->residents, runtime->setting->bounds, 0) {
        const QdDefinition *block = qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition;
        if (--runtime->work < 0) {
            qd_runtime_fault(runtime, (QdFault){QD_TOO_MUCH_WORK, block, block->line});
            return;
        }
        if ((block->hears >> signal & 1) != 0)
            qd_cell_trigger(runtime, cell, QD_ON_SIGNAL, name, 0);
    }
}

void qd_signals_deliver(QdRuntime *runtime)
{
    uint64_t due = runtime->signals;
    runtime->signals = 0;
    runtime->tally.heard |= due;
    for (; due != 0; due &= due - 1)
        deliver(runtime, __builtin_ctzll(due));
}
