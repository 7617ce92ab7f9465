#include "cards/edit.h"

#include "base/i18n.h"
#include "cards/declare.h"
#include "cards/match.h"
#include "cards/spawn-defaults.h"
#include "cards/splice.h"

static QdCardEdit finish(GString *text, int32_t at)
{
    return (QdCardEdit){g_string_free(text, FALSE), at};
}

static QdCardEdit finish_draft(const QdCardSheet *sheet, GString *text, int32_t at, const QdCardDraft *draft,
                               const QdClause *old)
{
    return finish(text, qd_card_declare(sheet, text, at, draft, old));
}

static char *code_of(const QdCardSheet *sheet, const QdCardDraft *draft)
{
    g_autofree char *words = qd_card_phrase_write(draft->phrase, draft->values);
    GString *code = g_string_new(words);
    qd_spawn_write_defaults(sheet, code);
    return g_string_free(code, FALSE);
}

// Facts come first, then cards, then states.
static guint place_for(const QdClause *parent, QdCardRole role)
{
    guint place = 0;
    bool is_among_cards = false;
    QD_FOR_CLAUSES(child, parent->children) {
        is_among_cards |= qd_clause_is_card(child) || child->role == QD_CARD_STATE;
        const bool is_fact = child->role == QD_CARD_FACT || child->role == QD_CARD_DECLARATION;
        const bool precedes = role == QD_CARD_FACT ? is_fact || !is_among_cards
                                                   : role == QD_CARD_STATE || child->role != QD_CARD_STATE;
        place = precedes ? child_index + 1 : place;
    }
    return place;
}

static int32_t add_statement(GString *text, const QdClause *parent, QdCardRole role, const char *before,
                             const char *code, const char *after)
{
    g_autofree char *statement = g_strconcat(before, code, after, NULL);
    return qd_splice_in(text, parent, place_for(parent, role), statement) + (int32_t)strlen(before);
}

static int32_t add_condition(GString *text, const QdClause *parent, const char *joiner, const char *code)
{
    if (parent->conditions->len > 0)
        return qd_splice_between(
            text, ((const QdClause *)parent->conditions->pdata[parent->conditions->len - 1])->span.end,
            joiner, code, "");
    if (parent->role == QD_CARD_WHEN)
        return qd_splice_between(text, parent->words.end, " [", code, "]");
    return qd_splice_between(text, parent->words.end, parent->role == QD_CARD_ELSE ? " if " : " when ", code,
                             "");
}

static int32_t add_code(const QdCardSheet *sheet, GString *text, const QdClause *parent, QdCardRole role,
                        const char *code)
{
    switch (role) {
    case QD_CARD_WHEN:
        return add_statement(text, parent, role, "on ", code, " { }");
    case QD_CARD_IF:
        return add_condition(text, parent, " and ", code);
    case QD_CARD_GO_TO:
        return qd_splice_between(text, parent->guard_end, " ", code, "");
    case QD_CARD_ELSE:
        return qd_splice_between(text, parent->body.end + 1, " ", code, " { }");
    case QD_CARD_STATE:
        return qd_card_add_state(sheet, text, code);
    case QD_CARD_DECLARATION:
        return qd_card_add_declaration(sheet, text, code);
    default:
        return add_statement(text, parent, role, "", code, "");
    }
}

QdCardEdit qd_card_edit_add(const QdCardSheet *sheet, const QdClause *parent, const QdCardDraft *draft)
{
    g_autofree char *code = code_of(sheet, draft);
    GString *text = g_string_new(sheet->text);
    return finish_draft(sheet, text, add_code(sheet, text, parent, draft->phrase->role, code), draft, NULL);
}

QdCardEdit qd_card_edit_add_branch(const QdCardSheet *sheet, const QdClause *parent, const QdCardDraft *draft)
{
    g_autofree char *code = code_of(sheet, draft);
    GString *text = g_string_new(sheet->text);
    return finish_draft(sheet, text, add_statement(text, parent, QD_CARD_BRANCH, "if ", code, " { }"), draft,
                        NULL);
}

