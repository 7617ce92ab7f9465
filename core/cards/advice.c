#include "cards/advice.h"

#include "base/i18n.h"
#include "cards/edit.h"

static void say(GArray *advice, const char *text, bool is_warning)
{
    g_array_append_val(advice, ((QdCardAdvice){text, is_warning}));
}

static bool start_alike(const QdClause *one, const QdClause *other)
{
    return one->phrase == other->phrase && memcmp(one->values, other->values, sizeof one->values) == 0;
}

static bool has_code(const QdClause *clause, const char *code)
{
    return clause->phrase != NULL && strcmp(clause->phrase->code, code) == 0;
}

// For each trigger, only the first transition whose guard holds is taken.
static void advise_on_order(GArray *advice, const QdCardSheet *sheet, const QdClause *card)
{
    const QdClause *rival = NULL;
    bool shares_clock = false;
    QD_FOR_CLAUSES(other, card->parent->children) {
        if (other->span.start >= card->span.start)
            continue;
        rival = start_alike(other, card) && (rival == NULL || rival->conditions->len > 0) ? other : rival;
        shares_clock |= has_code(other, "every $1") && other->phrase == card->phrase;
    }
    if (rival != NULL) {
        const bool is_dead = rival->conditions->len == 0;
        const QdCardAdvice note = {
            is_dead ? _("This card never happens: one above starts the same way, and only the first that "
                        "fits is used.")
                    : _("This card happens only when the one above that starts the same way does not."),
            is_dead, qd_card_edit_can_join(sheet, rival, card) ? rival : NULL};
        g_array_append_val(advice, note);
    } else if (shares_clock) {
        say(advice, _("Whenever this card is due at the same moment as one above, only that one happens."),
            true);
    }
    QD_FOR_CLAUSES(other, sheet->root->children) {
        if (card->parent != sheet->root && start_alike(other, card)) {
            say(advice,
                _("When this card happens, the one for every state that starts the same way does not."),
                false);
            return;
        }
    }
}

// The flags of its phrase, with QD_PHRASE_OTHER if a slot says `other`.
static uint32_t needs_of(const QdClause *clause)
{
    uint32_t needs = qd_clause_flags(clause);
    for (int32_t i = 0; qd_clause_slot(clause, i) != NULL; i++) {
        if (clause->phrase->slots[i]->kind == QD_SLOT_WHO && strcmp(clause->values[i], "other") == 0)
            needs |= QD_PHRASE_OTHER;
    }
    return needs;
}

// Seen from the side, an object is made only where it fits.
static bool spawns_in_a_wall(const QdCardSheet *sheet, const QdClause *card)
{
    const QdDefinition *definition = sheet->definition;
    if (definition->vocabulary->is_top_down || definition->states->len > 1 ||
        g_strcmp0(qd_definition_rest(definition)->like, "wall") != 0)
        return false;
    QD_FOR_CLAUSES(action, card->children) {
        if (has_code(action, "remove") || has_code(action, "become $1"))
            return false;
        if (action->phrase != NULL && g_str_has_prefix(action->phrase->code, "spawn "))
            return true;
    }
    return false;
}

static void advise_on_blocks(GArray *advice, const QdCardSheet *sheet, const QdClause *card)
{
    const QdDefinition *definition = sheet->definition;
    const uint32_t staying = definition->vocabulary->staying_trait;
    const bool is_touch = (card->phrase->flags & QD_PHRASE_CONTACT) != 0;
    if (!definition->is_block || card->parent != sheet->root)
        return;
    if (!is_touch && !definition->is_lasting && definition->states->len == 1)
        say(advice, _("This card never happens, unless you add the fact “It is like …” above."), true);
    if (spawns_in_a_wall(sheet, card))
        say(advice, _("Nothing can be made inside a solid block."), true);
    if (is_touch && staying != 0 && (definition->traits & staying) == 0 && card->target == NULL)
        say(advice, _("The block is then gone, unless you add the fact “It stays when it is touched” above."),
            false);
}

GArray *qd_card_advise(const QdCardSheet *sheet, const QdClause *card)
{
    GArray *advice = g_array_new(FALSE, FALSE, sizeof(QdCardAdvice));
    if (card->phrase == NULL)
        return advice;
    advise_on_order(advice, sheet, card);
    advise_on_blocks(advice, sheet, card);
    uint32_t needs = 0;
    QD_FOR_CLAUSES(clause, sheet->clauses)
        needs |= clause != card && qd_clause_within(clause, QD_CARD_WHEN) == card ? needs_of(clause) : 0;
    if ((needs & ~card->phrase->flags & QD_PHRASE_OTHER) != 0)
        say(advice, _("Nobody sets this card off, so it has no “whoever set it off”. Choose someone else."),
            true);
    else if ((needs & ~card->phrase->flags & QD_PHRASE_CONTACT) != 0)
        say(advice, _("An action here works only on a card that starts with a touch."), true);
    return advice;
}
