#pragma once

#include "script/parser.h"

/// Compiles `like BLOCK`.

void qd_parse_like(QdParser *parser, QdScriptState *state);

/// One of the blocks that a game has without a script, or NULL.
const QdBlockType *qd_native_block(const QdVocabulary *vocabulary, const char *name);

/// The one of those whose rules a scripted block follows at rest; NULL in a game that has none.
const QdBlockType *qd_definition_native(const QdDefinition *definition);
