#pragma once

#include "script/program.h"

/// Where a script's text names types and pictures. It is only split into tokens, so it may have mistakes.

typedef enum {
    QD_NAMES_OBJECT,
    QD_NAMES_BLOCK,
    QD_NAMES_PICTURE,
} QdNamed;

typedef struct {
    QdNamed what;
    QdName name; ///< A picture's is without its frame.
    bool is_definition;
    int32_t offset, line; ///< The text's first line is 1.
} QdNaming;

/// QdNaming, in the order of the text.
GArray *qd_script_namings(const QdVocabulary *vocabulary, const char *text);

/// The text with another type's name wherever it uses `old`; with `and_definitions`, where it defines it too.
char *qd_script_redirect_type(const QdVocabulary *vocabulary, const char *text, QdNamed what, const char *old,
                              const char *name, bool and_definitions);
