#pragma once

#include "cards/sheet.h"

/// Cards in the reader's language.

/// Some words, or a slot with its value.
typedef struct {
    char *text;
    int32_t slot; ///< Or -1.
} QdSentencePart;

/// QdSentencePart. A slot that a translation has lost comes at the end.
GArray *qd_card_sentence_parts(const QdCardSheet *sheet, const QdCardPhrase *phrase,
                               const QdName values[QD_MAX_CARD_SLOTS]);

/// The same in one text. A NULL value is "…".
char *qd_card_sentence(const QdCardSheet *sheet, const QdCardPhrase *phrase,
                       const QdName values[QD_MAX_CARD_SLOTS]);

/// Its sentence, or else its code.
char *qd_clause_sentence(const QdCardSheet *sheet, const QdClause *clause);

/// The same for a list to choose from, which says what would be newly made.
char *qd_card_value_offer(const QdCardSheet *sheet, const QdCardSlot *slot, QdName value);

/// What would be typed to get a value.
char *qd_card_value_as_typed(const QdCardSheet *sheet, const QdCardSlot *slot, QdName value);

const char *qd_card_topic_label(QdCardTopic topic);
