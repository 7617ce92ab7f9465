#pragma once

#include <stdint.h>

/// A count of the work that this thread has done, which budgets use in place of a clock: the same job adds
/// the same amount on every machine, so what a budget allows is the same everywhere. Loops whose length a
/// level decides add to it, at about a unit for a nanosecond of a desktop's core. No game's rules read it.
extern _Thread_local int64_t qd_work_count;

#define QD_WORK_MILLISECOND INT64_C(1000000)
#define QD_WORK_SECOND (1000 * QD_WORK_MILLISECOND)

static inline void qd_work_add(int64_t count, int64_t each)
{
    qd_work_count += count * each;
}

/// Only the difference between two readings on one thread means anything.
static inline int64_t qd_work_done(void)
{
    return qd_work_count;
}
