#pragma once

#include "script/parser.h"

/// Compiles a definition's variables, timers and properties. Each function is called after the keyword.

void qd_parse_var(QdParser *parser);
void qd_parse_timer(QdParser *parser);
void qd_parse_property(QdParser *parser);

/// A text in round brackets. `span` may be NULL.
QdName qd_parse_label(QdParser *parser, QdSpan *span);

/// What a script reads for a property that is not a text.
int32_t qd_property_script_value(const QdVocabulary *vocabulary, const QdProperty *property, int64_t number);
