#include "script/parser.h"

#include "base/i18n.h"
#include "base/intern.h"

enum {
    LONGEST_TOKEN = 400,
    DEEPEST = 48,
    LARGEST_NUMBER = 100000,
};

void qd_parser_fail(QdParser *parser, const QdToken *at, const char *format, ...)
{
    if (parser->has_failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    QdProblem *problem = qd_problems_error(parser->problems, at->line, "%s", message);
    problem->column = at->column;
    problem->script = at->script;
    parser->has_failed = parser->has_ever_failed = true;
    parser->token.kind = QD_TOKEN_END;
}

void qd_parser_warn(QdParser *parser, int32_t line, int32_t column, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    QdProblem *problem = qd_problems_warn(parser->problems, line, "%s", message);
    problem->column = column;
    problem->script = parser->script;
}

void qd_parser_fail_unknown(QdParser *parser, const QdToken *at, const char *format, const QdNames *names)
{
    g_autoptr(GError) error = NULL;
    qd_fail_unknown(&error, names, format, at->text);
    qd_parser_fail(parser, at, "%s", error->message);
}

static void advance(QdParser *parser, size_t bytes)
{
    for (; bytes > 0; bytes--, parser->at++) {
        parser->line += *parser->at == '\n';
        parser->column = *parser->at == '\n' ? 1 : parser->column + ((*parser->at & 0xc0) != 0x80);
    }
}

static void skip_space(QdParser *parser)
{
    for (;;) {
        if (strncmp(parser->at, "//", strlen("//")) == 0)
            advance(parser, strcspn(parser->at, "\n"));
        else if (*parser->at == '\n' ? parser->brackets > 0 : g_unichar_isspace(g_utf8_get_char(parser->at)))
            advance(parser, (size_t)(g_utf8_next_char(parser->at) - parser->at));
        else
            return;
    }
}

// A hyphen belongs to a name when a letter or a digit follows it, so subtraction needs a space.
static size_t word_length(const char *at)
{
    size_t length = 0;
    while (g_ascii_isalnum(at[length]) || at[length] == '_' ||
           (at[length] == '-' && g_ascii_isalnum(at[length + 1])))
        length++;
    return length;
}

static size_t sign_length(const char *at)
{
    static const char *const PAIRS[] = {"->", "==", "!=", "<=", ">=", "+=", "-="};
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        if (strncmp(at, PAIRS[i], 2) == 0)
            return 2;
    }
    return (size_t)(g_utf8_next_char(at) - at);
}

static size_t measure(const char *at, QdTokenKind *kind)
{
    *kind = QD_TOKEN_SIGN;
    if (*at == '\0' || *at == '\n' || *at == ';') {
        *kind = *at == '\0' ? QD_TOKEN_END : QD_TOKEN_BREAK;
        return *at != '\0';
    }
    if (g_ascii_isdigit(*at)) {
        *kind = QD_TOKEN_NUMBER;
        return strspn(at, "0123456789.");
    }
    if (*at == '"') {
        *kind = QD_TOKEN_TEXT;
        size_t length = 1;
        while (strchr("\"\n", at[length]) == NULL)
            length += at[length] == '\\' && (at[length + 1] == '"' || at[length + 1] == '\\') ? 2 : 1;
        return length + (at[length] == '"');
    }
    *kind = g_ascii_isalpha(*at) ? QD_TOKEN_WORD : QD_TOKEN_SIGN;
    return *kind == QD_TOKEN_WORD ? word_length(at) : sign_length(at);
}

