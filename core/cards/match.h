#pragma once

#include "cards/sheet.h"
#include "script/parser.h"

/// Finds the phrase that fits some code, and writes the code of a phrase.

typedef struct {
    QdTokenKind kind;
    QdName text;
    QdSpan span;
} QdCardToken;

/// `end` is past the last, and can always be read.
typedef struct {
    const QdCardToken *first, *end;
} QdTokenRun;

/// From an offset on. The last is a QD_TOKEN_END.
GArray *qd_card_tokens(const char *text, int32_t offset);
bool qd_card_token_is(const QdCardToken *token, const char *word);

typedef struct {
    const QdCardSheet *sheet;
    GHashTable *patterns; ///< Each phrase's tokens, once they have been needed.
} QdMatcher;

QdMatcher qd_matcher_new(const QdCardSheet *sheet);
void qd_matcher_clear(QdMatcher *matcher);

/// Gives a clause the phrase of its role that fits the run, and its values. A condition may end early, at
/// `and` or `or`. `keyword` is what began the statement, if the run is an item in its list. Returns where the
/// phrase ends, or NULL.
const QdCardToken *qd_match(QdMatcher *matcher, QdClause *clause, QdTokenRun run, const char *keyword);

char *qd_card_phrase_write(const QdCardPhrase *phrase, const QdName values[QD_MAX_CARD_SLOTS]);

/// A text as code.
QdName qd_card_quote(const char *text);
