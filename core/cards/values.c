#include "cards/values.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "cards/declare.h"
#include "cards/match.h"
#include "script/subject.h"

static void add(GPtrArray *values, const char *value)
{
    if (value != NULL && !g_ptr_array_find(values, qd_intern(value), NULL))
        g_ptr_array_add(values, (char *)qd_intern(value));
}

static bool is_editing(QdCardGap gap)
{
    return gap.place->role == QD_CARD_DECLARATION;
}

// A property's number must stay between its least and its most.
static QdFixedRange range_of(QdCardGap gap)
{
    const QdCardUnit unit = gap.slot->unit;
    QdFixedRange range = {QD_FIXED(gap.slot->min), QD_FIXED(gap.slot->max),
                          unit == QD_AS_WHOLE || unit == QD_AS_CELLS};
    const QdClause *clause = gap.place;
    if (!is_editing(gap) || qd_clause_slot(clause, 3) == NULL)
        return range;
    if (gap.slot != clause->phrase->slots[2])
        qd_fixed_parse(clause->values[gap.slot == clause->phrase->slots[1] ? 2 : 1], &range.min);
    if (gap.slot != clause->phrase->slots[3])
        qd_fixed_parse(clause->values[gap.slot == clause->phrase->slots[1] ? 3 : 1], &range.max);
    return range;
}

static void add_numbers(GPtrArray *values, QdCardGap gap)
{
    static const double ROUND[] = {0, 0.5, 1, 2, 3, 4, 5, 10, 25, 50, 75, 100};
    const QdFixedRange range = range_of(gap);
    for (size_t i = 0; i < G_N_ELEMENTS(ROUND); i++) {
        const QdFixed number = QD_FIXED(ROUND[i]);
        if (number >= range.min && number <= range.max && (!range.is_whole || number % QD_FIXED_ONE == 0))
            add(values, qd_fixed_format(number).text);
    }
}

static bool has_room_for_variable(const QdCardSheet *sheet)
{
    return sheet->definition->n_variables < QD_MAX_VARIABLES;
}

static void add_variables(GPtrArray *values, QdCardGap gap)
{
    const QdCardSheet *sheet = gap.sheet;
    const uint32_t holdings =
        gap.slot->accepts & ~(gap.slot->declares == QD_HOLDS_SWITCH ? (uint32_t)QD_HOLDS_COUNT : 0);
    const bool has_own = gap.slot->kind == QD_SLOT_VARIABLE;
    bool lacks_own = true;
    QD_FOR_CLAUSES(declaration, sheet->declarations) {
        const uint32_t holding = declaration->phrase->slots[0]->declares;
        if ((holding & holdings) != 0 &&
            (gap.place == sheet->root || declaration->span.start < gap.place->span.start))
            add(values, declaration->values[0]);
        lacks_own &= holding != gap.slot->declares;
    }
    if (gap.slot->declares != 0 && has_room_for_variable(sheet) &&
        (!has_own || lacks_own || values->len == 0))
        add(values, qd_card_free_variable(sheet, gap.slot->name));
    for (guint i = 0; i < sheet->program->shared->len && (holdings & QD_HOLDS_COUNT) != 0; i++) {
        const QdName name = sheet->program->shared->pdata[i];
        if (qd_words_find(QD_TABLE(sheet->program->vocabulary->shared), name) < 0 ||
            qd_words_find(QD_TABLE(sheet->set->shared), name) >= 0)
            add(values, name);
    }
}

static void add_beings(GPtrArray *values, QdCardGap gap)
{
    const QdClause *card = qd_clause_within(gap.place, QD_CARD_WHEN);
    if (card != NULL && (card->phrase == NULL || (card->phrase->flags & QD_PHRASE_OTHER) != 0))
        add(values, "other");
    add(values, "hero");
    add(values, "self");
    add(values, gap.sheet->definition->is_block ? NULL : "owner");
}

