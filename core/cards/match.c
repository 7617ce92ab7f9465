#include "cards/match.h"

#include "base/intern.h"
#include "base/text.h"
#include "script/rewrite.h"

GArray *qd_card_tokens(const char *text, int32_t offset)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdParser parser = {.problems = problems, .text = text, .at = text + offset};
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(QdCardToken));
    qd_parser_next(&parser);
    for (bool is_last = false; !is_last;) {
        const QdToken token = qd_parser_next(&parser);
        g_array_append_val(tokens, ((QdCardToken){token.kind, token.text, {token.offset, parser.end}}));
        is_last = token.kind == QD_TOKEN_END;
    }
    return tokens;
}

bool qd_card_token_is(const QdCardToken *token, const char *word)
{
    return (token->kind == QD_TOKEN_WORD || token->kind == QD_TOKEN_SIGN) && strcmp(token->text, word) == 0;
}

QdMatcher qd_matcher_new(const QdCardSheet *sheet)
{
    return (QdMatcher){sheet, g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
}

void qd_matcher_clear(QdMatcher *matcher)
{
    g_hash_table_unref(matcher->patterns);
}

static const QdCardToken *pattern_of(QdMatcher *matcher, const QdCardPhrase *phrase)
{
    GArray *tokens = g_hash_table_lookup(matcher->patterns, phrase);
    if (tokens == NULL) {
        tokens = qd_card_tokens(phrase->code, 0);
        g_hash_table_insert(matcher->patterns, (void *)phrase, tokens);
    }
    return (const QdCardToken *)tokens->data;
}

static bool fits(const QdCardSheet *sheet, const QdCardSlot *slot, const QdCardToken *token)
{
    if (token->kind == QD_TOKEN_WORD && (qd_card_sheet_holding(sheet, token->text) & slot->accepts) != 0)
        return true;
    switch (slot->kind) {
    case QD_SLOT_NUMBER:
        return token->kind == QD_TOKEN_NUMBER;
    case QD_SLOT_TEXT:
        return token->kind == QD_TOKEN_TEXT;
    case QD_SLOT_CHOICE:
        return token->kind != QD_TOKEN_TEXT && qd_words_find(QD_TABLE(slot->choices), token->text) >= 0;
    case QD_SLOT_WHO:
        return token->kind == QD_TOKEN_WORD &&
               qd_words_find(QD_TABLE_OF("other", "hero", "self", "owner"), token->text) >= 0;
    case QD_SLOT_VARIABLE:
        return false;
    default:
        return token->kind == QD_TOKEN_WORD;
    }
}

// `pattern` is at a `$`. Returns what follows the value, or NULL.
static const QdCardToken *match_slot(const QdCardSheet *sheet, QdClause *clause, const QdCardToken *pattern,
                                     QdTokenRun run)
{
    const int32_t index = *pattern[1].text - '1';
    const QdCardSlot *slot = clause->phrase->slots[index];
    const bool is_negative = slot->kind == QD_SLOT_NUMBER && qd_card_token_is(run.first, "-") &&
                             run.first[1].kind == QD_TOKEN_NUMBER;
    const QdCardToken *last = run.first + is_negative;
    if (last >= run.end || !fits(sheet, slot, last))
        return NULL;
    g_autofree char *code = last->kind == QD_TOKEN_TEXT
                                ? qd_card_sheet_excerpt(sheet, last->span)
                                : g_strconcat(is_negative ? "-" : "", last->text, NULL);
    const QdName value = qd_intern(code);
    if (clause->values[index] != NULL && clause->values[index] != value)
        return NULL;
    // One that is written twice cannot be changed in one place.
    clause->value_spans[index] =
        clause->values[index] != NULL ? (QdSpan){0} : (QdSpan){run.first->span.start, last->span.end};
    clause->values[index] = value;
    return last + 1;
}

// A controller's parameters come in any order, and any may be left out.
static bool match_parameters(const QdCardSheet *sheet, QdClause *clause, const QdCardToken *pattern,
                             QdTokenRun run)
{
    if (run.first == run.end || pattern->text != run.first->text)
        return false;
    for (const QdCardToken *at = run.first + 1; at < run.end && at + 1 < run.end;) {
        const QdCardToken *name = pattern + 1;
        while (name->kind != QD_TOKEN_END && (name->kind != QD_TOKEN_WORD || name->text != at[1].text))
            name++;
        if (name->kind == QD_TOKEN_END || !(qd_card_token_is(at, "(") || qd_card_token_is(at, ",")) ||
            at + 3 >= run.end)
            return false;
        at = match_slot(sheet, clause, name + 2, (QdTokenRun){at + 3, run.end});
        if (at == NULL)
            return false;
    }
    return true;
}

static const QdCardToken *match_rest(const QdCardSheet *sheet, QdClause *clause, const QdCardToken *pattern,
                                     QdTokenRun run)
{
    for (; run.first != NULL && pattern->kind != QD_TOKEN_END; pattern++) {
        if (qd_card_token_is(pattern, "[")) {
            const QdClause before = *clause;
            const QdCardToken *end = match_rest(sheet, clause, pattern + 1, run);
            if (end != NULL)
                return end;
            *clause = before;
            while (!qd_card_token_is(pattern, "]"))
                pattern++;
        } else if (qd_card_token_is(pattern, "$")) {
            run.first = match_slot(sheet, clause, pattern++, run);
        } else if (!qd_card_token_is(pattern, "]")) {
            const bool is_same =
                run.first < run.end && run.first->kind == pattern->kind && run.first->text == pattern->text;
            run.first = is_same ? run.first + 1 : NULL;
        }
    }
    if (run.first == NULL || run.first == run.end)
        return run.first;
    return clause->role == QD_CARD_IF &&
                   (qd_card_token_is(run.first, "and") || qd_card_token_is(run.first, "or"))
               ? run.first
               : NULL;
}

static const QdCardToken *match_phrase(QdMatcher *matcher, QdClause *clause, QdTokenRun run,
                                       const char *keyword)
{
    const QdCardToken *pattern = pattern_of(matcher, clause->phrase);
    if (keyword != NULL && !qd_card_token_is(pattern++, keyword))
        return NULL;
    if (g_strcmp0(keyword, "control") == 0)
        return match_parameters(matcher->sheet, clause, pattern, run) ? run.end : NULL;
    return match_rest(matcher->sheet, clause, pattern, run);
}

const QdCardToken *qd_match(QdMatcher *matcher, QdClause *clause, QdTokenRun run, const char *keyword)
{
    const QdClause blank = *clause;
    const QdCardToken *longest = NULL;
    QD_FOR_CARD_PHRASES(phrase, matcher->sheet->set) {
        if (phrase->role != blank.role || longest == run.end)
            continue;
        QdClause tried = blank;
        tried.phrase = phrase;
        const QdCardToken *end = match_phrase(matcher, &tried, run, keyword);
        if (end != NULL && (longest == NULL || end > longest)) {
            longest = end;
            *clause = tried;
        }
    }
    for (int32_t i = 0; qd_clause_slot(clause, i) != NULL; i++) {
        if (clause->values[i] == NULL)
            clause->values[i] = qd_intern(clause->phrase->slots[i]->implied);
    }
    return longest;
}

char *qd_card_phrase_write(const QdCardPhrase *phrase, const QdName values[QD_MAX_CARD_SLOTS])
{
    GString *code = g_string_new(NULL);
    for (const char *at = phrase->code; *at != '\0'; at++) {
        if (*at == '$') {
            g_string_append(code, values[*++at - '1']);
        } else if (*at == '[') {
            const int32_t index = at[strcspn(at, "$") + 1] - '1';
            at += g_strcmp0(values[index], phrase->slots[index]->implied) == 0 ? strcspn(at, "]") : 0;
        } else if (*at != ']') {
            g_string_append_c(code, *at);
        }
    }
    return g_string_free(code, FALSE);
}

QdName qd_card_quote(const char *text)
{
    g_autofree char *storable = qd_text_storable(text);
    g_autofree char *code = qd_script_quote(storable);
    return qd_intern(code);
}
