#include "cards/sentence.h"

#include "base/i18n.h"
#include "cards/declare.h"
#include "cards/match.h"
#include "script/likeness.h"

static char *number_label(QdCardUnit unit, QdName number)
{
    QdFixed value = 0;
    qd_fixed_parse(number, &value);
    // A fraction takes the plural.
    const int64_t count = value % QD_FIXED_ONE == 0 ? ABS(value) / QD_FIXED_ONE : 2;
    switch (unit) {
    case QD_AS_SECONDS:
        return g_strdup_printf(qd_plural("%s second", "%s seconds", count), number);
    case QD_AS_CELLS:
        return g_strdup_printf(qd_plural("%s cell", "%s cells", count), number);
    case QD_AS_PIXELS:
        return g_strdup_printf(qd_plural("%s pixel", "%s pixels", count), number);
    case QD_AS_PERCENT:
        return g_strdup_printf(C_("card", "%s%%"), number);
    default:
        return g_strdup(number);
    }
}

static QdName unquoted(QdName code)
{
    g_autoptr(GArray) tokens = qd_card_tokens(code, 0);
    return g_array_index(tokens, QdCardToken, 0).text;
}

static const char *choice_label(const QdCardChoice *choices, QdName word)
{
    const int32_t index = qd_words_find(QD_TABLE(choices), word);
    return index >= 0 ? qd_translate("card", choices[index].label) : word;
}

static const char *type_label(const QdCardSheet *sheet, QdName name, bool is_block)
{
    const QdBlockType *native = is_block ? qd_native_block(sheet->program->vocabulary, name) : NULL;
    const QdDefinition *definition = qd_program_find(sheet->program, name, is_block);
    if (native != NULL)
        return qd_translate("block", native->label);
    return definition != NULL ? qd_definition_title(definition) : name;
}

static const char *word_label(const QdCardSheet *sheet, const QdCardSlot *slot, QdName word)
{
    const QdCardChoice beings[] = {{"other", NC_("card", "whoever set it off")},
                                   {"hero", sheet->set->hero},
                                   {"self", NC_("card", "itself")},
                                   {"owner", NC_("card", "whoever made it")},
                                   {0}};
    const QdClause *declaration =
        slot->accepts != 0 || slot->declares != 0 ? qd_card_sheet_declaration(sheet, word) : NULL;
    if (declaration != NULL)
        return declaration->title != NULL && *declaration->title != '\0' ? _(declaration->title) : word;
    switch (slot->kind) {
    case QD_SLOT_CHOICE:
        return choice_label(slot->choices, word);
    case QD_SLOT_WHO:
        return choice_label(beings, word);
    case QD_SLOT_NUMBER:
    case QD_SLOT_VARIABLE:
        return choice_label(sheet->set->shared, word);
    case QD_SLOT_BLOCK:
    case QD_SLOT_LIKENESS:
    case QD_SLOT_OBJECT:
        return type_label(sheet, word, slot->kind != QD_SLOT_OBJECT);
    case QD_SLOT_STATE:
        return sheet->definition->is_block && strcmp(word, "rest") == 0 ? C_("card", "at rest") : word;
    default:
        return word;
    }
}

static char *value_label(const QdCardSheet *sheet, const QdCardSlot *slot, QdName value)
{
    if (value == NULL)
        return g_strdup("…");
    if (*value == '"')
        return g_strdup_printf(C_("card", "“%s”"), unquoted(value));
    if (slot->kind == QD_SLOT_NUMBER && !g_ascii_isalpha(*value))
        return number_label(slot->unit, value);
    return g_strdup(word_label(sheet, slot, value));
}

char *qd_card_value_offer(const QdCardSheet *sheet, const QdCardSlot *slot, QdName value)
{
    const bool is_name = g_ascii_isalpha(*value) && qd_words_find(QD_TABLE(slot->choices), value) < 0;
    const bool is_new = slot->kind == QD_SLOT_STATE ? !qd_card_has_state(sheet, value)
                                                    : is_name && slot->accepts != 0 && slot->declares != 0 &&
                                                          qd_card_sheet_holding(sheet, value) == 0;
    if (!is_new)
        return value_label(sheet, slot, value);
    return slot->declares >= QD_HOLDS_NUMBER
               ? g_strdup(C_("card", "Make it a property, to be set in the level"))
               : g_strdup_printf(C_("card", "%s (new)"), value);
}