static void add_types(GPtrArray *values, QdCardGap gap)
{
    const QdCardSlotKind kind = gap.slot->kind;
    const QdProgram *program = gap.sheet->program;
    for (const QdBlockType *type = program->vocabulary->schema->blocks;
         kind != QD_SLOT_OBJECT && type->name != NULL; type++)
        add(values, type->name);
    if (kind == QD_SLOT_LIKENESS && values->len > 0)
        return;
    bool is_below = false;
    for (guint i = 0; i < program->definitions->len; i++) {
        const QdDefinition *type = program->definitions->pdata[i];
        is_below |= type == gap.sheet->definition;
        if (type->is_block == (kind != QD_SLOT_OBJECT) && (type->casts & QD_CAST_HERO) == 0 &&
            (kind != QD_SLOT_LIKENESS || !is_below || type->is_built_in))
            add(values, type->name);
    }
}

// Some words have a phrase to themselves.
static bool has_own_phrase(const QdCardSheet *sheet, const char *start, QdName word)
{
    QD_FOR_CARD_PHRASES(phrase, sheet->set) {
        if (g_str_has_prefix(phrase->code, start) && strcmp(phrase->code + strlen(start), word) == 0)
            return true;
    }
    return false;
}

// Here and for casts, only what other definitions say counts, which no change to these cards can take away.
static void add_events(GPtrArray *values, const QdCardSheet *sheet)
{
    for (guint i = 0; i < sheet->program->code->len; i++) {
        const QdInstruction *at = &g_array_index(sheet->program->code, QdInstruction, i);
        const bool is_own = (QdCode)i >= sheet->definition->code && (QdCode)i < sheet->definition->code_end;
        if (at->op == QD_OP_ACT && at->number == QD_ACT_SEND && !is_own &&
            !has_own_phrase(sheet, "event ", at->name))
            add(values, at->name);
    }
}

static void add_casts(GPtrArray *values, const QdCardSheet *sheet)
{
    uint64_t casts = 0;
    for (guint i = 0; i < sheet->program->definitions->len; i++) {
        const QdDefinition *type = sheet->program->definitions->pdata[i];
        casts |= type != sheet->definition ? type->casts : 0;
    }
    for (guint i = 0; i < sheet->program->flags->len; i++) {
        if ((casts >> i & 1) != 0 && !has_own_phrase(sheet, "other is ", sheet->program->flags->pdata[i]))
            add(values, sheet->program->flags->pdata[i]);
    }
}

// For a change of state, the one that the card is in comes last.
static void add_states(GPtrArray *values, QdCardGap gap)
{
    const QdClause *around = qd_clause_within(gap.place, QD_CARD_STATE);
    const GArray *states = gap.sheet->definition->states;
    const QdName current = around != NULL && around->values[0] != NULL
                               ? around->values[0]
                               : qd_definition_rest(gap.sheet->definition)->name;
    for (guint i = 0; i < states->len; i++)
        add(values, g_array_index(states, QdScriptState, i).name != current
                        ? g_array_index(states, QdScriptState, i).name
                        : NULL);
    if (values->len == 0 && gap.slot->name != NULL)
        add(values, qd_card_free_state(gap.sheet, gap.slot->name));
    // An object's unwritten state may be gone after the next change.
    add(values,
        gap.sheet->definition->is_block || qd_card_sheet_state(gap.sheet, current) != NULL ? current : NULL);
}

static void add_areas(GPtrArray *values, const QdDefinition *definition, bool is_active)
{
    for (guint i = 0; i < definition->states->len; i++) {
        const GArray *areas = g_array_index(definition->states, QdScriptState, i).areas;
        for (guint n = 0; n < areas->len; n++)
            add(values, g_array_index(areas, QdArea, n).is_active == is_active
                            ? g_array_index(areas, QdArea, n).name
                            : NULL);
    }
}

static void add_names(GPtrArray *values, QdCardGap gap)
{
    const QdCardSheet *sheet = gap.sheet;
    const QdCardSlotKind kind = gap.slot->kind;
    if (kind == QD_SLOT_SIGNAL)
        g_ptr_array_extend(values, sheet->program->signals, NULL, NULL);
    if (kind == QD_SLOT_SENT_EVENT || kind == QD_SLOT_HEARD_EVENT)
        add_events(values, sheet);
    if (kind == QD_SLOT_OWN_CAST || kind == QD_SLOT_CAST)
        add_casts(values, sheet);
    if (kind == QD_SLOT_PASSIVE_AREA || kind == QD_SLOT_ACTIVE_AREA)
        add_areas(values, sheet->definition, kind == QD_SLOT_ACTIVE_AREA);
    for (guint i = 0; kind == QD_SLOT_ANIMATION && i < sheet->definition->animations->len; i++)
        add(values, g_array_index(sheet->definition->animations, QdAnimation, i).name);
    add(values, gap.slot->name);
}

