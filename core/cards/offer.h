#pragma once

#include "cards/edit.h"

/// The phrases that make sense in a place.

/// QdCardDraft, by topic and with their initial values, for what could be added to `parent`. The actions
/// include going to a state, `if` and `else`, and the facts include declarations.
GArray *qd_cards_on_offer(const QdCardSheet *sheet, const QdClause *parent, QdCardRole role);
