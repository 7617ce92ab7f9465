#pragma once

#include "script/program.h"
#include "sim/game.h"

extern const QdGame qd_clockwork;
extern const QdDebugInterface qd_clockwork_debug_interface;
extern const QdSchema qd_clockwork_schema;
extern const QdGenerator qd_clockwork_generators[];

/// The built-in scripts and the level's own. `problems` may be NULL.
QdProgram *qd_clockwork_program(const QdLevel *level, QdProblems *problems);

/// Translated, and never empty.
const char *qd_definition_title(const QdDefinition *definition);

/// What the editor needs to draw a type that a script declared. Every Clockwork type has one.
typedef struct {
    QdAnimationFrame frame;
    bool is_joined, is_slope;
} QdPortrait;

const QdPortrait *qd_block_portrait(const QdBlockType *type);
const QdPortrait *qd_object_portrait(const QdObjectType *type);

bool qd_clockwork_declare(QdLevel *level, QdProblems *faults, GError **error);
void qd_clockwork_check(const QdLevel *level, QdProblems *problems);
void qd_clockwork_analyse(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis);
GArray *qd_clockwork_solve(const QdLevel *level, int32_t effort, const QdProgress *progress);

/// Presses and releases that turn the `held` keys into the `wanted` ones. Both have a bit for each QdKey.
void qd_clockwork_press(uint32_t held, uint32_t wanted, QdCommands *commands);
