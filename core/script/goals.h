#pragma once

#include "script/context.h"

/// How far the players are with a level's goals. Each question is about a set of seats, such as a team, and
/// accepts a NULL runtime, which has none.

#define QD_EVERY_SEAT UINT32_C(0xff)

/// Its bit, in any letter case; 0 if no script has it.
uint64_t qd_signal_named(const QdProgram *program, const char *name);

void qd_goals_read_level(QdSetting *setting, const QdLevel *level);

static inline size_t qd_goals_count(const QdRuntime *runtime)
{
    return runtime != NULL ? runtime->setting->n_goals : 0;
}

/// The host calls these in each tick of a level with goals. `foes` are its own creatures, come or to come;
/// and a second is survived only while `is_in_danger`.
void qd_goals_note_tick(QdRuntime *runtime, int32_t foes, bool is_in_danger);
void qd_goals_note_player(QdRuntime *runtime, int32_t seat, QdPoint cell);

typedef struct {
    QdGoalKind kind;
    int32_t done, wanted; ///< Things or whole seconds; 0 or 1 of 1 for a place or a signal.
    bool is_met;          ///< A time to beat is met until it has passed.
} QdGoalProgress;

QdGoalProgress qd_goal_progress(const QdRuntime *runtime, size_t goal, uint32_t seats);

bool qd_goals_are_met(const QdRuntime *runtime, uint32_t seats);

/// Whether they are met, and that alone wins the level.
bool qd_goals_win(const QdRuntime *runtime, uint32_t seats);

/// Whether others have taken so much of the level's `collectable` that too little is left for these seats.
bool qd_goals_are_out_of_reach(const QdRuntime *runtime, uint32_t seats, int32_t collectable);

/// Whether a time to beat has passed.
bool qd_goals_have_failed(const QdRuntime *runtime);
