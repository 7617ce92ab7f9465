#pragma once

#include "cards/phrase.h"
#include "script/program.h"

/// A definition's text, read as cards. The text stays the only record: each clause knows which bytes it
/// stands for, and an edit makes a new text, which is read again.

typedef struct QdClause {
    QdCardRole role;
    const QdCardPhrase *phrase; ///< NULL when none fits, and its `words` are shown as they are.
    QdName values[QD_MAX_CARD_SLOTS];
    QdSpan value_spans[QD_MAX_CARD_SLOTS]; ///< Empty for an implied value.

    QdSpan words;      ///< What the phrase stands for.
    QdSpan span;       ///< The whole statement.
    QdSpan extent;     ///< That, with the comments above it and after it.
    QdSpan body;       ///< Between its braces; both 0 without any.
    int32_t guard_end; ///< After its words and its conditions.

    bool is_alternative; ///< A condition that follows `or`.
    bool is_listed;      ///< It shares its statement with others, as in `control A, B`.
    QdName title;        ///< A property's, or NULL.
    QdSpan title_span;

    struct QdClause *parent, *target, *otherwise;
    GPtrArray *conditions, *children;
} QdClause;

typedef struct {
    char *text; ///< The whole script's.
    QdProgram *program;
    const QdDefinition *definition;
    const QdCardSet *set;
    QdClause *root;
    GPtrArray *clauses;      ///< All of them, in the order of the text.
    GPtrArray *declarations; ///< Those that a phrase fits.
} QdCardSheet;

#define QD_FOR_CLAUSES(name, array)                                                                          \
    for (guint name##_index = 0; name##_index < (array)->len; name##_index++)                                \
        for (const QdClause *(name) = (array)->pdata[name##_index]; (name) != NULL; (name) = NULL)

/// `text` is what the definition was compiled from without an error, or an edit of that.
QdCardSheet *qd_card_sheet_read(const QdProgram *program, const QdDefinition *definition, const char *text);
void qd_card_sheet_free(QdCardSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdCardSheet, qd_card_sheet_free)

char *qd_card_sheet_excerpt(const QdCardSheet *sheet, QdSpan span);

/// The clause whose words begin at an offset, or else the last before it.
const QdClause *qd_card_sheet_at(const QdCardSheet *sheet, int32_t offset);

/// These give NULL or 0 for a name that is not there. A shared variable is a counter with no declaration.
const QdClause *qd_card_sheet_declaration(const QdCardSheet *sheet, QdName name);
uint32_t qd_card_sheet_holding(const QdCardSheet *sheet, QdName name);

/// With no name, the first that is written.
const QdClause *qd_card_sheet_state(const QdCardSheet *sheet, QdName name);

/// Itself or the nearest clause round it that has a role, or NULL.
const QdClause *qd_clause_within(const QdClause *clause, QdCardRole role);

/// Its phrase's QD_PHRASE_ flags.
uint32_t qd_clause_flags(const QdClause *clause);

/// The slot of its phrase, or NULL.
const QdCardSlot *qd_clause_slot(const QdClause *clause, int32_t index);

/// Whether it is one of the cards of a state or a definition, rather than what is said above them.
bool qd_clause_is_card(const QdClause *clause);

/// The comments that belong to it, without their slashes; NULL for none.
char *qd_clause_comment(const QdCardSheet *sheet, const QdClause *clause);
