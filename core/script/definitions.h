#pragma once

#include "script/parser.h"

/// Compiles a script's objects, blocks and shared variables.

typedef struct {
    const char *name, *text;
    int32_t line, column; ///< Of the text's first character in its file.
} QdScriptSource;

void qd_parse_script(QdParser *parser, const QdScriptSource *source);

/// Appends the words that begin a member of an object, or of a block.
void qd_list_member_words(const QdVocabulary *vocabulary, bool is_block, QdNames *names);
