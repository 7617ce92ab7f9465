#pragma once

#include "script/parser.h"

/// Compiles what a state says: poses, controllers, areas, a shape and transitions.

extern const char *const qd_state_words[];

/// Those of them that mean something in a game.
void qd_list_state_words(const QdVocabulary *vocabulary, QdNames *names);

QdScriptState qd_script_state_new(QdName name);
void qd_script_state_clear(void *data);

/// Adds what a group says to a state.
void qd_script_state_inherit(QdScriptState *state, const QdScriptState *group);

/// Reads one thing that a state, a group or a whole definition may say. False when the next word is none of
/// those.
bool qd_parse_state_member(QdParser *parser, QdScriptState *state);

/// Four numbers in round brackets.
QdRect qd_parse_box(QdParser *parser, QdSpan *span);
