#include "cards/match.h"
#include "cards/spawn-defaults.h"

// The text has compiled, so its brackets pair up and its statements have their proper parts.

typedef struct {
    QdCardSheet *sheet;
    QdMatcher matcher;
} Reader;

typedef void ReadStatement(Reader *reader, QdClause *parent, QdTokenRun run);

static int32_t nesting(const QdCardToken *token)
{
    return token->kind == QD_TOKEN_SIGN
               ? (strchr("([{", *token->text) != NULL) - (strchr(")]}", *token->text) != NULL)
               : 0;
}

// The first of some words that is outside all brackets, or else the end.
static const QdCardToken *find(QdTokenRun run, QdWordList words)
{
    for (int32_t depth = 0; run.first < run.end; run.first++) {
        if (depth == 0 && run.first->kind != QD_TOKEN_TEXT &&
            qd_words_find(QD_TABLE(words), run.first->text) >= 0)
            break;
        depth += nesting(run.first);
    }
    return run.first;
}

// What is between the bracket at the start of a run and its partner.
static QdTokenRun inside(QdTokenRun run)
{
    return (QdTokenRun){run.first + 1, find((QdTokenRun){run.first + 1, run.end}, QD_WORD_LIST("}", "]"))};
}

static const QdCardToken *skip_breaks(QdTokenRun run)
{
    while (run.first < run.end && run.first->kind == QD_TOKEN_BREAK)
        run.first++;
    return run.first;
}

static QdSpan span_of(QdTokenRun run)
{
    return (QdSpan){run.first->span.start,
                    run.end > run.first ? run.end[-1].span.end : run.first->span.start};
}

static int32_t skip_blanks_back(const char *text, int32_t at)
{
    while (at > 0 && (text[at - 1] == ' ' || text[at - 1] == '\t'))
        at--;
    return at;
}

// A statement that begins its line owns the comments straight above it, and one straight after it.
static QdSpan extent_of(const char *text, QdSpan span)
{
    int32_t line = skip_blanks_back(text, span.start);
    if (line == 0 || text[line - 1] != '\n')
        return span;
    const char *after = text + span.end + strspn(text + span.end, " \t");
    if (strncmp(after, "//", 2) == 0)
        span.end = (int32_t)(after + strcspn(after, "\n") - text);
    while (line > 0) {
        for (line--; line > 0 && text[line - 1] != '\n';)
            line--;
        const int32_t first = line + (int32_t)strspn(text + line, " \t");
        if (strncmp(text + first, "//", 2) != 0)
            break;
        span.start = first;
    }
    return span;
}

static QdClause *new_clause(Reader *reader, QdCardRole role, QdClause *parent, QdTokenRun run)
{
    const QdSpan span = span_of(run);
    QdClause *clause = g_new(QdClause, 1);
    *clause = (QdClause){role,
                         .words = span,
                         .span = span,
                         .extent = span,
                         .guard_end = span.end,
                         .parent = parent,
                         .conditions = g_ptr_array_new(),
                         .children = g_ptr_array_new()};
    g_ptr_array_add(reader->sheet->clauses, clause);
    return clause;
}

static QdClause *add_statement(Reader *reader, QdCardRole role, QdClause *parent, QdTokenRun run)
{
    QdClause *clause = new_clause(reader, role, parent, run);
    clause->extent = extent_of(reader->sheet->text, clause->span);
    g_ptr_array_add(parent->children, clause);
    return clause;
}

// Code that runs over several lines may hold comments, which writing its phrase anew would lose.
static bool is_one_line(const Reader *reader, QdSpan span)
{
    return memchr(reader->sheet->text + span.start, '\n', (size_t)(span.end - span.start)) == NULL;
}

static bool read_words(Reader *reader, QdClause *clause, QdTokenRun run, const char *keyword)
{
    clause->words = span_of(run);
    clause->guard_end = clause->words.end;
    if (!is_one_line(reader, clause->words))
        return false;
    g_autoptr(GArray) bare = qd_spawn_without_defaults(reader->sheet, run);
    if (bare != NULL) {
        const QdCardToken *first = (const QdCardToken *)bare->data;
        if (qd_match(&reader->matcher, clause, (QdTokenRun){first, first + bare->len - 1}, keyword) != NULL)
            return true;
    }
    return qd_match(&reader->matcher, clause, run, keyword) != NULL;
}

