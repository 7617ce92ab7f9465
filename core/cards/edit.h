#pragma once

#include "cards/sheet.h"

/// Changes to cards. Each rewrites only the code that it is about, and declares any variable or state that it
/// is the first to name.

typedef struct {
    char *text; ///< The script's new text, for the caller to free.
    int32_t at; ///< Where in it the words of the changed clause begin.
} QdCardEdit;

/// A phrase that is about to be written.
typedef struct {
    const QdCardPhrase *phrase;
    QdName values[QD_MAX_CARD_SLOTS];
} QdCardDraft;

/// Puts it where its role belongs in `parent`.
QdCardEdit qd_card_edit_add(const QdCardSheet *sheet, const QdClause *parent, const QdCardDraft *draft);

/// Both take a condition: for a new `if` among the actions, and to follow the others after `or`.
QdCardEdit qd_card_edit_add_branch(const QdCardSheet *sheet, const QdClause *parent,
                                   const QdCardDraft *draft);
QdCardEdit qd_card_edit_add_alternative(const QdCardSheet *sheet, const QdClause *parent,
                                        const QdCardDraft *draft);

/// For a trigger, a condition or an action.
QdCardEdit qd_card_edit_replace(const QdCardSheet *sheet, const QdClause *clause, const QdCardDraft *draft);

/// A new name for a state or a variable reaches every clause that uses it. A property keeps its name, which
/// placed objects know it by, and the value is a text for its title.
QdCardEdit qd_card_edit_set(const QdCardSheet *sheet, const QdClause *clause, int32_t slot, QdName value);

/// Why it cannot be removed, translated; NULL if it can.
const char *qd_card_edit_why_kept(const QdCardSheet *sheet, const QdClause *clause);
QdCardEdit qd_card_edit_remove(const QdCardSheet *sheet, const QdClause *clause);

/// What it would change places with, going up for -1 and down for 1; NULL if it cannot move.
const QdClause *qd_clause_neighbour(const QdClause *clause, int32_t way);
QdCardEdit qd_card_edit_move(const QdCardSheet *sheet, const QdClause *clause, int32_t way);

/// Makes one card of two with the same trigger, in which the actions of both happen.
bool qd_card_edit_can_join(const QdCardSheet *sheet, const QdClause *first, const QdClause *second);
QdCardEdit qd_card_edit_join(const QdCardSheet *sheet, const QdClause *first, const QdClause *second);
