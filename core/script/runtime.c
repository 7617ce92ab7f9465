#include "script/runtime.h"

#include "base/work.h"
#include "script/actor.h"

enum {
    /// The instructions that a tick may run, and how many more each actor or live cell brings.
    WORK_A_TICK = 200000,
    WORK_AN_ACTOR = 400,
};

static void clear_setting(void *data)
{
    QdSetting *setting = data;
    qd_program_unref(setting->program);
    GArray *const lists[] = {setting->blocks, setting->placed, setting->terminals, setting->outputs,
                             setting->wired_cells};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(lists[i]);
    g_ptr_array_unref(setting->routes);
    g_ptr_array_unref(setting->texts);
    g_clear_pointer(&setting->terminal_at, qd_grid_unref);
    for (size_t i = 0; i < setting->n_goals; i++)
        g_array_unref(setting->goals[i].areas);
}

static GArray *copy_list(GArray *list)
{
    return list != NULL && list->len > 0 ? g_array_copy(list) : NULL;
}

QdRuntime qd_runtime_duplicate(const QdRuntime *runtime)
{
    QdRuntime copy = *runtime;
    copy.setting = g_atomic_rc_box_acquire((QdSetting *)runtime->setting);
    copy.cells = qd_grid_ref(runtime->cells);
    copy.residents = qd_grid_ref(runtime->residents);
    copy.actors = g_memdup2(runtime->actors, MAX(runtime->n_actors, 1) * sizeof *runtime->actors);
    copy.capacity = copy.room = runtime->n_actors;
    copy.circuits =
        g_memdup2(runtime->circuits, runtime->setting->terminals->len * sizeof *runtime->circuits);
    copy.treads = copy_list(runtime->treads);
    copy.blasts = copy_list(runtime->blasts);
    copy.journal = NULL;
    copy.game = NULL;
    qd_work_add((int64_t)runtime->n_actors, 20);
    qd_work_add(runtime->setting->terminals->len + (copy.treads != NULL ? copy.treads->len : 0), 2);
    return copy;
}

void qd_runtime_clear(QdRuntime *runtime)
{
    g_atomic_rc_box_release_full((QdSetting *)runtime->setting, clear_setting);
    qd_grid_unref(runtime->cells);
    qd_grid_unref(runtime->residents);
    g_free(runtime->actors);
    g_free(runtime->circuits);
    g_clear_pointer(&runtime->treads, g_array_unref);
    g_clear_pointer(&runtime->blasts, g_array_unref);
}

QdRuntime *qd_runtime_copy(const QdRuntime *runtime)
{
    if (runtime == NULL)
        return NULL;
    const QdRuntime copy = qd_runtime_duplicate(runtime);
    return g_memdup2(&copy, sizeof copy);
}

void qd_runtime_free(QdRuntime *runtime)
{
    if (runtime != NULL)
        qd_runtime_clear(runtime);
    g_free(runtime);
}

size_t qd_runtime_weigh(const QdRuntime *runtime)
{
    return runtime != NULL ? runtime->n_actors * sizeof *runtime->actors +
                                 runtime->setting->terminals->len * sizeof *runtime->circuits
                           : 0;
}

void qd_runtime_prepare(QdRuntime *runtime, void *game)
{
    runtime->is_losing = false;
    runtime->game = game;
    runtime->room = 0;
    qd_actors_reserve(runtime, QD_MAX_SPAWNS_A_TICK);
    runtime->spawns = 0;
    runtime->work = runtime->allowance =
        WORK_A_TICK + WORK_AN_ACTOR * (int64_t)MAX(runtime->n_actors,
                                                   MIN(runtime->setting->n_live_cells, QD_MAX_LIVE_CELLS));
}

void qd_runtime_begin_tick(QdRuntime *runtime, void *game)
{
    runtime->old_faults = runtime->tick > 0 ? runtime->n_faults : runtime->old_faults;
    runtime->tick++;
    QD_FOR_ACTORS(actor, runtime) {
        actor->previous = (QdPoint){actor->body.x, actor->body.y};
        if (actor->life == QD_DISCARDED && actor->moved_at < runtime->tick - 1)
            qd_actor_vacate(runtime, actor);
    }
    qd_runtime_prepare(runtime, game);
}

void qd_runtime_end_tick(const QdRuntime *runtime)
{
    qd_work_add((int64_t)runtime->n_actors, 90);
    qd_work_add(runtime->allowance - MAX(runtime->work, 0), 7);
}
