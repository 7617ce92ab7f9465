#pragma once

#include "games/blast/state.h"

/// When each cell will burn or be walled in, as far as a look at the board tells. Times are ticks from now.
typedef struct QdBlastDanger QdBlastDanger;
typedef struct QdBlastHazards QdBlastHazards;

typedef struct {
    int32_t from, until;
} QdBlastBurn;

enum {
    QD_BLAST_NEVER = INT32_MAX / 2
};

QdBlastDanger *qd_blast_danger_new(const QdBlastState *state);
/// For second thoughts about the same moment: it shares what `first` has seen of the scripts.
QdBlastDanger *qd_blast_danger_new_beside(const QdBlastDanger *first);
void qd_blast_danger_free(QdBlastDanger *danger);

/// Surveys the board as it would be with some more bombs, at most one for each seat. With `chains`, a bomb
/// goes off when another's fire reaches it.
void qd_blast_danger_survey(QdBlastDanger *danger, const QdBlastState *state, const QdBlastBomb *more,
                            size_t n_more, bool chains);

/// `from` is QD_BLAST_NEVER for a safe cell.
QdBlastBurn qd_blast_danger_at(const QdBlastDanger *danger, QdPoint cell);

/// Whether a cell can be walked into, with the imagined bombs in place.
bool qd_blast_danger_is_open(const QdBlastDanger *danger, QdPoint cell);

/// The rest is for a level with scripts. See games/blast/hazards.h.
const QdBlastHazards *qd_blast_danger_hazards(const QdBlastDanger *danger);

/// Whether a script makes it unwise to step into a cell: it harms, or holds a player up while bombs tick.
bool qd_blast_danger_deters(const QdBlastDanger *danger, QdPoint cell);

/// Whether the fire that was surveyed reaches something that then loses the round, or hurts from afar.
bool qd_blast_danger_is_fatal(const QdBlastDanger *danger);
