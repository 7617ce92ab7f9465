#pragma once

#include "cards/sheet.h"

/// What may go into a slot.

/// A slot in its setting: `place` is the clause that has it, or the one in which its phrase is to be written.
typedef struct {
    const QdCardSheet *sheet;
    const QdClause *place;
    const QdCardSlot *slot;
} QdCardGap;

/// QdName, the likeliest first. A variable or a state that is not there yet stands for making it.
GPtrArray *qd_card_gap_values(QdCardGap gap);

/// NULL when nothing can fill it.
QdName qd_card_gap_initial(QdCardGap gap);

/// Whether it takes what is typed, and not only what is listed.
bool qd_card_gap_is_open(QdCardGap gap);

/// The value for what was typed. NULL if it is none, with an error if there is more to say.
QdName qd_card_gap_parse(QdCardGap gap, const char *typed, GError **error);

/// Whether no value is obvious, so that it is asked for before its phrase is written.
bool qd_card_slot_must_be_asked(const QdCardSlot *slot);
