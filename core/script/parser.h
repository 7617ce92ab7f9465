#pragma once

#include "script/program.h"

/// The compiler's state, and its lexer. It reads a script once, top to bottom. After an error every token
/// reads as the end, so that nothing needs to unwind, and it picks up again at the next definition.

typedef enum {
    QD_TOKEN_END,
    QD_TOKEN_BREAK, ///< A line's end or a semicolon.
    QD_TOKEN_WORD,
    QD_TOKEN_NUMBER,
    QD_TOKEN_TEXT,
    QD_TOKEN_SIGN,
} QdTokenKind;

typedef struct {
    QdTokenKind kind;
    QdName text;
    int32_t number;
    int32_t line, column, offset;
    QdName script;
} QdToken;

/// Names may be used before they are defined.
typedef enum {
    QD_STATE_NAME,
    QD_ANIMATION_NAME,
    QD_PASSIVE_NAME,
    QD_ACTIVE_NAME,
    QD_TIMER_NAME,
    QD_OBJECT_NAME,
    QD_BLOCK_NAME,
    QD_EVENT_NAME,
    QD_FLAG_NAME,
    QD_ANY_STATE_NAME,
    QD_ANY_VARIABLE_NAME,
    QD_NAME_KINDS,
} QdNameKind;

typedef struct {
    QdNameKind kind;
    QdToken token;
} QdMention;

typedef struct {
    QdProgram *program;
    const QdVocabulary *vocabulary;
    QdProblems *problems;
    GPtrArray *known[QD_NAME_KINDS];
    GArray *mentions;

    QdName script;
    const char *text, *at;
    int32_t end; ///< Of the last token that was moved past.
    int32_t line, column;
    int32_t brackets; ///< Line ends mean nothing inside round or square ones.
    QdToken token;
    bool has_failed, has_ever_failed;
    int32_t depth;
    QdDefinition *definition;
} QdParser;

/// Returns the token that it moves past.
QdToken qd_parser_next(QdParser *parser);
void qd_parser_fail(QdParser *parser, const QdToken *at, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// `format` has one %s, for the token. The message goes on to suggest one of `names`.
void qd_parser_fail_unknown(QdParser *parser, const QdToken *at, const char *format, const QdNames *names)
    G_GNUC_PRINTF(3, 0);

/// From a token to the last one that was moved past.
static inline QdSpan qd_parser_span(const QdParser *parser, const QdToken *first)
{
    return (QdSpan){first->offset, parser->end};
}

void qd_parser_warn(QdParser *parser, int32_t line, int32_t column, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/// For words and signs.
bool qd_parser_sees(const QdParser *parser, const char *text);
bool qd_parser_takes(QdParser *parser, const char *text);

/// The same for a word that may be on a later line.
bool qd_parser_takes_ahead(QdParser *parser, const char *word);

/// Fails when a word that was not expected begins a definition.
void qd_parser_refuse_definition(QdParser *parser, const QdToken *word);

void qd_parser_expect(QdParser *parser, const char *text);

QdToken qd_parser_word(QdParser *parser);
QdName qd_parser_text(QdParser *parser);

/// A plain number, perhaps with a minus sign, from `min` to `max`.
int32_t qd_parser_number(QdParser *parser, double min, double max);

/// Reads a word, and gives the index of its row; 0 after an error.
int32_t qd_parser_choose(QdParser *parser, QdWordTable words);

/// Call after `{`, and again after each thing inside. It takes the `}` and returns false at the end.
bool qd_parser_has_more(QdParser *parser, bool is_first);

/// Counts one level of nesting, and fails when there are too many. Either way, `depth` must be taken back.
bool qd_parser_descend(QdParser *parser);

/// Skips what is left of a definition after an error.
void qd_parser_recover(QdParser *parser);
