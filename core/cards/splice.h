#pragma once

#include "cards/sheet.h"

/// Puts statements into a sheet's text and takes them out, following the layout that is there. `text` begins
/// as the sheet's, and a clause's offsets hold only in front of what has been changed.

/// Each returns the offset at which the new code begins.
int32_t qd_splice(GString *text, QdSpan span, const char *code);
int32_t qd_splice_between(GString *text, int32_t at, const char *before, const char *code, const char *after);

/// As the child of `parent` with that index.
int32_t qd_splice_in(GString *text, const QdClause *parent, guint index, const char *statement);

/// Returns where the first one's words then begin. Each takes its comments along.
int32_t qd_splice_swap(GString *text, const QdClause *one, const QdClause *other);

void qd_splice_out(GString *text, const QdClause *statement);

/// The blanks at the start of the line that an offset is in.
char *qd_indent_at(const char *text, int32_t offset);
