#pragma once

#include "script/parser.h"

/// Compiles expressions to stack code, by precedence climbing.

/// Returns where the instruction is.
QdCode qd_parser_emit(QdParser *parser, QdOp op, int32_t number, QdName name);

/// Makes the jump at `from` land on the next instruction.
void qd_parser_land(QdParser *parser, QdCode from);

void qd_parse_expression(QdParser *parser);

/// A name and any `.parts` after it.
void qd_parse_access(QdParser *parser);

/// Emits the reading of a field or a variable, by the next word, of the object on the stack.
void qd_parse_member(QdParser *parser);

/// Compiles an expression as a run of its own.
QdCode qd_parse_value(QdParser *parser);

/// Appends the words that begin a statement or a value.
void qd_list_value_words(const QdVocabulary *vocabulary, QdNames *names);

/// Whether it is one of those that no variable may be called.
bool qd_word_is_reserved(const QdVocabulary *vocabulary, const char *word);
