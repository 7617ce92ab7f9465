#pragma once

#include "sim/worker-pool.h"

/// What bots found out about a level: a few sentences, and pictures to lay over it.

typedef enum {
    QD_FINDING_NOTE,
    QD_FINDING_WARNING,
} QdFindingWeight;

typedef struct {
    const char *kind; ///< Such as "unfair-seat". Programs rely on these.
    QdFindingWeight weight;
    char *message;
    QdRect place; ///< In cells; may be empty.
    int32_t seat; ///< Or 0.
} QdFinding;

/// A count for each cell of the level, row by row.
typedef uint64_t QdHeat;

typedef struct {
    const char *label, *legend; ///< Translated.
    QdHeat *heat;               ///< NULL in a chart of marks alone.
    QdMarks *marks;
    QdHeat hottest;
} QdChart;

struct QdAnalysis {
    QdRect bounds;
    GArray *findings; ///< QdFinding, the warnings first.
    GPtrArray *charts;
    GString *figures;   ///< A JSON object with the game's own numbers.
    QdInputs *solution; ///< Inputs that won, or NULL.
    uint64_t solution_seed;
    int32_t milliseconds; ///< Of that solution, in a race.
};

bool qd_level_can_be_analysed(const QdLevel *level);

/// The level must have passed its check. NULL when the pool was stopped.
QdAnalysis *qd_level_analyse(const QdLevel *level, QdWorkerPool *pool);
void qd_analysis_free(QdAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdAnalysis, qd_analysis_free)

void qd_analysis_describe(const QdAnalysis *analysis, GString *json);

/// For the games. The finding may be filled in further until the next call.
QdFinding *qd_analysis_find(QdAnalysis *analysis, const char *kind, QdFindingWeight weight,
                            const char *format, ...) G_GNUC_PRINTF(4, 5);

/// Warns, if fewer games were played to their end than were planned, that the rest were left out.
void qd_analysis_note_games(QdAnalysis *analysis, int32_t finished, int32_t planned);

/// Takes `heat`, which may be NULL.
QdChart *qd_analysis_add_chart(QdAnalysis *analysis, const char *label, const char *legend, QdHeat *heat);

QdHeat *qd_heat_new(QdRect bounds);

/// Adds one for each QdPoint of `cells`, and empties them.
void qd_heat_add(QdHeat *heat, QdRect bounds, GArray *cells);

static inline int32_t qd_percent(int64_t part, int64_t whole)
{
    return whole > 0 ? (int32_t)((200 * part + whole) / (2 * whole)) : 0;
}
