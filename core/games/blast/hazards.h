#pragma once

#include "games/blast/danger.h"
#include "script/outlook.h"

/// What a level's scripted blocks and objects mean for a player, cell by cell. All of it is for a state with
/// a runtime.

QdBlastHazards *qd_blast_hazards_new(const QdBlastState *state);
void qd_blast_hazards_free(QdBlastHazards *hazards);

QdOutlook *qd_blast_hazards_outlook(const QdBlastHazards *hazards);

/// Looks at the actors that are near any player. The questions below are about that moment.
void qd_blast_hazards_survey(QdBlastHazards *hazards, const QdBlastState *state);

/// An explosion that is waiting its turn, or that a script will set off by itself.
typedef struct {
    QdPoint cell;
    int32_t range;
    int32_t soonest, latest; ///< In ticks from now.
} QdBlastCharge;

const GArray *qd_blast_hazards_charges(const QdBlastHazards *hazards);

/// Of the block in a cell and the objects on it together.
QdOutcome qd_blast_hazard_at(const QdBlastHazards *hazards, QdPoint cell, QdOccasion occasion);

/// Whether stepping into a cell may do harm.
bool qd_blast_is_trap(const QdBlastHazards *hazards, QdPoint cell);

/// Whether a wall is one that bombs may get through.
bool qd_blast_is_breakable(const QdBlastHazards *hazards, QdPoint cell);

/// When something harmful may come to a cell, or the cell turn harmful. For someone in a hurry, its turning
/// solid counts too.
QdBlastBurn qd_blast_threat_at(const QdBlastHazards *hazards, QdPoint cell, bool is_hurried);
