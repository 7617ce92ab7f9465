#include "cards/declare.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "cards/match.h"
#include "cards/splice.h"
#include "script/expression.h"

static bool is_taken_by_variable(const QdCardSheet *sheet, QdName name)
{
    const QdVocabulary *vocabulary = sheet->program->vocabulary;
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    qd_list_value_words(vocabulary, words);
    qd_words_list(QD_TABLE_OF("not", "and", "or", "is", "in", "else", "by", "for", "to", "type", "id", "name",
                              "symbol", "like", "tint"),
                  words);
    // It may later be made `like` any of these.
    for (const QdBlockType *type = vocabulary->schema->blocks; type->name != NULL; type++) {
        for (QdPropertyList at = type->properties; at != NULL && *at != NULL; at++)
            g_ptr_array_add(words, (char *)(*at)->name);
    }
    return qd_card_sheet_holding(sheet, name) != 0 || qd_definition_variable(sheet->definition, name) >= 0 ||
           g_ptr_array_find_with_equal_func(words, name, g_str_equal, NULL);
}

bool qd_card_has_state(const QdCardSheet *sheet, QdName name)
{
    return qd_card_sheet_state(sheet, name) != NULL || qd_definition_state(sheet->definition, name) >= 0;
}

static QdName free_name(const QdCardSheet *sheet, const char *wanted,
                        bool (*is_taken)(const QdCardSheet *, QdName))
{
    QdName name = qd_intern(wanted);
    for (int number = 2; is_taken(sheet, name); number++) {
        g_autofree char *numbered = g_strdup_printf("%s-%d", wanted, number);
        name = qd_intern(numbered);
    }
    return name;
}

QdName qd_card_free_variable(const QdCardSheet *sheet, const char *wanted)
{
    return free_name(sheet, wanted, is_taken_by_variable);
}

QdName qd_card_free_state(const QdCardSheet *sheet, const char *wanted)
{
    return free_name(sheet, wanted, qd_card_has_state);
}

// Above all that could use it.
int32_t qd_card_add_declaration(const QdCardSheet *sheet, GString *text, const char *code)
{
    guint place = 0;
    for (; place < sheet->root->children->len; place++) {
        const QdClause *child = sheet->root->children->pdata[place];
        const bool is_plain = child->role == QD_CARD_FACT &&
                              (qd_clause_flags(child) & (QD_PHRASE_IN_BLOCK | QD_PHRASE_OUTSIDE_STATES)) != 0;
        if (child->role != QD_CARD_ELSEWHERE && child->role != QD_CARD_DECLARATION && !is_plain)
            break;
    }
    return qd_splice_in(text, sheet->root, place, code);
}

// An object begins in its first state, so the one that it has had unwritten must be written first.
int32_t qd_card_add_state(const QdCardSheet *sheet, GString *text, const char *heading)
{
    const bool lacks_first = !sheet->definition->is_block && qd_card_sheet_state(sheet, NULL) == NULL;
    g_autofree char *indent = qd_indent_at(sheet->text, sheet->root->span.start);
    g_autofree char *first =
        lacks_first
            ? g_strdup_printf("state %s { }\n%s  ", qd_definition_rest(sheet->definition)->name, indent)
            : g_strdup("");
    g_autofree char *code = g_strconcat(first, heading, " { }", NULL);
    return qd_splice_in(text, sheet->root, sheet->root->children->len, code) + (int32_t)strlen(first);
}

static char *number_property(const QdCardSlot *slot, const char *old)
{
    QdFixed value = 0;
    if (old == NULL || !qd_fixed_parse(old, &value))
        qd_fixed_parse(slot->initial, &value);
    return g_strdup_printf("%s from %s to %s", qd_fixed_format(value).text,
                           qd_fixed_format(MIN(value, QD_FIXED(slot->min))).text,
                           qd_fixed_format(MAX(value, QD_FIXED(slot->max))).text);
}

static char *declaration_for(const QdCardSlot *slot, QdName name, const char *old)
{
    g_autofree char *start = NULL;
    switch (slot->declares) {
    case QD_HOLDS_COUNT:
        return g_strdup_printf("var %s = 0", name);
    case QD_HOLDS_SWITCH:
        return g_strdup_printf("var %s = false", name);
    case QD_HOLDS_TIMER:
        return g_strdup_printf("timer %s", name);
    case QD_HOLDS_NUMBER:
        start = number_property(slot, old);
        break;
    case QD_HOLDS_TEXT:
        start = g_strdup(old != NULL && *old == '"' ? old : slot->initial);
        break;
    case QD_HOLDS_DIRECTION:
        start = g_strdup(
            old != NULL && qd_words_find(QD_TABLE_OF("north", "south", "west"), old) >= 0 ? old : "east");
        break;
    default:
        start = g_strdup("path");
    }
    return g_strdup_printf("property %s = %s title(%s)", name, start,
                           qd_card_quote(qd_translate("card", slot->label)));
}

static bool is_new_variable(const QdCardSheet *sheet, const QdCardSlot *slot, QdName value)
{
    return slot->declares != 0 && slot->kind != QD_SLOT_NEW_VARIABLE && g_ascii_isalpha(*value) &&
           !is_taken_by_variable(sheet, value);
}

static bool has_path(const QdCardSheet *sheet)
{
    QD_FOR_CLAUSES(declaration, sheet->declarations) {
        if (declaration->phrase->slots[0]->declares == QD_HOLDS_PATH)
            return true;
    }
    return false;
}

static int32_t declare_value(const QdCardSheet *first, GString *text, int32_t at, const QdCardSlot *slot,
                             QdName value, QdName old)
{
    const bool is_state = slot->kind == QD_SLOT_STATE;
    if (is_state ? qd_card_has_state(first, value) : !is_new_variable(first, slot, value))
        return at;
    g_autoptr(QdCardSheet) sheet = qd_card_sheet_read(first->program, first->definition, text->str);
    g_autofree char *code = is_state ? g_strconcat("state ", value, NULL) : declaration_for(slot, value, old);
    if (is_state) {
        qd_card_add_state(sheet, text, code);
        return at;
    }
    const int32_t length = (int32_t)text->len;
    qd_card_add_declaration(sheet, text, code);
    return at + (int32_t)text->len - length;
}

int32_t qd_card_declare(const QdCardSheet *sheet, GString *text, int32_t at, const QdCardDraft *draft,
                        const QdClause *old)
{
    static const QdCardSlot PATH = {QD_SLOT_VARIABLE, NC_("card", "Path"), .declares = QD_HOLDS_PATH};
    for (int32_t i = 0; i < QD_MAX_CARD_SLOTS && draft->phrase->slots[i] != NULL; i++)
        at = declare_value(sheet, text, at, draft->phrase->slots[i], draft->values[i],
                           old != NULL ? old->values[i] : NULL);
    if ((draft->phrase->flags & QD_PHRASE_NEEDS_PATH) != 0 && old == NULL && !has_path(sheet))
        at = declare_value(sheet, text, at, &PATH, qd_card_free_variable(sheet, "route"), NULL);
    return at;
}