QdCardEdit qd_card_edit_add_alternative(const QdCardSheet *sheet, const QdClause *parent,
                                        const QdCardDraft *draft)
{
    g_autofree char *code = code_of(sheet, draft);
    GString *text = g_string_new(sheet->text);
    return finish_draft(sheet, text, add_condition(text, parent, " or ", code), draft, NULL);
}

static void rewrite(const QdCardSheet *sheet, GString *text, const QdClause *clause, const QdCardDraft *draft)
{
    g_autofree char *code = code_of(sheet, draft);
    // An item in a list goes without the list's keyword.
    qd_splice(text, clause->words, clause->is_listed ? code + strcspn(code, " ") + 1 : code);
}

QdCardEdit qd_card_edit_replace(const QdCardSheet *sheet, const QdClause *clause, const QdCardDraft *draft)
{
    GString *text = g_string_new(sheet->text);
    rewrite(sheet, text, clause, draft);
    return finish_draft(sheet, text, clause->words.start, draft, NULL);
}

static QdCardDraft draft_of(const QdClause *clause)
{
    QdCardDraft draft = {clause->phrase};
    memcpy(draft.values, clause->values, sizeof draft.values);
    return draft;
}

// Whether a slot uses what a state or a declaration names.
static bool refers_to(const QdClause *clause, int32_t index, const QdClause *named)
{
    const QdCardSlot *slot = qd_clause_slot(clause, index);
    const QdCardSlot *name = qd_clause_slot(named, 0);
    if (slot == NULL || name == NULL || clause->values[index] != named->values[0])
        return false;
    return name->kind == QD_SLOT_NEW_STATE
               ? slot->kind == QD_SLOT_STATE
               : name->kind == QD_SLOT_NEW_VARIABLE && (slot->accepts & name->declares) != 0;
}

static QdCardEdit rename_everywhere(const QdCardSheet *sheet, const QdClause *named, QdName name)
{
    GString *text = g_string_new(sheet->text);
    int32_t at = named->words.start;
    for (guint i = sheet->clauses->len; i-- > 0;) {
        const QdClause *clause = sheet->clauses->pdata[i];
        QdCardDraft draft = draft_of(clause);
        int32_t count = 0;
        QdSpan span = {0};
        for (int32_t slot = 0; slot < QD_MAX_CARD_SLOTS; slot++) {
            if (refers_to(clause, slot, named) || (clause == named && slot == 0)) {
                draft.values[slot] = name;
                span = clause->value_spans[slot];
                count++;
            }
        }
        const int32_t length = (int32_t)text->len;
        if (count == 1 && span.end > 0)
            qd_splice(text, span, name);
        else if (count > 0)
            rewrite(sheet, text, clause, &draft);
        at += clause->words.start < named->words.start ? (int32_t)text->len - length : 0;
    }
    return finish(text, at);
}

static QdCardEdit set_title(const QdCardSheet *sheet, const QdClause *property, QdName title)
{
    GString *text = g_string_new(sheet->text);
    if (property->title != NULL)
        qd_splice(text, property->title_span, title);
    else
        qd_splice_between(text, property->words.end, " title(", title, ")");
    return finish(text, property->words.start);
}

QdCardEdit qd_card_edit_set(const QdCardSheet *sheet, const QdClause *clause, int32_t slot, QdName value)
{
    const QdCardSlotKind kind = clause->phrase->slots[slot]->kind;
    if (kind == QD_SLOT_NEW_VARIABLE || kind == QD_SLOT_NEW_STATE)
        return (*value == '"' ? set_title : rename_everywhere)(sheet, clause, value);
    QdCardDraft draft = draft_of(clause);
    draft.values[slot] = value;
    GString *text = g_string_new(sheet->text);
    // Another type of object may have other defaults to write out.
    if (clause->value_spans[slot].end > 0 && kind != QD_SLOT_OBJECT)
        qd_splice(text, clause->value_spans[slot], value);
    else if (value != clause->values[slot])
        rewrite(sheet, text, clause, &draft);
    return finish_draft(sheet, text, clause->words.start, &draft, clause);
}