static void read_token(QdParser *parser)
{
    parser->end = (int32_t)(parser->at - parser->text);
    skip_space(parser);
    QdToken *token = &parser->token;
    *token = (QdToken){.line = parser->line,
                       .column = parser->column,
                       .offset = (int32_t)(parser->at - parser->text),
                       .script = parser->script};
    const size_t length = measure(parser->at, &token->kind);
    g_autoptr(GString) text = g_string_new_len(parser->at, (gssize)MIN(length, LONGEST_TOKEN));
    advance(parser, length);
    QdFixed number = 0;
    if (length > LONGEST_TOKEN) {
        qd_parser_fail(parser, token, _("this is longer than the limit of %d characters"), LONGEST_TOKEN);
    } else if (token->kind == QD_TOKEN_NUMBER &&
               (!qd_fixed_parse(text->str, &number) || number > QD_FIXED(LARGEST_NUMBER))) {
        qd_parser_fail(parser, token, _("`%s` is not a number from 0 to %d"), text->str, LARGEST_NUMBER);
    } else if (token->kind == QD_TOKEN_TEXT && (length < 2 || text->str[length - 1] != '"')) {
        qd_parser_fail(parser, token, _("this text has no closing `\"` on its line"));
    } else if (token->kind == QD_TOKEN_TEXT) {
        g_string_erase(g_string_truncate(text, length - 1), 0, 1);
        g_string_replace(text, "\\\"", "\"", 0);
        g_string_replace(text, "\\\\", "\\", 0);
    } else if (token->kind == QD_TOKEN_WORD) {
        g_string_ascii_down(text);
    } else if (token->kind == QD_TOKEN_SIGN) {
        parser->brackets = MAX(
            parser->brackets + (strchr("([", *text->str) != NULL) - (strchr(")]", *text->str) != NULL), 0);
    }
    token->number = (int32_t)MIN(number, INT32_MAX);
    token->text = qd_intern(length > LONGEST_TOKEN ? "" : text->str);
}

QdToken qd_parser_next(QdParser *parser)
{
    const QdToken token = parser->token;
    if (!parser->has_failed)
        read_token(parser);
    return token;
}

void qd_parser_recover(QdParser *parser)
{
    while (*parser->at != '\0') {
        advance(parser, strcspn(parser->at, "\n"));
        advance(parser, strspn(parser->at, " \t\n"));
        if (g_ascii_strncasecmp(parser->at, "object ", strlen("object ")) == 0 ||
            g_ascii_strncasecmp(parser->at, "block ", strlen("block ")) == 0)
            break;
    }
    parser->has_failed = false;
    parser->brackets = parser->depth = 0;
    read_token(parser);
}

bool qd_parser_sees(const QdParser *parser, const char *text)
{
    return (parser->token.kind == QD_TOKEN_WORD || parser->token.kind == QD_TOKEN_SIGN) &&
           strcmp(parser->token.text, text) == 0;
}

bool qd_parser_takes(QdParser *parser, const char *text)
{
    const bool sees = qd_parser_sees(parser, text);
    if (sees)
        qd_parser_next(parser);
    return sees;
}

static bool sees_decimal_comma(const QdParser *parser)
{
    const char *at = parser->text + parser->token.offset;
    return qd_parser_sees(parser, ",") && at > parser->text && g_ascii_isdigit(at[-1]) &&
           g_ascii_isdigit(at[1]);
}

// `wanted` is translated, and reads such as "a name" or "`}`".
static void fail_expecting(QdParser *parser, const char *wanted)
{
    const QdToken *token = &parser->token;
    g_autofree char *found = qd_text_excerpt(token->text);
    const int32_t slip =
        token->kind == QD_TOKEN_SIGN ? qd_words_find(QD_TABLE_OF("=", "&", "|", "!"), token->text) : -1;
    if (sees_decimal_comma(parser))
        qd_parser_fail(parser, token,
                       _("a comma separates values here; write a fraction with a point, such as `1.5`"));
    else if (slip >= 0 && parser->brackets > 0)
        qd_parser_fail(parser, token, _("`%s` means nothing in a condition; write `%s`"), found,
                       QD_WORD_LIST("==", "and", "or", "not")[slip]);
    else if (token->kind == QD_TOKEN_END)
        // Translators: here and below, the first %s is "a name", "a number", or a sign such as "`}`".
        qd_parser_fail(parser, token, _("the script ends where %s should be"), wanted);
    else if (token->kind == QD_TOKEN_BREAK)
        qd_parser_fail(parser, token, _("the line ends where %s should be"), wanted);
    else
        qd_parser_fail(parser, token, _("there should be %s here, not `%s`"), wanted, found);
}

