#pragma once

#include "script/parser.h"

/// The compiler's symbol tables.

/// Where a name is known.
typedef enum {
    QD_SCOPE_DEFINITION,
    QD_SCOPE_PROGRAM,
} QdNameScope;

void qd_parser_define(QdParser *parser, QdNameKind kind, QdName name);

/// Reads a name that must have been defined by the end of its scope.
QdName qd_parser_mention(QdParser *parser, QdNameKind kind);
void qd_parser_mention_token(QdParser *parser, QdNameKind kind, const QdToken *token);

/// Ends a scope: reports the names that were mentioned and never defined, and forgets the rest.
void qd_parser_check_mentions(QdParser *parser, QdNameScope scope);

/// Reads a flag's name, and gives its bit's number.
int32_t qd_parser_flag(QdParser *parser, bool defines);

/// The number of the signal that a word names.
int32_t qd_parser_signal(QdParser *parser, const QdToken *word);

/// Reads a text in quotation marks, and gives it as a script's value.
int32_t qd_parser_speech(QdParser *parser);

/// Whether the definition that is being read has a variable of this name, or the scripts share one.
bool qd_parser_has_variable(const QdParser *parser, QdName name);
