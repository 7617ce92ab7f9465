#include "cards/offer.h"

#include "cards/values.h"

static bool serves(const QdCardPhrase *phrase, const QdClause *parent, QdCardRole role)
{
    switch (phrase->role) {
    case QD_CARD_GO_TO:
        return role == QD_CARD_DO && parent->role == QD_CARD_WHEN && parent->target == NULL;
    case QD_CARD_BRANCH:
        return role == QD_CARD_DO;
    case QD_CARD_ELSE:
        return role == QD_CARD_DO && parent->role != QD_CARD_WHEN && parent->conditions->len > 0 &&
               parent->otherwise == NULL;
    case QD_CARD_DECLARATION:
        return role == QD_CARD_FACT;
    default:
        return role == phrase->role;
    }
}

static bool is_said_already(const QdCardPhrase *phrase, const QdClause *parent)
{
    const bool is_single = phrase->role == QD_CARD_FACT
                               ? (phrase->flags & QD_PHRASE_GUARDED) == 0
                               : phrase->role == QD_CARD_STATE && phrase->slots[0] == NULL;
    QD_FOR_CLAUSES(child, parent->children) {
        if (is_single && child->phrase == phrase)
            return true;
    }
    return false;
}

static bool is_allowed(const QdCardSheet *sheet, const QdCardPhrase *phrase, const QdClause *parent)
{
    uint32_t barred =
        QD_PHRASE_UNLISTED | (sheet->definition->is_block ? QD_PHRASE_IN_OBJECT : QD_PHRASE_IN_BLOCK);
    barred |= parent != sheet->root ? QD_PHRASE_OUTSIDE_STATES : 0;
    barred |= sheet->definition->n_variables == QD_MAX_VARIABLES ? QD_PHRASE_NEEDS_PATH : 0;
    if (phrase->role != QD_CARD_WHEN)
        barred |=
            (QD_PHRASE_OTHER | QD_PHRASE_CONTACT) & ~qd_clause_flags(qd_clause_within(parent, QD_CARD_WHEN));
    return (phrase->flags & barred) == 0 && !is_said_already(phrase, parent);
}

static bool fill(const QdCardSheet *sheet, const QdClause *parent, QdCardDraft *draft)
{
    for (int32_t i = 0; i < QD_MAX_CARD_SLOTS && draft->phrase->slots[i] != NULL; i++) {
        draft->values[i] = qd_card_gap_initial((QdCardGap){sheet, parent, draft->phrase->slots[i]});
        if (draft->values[i] == NULL)
            return false;
    }
    return true;
}

static int rank_of(const QdCardDraft *draft, const QdCardTopic *first)
{
    return draft->phrase->topic == *first ? -1 : (int)draft->phrase->topic;
}

static int by_topic(const void *a, const void *b, void *first)
{
    return rank_of(a, first) - rank_of(b, first);
}

GArray *qd_cards_on_offer(const QdCardSheet *sheet, const QdClause *parent, QdCardRole role)
{
    GArray *drafts = g_array_new(FALSE, FALSE, sizeof(QdCardDraft));
    QD_FOR_CARD_PHRASES(phrase, sheet->set) {
        QdCardDraft draft = {phrase};
        if (serves(phrase, parent, role) && is_allowed(sheet, phrase, parent) && fill(sheet, parent, &draft))
            g_array_append_val(drafts, draft);
    }
    const bool has_other = (qd_clause_flags(qd_clause_within(parent, QD_CARD_WHEN)) & QD_PHRASE_OTHER) != 0;
    QdCardTopic first = has_other || role == QD_CARD_WHEN ? QD_TOPIC_OTHERS : QD_TOPIC_ITSELF;
    g_array_sort_with_data(drafts, by_topic, &first);
    return drafts;
}
