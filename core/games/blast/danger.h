#pragma once

#include "games/blast/state.h"

/// When each cell will burn or be walled in, as far as a look at the board tells. Times are ticks from now.
typedef struct QdBlastDanger QdBlastDanger;

typedef struct {
    int32_t from, until;
} QdBlastBurn;

enum {
    QD_BLAST_NEVER = INT32_MAX / 2
};

QdBlastDanger *qd_blast_danger_new(const QdBlastState *state);
void qd_blast_danger_free(QdBlastDanger *danger);

/// Surveys the board as it would be with some more bombs, at most one for each seat. With `chains`, a bomb
/// goes off when another's fire reaches it.
void qd_blast_danger_survey(QdBlastDanger *danger, const QdBlastState *state, const QdBlastBomb *more,
                            size_t n_more, bool chains);

/// `from` is QD_BLAST_NEVER for a safe cell.
QdBlastBurn qd_blast_danger_at(const QdBlastDanger *danger, QdPoint cell);

/// Whether a cell can be walked into, with the imagined bombs in place.
bool qd_blast_danger_is_open(const QdBlastDanger *danger, QdPoint cell);