GPtrArray *qd_card_gap_values(QdCardGap gap)
{
    GPtrArray *values = g_ptr_array_new();
    switch (gap.slot->kind) {
    case QD_SLOT_NUMBER:
        add_numbers(values, gap);
        break;
    case QD_SLOT_CHOICE:
        for (const QdCardChoice *choice = gap.slot->choices; choice->word != NULL; choice++)
            add(values, choice->word);
        break;
    case QD_SLOT_WHO:
        add_beings(values, gap);
        break;
    case QD_SLOT_TEXT:
    case QD_SLOT_VARIABLE:
        break;
    case QD_SLOT_NEW_VARIABLE:
        add(values, !is_editing(gap) && has_room_for_variable(gap.sheet)
                        ? qd_card_free_variable(gap.sheet, gap.slot->name)
                        : NULL);
        break;
    case QD_SLOT_NEW_STATE:
        add(values, gap.place == gap.sheet->root ? qd_card_free_state(gap.sheet, gap.slot->name) : NULL);
        break;
    case QD_SLOT_STATE:
        add_states(values, gap);
        break;
    case QD_SLOT_BLOCK:
    case QD_SLOT_LIKENESS:
    case QD_SLOT_OBJECT:
        add_types(values, gap);
        break;
    default:
        add_names(values, gap);
    }
    if (gap.slot->accepts != 0)
        add_variables(values, gap);
    return values;
}

QdName qd_card_gap_initial(QdCardGap gap)
{
    const QdName initial = qd_intern(gap.slot->initial);
    if (initial != NULL && gap.slot->kind != QD_SLOT_WHO)
        return initial;
    g_autoptr(GPtrArray) values = qd_card_gap_values(gap);
    if (g_ptr_array_find(values, initial, NULL))
        return initial;
    return values->len > 0 ? values->pdata[0] : NULL;
}

bool qd_card_gap_is_open(QdCardGap gap)
{
    const QdCardSlotKind kind = gap.slot->kind;
    return kind == QD_SLOT_NUMBER || kind == QD_SLOT_TEXT ||
           (kind != QD_SLOT_CHOICE && gap.slot->name != NULL);
}

static QdName parse_number(QdCardGap gap, const char *typed, GError **error)
{
    const QdFixedRange range = range_of(gap);
    const int64_t scale = range.is_whole ? QD_FIXED_ONE : 1;
    const QdProperty property = {.name = qd_translate("card", gap.slot->label),
                                 .type = range.is_whole ? QD_TYPE_INT : QD_TYPE_FIXED,
                                 .min = range.min / scale,
                                 .max = range.max / scale};
    QdValue value;
    return qd_property_parse(&property, typed, &value, error)
               ? qd_intern(qd_fixed_format(value.number * scale).text)
               : NULL;
}

QdName qd_card_gap_parse(QdCardGap gap, const char *typed, GError **error)
{
    const QdCardSlotKind kind = gap.slot->kind;
    if (*typed == '\0' || !qd_card_gap_is_open(gap))
        return NULL;
    if (kind == QD_SLOT_NUMBER)
        return parse_number(gap, typed, error);
    if (kind == QD_SLOT_TEXT || (is_editing(gap) && gap.slot->declares >= QD_HOLDS_NUMBER))
        return qd_card_quote(typed);
    g_autofree char *word = qd_type_name_for(typed, gap.slot->name);
    const QdName name = qd_intern(word);
    if (kind == QD_SLOT_NEW_STATE)
        return name == gap.place->values[0] ? name : qd_card_free_state(gap.sheet, name);
    if (kind != QD_SLOT_VARIABLE && kind != QD_SLOT_NEW_VARIABLE)
        return name;
    if (is_editing(gap) ? name == gap.place->values[0]
                        : (qd_card_sheet_holding(gap.sheet, name) & gap.slot->accepts) != 0)
        return name;
    return is_editing(gap) || has_room_for_variable(gap.sheet) ? qd_card_free_variable(gap.sheet, name)
                                                               : NULL;
}

bool qd_card_slot_must_be_asked(const QdCardSlot *slot)
{
    return slot->kind >= QD_SLOT_TEXT;
}
