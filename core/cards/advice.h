#pragma once

#include "cards/sheet.h"

/// Where a card would not do what it seems to say, or needs something done outside the cards.

typedef struct {
    const char *text; ///< Translated.
    bool is_warning;
    const QdClause *partner; ///< An earlier card that it can be joined to, or NULL.
} QdCardAdvice;

/// QdCardAdvice, for a clause of the role QD_CARD_WHEN.
GArray *qd_card_advise(const QdCardSheet *sheet, const QdClause *card);
