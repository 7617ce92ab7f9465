#include "cards/splice.h"

int32_t qd_splice(GString *text, QdSpan span, const char *code)
{
    g_string_insert(g_string_erase(text, span.start, span.end - span.start), span.start, code);
    return span.start;
}

static int32_t line_start(const char *text, int32_t offset)
{
    while (offset > 0 && text[offset - 1] != '\n')
        offset--;
    return offset;
}

char *qd_indent_at(const char *text, int32_t offset)
{
    const char *line = text + line_start(text, offset);
    return g_strndup(line, strspn(line, " \t"));
}

static int32_t skip(const char *text, int32_t offset, const char *characters)
{
    return offset + (int32_t)strspn(text + offset, characters);
}

static int32_t skip_back(const char *text, int32_t offset, const char *characters)
{
    while (offset > 0 && strchr(characters, text[offset - 1]) != NULL)
        offset--;
    return offset;
}

static bool begins_line(const char *text, int32_t offset)
{
    return skip(text, line_start(text, offset), " \t") == offset;
}

static bool ends_line(const char *text, int32_t offset)
{
    return text[skip(text, offset, " \t")] == '\n';
}

int32_t qd_splice_between(GString *text, int32_t at, const char *before, const char *code, const char *after)
{
    g_autofree char *whole = g_strconcat(before, code, after, NULL);
    return qd_splice(text, (QdSpan){at, at}, whole) + (int32_t)strlen(before);
}

// A comment that ends a line stays on that line.
static int32_t end_of(const char *text, int32_t offset)
{
    const char *next = text + skip(text, offset, " \t;");
    return strncmp(next, "//", 2) == 0 ? (int32_t)(next + strcspn(next, "\n") - text) : offset;
}

int32_t qd_splice_in(GString *text, const QdClause *parent, guint index, const char *statement)
{
    const QdSpan body = parent->body;
    if (body.start == 0)
        return qd_splice_between(text, parent->span.end, " { ", statement, " }");
    const GPtrArray *children = parent->children;
    const QdClause *beside = children->len > 0 ? children->pdata[MAX(index, 1) - 1] : NULL;
    const bool is_flat = memchr(text->str + body.start, '\n', (size_t)(body.end - body.start)) == NULL;
    const bool holds_actions = parent->role != QD_CARD_DEFINITION && parent->role != QD_CARD_STATE;
    if (is_flat && holds_actions && beside == NULL)
        return qd_splice_between(text, qd_splice(text, body, ""), " ", statement, " ");
    if (is_flat && holds_actions)
        return index > 0 ? qd_splice_between(text, beside->span.end, "; ", statement, "")
                         : qd_splice_between(text, beside->span.start, "", statement, "; ");

    g_autofree char *outer = qd_indent_at(text->str, body.start);
    const bool has_model = beside != NULL && line_start(text->str, beside->span.start) > body.start;
    g_autofree char *indent =
        has_model ? qd_indent_at(text->str, beside->span.start) : g_strconcat(outer, "  ", NULL);
    g_autofree char *line = g_strconcat("\n", indent, NULL);
    const int32_t last = skip_back(text->str, body.end, " \t\n");
    if (is_flat)
        qd_splice_between(text, qd_splice(text, (QdSpan){last, body.end}, ""), "\n", outer, "");
    if (beside == NULL)
        return qd_splice_between(text, last, line, statement, "");
    return index > 0 ? qd_splice_between(text, end_of(text->str, beside->extent.end), line, statement, "")
                     : qd_splice_between(text, beside->extent.start, "", statement, line);
}

void qd_splice_out(GString *text, const QdClause *statement)
{
    QdSpan span = statement->extent;
    const int32_t next = skip(text->str, span.end, " \t");
    if (begins_line(text->str, span.start) && text->str[next] == '\n') {
        span = (QdSpan){line_start(text->str, span.start), next + 1};
    } else if (text->str[next] == ';') {
        span.end = skip(text->str, next, " \t;");
    } else {
        span.start = skip_back(text->str, span.start, " \t;");
    }
    qd_splice(text, span, "");
}

// A comment at its end must not swallow what follows it in its new place.
static char *moved(const GString *text, const QdClause *clause, const QdClause *place)
{
    GString *code =
        g_string_new_len(text->str + clause->extent.start, clause->extent.end - clause->extent.start);
    if (clause->extent.end > clause->span.end && !ends_line(text->str, place->extent.end))
        g_string_append_c(code, '\n');
    return g_string_free(code, FALSE);
}

int32_t qd_splice_swap(GString *text, const QdClause *one, const QdClause *other)
{
    g_autofree char *ours = moved(text, one, other);
    g_autofree char *theirs = moved(text, other, one);
    const int32_t start = other->extent.start + one->words.start - one->extent.start;
    if (one->span.start > other->span.start) {
        qd_splice(text, one->extent, theirs);
        qd_splice(text, other->extent, ours);
        return start;
    }
    qd_splice(text, other->extent, ours);
    qd_splice(text, one->extent, theirs);
    return start + (int32_t)strlen(theirs) - (one->extent.end - one->extent.start);
}
