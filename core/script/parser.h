#pragma once

#include "script/program.h"

/// The compiler's parts. It reads a script once, top to bottom. After an error every token reads as the end,
/// so that nothing needs to unwind, and it picks up again at the next definition.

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

/// Names may be used before they are defined. Those before QD_FIRST_GLOBAL_NAME belong to one definition.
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
    QD_FIRST_GLOBAL_NAME = QD_OBJECT_NAME,
} QdNameKind;

typedef struct {
    QdNameKind kind;
    QdToken token;
} QdMention;

typedef struct {
    QdProgram *program;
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

/// Ends with NULL.
typedef const char *const *QdVocabulary;

extern const char *const qd_field_words[], *const qd_input_words[], *const qd_contact_words[];
extern const char *const qd_function_words[], *const qd_action_words[], *const qd_sound_words[];
extern const char *const qd_effect_words[], *const qd_engine_event_words[], *const qd_trigger_words[];
extern const char *const qd_shared_words[], *const qd_controller_words[], *const qd_keyword_words[],
                                                                              *const qd_special_words[];

typedef struct {
    const char *parameters[QD_MAX_PARAMETERS_OF_CONTROLLER];
    int32_t usual[QD_MAX_PARAMETERS_OF_CONTROLLER];
} QdControllerSyntax;

extern const QdControllerSyntax qd_controller_syntax[];

#define QD_VOCABULARY(...) ((const char *const[]){__VA_ARGS__, NULL})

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

/// A plain number, perhaps with a minus sign, from `least` to `most`.
int32_t qd_parser_number(QdParser *parser, double min, double max);

/// The index of the next word in the vocabulary; 0 after an error.
int32_t qd_parser_choose(QdParser *parser, QdVocabulary words);
int32_t qd_vocabulary_find(QdVocabulary words, const char *word);
void qd_vocabulary_list(QdVocabulary words, QdNames *names);

/// Call after `{`, and again after each thing inside. It takes the `}` and returns false at the end.
bool qd_parser_has_more(QdParser *parser, bool is_first);

/// Counts one level of nesting, and fails when there are too many. Either way, `depth` must be taken back.
bool qd_parser_descend(QdParser *parser);

/// Skips what is left of a definition after an error.
void qd_parser_recover(QdParser *parser);

void qd_parser_define(QdParser *parser, QdNameKind kind, QdName name);

/// Reads a name that must have been defined by the time that the mentions of its kind are checked.
QdName qd_parser_mention(QdParser *parser, QdNameKind kind);
void qd_parser_check_mentions(QdParser *parser, QdNameKind first, QdNameKind end);

/// Reads a flag's name, and gives its bit's number.
int32_t qd_parser_flag(QdParser *parser, bool defines);

/// Returns where the instruction is.
QdCode qd_parser_emit(QdParser *parser, QdOp op, int32_t number, QdName name);

/// Makes the jump at `from` land on the next instruction.
void qd_parser_land(QdParser *parser, QdCode from);

void qd_parse_expression(QdParser *parser);

/// A name and any `.parts` after it.
void qd_parse_access(QdParser *parser);

/// Emits the reading of a field or a variable, by the next word, of the object on the stack.
void qd_parse_member(QdParser *parser);

/// These compile a run of their own.
QdCode qd_parse_value(QdParser *parser);
QdCode qd_parse_actions(QdParser *parser);

/// Four numbers in round brackets.
QdRect qd_parse_box(QdParser *parser, QdSpan *span);

/// Each reads what follows its keyword.
void qd_parse_limb(QdParser *parser, const QdToken *keyword);
void qd_parse_animation(QdParser *parser);

QdScriptState qd_script_state_new(QdName name);
void qd_script_state_clear(void *data);

/// Reads one thing that a state, a group or a whole definition may say. False when the next word is none of
/// those.
bool qd_parse_state_member(QdParser *parser, QdScriptState *state);
extern const char *const qd_state_words[];

/// Adds what a group says to a state.
void qd_script_state_inherit(QdScriptState *state, const QdScriptState *group);

void qd_parse_script(QdParser *parser, const QdScriptSource *source);
void qd_definition_free(QdDefinition *definition);
