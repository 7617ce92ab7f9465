#include "cards/edit.h"

#include "cards/splice.h"

static char *guard_of(const QdCardSheet *sheet, const QdClause *card)
{
    g_autofree char *guard = qd_card_sheet_excerpt(sheet, (QdSpan){card->words.end, card->guard_end});
    return g_strdup(g_strstrip(g_strdelimit(guard, "[]", ' ')));
}

// An `if` has no room for a change of state, nor for a line break in its condition.
static bool can_be_nested(const QdCardSheet *sheet, const QdClause *card)
{
    g_autofree char *guard = guard_of(sheet, card);
    return *guard == '\0' || (card->target == NULL && strchr(guard, '\n') == NULL);
}

bool qd_card_edit_can_join(const QdCardSheet *sheet, const QdClause *first, const QdClause *second)
{
    return can_be_nested(sheet, first) && can_be_nested(sheet, second) &&
           (first->target == NULL || second->target == NULL ||
            first->target->values[0] == second->target->values[0]);
}

static void append_actions(GString *code, const QdCardSheet *sheet, const QdClause *card, const char *indent)
{
    g_autofree char *guard = guard_of(sheet, card);
    g_autofree char *body = qd_card_sheet_excerpt(sheet, card->body);
    if (*guard != '\0')
        g_string_append_printf(code, "\n%s  if %s {%s}", indent, guard, body);
    else if (*g_strstrip(body) != '\0')
        g_string_append_printf(code, "\n%s  %s", indent, body);
}

QdCardEdit qd_card_edit_join(const QdCardSheet *sheet, const QdClause *first, const QdClause *second)
{
    const QdClause *target = first->target != NULL ? first->target : second->target;
    g_autofree char *indent = qd_indent_at(sheet->text, first->span.start);
    g_autofree char *comment = qd_clause_comment(sheet, second);
    g_autoptr(GString) code = g_string_new(NULL);
    if (target != NULL)
        g_string_printf(code, " -> %s", target->values[0]);
    append_actions(g_string_append(code, " {"), sheet, first, indent);
    if (comment != NULL)
        g_string_append_printf(code, "\n%s  // %s", indent, comment);
    append_actions(code, sheet, second, indent);
    g_string_append_printf(code, "\n%s}", indent);
    GString *text = g_string_new(sheet->text);
    qd_splice_out(text, second);
    qd_splice(text, (QdSpan){first->words.end, first->span.end}, code->str);
    return (QdCardEdit){g_string_free(text, FALSE), first->words.start};
}
