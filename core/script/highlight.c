#include "script/highlight.h"

#include "script/definitions.h"

#define PLAIN QD_HIGHLIGHT_KINDS

static const char *const KEYWORDS[] = {"object", "block", "shared", "state", "in",   "if", "else", "when",
                                       "and",    "or",    "not",    "is",    "once", "on", NULL};
static const char *const CONSTANTS[] = {"self", "other", "true", "false", "none", "east", "west", NULL};

typedef struct {
    const QdVocabulary *vocabulary;
    GPtrArray *members;
    bool begins_statement, follows_on;
} Reading;

static bool has(QdWordTable table, const char *word)
{
    return qd_words_find(table, word) >= 0;
}

// An action's word may be a variable's name too.
static bool is_assigned(const char *after)
{
    after += strspn(after, " \t");
    return after[0] == '=' || (after[0] != '\0' && strchr("+-", after[0]) != NULL && after[1] == '=');
}

static QdHighlightKind classify(const Reading *reading, const char *word, const char *after)
{
    const QdVocabulary *vocabulary = reading->vocabulary;
    if (has(QD_TABLE(KEYWORDS), word) || (reading->follows_on && has(QD_TABLE(vocabulary->triggers), word)) ||
        (!vocabulary->is_top_down && has(QD_TABLE_OF("has", "finds"), word)))
        return QD_HIGHLIGHT_KEYWORD;
    if (reading->begins_statement && !is_assigned(after)) {
        if (has(QD_TABLE(vocabulary->actions), word) || strcmp(word, "spawn") == 0)
            return QD_HIGHLIGHT_ACTION;
        if (g_ptr_array_find_with_equal_func(reading->members, word, g_str_equal, NULL) ||
            strcmp(word, "frame") == 0)
            return QD_HIGHLIGHT_MEMBER;
    }
    if (*after == '(' && has(QD_TABLE_OF("title", "about"), word))
        return QD_HIGHLIGHT_MEMBER;
    return has(QD_TABLE(CONSTANTS), word) || has(QD_TABLE(vocabulary->senses), word) ||
                   (vocabulary->is_top_down && has(QD_TABLE_OF("north", "south"), word))
               ? QD_HIGHLIGHT_CONSTANT
               : PLAIN;
}

static const char *end_of_word(const char *at)
{
    while (g_ascii_isalnum(*at) || *at == '_' || (*at == '-' && g_ascii_isalnum(at[1])))
        at++;
    return at;
}

static const char *end_of_text(const char *at)
{
    for (at++; *at != '\0' && *at != '"'; at++)
        at += at[0] == '\\' && at[1] != '\0';
    return at + (*at == '"');
}

// Moves `at` past one token.
static QdHighlightKind read_token(Reading *reading, const char **at)
{
    const char *start = *at;
    g_autofree char *word =
        g_ascii_isalpha(*start) ? g_ascii_strdown(start, end_of_word(start) - start) : NULL;
    QdHighlightKind kind = PLAIN;
    if (word != NULL) {
        *at = end_of_word(start);
        kind = classify(reading, word, *at);
    } else if (g_str_has_prefix(start, "//")) {
        *at += strlen(start);
        kind = QD_HIGHLIGHT_COMMENT;
    } else if (g_str_has_prefix(start, "->")) {
        *at += 2;
        kind = QD_HIGHLIGHT_KEYWORD;
    } else if (*start == '"') {
        *at = end_of_text(start);
        kind = QD_HIGHLIGHT_TEXT;
    } else if (g_ascii_isdigit(*start)) {
        *at += strspn(start, "0123456789.");
        kind = QD_HIGHLIGHT_NUMBER;
    } else {
        *at = g_utf8_next_char(start);
    }
    reading->follows_on = reading->begins_statement && g_strcmp0(word, "on") == 0;
    reading->begins_statement = strchr("{};", *start) != NULL;
    return kind;
}

GArray *qd_script_highlight_line(const QdVocabulary *vocabulary, const char *line)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    qd_list_member_words(vocabulary, false, members);
    qd_list_member_words(vocabulary, true, members);
    Reading reading = {vocabulary, members, .begins_statement = true};
    GArray *found = g_array_new(FALSE, FALSE, sizeof(QdHighlight));
    for (const char *at = line + strspn(line, " \t"); *at != '\0'; at += strspn(at, " \t")) {
        QdHighlight highlight = {.span.start = (int32_t)(at - line)};
        highlight.kind = read_token(&reading, &at);
        highlight.span.end = (int32_t)(at - line);
        if (highlight.kind != PLAIN)
            g_array_append_val(found, highlight);
    }
    return found;
}