char *qd_card_value_as_typed(const QdCardSheet *sheet, const QdCardSlot *slot, QdName value)
{
    if (*value == '"')
        return g_strdup(unquoted(value));
    return g_strdup(slot->kind == QD_SLOT_NEW_VARIABLE || slot->kind == QD_SLOT_NEW_STATE
                        ? word_label(sheet, slot, value)
                        : "");
}

static void clear_part(void *part)
{
    g_free(((QdSentencePart *)part)->text);
}

static int32_t slot_at(const QdCardPhrase *phrase, const char *at)
{
    const bool is_slot = at[0] == '{' && at[1] >= '1' && at[1] < '1' + QD_MAX_CARD_SLOTS && at[2] == '}' &&
                         phrase->slots[at[1] - '1'] != NULL;
    return is_slot ? at[1] - '1' : -1;
}

GArray *qd_card_sentence_parts(const QdCardSheet *sheet, const QdCardPhrase *phrase,
                               const QdName values[QD_MAX_CARD_SLOTS])
{
    g_autoptr(GString) sentence = g_string_new(qd_translate("card", phrase->sentence));
    for (int32_t i = 0; i < QD_MAX_CARD_SLOTS && phrase->slots[i] != NULL; i++) {
        g_autofree char *mark = g_strdup_printf(" {%d}", i + 1);
        if (strstr(sentence->str, mark + 1) == NULL)
            g_string_append(sentence, mark);
    }
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(QdSentencePart));
    g_array_set_clear_func(parts, clear_part);
    for (const char *at = sentence->str; *at != '\0';) {
        const int32_t slot = slot_at(phrase, at);
        size_t length = slot >= 0 ? strlen("{1}") : 1;
        while (slot < 0 && at[length] != '\0' && slot_at(phrase, at + length) < 0)
            length++;
        const QdSentencePart part = {
            slot >= 0 ? value_label(sheet, phrase->slots[slot], values[slot]) : g_strndup(at, length), slot};
        g_array_append_val(parts, part);
        at += length;
    }
    return parts;
}

char *qd_card_sentence(const QdCardSheet *sheet, const QdCardPhrase *phrase,
                       const QdName values[QD_MAX_CARD_SLOTS])
{
    g_autoptr(GArray) parts = qd_card_sentence_parts(sheet, phrase, values);
    GString *sentence = g_string_new(NULL);
    for (guint i = 0; i < parts->len; i++)
        g_string_append(sentence, g_array_index(parts, QdSentencePart, i).text);
    return g_string_free(sentence, FALSE);
}

char *qd_clause_sentence(const QdCardSheet *sheet, const QdClause *clause)
{
    return clause->phrase != NULL ? qd_card_sentence(sheet, clause->phrase, clause->values)
                                  : qd_card_sheet_excerpt(sheet, clause->words);
}

const char *qd_card_topic_label(QdCardTopic topic)
{
    static const char *const LABELS[QD_CARD_TOPICS] = {
        [QD_TOPIC_OTHERS] = NC_("card", "Players and creatures"),
        [QD_TOPIC_ITSELF] = NC_("card", "The block or object itself"),
        [QD_TOPIC_WIRES] = NC_("card", "Wires and signals"),
        [QD_TOPIC_SHOW] = NC_("card", "Sight and sound"),
        [QD_TOPIC_MOTION] = NC_("card", "Movement"),
        [QD_TOPIC_TIME] = NC_("card", "Time"),
        [QD_TOPIC_COUNTERS] = NC_("card", "Counting and remembering"),
        [QD_TOPIC_GAME] = NC_("card", "The game"),
    };
    return qd_translate("card", LABELS[topic]);
}