static void read_conditions(Reader *reader, QdClause *owner, QdTokenRun run)
{
    for (const QdCardToken *at = run.first; at < run.end;) {
        QdClause *clause = new_clause(reader, QD_CARD_IF, owner, (QdTokenRun){at, run.end});
        const QdCardToken *end = qd_match(&reader->matcher, clause, (QdTokenRun){at, run.end}, NULL);
        if (end == NULL || !is_one_line(reader, span_of((QdTokenRun){at, end}))) {
            clause->phrase = NULL;
            end = find((QdTokenRun){at, run.end}, QD_WORD_LIST("and", "or"));
        }
        clause->words = clause->span = clause->extent = span_of((QdTokenRun){at, end});
        clause->is_alternative = qd_card_token_is(at - 1, "or");
        g_ptr_array_add(owner->conditions, clause);
        at = end + 1;
    }
}

// The run begins at the opening brace. Returns what follows the closing one.
static const QdCardToken *read_body(Reader *reader, QdClause *parent, QdTokenRun run, ReadStatement *read_one)
{
    if (run.first >= run.end)
        return run.end;
    const QdTokenRun body = inside(run);
    parent->body = (QdSpan){run.first->span.end, body.end->span.start};
    for (const QdCardToken *at = skip_breaks(body); at < body.end;) {
        const QdCardToken *end = NULL;
        const QdCardToken *next = at;
        do {
            end = find((QdTokenRun){next, body.end}, QD_WORD_LIST("\n", ";"));
            next = skip_breaks((QdTokenRun){end, body.end});
        } while (qd_card_token_is(at, "if") && qd_card_token_is(next, "else"));
        read_one(reader, parent, (QdTokenRun){at, end});
        at = next;
    }
    return MIN(body.end + 1, run.end);
}

static ReadStatement read_action;

// The run begins at `if`, or at the `else` before it or before a brace.
static void read_branch(Reader *reader, QdClause *branch, QdTokenRun run)
{
    const QdCardToken *brace = find(run, QD_WORD_LIST("{"));
    read_words(reader, branch, (QdTokenRun){run.first, run.first + 1}, NULL);
    const QdCardToken *condition = find((QdTokenRun){run.first, brace}, QD_WORD_LIST("if"));
    read_conditions(reader, branch, (QdTokenRun){MIN(condition + 1, brace), brace});
    branch->guard_end = brace[-1].span.end;
    run.first = read_body(reader, branch, (QdTokenRun){brace, run.end}, read_action);
    run.first = skip_breaks(run);
    if (run.first < run.end) {
        branch->otherwise = new_clause(reader, QD_CARD_ELSE, branch, run);
        read_branch(reader, branch->otherwise, run);
    }
}

static void read_action(Reader *reader, QdClause *parent, QdTokenRun run)
{
    if (qd_card_token_is(run.first, "if"))
        read_branch(reader, add_statement(reader, QD_CARD_BRANCH, parent, run), run);
    else
        read_words(reader, add_statement(reader, QD_CARD_DO, parent, run), run, NULL);
}

static void read_card(Reader *reader, QdClause *card, QdTokenRun run)
{
    const QdCardToken *at = find(run, QD_WORD_LIST("[", "->", "{"));
    read_words(reader, card, (QdTokenRun){run.first + 1, at}, NULL);
    if (at < run.end && qd_card_token_is(at, "[")) {
        const QdTokenRun guard = inside((QdTokenRun){at, run.end});
        read_conditions(reader, card, guard);
        card->guard_end = guard.end->span.end;
        at = guard.end + 1;
    }
    if (at + 1 < run.end && qd_card_token_is(at, "->")) {
        card->target = new_clause(reader, QD_CARD_GO_TO, card, (QdTokenRun){at, at + 2});
        read_words(reader, card->target, (QdTokenRun){at, at + 2}, NULL);
        at += 2;
    }
    read_body(reader, card, (QdTokenRun){at, run.end}, read_action);
}

