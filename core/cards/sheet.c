#include "cards/sheet.h"

void qd_card_sheet_free(QdCardSheet *sheet)
{
    for (guint i = 0; i < sheet->clauses->len; i++) {
        QdClause *clause = sheet->clauses->pdata[i];
        g_ptr_array_unref(clause->conditions);
        g_ptr_array_unref(clause->children);
        g_free(clause);
    }
    g_ptr_array_unref(sheet->clauses);
    g_ptr_array_unref(sheet->declarations);
    qd_program_unref(sheet->program);
    g_free(sheet->text);
    g_free(sheet);
}

char *qd_card_sheet_excerpt(const QdCardSheet *sheet, QdSpan span)
{
    return g_strndup(sheet->text + span.start, (size_t)(span.end - span.start));
}

const QdClause *qd_card_sheet_at(const QdCardSheet *sheet, int32_t offset)
{
    const QdClause *found = sheet->root;
    QD_FOR_CLAUSES(clause, sheet->clauses)
        found = clause->words.start <= offset ? clause : found;
    return found;
}

const QdClause *qd_card_sheet_declaration(const QdCardSheet *sheet, QdName name)
{
    QD_FOR_CLAUSES(clause, sheet->declarations) {
        if (clause->values[0] == name)
            return clause;
    }
    return NULL;
}

uint32_t qd_card_sheet_holding(const QdCardSheet *sheet, QdName name)
{
    const QdClause *declaration = qd_card_sheet_declaration(sheet, name);
    if (declaration != NULL)
        return declaration->phrase->slots[0]->declares;
    return g_ptr_array_find(sheet->program->shared, name, NULL) ? QD_HOLDS_COUNT : 0;
}

const QdClause *qd_card_sheet_state(const QdCardSheet *sheet, QdName name)
{
    QD_FOR_CLAUSES(clause, sheet->root->children) {
        const QdCardSlot *slot = qd_clause_slot(clause, 0);
        if (slot != NULL && slot->kind == QD_SLOT_NEW_STATE && (name == NULL || clause->values[0] == name))
            return clause;
    }
    return NULL;
}

const QdClause *qd_clause_within(const QdClause *clause, QdCardRole role)
{
    while (clause != NULL && clause->role != role)
        clause = clause->parent;
    return clause;
}

uint32_t qd_clause_flags(const QdClause *clause)
{
    return clause != NULL && clause->phrase != NULL ? clause->phrase->flags : 0;
}

const QdCardSlot *qd_clause_slot(const QdClause *clause, int32_t index)
{
    return clause->phrase != NULL && index < QD_MAX_CARD_SLOTS ? clause->phrase->slots[index] : NULL;
}

bool qd_clause_is_card(const QdClause *clause)
{
    return clause->role == QD_CARD_WHEN || clause->role == QD_CARD_TEXT;
}

char *qd_clause_comment(const QdCardSheet *sheet, const QdClause *clause)
{
    g_autofree char *above = qd_card_sheet_excerpt(sheet, (QdSpan){clause->extent.start, clause->span.start});
    g_autofree char *after = qd_card_sheet_excerpt(sheet, (QdSpan){clause->span.end, clause->extent.end});
    g_autofree char *both = g_strconcat(above, after, NULL);
    g_auto(GStrv) lines = g_strsplit(both, "\n", 0);
    g_autoptr(GString) comment = g_string_new(NULL);
    for (char **line = lines; *line != NULL; line++) {
        const char *words = g_strchomp(*line) + strspn(*line, " \t/");
        if (*words != '\0')
            g_string_append(g_string_append(comment, comment->len > 0 ? " " : ""), words);
    }
    return comment->len > 0 ? g_strdup(comment->str) : NULL;
}
