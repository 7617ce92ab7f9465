#pragma once

#include "script/outlook.h"

/// Where a bot has business in a level with scripts or goals.

typedef struct {
    QdPoint cell;
    bool needs_blow; ///< It is to be burnt or shot, not stepped on.
} QdErrand;

enum {
    QD_REMEMBERED_ERRANDS = 32
};

typedef struct {
    /// QdErrand, the nearest first: what serves a goal or wins, and what may open a way.
    GArray *goals, *switches;
    bool is_pending; ///< A goal is unmet that waiting will not meet.
    int32_t due;     ///< The tick at which the lists are next made.
    QdPoint tried[QD_REMEMBERED_ERRANDS];
    size_t n_tried;
} QdAgenda;

QdAgenda *qd_agenda_new(void);
/// Both accept NULL.
QdAgenda *qd_agenda_copy(const QdAgenda *agenda);
void qd_agenda_free(QdAgenda *agenda);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdAgenda, qd_agenda_free)

/// Lists the errands of a side for someone in a cell, who has thereby run any that is there. On a large level
/// the lists are kept for some ticks.
void qd_agenda_update(QdAgenda *agenda, QdOutlook *outlook, const QdRuntime *runtime, uint32_t seats,
                      QdPoint here, int32_t tick);

/// An errand that was tried is left out, so that each gets its turn, until all are forgotten.
void qd_agenda_tick_off(QdAgenda *agenda, QdPoint cell);
void qd_agenda_forget(QdAgenda *agenda);

/// NULL when the list has none in that cell.
const QdErrand *qd_errand_at(const GArray *errands, QdPoint cell);