static void read_list(Reader *reader, QdClause *parent, QdTokenRun run)
{
    for (const QdCardToken *at = run.first + 1; at < run.end;) {
        const QdCardToken *end = find((QdTokenRun){at, run.end}, QD_WORD_LIST(","));
        QdClause *item = add_statement(reader, QD_CARD_FACT, parent, run);
        read_words(reader, item, (QdTokenRun){at, end}, run.first->text);
        item->is_listed = at > run.first + 1 || end < run.end;
        item->words.start = item->is_listed ? item->words.start : item->span.start;
        at = end + 1;
    }
}

static void read_declaration(Reader *reader, QdClause *clause, QdTokenRun run)
{
    const QdCardToken *labels =
        find((QdTokenRun){MIN(run.first + 2, run.end), run.end}, QD_WORD_LIST("title", "about"));
    if (labels + 2 < run.end && qd_card_token_is(labels, "title")) {
        clause->title = labels[2].text;
        clause->title_span = labels[2].span;
    }
    if (read_words(reader, clause, (QdTokenRun){run.first, labels}, NULL))
        g_ptr_array_add(reader->sheet->declarations, clause);
}

static void read_fact(Reader *reader, QdClause *clause, QdTokenRun run)
{
    const bool is_pose = qd_card_token_is(run.first, "anim") && run.first + 2 < run.end;
    if (!read_words(reader, clause, (QdTokenRun){run.first, is_pose ? run.first + 2 : run.end}, NULL)) {
        clause->role = QD_CARD_TEXT;
    } else if (is_pose) {
        read_conditions(reader, clause, (QdTokenRun){run.first + 3, run.end});
        clause->guard_end = clause->span.end;
    }
}

static bool begins_with(QdTokenRun run, QdWordTable words)
{
    return qd_words_find(words, run.first->text) >= 0;
}

static void read_member(Reader *reader, QdClause *parent, QdTokenRun run)
{
    if (qd_card_token_is(run.first, "on")) {
        read_card(reader, add_statement(reader, QD_CARD_WHEN, parent, run), run);
    } else if (begins_with(run, QD_TABLE_OF("state", "in"))) {
        QdClause *state = add_statement(reader, QD_CARD_STATE, parent, run);
        const QdCardToken *brace = find(run, QD_WORD_LIST("{"));
        read_words(reader, state, (QdTokenRun){run.first, brace}, NULL);
        read_body(reader, state, (QdTokenRun){brace, run.end}, read_member);
    } else if (begins_with(run, QD_TABLE_OF("control", "cast"))) {
        read_list(reader, parent, run);
    } else if (begins_with(run, QD_TABLE_OF("var", "timer", "property"))) {
        read_declaration(reader, add_statement(reader, QD_CARD_DECLARATION, parent, run), run);
    } else if (begins_with(run, QD_TABLE_OF("title", "about", "symbol", "flips-to", "hidden", "limb",
                                            "animation", "body", "touch"))) {
        add_statement(reader, QD_CARD_ELSEWHERE, parent, run);
    } else {
        read_fact(reader, add_statement(reader, QD_CARD_FACT, parent, run), run);
    }
}

QdCardSheet *qd_card_sheet_read(const QdProgram *program, const QdDefinition *definition, const char *text)
{
    QdCardSheet *sheet = g_new(QdCardSheet, 1);
    *sheet = (QdCardSheet){g_strdup(text),
                           qd_program_ref(program),
                           definition,
                           program->vocabulary->cards,
                           .clauses = g_ptr_array_new(),
                           .declarations = g_ptr_array_new()};
    Reader reader = {sheet, qd_matcher_new(sheet)};
    g_autoptr(GArray) tokens = qd_card_tokens(text, definition->span.start);
    const QdCardToken *first = (const QdCardToken *)tokens->data;
    const QdCardToken *end = first + tokens->len - 1;
    const QdCardToken *brace = find((QdTokenRun){first, end}, QD_WORD_LIST("{"));
    sheet->root = new_clause(&reader, QD_CARD_DEFINITION, NULL, (QdTokenRun){first, brace});
    read_body(&reader, sheet->root, (QdTokenRun){brace, end}, read_member);
    qd_matcher_clear(&reader.matcher);
    return sheet;
}
