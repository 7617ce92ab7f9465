#pragma once

#include "script/program.h"

/// What an editor colours in a script. It goes by a line's words alone, so the script may have mistakes.

typedef enum {
    QD_HIGHLIGHT_COMMENT,
    QD_HIGHLIGHT_TEXT,
    QD_HIGHLIGHT_NUMBER,
    QD_HIGHLIGHT_KEYWORD,
    QD_HIGHLIGHT_MEMBER,
    QD_HIGHLIGHT_ACTION,
    QD_HIGHLIGHT_CONSTANT,
    QD_HIGHLIGHT_KINDS,
} QdHighlightKind;

typedef struct {
    QdHighlightKind kind;
    QdSpan span;
} QdHighlight;

/// QdHighlight, from left to right.
GArray *qd_script_highlight_line(const QdVocabulary *vocabulary, const char *line);
