#pragma once

#include "script/program.h"

/// The block and object types that a program gives to levels.

/// The compiler's last step. Where `previous`, which may be NULL, has an equal type, that one is shared, so
/// that an edit to a script leaves alone the items and forms that it does not concern.
void qd_program_make_types(QdProgram *program, const QdProgram *previous);

/// What the editor needs to draw a type that a script declared.
typedef struct {
    QdAnimationFrame frame;
    uint32_t traits; ///< Only the vocabulary's `drawn_traits`.
    bool is_slope;
    QdPoint slope;
    bool has_limbs; ///< Of its own. A block without looks like the one that it is `like`.
} QdPortrait;

/// Only for a type that a script declared.
const QdPortrait *qd_block_portrait(const QdBlockType *type);
const QdPortrait *qd_object_portrait(const QdObjectType *type);
