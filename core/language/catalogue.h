#pragma once

#include "base/problems.h"

/// A translator's .po file, read and compiled here so that it can be tried where gettext's tools are not
/// installed.

enum {
    QD_MAX_PLURAL_FORMS = 10
};

typedef struct {
    int32_t line;
    char *context, *source, *plural; ///< The context and the plural may be NULL.
    GPtrArray *forms;                ///< The translation: one text, or one for each plural form.
    bool is_fuzzy;
} QdMessage;

typedef struct {
    char *language;     ///< From the header, or NULL.
    char *plural_forms; ///< From the header, or NULL.
    GPtrArray *messages;
} QdCatalogue;

/// NULL, with the line, for bad syntax or for a translation whose % conversions differ from the English.
QdCatalogue *qd_catalogue_parse(GBytes *bytes, QdProblems *problems);
void qd_catalogue_free(QdCatalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdCatalogue, qd_catalogue_free)

/// Whole, and not fuzzy.
bool qd_message_is_translated(const QdMessage *message);
guint qd_catalogue_count_translated(const QdCatalogue *catalogue);

/// The .mo file of the translated messages.
GBytes *qd_catalogue_compile(const QdCatalogue *catalogue);

typedef enum {
    QD_PSEUDO_LONG,          ///< Accented, in brackets, and 40% longer.
    QD_PSEUDO_RIGHT_TO_LEFT, ///< In Hebrew letters, one for each Latin one.
} QdPseudoLanguage;

/// Replaces every translation with a made-up one.
void qd_catalogue_invent(QdCatalogue *catalogue, QdPseudoLanguage language);