const char *qd_card_edit_why_kept(const QdCardSheet *sheet, const QdClause *clause)
{
    if (clause->role == QD_CARD_IF && clause->parent->role == QD_CARD_BRANCH &&
        clause->parent->conditions->len == 1)
        return _("These actions need a condition. Change this one, or delete them all.");
    QD_FOR_CLAUSES(user, sheet->clauses) {
        const bool is_inside = user->span.start >= clause->span.start && user->span.end <= clause->span.end;
        for (int32_t slot = 0; slot < QD_MAX_CARD_SLOTS && !is_inside; slot++) {
            if (refers_to(user, slot, clause))
                return _("A card still uses this. Change that card first.");
        }
    }
    return NULL;
}

static const QdClause *sibling(const GPtrArray *siblings, const QdClause *clause, int32_t way)
{
    guint index = 0;
    if (!g_ptr_array_find((GPtrArray *)siblings, clause, &index))
        return NULL;
    index += (guint)way;
    return index < siblings->len ? siblings->pdata[index] : NULL;
}

// With the comma or the word that joins it to the rest. An `or` outlasts an `and`.
static QdSpan span_in_list(const QdClause *clause, const QdClause *before, const QdClause *after)
{
    const bool takes_next =
        before == NULL || (clause->is_alternative && after != NULL && !after->is_alternative);
    return takes_next && after != NULL
               ? (QdSpan){clause->words.start, after->words.start}
               : (QdSpan){before != NULL ? before->words.end : clause->parent->words.end,
                          before != NULL ? clause->words.end : clause->parent->guard_end};
}

static const QdClause *fellow_item(const QdClause *item, int32_t way)
{
    const QdClause *other = sibling(item->parent->children, item, way);
    return other != NULL && other->span.start == item->span.start ? other : NULL;
}

QdCardEdit qd_card_edit_remove(const QdCardSheet *sheet, const QdClause *clause)
{
    GString *text = g_string_new(sheet->text);
    const QdClause *parent = clause->parent;
    if (clause->role == QD_CARD_IF)
        qd_splice(text,
                  span_in_list(clause, sibling(parent->conditions, clause, -1),
                               sibling(parent->conditions, clause, 1)),
                  "");
    else if (clause->is_listed)
        qd_splice(text, span_in_list(clause, fellow_item(clause, -1), fellow_item(clause, 1)), "");
    else if (clause->role == QD_CARD_GO_TO)
        qd_splice(text, (QdSpan){parent->guard_end, clause->span.end}, parent->body.start == 0 ? " { }" : "");
    else if (clause->role == QD_CARD_ELSE)
        qd_splice(text, (QdSpan){parent->body.end + 1, clause->span.end}, "");
    else
        qd_splice_out(text, clause);
    return finish(text, MAX(clause->extent.start - 1, parent->words.start));
}

static bool are_alike(const QdClause *one, const QdClause *other)
{
    if (qd_clause_is_card(one))
        return qd_clause_is_card(other);
    return one->role == QD_CARD_DO || one->role == QD_CARD_BRANCH || one->role == other->role;
}

const QdClause *qd_clause_neighbour(const QdClause *clause, int32_t way)
{
    if (clause->parent == NULL || clause->is_listed || clause->role == QD_CARD_DECLARATION)
        return NULL;
    const QdClause *other = sibling(clause->parent->children, clause, way);
    // A variable must stay declared above its uses.
    while (other != NULL && !are_alike(clause, other) && other->role != QD_CARD_DECLARATION)
        other = sibling(clause->parent->children, other, way);
    return other != NULL && are_alike(clause, other) && !other->is_listed ? other : NULL;
}

QdCardEdit qd_card_edit_move(const QdCardSheet *sheet, const QdClause *clause, int32_t way)
{
    GString *text = g_string_new(sheet->text);
    return finish(text, qd_splice_swap(text, clause, qd_clause_neighbour(clause, way)));
}