void qd_parser_expect(QdParser *parser, const char *text)
{
    if (qd_parser_takes(parser, text))
        return;
    g_autofree char *wanted = g_strdup_printf("`%s`", text);
    fail_expecting(parser, wanted);
}

QdToken qd_parser_word(QdParser *parser)
{
    if (parser->token.kind != QD_TOKEN_WORD)
        fail_expecting(parser, _("a name"));
    return qd_parser_next(parser);
}

QdName qd_parser_text(QdParser *parser)
{
    if (parser->token.kind != QD_TOKEN_TEXT)
        fail_expecting(parser, _("a text in quotation marks"));
    return qd_parser_next(parser).text;
}

int32_t qd_parser_number(QdParser *parser, double min, double max)
{
    const QdToken first = parser->token;
    const int32_t sign = qd_parser_takes(parser, "-") ? -1 : 1;
    if (parser->token.kind != QD_TOKEN_NUMBER)
        fail_expecting(parser, _("a number"));
    const QdToken whole = qd_parser_next(parser);
    QdFixed size = whole.number;
    // No comma follows a constant, so here it can only be a decimal one.
    if (sees_decimal_comma(parser) && qd_parser_takes(parser, ",")) {
        g_autofree char *text =
            g_strconcat(sign < 0 ? "-" : "", whole.text, ",", qd_parser_next(parser).text, NULL);
        // Only a warning, since a script that the editor has saved must go on playing.
        g_autoptr(GError) error = NULL;
        if (!qd_fixed_check_unambiguous(text, (QdFixedRange){QD_FIXED(min), QD_FIXED(max)}, NULL, &error))
            qd_parser_warn(parser, first.line, first.column, "%s", error->message);
        size = qd_fixed_parse(text, &size) ? ABS(size) : INT32_MAX;
    }
    const int32_t number = sign * (int32_t)MIN(size, INT32_MAX);
    if (number < QD_FIXED(min) || number > QD_FIXED(max))
        qd_parser_fail(parser, &first, _("this number must be from %s to %s"),
                       qd_fixed_format(QD_FIXED(min)).text, qd_fixed_format(QD_FIXED(max)).text);
    return (int32_t)CLAMP(number, QD_FIXED(min), QD_FIXED(max));
}

void qd_parser_refuse_definition(QdParser *parser, const QdToken *word)
{
    if (qd_words_find(QD_TABLE_OF("object", "block"), word->text) >= 0)
        qd_parser_fail(parser, word, _("`%s` cannot stand inside another definition; a `}` is missing above"),
                       word->text);
}

bool qd_parser_takes_ahead(QdParser *parser, const char *word)
{
    const char *next = parser->at + strspn(parser->at, " \t\n");
    while (parser->token.kind == QD_TOKEN_BREAK && word_length(next) == strlen(word) &&
           g_ascii_strncasecmp(next, word, strlen(word)) == 0)
        qd_parser_next(parser);
    return qd_parser_takes(parser, word);
}

int32_t qd_parser_choose(QdParser *parser, QdWordTable words)
{
    const QdToken word = qd_parser_word(parser);
    const int32_t index = qd_words_find(words, word.text);
    if (index < 0) {
        qd_parser_refuse_definition(parser, &word);
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        qd_words_list(words, names);
        qd_parser_fail_unknown(parser, &word, _("`%s` means nothing here"), names);
    }
    return MAX(index, 0);
}

bool qd_parser_has_more(QdParser *parser, bool is_first)
{
    if (!is_first && parser->token.kind != QD_TOKEN_BREAK && parser->token.kind != QD_TOKEN_END &&
        !qd_parser_sees(parser, "}"))
        fail_expecting(parser, _("a new line or `;`"));
    while (parser->token.kind == QD_TOKEN_BREAK)
        qd_parser_next(parser);
    if (parser->token.kind == QD_TOKEN_END)
        qd_parser_expect(parser, "}");
    return !qd_parser_takes(parser, "}") && !parser->has_failed;
}

bool qd_parser_descend(QdParser *parser)
{
    if (++parser->depth > DEEPEST)
        qd_parser_fail(parser, &parser->token,
                       _("this is nested more than %d deep; keep a part of it in a variable"), DEEPEST);
    return !parser->has_failed;
}
